import datetime
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias, TypedDict, final, type_check_only

from typing_extensions import Unpack

from wordladder._replies import Reply
from wordladder._results import Chain, Definition, Hint, Level, Puzzle, Sounds, Stats, Verdict

__all__ = ["WORD_DATA_VERSION", "LimitError", "WordList", "__version__", "licences", "run_command"]

_Names: TypeAlias = str | Iterable[str]
_Span: TypeAlias = int | tuple[int, int] | list[int] | range
_Pair: TypeAlias = Sequence[str] | Mapping[str, Any] | Puzzle | Chain
_Path: TypeAlias = str | os.PathLike[str]
_Puzzles: TypeAlias = Iterable[_Pair] | _Path
_Clues: TypeAlias = _Path | Mapping[str, str | Sequence[str]]

@type_check_only
class _Rules(TypedDict, total=False):
    moves: _Names | None
    avoid: Iterable[str] | None
    common: bool
    clean: bool

@type_check_only
class _Asked(_Rules, total=False):
    rungs: Iterable[str] | None
    any_order: bool
    via: str | None
    steps: int | None

__version__: str
WORD_DATA_VERSION: str

class LimitError(RuntimeError): ...

@final
class WordList:
    def __new__(cls, words: Iterable[str]) -> WordList: ...
    @classmethod
    def english(cls, *, dictionary: str | None = None) -> WordList: ...
    @classmethod
    def builtin(
        cls,
        language: str | None = None,
        dictionary: str | None = None,
        ignore_accents: bool = False,
    ) -> WordList: ...
    @classmethod
    def load(
        cls,
        path: str | bytes | os.PathLike[str] | os.PathLike[bytes],
        *,
        encoding: str | None = None,
        list_format: str | None = None,
        column: str | int | None = None,
        skip_capitalized: bool = False,
    ) -> WordList: ...
    def customized(
        self,
        *,
        add: Iterable[str] | None = None,
        language: str | None = None,
        ignore_accents: bool = False,
        common_words: Iterable[str] | None = None,
        top: int | None = None,
    ) -> WordList: ...
    def words(
        self,
        *,
        length: _Span | None = None,
        common: bool = False,
        clean: bool = False,
        age: int | None = None,
    ) -> list[str]: ...
    def is_coarse(self, word: str) -> bool: ...
    def define(self, word: str) -> Definition: ...
    def sounds(self, word: str) -> Sounds | None: ...
    def themes(self) -> list[str]: ...
    def solve(
        self, start: str, end: str, *, method: str | None = None, **asked: Unpack[_Asked]
    ) -> list[str] | None: ...
    def reason(self, start: str, end: str, **asked: Unpack[_Asked]) -> str | None: ...
    def explain(self, start: str, end: str, **asked: Unpack[_Asked]) -> str | None: ...
    def hint(
        self, played: str | Iterable[str], end: str, **asked: Unpack[_Asked]
    ) -> Hint | None: ...
    def trace(
        self, start: str, end: str, *, method: str | None = None, **rules: Unpack[_Rules]
    ) -> list[Level]: ...
    def count(self, start: str, end: str, **asked: Unpack[_Asked]) -> int: ...
    def ladders(self, start: str, end: str, **asked: Unpack[_Asked]) -> Iterator[list[str]]: ...
    def steps(self, pairs: Iterable[_Pair], **rules: Unpack[_Rules]) -> list[int | None]: ...
    def reach(
        self, word: str, *, max_steps: int | None = None, **rules: Unpack[_Rules]
    ) -> dict[str, int]: ...
    def check(
        self,
        ladder: Iterable[str],
        *,
        start: str | None = None,
        end: str | None = None,
        **rules: Unpack[_Rules],
    ) -> Verdict: ...
    def score(
        self,
        start: str,
        end: str,
        answer: Reply,
        *,
        par_over: str | None = None,
        **rules: Unpack[_Rules],
    ) -> float: ...
    def judge(
        self,
        start: str,
        end: str,
        answer: Reply,
        *,
        par_over: str | None = None,
        **rules: Unpack[_Rules],
    ) -> Verdict: ...
    def generate(
        self,
        *,
        length: _Span | None = None,
        steps: _Span | None = None,
        number: int | None = None,
        seed: int | None = None,
        start: str | None = None,
        end: str | None = None,
        ends: Iterable[str] | None = None,
        both_ends: bool = False,
        linked: bool = False,
        theme: str | None = None,
        plain_ends: bool = False,
        clues: bool = False,
        clue_style: str | None = None,
        clue_file: _Clues | None = None,
        age: int | None = None,
        pairs: _Puzzles | None = None,
        unique: bool = False,
        difficulty: _Names | None = None,
        split: str | None = None,
        exclude: _Puzzles | None = None,
        start_date: datetime.date | str | None = None,
        pin: Iterable[Mapping[str, Any]] | _Path | None = None,
        **rules: Unpack[_Rules],
    ) -> list[Puzzle]: ...
    def chain(
        self,
        *,
        steps: int | None = None,
        pattern: _Names | None = None,
        letters: _Names | None = None,
        taught: _Names | None = None,
        focus: _Names | None = None,
        lessons: _Path | Mapping[str, _Names] | Iterable[tuple[str, _Names]] | None = None,
        lesson: _Span | None = None,
        through: Iterable[str] | None = None,
        length: _Span | None = None,
        number: int | None = None,
        seed: int | None = None,
        start: str | None = None,
        end: str | None = None,
        linked: bool = False,
        clues: bool = False,
        clue_style: str | None = None,
        clue_file: _Clues | None = None,
        age: int | None = None,
        **rules: Unpack[_Rules],
    ) -> list[Chain]: ...
    def _count_puzzles(
        self,
        *,
        length: _Span,
        steps: _Span,
        number: int,
        clues: bool = False,
        split: str | None = None,
        **rules: Unpack[_Rules],
    ) -> int: ...
    def print(
        self,
        puzzles: _Puzzles | Mapping[str, _Puzzles],
        *,
        output: _Path | None = None,
        format: str | None = None,
        layout: str | None = None,
        paper: str | None = None,
        per_page: int | None = None,
        title: str | None = None,
        author: str | None = None,
        first_number: int | None = None,
        large_print: bool = False,
        mixed_clues: bool = False,
        hints: bool = False,
        capitals: bool = False,
        puzzle: int | None = None,
        **rules: Unpack[_Rules],
    ) -> bytes: ...
    def stats(
        self, *, length: _Span | None = None, distances: bool = False, **rules: Unpack[_Rules]
    ) -> list[Stats]: ...
    def edges(
        self, *, length: _Span | None = None, **rules: Unpack[_Rules]
    ) -> list[tuple[str, str]]: ...
    def __len__(self) -> int: ...
    def __contains__(self, word: object, /) -> bool: ...
    def __iter__(self) -> Iterator[str]: ...

def licences() -> str: ...
def run_command(arguments: Sequence[str]) -> int: ...
