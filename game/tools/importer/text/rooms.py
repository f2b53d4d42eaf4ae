"""For the formats that list each room with the sides on which it has a wall."""

from game.jobs import paced
from game.maze import check_size

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8


def drawn(rooms: list[list[int]]) -> list[str] | None:
    """Rows of `#` and `.`. None if two neighbours disagree about the wall between them."""
    check_size(2 * len(rooms) + 1, 2 * len(rooms[0]) + 1)
    rows = [_fence(rooms[0], NORTH)]
    for row in paced(rooms):
        wests = _sides(row, WEST)
        easts = _sides(row, EAST)
        if rows[-1] != _fence(row, NORTH) or wests[1:] != easts[:-1]:
            return None
        rows += [".".join(wests + easts[-1]), _fence(row, SOUTH)]
    return rows


def _sides(row: list[int], side: int) -> str:
    return "".join("#" if room & side else "." for room in row)


def _fence(row: list[int], side: int) -> str:
    return "#" + "#".join(_sides(row, side)) + "#"
