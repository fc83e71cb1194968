"""What the wheel holds, and that its documentation is true."""

import doctest
import importlib.metadata
import inspect
import re
from pathlib import Path

import pytest

import wordladder

MANUAL = Path(__file__).parents[3] / "docs" / "python.md"
README = Path(__file__).parents[1] / "README.md"
WORDS = Path(__file__).parents[2] / "words"


@pytest.mark.parametrize(
    "page", [MANUAL, MANUAL.with_name("training.md"), README], ids=lambda page: page.name
)
def test_the_manuals_examples(page: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    # A closing fence would be read as expected output.
    text = page.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (results.failed, results.attempted) == (0, text.count(">>> "))


def test_the_packages_own_example() -> None:
    results = doctest.testmod(wordladder)
    assert (results.failed, results.attempted) == (0, 2)


def test_every_public_name_is_documented() -> None:
    manual = MANUAL.read_text(encoding="utf-8")
    members = inspect.getmembers(wordladder) + inspect.getmembers(wordladder.WordList)
    public = {name: value for name, value in members if name[0] != "_" and callable(value)}
    assert {"solve", "Puzzle", "generate"} <= set(public)
    assert [name for name, value in public.items() if not value.__doc__ or name not in manual] == []


def test_the_wheel_is_abi3_typed_and_needs_nothing() -> None:
    wheel = importlib.metadata.distribution("wordladder")
    assert wheel.version == wordladder.__version__
    assert "cp310-abi3" in wheel.read_text("WHEEL")
    assert all("extra ==" in requirement for requirement in wheel.requires)
    assert {"py.typed", "_native.pyi"} <= {file.name for file in wheel.files}


def test_the_wheels_description_has_no_link_that_breaks_on_an_index() -> None:
    description = importlib.metadata.metadata("wordladder")["Description"]
    assert description.startswith("# wordladder")
    assert re.findall(r"\]\((?!https:).*?\)", description) == []


def test_the_wheel_carries_the_licences() -> None:
    names = {file.name for file in importlib.metadata.files("wordladder")}
    assert {"LICENSE-MIT", "LICENSE-APACHE", "LICENSE-SCOWL", "LICENSE-WORDFREQ"} <= names
    assert "OFL.txt" in names
    assert "LICENSE-LIBRARIES" in names
    assert {notice.name for notice in WORDS.glob("data/*/LICENSE-*")} <= names


def test_the_licence_field_covers_the_word_data_the_fonts_and_the_libraries() -> None:
    words = re.search(r'^license = "(.*)"', (WORDS / "Cargo.toml").read_text("utf-8"), re.MULTILINE)
    stated = importlib.metadata.metadata("wordladder")["License-Expression"]
    assert stated.startswith(f"{words[1]} AND OFL-1.1")
    # Of each choice that a library offers, one licence must be named.
    declared = re.findall(r"^[a-z][\w-]+ \((.*)\)$", wordladder.licences(), re.MULTILINE)
    choices = {choice for licence in declared for choice in licence.split(" AND ")}
    named = set(re.findall(r"[\w.-]+", stated)) - {"AND", "OR"}
    assert "Unicode-3.0" in choices
    assert [choice for choice in choices if named.isdisjoint(re.findall(r"[\w.-]+", choice))] == []
