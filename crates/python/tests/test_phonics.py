"""Chains by sound in Python. The core's tests cover what they hold."""

from pathlib import Path

import pytest

from command import rows
from wordladder import Sounds, WordList

ORDER = {"Week 2": "s a t p i n", "Week 10": ["m", "d", "o"]}


def test_a_word_has_its_spellings_and_sounds(english: WordList) -> None:
    assert english.sounds("Cake") == Sounds(["c", "a_e", "k"], ["k", "eɪ", "k"])
    assert english.sounds("said").breaks_rules
    assert english.sounds("zzzq") is None
    assert WordList.builtin("en-gb").sounds("car").sounds == ["k", "ɑː"]
    with pytest.raises(ValueError, match="English only"):
        WordList.builtin("fr").sounds("chat")


def test_lessons_come_as_a_mapping_as_pairs_or_in_a_file(english: WordList, tmp_path: Path) -> None:
    path = tmp_path / "order.csv"
    path.write_text("Week 2,s a t p i n\nWeek 10,m,d,o\n")
    expected = rows("chain", "--lessons", path, "--seed", 1)
    assert [row["lesson"] for row in expected] == list(ORDER)
    for lessons in (ORDER, ORDER.items(), path, str(path)):
        chains = english.chain(lessons=lessons, seed=1)
        found = [(chain.lesson, chain.ladder, chain.spellings) for chain in chains]
        assert found == [(row["lesson"], row["ladder"], row["spellings"]) for row in expected]


def test_a_short_lesson_warns(english: WordList) -> None:
    with pytest.warns(UserWarning, match="lesson 1, .* has few words"):
        chains = english.chain(lessons="letters-and-sounds", lesson=(1, 2), seed=1)
    assert chains[0].steps < chains[1].steps == 9


def test_taught_spellings_move_by_sound_unless_moves_are_given(english: WordList) -> None:
    taught = ["s", "a", "t", "p", "i", "n", "m", "d", "o", "h"]
    assert english.chain(taught=taught, focus="sh", seed=1)[0].spellings
    assert english.chain(taught=taught, moves="change", seed=1)[0].spellings is None


def test_a_typed_chain_is_printed(english: WordList, tmp_path: Path) -> None:
    path = tmp_path / "mine.txt"
    path.write_text("chip, ship, shop, hop, hot\n")
    assert english.print(path).startswith(b"%PDF")
    with pytest.raises(ValueError, match="change,resize"):
        english.print(path, moves="change")
