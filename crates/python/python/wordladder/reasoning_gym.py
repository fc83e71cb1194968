"""Importing this module registers the data set "wordladder" with reasoning-gym.

It takes the configuration, and gives the item shape, of reasoning-gym's own "word_ladder".
"""

import contextlib
import importlib.util
import operator
import sys
import warnings
from abc import ABC
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from wordladder._native import WordList
from wordladder._prompt import in_capitals, question
from wordladder._puzzle_sequence import PuzzleSequence
from wordladder._replies import Reply
from wordladder._results import Verdict

if importlib.util.find_spec("reasoning_gym") is None:
    raise ModuleNotFoundError(
        "wordladder.reasoning_gym needs reasoning-gym: pip install 'wordladder[reasoning-gym]'",
        name="reasoning_gym",
    )

from reasoning_gym.coaching import (
    BaseCurriculum,
    RangeAttributeDefinition,
    ScalarAttributeDefinition,
)
from reasoning_gym.dataset import ProceduralDataset
from reasoning_gym.factory import DATASETS, register_dataset

__all__ = ["WordLadderConfig", "WordLadderCurriculum", "WordLadderDataset"]

_NAME = "wordladder"
_NO_BOUND = -1
_SHORTEST_WORD = 3
_SHORTEST_CHAIN = 3

# The options that are not in reasoning-gym's own configuration.
_OPTIONS = ("language", "dictionary", "moves", "clues", "split")


@dataclass
class WordLadderConfig:
    """Which puzzles a data set has. Chain lengths count words, and -1 sets no bound.

    `language` and `dictionary` are as for WordList.builtin, and `moves`, `clues` and `split` as for
    WordList.generate.
    """

    min_word_length: int = 4
    max_word_length: int = 4
    min_chain_length: int = _NO_BOUND
    max_chain_length: int = _NO_BOUND
    seed: int | None = None
    size: int = 500
    language: str | None = None
    dictionary: str | None = None
    moves: str | None = None
    clues: bool = False
    split: str | None = None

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
        options = {name: getattr(config, name, None) for name in _OPTIONS}
        words = WordList.builtin(options.pop("language"), options.pop("dictionary"))
        self._puzzles = PuzzleSequence(
            (config.min_word_length, config.max_word_length),
            (shortest - 1, longest - 1),
            operator.index(self.seed),
            words,
            {name: value for name, value in options.items() if value},
        )
        if self._puzzles.count(1) == 0:
            raise ValueError(f"no puzzle fits {config}: widen its word lengths or chain lengths")
        # Counting to a huge size may pass the limit on work, and its items can still be read.
        with contextlib.suppress(ValueError):
            self._warn_of_repeats()

    def _warn_of_repeats(self) -> None:
        wanted = min(max(self.size, 1), sys.maxsize)
        exist = self._puzzles.count(wanted)
        if exist < wanted:
            warnings.warn(
                f"size is {self.size:,}, but only {exist:,} puzzles fit, so items will repeat: "
                "lower it, or widen the word lengths or chain lengths",
                stacklevel=3,
            )

    @property
    def category(self) -> str:
        """The category of reasoning-gym's own word ladders."""
        return "algorithmic"

    def __getitem__(self, idx: int) -> dict[str, Any]:
        index = operator.index(idx)
        if not -self.size <= index < self.size:
            raise IndexError(f"there is no item {index} in a data set of {self.size}")
        index %= self.size
        puzzle = self._puzzles.puzzle(index)
        ladder = [in_capitals(word) for word in puzzle.ladder]
        # What is needed to score the item without its data set, and what else sets it apart.
        stated = {
            "language": puzzle.language,
            "dictionary": puzzle.dictionary,
            "moves": puzzle.moves,
            "clues": puzzle.clues and list(puzzle.clues),
            "split": getattr(self.config, "split", None),
        }
        return {
            "question": question(puzzle),
            "answer": ",".join(ladder),
            "metadata": {
                "source_dataset": _NAME,
                "source_index": index,
                "start_word": ladder[0],
                "end_word": ladder[-1],
                "word_length": len(puzzle.start),
                "chain_length": len(ladder),
                "difficulty": _bounds(self.config),
                "grade": puzzle.difficulty,
                "count": puzzle.count,
                **{name: value for name, value in stated.items() if value},
            },
        }

    def score_answer(self, answer: Reply, entry: dict[str, Any]) -> float:
        """Par divided by steps for a legal ladder between the entry's words, and otherwise 0.0."""
        words, ends, moves = _task(entry)
        return words.score(*ends, _reply(answer), moves=moves)

    def judge_answer(self, answer: Reply, entry: dict[str, Any]) -> Verdict:
        """The Verdict behind `score_answer`, which has the fault."""
        words, ends, moves = _task(entry)
        return words.judge(*ends, _reply(answer), moves=moves)


def _reply(answer: Reply) -> Reply:
    # As in reasoning-gym's own data sets, a number or the like is no answer.
    return answer if isinstance(answer, str | list | tuple | Mapping) else None


def _task(entry: dict[str, Any]) -> tuple[WordList, tuple[str, str], str | None]:
    metadata = entry["metadata"]
    words = WordList.builtin(metadata.get("language"), metadata.get("dictionary"))
    return words, (metadata["start_word"], metadata["end_word"]), metadata.get("moves")


def _bounds(config: WordLadderConfig) -> dict[str, tuple[int, int]]:
    """What reasoning-gym's score board groups items by."""
    bounds = {"word_length": (config.min_word_length, config.max_word_length)}
    chain_length = (config.min_chain_length, config.max_chain_length)
    if chain_length != (_NO_BOUND, _NO_BOUND):
        bounds["chain_length"] = chain_length
    return bounds


class WordLadderCurriculum(BaseCurriculum):  # type: ignore[misc]
    """Raises the word length as reasoning-gym's own word ladders do, and the ladder's length."""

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
            ),
            # Not a range, which by default would keep the shortest ladders at every level.
            ScalarAttributeDefinition(
                name="chain_length",
                description="The fewest words that a ladder has",
                levels=[_NO_BOUND, 6, 7, 8],
                field_name="min_chain_length",
            ),
        )

    def generate_configuration(
        self, defaults: dict[str, Any] | None = None, context: Any = None
    ) -> Any:
        """The configuration of the present levels. Chain lengths among `defaults` are kept."""
        config = super().generate_configuration(defaults, context)
        if defaults and not defaults.keys().isdisjoint({"min_chain_length", "max_chain_length"}):
            config.min_chain_length = defaults.get("min_chain_length", _NO_BOUND)
        return config


# A notebook may reload this module, and registering a name twice is an error.
DATASETS.pop(_NAME, None)
register_dataset(_NAME, WordLadderDataset, WordLadderConfig, WordLadderCurriculum)
