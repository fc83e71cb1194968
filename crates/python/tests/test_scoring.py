"""Reading and scoring written answers."""

import json
import random
from pathlib import Path

import pytest

from wordladder import Verdict, WordList

RIGHT = "hit,hot,dot,dog,cog"


@pytest.mark.parametrize(
    "answer",
    [
        RIGHT,
        "HIT -> Hot → lot => log --> COG.",
        "1. hit\n2. hot\n3. dot\n4. dog\n5. cog",
        "Step 1: **hit**\r\nStep 2: hot\r\nStep 3: dot\r\nStep 4: dog\r\nStep 5: cog",
        "['hit', 'hot', 'dot', 'dog', 'cog']",
        f"Not <answer>hit,cog</answer>, \ud800 but\n<ANSWER>\n{RIGHT}\n</ANSWER> I think.",
        "thinking " * 100_000 + f"<answer>{RIGHT}</answer>",
    ],
    ids=lambda answer: ascii(answer[:20]),
)
def test_a_shortest_ladder_scores_one(six: WordList, answer: str) -> None:
    assert six.score("hit", "cog", answer) == 1.0
    assert six.judge("hit", "cog", answer) == Verdict(valid=True, steps=4, par=4)


def test_a_longer_ladder_scores_par_over_steps(six: WordList) -> None:
    assert six.score("hit", "cog", "hit hot dot lot log cog") == 4 / 5


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (None, "wrong-start"),
        ("", "wrong-start"),
        ("hot,dot,dog,cog", "wrong-start"),
        ("hit,hot,dot,dog", "wrong-end"),
        ("hit,cog", "not-a-move"),
        ("hit,cit,cot,cog", "not-in-list"),
        ("hit,hot,dot,hot,lot,log,cog", "repeated-word"),
        (f"{RIGHT}\nhit,hot,lot,log,cog", "not-in-list"),
        (f"The answer is {RIGHT}", "wrong-start"),
        (f"<answer>{RIGHT}</answer><answer>hit,cog</answer>", "not-a-move"),
        (f"<answer>{RIGHT}</answer><answer>hit,", "wrong-start"),
    ],
)
def test_anything_else_scores_zero(six: WordList, answer: str | None, fault: str) -> None:
    verdict = six.judge("hit", "cog", answer)
    assert six.score("hit", "cog", answer) == 0.0
    assert not verdict
    assert verdict.fault == fault
    assert verdict.message


def test_the_rules_apply(six: WordList) -> None:
    assert six.judge("hit", "cog", RIGHT, avoid=["dot"]).fault == "excluded"
    assert six.score("ho", "hot", "ho hot") == 0.0
    assert six.score("ho", "hot", "ho hot", moves="resize") == 1.0


def test_strange_text_never_raises(six: WordList) -> None:
    pieces = [*"\0\n ,.>→'İßक्\u0301\u200d\ud800\udfff😀1", "hit", "cog", "Step ", "a" * 300]
    pieces += ["<answer>", "</answer>"]
    chance = random.Random(1)
    for _ in range(5000):
        text = "".join(chance.choices(pieces, k=chance.randrange(12)))
        assert six.score("hit", "cog", text) == 0.0
        assert not six.judge("hit", "cog", text)


def test_the_sample_answers_get_their_scores(english: WordList) -> None:
    cases = Path(__file__).parents[2] / "core" / "tests" / "cases" / "answers.jsonl"
    rows = [json.loads(line) for line in cases.read_text("utf-8").splitlines()]
    scores = [english.score(row["from"], row["to"], row["answer"]) for row in rows]
    assert scores == [row["score"] for row in rows] != []


def test_a_fault_of_format_is_told_from_one_of_reasoning(six: WordList) -> None:
    for answer in (None, "I give up", f"The answer is {RIGHT}", f"{RIGHT}\n{RIGHT}"):
        assert six.judge("hit", "cog", answer).unreadable is True
    for answer in (RIGHT, "hit,cog", "**Answer:** hit,cit,cot,cog"):
        assert six.judge("hit", "cog", answer).unreadable is False


def test_every_puzzles_answer_earns_one_at_the_par_that_it_states(english: WordList) -> None:
    puzzles = english.generate(common=True, number=200, seed=1)
    answers = [(p.start, p.end, ",".join(p.ladder)) for p in puzzles]
    assert min(english.score(*answer) for answer in answers) < 1.0
    for puzzle, answer in zip(puzzles, answers, strict=True):
        assert english.score(*answer, par_over=puzzle.par_over) == 1.0
        assert english.judge(*answer, par_over="common", common=True).par == puzzle.steps
        shortest = ",".join(english.solve(puzzle.start, puzzle.end))
        assert english.score(puzzle.start, puzzle.end, shortest, par_over="common") == 1.0
