"""German words: nouns from Wiktionary, and the rest from german-pos-dict, Wiktionary and Wikidata.

These also have dialect, old spellings, names and stray English, so a word must pass a check against
simplemma's table. That table is partly under the Open Database License, which cannot be combined
with Wiktionary's licence. It only ever rules a reading out: no word or base may come from it.
"""

import re
from collections import Counter
from collections.abc import Container, Iterator

from english_data.sources import fetch_frequencies

from . import Reading, spelt_with
from .sources import (
    fetch_german_entries,
    fetch_german_forms,
    fetch_german_lemmas,
    fetch_german_lexemes,
    fetch_german_nouns,
)

# Any other label marks a name, an abbreviation or a phrase.
NOUN_LABELS = ("Substantiv", "Substantiv,adjektivische Deklination", "Substantiv,Zahlklassifikator")

WITHOUT_UMLAUTS = str.maketrans("äöü", "aou")
ADJECTIVE_ENDING = "(er|e?st)?(e[mnrs]?)?"
VERB_ENDING = "e?(st|t|n|te|ten|test|tet|nd|(nd|t)e[mnrs]?)?"

# Since 1996, `ß` follows only a long vowel. These are the stems that have one.
LONG_VOWEL = re.compile(
    "(ei|ie|[aeä]u|(^|[sm]|fr|sp|str|verg)[aä]|gefä|(gr|bl|st|kl|fl|^s|^sch)[oö]"
    "|(f|gr|s|b|^r)[uü])ß|^muße"
)
# Words that look like those, but have a short vowel, or an `s` on each side of a join.
TRUE_DOUBLE_S = re.compile(
    "^[aä]ss(e|es|en|i.*)?$|^ass[^e]|masse|mass[aio]|bus+e|russ|flosse|fussel|schoss|gloss|sassin"
    "|(aus|eis|ies|äus)s([^eit]|t[^e]|e[^mnrs]|ie|te[hcil])"
)

# A form counts as in use from this frequency, and a base that has this many such forms is real.
IN_USE = 150
FORMS_IN_USE = 4


def is_modern(word: str, base: str) -> bool:
    """False for old spellings such as `muß`, and Swiss ones such as `gross`."""
    sharp = word.replace("ss", "ß")
    # These verbs have a short vowel where others with the same letters have a long one.
    is_short = re.search("[aäoö]ß", sharp) and re.search("(ie(ß|ss)|(l|f|p|h)ass)en$", base)
    is_long = bool(LONG_VOWEL.search(sharp)) and not is_short
    if "ß" in word:
        return is_long and not (word.startswith("auß") and not re.match("auße[rn]", word))
    return not is_long or bool(TRUE_DOUBLE_S.search(word))


def is_regular(word: str, base: str) -> bool:
    stem = re.sub("e?n$", "", base)
    if stem != base and re.fullmatch(f"(ge)?{stem}{VERB_ENDING}", word):
        return True
    return bool(re.fullmatch(base.removesuffix("e") + ADJECTIVE_ENDING, word))


def is_everyday(word: str, base: str) -> bool:
    """False for a verb's bare stem, such as `kenn`, and for old forms such as `sehet`."""
    stem = re.sub("e?n$", "", base)
    if stem == base:
        return True
    needs_e = re.search("([dt]|[^aeiouäöülrhmn][mn]|ch[mn])$", stem)
    return word != stem and (bool(needs_e) or word not in (stem + "et", stem + "est"))


def nouns(lexemes: set[str], lemmas: dict[str, str]) -> Iterator[Reading]:
    for row in fetch_german_nouns():
        base = row["lemma"]
        if row["pos"] not in NOUN_LABELS or not (base in lemmas or base.casefold() in lexemes):
            continue
        for column, form in row.items():
            if column != "pos" and form.istitle() and base.istitle():
                # This leaves out the genitive `Hunds` and the old dative `Kinde`.
                is_usual = bool(re.match("lemma|nominativ|dativ plural", column))
                if is_modern(form.lower(), base):
                    yield Reading(form.lower(), base.lower(), is_usual, is_capitalised=True)


def candidates(lexemes: set[str], checked: Container[str]) -> Iterator[tuple[str, str]]:
    """Yield each word of the sources with each base that it may have."""
    entries = {word for word in fetch_german_entries() if word.islower()}
    for kind in ("verbs", "adjectives"):
        for base, forms in fetch_german_forms(kind).items():
            # german-pos-dict spells as before 1996.
            for form in forms:
                yield from ((form, base), (form.replace("ß", "ss"), base))
                yield form.replace("ß", "ss"), base.replace("ß", "ss")
            if kind == "verbs":
                yield re.sub("e?n$", "", base), base
    # A regular form leads to its base by its ending.
    for word in entries | lexemes:
        if word not in checked:
            continue
        for stem in {word[:cut] for cut in range(max(2, len(word) - 5), len(word) + 1)}:
            for root in {stem, stem.removeprefix("ge"), stem.translate(WITHOUT_UMLAUTS)}:
                for base in (root, root + "e", root + "en", root + "n"):
                    if base in entries or base in lexemes:
                        yield word, base


def other_words(lexemes: set[str], lemmas: dict[str, str]) -> Iterator[Reading]:
    lemmas = {
        word: base
        for word, base in candidates(lexemes, lemmas)
        if lemmas.get(word) == base
        and (word + base).isalpha()
        and (word + base).islower()
        and is_modern(word, base)
    }
    frequencies = fetch_frequencies("de")
    in_use = {word for word in lemmas if frequencies.get(word.casefold(), 0) >= IN_USE}
    forms_in_use = Counter(lemmas[word] for word in in_use)
    for word, base in lemmas.items():
        is_real_base = base.casefold() in lexemes or forms_in_use[base] >= FORMS_IN_USE
        is_likely_form = (word in in_use and len(word) > 5) or is_regular(word, base)
        if word.casefold() in lexemes or (is_real_base and is_likely_form):
            yield Reading(word, base, is_everyday(word, base))


def readings() -> set[Reading]:
    lexemes, lemmas = fetch_german_lexemes(), fetch_german_lemmas()
    return spelt_with([*nouns(lexemes, lemmas), *other_words(lexemes, lemmas)], "äöüßé")
