#!/usr/bin/env python3
"""Rebuild the sounds of English words in crates/words/data/en and en-gb.

The lists in scripts/word-data/sounds correct the sources. docs/sounds.md gives the rules.
"""

import argparse
import sys
from collections.abc import Collection, Mapping
from pathlib import Path

from english_data import BuildError
from english_data.curation import read_list
from english_data.output import CHECK_HELP, write
from sounds_data.align import Pair, Spellings
from sounds_data.american import american_sounds
from sounds_data.british import british_sounds

DATA = Path(__file__).resolve().parent.parent / "crates" / "words" / "data"


def read_table(name: str) -> dict[str, str]:
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    rows = (line.partition("\t") for line in lines if line and not line.startswith("#"))
    return {word: rest for word, _, rest in rows}


def rows(
    sounds: Mapping[str, list[Pair]], spellings: Spellings, by_sight: Collection[str]
) -> dict[str, str]:
    def row(word: str, pairs: list[Pair]) -> str:
        mark = ["!"] if word in by_sight or spellings.breaks_rules(pairs) else []
        return "\t".join([*(" ".join(column) for column in zip(*pairs, strict=True)), *mark])

    return {word: row(word, pairs) for word, pairs in sounds.items()}


def text(table: Mapping[str, str], base: Mapping[str, str]) -> str:
    """Return the rows that differ from those of `base`, and `-` for each that `table` lacks."""
    whole = dict.fromkeys(base, "-") | dict(table)
    return "".join(f"{key}\t{row}\n" for key, row in sorted(whole.items()) if base.get(key) != row)


def build() -> dict[str, str]:
    """Return the text of each output file, by its name."""
    words = read_table("en/accepted.txt") | read_table("en/huge.txt")
    plain = {word for word in words if word.isascii()}
    children = read_table("en/ages.tsv") | read_table("en-gb/ages.tsv")
    bases = read_table("en/bases.tsv")
    bases = {word: bases[word] for word in children if word in bases}
    by_sight = read_list("sounds/rule-breakers.txt", plain)
    us, gb = Spellings(0), Spellings(1)
    american = american_sounds(plain, bases, us)
    british_words = {*read_table("en-gb/ages.tsv"), *read_table("en-gb/ranks.tsv")}
    british = british_sounds(american, british_words & plain, gb)
    young = {word for word, age in read_table("en/ages.tsv").items() if age in ("7", "9")}
    if silent := sorted(young - (american.keys() & british.keys())):
        raise BuildError(f"these children's words need sounds in american.txt: {' '.join(silent)}")
    us_rows = rows(american, us, by_sight)
    return {
        "en/sounds.tsv": text(us_rows, {}),
        "en/first-sounds.tsv": text(us.first_sounds(), {}),
        "en-gb/sounds.tsv": text(rows(british, gb, by_sight), us_rows),
        "en-gb/first-sounds.tsv": text(gb.first_sounds(), us.first_sounds()),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help=CHECK_HELP)
    check = parser.parse_args().check
    try:
        files = {name: text.splitlines() for name, text in build().items()}
        write(DATA, files, check)
        for name, lines in files.items():
            print(f"{name:<24}{len(lines):>8} rows")
    except (BuildError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
