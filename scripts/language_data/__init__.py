"""The parts of scripts/build_language.py, which builds the French, German and Spanish data."""

from collections.abc import Iterable
from typing import NamedTuple

LENGTHS = range(2, 9)


class Reading(NamedTuple):
    """One way to understand a spelling. French `lit` has two: a bed, and a form of `lire`."""

    word: str
    base: str
    """The word that a dictionary lists it under, which may be itself."""
    is_everyday: bool = True
    """False for a form that children seldom meet, such as the passé simple."""
    is_capitalised: bool = False


def spelt_with(readings: Iterable[Reading], letters: str) -> set[Reading]:
    """Keep the words that have only a to z and `letters`."""
    alphabet = set("abcdefghijklmnopqrstuvwxyz" + letters)
    return {r for r in readings if alphabet.issuperset(r.word)}
