#!/usr/bin/env python3
"""Rebuild the English word data in crates/words/data/en.

The sources are pinned by hash, and the lists in scripts/word-data correct them.
docs/word-data.md gives the rules.
"""

import argparse
import hashlib
import sys
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from english_data import BuildError
from english_data.bases import find_bases
from english_data.coarse import coarse_and_unfit, unlisted_coarse
from english_data.curation import LISTS, read_lines, read_list
from english_data.dictionaries import HUGE_SIZE, accepted_sizes, huge_additions, small_and_medium
from english_data.glosses import Glossary
from english_data.output import CHECK_HELP, encode, write
from english_data.ranks import rank
from english_data.sources import (
    SCOWL_VERSION,
    Scowl,
    fetch_frequencies,
    fetch_game_words,
    read_scowl,
)
from english_data.wordnet import WordNet, read_wordnet

OUTPUT = Path(__file__).resolve().parent.parent / "crates" / "words" / "data" / "en"


def irregular_forms(accepted: Collection[str]) -> list[str]:
    groups = list(read_lines("forms.txt"))
    if strays := sorted({word for group in groups for word in group if word not in accepted}):
        raise BuildError(f"{LISTS / 'forms.txt'}: these are not accepted: {' '.join(strays)}")
    for group in groups:
        if len(group) < 2 or len(set(group)) < len(group):
            raise BuildError(
                f"{LISTS / 'forms.txt'}: `{' '.join(group)}` needs two or more words, each once"
            )
    return sorted({" ".join(group) for group in groups})


def table(values: dict[str, str]) -> list[str]:
    return [f"{word}\t{value}" for word, value in sorted(values.items())]


def build(scowl: Scowl, frequencies: dict[str, int], wordnet: WordNet) -> dict[str, list[str]]:
    """Return the lines of each output file, by its name."""
    sizes = accepted_sizes(scowl)
    chosen = (OUTPUT / "common.txt").read_text(encoding="utf-8").split()
    common, known = rank(set(chosen), sizes, scowl, frequencies)
    small, medium = small_and_medium(sizes, common)
    game_words = fetch_game_words()
    huge = huge_additions(scowl, sizes, game_words)
    all_sizes = dict.fromkeys(huge, HUGE_SIZE) | sizes
    bases = find_bases(all_sizes, set(common), frequencies, wordnet)
    coarse, unfit = coarse_and_unfit(sizes, all_sizes, common)
    function_words = read_list("function-words.txt", sizes)
    glossary = Glossary(wordnet, coarse, unfit, function_words)
    files = {
        "accepted.txt": sorted(sizes),
        "small.txt": sorted(small),
        "medium.txt": sorted(medium),
        "huge.txt": sorted(huge),
        "common.txt": common,
        "known.txt": known,
        "coarse.txt": sorted(coarse | unlisted_coarse(game_words.union(scowl.sizes), all_sizes)),
        "unfit.txt": sorted(unfit),
        "forms.txt": irregular_forms(sizes),
        "bases.tsv": table(bases),
        "function-words.txt": sorted(function_words),
        "glosses.tsv": table(glossary.glosses(all_sizes, bases, set(common))),
    }
    digest = hashlib.sha256()
    for name, lines in files.items():
        digest.update(f"{name} {len(lines)}\n".encode() + encode(lines))
    return files | {"VERSION": [f"scowl-{SCOWL_VERSION}+{digest.hexdigest()[:8]}"]}


def print_counts(files: dict[str, list[str]]) -> None:
    lengths = range(2, 9)
    print(files["VERSION"][0])
    print(f"{'letters':<20}" + "".join(f"{n:>8}" for n in lengths) + f"{'all':>8}")
    for name, lines in files.items():
        if name in ("forms.txt", "VERSION"):
            continue
        words = (line.partition("\t")[0] for line in lines)
        counts = Counter(len(word) for word in words if word.isalpha())
        print(f"{name:<20}" + "".join(f"{counts[n]:>8}" for n in lengths) + f"{counts.total():>8}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--scowl",
        type=Path,
        default=Path("/usr/share/dict/scowl"),
        metavar="FOLDER",
        help="the folder of SCOWL's word lists (default: %(default)s)",
    )
    parser.add_argument(
        "--wordnet",
        type=Path,
        default=Path("/usr/share/wordnet"),
        metavar="FOLDER",
        help="the folder of WordNet's database (default: %(default)s)",
    )
    parser.add_argument("--check", action="store_true", help=CHECK_HELP)
    args = parser.parse_args()
    try:
        files = build(read_scowl(args.scowl), fetch_frequencies("en"), read_wordnet(args.wordnet))
        write(OUTPUT, files, args.check)
    except (BuildError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print_counts(files)
    return 0


if __name__ == "__main__":
    sys.exit(main())
