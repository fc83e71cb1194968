"""Objects pickle, and stored pickles go on opening."""

import copy
import datetime
import pickle

import pytest

import wordladder
from wordladder import LimitError, Puzzle, Stats, Verdict, WordList

# Written by release 0.1.0. Users have such files, so never change these bytes.
STORED = (
    b"\x80\x02]q\x00(c__builtin__\ngetattr\nq\x01cwordladder\nWordList\nq\x02X\x07\x00\x00\x00"
    b"englishq\x03\x86q\x04Rq\x05)Rq\x06h\x01h\x02X\x08\x00\x00\x00_restoreq\x07\x86q\x08Rq\t"
    b"XN\x00\x00\x00wordladder-list 1 0 true false\ndot 4294967295\nhot 2147483647\nk\xc3\xa4"
    b"se 4294967295\nq\n\x85q\x0bRq\x0ccwordladder\nPuzzle\nq\r)\x81q\x0e}q\x0f(X\x05\x00\x00"
    b"\x00startq\x10X\x01\x00\x00\x00aq\x11X\x03\x00\x00\x00endq\x12X\x01\x00\x00\x00bq\x13X"
    b"\x05\x00\x00\x00stepsq\x14K\x01X\x06\x00\x00\x00ladderq\x15]q\x16(h\x11h\x13eX\x05\x00"
    b"\x00\x00countq\x17K\x01X\n\x00\x00\x00difficultyq\x18X\x04\x00\x00\x00easyq\x19X\x04\x00"
    b"\x00\x00dateq\x1acdatetime\ndate\nq\x1bc_codecs\nencode\nq\x1cX\x05\x00\x00\x00\x07\xc3"
    b'\xab\x01\x01q\x1dX\x06\x00\x00\x00latin1q\x1e\x86q\x1fRq \x85q!Rq"X\x08\x00\x00\x00par'
    b"_overq#Nubcwordladder\nVerdict\nq$)\x81q%}q&(X\x05\x00\x00\x00validq'\x88h\x14K\x05X\x03"
    b"\x00\x00\x00parq(K\x04X\x05\x00\x00\x00faultq)NX\x02\x00\x00\x00atq*NX\x04\x00\x00\x00"
    b"wordq+NX\x07\x00\x00\x00messageq,Nubcwordladder\nStats\nq-)\x81q.}q/(X\x06\x00\x00\x00"
    b"lengthq0K\x01X\x05\x00\x00\x00wordsq1K\x02X\x05\x00\x00\x00edgesq2K\x01X\n\x00\x00\x00"
    b"componentsq3K\x01X\x07\x00\x00\x00largestq4K\x02X\x08\x00\x00\x00isolatedq5K\x00X\x08\x00"
    b"\x00\x00diameterq6K\x01X\x07\x00\x00\x00longestq7]q8(h\x11h\x13eX\x05\x00\x00\x00pairs"
    b"q9Nube."
)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_records_and_lists_come_back(english: WordList, six: WordList, protocol: int) -> None:
    values = [
        english,
        english.generate(start_date="2027-01-01"),
        six.check(["hot", "cog"]),
        six.stats(distances=True),
        wordladder.solve,
    ]
    assert pickle.loads(pickle.dumps(values, protocol)) == values
    assert list(pickle.loads(pickle.dumps(six, protocol))) == list(six)
    assert type(pickle.loads(pickle.dumps(LimitError("stopped"), protocol))) is LimitError


def test_a_list_keeps_its_familiarity(english: WordList) -> None:
    words = english.customized(add=["käse"], top=3000)
    restored = copy.deepcopy(words)
    assert restored.words() == words.words()
    assert restored.generate(number=20, seed=1) == words.generate(number=20, seed=1)


def test_english_goes_by_name(english: WordList) -> None:
    assert len(pickle.dumps(english)) < 200


def test_a_stored_pickle_opens() -> None:
    english, words, puzzle, verdict, stats = pickle.loads(STORED)
    assert english is WordList.english()
    assert (words.words(), words.words(common=True)) == (["dot", "hot", "käse"], ["hot"])
    assert puzzle == Puzzle("a", "b", 1, ["a", "b"], 1, "easy", datetime.date(2027, 1, 1))
    assert verdict == Verdict(valid=True, steps=5, par=4)
    assert stats == Stats(1, 2, 1, 1, 2, 0, 1, ["a", "b"])


def test_a_pickle_from_a_later_release_says_so() -> None:
    with pytest.raises(ValueError, match="later release"):
        pickle.loads(STORED.replace(b"wordladder-list 1", b"wordladder-list 9"))
