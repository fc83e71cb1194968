"""Align a word's letters with its sounds: sh-i-p, n-igh-t, c-a_e-k.

The sources give phonemes. A class is taught sounds, and a few of those are two or three phonemes:
the `ar` of `car`, `x` and `qu`. The table of spellings decides where they are.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from english_data.curation import read_lines

Phonemes = tuple[str, ...]
Pair = tuple[str, str]
"""A spelling and its sound."""

VOWEL_LETTERS = "aeiouy"
# The sounds that are taught as one and listed as several, each with the ways to list it.
JOINED = {
    "ks": "k s",
    "gz": "g z",
    "kʃ": "k ʃ",
    "gʒ": "g ʒ",
    "kw": "k w",
    "ts": "t s",
    "wʌ": "w ʌ",
    "juː": "j uː",
    "jə": "j ə",
    "jʊ": "j ʊ",
    "əl": "ə l",
    "əm": "ə m",
    "ən": "ə n",
    "ɑr": "ɑ r",
    "ɔr": "ɔ r, oʊ r",
    "ɛr": "ɛ r",
    "ɪr": "ɪ r, iː r",
    "ʊr": "ʊ r, uː r",
    "jʊr": "j ʊ r, j uː r",
    "jər": "j ər",
    "aɪər": "aɪ ər, aɪ r",
    "aɪə": "aɪ ə",
    "jʊə": "j ʊə",
}
ENDS_IN_SILENT_E = re.compile("[^aeiouy]e$")
ENDINGS = ("", "s", "ed", "ly")
# Where two spellings meet in one of these, a child takes them for one: mis-hap, go-ing.
MISLEADING = {"ch", "ph", "sh", "th", "ai", "ea", "ee", "ie", "oa", "oe", "oi", "oo", "ou", "ue"}

# The aligner takes the cheapest way through a word, so it prefers few spellings, and regular ones.
REGULAR, SPLIT, IRREGULAR, UNKNOWN = 10, 7, 21, 60
# Of two ways that are as regular, one is awkward: ar-rest, war-ne-d, dr-ie-r.
AWKWARD = 5


def is_vowel(sound: str) -> bool:
    return sound.lstrip("j")[:1] in tuple("aeiouæɑɒɔəɛɜɪʊʌ")


def is_silent(after: Phonemes) -> bool:
    """Whether an `e` with these phonemes to come is silent, as in `bakes` and not in `baker`."""
    return not after or not is_vowel(after[0])


def is_awkward(spelling: str, sound: str, after: str) -> bool:
    takes_e_of_ed = after == "d" and spelling != "le" and bool(ENDS_IN_SILENT_E.search(spelling))
    return after.startswith(spelling[-1]) or takes_e_of_ed or (spelling == "r" and is_vowel(sound))


def phonemes_of(sound: str) -> list[Phonemes]:
    return [tuple(way.split()) for way in JOINED.get(sound, sound).split(",")]


@dataclass(frozen=True)
class Reading:
    sound: str
    phonemes: Phonemes
    is_regular: bool
    only_at_end: bool


class Spellings:
    """The table of spellings for one accent: 0 is American, and 1 is British."""

    def __init__(self, accent: int) -> None:
        self.readings: dict[str, list[Reading]] = defaultdict(list)
        for head, *rest in read_lines("sounds/spellings.txt"):
            columns = " ".join(rest).split("|")
            for entry in columns[min(accent, len(columns) - 1)].split():
                sounds = entry.removeprefix("!").split("/")
                self.readings[head.removesuffix("$")] += [
                    Reading(sounds[0], phonemes, entry[0] != "!", head.endswith("$"))
                    for sound in sounds
                    for phonemes in phonemes_of(sound)
                ]
        self.readings = dict(self.readings)
        self.regular = {
            (spelling, reading.sound)
            for spelling, readings in self.readings.items()
            for reading in readings
            if reading.is_regular
        }

    def first_sounds(self) -> dict[str, str]:
        """Return the sound that is taught first for each spelling that has a regular one."""
        first: dict[str, str] = {}
        for spelling, readings in self.readings.items():
            for reading in readings:
                if reading.is_regular:
                    first.setdefault(spelling, reading.sound)
        return first

    def breaks_rules(self, pairs: Sequence[Pair]) -> bool:
        neighbours = pairwise(spelling for spelling, _ in pairs)
        seams = (a[-1] + b[0] for a, b in neighbours if a not in ("gu", "qu") and "_" not in a)
        return not self.regular.issuperset(pairs) or not MISLEADING.isdisjoint(seams)

    def align(self, word: str, phonemes: Phonemes) -> list[Pair] | None:
        """Return None where the letters are too few for the sounds, as in an abbreviation."""
        found = self._cheapest(word, phonemes, guesses=False)
        return found or self._cheapest(word, phonemes, guesses=True)

    def _cheapest(self, word: str, phonemes: Phonemes, *, guesses: bool) -> list[Pair] | None:
        @cache
        def rest(at: int, said: int) -> tuple[int, list[Pair]] | None:
            if at == len(word) or said == len(phonemes):
                return (0, []) if (at, said) == (len(word), len(phonemes)) else None
            steps = list(self._known(word[at:], phonemes[said:]))
            if guesses:
                steps += self._guessed(word[at:], phonemes[said])
            ways = [
                (cost + after[0], pairs + after[1])
                for cost, pairs, used in steps
                if (after := rest(at + len(spell(pairs)), said + used))
            ]
            return min(ways, key=lambda way: way[0], default=None)

        found = rest(0, 0)
        return found[1] if found else None

    def _single(self, letters: str, phonemes: Phonemes) -> Iterator[tuple[int, Pair, int]]:
        for size in range(min(4, len(letters)), 0, -1):
            for reading in self.readings.get(letters[:size], ()):
                spelling, after, used = letters[:size], letters[size:], len(reading.phonemes)
                if (
                    phonemes[:used] == reading.phonemes
                    and (not reading.only_at_end or after in ENDINGS)
                    and (not ENDS_IN_SILENT_E.search(spelling) or is_silent(phonemes[used:]))
                ):
                    cost = REGULAR if reading.is_regular else IRREGULAR
                    cost += AWKWARD * is_awkward(spelling, reading.sound, after)
                    yield cost, (spelling, reading.sound), used

    def _known(self, letters: str, phonemes: Phonemes) -> Iterator[tuple[int, list[Pair], int]]:
        """Yield the cost, the pairs and the number of phonemes of each way to go on."""
        for cost, pair, used in self._single(letters, phonemes):
            yield cost, [pair], used
        split = f"{letters[0]}_e"
        for vowel in self.readings.get(split, ()):
            size = len(vowel.phonemes)
            if phonemes[:size] == vowel.phonemes:
                for cost, (between, sound), used in self._single(letters[1:], phonemes[size:]):
                    has_e = letters[1 + len(between) :].startswith("e")
                    if has_e and not is_vowel(sound) and is_silent(phonemes[size + used :]):
                        yield SPLIT + cost, [(split, vowel.sound), (between, sound)], size + used

    def _guessed(self, letters: str, phoneme: str) -> Iterator[tuple[int, list[Pair], int]]:
        """Any letters may make any sound. Silent letters beside a known spelling are likeliest."""
        for size in range(1, min(4, len(letters)) + 1):
            run = letters[:size]
            parts = {run[:cut] for cut in range(size)} | {run[cut:] for cut in range(size)}
            known = [
                len(part)
                for part in parts
                if any(its.phonemes == (phoneme,) for its in self.readings.get(part, ()))
            ]
            strangers = sum((letter in VOWEL_LETTERS) != is_vowel(phoneme) for letter in run)
            cost = UNKNOWN + 15 * (size - max(known, default=-1)) + 12 * strangers
            yield cost, [(run, phoneme.lstrip("."))], 1


def spell(pairs: Sequence[Pair]) -> str:
    """Return the letters. The `e` of a split spelling comes after the spelling that follows it."""
    letters, waiting = "", ""
    for spelling, _ in pairs:
        own, _, later = spelling.partition("_")
        letters, waiting = letters + own + waiting, later
    return letters + waiting
