"""Answers and puzzles equal the command line's."""

import dataclasses
from pathlib import Path
from typing import Any

import pytest

import wordladder
from command import flags, rows, run
from samples import SIX_WORDS
from wordladder import Chain, Puzzle, WordList

Options = dict[str, Any]

RULES: list[Options] = [
    {},
    {"common": True},
    {"avoid": ["cord", "warm"]},
    {"moves": "anagram"},
    {"clean": True},
]
PAIRS = [
    ("ship", "spit"),
    ("cold", "warm"),
    ("head", "tail"),
    ("xold", "word"),
    ("cat", "mice"),
    ("cat", "qqq"),
]


def given_fields(record: Any) -> Options:
    """A row leaves out what has its default."""
    fields = dataclasses.fields(record)
    values = dataclasses.asdict(record)
    return {f.name: values[f.name] for f in fields if values[f.name] is not f.default}


def as_row(puzzle: Puzzle | Chain) -> Options:
    row = given_fields(puzzle)
    row["from"], row["to"] = row.pop("start"), row.pop("end")
    return row | {name: str(row[name]) for name in ("count", "date") if name in row}


def test_licences() -> None:
    assert wordladder.licences() == run("licences").stdout != ""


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
        # The command writes a null where the record's field is None.
        unsaid = {"steps_left": None}
        assert unsaid | fields | {"message": None} == unsaid | row | {"message": None}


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
        {"difficulty": ["easy", "easy", "hard"], "number": 7},
        {"linked": True, "clues": True, "number": 10},
        {"theme": "animals", "age": 9, "number": 3},
        {"plain_ends": True, "number": 10},
        {"split": "train", "number": 10},
        {"split": "test", "number": 10},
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


def test_generate_with_both_ends(english: WordList, tmp_path: Path) -> None:
    ends, path = ["cold", "warm", "cool", "heat"], tmp_path / "ends.txt"
    path.write_text("\n".join(ends))
    puzzles = english.generate(seed=7, ends=ends, both_ends=True, number=2)
    found = rows("generate", "--seed=7", "--number=2", "--both-ends", "--ends", path)
    assert list(map(as_row, puzzles)) == found


@pytest.mark.parametrize(
    "options",
    [
        {"dictionary": "small"},
        {"dictionary": "huge"},
        {"language": "de"},
        {"language": "fr"},
        {"language": "es", "ignore_accents": True},
    ],
    ids=str,
)
def test_builtin_lists(options: Options) -> None:
    words = WordList.builtin(**options)
    found = rows("words", "--length=4", *flags(options))
    assert words.words(length=4) == [row["word"] for row in found]
    assert words.words(length=4, clean=True) == [r["word"] for r in found if "coarse" not in r]
    assert [words.is_coarse(row["word"]) for row in found] == ["coarse" in row for row in found]
    puzzles = words.generate(seed=7, number=5)
    assert list(map(as_row, puzzles)) == rows("generate", "--seed=7", "--number=5", *flags(options))


def test_words_by_age(english: WordList) -> None:
    assert english.words(common=True, age=7) == run("words", "--common", "--age=7").stdout.split()


def test_define_and_themes(english: WordList) -> None:
    words = ["cold", "chines", "qqq"]
    assert [given_fields(english.define(word)) for word in words] == rows("define", *words)
    assert english.themes() == run("generate", "--list-themes").stdout.splitlines()


@pytest.mark.parametrize("pair", [("swan", "lake"), ("ship", "spit"), ("cold", "warm")])
def test_hint(english: WordList, pair: tuple[str, str]) -> None:
    [row], hint = rows("solve", *pair, "--hint", "--hint"), english.hint(*pair)
    assert (hint.position, hint.next, hint.rare) == (row["position"], row["next"], "rare" in row)
    assert hint.steps == row.get("hinted_steps", row["steps"])


@pytest.mark.parametrize("method", ["auto", "paths", "buckets", "bidirectional"])
def test_trace(english: WordList, method: str) -> None:
    *levels, _ = rows("solve", "cat", "dog", "--trace", "--method", method)
    assert list(map(given_fields, english.trace("cat", "dog", method=method))) == levels != []


@pytest.mark.parametrize(
    "options",
    [
        {"number": 3, "steps": 5},
        {"pattern": ["cvc", "ccvc"], "age": 7, "number": 3},
        {"pattern": "cvc", "letters": "satpinmd"},
        {"linked": True, "clues": True, "moves": "change,resize"},
        {"start": "cold", "end": "warm", "avoid": ["cord"]},
    ],
    ids=str,
)
def test_chain(english: WordList, options: Options) -> None:
    chains = [as_row(chain) | {"kind": "chain"} for chain in english.chain(seed=7, **options)]
    assert chains == rows("chain", "--seed", 7, *flags(options))


def test_chain_through_words(english: WordList, tmp_path: Path) -> None:
    words, path = ["cake", "cold", "rain"], tmp_path / "week.txt"
    path.write_text("\n".join(words))
    ladders = [chain.ladder for chain in english.chain(seed=7, through=words)]
    assert ladders == [row["ladder"] for row in rows("chain", "--seed", 7, "--through", path)]
