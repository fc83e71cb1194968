"""Turn a language's readings, frequencies and curation lists into its files.

Frequencies are in hundredths of the Zipf scale: 300 is once in a million words.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from english_data import BuildError

from . import LENGTHS, Reading
from .curation import Curation, added_readings

# Every common word up to this length has been read, so it can be rarer than a longer one.
SHORT = 5
SHORT_BASE, LONG_BASE = 310, 350
SHORT_FORM, LONG_FORM = 230, 280
KNOWN = 250
# What a word loses where its count is likely to be that of a name or of an English word.
PENALTY = 100


class Vocabulary:
    def __init__(
        self,
        language: str,
        readings: set[Reading],
        frequencies: Mapping[str, int],
        english: Mapping[str, int],
    ) -> None:
        self._frequencies, self._english = frequencies, english
        readings = readings | added_readings(language)
        refused = Curation(language, readings).read("accepted-drop.txt")
        readings = {reading for reading in readings if reading.word not in refused}
        self.readings: defaultdict[str, list[Reading]] = defaultdict(list)
        for reading in sorted(r for r in readings if len(r.word) in LENGTHS):
            self.readings[reading.word].append(reading)

        self.lists = Curation(language, readings)
        self.coarse = self.lists.read("coarse.txt") | self.lists.read_as_written("coarse-extra.txt")
        self.unfit = self.lists.read("unfit.txt") - self.coarse
        self.promoted = self.lists.read("common-add.txt")
        self.demoted = self.lists.read("common-drop.txt")
        self.plain = self.lists.read("plain.txt")
        self.inflected = self.lists.read_bases("inflected.txt")
        self.barred = self.coarse | self.unfit
        if both := self.promoted & (self.barred | self.demoted):
            raise BuildError(
                f"{self.lists.folder / 'common-add.txt'}: another list rules these out: "
                + " ".join(sorted(both))
            )

    def frequency(self, word: str) -> int:
        """wordfreq folds `ß` to `ss`, and counts `cœur` apart from `coeur`."""
        spellings = (word.casefold(), word.replace("oe", "œ"))
        return max(self._frequencies.get(spelling, 0) for spelling in spellings)

    def is_familiar_base(self, base: str) -> bool:
        if base in self.barred or base in self.demoted:
            return False
        needed = SHORT_BASE if len(base) <= SHORT + 1 else LONG_BASE
        return base in self.promoted or self.frequency(base) >= needed

    def is_common(self, word: str) -> bool:
        """A common word is an everyday form, itself in use, of a familiar base."""
        if word in self.barred or word in self.demoted:
            return False
        return word in self.promoted or (
            self.frequency(word) >= (SHORT_FORM if len(word) <= SHORT else LONG_FORM)
            and any(r.is_everyday and self.is_familiar_base(r.base) for r in self.readings[word])
        )

    def familiarity(self, word: str) -> int:
        frequency = self.frequency(word)
        if self.is_common(word):
            return frequency
        # A form is hardly better known than its base, whatever else its spelling may stand for.
        frequency = min(frequency, max(self.frequency(r.base) for r in self.readings[word]) + 50)
        is_english = self._english.get(word, 0) > frequency
        return frequency - PENALTY * (is_english + (word in self.demoted))

    def ranked(self) -> tuple[list[str], list[str]]:
        """Return the common words and the known ones, each with the most familiar first."""
        scores = {word: self.familiarity(word) for word in self.readings if word not in self.barred}
        words = sorted(scores, key=lambda word: (-scores[word], word))
        common = [word for word in words if self.is_common(word)]
        return common, [w for w in words if scores[w] >= KNOWN and not self.is_common(w)]

    def bases(self, word: str) -> list[str]:
        """Return the words that this is a form of, the most frequent first.

        A dictionary's entry that is more frequent than they are stands alone: Spanish `casa` is a
        house before it is a form of `casar`. The capital settles a German word: `Wiese` is not
        from `weisen`. `plain.txt` and `inflected.txt` overrule all this.
        """
        if word in self.inflected:
            return self.inflected[word]
        if word in self.plain:
            return []
        readings = self.readings[word]
        as_shown = [r for r in readings if r.is_capitalised == (word in self.capitals)]
        bases = {reading.base for reading in as_shown or readings}
        if word in bases:
            bases = {base for base in bases if self.frequency(base) > self.frequency(word)}
        bases = set(filter(self.is_familiar_base, bases)) or bases
        return sorted(bases, key=lambda base: (-self.frequency(base), base))

    def is_noun(self, word: str) -> bool:
        """Whether the likeliest reading has a capital. Of `Essen` and `essen`, neither is."""
        readings = self.readings[word]
        likeliest = max(
            readings,
            key=lambda r: (
                self.is_familiar_base(r.base),
                r.is_everyday,
                self.frequency(r.base),
                not r.is_capitalised,
            ),
        )
        return likeliest.is_capitalised

    @cached_property
    def capitals(self) -> set[str]:
        nouns = set(filter(self.is_noun, self.readings))
        if not nouns:
            return nouns
        return (nouns | self.lists.read("capitals-add.txt")) - self.lists.read("capitals-drop.txt")

    def files(self) -> dict[str, list[str]]:
        """Return the lines of each output file, by its name."""
        common, known = self.ranked()
        files = {
            "accepted.txt": sorted(self.readings),
            "common.txt": common,
            "known.txt": known,
            # These two have longer words as well, since they also serve a user's own list.
            "coarse.txt": sorted(self.coarse),
            "unfit.txt": sorted(self.unfit),
            "bases.tsv": [f"{w}\t{b}" for w in sorted(common + known) for b in self.bases(w)],
            "function-words.txt": sorted(
                self.lists.read("function-words.txt") & self.readings.keys()
            ),
            "capitals.txt": sorted(self.capitals & self.readings.keys()),
        }
        return {name: lines for name, lines in files.items() if lines}
