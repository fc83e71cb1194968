"""Printed pages are the command line's, byte for byte."""

import dataclasses
from pathlib import Path
from typing import Any

import pytest

from command import flags, run
from wordladder import WordList


def printed(tmp_path: Path, name: str, *arguments: object) -> bytes:
    done = run("print", *arguments, "--output", tmp_path / name)
    assert done.returncode == 0, done.stderr
    return (tmp_path / name).read_bytes()


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"title": "Week 3", "hints": True, "capitals": True, "paper": "letter"},
        {"layout": "card", "puzzle": 2, "first_number": 100, "mixed_clues": True},
        {"layout": "script"},
        {"layout": "book", "large_print": True, "author": "Ann", "paper": "8x10"},
    ],
    ids=str,
)
def test_puzzles_and_their_file_print_alike(
    english: WordList, tmp_path: Path, options: dict[str, Any]
) -> None:
    request, path = {"linked": True, "clues": True, "number": 3, "seed": 1}, tmp_path / "a.csv"
    run("generate", *flags(request), "--output", path)
    expected = printed(tmp_path, "a.pdf", path, *flags(options))
    assert english.print(english.generate(**request), **options) == expected
    assert english.print(path, output=tmp_path / "b.pdf", **options) == expected
    assert (tmp_path / "b.pdf").read_bytes() == expected


def test_a_book_has_sections_under_their_own_rules(english: WordList, tmp_path: Path) -> None:
    easy, chains = tmp_path / "easy.json", tmp_path / "chains.json"
    run("generate", "--difficulty=easy", "--seed=1", "--output", easy)
    run("chain", "--moves=change,resize", "--seed=1", "--output", chains)
    sections = {"easy": easy, "chains": english.chain(moves="change,resize", seed=1)}
    expected = printed(tmp_path, "book.pdf", easy, chains, "--layout=book", "--per-page=1")
    assert english.print(sections, layout="book", per_page=1) == expected


def test_a_card_can_be_a_picture(english: WordList, tmp_path: Path) -> None:
    puzzles = english.generate(seed=1)
    picture = english.print(puzzles, layout="card", output=tmp_path / "today.SVG")
    assert b"<svg" in picture
    assert english.print(puzzles, layout="card", format="svg") == picture


def test_each_card_can_have_its_own_file(english: WordList, tmp_path: Path) -> None:
    puzzles = english.generate(number=2, start_date="2027-03-01", seed=1)
    english.print(puzzles, layout="card", output=tmp_path / "cards" / "{date}.svg")
    second = english.print(puzzles, layout="card", puzzle=2, format="svg")
    assert (tmp_path / "cards" / "2027-03-02.svg").read_bytes() == second
    assert len(list((tmp_path / "cards").iterdir())) == 2


def test_an_edited_puzzle_is_judged_and_named(english: WordList, tmp_path: Path) -> None:
    [puzzle], output = english.generate(pairs=[("cold", "warm")]), tmp_path / "kept.pdf"
    output.write_bytes(b"kept")
    broken = dataclasses.replace(puzzle, ladder=["cold", "card", "ward", "warm"])
    with pytest.raises(ValueError, match="puzzle 2: “card” is /k ɑr d/ and “cold” is"):
        english.print([puzzle, broken], output=output)
    assert output.read_bytes() == b"kept"
    longer = dataclasses.replace(puzzle, ladder=english.solve("cold", "warm", steps=5, common=True))
    with pytest.warns(UserWarning, match="“week”: puzzle 1: the ladder has 5 steps"):
        english.print({"week": [longer]})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"layout": "poster"}, "is not a layout"),
        ({"puzzle": 1}, 'layout="card"'),
        ({"layout": "card", "puzzle": 0}, "0"),
        ({"format": "png"}, "is not a format"),
        ({"title": "日本"}, "font"),
    ],
)
def test_bad_options(english: WordList, options: dict[str, Any], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        english.print(english.generate(seed=1), **options)
