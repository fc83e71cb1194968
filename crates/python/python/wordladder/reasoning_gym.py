"""Importing this module registers the data set "wordladder" with reasoning-gym.

It takes the configuration, and gives the item shape, of reasoning-gym's own "word_ladder".
"""

import importlib.util
import operator
import sys
from abc import ABC
from dataclasses import dataclass
from typing import Any

from wordladder._native import WordList
from wordladder._puzzle_sequence import PuzzleSequence

if importlib.util.find_spec("reasoning_gym") is None:
    raise ModuleNotFoundError(
        "wordladder.reasoning_gym needs reasoning-gym: pip install 'wordladder[reasoning-gym]'",
        name="reasoning_gym",
    )

from reasoning_gym.coaching import BaseCurriculum, RangeAttributeDefinition
from reasoning_gym.dataset import ProceduralDataset
from reasoning_gym.factory import DATASETS, register_dataset

__all__ = ["WordLadderConfig", "WordLadderCurriculum", "WordLadderDataset"]

_NAME = "wordladder"
_NO_BOUND = -1
_SHORTEST_WORD = 3
_SHORTEST_CHAIN = 3

_QUESTION = (
    "Find a shortest word ladder from '{start}' to '{end}'. Each step changes exactly one letter "
    "and must give an English word, and no word may appear twice.\n"
    "Answer with the whole ladder, from the first word to the last, in capital letters with "
    "commas between the words."
)


@dataclass
class WordLadderConfig:
    """Which puzzles a data set has. Chain lengths count words, and -1 sets no bound."""

    min_word_length: int = 4
    max_word_length: int = 4
    min_chain_length: int = _NO_BOUND
    max_chain_length: int = _NO_BOUND
    seed: int | None = None
    size: int = 500

    def validate(self) -> None:
        """Raise ValueError if the bounds make no sense."""
        if self.min_word_length < _SHORTEST_WORD:
            raise ValueError(f"min_word_length must be at least {_SHORTEST_WORD}")
        if self.max_word_length < self.min_word_length:
            raise ValueError("max_word_length must be at least min_word_length")
        shortest, longest = _chain_lengths(self)
        if shortest < _SHORTEST_CHAIN:
            raise ValueError(f"min_chain_length must be -1, or at least {_SHORTEST_CHAIN}")
        if longest < shortest:
            raise ValueError(f"max_chain_length must be -1, or at least {shortest}")
        if self.size < 0:
            raise ValueError("size must not be negative")


def _chain_lengths(config: WordLadderConfig) -> tuple[int, int]:
    shortest, longest = config.min_chain_length, config.max_chain_length
    return (
        _SHORTEST_CHAIN if shortest == _NO_BOUND else shortest,
        sys.maxsize if longest == _NO_BOUND else longest,
    )


# The base is an ABC already, which type checkers cannot see.
class WordLadderDataset(ProceduralDataset, ABC):  # type: ignore[misc]
    """Word ladders with true par, which are the same in any process and any order of access."""

    def __init__(self, config: WordLadderConfig) -> None:
        super().__init__(config=config, seed=config.seed, size=config.size)
        shortest, longest = _chain_lengths(config)
        self._word_lengths = (config.min_word_length, config.max_word_length)
        self._puzzles = PuzzleSequence(
            self._word_lengths, (shortest - 1, longest - 1), operator.index(self.seed)
        )
        if self._puzzles.is_empty():
            raise ValueError(f"no puzzle fits {config}: widen its word lengths or chain lengths")

    @property
    def category(self) -> str:
        """The category of reasoning-gym's own word ladders."""
        return "algorithmic"

    def __getitem__(self, idx: int) -> dict[str, Any]:
        index = operator.index(idx)
        if not -self.size <= index < self.size:
            raise IndexError(f"there is no item {index} in a data set of {self.size}")
        index %= self.size
        ladder = [word.upper() for word in self._puzzles.ladder(index)]
        return {
            "question": _QUESTION.format(start=ladder[0], end=ladder[-1]),
            "answer": ",".join(ladder),
            "metadata": {
                "source_dataset": _NAME,
                "source_index": index,
                "start_word": ladder[0],
                "end_word": ladder[-1],
                "word_length": len(ladder[0]),
                "chain_length": len(ladder),
                "difficulty": {"word_length": self._word_lengths},
            },
        }

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        """Par divided by steps for a legal ladder between the entry's words, and otherwise 0.0."""
        metadata = entry["metadata"]
        text = answer if isinstance(answer, str) else None
        return WordList.english().score(metadata["start_word"], metadata["end_word"], text)


class WordLadderCurriculum(BaseCurriculum):  # type: ignore[misc]
    """Raises the word length, by the levels of reasoning-gym's own word ladders."""

    def __init__(self) -> None:
        super().__init__(type(self).__name__, WordLadderConfig)
        self._define_attributes(
            RangeAttributeDefinition(
                name="word_length",
                description="How many letters the words have",
                levels=[3, 4, 5],
                lower_field_name="min_word_length",
                upper_field_name="max_word_length",
                ensure_interval=True,
            )
        )


# A notebook may reload this module, and registering a name twice is an error.
DATASETS.pop(_NAME, None)
register_dataset(_NAME, WordLadderDataset, WordLadderConfig, WordLadderCurriculum)
