"""The records that a WordList returns.

The native module fills them by position, and stored pickles by name. So a new field goes last,
and has a default.
"""

import datetime
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Puzzle:
    """A puzzle with its answer.

    Attributes:
        start: The first word.
        end: The last word.
        steps: Par, the steps of a shortest ladder.
        ladder: The best of the shortest ladders.
        count: How many shortest ladders there are.
        difficulty: "easy", "medium" or "hard".
        date: The puzzle's day, if it has one.
        par_over: "common" if `steps` and `count` are over common words only.
    """

    start: str
    end: str
    steps: int
    ladder: list[str] = field(hash=False)
    count: int
    difficulty: str
    date: datetime.date | None = None
    par_over: str | None = None


@dataclass(frozen=True)
class Verdict:
    """What a ladder was found to be. It is true if the ladder is legal.

    Attributes:
        valid: Whether the ladder is legal.
        steps: A legal ladder's steps.
        par: The steps of a shortest ladder between its ends, over the whole list.
        fault: An illegal ladder's first fault: "wrong-start", "not-in-list", "excluded",
            "repeated-word", "not-a-move" or "wrong-end".
        at: The index of the word at fault, from 0.
        word: That word.
        message: The fault as a sentence.
    """

    valid: bool
    steps: int | None = None
    par: int | None = None
    fault: str | None = None
    at: int | None = None
    word: str | None = None
    message: str | None = None

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class Stats:
    """The figures of one word graph.

    Attributes:
        length: The length of the words, or None where moves join different lengths.
        words: How many words there are.
        edges: How many pairs of words are one move apart.
        components: How many connected parts there are.
        largest: The words in the largest part.
        isolated: The words that have no neighbour.
        diameter: The most steps that any connected pair needs.
        longest: A shortest ladder of that many steps.
        pairs: With `distances`, item `i` counts the unordered pairs that are `i + 1` steps apart.
    """

    length: int | None
    words: int
    edges: int
    components: int
    largest: int
    isolated: int
    diameter: int
    longest: list[str] = field(hash=False)
    pairs: list[int] | None = field(default=None, hash=False)
