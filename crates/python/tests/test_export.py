"""NetworkX reads the command's exports as the graph that brute force finds."""

from pathlib import Path

import networkx
import pytest

from command import run
from samples import MIXED_WORDS, MOVE_SETS, brute_force_graph, edge_set


def export(*arguments: object) -> str:
    done = run("export", *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("moves", MOVE_SETS)
def test_graphml(mixed_file: Path, moves: str) -> None:
    expected = brute_force_graph(MIXED_WORDS, moves)
    text = export("--words", mixed_file, "--moves", moves, "--format", "graphml")
    graph = networkx.parse_graphml(text)
    assert type(graph) is networkx.Graph
    assert "ωμέγα" in networkx.isolates(graph)
    assert (set(graph), edge_set(graph)) == (set(expected), edge_set(expected))


@pytest.mark.parametrize("moves", MOVE_SETS)
def test_csv(mixed_file: Path, moves: str) -> None:
    expected = brute_force_graph(MIXED_WORDS, moves)
    header, *lines = export("--words", mixed_file, "--moves", moves, "--format", "csv").splitlines()
    assert header == "source,target"
    assert len(lines) == expected.number_of_edges() > 0
    assert edge_set(networkx.parse_edgelist(lines, delimiter=",")) == edge_set(expected)


def test_one_length_of_english() -> None:
    expected = brute_force_graph(run("words", "--length", 3, "--common").stdout.split())
    graph = networkx.parse_graphml(export("--length", 3, "--common", "--format", "graphml"))
    assert expected.number_of_edges() > 1000
    assert (set(graph), edge_set(graph)) == (set(expected), edge_set(expected))
