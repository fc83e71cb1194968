"""A puzzle as a question for a language model."""

from wordladder._results import Puzzle

_QUESTION = (
    "Find a shortest word ladder from '{start}' to '{end}'. Each step {moves} "
    "and must give {word}, and no word may appear twice.\n{clues}"
    "Answer with the whole ladder, from the first word to the last, in capital letters with "
    "commas between the words."
)
_MOVES = {
    "change": "changes exactly one letter",
    "resize": "adds or drops exactly one letter",
    "anagram": "rearranges the letters",
    "sound": "changes, adds or drops exactly one sound, or respells the same sounds",
    "chunk": (
        "replaces one run of up to three letters with another, either of which may be empty, "
        "keeping at least half of the longer word"
    ),
}
_WORDS = {
    "en": "an English word",
    "en-gb": "an English word",
    "fr": "a French word",
    "de": "a German word",
    "es": "a Spanish word",
}


def in_capitals(word: str) -> str:
    # "SS" would be two letters, and another word.
    return word.replace("ß", "ẞ").upper()


def question(puzzle: Puzzle) -> str:
    clues = [f"{number}. {clue}\n" for number, clue in enumerate((puzzle.clues or [])[1:-1], 1)]
    return _QUESTION.format(
        start=in_capitals(puzzle.start),
        end=in_capitals(puzzle.end),
        moves=" or ".join(_MOVES[move] for move in (puzzle.moves or "change").split(",")),
        word=_WORDS.get(puzzle.language or "en", "a word of the same language"),
        clues="".join(
            ["These are clues to the words between, in order:\n", *clues] if clues else []
        ),
    )
