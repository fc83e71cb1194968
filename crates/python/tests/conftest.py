"""Fixtures that several test files share."""

from pathlib import Path

import pytest

from samples import MIXED_WORDS, SIX_WORDS
from wordladder import WordList


@pytest.fixture
def english() -> WordList:
    return WordList.english()


@pytest.fixture
def six() -> WordList:
    return WordList(SIX_WORDS)


@pytest.fixture
def mixed_file(tmp_path: Path) -> Path:
    path = tmp_path / "mixed.txt"
    path.write_text("\n".join(MIXED_WORDS), encoding="utf-8")
    return path
