"""Read the corrections in scripts/word-data/sounds."""

from collections.abc import Collection

from english_data import BuildError
from english_data.curation import LISTS, read_lines

from .align import Pair, Spellings, phonemes_of, spell


class Mends:
    def __init__(self, name: str, words: Collection[str]) -> None:
        self.path = LISTS / "sounds" / name
        self.entries: dict[str, list[str]] = {}
        for word, *entry in read_lines(f"sounds/{name}"):
            if word not in words or word in self.entries:
                raise BuildError(f"{self.path}: `{word}` must be a listed word, and come only once")
            self.entries[word] = entry

    def choice(self, word: str) -> int | None:
        """Return which of the source's pronunciations to take, from 0."""
        entry = self.entries.get(word)
        return int(entry[0]) - 1 if entry and entry[0].isdigit() else None

    def pairs(self, word: str, spellings: Spellings) -> list[Pair] | None:
        """Return the word's spellings and sounds, where the file writes its sounds out."""
        entry = self.entries.get(word)
        if not entry or entry[0].isdigit():
            return None
        pairs: list[Pair] | None
        if "=" in entry[0]:
            pairs = [(item.partition("=")[0], item.partition("=")[2]) for item in entry]
        else:
            pairs = spellings.align(word, sum((phonemes_of(sound)[0] for sound in entry), ()))
        if not pairs or spell(pairs) != word or not all(sound for _, sound in pairs):
            raise BuildError(f"{self.path}: `{' '.join(entry)}` does not spell `{word}`")
        return pairs
