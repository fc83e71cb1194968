"""One-line questions that need no WordList."""

from collections.abc import Iterable

from wordladder._native import WordList


def solve(start: str, end: str, words: Iterable[str] | None = None) -> list[str] | None:
    """The best of the shortest ladders from `start` to `end`, or None if there is no ladder.

    It uses `words`, or else the built-in English list. `WordList.solve` has more options.
    """
    return (WordList.english() if words is None else _as_list(words)).solve(start, end)


def ladder_length(start: str, end: str, words: Iterable[str]) -> int:
    """LeetCode 127: the number of words in a shortest ladder, or 0 if there is no ladder."""
    return len(_as_list(words).solve(start, end) or ())


def _as_list(words: Iterable[str]) -> WordList:
    return words if isinstance(words, WordList) else WordList(words)
