"""What `generate` takes and gives in Python. test_same_as_command.py covers the drawing."""

import dataclasses
import datetime
import json
import pickle
from pathlib import Path

import pytest

from command import flags, run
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
    with pytest.warns(UserWarning, match="this list") as notes:
        [puzzle] = six.generate(pairs=[("hot", "cog")])
    assert "customized(language=...)" in str(notes[0].message)
    assert "customized(common_words=...)" in str(notes[1].message)
    assert puzzle == Puzzle("hot", "cog", 3, ["hot", "dot", "dog", "cog"], 2, puzzle.difficulty)


RULED = [
    ({}, {"moves": "change,resize", "steps": 3}),
    ({}, {"common": True}),
    ({}, {"age": 7, "clues": True, "length": 3}),
    ({}, {"linked": True, "clues": True}),
    ({"dictionary": "small"}, {}),
    ({"language": "fr", "ignore_accents": True}, {}),
]


@pytest.mark.parametrize(("words", "options"), RULED, ids=str)
def test_puzzles_carry_their_rules_wherever_they_are_stored(
    english: WordList, tmp_path: Path, words: dict, options: dict
) -> None:
    made = WordList.builtin(**words).generate(number=8, seed=1, **options)
    rows = [dataclasses.asdict(puzzle) for puzzle in made]
    (tmp_path / "own.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    stored = [made, pickle.loads(pickle.dumps(made)), rows, tmp_path / "own.jsonl"]
    for name in ("made.csv", "made.json"):
        run(
            "generate",
            "--number=8",
            "--seed=1",
            *flags(words | options),
            "--output",
            tmp_path / name,
        )
        stored.append(str(tmp_path / name))
    for pairs in stored:
        assert english.generate(pairs=pairs) == made
        others = WordList.builtin(**words).generate(number=8, seed=1, exclude=pairs, **options)
        assert {(p.start, p.end) for p in made}.isdisjoint((p.start, p.end) for p in others)


def test_a_rule_that_conflicts_with_a_puzzles_own_is_refused(english: WordList) -> None:
    small = WordList.english(dictionary="small").generate(seed=1)
    for words in (WordList.english(dictionary="huge"), english.customized(add=["qqq"])):
        with pytest.raises(ValueError, match="made with the small dictionary"):
            words.generate(pairs=small)
    with pytest.raises(ValueError, match="drop `moves`"):
        english.generate(pairs=english.generate(moves="change,anagram", seed=1), moves="change")


@pytest.mark.parametrize(
    "pair",
    [
        {"from": "cold", "to": "warm"},
        {"to": "WARM", "from": "COLD", "note": object()},
        {"startWord": "cold", "endWord": "warm", "date": float("nan")},
        {"start_word": "COLD", "end_word": "WARM", "difficulty": {"word_length": (4, 4)}},
    ],
)
def test_a_mapping_is_a_pair_by_its_values(english: WordList, pair: dict) -> None:
    [puzzle] = english.generate(pairs=[pair])
    assert (puzzle.start, puzzle.end) == ("cold", "warm")
    assert english.steps([pair, puzzle]) == [4, 4]
    with pytest.raises(ValueError, match="0 puzzles"):
        english.generate(start="cold", end="warm", exclude=[pair])


def test_own_clues_come_from_a_file_or_a_mapping(english: WordList, tmp_path: Path) -> None:
    path = tmp_path / "clues.csv"
    path.write_text('word,clue\ncold,"Brr, shiver"\n')
    [plain] = english.generate(pairs=[("cold", "warm")], clues=True)
    for given in (path, {"COLD": "Brr, shiver"}):
        [puzzle] = english.generate(pairs=[("cold", "warm")], clue_file=given)
        assert puzzle.clues == ["Brr, shiver", *plain.clues[1:]]


def test_an_age_applies_to_any_list_and_leaves_it_as_it_was(english: WordList) -> None:
    young, own = english.words(common=True, age=7), english.customized(add=["qqq"])
    assert own.words(common=True, age=7) == sorted([*young, "qqq"])
    assert len(english.words(common=True)) > 5 * len(young)
