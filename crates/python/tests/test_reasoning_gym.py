"""The data set, through the real reasoning-gym's own entry points."""

import dataclasses
import itertools
import json
import os
import pickle
import statistics
import subprocess
import sys
from typing import Any

import pytest
import reasoning_gym
from reasoning_gym.coaching.curriculum_config import (
    CurriculumAttributeConfig,
    CurriculumExperimentConfig,
)
from reasoning_gym.coaching.experiment import CurriculumExperiment
from reasoning_gym.composite import DatasetSpec
from reasoning_gym.dataset import ReseedingDataset
from reasoning_gym.factory import DATASETS, create_curriculum

import wordladder.reasoning_gym
from wordladder import WordList
from wordladder._puzzle_sequence import RUN_LENGTH


def create(**config: Any) -> Any:
    return reasoning_gym.create_dataset("wordladder", **config)


def shape(value: object) -> object:
    return {k: shape(v) for k, v in value.items()} if isinstance(value, dict) else type(value)


def ends(item: dict[str, Any]) -> tuple[str, str]:
    return item["metadata"]["start_word"], item["metadata"]["end_word"]


def test_configuration_and_items_have_their_shape() -> None:
    ours, theirs = create(seed=1), reasoning_gym.create_dataset("word_ladder", seed=1)
    assert vars(ours.config).items() > vars(theirs.config).items()
    assert (len(ours), ours.category) == (len(theirs), theirs.category)
    expected = shape(theirs[0])
    expected["metadata"] |= {"grade": str, "count": int}
    assert shape(ours[0]) == expected
    assert ours[0]["metadata"]["difficulty"] == theirs[0]["metadata"]["difficulty"]
    assert wordladder.reasoning_gym.WordLadderDataset(theirs.config)[0] == ours[0]


@pytest.mark.parametrize(
    ("least", "most", "expected"), [(5, 6, {5, 6}), (3, 3, {3}), (-1, 4, {3, 4})]
)
def test_chain_lengths_count_words(
    english: WordList, least: int, most: int, expected: set[int]
) -> None:
    lengths = {"min_word_length": 3, "max_word_length": 5}
    items = list(create(min_chain_length=least, max_chain_length=most, seed=2, size=300, **lengths))
    assert {item["metadata"]["chain_length"] for item in items} == expected
    assert {item["metadata"]["word_length"] for item in items} == {3, 4, 5}
    for index, item in enumerate(items):
        assert item["answer"] == ",".join(english.solve(*ends(item))).upper()
        assert item["answer"].count(",") + 1 == item["metadata"]["chain_length"]
        assert item["metadata"]["source_index"] == index
        assert item["metadata"]["count"] == english.count(*ends(item))
        assert all(f"'{end}'" in item["question"] for end in ends(item))


def test_items_do_not_depend_on_the_order_of_access_or_the_size() -> None:
    forwards, backwards = list(create(seed=3, size=300)), create(seed=3, size=1000)
    assert [backwards[index] for index in reversed(range(300))] == forwards[::-1]
    assert len({frozenset(ends(item)) for item in forwards}) == 300
    assert {ends(item) for item in create(seed=4, size=20)}.isdisjoint(map(ends, forwards[:20]))


@pytest.mark.filterwarnings("ignore:size is")
def test_items_are_the_same_in_other_processes() -> None:
    indexes = [10**11, 7, RUN_LENGTH, RUN_LENGTH - 1]
    dataset = create(seed=-5, size=10**12)
    expected = json.dumps([dataset[index] for index in reversed(indexes)][::-1])
    assert len({ends(dataset[index]) for index in indexes}) == len(indexes)
    program = (
        "import json, pickle, sys; dataset = pickle.load(sys.stdin.buffer);"
        f"print(json.dumps([dataset[index] for index in {indexes}]), end='')"
    )
    for hash_seed in ("1", "2"):
        printed = subprocess.check_output(
            [sys.executable, "-c", program],
            input=pickle.dumps(dataset),
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
        )
        assert printed.decode() == expected


def test_an_unseeded_data_set_keeps_its_items_when_pickled() -> None:
    dataset = create(size=5)
    assert list(pickle.loads(pickle.dumps(dataset))) == list(dataset)


@pytest.mark.filterwarnings("ignore:size is")
def test_puzzles_come_round_again_only_when_all_are_used(english: WordList) -> None:
    config = {"min_word_length": 3, "max_word_length": 3, "seed": 1, "size": 10**9}
    config |= {"min_chain_length": 7, "max_chain_length": -1}
    dataset = create(**config)
    first = ends(dataset[0])
    period = next(index for index in range(1, RUN_LENGTH) if ends(dataset[index]) == first)
    assert len({frozenset(ends(dataset[index])) for index in range(period)}) == period
    assert ends(create(**config)[period * 50_000]) == first
    with pytest.raises(ValueError, match=f"only {period:,} puzzles exist"):
        english.generate(length=3, steps=(6, 99), number=period + 1)


def test_indexes_are_those_of_a_sequence() -> None:
    dataset = create(seed=1, size=3)
    assert dataset[-1] == dataset[2]
    for index in (3, -4):
        with pytest.raises(IndexError):
            dataset[index]


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"min_word_length": 2}, "min_word_length"),
        ({"max_word_length": 3}, "max_word_length"),
        ({"min_chain_length": 2, "max_chain_length": 5}, "min_chain_length"),
        ({"min_chain_length": 6, "max_chain_length": 5}, "max_chain_length"),
        ({"min_chain_length": 90, "max_chain_length": 99}, "no puzzle fits"),
        ({"size": -1}, "size"),
        ({"max_word_length": 10**30}, "less than"),
        ({"split": "dev"}, "is not a split"),
        ({"language": "fr", "dictionary": "huge"}, "English only"),
    ],
)
def test_a_senseless_configuration_is_refused(config: dict[str, int], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        create(**config)


def test_every_scoring_entry_point_resists_cheating(english: WordList) -> None:
    dataset = create(min_word_length=3, max_word_length=3, seed=6, size=1)
    entry = json.loads(json.dumps(dataset[0]))
    ladder = entry["answer"].split(",")
    longer = english.solve(*ends(entry), steps=len(ladder) + 1)
    made_up = [ladder[0], *("9" * n + ladder[0][n:] for n in (1, 2, 3))]
    made_up += [ladder[-1][:n] + "9" * (3 - n) for n in (1, 2, 3)]
    for score in (dataset.score_answer, reasoning_gym.get_score_answer_fn("wordladder")):
        assert score(entry["answer"], entry) == 1.0
        assert score(f"So: <answer>{' -> '.join(ladder).lower()}</answer>", entry) == 1.0
        assert score(",".join(longer), entry) == (len(ladder) - 1) / (len(ladder) + 1)
        for cheat in (",".join(ladder[:2] + ladder), ",".join(made_up), "", None, 42):
            assert score(cheat, entry) == 0.0


def test_a_composite_data_set() -> None:
    specs = [DatasetSpec("wordladder", 1, {}), DatasetSpec("chain_sum", 1, {})]
    composite = reasoning_gym.create_dataset("composite", datasets=specs, seed=1, size=100_000)
    items = list(itertools.islice(composite, 40))
    assert {item["metadata"]["source_dataset"] for item in items} == {"wordladder", "chain_sum"}
    assert all(composite.score_answer(item["answer"], item) == 1.0 for item in items)


def test_reseeding() -> None:
    items = list(itertools.islice(ReseedingDataset(create(seed=1, size=5), chunk_size=5), 15))
    assert len(set(map(ends, items))) == 15


@pytest.mark.parametrize("level", range(3))
def test_the_curriculum_has_their_levels(level: int) -> None:
    configs = []
    for name in ("wordladder", "word_ladder"):
        curriculum = create_curriculum(name)
        curriculum.set_attr_level("word_length", level)
        configs.append(dataclasses.asdict(curriculum.generate_configuration({"seed": 1})))
    assert configs[0].items() > configs[1].items()
    assert len(list(create(**configs[0]))) == 500


def test_ladders_grow_with_each_level_of_chain_length() -> None:
    curriculum, means = create_curriculum("wordladder"), []
    for level in range(len(curriculum.get_attribute("chain_length").levels)):
        curriculum.set_attr_level("chain_length", level)
        items = list(create(**vars(curriculum.generate_configuration({"seed": 1}))))
        means.append(statistics.mean(item["metadata"]["chain_length"] for item in items))
        assert ("chain_length" in items[0]["metadata"]["difficulty"]) == (level > 0)
    assert len(means) == 4
    assert all(later > earlier + 0.5 for earlier, later in itertools.pairwise(means))


def test_the_curriculum_keeps_chain_lengths_that_the_user_gave() -> None:
    curriculum = create_curriculum("wordladder")
    curriculum.set_global_level(2)
    config = curriculum.generate_configuration({"max_chain_length": 5})
    assert (config.min_chain_length, config.max_chain_length) == (-1, 5)


@pytest.mark.parametrize(
    ("words", "options", "phrase"),
    [
        ({"dictionary": "small"}, {}, "an English word"),
        ({"language": "de"}, {}, "a German word"),
        ({}, {"moves": "change,resize"}, "one letter or adds or drops"),
        ({}, {"clues": True}, "in order:\n1. "),
        ({}, {"split": "test"}, "changes exactly one letter and"),
    ],
    ids=str,
)
def test_options_reach_the_items_and_their_scores(words: dict, options: dict, phrase: str) -> None:
    dataset = pickle.loads(pickle.dumps(create(seed=1, size=60, **words, **options)))
    puzzles = WordList.builtin(**words).generate(
        length=4, steps=(2, 99), number=60, seed=1, **options
    )
    score = reasoning_gym.get_score_answer_fn("wordladder")
    for item, puzzle in zip(json.loads(json.dumps(list(dataset))), puzzles, strict=True):
        assert item["answer"].lower().split(",") == puzzle.ladder
        assert item["metadata"]["grade"] == puzzle.difficulty
        assert item["metadata"].get("clues") == puzzle.clues
        assert phrase in item["question"]
        assert score(item["answer"], item) == 1.0
        assert dataset.judge_answer(item["answer"], item).par == puzzle.steps


def test_a_size_past_the_puzzles_that_exist_gets_a_warning(english: WordList) -> None:
    config = {"min_word_length": 3, "max_word_length": 3, "min_chain_length": 8, "seed": 1}
    with pytest.warns(UserWarning, match="size is 100,000, but only") as caught:
        create(size=100_000, **config)
    exist = int(str(caught[0].message).split()[5].replace(",", ""))
    assert len({frozenset(ends(item)) for item in create(size=exist, **config)}) == exist
    with pytest.warns(UserWarning, match="will repeat"):
        create(size=exist + 1, **config)


def test_a_curriculum_experiment() -> None:
    config = CurriculumExperimentConfig({"wordladder": CurriculumAttributeConfig({"*": 0})})
    experiment = CurriculumExperiment("ladders", config, size=50, seed=1)
    for longest in (4, 4, 5):
        entries = [experiment.get_dataset_entry(index) for index in range(50)]
        assert {entry["metadata"]["difficulty"]["word_length"] for entry in entries} == {
            (3, longest)
        }
        for entry in entries:
            entry_id = entry["metadata"]["entry_id"]
            assert experiment.score_answer_with_id(entry["answer"], entry_id) == 1.0
        experiment.update_difficulty("wordladder", "increment")


def test_their_own_data_set_is_left_alone() -> None:
    assert DATASETS["word_ladder"][0].__module__.startswith("reasoning_gym.")


def test_without_the_extra_the_error_names_it() -> None:
    program = (
        "import sys, wordladder; sys.path[:] = [p for p in sys.path if 'site-packages' not in p];"
        "import wordladder.reasoning_gym"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "pip install 'wordladder[reasoning-gym]'" in done.stderr
