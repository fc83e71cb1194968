"""Find the base of each inflected form: `cats` is `cat`, and `went` is `go`."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from . import BuildError
from .curation import LISTS, read_list, read_pairs
from .spelling import comparisons, inflections
from .wordnet import PARTS, WordNet

LONGEST_FORM = 8
# Endings that are not regular, as (the base's, the form's). `-ves` and the like are in WordNet.
OTHER_PLURALS = (("man", "men"), ("sis", "ses"), ("eau", "eaux"))
# An ending leaves at least this much of a verb or an adjective, so `bed` is not from `be`.
SHORTEST_STEM = 3
# A word in WordNet is no form of a base that is this much rarer, in SCOWL sizes.
RARER = 15
# Nor is it a form if WordNet's tagged texts use it this many times more than the base.
MORE_USES = 2
# Up to this SCOWL size, a word that is spelt as a form is one.
PLAIN_SIZE = 50
# Beyond this SCOWL size, a count is mostly that of a name or a misprint.
COUNTED_SIZE = 60


def regular_forms(base: str, words: Collection[str], wordnet: WordNet) -> Iterator[tuple[str, str]]:
    """Yield the listed forms of `base`, each with the part of speech that it implies."""
    forms = inflections(base)
    if base.endswith("ie"):
        forms.add(base[:-2] + "ying")
    if base.endswith("c"):
        forms |= {base + "ked", base + "king"}
    if re.search("[^aeiou][aeiou][sz]$", base):
        forms.add(base + base[-1] + "es")
    forms = {form for form in forms if form in words}
    # WordNet lacks many rare verbs. A word with both an -ed and an -ing form is taken for one.
    is_verb = wordnet.has(base, "verb") or (
        len(base) >= SHORTEST_STEM
        and all(any(form.endswith(end) for form in forms) for end in ("ed", "ing"))
    )
    for form in forms:
        if form.endswith("s"):
            yield form, "noun"
        if is_verb and len(form) > SHORTEST_STEM:
            yield form, "verb"
    for ending, plural in OTHER_PLURALS:
        if base.endswith(ending) and (form := base.removesuffix(ending) + plural) in words:
            yield form, "noun"
    if len(base) >= SHORTEST_STEM:
        for more, most in comparisons(base):
            if more in words and most in words:
                yield from ((more, "adj"), (most, "adj"))
            elif most in words and wordnet.has(base, "adj"):
                yield most, "adj"


def find_bases(
    sizes: dict[str, int], common: Collection[str], frequencies: dict[str, int], wordnet: WordNet
) -> dict[str, str]:
    """Return the base of each inflected form among the words of `sizes`."""
    candidates: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
    for word in sizes:
        if 2 <= len(word) <= LONGEST_FORM:
            for form, part in regular_forms(word, sizes, wordnet):
                candidates[form].add((word, part))
            for base, part in wordnet.irregular.get(word, ()):
                if base != word and base in sizes:
                    candidates[word].add((base, part))

    def likelihood(candidate: tuple[str, str]) -> tuple[bool, int, int, int, str, str]:
        base, part = candidate
        uses = wordnet.uses(base, part)
        frequency = frequencies.get(base, 0) if sizes[base] <= COUNTED_SIZE else 0
        return wordnet.has(base, part), -sizes[base], uses, frequency, base, part

    def stands_alone(form: str, base: str, part: str) -> bool:
        """Tell whether `form` is best known in a sense of its own, as `wing` and `number` are."""
        if form not in wordnet.senses:
            return False
        if sizes[base] >= sizes[form] + RARER:
            return True
        if form.endswith("s"):
            return False
        if part == "noun":
            return True
        if form.endswith("er") and wordnet.has(form, "noun", "verb"):
            return wordnet.uses(form, "noun", "verb") * 5 >= wordnet.uses(base, "adj")
        if not wordnet.has(base, part):
            return True
        if form.endswith("ed") and not form.endswith("eed"):
            return False
        return wordnet.uses(form, *PARTS) > wordnet.uses(base, part) + MORE_USES

    def is_doubtful(form: str, base: str, part: str) -> bool:
        """Tell whether a rare word only looks like a form, as `sayer` and `thes` do."""
        if form in common or (base, part) in wordnet.irregular.get(form, ()):
            return False
        if base not in wordnet.senses:
            return base in common and sizes[form] > PLAIN_SIZE
        # WordNet lacks many parts of speech that small dictionaries give.
        return not wordnet.has(base, part) and sizes[form] > PLAIN_SIZE

    bases = {}
    for form, found in candidates.items():
        found = {it for it in found if not is_doubtful(form, *it)}
        if not found:
            continue
        base, part = max(found, key=likelihood)
        if len(form) <= LONGEST_FORM and not stands_alone(form, base, part):
            bases[form] = base
    for word in read_list("bases-drop.txt", sizes):
        bases.pop(word, None)
    corrections = read_pairs("bases-add.txt", sizes)
    if strays := sorted(set(corrections.values()) - sizes.keys()):
        raise BuildError(f"{LISTS / 'bases-add.txt'}: these are not listed: {' '.join(strays)}")
    bases |= corrections
    # `findings` goes on through `finding` to `find`, but `spats` must not go on to `spit`.
    return {
        form: bases.get(base, base) if base.endswith("ing") else base
        for form, base in bases.items()
    }
