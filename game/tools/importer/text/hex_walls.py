"""A hexadecimal digit for each room. Its bits are the walls: north 1, east 2, south 4, west 8."""

import re

from game.strings import Refusal
from game.tools.importer.border import border
from game.tools.importer.sheet import Sheet, without_lines
from game.tools.importer.text import rooms

_ROWS = re.compile(r"(?m)(?:^[ \t]*+[0-9A-Fa-f]{2,}+[ \t]*+(?:\n|\Z)){2,}+")
_ROUTE = re.compile(r"(?m)^[NESW]++$")  # the solution that such files end with
_CLOSED_CORNER = "9BD"  # a room with walls to the north and west, and a way out


def sheet_in(text: str) -> Sheet | None:
    if not (found := _ROWS.search(text)):
        return None
    digits = found[0].upper().split()
    first = text.count("\n", 0, found.start())
    if len(set(map(len, digits))) > 1 or not set(found[0].upper()) & set("456789CD"):
        return None
    rows = rooms.drawn([[int(digit, 16) for digit in row] for row in digits])
    if rows is None or _gaps(rows) > 2:
        if digits[0][0] in _CLOSED_CORNER and all(int(digit, 16) & 1 for digit in digits[0]):
            raise Refusal("read.rooms_disagree", line=first + 1)
        return None
    around = _ROUTE.sub("", without_lines(text.split("\n"), range(first, first + len(digits))))
    numbers = [first + 1 + min(row // 2, len(digits) - 1) for row in range(len(rows))]
    return Sheet(rows, numbers, around, walls="#", floors=".", has_rooms=True, counts_rooms=True)


def _gaps(rows: list[str]) -> int:
    cells = "".join(rows)
    return sum(cells[cell] == "." for cell in border(len(rows), len(rows[0])))
