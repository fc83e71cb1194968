"""Rows for `datasets.Dataset.from_list`, and a reward function for TRL's trainers.

Neither library is needed to import this module.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from wordladder._native import WordList
from wordladder._prompt import in_capitals, question
from wordladder._replies import Reply
from wordladder._results import Puzzle

__all__ = ["LadderReward", "rows"]

_TAGS = " Put it in <answer></answer> tags."


def rows(puzzles: Iterable[Puzzle], *, chat: bool = True) -> list[dict[str, Any]]:
    """A row for each puzzle, with a `prompt` and the columns that LadderReward reads.

    The prompt is a list of one message, or with `chat=False` a str.
    """

    # A data set takes its columns from the first row, so all rows have the same keys and types.
    def row(puzzle: Puzzle) -> dict[str, Any]:
        prompt = question(puzzle) + _TAGS
        return {
            "prompt": [{"role": "user", "content": prompt}] if chat else prompt,
            "answer": ",".join(map(in_capitals, puzzle.ladder)),
            "start": puzzle.start,
            "end": puzzle.end,
            "steps": puzzle.steps,
            "difficulty": puzzle.difficulty,
            "moves": puzzle.moves or "change",
            "par_over": puzzle.par_over or "",
        }

    return list(map(row, puzzles))


@dataclass(frozen=True)
class LadderReward:
    """Gives each completion its `WordList.score`. `words` is the list that made the puzzles."""

    words: WordList = field(default_factory=WordList.english)

    def __call__(
        self,
        *,
        completions: Sequence[Reply],
        answer: Sequence[str | None],
        start: Sequence[str | None],
        end: Sequence[str | None],
        moves: Sequence[str | None],
        par_over: Sequence[str | None],
        **_: Any,
    ) -> list[float | None]:
        """A reward for each completion, or None where its row is of another task."""
        columns = zip(completions, answer, start, end, moves, par_over, strict=True)
        return [self._reward(*row) for row in columns]

    def _reward(
        self,
        completion: Reply,
        answer: str | None,
        start: str | None,
        end: str | None,
        moves: str | None,
        par_over: str | None,
    ) -> float | None:
        if start is None or end is None:
            return None

        def score(reply: Reply) -> float:
            return self.words.score(start, end, reply, moves=moves, par_over=par_over or None)

        # Another list would give wrong rewards in silence, for as long as the training runs.
        if score(answer) != 1.0:
            raise ValueError(
                f"the row's own answer, {answer}, is no shortest ladder in this word list: "
                "give LadderReward the list that made the puzzles"
            )
        return score(completion)
