"""Tell the coarse words from those that are merely unfit for a puzzle."""

from collections.abc import Collection

from . import BuildError
from .curation import read_list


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
