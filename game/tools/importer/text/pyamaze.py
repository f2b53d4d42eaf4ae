"""The CSV files of the pyamaze library: a line for each room, with 1 for each side that is open."""

import re

from game.jobs import paced
from game.strings import Message, Refusal
from game.tools.importer.sheet import Sheet, without_lines
from game.tools.importer.text import rooms

_HEADING = re.compile(r'(?im)^[ "]*+cell[ "]*+((?:[,;\t][ "]*+[NESW][ "]*+){4})[,;\t]*+$')
_ROOM = re.compile(r"\W*+(\d{1,7})\W++(\d{1,7})" + r"\W++([01])(?:\.0++)?" * 4 + r"\W*+")
_SIDES = {"N": rooms.NORTH, "E": rooms.EAST, "S": rooms.SOUTH, "W": rooms.WEST}


def sheet_in(text: str) -> Sheet | None:
    if not (heading := _HEADING.search(text[:4096])):
        return None
    sides = [_SIDES[letter] for letter in heading[1].upper() if letter in _SIDES]
    lines = text.split("\n")
    first = text.count("\n", 0, heading.start())
    walls = {}
    taken = [first]
    for at in paced(range(first + 1, len(lines))):
        if room := _ROOM.fullmatch(lines[at]):
            row, col, *are_open = map(int, room.groups())
            walls[row, col] = sum(
                s for s, is_open in zip(sides, are_open, strict=True) if not is_open
            )
            taken.append(at)
        elif re.match(r"\W*+\d++\W++\d", lines[at]):
            raise Refusal("read.bad_room", line=at + 1)
    height, width = max(walls, default=(0, 0))
    wanted = ((row, col) for row in range(1, height + 1) for col in range(1, width + 1))
    if not 1 < height * width == len(walls) == len(taken) - 1 or walls.keys() != set(wanted):
        raise Refusal("read.rooms_missing", line=taken[-1] + 1)
    grid = [[walls[row + 1, col + 1] for col in range(width)] for row in range(height)]
    if (rows := rooms.drawn(grid)) is None:
        raise Refusal("read.rooms_disagree", line=first + 1)
    rows[1] = rows[1][0] + "E" + rows[1][2:]
    rows[-2] = rows[-2][:-2] + "S" + rows[-2][-1]
    numbers = [first + 1] * len(rows)
    around = without_lines(lines, taken)
    return Sheet(rows, numbers, around, walls="#", inferred=[Message("inferred.pyamaze")])
