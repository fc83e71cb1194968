"""Choose the words that count as rungs, in each size of dictionary."""

from .curation import read_list
from .sources import Scowl
from .spelling import without_accents

# The SCOWL size given to added words.
ADDED_SIZE = 50
# The largest SCOWL sizes in the small and the medium dictionary.
SMALL_SIZE = 50
MEDIUM_SIZE = 70
# The SCOWL size given to words that only the huge dictionary has.
HUGE_SIZE = 95


def accepted_sizes(scowl: Scowl) -> dict[str, int]:
    """Return every accepted word, with its size."""
    sizes = dict.fromkeys(read_list("accepted-add.txt", None), ADDED_SIZE) | scowl.sizes
    dropped = read_list("accepted-drop.txt", sizes) | read_list("slurs.txt", sizes)
    return {word: size for word, size in sizes.items() if without_accents(word) not in dropped}


def small_and_medium(sizes: dict[str, int], common: list[str]) -> tuple[set[str], set[str]]:
    """Return the words of the small dictionary, and those that the medium one adds."""
    small = {word for word, size in sizes.items() if size <= SMALL_SIZE}.union(common)
    return small, {word for word, size in sizes.items() if size <= MEDIUM_SIZE} - small


def huge_additions(scowl: Scowl, sizes: dict[str, int], game_words: set[str]) -> set[str]:
    """Return the words that the huge dictionary adds to the accepted ones."""
    words = game_words | scowl.sizes.keys() | sizes.keys()
    dropped = read_list("accepted-drop.txt", words) | read_list("slurs.txt", words)
    added = game_words - sizes.keys() - dropped
    return added - read_list("huge-slurs.txt", added)
