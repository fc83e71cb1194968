"""Rules of English spelling."""

import re
import unicodedata


def is_plain(word: str) -> bool:
    return word.isascii() and word.isalpha() and word.islower()


def without_accents(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.replace("ø", "o"))
    return "".join(c for c in letters if not unicodedata.combining(c))


def inflections(word: str) -> set[str]:
    """Spell the regular -s, -ed and -ing forms of `word`, whether or not they exist."""
    if re.search("[^aeiou]y$", word):
        return {word[:-1] + "ies", word[:-1] + "ied", word + "ing"}
    if word.endswith("e"):
        return {word + "s", word + "d", word[:-1] + "ing", word + "ing"}
    forms = {word + "es"} if word.endswith(("s", "x", "z", "ch", "sh", "o")) else set()
    if not word.endswith(("s", "x", "z", "sh")):
        forms.add(word + "s")
    stems = [word]
    if re.search("(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$", word):
        # One syllable must double its consonant (`hop`, `hopped`); more syllables may.
        doubled = word + word[-1]
        stems = [doubled] if re.fullmatch("(s?qu|[^aeiou]*)[aeiou].", word) else [word, doubled]
    return forms | {stem + ending for stem in stems for ending in ("ed", "ing")}


def comparisons(word: str) -> list[tuple[str, str]]:
    """Spell the -er and -est forms of `word` in each possible way, whether or not they exist."""
    stems = {form.removesuffix("ed") for form in inflections(word) if form.endswith("ed")}
    if word.endswith("ey"):
        stems.add(word[:-2] + "i")
    elif re.fullmatch("[^aeiou]+y", word):
        stems.add(word)
    return [(stem + "er", stem + "est") for stem in sorted(stems)]
