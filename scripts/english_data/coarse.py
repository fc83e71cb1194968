"""Tell the coarse words from those that are merely unfit for a puzzle."""

from collections.abc import Collection

from . import BuildError
from .curation import read_list

# Slurs only in lower case. In a user's list they are far likelier to be names.
NAMES = ("jew", "jews", "les", "nancy")


def coarse_and_unfit(
    accepted: Collection[str], every_word: Collection[str], common: Collection[str]
) -> tuple[set[str], set[str]]:
    """Return the coarse words and the unfit ones. No word is both, and none is common."""
    coarse = read_list("coarse.txt", every_word)
    unfit = read_list("unprintable.txt", accepted) | read_list("unfit.txt", every_word)
    if clash := (coarse | unfit).intersection(common):
        raise BuildError(
            f"coarse.txt or unfit.txt has common words: {' '.join(sorted(clash))}; "
            "take them out of that list, or out of common.txt"
        )
    return coarse, unfit - coarse


def unlisted_coarse(source_words: Collection[str], every_word: Collection[str]) -> set[str]:
    """Return the coarse words that no dictionary has. A user's own list may have them."""
    lists = [read_list(name, source_words) for name in ("slurs.txt", "huge-slurs.txt")]
    return read_list("unlisted-coarse.txt", None).union(*lists).difference(every_word, NAMES)
