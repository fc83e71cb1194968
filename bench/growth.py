"""The chart of how each method's work grows with the list. It counts, and so needs no clock."""

import json
import math
import tempfile
from collections import defaultdict
from pathlib import Path

from measure import output

START = "stare"
SIZES = (100, 200, 500, 1000, 2000, 5000, 10_000)

# Okabe and Ito's colours, which stay apart for colour-blind readers.
COLOURS = {
    "paths": "#d55e00",
    "matrix": "#cc79a7",
    "scan": "#e69f00",
    "buckets": "#009e73",
    "bidirectional": "#0072b2",
    "auto": "#000000",
}
WIDTH, HEIGHT = 720, 480
LEFT, RIGHT, TOP, BOTTOM = 100, 590, 70, 420
POWERS = range(2, 10)
POWER_NAMES = {3: "thousand", 6: "million", 9: "billion"}
LINE_HEIGHT = 16

Counts = dict[str, list[tuple[int, int]]]


def count_operations(binary: Path) -> Counts:
    """For each method, its letter operations by the size of the list, until it meets its limit.

    A list is the words nearest to the start, and the question is for the farthest of them.
    """
    reached = output([binary, "reach", START]).splitlines()
    nearest = [START, *(row.split("\t")[0] for row in reached)]
    counts: Counts = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder, "words.txt")
        for size in SIZES:
            words.write_text("\n".join(nearest[:size]))
            question = [START, nearest[size - 1], "--words", str(words), "--format", "json"]
            for row in map(json.loads, output([binary, "compare", *question]).splitlines()):
                if "stopped" not in row:
                    counts[row["method"]].append((size, row["operations"]))
    return counts


def x_of(size: int) -> float:
    return LEFT + (RIGHT - LEFT) * math.log(size / SIZES[0], SIZES[-1] / SIZES[0])


def y_of(operations: int) -> float:
    return BOTTOM - (BOTTOM - TOP) * (math.log10(operations) - POWERS[0]) / (len(POWERS) - 1)


def text(x: float, y: float, content: str, anchor: str = "start", style: str = "") -> str:
    style = style or 'fill="#444"'
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" {style}>{content}</text>'


def axes() -> list[str]:
    parts = []
    for power in POWERS:
        y, name = y_of(10**power), POWER_NAMES.get(power // 3 * 3, "")
        parts.append(f'<path d="M{LEFT} {y:.0f}H{RIGHT}" stroke="#e4e4e4"/>')
        parts.append(text(LEFT - 10, y + 4, f"{10 ** (power % 3)} {name}".strip(), "end"))
    parts += [text(x_of(size), BOTTOM + 20, f"{size:,}", "middle") for size in SIZES]
    return [*parts, text((LEFT + RIGHT) / 2, BOTTOM + 44, "words in the list", "middle")]


def curves(counts: Counts) -> list[str]:
    parts, last_label = [], -math.inf
    for method, points in sorted(counts.items(), key=lambda item: -item[1][-1][1]):
        colour = COLOURS[method]
        places = [(x_of(size), y_of(operations)) for size, operations in points]
        path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in places)
        parts.append(f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3" fill="{colour}"/>' for x, y in places]
        (x, y), style = places[-1], f'fill="{colour}" font-weight="bold"'
        if points[-1][0] < SIZES[-1]:
            parts.append(text(x - 8, y - 8, f"{method}, until it meets its limit", "end", style))
        else:
            last_label = max(y + 4, last_label + LINE_HEIGHT)
            parts.append(text(x + 10, last_label, method, style=style))
    return parts


def svg(counts: Counts) -> str:
    title = "Letter operations to find one ladder"
    subtitle = f"From “{START}” to the farthest word of the list. Both scales are logarithmic."
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" '
        'font-family="Helvetica, Arial, sans-serif" font-size="13" role="img">',
        f"<title>{title}</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        text(16, 28, title, style='font-size="17" font-weight="bold"'),
        text(16, 48, subtitle),
        *axes(),
        *curves(counts),
        "</svg>\n",
    ]
    return "\n".join(parts)
