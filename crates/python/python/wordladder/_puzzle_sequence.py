"""An endless sequence of built-in puzzles that can be read in any order."""

import hashlib
from typing import Any

from wordladder._native import WordList
from wordladder._results import Puzzle

# This many puzzles come from one run of the generator, which repeats no pair but must be drawn in
# order. Later ones are each drawn alone, so that no index costs more than that run.
RUN_LENGTH = 20_000

_FIRST_DRAW = 64


class PuzzleSequence:
    """Each puzzle depends only on the conditions, the seed and its index.

    Where fewer puzzles exist than `RUN_LENGTH`, they all come once and then come round again.
    Stored pickles call the class with its first three arguments.
    """

    def __init__(
        self,
        length: tuple[int, int],
        steps: tuple[int, int],
        seed: int,
        words: WordList | None = None,
        options: dict[str, Any] | None = None,
    ) -> None:
        self._arguments = (length, steps, seed, words, options)
        self._words = WordList.english() if words is None else words
        self._conditions: dict[str, Any] = {"length": length, "steps": steps, **(options or {})}
        self._seed = seed % 2**64
        # The puzzles so far, and whether they are all that exist. It is only ever replaced whole,
        # so threads and forks need no lock.
        self._run: tuple[list[Puzzle], bool] = ([], False)

    def __reduce__(self) -> tuple[type["PuzzleSequence"], tuple[object, ...]]:
        return type(self), self._arguments

    def count(self, limit: int) -> int:
        """How many different puzzles meet the conditions, up to `limit`."""
        return self._words._count_puzzles(number=limit, **self._conditions)

    def puzzle(self, index: int) -> Puzzle:
        """The puzzle at `index`."""
        puzzles, is_all = self._run_up_to(min(index + 1, RUN_LENGTH))
        if is_all or index < RUN_LENGTH:
            return puzzles[index % len(puzzles)]
        digest = hashlib.sha256(f"{self._seed} {index}".encode()).digest()
        return self._draw(1, int.from_bytes(digest[:8], "big"))[0]

    def _run_up_to(self, needed: int) -> tuple[list[Puzzle], bool]:
        puzzles, is_all = run = self._run
        if len(puzzles) < needed and not is_all:
            # A longer run starts with the shorter one, and growing it fourfold wastes little.
            wanted = min(max(needed, 4 * len(puzzles), _FIRST_DRAW), RUN_LENGTH)
            exist = self.count(wanted)
            run = self._run = (self._draw(exist, self._seed), exist < wanted)
        return run

    def _draw(self, number: int, seed: int) -> list[Puzzle]:
        return self._words.generate(number=number, seed=seed, **self._conditions)
