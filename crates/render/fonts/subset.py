"""Rebuilds the embedded fonts. Needs fontTools and uharfbuzz.

Usage: subset.py FOLDER-WITH-NOTO FOLDER-WITH-ANDIKA
"""

import io
import itertools
import string
import sys
from pathlib import Path

import uharfbuzz
from fontTools import subset
from fontTools.merge import Merger
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.scaleUpem import scale_upem
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

HERE = Path(__file__).parent
EM = 1000
TEXT = (
    "20-7E,A0-24F,250-2AF,2BB-2BC,1E00-1EFF,"  # Latin
    "300-30C,30F,311,323-328,32D-331,"  # accents
    "384-3CE,1F00-1FFF,"  # Greek
    "400-4FF,510-513,51A-51D,524-527,"  # Cyrillic
    "2C6-2C7,2DC,2010-2027,2030,2032-2033,2039-203A,203C-203D,2044,2047-2049,"  # punctuation
    "20A9,20AC,20B9,20BD,2103,2116,2122,2153-215E"  # signs
)
# Enough for the languages that have words by age.
EARLY_READING = (
    "20-7E,A0-A1,AB,B7,BA-BB,BF-CF,D1-D6,D9-DC,DF-EF,F1-F6,F9-FC,FF,152-153,178,1E9E,"
    "2013-2014,2018-201A,201C-201E,2026"
)
SYMBOLS = {
    "NotoSans": "2070,2074-207B,207F-208B,20AA-20AB,20B1,20B4,20BA,20BF,2109,2113,2126",
    "NotoSansSymbols": "2190-2199,2639-263A,263D-263E,2640,2642,2669-266F",
    "NotoSansSymbols2": (
        "25A0-25A1,25B2-25B3,25B6,25BC-25BD,25C0,25C6-25C7,25CB,25CF,2600-2602,2605-2606,"
        "2610-2612,265A-2667,270F,2713-2714,2717-2718,2744,2764,2794,279C,27A1,2B05-2B07,2B50"
    ),
    "NotoSansMath": "21A9-21AA,21C4,21D0-21D4,2206,2211-2212,221A,221E,2220,2234,2248,2260-2261,"
    "2264-2265,27F5-27F7",
}
KERNED = string.ascii_letters + ".,'\"\u2018\u2019\u201c\u201d"


def cut(whole: Path, characters: str) -> TTFont:
    options = subset.Options(layout_features=[], hinting=False, name_IDs=[*range(7), 13, 14])
    options.drop_tables += ["MATH", "Silt", "DSIG", "vhea", "vmtx"]
    font, subsetter = subset.load_font(whole, options), subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(characters))
    subsetter.subset(font)
    if font["head"].unitsPerEm != EM:
        scale_upem(font, EM)
    return font


def kern(font: TTFont, whole: Path) -> None:
    """Copies the kerning of the commonest characters, as a plain `kern` table."""
    shaper = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(whole)))

    def width(text: str) -> int:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(shaper, buffer, {"liga": False})
        return sum(position.x_advance for position in buffer.glyph_positions)

    names = font.getBestCmap()
    pairs = KernTable_format_0()
    pairs.coverage = 1
    pairs.kernTable = {
        (names[ord(left)], names[ord(right)]): shift
        for left, right in itertools.product(KERNED, repeat=2)
        if (shift := width(left + right) - width(left) - width(right))
    }
    font["kern"] = table = newTable("kern")
    table.version, table.kernTables = 0, [pairs]


def save_as(font: TTFont, family: str, weight: str) -> None:
    """A changed font may not keep a name that its licence reserves."""
    name, names = f"{family}-{weight}", font["name"]
    for key, text in {1: family, 3: name, 4: name, 6: name}.items():
        names.removeNames(nameID=key)
        names.setName(text, key, 3, 1, 0x409)
    # The whole licence is in OFL.txt, and the font keeps its address.
    names.removeNames(nameID=13)
    font.recalcTimestamp = False
    font.save(HERE / f"{name}.ttf")


def main(noto: Path, andika: Path) -> None:
    for weight in ["Regular", "Bold"]:
        whole = noto / f"NotoSans-{weight}.ttf"
        font = cut(whole, TEXT)
        kern(font, whole)
        font.recalcTimestamp = False
        font.save(HERE / f"NotoSans-{weight}-subset.ttf")
        save_as(cut(andika / f"Andika-{weight}.ttf", EARLY_READING), "LadderReading", weight)

    parts = []
    for family, characters in SYMBOLS.items():
        font = cut(noto / f"{family}-Regular.ttf", characters)
        for table in {"GDEF", "GPOS", "GSUB"} & set(font.keys()):
            del font[table]
        font.save(part := io.BytesIO())
        parts.append(part)
    symbols = Merger().merge(parts)
    symbols["head"].created = symbols["head"].modified = font["head"].created
    symbols["post"].formatType = 3
    save_as(symbols, "LadderSymbols", "Regular")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
