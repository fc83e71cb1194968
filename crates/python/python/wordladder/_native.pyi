import datetime
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias, final

from wordladder._results import Puzzle, Stats, Verdict

__all__ = ["WORD_DATA_VERSION", "LimitError", "WordList", "__version__", "run_command"]

_Moves: TypeAlias = str | Iterable[str]
_Span: TypeAlias = int | tuple[int, int] | list[int] | range
_Pair: TypeAlias = Sequence[str]

__version__: str
WORD_DATA_VERSION: str

class LimitError(RuntimeError): ...

@final
class WordList:
    def __new__(cls, words: Iterable[str]) -> WordList: ...
    @classmethod
    def english(cls) -> WordList: ...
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
        common_words: Iterable[str] | None = None,
        top: int | None = None,
    ) -> WordList: ...
    def words(self, *, length: _Span | None = None, common: bool = False) -> list[str]: ...
    def solve(
        self,
        start: str,
        end: str,
        *,
        via: str | None = None,
        steps: int | None = None,
        method: str | None = None,
        moves: _Moves | None = None,
        avoid: Iterable[str] | None = None,
        common: bool = False,
    ) -> list[str] | None: ...
    def reason(
        self,
        start: str,
        end: str,
        *,
        via: str | None = None,
        steps: int | None = None,
        moves: _Moves | None = None,
        avoid: Iterable[str] | None = None,
        common: bool = False,
    ) -> str | None: ...
    def count(
        self,
        start: str,
        end: str,
        *,
        moves: _Moves | None = None,
        avoid: Iterable[str] | None = None,
        common: bool = False,
    ) -> int: ...
    def ladders(
        self,
        start: str,
        end: str,
        *,
        moves: _Moves | None = None,
        avoid: Iterable[str] | None = None,
        common: bool = False,
    ) -> Iterator[list[str]]: ...
    def steps(
        self,
        pairs: Iterable[_Pair],
        *,
        moves: _Moves | None = None,
        avoid: Iterable[str] | None = None,
        common: bool = False,
    ) -> list[int | None]: ...
    def reach(
        self,
        word: str,
        *,
        max_steps: int | None = None,
        moves: _Moves | None = None,
        avoid: Iterable[str] | None = None,
        common: bool = False,
    ) -> dict[str, int]: ...
    def check(
        self,
        ladder: Iterable[str],
        *,
        start: str | None = None,
        end: str | None = None,
        moves: _Moves | None = None,
        avoid: Iterable[str] | None = None,
        common: bool = False,
    ) -> Verdict: ...
    def score(
        self,
        start: str,
        end: str,
        answer: str | None,
        *,
        moves: _Moves | None = None,
        avoid: Iterable[str] | None = None,
        common: bool = False,
    ) -> float: ...
    def judge(
        self,
        start: str,
        end: str,
        answer: str | None,
        *,
        moves: _Moves | None = None,
        avoid: Iterable[str] | None = None,
        common: bool = False,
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
        pairs: Iterable[_Pair | Puzzle] | None = None,
        unique: bool = False,
        difficulty: str | None = None,
        exclude: Iterable[_Pair | Puzzle] | None = None,
        start_date: datetime.date | str | None = None,
        moves: _Moves | None = None,
        avoid: Iterable[str] | None = None,
        common: bool = False,
    ) -> list[Puzzle]: ...
    def stats(
        self,
        *,
        length: _Span | None = None,
        distances: bool = False,
        moves: _Moves | None = None,
        avoid: Iterable[str] | None = None,
        common: bool = False,
    ) -> list[Stats]: ...
    def edges(
        self,
        *,
        length: _Span | None = None,
        moves: _Moves | None = None,
        avoid: Iterable[str] | None = None,
        common: bool = False,
    ) -> list[tuple[str, str]]: ...
    def __len__(self) -> int: ...
    def __contains__(self, word: object, /) -> bool: ...
    def __iter__(self) -> Iterator[str]: ...

def run_command(arguments: Sequence[str]) -> int: ...
