"""Making word lists."""

import gzip
from pathlib import Path

import pytest

from samples import SIX_WORDS
from wordladder import WordList


def test_a_list_is_a_collection_of_normal_words() -> None:
    words = WordList(entry for entry in ["Hot\n", "HOT", "cafe\u0301", "", " "])
    assert list(words) == words.words() == ["café", "hot"]
    assert len(words) == 2
    assert repr(words) == "<WordList of 2 words>"
    assert "CAFÉ" in words
    assert not any(other in words for other in ("cafe", "it's", "", "\ud800", None, 3))


def test_entries_that_are_not_words_are_skipped_with_a_warning() -> None:
    with pytest.warns(UserWarning, match="2 entries.*cat's") as warnings:
        assert list(WordList(["cat", "cat's", "\ud800"])) == ["cat"]
    assert warnings[0].filename == __file__


def test_english_is_loaded_once() -> None:
    assert WordList.english() is WordList.english()


def test_a_copy_keeps_familiarity(english: WordList) -> None:
    assert WordList(english).words(common=True) == english.words(common=True)


def test_lengths_are_a_number_a_pair_or_a_range() -> None:
    words = WordList(["a", "at", "cat", "cats"])
    assert words.words(length=2) == ["at"]
    for length in ((2, 3), [2, 3], range(2, 4)):
        assert words.words(length=length) == ["at", "cat"]


def test_customizing_leaves_the_original(six: WordList) -> None:
    changed = six.customized(add=["hog"], common_words=["hog", "lot"])
    assert changed.solve("hot", "cog") == ["hot", "hog", "cog"]
    assert changed.words(common=True) == ["hog", "lot"]
    assert six.words(common=True) == sorted(SIX_WORDS)


def test_load_takes_any_kind_of_path(tmp_path: Path) -> None:
    path = tmp_path / "wörter.txt.gz"
    path.write_bytes(gzip.compress(b"Paris\nHOT\ndot\n"))
    for given in (path, str(path), bytes(path)):
        assert list(WordList.load(given)) == ["dot", "hot", "paris"]
    assert list(WordList.load(path, skip_capitalized=True)) == ["dot", "hot"]


def test_load_reads_a_file_of_several_blocks(tmp_path: Path) -> None:
    path = tmp_path / "long.txt"
    path.write_text("".join(f"word{number}\n" for number in range(300_000)))
    assert len(WordList.load(path)) == 300_000


def test_load_takes_a_column_or_a_form(tmp_path: Path) -> None:
    path = tmp_path / "pairs.csv"
    path.write_text("english,german\ncat,katze\ndog,hund\n")
    assert list(WordList.load(path, column="german")) == ["hund", "katze"]
    assert "katze" in WordList.load(path, column=2)
    assert {"cat", "hund"} <= set(WordList.load(path, list_format="words"))


@pytest.mark.parametrize("encoding", ["latin1", "latin-1", "cp1252", "utf-8-sig", "utf_16_le"])
def test_load_knows_pythons_names_for_encodings(tmp_path: Path, encoding: str) -> None:
    path = tmp_path / "words.txt"
    path.write_text("käse\nmaße\n", encoding=encoding)
    assert list(WordList.load(path, encoding=encoding)) == ["käse", "maße"]


def test_load_warns_when_most_is_skipped(tmp_path: Path) -> None:
    path = tmp_path / "words.txt"
    path.write_text("cat\ncat's\ndog's\n")
    with pytest.warns(UserWarning, match="set `list_format` or `column`"):
        assert list(WordList.load(path)) == ["cat"]
