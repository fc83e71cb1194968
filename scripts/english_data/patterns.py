"""Find the words that a beginner can sound out letter by letter, and give their shapes."""

import re
from collections.abc import Iterable

# The sounds that each letter may make, in CMUdict's notation. `q` is absent because `qu` is taught
# as a unit. Short `o` has two sounds, since CMUdict tells `cot` from `dog`. `x` is two sounds, but
# teachers count `box` and `six` as consonant, vowel, consonant.
SOUNDS = {letter: letter.upper() for letter in "bdfgklmnprstvwyz"} | {
    "a": "AE1",
    "e": "EH1",
    "i": "IH1",
    "o": "(AA1|AO1)",
    "u": "AH1",
    "c": "K",
    "h": "HH",
    "j": "JH",
    "x": "K S",
}
# One vowel, which a consonant follows. An `r` there would change its sound, as in `for`.
SHORT_SYLLABLE = re.compile("[^aeiouq]*[aeiou](?!r)[^aeiouq]+")


def find_patterns(
    words: Iterable[str], pronunciations: dict[str, list[list[str]]]
) -> dict[str, str]:
    """Return the shape, such as `ccvc`, of each word whose letters all make their usual sound."""
    shapes = {}
    for word in filter(SHORT_SYLLABLE.fullmatch, words):
        # A word such as `and` is listed first in its weak form, which has no stress.
        spoken = (" ".join(sounds) for sounds in pronunciations.get(word, ()))
        usual = next((sounds for sounds in spoken if "1" in sounds), "")
        if re.fullmatch(" ".join(SOUNDS[letter] for letter in word), usual):
            shapes[word] = "".join("v" if letter in "aeiou" else "c" for letter in word)
    return shapes
