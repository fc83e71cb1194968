"""Read the curation lists in scripts/word-data."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from . import BuildError
from .spelling import inflections

LISTS = Path(__file__).resolve().parent.parent / "word-data"


def read_lines(name: str) -> Iterator[list[str]]:
    """Yield the entries on each line of a curation list, without comments."""
    for line in (LISTS / name).read_text(encoding="utf-8").splitlines():
        if entries := line.partition("#")[0].split():
            yield entries


def read_list(name: str, words: Collection[str] | None) -> set[str]:
    """Read a curation list, whose entries choose among `words`, or are new if that is None.

    `word+` adds the regular inflections, `*` stands for any letters, and `!entry` is an exception.
    An entry that chooses nothing is an error, which catches slips of the keyboard.
    """
    chosen: set[str] = set()
    spared: set[str] = set()
    idle: list[str] = []
    for line in read_lines(name):
        for entry in line:
            body = entry.removeprefix("!")
            if not re.fullmatch("[a-z]+" if words is None else r"[a-z]+\+|[a-z*]+", body):
                raise BuildError(f"{LISTS / name}: cannot read the entry `{entry}`")
            if words is None:
                found = {body}
            elif "*" in body:
                core, pattern = max(body.split("*"), key=len), re.compile(body.replace("*", ".*"))
                found = {word for word in words if core in word and pattern.fullmatch(word)}
            else:
                stem = body.removesuffix("+")
                forms = {stem} | (inflections(stem) if body != stem else set())
                found = {word for word in forms if word in words}
            if not found:
                idle.append(entry)
            (chosen if body == entry else spared).update(found)
    if idle:
        raise BuildError(f"{LISTS / name}: these match no word: {' '.join(idle)}")
    return chosen - spared


def read_texts(name: str, words: Collection[str]) -> dict[str, str]:
    """Read a curation table whose rows are a word, a tab and a text."""
    lines = (LISTS / name).read_text(encoding="utf-8").splitlines()
    rows = (line for line in lines if line and not line.startswith("#"))
    return by_word(name, rows, "\t", words)


def read_pairs(name: str, words: Collection[str]) -> dict[str, str]:
    """Read a curation list whose entries are `word:value`."""
    return by_word(name, (entry for line in read_lines(name) for entry in line), ":", words)


def by_word(name: str, entries: Iterable[str], mark: str, words: Collection[str]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for entry in entries:
        word, _, value = entry.partition(mark)
        if not value or word not in words or word in pairs:
            raise BuildError(
                f"{LISTS / name}: `{entry}` must be a listed word, {mark!r} and a value, "
                "and each word may come only once"
            )
        pairs[word] = value
    return pairs
