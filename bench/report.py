"""Prints the lines of the table, each with its goal."""

from measure import Command, Peer, megabytes

HEADER = "| work | beside | wordladder | result | goal |\n|---|---|--:|--:|---|"


class DisagreementError(Exception):
    """Two programs gave different answers, so their times cannot be compared."""


def agree(work: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise DisagreementError(f"the answers differ: {work}")


def duration(time: float) -> str:
    scale, unit = (1, "s") if time >= 1 else (1e3, "ms") if time >= 1e-3 else (1e6, "µs")
    return f"{time * scale:.3g} {unit}"


def line(work: str, beside: str, ours: str, result: str, goal: str, is_met: bool) -> None:
    goal += "" if is_met else ", MISSED"
    print(f"| {work} | {beside} | {ours} | {result} | {goal} |", flush=True)


def faster(work: str, ours: float, name: str, theirs: float, goal: int) -> None:
    beside, ratio = f"{name}, {duration(theirs)}", theirs / ours
    result = f"{ratio:,.{0 if ratio >= 20 else 1}f}× as fast"
    line(work, beside, duration(ours), result, f"≥ {goal}", ratio >= goal)


def within(work: str, ours: float, name: str, theirs: float, goal: float) -> None:
    beside, ratio = f"{name}, {duration(theirs)}", ours / theirs
    line(work, beside, duration(ours), f"{ratio:.1f}× the time", f"≤ {goal}", ratio <= goal)


def under(work: str, ours: float, goal: float) -> None:
    line(work, "", duration(ours), "", f"≤ {goal} s", ours <= goal)


def memory(work: str, command: Command, goal: int) -> None:
    used = megabytes(command)
    line(f"{work}, memory", "", f"{used:.0f} MB", "", f"≤ {goal} MB", used <= goal)


def memory_ratio(work: str, large: Command, small: Command, goal: int) -> None:
    ours, theirs = megabytes(large), megabytes(small)
    ratio = round(ours / theirs, 1)
    beside, result = f"one million, {theirs:.0f} MB", f"{ratio}× the memory"
    line(f"{work}, memory", beside, f"{ours:.0f} MB", result, f"≤ {goal}", ratio <= goal)


def beat_the_faster(
    work: str, ours: float, answers: list[int], peers: list[Peer | None], goal: int
) -> None:
    finished = sorted((found for found in peers if found), key=lambda found: found.seconds)
    for found in finished:
        agree(f"{work}, {found.name}", answers, found.answers)
    if finished:
        slower = "".join(f"({found.name} {duration(found.seconds)}) " for found in finished[1:])
        faster(work, ours, slower + finished[0].name, finished[0].seconds, goal)
