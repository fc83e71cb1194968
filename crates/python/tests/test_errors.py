"""Mistakes raise the exceptions that Python users expect, in Python's terms."""

from collections.abc import Callable
from pathlib import Path

import pytest

import wordladder
from samples import SIX_WORDS, diamonds
from wordladder import LimitError, WordList

Mistake = Callable[[WordList], object]

WRONG_TYPES: list[Mistake] = [
    lambda _: WordList("hot dot"),
    lambda _: WordList(b"hot"),
    lambda _: WordList(Path("words.txt")),
    lambda _: WordList(["hot", None]),
    lambda _: WordList.load(0),
    lambda _: wordladder.solve("hit", "cog", "words.txt"),
    lambda _: wordladder.ladder_length("hit", "cog", "hot"),
    lambda _: wordladder.ladder_length("hit", "cog", None),
    lambda six: six.customized(add="hog"),
    lambda six: six.customized(common_words="hot"),
    lambda six: six.solve("hit", None),
    lambda six: six.solve(b"hit", "cog"),
    lambda six: six.solve("hit", "cog", avoid="dot"),
    lambda six: six.solve("hit", "cog", steps=4.0),
    lambda six: six.solve("hit", "cog", moves=1),
    lambda six: six.solve("hit", "cog", clena=True),
    lambda six: six.solve("hit", "cog", common="yes"),
    lambda six: six.generate(clue_file={"hot": 1}),
    lambda six: six.check("hot dot"),
    lambda six: six.steps("hot"),
    lambda six: six.steps(("at", "it")),
    lambda six: six.steps([("hot", 1)]),
    lambda six: six.score("hot", "dot", ["hot", "dot"]),
    lambda six: six.generate(ends="hot"),
    lambda six: six.generate(exclude=("hot", "cog")),
    lambda six: six.generate(steps=5.5),
    lambda six: six.generate(stpes=5),
    lambda six: six.generate(seed="seven"),
    lambda six: six.generate(start_date=2027),
]

WRONG_VALUES: list[tuple[Mistake, str]] = [
    (lambda six: six.solve("", "cog"), "is not a word"),
    (lambda six: six.solve("--top", "cog"), "“--top” is not a word"),
    (lambda six: six.solve("\ud800", "cog"), "surrogate"),
    (lambda six: six.solve("a" * 256, "cog"), "255 letters"),
    (lambda six: six.solve("hit", "cog", steps=-1), "0 or more"),
    (lambda six: six.solve("hit", "cog", moves="jump"), "is not a move"),
    (lambda six: six.solve("hit", "cog", method="magic"), "is not a method"),
    (lambda six: six.solve("hit", "cog", method="scan", via="log"), "drop `method`"),
    (lambda six: six.solve("hit", "cog", method="scan", moves="resize"), "drop `moves`"),
    (lambda six: six.steps([("hot", "dot"), ("hot", "d t")]), r"pairs\[1\]: “d t”"),
    (lambda six: six.steps([("hot", "dot", "dog")]), "a pair has two words"),
    (lambda six: six.words(length=(4, 3)), "the least and the greatest"),
    (lambda six: six.words(length=range(1, 9, 2)), "the least and the greatest"),
    (lambda six: six.edges(length=3, moves="resize"), "drop `length`"),
    (lambda six: six.customized(top=3), r"no scores.*common_words=WordList.builtin\("),
    (lambda six: six.solve("hit", "cog", steps=10**30), "less than"),
    (lambda six: six.reach("hit", max_steps=-(10**5000)), "0 or more"),
    (lambda six: six.words(length=range(1, 10**30)), "less than"),
    (lambda six: six.words(length=(1, 2**63)), "less than"),
    (lambda six: six.customized(top=2**64), "less than"),
    (lambda six: six.generate(number=10**30), "less than"),
    (lambda six: six.generate(seed=2**64), "a seed is"),
    (lambda six: six.generate(age=8), "is not an age"),
    (lambda six: six.generate(split="dev"), "is not a split"),
    (lambda six: six.generate(exclude=[{"a": "hot", "b": "cog"}]), "“from” and “to”"),
    (lambda six: six.steps([{"from": "hot"}]), "“from” and “to”"),
    (lambda six: six.score("hot", "dot", "", par_over="rare"), "`par_over` is"),
    (lambda six: six.chain(steps=0), "`steps`: give a number of 1 or more"),
    (lambda _: WordList.builtin("xx"), "is not a built-in language"),
    (lambda _: WordList.builtin("fr", "huge"), "drop `dictionary`"),
    (lambda _: WordList.builtin("fr").generate(clue_style="witty"), "English only.*`clue_style`"),
    (lambda _: WordList.builtin("fr").define("chat"), "English only"),
    (lambda six: six.generate(seed=-1), "a seed is"),
    (lambda six: six.generate(number=0), "1 or more"),
    (lambda six: six.generate(difficulty="fiendish"), "is not a difficulty"),
    (lambda six: six.generate(steps=2, number=99, unique=True), "only 4 .*use number=4"),
    (lambda six: six.generate(start="hit"), r'customized\(add=\["hit"\]\)'),
    (
        lambda six: six.generate(start="hot", end="cog", ends=SIX_WORDS),
        "drop `start`; or drop `end`",
    ),
    (lambda six: six.generate(pairs=[("hot", "cog")], number=2), "nothing is drawn"),
    (lambda six: six.generate(steps=2, start_date="tomorrow"), "is not a date"),
]


@pytest.mark.parametrize("mistake", WRONG_TYPES)
def test_a_wrong_type(six: WordList, mistake: Mistake) -> None:
    with pytest.raises(TypeError):
        mistake(six)


@pytest.mark.parametrize(("mistake", "message"), WRONG_VALUES)
def test_a_wrong_value(six: WordList, mistake: Mistake, message: str) -> None:
    with pytest.raises(ValueError, match=message) as raised:
        mistake(six)
    assert " --" not in str(raised.value)


def test_files_that_cannot_be_opened(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError) as raised:
        WordList.load(tmp_path / "missing.txt")
    assert raised.value.filename == str(tmp_path / "missing.txt")
    with pytest.raises(IsADirectoryError):
        WordList.load(tmp_path)


def test_files_that_cannot_be_understood(tmp_path: Path) -> None:
    path = tmp_path / "words.txt"
    path.write_text("hot\nkäse\n", encoding="latin1")
    with pytest.raises(ValueError, match=r'words\.txt: line 2: .* encoding="latin1"'):
        WordList.load(path)
    for name in ("klingon", "hex"):
        with pytest.raises(ValueError, match="is not an encoding"):
            WordList.load(path, encoding=name)
    with pytest.raises(ValueError, match=r"words\.txt: this is not utf-32"):
        WordList.load(path, encoding="utf_32")


def test_an_iterables_own_exception_passes_through() -> None:
    with pytest.raises(ZeroDivisionError):
        WordList(str(1 // number) for number in (1, 0))


def test_a_search_that_gives_up_is_not_a_no() -> None:
    entries = diamonds(100)
    with pytest.raises(LimitError, match="limit"):
        WordList(entries).solve(entries[0], entries[-1], method="paths")
