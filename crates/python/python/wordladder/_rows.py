"""Writes Python's values as JSON, so that the core reads them by its rules for files."""

import datetime
import json
import math
from collections.abc import Mapping
from typing import Any, SupportsFloat

from wordladder._results import Chain, Puzzle


def puzzle_json(puzzle: Mapping[str, Any] | Puzzle | Chain) -> str:
    """A row of a puzzle file."""
    row = dict(puzzle if isinstance(puzzle, Mapping) else vars(puzzle))
    # A count is never read back, and may have more digits than Python writes.
    row.pop("count", None)
    if isinstance(puzzle, Chain):
        row["kind"] = "chain"
    return _json(row)


def scores_json(scores: Mapping[str, Any]) -> str | None:
    """A word list's file, or None if the values only mark the keys as present."""
    if all(value is None or isinstance(value, bool) for value in scores.values()):
        return None
    return _json(scores)


def _json(mapping: Mapping[str, Any]) -> str:
    # A table's empty cell comes as NaN.
    cells = {
        key: None if isinstance(value, float) and math.isnan(value) else value
        for key, value in mapping.items()
    }
    return json.dumps(cells, default=_plain, skipkeys=True)


def _plain(value: object) -> object:
    if isinstance(value, datetime.date):
        return value.isoformat().partition("T")[0]
    # NumPy's arrays and numbers.
    if hasattr(value, "tolist"):
        return value.tolist()
    return float(value) if isinstance(value, SupportsFloat) else str(value)
