"""Word lists whose answers are known, and a plain word graph that shares no code with ours."""

import itertools
from collections.abc import Iterable

import networkx

SIX_WORDS = ["hot", "dot", "dog", "lot", "log", "cog"]

# Several scripts and lengths, anagrams, numbers, and words with no neighbour. Each letter is one
# code point, so that Python's indexing finds it.
MIXED_WORDS = [
    *["at", "cat", "act", "cot", "coat", "cost", "cots", "scot", "cast", "cats", "taco"],
    *["käse", "kase", "kasse", "maße", "masse", "muße", "кот", "кит", "ток", "крот"],
    *["日本", "本日", "日光", "007", "017", "null", "zebra", "ωμέγα"],
]

MOVE_SETS = ["change", "resize", "anagram", "change,resize", "change,resize,anagram"]


def move_between(a: str, b: str) -> str | None:
    short, long = sorted([a, b], key=len)
    if len(short) < len(long):
        drops = {long[:at] + long[at + 1 :] for at in range(len(long))}
        return "resize" if short in drops else None
    if sum(x != y for x, y in zip(a, b, strict=True)) == 1:
        return "change"
    return "anagram" if sorted(a) == sorted(b) else None


def brute_force_graph(words: Iterable[str], moves: str = "change") -> networkx.Graph:
    graph = networkx.Graph()
    graph.add_nodes_from(words)
    pairs = itertools.combinations(graph, 2)
    graph.add_edges_from([pair for pair in pairs if move_between(*pair) in moves.split(",")])
    return graph


def edge_set(graph: networkx.Graph) -> set[frozenset[str]]:
    return {frozenset(edge) for edge in graph.edges()}


def diamonds(count: int) -> list[str]:
    """Words with 2**count shortest ladders from the first to the last: each pair of letters turns
    from "aa" to "bb" in either order."""
    words = ["aa" * count]
    for done in range(count):
        words += ["bb" * done + pair + "aa" * (count - done - 1) for pair in ("ab", "ba", "bb")]
    return words
