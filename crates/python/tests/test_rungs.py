"""Solving from what the player already knows."""

import pytest

from wordladder import WordList

SIX = WordList(["hot", "dot", "dog", "lot", "log", "cog"])
BY_DOT = ["hit", "hot", "dot", "dog", "cog"]
BY_LOT = ["hit", "hot", "lot", "log", "cog"]


def test_rungs_are_solved_counted_and_listed():
    assert SIX.solve("hit", "cog", rungs=["_", "l..", "_"]) == BY_LOT
    assert SIX.solve("hit", "c??", rungs=("hot", "..."), avoid=["lot"]) == BY_DOT
    assert SIX.solve("log", "hot", rungs=["hit", "cog", "lot"], any_order=True) == BY_LOT
    assert SIX.count("hit", "cog", rungs=["_"] * 3) == 2
    assert SIX.count("hit", "cog", steps=5) == 4
    assert list(SIX.ladders("hit", "cog", rungs=["_"] * 3)) == [BY_DOT, BY_LOT]
    assert list(SIX.ladders("hit", "cog", via="log")) == [BY_LOT]


def test_a_misfit_is_explained():
    asked = {"rungs": ["_", "x.t", "_"]}
    assert SIX.solve("hit", "cog", **asked) is None
    assert (SIX.reason("hit", "cog", **asked), SIX.count("hit", "cog", **asked)) == ("no-fit", 0)
    assert "“x” at letter 1" in SIX.explain("hit", "cog", **asked)


def test_a_hint_is_one_letter():
    hint = SIX.hint("hit", "cog", rungs=["hot", "_", "_"])
    assert (hint.steps, hint.rung, hint.position, hint.letter) == (4, 3, 1, "d")


def test_check_counts_the_steps_left():
    verdict = SIX.check(["hit", "hot"], end="cog")
    assert (verdict.fault, verdict.steps_left) == ("wrong-end", 3)
    assert "par of 4 can still be made" in verdict.message


def test_bad_rows_raise():
    with pytest.raises(TypeError, match="list of rungs"):
        SIX.solve("hit", "cog", rungs="_ _ _")
    with pytest.raises(ValueError, match="how long"):
        SIX.solve("_", "_")


def test_a_list_of_ones_own_has_the_english_coarse_words():
    assert WordList(["ship", "shit"]).words(clean=True) == ["ship"]
