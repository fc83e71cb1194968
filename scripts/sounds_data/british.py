"""British sounds, from eSpeak NG, checked against the American ones.

eSpeak NG reads most words by rule, and knows nothing of a word's clue. So its sounds count only
where they differ from the American ones in the regular ways. Elsewhere those ways are applied to
the American sounds.
"""

import re
import shutil
import subprocess
from collections.abc import Collection, Mapping

from english_data import BuildError
from english_data.curation import read_lines

from .align import Pair, Phonemes, Spellings, is_vowel, phonemes_of
from .mends import Mends

ESPEAK_VERSION = "1.51"

# Any other phoneme keeps its name. `aa` is the vowel of `bath`, as the south of England says it.
NAMES = """
0=ɒ 3=ə 3:=ɜː @=ə @-=ə @2=ə @5=ə @L=ə+l A:=ɑː A@=ɑː A~=ɒ D=ð E=ɛ I=ɪ I2=ɪ I#=ɪ N=ŋ O=ɒ O:=ɔː
O@=ɔː O~=ɒ OI=ɔɪ S=ʃ T=θ U=ʊ U@=ʊə V=ʌ Z=ʒ a=æ a#=ə aI=aɪ aI@=aɪ+ə aI3=aɪ+ə aU=aʊ aU@=aʊ+ə aa=ɑː
dZ=dʒ e@=ɛə eI=eɪ i=iː i:=iː i@=iː+ə i@3=ɪə o@=ɔː oU=əʊ tS=tʃ u:=uː n-=ə+n r-=r t2=t x=k
"""
IPA = dict(entry.split("=") for entry in NAMES.split())

# What each American sound may be in Britain, as a pattern over phonemes that end in a space. The
# first way is the usual one.
WEAK = "ə |ɪ |ɛ |æ |ɒ |ʊ |ʌ |iː "
REGULAR = {
    "æ": "æ |ɑː |ə ",
    "ɑ": "ɒ |ɑː |ɔː ",
    "ɔ": "ɔː |ɒ ",
    "oʊ": "əʊ ",
    "ə": f"{WEAK}|j ʊ |",
    "ɪ": "ɪ |ə |iː ",
    "ɛ": "ɛ |ɪ ",
    "iː": "iː |ɪ ",
    "uː": "uː |j uː ",
    "jə": "j ʊ |j ə |j uː ",
    "əl": "ə l |ɪ l |ʊ l ",
    "ər": "ɜː |ə |ʌ |",
    "jər": "j ə |ə ",
    "ɑr": "ɑː ",
    "ɔr": "ɔː |ɒ ",
    "ɛr": "ɛə |æ ",
    "ɪr": "ɪə ",
    "ʊr": "ʊə |j ʊə |ɔː ",
    "jʊr": "j ʊə ",
    "aɪər": "aɪ ə ",
    "n": "n |ŋ ",
}


def speak(words: Collection[str]) -> dict[str, Phonemes]:
    espeak = shutil.which("espeak-ng")
    about = subprocess.check_output([espeak, "--version"], text=True) if espeak else ""
    if not espeak or f" {ESPEAK_VERSION} " not in about:
        raise BuildError(f"eSpeak NG {ESPEAK_VERSION} is needed: apt-get install espeak-ng")
    command = [espeak, "-q", "-v", "en-gb", "-x", "--sep= "]
    text = subprocess.check_output(command, input="".join(f"{w}.\n" for w in words), text=True)
    spoken = {}
    for word, line in zip(words, text.splitlines(), strict=True):
        names = re.sub(r"[',;%=]|_\S*", "", line).replace("i@ r", "i@3 r").split()
        spoken[word] = tuple(part for name in names for part in IPA.get(name, name).split("+"))
    return spoken


def ways(sound: str) -> str:
    return REGULAR.get(sound) or "".join(f"{phoneme} " for phoneme in phonemes_of(sound)[0])


def has_r(sound: str) -> bool:
    return is_vowel(sound) and sound.endswith("r")


def is_regular(american: list[Pair], british: Phonemes) -> bool:
    rests = {"".join(f"{phoneme} " for phoneme in british)}
    for _, sound in american:
        options = ways(sound).split("|")
        options += [f"{option}r " for option in options if has_r(sound)]
        rests = {rest[len(way) :] for rest in rests for way in options if rest.startswith(way)}
    return "" in rests


def converted(american: list[Pair]) -> Phonemes:
    """Return the British phonemes that the regular differences give."""
    phonemes: list[str] = []
    syllables = sum(is_vowel(sound) for _, sound in american)
    for at, (spelling, sound) in enumerate(american):
        before = american[at - 1][1] if at else ""
        is_linked = has_r(sound) and at + 1 < len(american) and is_vowel(american[at + 1][1])
        own = ways(sound).split("|")[0]
        if sound == "ɑ" and "o" not in spelling and not before.endswith("w"):
            own = "ɑː"
        elif sound == "ər" and syllables > 1 and spelling not in ("ir", "ur", "ear"):
            own = "ə"
        elif sound == "uː" and before in ("t", "d", "n") and "o" not in spelling:
            own = "j uː"
        phonemes += own.split() + ["r"] * is_linked
    return tuple(phonemes)


def has_only_flat_a(american: list[Pair]) -> bool:
    return ("a", "æ") in american and ("a", "ɑ") not in american


def with_flat_a(british: list[Pair]) -> list[Pair]:
    """eSpeak NG gives the vowel of `bath` by rule, and so to `pant` and `plastic` too."""
    after = [spelling for spelling, _ in british[1:]] + [""]
    return [
        ("a", "æ") if pair == ("a", "ɑː") and not following.startswith("r") else pair
        for pair, following in zip(british, after, strict=True)
    ]


def british_sounds(
    american: Mapping[str, list[Pair]], others: Collection[str], spellings: Spellings
) -> dict[str, list[Pair]]:
    """Align the words that have American sounds, and the `others`, which only Britain has."""
    words = sorted({*american, *others})
    spoken, mends = speak(words), Mends("british.txt", set(words))
    sounds: dict[str, list[Pair]] = {}
    bath = re.compile("|".join(stem for line in read_lines("sounds/bath.txt") for stem in line))
    for word in words:
        is_trusted = word in mends.entries or word not in american
        if not is_trusted and not is_regular(american[word], spoken[word]):
            spoken[word] = converted(american[word])
        if pairs := mends.pairs(word, spellings) or spellings.align(word, spoken[word]):
            is_flat = not is_trusted and has_only_flat_a(american[word]) and not bath.search(word)
            sounds[word] = with_flat_a(pairs) if is_flat else pairs
    return sounds
