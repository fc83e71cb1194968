"""The peers' side of the benchmark, a process each: `peers.py NAME ARGUMENT...`.

Each prints JSON with the seconds of its graph work alone, and its answers.
"""

import json
import resource
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

from inputs import components_of, edges_of, lines_of

MEMORY_CAP = 12 << 30


class Clock:
    def __init__(self) -> None:
        self.seconds = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        started = perf_counter()
        yield
        self.seconds += perf_counter() - started


def numbered_pairs(words_file: str, pairs_file: str) -> tuple[list[str], list[tuple[int, int]]]:
    """The peers get only the largest component, where all the pairs lie."""
    words = components_of(lines_of(Path(words_file)))[0]
    number = {word: index for index, word in enumerate(words)}
    rows = (line.split() for line in lines_of(Path(pairs_file)))
    return words, [(number[a], number[b]) for a, b in rows]


def igraph_pairs(clock: Clock, words_file: str, pairs_file: str) -> list[int]:
    import igraph

    words, pairs = numbered_pairs(words_file, pairs_file)
    graph = igraph.Graph(len(words), edges_of(words))
    rows_by_source = defaultdict(list)
    for row, (source, _) in enumerate(pairs):
        rows_by_source[source].append(row)
    answers = [0] * len(pairs)
    for source, rows in rows_by_source.items():
        targets = list({pairs[row][1] for row in rows})
        with clock.running():
            found = graph.distances(source, targets)[0]
        steps = dict(zip(targets, found, strict=True))
        for row in rows:
            answers[row] = steps[pairs[row][1]]
    return answers


def networkit_pairs(clock: Clock, words_file: str, pairs_file: str) -> list[int]:
    import networkit

    words, pairs = numbered_pairs(words_file, pairs_file)
    graph = networkit.Graph(len(words))
    for a, b in edges_of(words):
        graph.addEdge(a, b)
    with clock.running():
        labels = networkit.distance.PrunedLandmarkLabeling(graph)
        labels.run()
        return [labels.query(a, b) for a, b in pairs]


def igraph_histogram(clock: Clock, words_file: str) -> list[int]:
    import igraph

    words = lines_of(Path(words_file))
    graph = igraph.Graph(len(words), edges_of(words))
    with clock.running():
        histogram = graph.path_length_hist(directed=False)
    return [count for _, _, count in histogram.bins()]


def rustworkx_histogram(clock: Clock, words_file: str) -> list[int]:
    """A component at a time, since one matrix of all the words would be far larger."""
    import numpy
    import rustworkx

    ordered_pairs: Counter[int] = Counter()
    for words in components_of(lines_of(Path(words_file))):
        graph = rustworkx.PyGraph()
        graph.add_nodes_from(words)
        graph.add_edges_from_no_data(edges_of(words))
        with clock.running():
            matrix = rustworkx.distance_matrix(graph)
        for row in matrix:
            ordered_pairs.update(dict(enumerate(numpy.bincount(row.astype(int)).tolist())))
    return [ordered_pairs[steps] // 2 for steps in range(1, max(ordered_pairs) + 1)]


def reasoning_gym_puzzles(clock: Clock, count: str) -> list[int]:
    """Its chain lengths count words."""
    import reasoning_gym

    data = reasoning_gym.create_dataset(
        "word_ladder",
        min_word_length=3,
        max_word_length=5,
        min_chain_length=4,
        max_chain_length=9,
        size=int(count),
        seed=7,
    )
    # The first items build its graphs.
    for index in range(20):
        data[index]
    with clock.running():
        return [item["answer"].count(",") for item in data]


def networkx_loop(clock: Clock, words_file: str, pairs_file: str) -> list[int]:
    import networkx

    words = lines_of(Path(words_file))
    graph = networkx.Graph((words[a], words[b]) for a, b in edges_of(words))
    pairs = [line.split() for line in lines_of(Path(pairs_file))]
    with clock.running():
        return [len(networkx.bidirectional_shortest_path(graph, a, b)) - 1 for a, b in pairs]


def wordladder_loop(clock: Clock, words_file: str, pairs_file: str) -> list[int]:
    import wordladder

    words = wordladder.WordList.load(words_file)
    pairs = [line.split() for line in lines_of(Path(pairs_file))]
    with clock.running():
        return [len(words.solve(a, b) or ()) - 1 for a, b in pairs]


PEERS: list[Callable[..., list[int]]] = [
    igraph_pairs,
    networkit_pairs,
    igraph_histogram,
    rustworkx_histogram,
    reasoning_gym_puzzles,
    networkx_loop,
    wordladder_loop,
]


def main(name: str, *arguments: str) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    clock = Clock()
    answers = {peer.__name__: peer for peer in PEERS}[name](clock, *arguments)
    print(json.dumps({"seconds": clock.seconds, "answers": answers}))


if __name__ == "__main__":
    main(*sys.argv[1:])
