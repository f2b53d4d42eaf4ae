"""The `.map` files of the Moving AI pathfinding benchmarks."""

import re

from game.maze import check_size
from game.strings import Refusal
from game.tools.importer.sheet import Sheet, without_lines

_HEADER = re.compile(
    r"^[ \t]*+type \w++\s++(height|width) ++(\d{1,9})\s++(?:width|height) ++(\d{1,9})\s++map\s",
    re.IGNORECASE | re.MULTILINE,
)


def sheet_in(text: str) -> Sheet | None:
    if not (header := _HEADER.search(text[:4096])):
        return None
    height, width = int(header[2]), int(header[3])
    if header[1].lower() == "width":
        height, width = width, height
    check_size(height, width)
    first_line = text.count("\n", 0, header.end()) + 1
    lines = enumerate(text[header.end() :].split("\n"), first_line)
    filled = [(number, line.strip()) for number, line in lines if line.strip()][:height]
    wrong = [number for number, row in filled if len(row) != width]
    if wrong or not 0 < height == len(filled):
        line = wrong[0] if wrong else first_line + len(filled)
        raise Refusal("read.map_size", line=line, rows=height, cols=width)
    numbers = [number for number, _ in filled]
    rows = [row for _, row in filled]
    # G is ground and S is swamp here, not markers.
    around = without_lines(text.split("\n"), range(numbers[-1]))
    return Sheet(rows, numbers, around, walls="@OTW", floors=".GS", is_in_code=True)
