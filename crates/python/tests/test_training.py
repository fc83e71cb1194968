"""Replies in chat form, and the rows and the reward that trainers take."""

import pickle

import pytest
import reasoning_gym

import wordladder.reasoning_gym  # noqa: F401
from wordladder import WordList
from wordladder.training import LadderReward, rows

RIGHT = "hit,hot,dot,dog,cog"


def said(content, role="assistant", **more):
    return {"role": role, "content": content, **more}


@pytest.mark.parametrize(
    ("reply", "score"),
    [
        ([said(RIGHT)], 1.0),
        (said(RIGHT), 1.0),
        ([said("hit to cog?", "user"), said("hit,cog"), said("No.", "user"), said(RIGHT)], 1.0),
        ([said(RIGHT, reasoning_content="hit,cog"), said("done", "tool")], 1.0),
        ([said([{"type": "thinking", "thinking": "hit"}, {"type": "text", "text": RIGHT}])], 1.0),
        ([said(RIGHT, "user")], 0.0),
        ([said(RIGHT), said("hit,cog")], 0.0),
        ([said("", reasoning_content=RIGHT)], 0.0),
        ([{"role": "assistant", "tool_calls": []}], 0.0),
        ([], 0.0),
    ],
)
def test_the_assistants_last_message_is_the_answer(six, reply, score):
    assert six.score("hit", "cog", reply) == score
    assert bool(six.judge("hit", "cog", reply)) == bool(score)


@pytest.mark.parametrize("reply", [RIGHT.split(","), [[said(RIGHT)]], {"text": RIGHT}, [said(1)]])
def test_another_shape_is_an_error_and_not_a_zero(six, reply):
    with pytest.raises(TypeError, match="such as"):
        six.score("hit", "cog", reply)


def test_the_data_set_scores_a_reply_in_chat_form():
    data = reasoning_gym.create_dataset("wordladder", size=1, seed=1)
    reply = [said(data[0]["answer"])]
    assert data.score_answer(reply, data[0]) == 1.0
    assert data.judge_answer(reply, data[0]).valid


def call(reward, batch, completions):
    """Calls as TRL's GRPOTrainer does: by keyword, with each column and some extras."""
    columns = {key: [row.get(key) for row in batch] for key in batch[0]}
    prompts, ids = columns.pop("prompt"), [[0]] * len(batch)
    return reward(
        prompts=prompts, completions=completions, completion_ids=ids, trainer_state=None, **columns
    )


@pytest.fixture
def mixed(english):
    options = [{}, {"moves": "change,resize"}, {"common": True}, {"clues": True}]
    return [puzzle for more in options for puzzle in english.generate(number=20, seed=1, **more)]


def test_every_row_has_the_same_columns_and_types(mixed):
    assert len({tuple((key, type(row[key])) for key in row) for row in rows(mixed)}) == 1
    (message,) = rows(mixed)[0]["prompt"]
    assert message == said(rows(mixed, chat=False)[0]["prompt"], "user")


def test_the_reward_goes_by_each_rows_rules(mixed):
    batch, reward = rows(mixed), pickle.loads(pickle.dumps(LadderReward()))
    right = [[said(f"So: <answer>{row['answer']}</answer>")] for row in batch]
    assert call(reward, batch, right) == [1.0] * len(batch)
    assert call(reward, batch, ["I give up."] * len(batch)) == [0.0] * len(batch)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_longer_ladder_earns_less_and_another_task_nothing(six):
    batch = rows(six.generate(start="hot", end="cog", steps=3, seed=1))
    batch.append({"prompt": "2 + 2?", "answer": "4"})
    assert call(LadderReward(six), batch, ["hot dot lot log cog", "4"]) == [0.75, None]


def test_rows_of_another_list_are_refused():
    french = WordList.builtin("fr")
    batch = rows(french.generate(number=20, seed=1))
    answers = [row["answer"] for row in batch]
    assert call(LadderReward(french), batch, answers) == [1.0] * 20
    with pytest.raises(ValueError, match="the list that made the puzzles"):
        call(LadderReward(), batch, answers)
