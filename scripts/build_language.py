#!/usr/bin/env python3
"""Rebuild the French, German and Spanish word data in crates/words/data.

The sources are pinned by hash, and the lists in scripts/word-data correct them.
docs/languages.md gives the rules.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from english_data import BuildError
from english_data.output import CHECK_HELP, write
from english_data.sources import fetch_frequencies
from language_data import LENGTHS, french, german, spanish
from language_data.tables import Vocabulary

OUTPUT = Path(__file__).resolve().parent.parent / "crates" / "words" / "data"
READINGS = {"fr": french.readings, "de": german.readings, "es": spanish.readings}


def build(language: str) -> dict[str, list[str]]:
    frequencies, english = fetch_frequencies(language), fetch_frequencies("en")
    return Vocabulary(language, READINGS[language](), frequencies, english).files()


def print_counts(language: str, files: dict[str, list[str]]) -> None:
    print(f"{language:<14}" + "".join(f"{n:>8}" for n in LENGTHS) + f"{'all':>8}")
    for name in ("accepted.txt", "common.txt", "known.txt", "coarse.txt", "unfit.txt"):
        counts = Counter(map(len, files.get(name, [])))
        print(f"{name:<14}" + "".join(f"{counts[n]:>8}" for n in LENGTHS) + f"{counts.total():>8}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="?", choices=READINGS, help="default: all three")
    parser.add_argument("--check", action="store_true", help=CHECK_HELP)
    args = parser.parse_args()
    try:
        for language in [args.language] if args.language else READINGS:
            files = build(language)
            write(OUTPUT / language, files, args.check)
            print_counts(language, files)
    except (BuildError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
