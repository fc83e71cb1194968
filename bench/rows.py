"""Checks that wordladder and its peers agree, and prints their times as a Markdown table."""

import json
import sys
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from inputs import INSANE, POLISH, Inputs, lines_of
from measure import Command, Peer, megabytes, output, peer, seconds

LENGTHS = (4, 5, 7)
MILLION = 1_000_000
BASELINE_PAIRS = 2000


def duration(time: float) -> str:
    scale, unit = (1, "s") if time >= 1 else (1e3, "ms") if time >= 1e-3 else (1e6, "µs")
    return f"{time * scale:.3g} {unit}"


def row(work: str, beside: str, ours: str, result: str, goal: str, is_met: bool) -> None:
    print(f"| {work} | {beside} | {ours} | {result} | {goal}{'' if is_met else ', MISSED'} |")


def faster(work: str, ours: float, name: str, theirs: float, goal: int) -> None:
    beside, ratio = f"{name}, {duration(theirs)}", theirs / ours
    result = f"{ratio:,.{0 if ratio >= 20 else 1}f}× as fast"
    row(work, beside, duration(ours), result, f"≥ {goal}", ratio >= goal)


def within(work: str, ours: float, name: str, theirs: float, goal: int) -> None:
    beside, ratio = f"{name}, {duration(theirs)}", ours / theirs
    row(work, beside, duration(ours), f"{ratio:.1f}× the time", f"≤ {goal}", ratio <= goal)


def memory(work: str, command: Command, goal: int) -> None:
    used = megabytes(command)
    row(f"{work}, memory", "", f"{used:.0f} MB", "", f"≤ {goal} MB", used <= goal)


def memory_ratio(work: str, large: Command, small: Command, goal: int) -> None:
    ours, theirs = megabytes(large), megabytes(small)
    ratio = round(ours / theirs, 1)
    beside, result = f"one million, {theirs:.0f} MB", f"{ratio}× the memory"
    row(f"{work}, memory", beside, f"{ours:.0f} MB", result, f"≤ {goal}", ratio <= goal)


def agree(work: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        sys.exit(f"the answers differ: {work}")


def beat_the_faster(
    work: str, ours: float, answers: list[int], peers: list[Peer | None], goal: int
) -> None:
    finished = sorted((found for found in peers if found), key=lambda found: found.seconds)
    for found in finished:
        agree(f"{work}, {found.name}", answers, found.answers)
    if finished:
        slower = "".join(f"({found.name} {duration(found.seconds)}) " for found in finished[1:])
        faster(work, ours, slower + finished[0].name, finished[0].seconds, goal)


class Bench:
    def __init__(self, target: Path) -> None:
        self.ours = target / "release" / "wordladder"
        self.baseline = target / "release" / "examples" / "baseline"
        self.version: Command = [self.ours, "--version"]
        self.inputs = Inputs(target / "bench" / "inputs")

    def solve(self) -> None:
        for ends in ["black white", "cold warm", "charge comedo", "atlases cabaret"]:
            ours = self.solve_in(INSANE, *ends.split())
            theirs: Command = [self.baseline, INSANE, *ends.split()]
            agree(ends, json.loads(output(ours))["steps"], int(output(theirs)))
            our_time, their_time = seconds(ours, theirs, runs=5, rounds=30)
            faster(f"`solve {ends}`, `wamerican-insane`", our_time, "baseline", their_time, 5)
        for ends in ["cold warm", "black white", "charge comedo", "stalling standing"]:
            ours = [self.ours, "solve", *ends.split()]
            our_time, their_time = seconds(ours, self.version, runs=15, rounds=30)
            within(f"`solve {ends}`, built-in", our_time, "`--version`", their_time, 2)
        memory("the same", ours, 20)

    def size(self) -> None:
        for ends in ["woda wino", "malowaliśmy pakowaliśmy"]:
            ours = self.solve_in(POLISH, *ends.split())
            our_time, their_time = seconds(ours, ["wc", "-l", POLISH], runs=3, rounds=10)
            within(f"`solve {ends}`, `wpolish`", our_time, "`wc -l`", their_time, 8)
        memory("the same", ours, 40)

        genes = self.connected_dna()
        ten, one = (self.solve_in(self.inputs.dna(n * MILLION), *genes) for n in (10, 1))
        ten_time, one_time = seconds(ten, one, runs=3)
        within("`solve`, ten million DNA words", ten_time, "one million", one_time, 15)
        memory_ratio("the same", ten, one, 15)
        chinese = self.solve_in(self.inputs.chinese(), "一", "中")
        memory("`solve`, 20,000 Chinese letters", chinese, 50)

    def solve_in(self, words: Path, *ends: str) -> Command:
        return [self.ours, "solve", *ends, "--words", words, "--format", "json"]

    def connected_dna(self) -> tuple[str, str]:
        """The first two words in a row that a ladder joins in the smaller list, and so in both."""
        words = self.inputs.dna(MILLION)
        for ends in pairwise(lines_of(words)):
            steps = int(output([self.baseline, words, *(end.lower() for end in ends)]))
            if steps > 0:
                agree("DNA", json.loads(output(self.solve_in(words, *ends)))["steps"], steps)
                return ends
        sys.exit("no ladder joins two DNA words")

    def batch_command(self, length: int, count: int, *flags: str) -> Command:
        words, pairs = self.inputs.words(length), self.inputs.pairs(length, count)
        return [self.ours, "batch", pairs, "--words", words, "--format", "csv", *flags]

    def batch(self) -> None:
        for length in LENGTHS:
            words, pairs = self.inputs.words(length), self.inputs.pairs(length, MILLION)
            steps_only = self.batch_command(length, MILLION, "--steps-only")
            with_ladders = self.batch_command(length, MILLION // 10)
            steps = [int(line.split(",")[2]) for line in output(steps_only).splitlines()[1:]]
            rungs = [line.count(" ") for line in output(with_ladders).splitlines()[1:]]
            *sample, spent = output(
                [self.baseline, words, self.inputs.pairs(length, BASELINE_PAIRS)]
            ).split()
            agree("ladders", rungs, steps[: MILLION // 10])
            agree("baseline", steps[:BASELINE_PAIRS], [int(found) for found in sample])

            steps_time, ladders_time = seconds(steps_only, with_ladders, runs=2)
            each = float(spent) / BASELINE_PAIRS
            work = f"1,000,000 pairs, steps only, {length} letters"
            faster(f"{work}, per pair", steps_time / MILLION, "baseline", each, 500)
            peers = [peer(name, words, pairs) for name in ("networkit_pairs", "igraph_pairs")]
            beat_the_faster(work, steps_time, steps, peers, 10)
            work = f"100,000 pairs with ladders, {length} letters, per pair"
            faster(work, ladders_time / (MILLION // 10), "baseline", each, 50)
        ten, one = (self.batch_command(5, n * MILLION, "--steps-only") for n in (10, 1))
        ten_time, one_time = seconds(ten, one, runs=2)
        within("10,000,000 pairs, 5 letters", ten_time, "one million", one_time, 11)
        memory_ratio("the same", ten, one, 1)

    def stats(self) -> None:
        for length in LENGTHS:
            words = self.inputs.words(length)
            ours: Command = [
                self.ours,
                "stats",
                "--distances",
                "--words",
                words,
                "--format",
                "json",
            ]
            peers = [peer(name, words) for name in ("igraph_histogram", "rustworkx_histogram")]
            work, pairs = (
                f"`stats --distances`, {length} letters",
                json.loads(output(ours))["pairs"],
            )
            beat_the_faster(work, seconds(ours, runs=3)[0], pairs, peers, 50)
        ours = [self.ours, "stats", "--words", POLISH]
        [time] = seconds(ours, runs=1)
        row("`stats`, all of `wpolish`", "", duration(time), "", "≤ 60 s", time <= 60)
        memory("the same", ours, 1000)

    def generate(self) -> None:
        flags = "--length 3-5 --steps 3-8 --number 100000 --seed 7 --format json"
        [time] = seconds([self.ours, "generate", *flags.split()], runs=1)
        if theirs := peer("reasoning_gym_puzzles", 500):
            each = theirs.seconds / len(theirs.answers)
            faster("100,000 puzzles, per puzzle", time / 100_000, "reasoning-gym", each, 100)
        our_time, their_time = seconds([self.ours, "generate"], self.version, runs=150)
        within("one puzzle", our_time, "`--version`", their_time, 5)

    def python(self) -> None:
        for length in LENGTHS:
            words, pairs = self.inputs.words(length), self.inputs.pairs(length, 20_000)
            ours, theirs = (
                peer(name, words, pairs) for name in ("wordladder_loop", "networkx_loop")
            )
            if ours and theirs:
                agree("networkx", ours.answers, theirs.answers)
                work = f"Python `solve` in a loop, {length} letters, per pair"
                faster(work, ours.seconds / 20_000, "NetworkX", theirs.seconds / 20_000, 10)


def main(target: str, *chosen: str) -> None:
    bench = Bench(Path(target))
    every: list[Callable[[], None]] = [
        bench.solve,
        bench.size,
        bench.batch,
        bench.stats,
        bench.generate,
        bench.python,
    ]
    parts = {part.__name__: part for part in every}
    if unknown := set(chosen) - set(parts):
        sys.exit(f"no part is called {', '.join(unknown)}: choose from {', '.join(parts)}")
    print("| work | beside | wordladder | result | goal |\n|---|---|--:|--:|---|")
    for name in chosen or parts:
        parts[name]()
        sys.stdout.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
