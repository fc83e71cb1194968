"""Read a language's curation lists in scripts/word-data."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from english_data import BuildError
from english_data.curation import LISTS

from . import Reading


def read_lines(path: Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if entries := line.partition("#")[0].split():
            yield entries


def added_readings(language: str) -> set[Reading]:
    """Read `accepted-add.txt`, where `a:b,c` is a base with forms, and a capital marks a noun."""
    path, readings = LISTS / language / "accepted-add.txt", set()
    for line in read_lines(path):
        for entry in line:
            base, *forms = re.split("[:,]", entry.lower())
            if not all(word.isalpha() for word in (base, *forms)):
                raise BuildError(f"{path}: cannot read the entry `{entry}`")
            is_noun = entry[0].isupper()
            readings |= {Reading(word, base, is_capitalised=is_noun) for word in (base, *forms)}
    return readings


class Curation:
    """The lists whose entries choose among the words and bases of `readings`."""

    def __init__(self, language: str, readings: Iterable[Reading]) -> None:
        self.folder = LISTS / language
        self._forms: defaultdict[str, set[str]] = defaultdict(set)
        for reading in readings:
            self._forms[reading.base] |= {reading.base, reading.word}
            self._forms[reading.word].add(reading.word)

    def read(self, name: str) -> set[str]:
        """`word+` adds the word's forms, `*` stands for any letters, and `!entry` is an exception.

        An entry that chooses nothing is an error, which catches slips of the keyboard.
        """
        chosen: set[str] = set()
        spared: set[str] = set()
        idle = []
        for line in read_lines(self.folder / name):
            for entry in line:
                body = entry.removeprefix("!")
                if not (found := self._choose(body)):
                    idle.append(entry)
                (chosen if body == entry else spared).update(found)
        if idle:
            raise BuildError(f"{self.folder / name}: these match no word: {' '.join(idle)}")
        return chosen - spared

    def read_as_written(self, name: str) -> set[str]:
        """Read a list of words that need not be in the dictionary."""
        words = {word for line in read_lines(self.folder / name) for word in line}
        if faulty := sorted(word for word in words if not (word.isalpha() and word.islower())):
            raise BuildError(f"{self.folder / name}: not words in lower case: {' '.join(faulty)}")
        return words

    def read_bases(self, name: str) -> dict[str, list[str]]:
        """Return each form's bases, from a list where `a:b,c` is a base with some of its forms."""
        bases: defaultdict[str, list[str]] = defaultdict(list)
        for line in read_lines(self.folder / name):
            for entry in line:
                base, _, forms = entry.partition(":")
                for form in forms.split(","):
                    if not base.isalpha() or form == base or form not in self._forms:
                        raise BuildError(f"{self.folder / name}: cannot use the entry `{entry}`")
                    bases[form].append(base)
        return dict(bases)

    def _choose(self, entry: str) -> set[str]:
        if "*" in entry:
            pattern = re.compile(".*".join(map(re.escape, entry.split("*"))))
            core = max(entry.split("*"), key=len)
            return {word for word in self._forms if core in word and pattern.fullmatch(word)}
        if entry.endswith("+"):
            return self._forms.get(entry[:-1], set())
        return {entry} if entry in self._forms else set()
