"""French words, from Grammalecte's dictionary."""

import re
from collections.abc import Iterator

from . import Reading, spelt_with
from .hunspell import Dictionary
from .sources import fetch_hunspell

NEEDS_AFFIX = "()"
# Forbidden words, and those whose case is fixed, which are symbols such as `km`.
NOT_WORDS = {"{}", "||"}


def is_literary(form: str, verb: str) -> bool:
    """Whether this is the passé simple or the imperfect subjunctive, where the ending shows it."""
    if verb.endswith("er"):
        # Only the ending is looked at, since the stem may change: `jeter`, `jetterai`.
        ending = form[len(verb) - 2 :]
        return bool(re.fullmatch("e?(ai|as|a|âmes|âtes|èrent|ât|ass.*)", ending))
    if verb.endswith("indre") and form.endswith("int"):
        return False
    return bool(re.search("([îû]n?(t|mes|tes)|[iu]n?rent|int|(u|in)ss(e|es|ent|ions|iez))$", form))


def expand(dictionary: Dictionary) -> Iterator[Reading]:
    for entry, flags in dictionary.entries:
        if not entry.islower() or NOT_WORDS.intersection(flags):
            continue
        if NEEDS_AFFIX not in flags:
            yield Reading(entry, entry)
        # The prefixes are elisions (`l'`) and multiples of units, so only suffixes are followed.
        for flag in flags:
            is_verb = flag[0].islower()
            for form, form_flags in dictionary.with_suffix(entry, flag):
                if NEEDS_AFFIX not in form_flags:
                    yield Reading(form, entry, not (is_verb and is_literary(form, entry)))


def readings() -> set[Reading]:
    def untied(word: str) -> str:
        return word.replace("œ", "oe").replace("æ", "ae")

    found = set()
    for word, base, is_everyday, _ in expand(Dictionary(*fetch_hunspell("dictionary-fr@3.0.0"))):
        # Word games give `cœur` five squares. The spelling with `œ` is accepted too.
        found.add(Reading(untied(word), untied(base), is_everyday))
        if word != untied(word):
            found.add(Reading(word, untied(base), is_everyday=False))
    return spelt_with(found, "àâäæçèéêëîïôöœùûüÿ")
