"""Shortest word ladders, puzzles with true par, and a scorer for language models' answers.

>>> import wordladder
>>> wordladder.solve("hit", "dot", ["hot", "dot"])
['hit', 'hot', 'dot']

`WordList` has everything else.
"""

from wordladder._native import WORD_DATA_VERSION, LimitError, WordList, licences
from wordladder._native import __version__ as __version__
from wordladder._results import Chain, Definition, Hint, Level, Puzzle, Sounds, Stats, Verdict
from wordladder._shortcuts import ladder_length, solve

__all__ = [
    "WORD_DATA_VERSION",
    "Chain",
    "Definition",
    "Hint",
    "Level",
    "LimitError",
    "Puzzle",
    "Sounds",
    "Stats",
    "Verdict",
    "WordList",
    "ladder_length",
    "licences",
    "solve",
]

# Pickles name a class or a function by its module, and only this module's name is a promise.
for _public in (
    Chain,
    Definition,
    Hint,
    Level,
    Puzzle,
    Sounds,
    Stats,
    Verdict,
    ladder_length,
    solve,
):
    _public.__module__ = __name__
