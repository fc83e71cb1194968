"""Copies the kerning of the commonest characters into a subset font, as a plain `kern` table.

Usage: kern.py WHOLE-FONT SUBSET-FONT
"""

import itertools
import string
import sys

import uharfbuzz
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

CHARACTERS = string.ascii_letters + ".,'\"\u2018\u2019\u201c\u201d"


def main(whole: str, subset: str) -> None:
    shaper = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(whole)))

    def width(text: str) -> int:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(shaper, buffer, {"liga": False})
        return sum(position.x_advance for position in buffer.glyph_positions)

    font = TTFont(subset, recalcTimestamp=False)
    names = font.getBestCmap()
    pairs = KernTable_format_0()
    pairs.coverage = 1
    pairs.kernTable = {
        (names[ord(left)], names[ord(right)]): shift
        for left, right in itertools.product(CHARACTERS, repeat=2)
        if (shift := width(left + right) - width(left) - width(right))
    }
    font["kern"] = table = newTable("kern")
    table.version, table.kernTables = 0, [pairs]
    font.save(subset)


if __name__ == "__main__":
    main(*sys.argv[1:])
