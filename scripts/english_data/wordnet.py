"""Read WordNet's senses and its irregular forms."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from . import BuildError

WORDNET_VERSION = "3.0"
# Of Debian's wordnet-base 1:3.0-37, which mends some slips in Princeton's release.
WORDNET_SHA256 = "984392a5deb5dc7ec166ed77e7596a8f49ceb6f848be1f5376481abd15287321"

PARTS = ("noun", "verb", "adj", "adv")
# The part of speech for each digit that can follow the `%` of a sense key.
PART_OF_DIGIT = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# The pointer from a sense to a label of usage, such as `obscenity`.
USAGE_POINTER = ";u"
# The pointer from one person, place or thing with a name to its kind.
INSTANCE_POINTER = "@i"


@dataclass(frozen=True)
class Sense:
    """One meaning of one word."""

    part: str
    number: int
    """Its place among the word's senses in this part of speech, from 1."""
    uses: int
    """How often WordNet's tagged texts use the word in this sense."""
    gloss: str
    synonyms: tuple[str, ...]
    """The words with this meaning, the word itself among them, with their capitals."""
    labels: frozenset[str]
    """Labels of usage, such as `slang` and `ethnic_slur`."""


@dataclass(frozen=True)
class WordNet:
    """WordNet's senses by word, without those of named people and places."""

    senses: dict[str, list[Sense]]
    capitalised: dict[str, list[Sense]]
    """The senses that are spelt with a capital, such as the language `Taal`."""
    irregular: dict[str, list[tuple[str, str]]]
    """The bases of each irregular form, with their parts of speech."""

    def has(self, word: str, *parts: str) -> bool:
        return any(sense.part in parts for sense in self.senses.get(word, ()))

    def uses(self, word: str, *parts: str) -> int:
        return sum(sense.uses for sense in self.senses.get(word, ()) if sense.part in parts)


@dataclass(frozen=True)
class Synset:
    """A set of synonyms: one line of a data file."""

    words: tuple[str, ...]
    gloss: str
    usages: tuple[tuple[int, str], ...]
    """For each label, the number of the word that it marks (0 for all), and its noun synset."""
    is_name: bool


def parse_synset(line: str) -> Synset:
    head, _, gloss = line.partition("|")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    pointers = [fields[end + 1 + 4 * n : end + 5 + 4 * n] for n in range(int(fields[end]))]
    return Synset(
        # An adjective may end with a note of its position: `galore(ip)`.
        words=tuple(word.partition("(")[0] for word in fields[4:end:2]),
        gloss=gloss.strip(),
        usages=tuple(
            (int(ends[:2], 16), target)
            for symbol, target, _, ends in pointers
            if symbol == USAGE_POINTER
        ),
        is_name=any(pointer[0] == INSTANCE_POINTER for pointer in pointers),
    )


def read_files(folder: Path) -> dict[str, list[str]]:
    """Return the lines of each file, without the licence at its top."""
    if not (folder / "data.noun").is_file():
        raise BuildError(
            f"no WordNet database in {folder}: install Debian's `wordnet-base` package "
            "(apt-get install wordnet-base), or name its folder with --wordnet"
        )
    names = [name for part in PARTS for name in (f"data.{part}", f"index.{part}", f"{part}.exc")]
    files = {name: (folder / name).read_bytes() for name in [*names, "cntlist.rev"]}
    digest = hashlib.sha256(b"".join(files.values())).hexdigest()
    if digest != WORDNET_SHA256:
        raise BuildError(
            f"the files in {folder} are not those of Debian's WordNet {WORDNET_VERSION}: install "
            f"that release, or move to this one by setting WORDNET_SHA256 to {digest}"
        )
    return {
        name: [line for line in data.decode().splitlines() if not line.startswith(" ")]
        for name, data in files.items()
    }


def read_wordnet(folder: Path) -> WordNet:
    files = read_files(folder)
    uses: Counter[tuple[str, str, int]] = Counter()
    for key, place, count in map(str.split, files["cntlist.rev"]):
        word, _, rest = key.partition("%")
        uses[word, PART_OF_DIGIT[rest[0]], int(place)] += int(count)
    synsets = {
        (part, line[:8]): parse_synset(line) for part in PARTS for line in files[f"data.{part}"]
    }
    wordnet = WordNet({}, {}, {})
    for part in PARTS:
        for word, _, count, *fields in map(str.split, files[f"index.{part}"]):
            for number, offset in enumerate(fields[-int(count) :], 1):
                synset = synsets[part, offset]
                if word in synset.words:
                    spelling, senses = word, wordnet.senses
                elif word.title() in synset.words and not synset.is_name:
                    spelling, senses = word.title(), wordnet.capitalised
                else:
                    continue
                labels = frozenset(
                    synsets["noun", target].words[0]
                    for marked, target in synset.usages
                    if marked in (0, synset.words.index(spelling) + 1)
                )
                senses.setdefault(word, []).append(
                    Sense(
                        part, number, uses[word, part, number], synset.gloss, synset.words, labels
                    )
                )
        for form, *bases in map(str.split, files[f"{part}.exc"]):
            wordnet.irregular.setdefault(form, []).extend((base, part) for base in bases)
    return wordnet
