"""In a grid of 0 and 1, tell which is the wall. Whether a reading has a route never counts."""

from game.formats.sheet import Sheet, border, openings
from game.jobs import checkpoint
from game.strings import Message, Refusal

_SMALLEST_FRAMED = 5  # cells a side: a smaller grid has too little inside to tell a frame by
_FIELD_SHARE = 1 / 3  # of an open field, at most, is obstacles; corridors take up half of a maze


def digit_wall(sheet: Sheet, has_ends: bool, notes: list[Message]) -> str:
    """`has_ends` is true if the file or the user gives a start or an exit."""
    if sheet.frame == "0" and min(len(sheet.rows), sheet.cols) >= _SMALLEST_FRAMED:
        return _inside_zeros(sheet, notes)
    if sheet.frame == "0":
        notes.append(Message("inferred.field"))
    if sheet.frame or has_ends or sheet.colours or not sheet.text[0] == sheet.text[-1] == "1":
        return "1"
    edge = border(len(sheet.rows), sheet.cols)
    if len(openings(edge, [symbol == "0" for symbol in sheet.edge])) == 2:
        raise Refusal("read.zero_or_one")  # a way in and a way out, or a way between the corners
    notes.append(Message("inferred.one_is_floor"))
    return "0"


def _inside_zeros(sheet: Sheet, notes: list[Message]) -> str:
    """A frame of 0 is a wall round corridors of 1, or else the edge of an open field."""
    inside = [row[1:-1] for row in sheet.rows[1:-1]]
    if _one_piece_reaches_every_side(inside):
        if not _is_padded_maze(sheet, Sheet(inside)):
            notes.append(Message("inferred.zero_is_wall"))
            return "0"
    elif "".join(inside).count("1") <= _FIELD_SHARE * len(inside) * len(inside[0]):
        notes.append(Message("inferred.field"))
        return "1"
    raise Refusal("read.zero_frame")


def _is_padded_maze(sheet: Sheet, inside: Sheet) -> bool:
    """The 0s could be a margin round a maze that has its own frame of 1."""
    return "1" not in sheet.edge and inside.frame == "1"


def _one_piece_reaches_every_side(rows: list[str]) -> bool:
    """Asked of the cells that are not 0, joined side by side."""
    width = len(rows[0]) + 1
    unseen = bytearray(symbol != "0" for row in rows for symbol in row + "0") + bytes(width)
    for first in range(width):
        piece = [first] if unseen[first] else []
        unseen[first] = False
        for count, cell in enumerate(piece):
            if not count % 1024:
                checkpoint()
            for near in cell - width, cell + width, cell - 1, cell + 1:
                if unseen[near]:
                    unseen[near] = False
                    piece.append(near)
        if {0, width - 2} <= {cell % width for cell in piece} and max(piece) // width == len(
            rows
        ) - 1:
            return True
    return False
