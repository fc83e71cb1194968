"""An endless sequence of English puzzles that can be read in any order."""

import hashlib

from wordladder._native import WordList

# This many puzzles come from one run of the generator, which repeats no pair but must be drawn in
# order. Later ones are each drawn alone, so that no index costs more than that run.
RUN_LENGTH = 20_000

_FIRST_DRAW = 64


class PuzzleSequence:
    """Each ladder depends only on the conditions, the seed and its index.

    Where fewer puzzles exist than `RUN_LENGTH`, they all come once and then come round again.
    """

    def __init__(self, length: tuple[int, int], steps: tuple[int, int], seed: int) -> None:
        self._length = length
        self._steps = steps
        self._seed = seed % 2**64
        # The ladders so far, and whether they are all that exist. It is only ever replaced whole,
        # so threads and forks need no lock.
        self._run: tuple[list[list[str]], bool] = ([], False)

    def __reduce__(self) -> tuple[type["PuzzleSequence"], tuple[object, ...]]:
        return type(self), (self._length, self._steps, self._seed)

    def is_empty(self) -> bool:
        """Whether no puzzle meets the conditions."""
        return not self._run_up_to(1)[0]

    def ladder(self, index: int) -> list[str]:
        """The best shortest ladder of the puzzle at `index`."""
        ladders, is_all = self._run_up_to(min(index + 1, RUN_LENGTH))
        if is_all or index < RUN_LENGTH:
            return ladders[index % len(ladders)]
        digest = hashlib.sha256(f"{self._seed} {index}".encode()).digest()
        return self._draw(1, int.from_bytes(digest[:8], "big"))[0]

    def _run_up_to(self, needed: int) -> tuple[list[list[str]], bool]:
        ladders, is_all = run = self._run
        if len(ladders) < needed and not is_all:
            # A longer run starts with the shorter one, and growing it fourfold wastes little.
            wanted = min(max(needed, 4 * len(ladders), _FIRST_DRAW), RUN_LENGTH)
            ladders = self._draw_at_most(wanted)
            run = self._run = (ladders, len(ladders) < wanted)
        return run

    def _draw_at_most(self, number: int) -> list[list[str]]:
        try:
            return self._draw(number, self._seed)
        except ValueError as error:
            exist: int | None = getattr(error, "_exist", None)
            if exist is None:
                raise
        return self._draw(exist, self._seed) if exist else []

    def _draw(self, number: int, seed: int) -> list[list[str]]:
        puzzles = WordList.english().generate(
            length=self._length, steps=self._steps, number=number, seed=seed
        )
        return [puzzle.ladder for puzzle in puzzles]
