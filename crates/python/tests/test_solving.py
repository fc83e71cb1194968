"""Ladders, counts and graphs, against known answers and NetworkX."""

import itertools

import networkx
import numpy
import pytest

import wordladder
from samples import MIXED_WORDS, MOVE_SETS, SIX_WORDS, brute_force_graph, diamonds, edge_set
from wordladder import Hint, WordList


def test_solve_uses_english_unless_given_words(english: WordList) -> None:
    assert wordladder.solve("cold", "warm") == english.solve("COLD", " Warm ") is not None
    assert wordladder.solve("hit", "cog", SIX_WORDS) == ["hit", "hot", "dot", "dog", "cog"]
    assert wordladder.solve("cold", "warm", []) is None


def test_ladder_length_answers_problem_127(six: WordList) -> None:
    assert wordladder.ladder_length("hit", "cog", SIX_WORDS) == 5
    assert wordladder.ladder_length("hit", "cog", six) == 5
    assert wordladder.ladder_length("hit", "cog", SIX_WORDS[:-1]) == 0
    assert wordladder.ladder_length("hit", "cog", []) == 0
    assert wordladder.ladder_length("a", "c", {"a", "b", "c"}) == 2


def test_options_change_the_ladder(six: WordList) -> None:
    lower = ["hit", "hot", "lot", "log", "cog"]
    assert six.solve("hit", "cog", avoid={"DOT"}) == lower
    assert six.solve("hit", "cog", via="log") == lower
    assert six.solve("hot", "dot", steps=2) == ["hot", "lot", "dot"]
    assert six.solve("hot", "hot") == ["hot"]
    assert six.solve("ho", "dot", moves=["change", "resize"]) == ["ho", "hot", "dot"]
    assert six.solve("hit", "cog", via=None, steps=None, moves=None, avoid=None) is not None


@pytest.mark.parametrize("moves", MOVE_SETS)
def test_every_pair_agrees_with_networkx(moves: str) -> None:
    words, graph = WordList(MIXED_WORDS), brute_force_graph(MIXED_WORDS, moves)
    distances = dict(networkx.all_pairs_shortest_path_length(graph))
    pairs = list(itertools.product(MIXED_WORDS, repeat=2))
    assert words.steps(pairs, moves=moves) == [distances[a].get(b) for a, b in pairs]
    for a, b in pairs:
        expected = sorted(networkx.all_shortest_paths(graph, a, b)) if b in distances[a] else []
        assert sorted(words.ladders(a, b, moves=moves)) == expected
        assert words.count(a, b, moves=moves) == len(expected)
        assert words.solve(a, b, moves=moves) == min(expected, default=None)
    for word in MIXED_WORDS:
        assert {word: 0, **words.reach(word, moves=moves)} == distances[word]


@pytest.mark.parametrize("moves", MOVE_SETS)
def test_edges_and_words_make_the_whole_graph(moves: str) -> None:
    words, expected = WordList(MIXED_WORDS), brute_force_graph(MIXED_WORDS, moves)
    edges = words.edges(moves=moves)
    graph = networkx.Graph(edges)
    graph.add_nodes_from(words.words())
    assert len(edges) == expected.number_of_edges()
    assert (set(graph), edge_set(graph)) == (set(expected), edge_set(expected))


def test_counts_outgrow_64_bits_and_ladders_are_lazy() -> None:
    entries = diamonds(100)
    words, ends = WordList(entries), (entries[0], entries[-1])
    assert words.count(*ends) == 2**100
    ladders = words.ladders(*ends)
    assert iter(ladders) is ladders
    assert next(ladders) == words.solve(*ends)
    del words
    assert len({tuple(ladder) for ladder in itertools.islice(ladders, 50)}) == 50


def test_steps_takes_any_iterable_of_pairs(six: WordList) -> None:
    pairs = [("hit", "cog"), ("HOT", "hot"), ("hit", "cat")]
    for given in (pairs, iter(pairs), map(list, pairs), map(iter, pairs), numpy.array(pairs)):
        assert six.steps(given) == [4, 0, None]
    assert six.steps([]) == []


def test_steps_keeps_its_order_across_blocks(six: WordList) -> None:
    pairs = [("hot", "cog"), ("hot", "dot"), ("hot", "cat")] * 400_000
    assert six.steps(pairs) == [3, 1, None] * 400_000


def test_explain_names_keywords(english: WordList) -> None:
    assert english.explain("cold", "warm") is None
    assert 'moves="change,resize"' in english.explain("cat", "tiger")
    assert "Did you mean warm" in english.explain("cold", "wram")


def test_hints_follow_a_player(six: WordList) -> None:
    assert six.hint("hit", "cog") == Hint(4, "change", 2, "hot")
    assert six.hint(["hit", "hot", "lot"], "cog") == Hint(2, "change", 3, "log")
    assert six.hint(["dog", "cog"], "cog") == Hint(0)
    assert six.hint(["hit", "hot", "dot"], "cog", avoid=["dog", "lot"]) is None
    assert WordList(["hot", "hat", "dot"]).hint(["hot", "hat"], "dot") == Hint(None, undo=1)
