"""Expand a Hunspell dictionary.

Hunspell's own `unmunch` reads only flags of one byte, and does not say which entry a form is from.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple


class Rule(NamedTuple):
    strip: str
    add: str
    flags: list[str]
    """The flags of the word that the rule makes."""
    condition: re.Pattern[str]


class Dictionary:
    def __init__(self, aff: str, dic: str) -> None:
        self._flag_length = 2 if "\nFLAG long" in aff else 1
        self._rules: defaultdict[tuple[str, str], list[Rule]] = defaultdict(list)
        for cells in map(str.split, aff.splitlines()):
            # The heading of a group of rules has only four cells.
            if len(cells) >= 5 and cells[0] in ("PFX", "SFX"):
                kind, flag, strip, affix, condition = cells[:5]
                add, flags = self._split(affix)
                pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
                strip, add = ("" if text == "0" else text for text in (strip, add))
                self._rules[kind, flag].append(Rule(strip, add, flags, pattern))
        self.entries = [self._split(line.strip()) for line in dic.splitlines()[1:]]

    def _split(self, entry: str) -> tuple[str, list[str]]:
        word, _, flags = entry.partition("/")
        return word, re.findall("." * self._flag_length, flags)

    def with_prefix(self, word: str, flag: str) -> Iterator[str]:
        for rule in self._rules["PFX", flag]:
            if word.startswith(rule.strip) and rule.condition.search(word):
                yield rule.add + word.removeprefix(rule.strip)

    def with_suffix(self, word: str, flag: str) -> Iterator[tuple[str, list[str]]]:
        """Yield each word that the flag makes, with that word's own flags."""
        for rule in self._rules["SFX", flag]:
            if word.endswith(rule.strip) and rule.condition.search(word):
                yield word.removesuffix(rule.strip) + rule.add, rule.flags
