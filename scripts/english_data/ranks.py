"""Choose the common words and the known words, and put them in order of familiarity."""

from collections.abc import Iterable

from . import BuildError
from .curation import read_list
from .sources import Scowl, Usage
from .spelling import inflections, is_plain

# By SCOWL size: the uses, in 51 million words of subtitles, that make a word common. A word that
# small dictionaries hold needs less evidence.
COMMON_USES = {10: 10, 20: 25, 35: 50, 40: 120, 50: 200}
# The uses that a regular inflection of a common word needs, and the largest size it may have.
# Rare -ed and -ing forms are often nouns pressed into service (`belling`), so they need more.
S_FORM_USES = 4
ED_ING_USES = 10
INFLECTION_SIZE = 40
# The uses that make a word known.
KNOWN_USES = 4

# By SCOWL size: what one use adds to familiarity. Sizes come from written English, so this
# lowers the words that are frequent only on screen.
WEIGHT = {10: 32, 20: 16, 35: 8, 40: 5, 50: 4, 55: 3, 60: 2, 70: 1, 80: 1}
# By SCOWL size: the most uses believed of a word whose count is mostly that of a name.
NAME_USES = {10: 3000, 20: 600, 35: 150, 40: 40, 50: 20, 55: 10, 60: 5, 70: 0, 80: 0}
# The count of a short, rare word is mostly misprints and foreign words (`che`, `wha`).
NOISY_LENGTH = 4
NOISY_SIZE = 70
# The largest size that a promoted word is held to have.
PROMOTED_SIZE = 35
# Added to a promoted word's uses when ranking, since subtitles underrate it.
PROMOTED_USES = 40


def rank(sizes: dict[str, int], scowl: Scowl, usage: Usage) -> tuple[list[str], list[str]]:
    """Return the common words and the known words, each most familiar first."""
    unprintable = read_list("unprintable.txt", sizes)
    promoted = read_list("common-add.txt", sizes)
    demoted = read_list("common-drop.txt", sizes)
    if clash := promoted & (unprintable | demoted):
        raise BuildError(
            "common-add.txt has words that unprintable.txt or common-drop.txt rules out: "
            + " ".join(sorted(clash))
        )
    printable = {word for word in sizes if is_plain(word)} - unprintable
    inflated = (usage.capitalised & scowl.names) | read_list("inflated.txt", sizes)

    def uses(word: str) -> int:
        count = usage.counts.get(word, 0)
        if word in inflated:
            return min(count, NAME_USES[sizes[word]])
        if len(word) <= NOISY_LENGTH and sizes[word] >= NOISY_SIZE:
            return min(count, KNOWN_USES)
        return count

    def familiarity(word: str) -> int:
        if word in promoted:
            return (uses(word) + PROMOTED_USES) * WEIGHT[min(sizes[word], PROMOTED_SIZE)]
        return uses(word) * WEIGHT[sizes[word]]

    def in_order(words: Iterable[str]) -> list[str]:
        return sorted(words, key=lambda word: (-familiarity(word), word))

    candidates = (printable & scowl.main) - demoted
    common = promoted | {
        word
        for word in candidates
        if sizes[word] in COMMON_USES
        and uses(word) >= COMMON_USES[sizes[word]]
        and (word not in inflated or sizes[word] <= 20)
    }
    common |= {
        form
        for word in common
        if len(word) >= 3
        for form in inflections(word) & candidates
        if sizes[form] <= INFLECTION_SIZE
        and uses(form) >= (S_FORM_USES if form.endswith("s") else ED_ING_USES)
    }
    known = {word for word in printable - common if uses(word) >= KNOWN_USES}
    return in_order(common), in_order(known)
