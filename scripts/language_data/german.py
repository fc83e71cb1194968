"""German words: nouns from Wiktionary, and the rest from simplemma, checked against Wikidata.

simplemma's table also has dialect, old spellings and stray English, and Wikidata's has names and
abbreviations. Few of these are in both.
"""

import re
from collections import Counter
from collections.abc import Iterator

from english_data.sources import fetch_frequencies

from . import Reading, spelt_with
from .sources import fetch_german_lemmas, fetch_german_lexemes, fetch_german_nouns

# Any other label marks a name, an abbreviation or a phrase.
NOUN_LABELS = ("Substantiv", "Substantiv,adjektivische Deklination", "Substantiv,Zahlklassifikator")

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


def other_words(lexemes: set[str], lemmas: dict[str, str]) -> Iterator[Reading]:
    lemmas = {
        word: base
        for word, base in lemmas.items()
        if (word + base).isalpha() and (word + base).islower() and is_modern(word, base)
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
