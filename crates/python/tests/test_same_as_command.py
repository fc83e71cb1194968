"""Answers and puzzles equal the command line's."""

import dataclasses
from pathlib import Path
from typing import Any

import pytest

import wordladder
from command import flags, rows, run
from samples import SIX_WORDS
from wordladder import Puzzle, WordList

Options = dict[str, Any]

RULES: list[Options] = [{}, {"common": True}, {"avoid": ["cord", "warm"]}, {"moves": "anagram"}]
PAIRS = [("cold", "warm"), ("head", "tail"), ("xold", "word"), ("cat", "mice"), ("cat", "qqq")]


def given_fields(record: Any) -> Options:
    return {name: value for name, value in dataclasses.asdict(record).items() if value is not None}


def as_row(puzzle: Puzzle) -> Options:
    row = given_fields(puzzle)
    row["from"], row["to"] = row.pop("start"), row.pop("end")
    return row | {name: str(row[name]) for name in ("count", "date") if name in row}


def test_versions() -> None:
    printed = run("--version").stdout
    assert wordladder.__version__ in printed
    assert wordladder.WORD_DATA_VERSION in printed


@pytest.mark.parametrize(
    "options",
    [*RULES, {"via": "wolf"}, {"via": "qqqq"}, {"steps": 9}, {"steps": 2}, {"moves": "resize"}],
    ids=str,
)
def test_solve_and_reason(english: WordList, options: Options) -> None:
    for pair in PAIRS:
        [row] = rows("solve", *pair, *flags(options))
        assert english.solve(*pair, **options) == row["ladder"]
        assert english.reason(*pair, **options) == row.get("reason")


@pytest.mark.parametrize("method", ["auto", "scan", "matrix", "paths", "buckets", "bidirectional"])
def test_methods(english: WordList, method: str) -> None:
    [row] = rows("solve", "cat", "dog", "--method", method)
    assert english.solve("cat", "dog", method=method) == row["ladder"]


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_ladders_and_count(english: WordList, rules: Options) -> None:
    for pair in PAIRS:
        found = rows("solve", *pair, "--all", "--count", *flags(rules))
        assert list(english.ladders(*pair, **rules)) == [r["ladder"] for r in found if r["ladder"]]
        assert english.count(*pair, **rules) == int(found[0]["count"])


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_steps(english: WordList, rules: Options) -> None:
    words = english.words(length=4)
    pairs = [*PAIRS, *zip(words, reversed(words), strict=True)]
    found = rows("batch", *flags(rules), stdin="".join(f"{a} {b}\n" for a, b in pairs))
    assert english.steps(pairs, **rules) == [row["steps"] for row in found]


@pytest.mark.parametrize("options", [*RULES, {"start": "bold"}, {"end": "ward"}], ids=str)
def test_check(english: WordList, options: Options) -> None:
    for ladder in ("cold cord card ward warm", "cold warm", "cold qold", "cold bold cold"):
        [row] = rows("check", ladder, *flags(options))
        fields = given_fields(english.check(ladder.split(), **options))
        assert fields | {"message": None} == row | {"message": None}


@pytest.mark.parametrize("options", [*RULES, {"max_steps": 1}], ids=str)
def test_reach(english: WordList, options: Options) -> None:
    found = [(row["word"], row["steps"]) for row in rows("reach", "cold", *flags(options))]
    assert list(english.reach("cold", **options).items()) == found


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_stats_and_edges(english: WordList, rules: Options) -> None:
    found = rows("stats", "--length", "3-4", "--distances", *flags(rules))
    stats = english.stats(length=(3, 4), distances=True, **rules)
    assert [dataclasses.asdict(row) for row in stats] == found
    lines = run("export", "--length", 4, "--format", "csv", *flags(rules)).stdout.splitlines()
    assert [",".join(edge) for edge in english.edges(length=4, **rules)] == lines[1:]


@pytest.mark.parametrize(
    "options",
    [
        *RULES[:3],
        {"length": 4, "steps": (5, 6), "number": 365},
        {"length": (3, 5), "number": 40, "unique": True, "start_date": "2027-01-01"},
        {"difficulty": "hard", "number": 10},
        {"start": "cold", "number": 10},
        {"end": "warm", "number": 10},
        {"moves": "change,resize", "steps": 3, "number": 3},
    ],
    ids=str,
)
def test_generate(english: WordList, options: Options) -> None:
    puzzles = english.generate(seed=7, **options)
    assert list(map(as_row, puzzles)) == rows("generate", "--seed", 7, *flags(options))


def test_generate_with_ends(english: WordList, tmp_path: Path) -> None:
    ends, path = ["cold", "cat", "stone"], tmp_path / "ends.txt"
    path.write_text("\n".join(ends))
    puzzles = english.generate(seed=7, ends=ends)
    assert list(map(as_row, puzzles)) == rows("generate", "--seed", 7, "--ends", path)


def test_a_customized_list(english: WordList, tmp_path: Path) -> None:
    path = tmp_path / "six.txt"
    path.write_text("\n".join(SIX_WORDS))
    words = WordList.load(path).customized(add=["cat", "qqq"], common_words=english, top=3)
    found = rows("words", "--words", path, "--add=cat,qqq", "--common-words=builtin", "--top=3")
    assert words.words() == [row["word"] for row in found]
    assert words.words(common=True) == [row["word"] for row in found if row["common"]]
