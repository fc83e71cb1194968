"""Making word lists."""

import gzip
import json
import pickle
import warnings
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy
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


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(
    ("encodings", "words"),
    [
        (
            "latin1 latin-1 cp1252 utf-8-sig utf_16_le utf_32 mac_roman cp437 cp850",
            ["käse", "maße"],
        ),
        ("cp932 euc_jp iso2022_jp", ["日本", "本日"]),
        ("cp949", ["사과"]),
        ("mac_cyrillic koi8_r cp866", ["кит", "кот"]),
    ],
)
def test_load_knows_pythons_names_for_encodings(
    tmp_path: Path, pack: Callable[[bytes], bytes], encodings: str, words: list[str]
) -> None:
    path = tmp_path / "words.txt"
    for encoding in encodings.split():
        path.write_bytes(pack("\r\n".join(words).encode(encoding)))
        assert list(WordList.load(path, encoding=encoding)) == words, encoding


def test_load_reads_a_hunspell_dictionary_by_its_affix_file(tmp_path: Path) -> None:
    (tmp_path / "de.dic").write_bytes("3\nkäse/A\nhaus\nhäus/X\n".encode("latin1"))
    (tmp_path / "de.aff").write_text("SET ISO8859-1\nNEEDAFFIX X\n")
    with pytest.warns(UserWarning, match="only its stems"):
        assert list(WordList.load(tmp_path / "de.dic")) == ["haus", "käse"]


def test_a_mapping_has_scores_as_a_json_file_does(tmp_path: Path) -> None:
    scores, path = {"hot": 900, "dot": 3, "lot": 80.5, "cog": 1, "log": None}, tmp_path / "a.json"
    path.write_text(json.dumps(scores))
    expected = WordList.load(path).words(common=True)
    assert expected == ["dot", "hot", "lot"]
    numbers = {word: numpy.float32(score or "nan") for word, score in scores.items() if score}
    for mapping in (scores, Counter(scores), scores | numbers, scores | {"log": float("nan")}):
        assert WordList(mapping).words(common=True) == expected
        assert WordList(mapping).customized(top=1).words(common=True) == ["hot"]


def test_a_mapping_without_scores_gives_its_keys() -> None:
    assert WordList(dict.fromkeys(SIX_WORDS)).words(common=True) == sorted(SIX_WORDS)
    with pytest.warns(UserWarning, match="only the keys"):
        assert list(WordList({"cat": "a pet", "dog": "another"})) == ["cat", "dog"]


def test_each_builtin_list_is_made_once_and_pickles_by_name() -> None:
    assert WordList.builtin("en", "large") is WordList.english()
    for words in (
        WordList.english(dictionary="small"),
        WordList.builtin("es", ignore_accents=True),
    ):
        assert pickle.loads(pickle.dumps(words)) is words


def test_an_own_list_takes_a_language_and_keeps_it_when_pickled() -> None:
    plain = WordList(["mère", "connard", "père"])
    french = plain.customized(language="fr", ignore_accents=True)
    assert not plain.is_coarse("connard")
    for words in (french, pickle.loads(pickle.dumps(french))):
        assert words.words(clean=True) == ["mere", "pere"]
        assert words.solve("mère", "pere") == ["mere", "pere"]


def test_load_refuses_a_guess_that_skips_most(tmp_path: Path) -> None:
    path = tmp_path / "words.txt"
    path.write_text("cat\ncat's\ndog's\n")
    with pytest.raises(ValueError, match=r'line 2: .*use list_format="lines"'):
        WordList.load(path)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        assert list(WordList.load(path, list_format="lines")) == ["cat"]
