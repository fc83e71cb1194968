"""The benchmark's seeded inputs, written once into a folder."""

import random
import re
import string
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import combinations, product
from pathlib import Path

INSANE = Path("/usr/share/dict/american-english-insane")
POLISH = Path("/usr/share/dict/polish")


def edges_of(words: list[str]) -> list[tuple[int, int]]:
    buckets: defaultdict[str, list[int]] = defaultdict(list)
    for index, word in enumerate(words):
        for at in range(len(word)):
            buckets[f"{word[:at]}*{word[at + 1 :]}"].append(index)
    return [pair for bucket in buckets.values() for pair in combinations(bucket, 2)]


def components_of(words: list[str]) -> list[list[str]]:
    """Largest first."""
    neighbours: list[list[int]] = [[] for _ in words]
    for a, b in edges_of(words):
        neighbours[a].append(b)
        neighbours[b].append(a)
    seen: set[int] = set()
    components = []
    for first in range(len(words)):
        if first in seen:
            continue
        seen.add(first)
        members = [first]
        for member in members:
            fresh = [other for other in neighbours[member] if other not in seen]
            seen.update(fresh)
            members += fresh
        components.append([words[member] for member in members])
    return sorted(components, key=len, reverse=True)


def lines_of(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def on_path(step: int, letters: int = 20_000) -> str:
    """Two Chinese letters that change in turn, so that only the steps beside it are neighbours."""
    return "".join(chr(0x4E00 + half % letters) for half in (step // 2, (step + 1) // 2))


def grid_cell(column: int, row: int) -> str:
    return on_path(column) + "ab"[row]


class Inputs:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def _file(self, name: str, make: Callable[[], Iterable[str]]) -> Path:
        path = self.folder / name
        if not path.exists():
            draft = path.with_suffix(".draft")
            draft.write_text("".join(f"{line}\n" for line in make()), encoding="utf-8")
            draft.rename(path)
        return path

    def words(self, length: int) -> Path:
        pattern = re.compile(f"[a-z]{{{length}}}")
        return self._file(
            f"words-{length}.txt", lambda: filter(pattern.fullmatch, lines_of(INSANE))
        )

    def pairs(self, length: int, count: int) -> Path:
        """Drawn from the largest component. A smaller count gives the start of a larger one."""

        def draw() -> Iterable[str]:
            words = components_of(lines_of(self.words(length)))[0]
            choose = random.Random(length).choice
            return (f"{choose(words)} {choose(words)}" for _ in range(count))

        return self._file(f"pairs-{length}-{count}.txt", draw)

    def dna(self, count: int) -> Path:
        def draw() -> Iterable[str]:
            generator = random.Random(12)
            return ("".join(generator.choices("ACGT", k=12)) for _ in range(count))

        return self._file(f"dna-{count}.txt", draw)

    def chinese(self) -> Path:
        return self._file("chinese.txt", lambda: map(chr, range(0x4E00, 0x4E00 + 20_000)))

    def all_strings(self, length: int) -> Path:
        strings = map("".join, product(string.ascii_lowercase, repeat=length))
        return self._file(f"all-{length}.txt", lambda: strings)

    def ring(self, words: int) -> Path:
        """`words` is even."""
        ring = (on_path(step, words // 2) for step in range(words))
        return self._file(f"ring-{words}.txt", lambda: ring)

    def grid(self, columns: int) -> Path:
        cells = (grid_cell(column, row) for column in range(columns) for row in (0, 1))
        return self._file(f"grid-{columns}.txt", lambda: cells)
