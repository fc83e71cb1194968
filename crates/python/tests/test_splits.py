"""Training puzzles and test puzzles share nothing that a model could learn by heart."""

import statistics
from typing import Any

import pytest

from wordladder import Puzzle, WordList

MASK = 2**64 - 1


def is_held_out(word: str) -> bool:
    """Users' experiments depend on this hash, so it can never change."""
    key = int.from_bytes(b"held out", "big")
    for byte in word.encode():
        key = (key ^ byte) + 0x9E3779B97F4A7C15 & MASK
        key = (key ^ key >> 30) * 0xBF58476D1CE4E5B9 & MASK
        key = (key ^ key >> 27) * 0x94D049BB133111EB & MASK
        key ^= key >> 31
    return key % 10 == 0


def has_held_out_end(puzzle: Puzzle) -> bool:
    return is_held_out(puzzle.start) or is_held_out(puzzle.end)


def test_a_tenth_of_the_words_is_held_out(english: WordList) -> None:
    assert 0.09 < statistics.mean(map(is_held_out, english.words(common=True))) < 0.11


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ({}, {"number": 3000}),
        ({}, {"number": 500, "length": (3, 6), "steps": (1, 12)}),
        ({}, {"number": 300, "common": True}),
        ({}, {"number": 100, "unique": True, "difficulty": ["easy", "medium"]}),
        ({}, {"number": 100, "avoid": ["care", "mare", "bale", "sole"]}),
        ({}, {"number": 100, "clues": True, "age": 9}),
        ({}, {"number": 100, "linked": True}),
        ({}, {"number": 50, "moves": "change,resize", "steps": 3}),
        ({}, {"number": 10, "start": "cold"}),
        ({"language": "fr", "ignore_accents": True}, {"number": 300}),
    ],
    ids=str,
)
@pytest.mark.parametrize("seed", [1, 2**64 - 1])
def test_nothing_leaks(words: dict[str, Any], options: dict[str, Any], seed: int) -> None:
    train, test = (
        WordList.builtin(**words).generate(split=side, seed=seed, **options)
        for side in ("train", "test")
    )
    assert [word for puzzle in train for word in puzzle.ladder if is_held_out(word)] == []
    assert all(map(has_held_out_end, test))


def test_a_named_word_cannot_leak(english: WordList) -> None:
    hidden = [word for word in english.words(length=4) if is_held_out(word)]
    common = set(english.words(length=4, common=True))
    for word in [
        next(w for w in hidden if (w in common) == is_common and english.reach(w))
        for is_common in (True, False)
    ]:
        for options in ({"start": word}, {"end": word}, {"ends": [word]}):
            with pytest.raises(ValueError, match="0 puzzles exist"):
                english.generate(split="train", **options)


def test_both_sides_have_steps_alike(english: WordList) -> None:
    train, test = (
        [puzzle.steps for puzzle in english.generate(split=side, number=3000, seed=1)]
        for side in ("train", "test")
    )
    for steps in (4, 5, 6):
        assert abs(train.count(steps) - test.count(steps)) < 0.06 * 3000
