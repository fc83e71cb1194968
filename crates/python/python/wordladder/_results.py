"""The records that a WordList returns.

The native module fills them by position, and stored pickles by name. So a new field goes last,
and has a default.
"""

import datetime
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class _Row:
    """The attributes that a Puzzle and a Chain take by keyword only.

    Attributes:
        spellings: Where steps change sounds, the spelling of each sound of each word.
        lesson: The name of the lesson that it was made for.
        top: How many of the most familiar words were common, if that was chosen.
        add: The words that were put into the list.
        list_fingerprint: Where par is over a list of your own, what tells that list from others.
        extra: The columns of your own that its row had, by heading.
    """

    spellings: list[list[str]] | None = field(default=None, hash=False, repr=False)
    lesson: str | None = field(default=None, repr=False)
    top: int | None = field(default=None, compare=False, repr=False)
    add: list[str] | None = field(default=None, compare=False, repr=False)
    list_fingerprint: str | None = field(default=None, compare=False, repr=False)
    extra: dict[str, object] | None = field(default=None, hash=False, repr=False)


@dataclass(frozen=True)
class Puzzle(_Row):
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
        moves: The moves that par was counted under. This and the next three are set only where
            they are not the default. `generate(pairs=...)` and `print` honour them, and `age` too.
        language: The code of the list's language.
        dictionary: The size of the built-in list.
        ignore_accents: Whether a letter with accents is the same letter as without.
        age: The age of the readers, if one was given.
        coarse: Whether the ladder holds a coarse word, which only chosen words can cause.
        caption: A line that names both ends, where they belong together.
        clues: A clue or None for each word of `ladder`, the ends too.
    """

    start: str
    end: str
    steps: int
    ladder: list[str] = field(hash=False)
    count: int
    difficulty: str
    date: datetime.date | None = None
    par_over: str | None = None
    moves: str | None = None
    language: str | None = None
    dictionary: str | None = None
    ignore_accents: bool = False
    age: int | None = None
    coarse: bool = False
    caption: str | None = None
    clues: list[str | None] | None = field(default=None, hash=False)


@dataclass(frozen=True)
class Chain(_Row):
    """A ladder to teach with. It need not be a shortest one, so `steps` is not a par.

    Its attributes mean what those of a Puzzle do.
    """

    start: str
    end: str
    steps: int
    ladder: list[str] = field(hash=False)
    moves: str | None = None
    language: str | None = None
    dictionary: str | None = None
    ignore_accents: bool = False
    age: int | None = None
    coarse: bool = False
    caption: str | None = None
    clues: list[str | None] | None = field(default=None, hash=False)
    date: datetime.date | None = None


@dataclass(frozen=True)
class Verdict:
    """What a ladder was found to be. It is true if the ladder is legal.

    Attributes:
        valid: Whether the ladder is legal.
        steps: A legal ladder's steps.
        par: The steps of a shortest ladder between its ends: over the whole list, unless `par_over`
            was given.
        fault: An illegal ladder's first fault: "wrong-start", "not-in-list", "excluded",
            "repeated-word", "not-a-move" or "wrong-end".
        at: The index of the word at fault, from 0.
        word: That word.
        message: The fault as a sentence.
        unreadable: Whether `judge` could read no one ladder in the answer. The fault is then one of
            format, and says nothing of the reasoning.
        steps_left: Where `check` finds a legal ladder that stops short of `end`, the fewest steps
            that finish it without a repeat, if any do.
    """

    valid: bool
    steps: int | None = None
    par: int | None = None
    fault: str | None = None
    at: int | None = None
    word: str | None = None
    message: str | None = None
    unreadable: bool = False
    steps_left: int | None = None

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class Hint:
    """The way on for a player. It keeps off coarse and unfit words, and if it can off rare ones.

    Attributes:
        steps: The steps that are left by this way: 0 at the end, and None at a dead end.
        move: The next step's kind: "change", "resize", "anagram", "sound" or "chunk".
        position: The first letter that the step touches, from 1.
        next: The word that it leads to, unless that is coarse or unfit and no way goes round it.
        rare: Whether that word is uncommon.
        undo: At a dead end, how many steps to take back.
        rung: For a row of rungs, the one that the hint is about, from 1. `next` is then its word,
            and `steps` are those of the whole ladder.
        letter: The letter that this rung has at `position`.
    """

    steps: int | None
    move: str | None = None
    position: int | None = None
    next: str | None = None
    rare: bool = False
    undo: int = 0
    rung: int | None = None
    letter: str | None = None


@dataclass(frozen=True)
class Definition:
    """What a word means.

    Attributes:
        word: The word.
        definition: Its meaning in one line, or None if none is known.
        base: The word that it is an inflected form of.
    """

    word: str
    definition: str | None
    base: str | None = None


@dataclass(frozen=True)
class Sounds:
    """A word cut into its spellings, each with the sound that it makes there.

    Attributes:
        spellings: A split spelling such as "a_e" stands at its vowel.
        sounds: One for each spelling, in the International Phonetic Alphabet.
        breaks_rules: Whether the word is learnt by sight, as "said" is.
    """

    spellings: list[str] = field(hash=False)
    sounds: list[str] = field(hash=False)
    breaks_rules: bool = False


@dataclass(frozen=True)
class Level:
    """The words that one side of a search first reached at one distance.

    Attributes:
        side: The end that it grew from: "from" or "to".
        level: The steps from that end, from 1.
        words: The words, by code point.
        paths: For the method "paths", how many are in its queue.
        patterns: For the method "buckets", the patterns that it opened.
        coarse: Whether one of the words is coarse.
    """

    side: str
    level: int
    words: list[str] = field(hash=False)
    paths: int | None = None
    patterns: list[str] | None = field(default=None, hash=False)
    coarse: bool = False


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
