"""What each release stored still opens, and its calls and data sets give the same values.

scripts/record_release.py made the files in released/ with the releases' wheels.
"""

import dataclasses
import json
import pickle
from pathlib import Path
from typing import Any

import pytest
import reasoning_gym

from wordladder import LimitError, WordList
from wordladder.reasoning_gym import WordLadderConfig, WordLadderDataset

# Advice is no part of the promise.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

RELEASED = Path(__file__).parent / "released"
COMMITS = ["f056dda", "d2885a8"]
ROWS = {row for it in COMMITS for row in (RELEASED / f"{it}.jsonl").read_text("utf-8").splitlines()}
SAMPLES = sorted(map(json.loads, ROWS), key=lambda sample: sample["config"]["seed"])


@pytest.fixture(scope="module", params=COMMITS)
def stored(request: pytest.FixtureRequest) -> dict[str, Any]:
    return pickle.loads((RELEASED / f"{request.param}.pickle").read_bytes())


def assert_extends(new: Any, old: Any) -> None:
    """Asserts that `new` has all the values of `old`. A record or a dict may have more."""
    if dataclasses.is_dataclass(old):
        assert type(new) is type(old)
        assert dataclasses.replace(old) == old, "a field that came later has no default"
        # An unpickled record holds just the fields that were stored. A message may be reworded.
        for name in vars(old).keys() - {"message"}:
            assert_extends(getattr(new, name), getattr(old, name))
    elif isinstance(old, dict):
        for key in old:
            assert_extends(new[key], old[key])
    elif isinstance(old, list):
        for pair in zip(new, old, strict=True):
            assert_extends(*pair)
    else:
        assert new == old


def test_calls_give_the_stored_results(stored: dict[str, Any], english: WordList) -> None:
    assert len(stored["calls"]) >= 5
    for name, arguments, keywords, old in stored["calls"]:
        new = getattr(english, name)(*arguments, **keywords)
        assert_extends(new, old)
        assert not isinstance(old, dict) or list(new) == list(old)


def test_stored_lists_keep_their_words_ranks_and_seeds(stored: dict[str, Any]) -> None:
    assert len(stored["lists"]) == 4
    for words, every, common, puzzles in stored["lists"]:
        assert (words.words(), words.words(common=True)) == (every, common)
        assert words.generate(length=3, steps=2, seed=1) == puzzles


def test_other_stored_objects_open(stored: dict[str, Any]) -> None:
    assert stored["english"] is WordList.english()
    assert (type(stored["error"]), str(stored["error"])) == (LimitError, "stopped")
    assert stored["config"] == WordLadderConfig(seed=0, size=500)


def test_stored_clues_chains_and_rules_come_back_whole(english: WordList) -> None:
    stored = pickle.loads((RELEASED / "d2885a8.pickle").read_bytes())
    for made in stored["made"]:
        assert english.generate(pairs=made) == made
        assert english.print(made).startswith(b"%PDF")
    assert stored["french"].solve("mère", "PERE") == ["mere", "pere"]


def assert_same_items(data: WordLadderDataset, items: list[dict[str, Any]]) -> None:
    for old in items:
        new = data[old["metadata"]["source_index"]]
        # The words have other ranks, so another ladder of the same length may be the best.
        assert_extends(new, {key: old[key] for key in old.keys() - {"answer"}})
        assert data.score_answer(new["answer"], old) == 1.0
        assert data.score_answer(old["answer"], old) == 1.0


@pytest.mark.filterwarnings("ignore:size is")
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: str(sample["config"]))
def test_a_configuration_gives_the_same_items(sample: dict[str, Any]) -> None:
    data = reasoning_gym.create_dataset("wordladder", **sample["config"])
    assert_same_items(data, sample["items"])


def test_stored_data_sets_give_the_same_items(stored: dict[str, Any]) -> None:
    fresh, used = stored["datasets"]
    for data in (fresh, used, WordLadderDataset(stored["config"])):
        assert_same_items(data, SAMPLES[0]["items"])
