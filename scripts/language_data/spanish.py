"""Spanish words, from the dictionary of the RLA-ES project."""

import re
from collections.abc import Iterator

from . import Reading, spelt_with
from .hunspell import Dictionary
from .sources import fetch_hunspell

# The dictionary's suffix flags. Any other one attaches a pronoun, as in `dámelo`.
DERIVATIONS = "ABCFHJKLMNOPQTU"
CONJUGATIONS = "REIX"
GENDER_AND_NUMBER = "DGS"


def is_everyday(form: str, verb: str) -> bool:
    """False for the forms of `vos` and `vosotros`, and the past and future subjunctives."""
    ending = form.removeprefix(verb[:-2])
    if ending in ("á", "ás", "és", "ís") or (ending == "é" and verb.endswith("er")):
        return False
    return not re.search("(is|[aeií]d|(^[aá]|[ijy][eé])(ra|re|se)(s|n|mos)?)$", ending)


def inflect(dictionary: Dictionary, entry: str, flags: list[str]) -> Iterator[Reading]:
    yield Reading(entry, entry)
    for flag in flags:
        for form, form_flags in dictionary.with_suffix(entry, flag):
            if flag in DERIVATIONS:
                yield from inflect(dictionary, form, form_flags)
                continue
            is_plain = flag in GENDER_AND_NUMBER
            everyday = is_plain or (flag in CONJUGATIONS and is_everyday(form, entry))
            for reading in inflect(dictionary, form, form_flags):
                yield Reading(reading.word, entry, everyday)


def readings() -> set[Reading]:
    dictionary = Dictionary(*fetch_hunspell("dictionary-es@4.0.0"))
    found: set[Reading] = set()
    for entry, flags in dictionary.entries:
        if entry.islower():
            prefixed = [word for flag in flags for word in dictionary.with_prefix(entry, flag)]
            for word in (entry, *prefixed):
                found.update(inflect(dictionary, word, flags))
    return spelt_with(found, "áéíñóúü")
