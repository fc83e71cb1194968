"""Choose the known words, and put them and the common words in order of familiarity.

Frequencies are in hundredths of the Zipf scale: 300 is once in a million words.
"""

from collections.abc import Iterable

from . import BuildError
from .curation import read_list
from .sources import Scowl
from .spelling import is_plain

# The frequency that makes a word known.
KNOWN = 230
# By SCOWL size: what a word loses. Small dictionaries hold the words that everyone knows, so this
# lowers those that are frequent only in one field.
PENALTY = {10: 0, 20: 30, 35: 60, 40: 80, 50: 90, 55: 100, 60: 120, 70: 150, 80: 150}
# A common word is held to have this size at most, and any other word this size at least.
COMMON_SIZE = 35
# By SCOWL size: the most frequency believed of a word that is also a name, since wordfreq counts
# `Tom` with `tom`. A word of size 10, such as `will`, is frequent in its own right.
NAME_FREQUENCY = {20: 420, 35: 350, 40: 300, 50: 270, 55: 240, 60: 230, 70: 0, 80: 0}
# The count of a short, rare word is mostly abbreviations and foreign words (`che`, `ems`).
NOISY_LENGTH = 4
NOISY_SIZE = 70


def rank(
    common: set[str], sizes: dict[str, int], scowl: Scowl, frequencies: dict[str, int]
) -> tuple[list[str], list[str]]:
    """Return the common words and the known words, each most familiar first."""
    printable = set(filter(is_plain, sizes)) - read_list("unprintable.txt", sizes)
    if strays := common - printable:
        raise BuildError(
            "common.txt has words that are not accepted, not spelt with a to z, or in "
            f"unprintable.txt: {' '.join(sorted(strays))}"
        )
    inflated = scowl.names | read_list("inflated.txt", sizes)

    def size(word: str) -> int:
        return (min if word in common else max)(sizes[word], COMMON_SIZE)

    def frequency(word: str) -> int:
        counted = frequencies.get(word, 0)
        if word in inflated:
            return min(counted, NAME_FREQUENCY.get(size(word), counted))
        if len(word) <= NOISY_LENGTH and size(word) >= NOISY_SIZE:
            return min(counted, KNOWN)
        return counted

    def in_order(words: Iterable[str]) -> list[str]:
        return sorted(words, key=lambda word: (PENALTY[size(word)] - frequency(word), word))

    known = {word for word in printable - common if frequency(word) >= KNOWN}
    return in_order(common), in_order(known)
