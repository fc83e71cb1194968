"""Choose one short, clean definition for each word that WordNet has."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from .curation import read_list, read_texts
from .wordnet import PARTS, Sense, WordNet

LONGEST_WORD = 8
LONGEST_GLOSS = 100
# A cut at a semicolon or a comma must leave this much, or it would leave too little sense.
SHORTEST_CUT = {"; ": 20, ", ": 60}

COARSE_LABELS = {"obscenity", "ethnic_slur", "disparagement"}
# The share of coarse words among a sense's synonyms that marks the sense as coarse.
COARSE_SHARE = 0.25
# WordNet marks many coarse senses only in the words of the gloss.
COARSE_GLOSS = re.compile(
    r"\b(offensive|derogatory|disparaging|obscene|vulgar|coarse|insulting|pejorative|racist) "
    r"(and \w+ )?(terms?|names?|words?|slang|reference|expression)\b"
    r"|\b(ethnic|racial) slur|\((\w+ )?(offensive|derogatory|vulgar|pejorative|obscene)\)"
    r"|\b(considered|now|sometimes) (\w+ )?(offensive|derogatory)"
    r"|\b(have|having|has) (\w+ )?sex|\bsexually (attractive|arous|excit|promisc|provoc)"
)
# Senses with a capital that seldom explain the lower-case word: peoples, and notes on taxonomy.
OTHER_WORD = re.compile(
    r"\b(member of|native|inhabitants?|people|languages spoken|Chadic|element|one species"
    r"|placed in|included in|former usage|consisting of the)\b|genus of (the )?(family )?\w+$"
)
# The words that a shortened gloss should not end with.
DANGLING = re.compile(
    r"([ ,;:]+(a|an|the|and|or|but|of|in|on|at|to|by|for|from|with|as|that|which|who|is|are|"
    r"its|their|having|especially|usually|often))*[ ,;:]*$"
)


def definition(gloss: str) -> str:
    """Return a gloss without its examples, which WordNet puts last, in double quotes."""
    text = re.split(r'[;:,.]\s*(?:e\.g\.,? |as in )?"|(?<=\)) "', gloss)[0]
    if text.count('"') % 2:
        text = text.rpartition('"')[0]
    return close_brackets(" ".join(text.replace("`", "'").replace("_", " ").split())).rstrip(";:, ")


def close_brackets(text: str) -> str:
    """Drop a remark in brackets that has lost its end."""
    while text.count("(") > text.count(")"):
        text = text.rpartition("(")[0].rstrip()
    return text


def shorten(text: str) -> str:
    """Cut a definition to one line, where the least sense is lost."""
    if len(text) > LONGEST_GLOSS:
        # A bracket at the very start names the field, such as `(law)`, and stays.
        text = re.sub(r" \([^()]*\)", "", text)
    if len(text) <= LONGEST_GLOSS:
        return text
    for mark, shortest in SHORTEST_CUT.items():
        head = close_brackets(text[: LONGEST_GLOSS - 1].rpartition(mark)[0])
        if len(head) >= shortest:
            return head if mark == "; " else DANGLING.sub("", head) + "..."
    head = close_brackets(text[: LONGEST_GLOSS - 2].rpartition(" ")[0])
    return DANGLING.sub("", head) + "..."


def words_of(text: str) -> set[str]:
    return set(re.findall("[a-z]+", text.lower()))


@dataclass(frozen=True)
class Glossary:
    """WordNet, with the tables that say which of its senses can be shown."""

    wordnet: WordNet
    coarse: set[str]
    unfit: set[str]
    function_words: set[str]

    def is_fit(self, word: str, sense: Sense) -> bool:
        text = definition(sense.gloss)
        if not text or sense.labels & COARSE_LABELS or COARSE_GLOSS.search(text):
            return False
        if words_of(shorten(text)) & self.coarse:
            return False
        if word in self.function_words:
            # WordNet has few senses of these but look-alikes: `he` is a Hebrew letter.
            return sense.part != "noun" and sense.uses > 0
        # One coarse synonym proves little (`rooster` has one), and so do a few among many.
        coarse_synonyms = len(self.coarse.intersection(sense.synonyms))
        return coarse_synonyms < 2 or coarse_synonyms < len(sense.synonyms) * COARSE_SHARE

    def gloss(self, word: str, has_base: bool, parts: Collection[str] = PARTS) -> str | None:
        """Return the definition of the commonest sense of `word` that is fit to show."""
        capitalised = [] if has_base else self.wordnet.capitalised.get(word, [])
        if len(word) < 3 or any(OTHER_WORD.search(sense.gloss) for sense in capitalised):
            capitalised = []
        senses = [it for it in self.wordnet.senses.get(word, capitalised) if it.part in parts]
        senses_by_part = Counter(sense.part for sense in senses)

        # A definition that uses an unfit word comes last. Most rare words were never tagged, and
        # WordNet's own order decides then, in the part of speech that has the most senses.
        def order(sense: Sense) -> tuple[bool, int, int, int, int]:
            return (
                bool(words_of(definition(sense.gloss)) & self.unfit),
                -sense.uses,
                sense.number,
                -senses_by_part[sense.part],
                PARTS.index(sense.part),
            )

        best = min((sense for sense in senses if self.is_fit(word, sense)), key=order, default=None)
        return shorten(definition(best.gloss)) if best else None

    def glosses(
        self, words: Iterable[str], bases: dict[str, str], common: Collection[str]
    ) -> dict[str, str]:
        """Return the definition of each word that has one.

        `to duck` has that of the verb, for `ducked` and `ducking`, which have nothing of the bird.
        """
        short = {word for word in words if len(word) <= LONGEST_WORD}
        dropped = read_list("glosses-drop.txt", short)
        dropped |= self.coarse - read_list("glosses-innocent.txt", self.coarse)
        glosses = {w: gloss for w in short - dropped if (gloss := self.gloss(w, w in bases))}
        # A common form means what its base does. Its own senses are odd: `wings` is a badge.
        needless = {word for word in common if bases.get(word) in glosses} - set(bases.values())
        verbs = {base for form, base in bases.items() if form.endswith(("ed", "ing"))} - dropped
        added = read_texts("glosses-add.tsv", short)
        for verb in verbs:
            gloss = self.gloss(verb, verb in bases, ["verb"])
            # A common word is defined by its clue, which may be for any part of speech.
            if gloss and (gloss != (added.get(verb) or glosses.get(verb)) or verb in common):
                glosses[f"to {verb}"] = gloss
        return {word: gloss for word, gloss in glosses.items() if word not in needless} | added
