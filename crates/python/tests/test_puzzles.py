"""What `generate` takes and gives in Python. test_same_as_command.py covers the drawing."""

import datetime

import pytest

from wordladder import Puzzle, WordList


def test_puzzles_have_true_par_and_common_answers(english: WordList) -> None:
    puzzles = english.generate(length=4, steps=(5, 6), number=365, seed=7)
    common = set(english.words(length=4, common=True))
    assert len(set(puzzles)) == 365
    assert {puzzle.steps for puzzle in puzzles} == {5, 6}
    assert english.steps((p.start, p.end) for p in puzzles) == [p.steps for p in puzzles]
    assert all(common.issuperset(puzzle.ladder) for puzzle in puzzles)
    assert english.generate(length=4, steps=range(5, 7), number=10, seed=7) == puzzles[:10]


def test_without_a_seed_runs_differ(english: WordList) -> None:
    assert english.generate(number=5) != english.generate(number=5)


@pytest.mark.parametrize(
    "day", ["2028-02-28", datetime.date(2028, 2, 28), datetime.datetime(2028, 2, 28, 9)]
)
def test_dates(english: WordList, day: object) -> None:
    dates = [puzzle.date for puzzle in english.generate(number=2, start_date=day)]
    assert dates == [datetime.date(2028, 2, 28), datetime.date(2028, 2, 29)]


def test_earlier_puzzles_can_be_excluded_or_reused(english: WordList) -> None:
    earlier = english.generate(number=20, seed=1, start_date="2027-01-01")
    later = english.generate(number=20, seed=1, exclude=earlier)
    assert {(p.start, p.end) for p in earlier}.isdisjoint((p.start, p.end) for p in later)
    assert english.generate(pairs=earlier) == earlier


def test_notes_are_warnings(six: WordList) -> None:
    with pytest.warns(UserWarning, match=r"customized\(common_words=WordList.english\(\)\)"):
        [puzzle] = six.generate(pairs=[("hot", "cog")])
    assert puzzle == Puzzle("hot", "cog", 3, ["hot", "dot", "dog", "cog"], 2, puzzle.difficulty)
