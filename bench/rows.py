"""The rows of the benchmark. Each checks the answers, and then times them."""

import json
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import growth
import waits
from inputs import INSANE, POLISH, Inputs, grid_cell, lines_of
from measure import Command, Timer, once, output, peer
from programs import ROOT, Programs
from report import (
    DisagreementError,
    agree,
    beat_the_faster,
    faster,
    memory,
    memory_ratio,
    under,
    within,
)

LENGTHS = (4, 5, 7)
MILLION = 1_000_000


@dataclass
class Bench:
    programs: Programs
    inputs: Inputs
    timer: Timer
    is_quick: bool

    def size(self, full: int) -> int:
        return max(full // 100, 20) if self.is_quick else full

    @property
    def graph_lengths(self) -> tuple[int, ...]:
        """The lengths for which peers search whole graphs."""
        return (3,) if self.is_quick else LENGTHS

    def ours(self, flags: str, *more: str | Path) -> Command:
        return [self.programs.wordladder, *flags.split(), *more]

    def solve(self, ends: str, words: Path) -> Command:
        return self.ours(f"solve {ends} --format json --words", words)

    def batch(self, length: int, count: int, flags: str = "") -> Command:
        words, pairs = self.inputs.words(length), self.inputs.pairs(length, count)
        return self.ours(f"batch --format csv {flags} --words", words, pairs)

    def baseline_per_pair(self, length: int, steps: list[int]) -> float:
        """Its seconds for each of the first pairs, whose steps must be the same as ours."""
        count = self.size(1000)
        words, pairs = self.inputs.words(length), self.inputs.pairs(length, count)
        *found, seconds = output([self.programs.baseline, words, pairs]).split()
        agree("baseline", steps[:count], [int(number) for number in found])
        return float(seconds) / count


def field(name: str, command: Command) -> object:
    return json.loads(output(command))[name]


def insane(bench: Bench) -> None:
    """one question on wamerican-insane"""
    for ends in ["cold warm", "black white", "charge comedo", "atlases cabaret"]:
        ours = bench.solve(ends, INSANE)
        theirs: Command = [bench.programs.baseline, INSANE, *ends.split()]
        agree(ends, field("steps", ours), int(output(theirs)))
        times = bench.timer.seconds(ours, theirs, ["wc", "-l", INSANE], runs=4, rounds=15)
        faster(f"`solve {ends}`, `wamerican-insane`", times[0], "baseline", times[1], 8)
        within("the same", times[0], "`wc -l`", times[2], 2.5)


def builtin(bench: Bench) -> None:
    """one question on the built-in list"""
    for ends in ["cold warm", "black white", "charge comedo", "stalling standing"]:
        ours = bench.ours(f"solve {ends}")
        time, start = bench.timer.seconds(ours, bench.ours("--version"), runs=15, rounds=20)
        within(f"`solve {ends}`, built-in", time, "`--version`", start, 1.5)
    memory("the same", ours, 20)


def moves(bench: Bench) -> None:
    """the moves sound and chunk, a term of chains, and chains through 200 words"""
    version = bench.ours("--version")
    for question in [
        "chip hope --moves sound",
        "flower garden --moves change,resize,sound",
        "cold warm --moves chunk",
        "nation singing --moves chunk",
    ]:
        time, start = bench.timer.seconds(bench.ours(f"solve {question}"), version, runs=10)
        within(f"`solve {question}`", time, "`--version`", start, 50)
    term = bench.ours("chain --lessons letters-and-sounds --lesson 1-30 --number 3 --seed 1")
    under("30 lessons of three chains", bench.timer.seconds(term, runs=5)[0], 1)
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as words:
        common = output(bench.ours("words --common --length 3-6")).split()
        words.write("\n".join(common[::38][:200]))
        words.flush()
        through = bench.ours("chain --moves change,resize --seed 1 --through", words.name)
        under("`chain --through` 200 words", bench.timer.seconds(through, runs=5)[0], 0.5)


def rungs(bench: Bench) -> None:
    """the best ladder for a row of rungs, on the built-in list"""
    rows = [
        "cold _ c.r. _ warm",
        "cold _ _ _ _ _ _ warm",
        "black _ _ _ _ _ _ white",
        "cat _ _ _ _ _ _ _ _ dog",
        "cold bold ... warm",
        "_ flow flaw flat fiat fist _",
        "--any-order fiat flow flat fist flaw _ f... _",
    ]
    for row in rows:
        ours = bench.ours(f"solve {row} --format json")
        ladder = json.loads(output(ours))["ladder"]
        agree(row, field("valid", bench.ours("check --format json", *ladder)), True)
        time, start = bench.timer.seconds(ours, bench.ours("--version"), runs=10, rounds=10)
        within(f"`solve {row}`, built-in", time, "`--version`", start, 10)


def polish(bench: Bench) -> None:
    """one question on wpolish, also with resize"""
    goals = {"woda wino": 3, "malowaliśmy pakowaliśmy": 3, "kot pies --moves change,resize": 20}
    for ends, goal in goals.items():
        ours = bench.solve(ends, POLISH)
        time, count = bench.timer.seconds(ours, ["wc", "-l", POLISH], runs=3, rounds=6)
        within(f"`solve {ends}`, `wpolish`", time, "`wc -l`", count, goal)
        memory("the same", ours, 40)


def size(bench: Bench) -> None:
    """ten million DNA words, and an alphabet of 20,000 letters"""
    one, ten = (bench.inputs.dna(times * MILLION) for times in (1, 1 if bench.is_quick else 10))
    # The first two words in a row that a ladder joins in the smaller list, and so in both.
    for ends in map(" ".join, pairwise(lines_of(one))):
        if (steps := int(output([bench.programs.baseline, one, *ends.lower().split()]))) > 0:
            break
    small, large = (bench.solve(ends, words) for words in (one, ten))
    agree("DNA", field("steps", small), steps)
    large_time, small_time = bench.timer.seconds(large, small, runs=2)
    within("`solve`, ten million DNA words", large_time, "one million", small_time, 15)
    memory_ratio("the same", large, small, 15)
    memory("`solve`, 20,000 Chinese letters", bench.solve("一 中", bench.inputs.chinese()), 50)


def via(bench: Bench) -> None:
    """--via where the two legs collide"""
    commands = []
    for columns in (bench.size(4000), bench.size(1000)):
        question = f"{grid_cell(0, 0)} {grid_cell(0, 1)} --via {grid_cell(columns - 1, 0)}"
        commands.append(bench.solve(question, bench.inputs.grid(columns)))
        agree("the way round the grid", field("steps", commands[-1]), 2 * columns - 1)
    large, small = bench.timer.seconds(*commands, runs=3)
    within("`solve --via`, a grid of 2 by 4,000 words", large, "2 by 1,000", small, 6)


def steps(bench: Bench) -> None:
    """the steps of a million pairs, and of ten million"""
    count = bench.size(MILLION)
    for length in bench.graph_lengths:
        ours = bench.batch(length, count, "--steps-only")
        found = [int(row.split(",")[2]) for row in output(ours).splitlines()[1:]]
        [time], each = bench.timer.seconds(ours, runs=2), bench.baseline_per_pair(length, found)
        work = f"1,000,000 pairs, steps only, {length} letters"
        faster(f"{work}, per pair", time / count, "baseline", each, 2000)
        files = bench.inputs.words(length), bench.inputs.pairs(length, count)
        names = "networkit_pairs", "igraph_pairs"
        peers = [peer(bench.programs.python, name, *files) for name in names]
        beat_the_faster(work, time, found, peers, 40)
    ten, one = (bench.batch(5, times * count, "--steps-only") for times in (10, 1))
    ten_time, one_time = bench.timer.seconds(ten, one, runs=2, rounds=1)
    within("10,000,000 pairs, 5 letters", ten_time, "one million", one_time, 11)
    memory_ratio("the same", ten, one, 1)


def ladders(bench: Bench) -> None:
    """the ladders of 100,000 pairs"""
    count = bench.size(100_000)
    for length in LENGTHS:
        ours = bench.batch(length, count)
        found = [row.count(" ") for row in output(ours).splitlines()[1:]]
        [time], each = bench.timer.seconds(ours, runs=2), bench.baseline_per_pair(length, found)
        work = f"100,000 pairs with ladders, {length} letters, per pair"
        faster(work, time / count, "baseline", each, 300 if length == 4 else 50)


def distances(bench: Bench) -> None:
    """stats --distances"""
    for length in bench.graph_lengths:
        words = bench.inputs.words(length)
        ours = bench.ours("stats --distances --format json --words", words)
        names = "igraph_histogram", "rustworkx_histogram"
        peers = [peer(bench.programs.python, name, words) for name in names]
        [time], pairs = bench.timer.seconds(ours, runs=5), json.loads(output(ours))["pairs"]
        work = f"`stats --distances`, {length} letters"
        beat_the_faster(work, time, pairs, peers, 100 if length == 4 else 50)


def stats(bench: Bench) -> None:
    """stats on wpolish, on every string of four letters, and on a ring"""
    ours = bench.ours("stats --words", INSANE if bench.is_quick else POLISH)
    under("`stats`, all of `wpolish`", once(ours)[0], 60)
    memory("the same", ours, 1000)

    length = 3 if bench.is_quick else 4
    time, ran = once(bench.ours("stats --format json --words", bench.inputs.all_strings(length)))
    agree("every string", json.loads(ran.stdout)["diameter"], length)
    under("`stats`, all 456,976 strings of 4 letters", time, 5)

    rings = []
    for words in (bench.size(20_000), bench.size(5000)):
        rings.append(bench.ours("stats --format json --words", bench.inputs.ring(words)))
        agree("the ring", field("diameter", rings[-1]), words // 2)
    large, small = bench.timer.seconds(*rings, runs=3)
    within("`stats`, a ring of 20,000 words", large, "5,000 words", small, 6)


def generate(bench: Bench) -> None:
    """one puzzle, 100,000 puzzles, and a year of hard ones with resize"""
    count = bench.size(100_000)
    ours = bench.ours(f"generate --length 3-5 --steps 3-8 --number {count} --seed 7 --format json")
    [time] = bench.timer.seconds(ours, runs=1)
    if theirs := peer(bench.programs.python, "reasoning_gym_puzzles", bench.size(500)):
        each = theirs.seconds / len(theirs.answers)
        faster("100,000 puzzles, per puzzle", time / count, "reasoning-gym", each, 800)
    time, start = bench.timer.seconds(bench.ours("generate"), bench.ours("--version"), runs=100)
    within("one puzzle", time, "`--version`", start, 5)

    flags = "generate --moves change,resize --difficulty hard --number 365"
    time, ran = once(bench.ours(f"{flags} --seed 7 --format json"), may_refuse=True)
    if "Usage:" in ran.stderr:
        raise DisagreementError(ran.stderr)
    under(f"`{flags}`, to its {'refusal' if ran.returncode else 'answer'}", time, 1)


def requests(bench: Bench) -> None:
    """classroom requests, and the slowest of many mixes of flags"""
    [count_lines] = bench.timer.seconds(["wc", "-l", POLISH], runs=10)
    binary, beside = bench.programs.wordladder, "`wc -l` on `wpolish`"
    with tempfile.TemporaryDirectory() as folder:
        words = waits.spelling_words(binary, Path(folder))
        for request in waits.NAMED:
            whole = f"{request} --moves change,resize --seed 1"
            time = min(waits.seconds(binary, whole, words) for _ in range(3))
            work = f"`{request.format(words='FILE')}` with `resize`"
            within(work, time, beside, count_lines, 50)
        times = {mix: waits.seconds(binary, mix, words) for mix in waits.mixes(bench.size(200))}
    for has_chunks in (False, True):
        some = {mix: time for mix, time in times.items() if ("chunk" in mix) == has_chunks}
        slowest, slow = max(some, key=some.__getitem__), 100 * count_lines
        over = sum(time > slow for time in some.values())
        work = f"the slowest of {len(some)} mixes with{'' if has_chunks else 'out'} `chunk`"
        within(f"{work} ({over} miss): `{slowest}`", some[slowest], beside, count_lines, 100)


def book(bench: Bench) -> None:
    """a book of 200 clued puzzles"""
    with tempfile.TemporaryDirectory() as folder:
        files = []
        for steps, number in [("3", 70), ("4", 70), ("5-7", 60)]:
            files.append(Path(folder, f"{steps} steps.csv"))
            flags = f"generate --linked --clues --steps {steps} --number {number} --seed 7"
            output(bench.ours(f"{flags} --output", files[-1]))
        ours = bench.ours("print --layout book --paper 6x9", *files)
        pdf = subprocess.run([str(part) for part in ours], stdout=subprocess.PIPE, check=True)
        agree("the book", pdf.stdout[:5], b"%PDF-")
        under("`print --layout book`, 200 puzzles", bench.timer.seconds(ours, runs=3)[0], 1)


def python(bench: Bench) -> None:
    """solve in a Python loop"""
    interpreter = bench.programs.python_with_wordladder
    count, sample = bench.size(20_000), bench.size(4000)
    for length in LENGTHS:
        words = bench.inputs.words(length)
        ours = peer(interpreter, "wordladder_loop", words, bench.inputs.pairs(length, count))
        theirs = peer(interpreter, "networkx_loop", words, bench.inputs.pairs(length, sample))
        if ours and theirs:
            agree("NetworkX", ours.answers[:sample], theirs.answers)
            work = f"Python `solve` in a loop, {length} letters, per pair"
            faster(work, ours.seconds / count, "NetworkX", theirs.seconds / sample, 30)


def javascript(bench: Bench) -> None:
    """solve in a JavaScript loop"""
    count, sample = bench.size(20_000), bench.size(2000)
    for length in LENGTHS:
        files = bench.inputs.words(length), bench.inputs.pairs(length, count)
        loop: Command = ["node", ROOT / "bench" / "loop.mjs", bench.programs.npm_package]
        ours, plain = json.loads(output([*loop, *files, sample])).values()
        agree("the plain search", ours["answers"][:sample], plain["answers"])
        work = f"JavaScript `solve` in a loop, {length} letters, per pair"
        faster(work, ours["seconds"] / count, "two-ended search", plain["seconds"] / sample, 10)


def chart(bench: Bench) -> None:
    """draws docs/growth.svg from letter operations"""
    svg = growth.svg(growth.count_operations(bench.programs.wordladder))
    (ROOT / "docs" / "growth.svg").write_text(svg, encoding="utf-8")


ROWS: dict[str, Callable[[Bench], None]] = {
    row.__name__: row
    for row in [
        insane,
        builtin,
        moves,
        rungs,
        polish,
        size,
        via,
        steps,
        ladders,
        distances,
        stats,
        generate,
        requests,
        book,
        python,
        javascript,
        chart,
    ]
}
