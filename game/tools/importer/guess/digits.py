"""In a grid of 0 and 1, tell which is the wall. A route never decides between two readings."""

from collections.abc import Iterator
from itertools import islice, product

from game.jobs import checkpoint
from game.strings import Message, Refusal
from game.tools.importer.border import border, openings
from game.tools.importer.sheet import Sheet

_SMALLEST_FRAMED = 5  # cells a side: a smaller grid has too little inside to tell a frame by
_FIELD_SHARE = 1 / 3  # of an open field, at most, is obstacles; corridors take up half of a maze
_MOST_GAPS = 2  # in a frame of 0: with more, it could be the floor along the edge of a maze


def digit_wall(sheet: Sheet, has_ends: bool, notes: list[Message]) -> str:
    """Decide which of 0 and 1 is the wall.

    `has_ends` is true if the file or the user gives a start or an exit.
    """
    is_large = min(len(sheet.rows), sheet.cols) >= _SMALLEST_FRAMED
    if is_large and (wall := _wall_of_carved(sheet, has_ends)):
        notes += [Message("inferred.zero_is_wall")] if wall == "0" else []
        return wall
    if sheet.frame == "0" and is_large:
        return _inside_zeros(sheet, notes)
    has_frame = bool(sheet.frame) and _gaps(sheet) <= _MOST_GAPS
    if is_large and not has_frame and _joins_ends(sheet, "0") and not _joins_ends(sheet, "1"):
        raise Refusal("read.zero_or_one")  # "no route" would rest on nothing but custom
    if sheet.frame == "0":
        notes.append(Message("inferred.field"))
    if sheet.frame or has_ends or sheet.colours or not sheet.text[0] == sheet.text[-1] == "1":
        return "1"
    edge = border(len(sheet.rows), sheet.cols)
    if len(openings(edge, [symbol == "0" for symbol in sheet.edge])) == 2:
        raise Refusal("read.zero_or_one")  # a way in and a way out, or a way between the corners
    notes.append(Message("inferred.one_is_floor"))
    return "0"


def _wall_of_carved(sheet: Sheet, has_ends: bool) -> str | None:
    """Return the wall's digit if the maze is carved.

    A carved maze has posts of one digit, with rooms of the other between them.

    Posts and rooms look alike, and so do a frame and the floor along the edge of a maze that has
    none. But no end stands on a post, and the floor is all one piece.
    """
    if not (walls := {wall for wall in "01" if _has_posts(sheet, wall)}):
        return None
    has_frame = bool(sheet.frame) and _gaps(sheet) <= _MOST_GAPS
    if has_frame and walls == {sheet.frame} and len(sheet.symbols) > 2:
        return sheet.frame
    if has_frame and sheet.frame == "1" in walls and (sheet.colours or has_ends):
        return "1"
    whole = {wall for wall in walls if len(list(islice(_pieces(sheet.rows, wall), 2))) == 1}
    if has_frame and sheet.frame in whole and not _is_padded_maze(sheet):
        return sheet.frame
    if not whole:
        return None
    if whole == {"1"} and not has_frame:
        return "1"
    if whole == {"0"} and sheet.frame == "0":
        return "0"
    raise Refusal("read.zero_frame" if sheet.frame == "0" else "read.zero_or_one")


def _has_posts(sheet: Sheet, wall: str) -> bool:
    def symbols(row: int, col: int) -> set[str]:
        return set("".join(line[col::2] for line in sheet.rows[row::2]))

    corners = product((0, 1), repeat=2)
    return any(symbols(r, c) == {wall} and wall not in symbols(1 - r, 1 - c) for r, c in corners)


def _joins_ends(sheet: Sheet, wall: str) -> bool:
    text = "".join(row + wall for row in sheet.rows)
    pieces = _pieces(sheet.rows, wall) if len(sheet.symbols) > 2 else ()
    return any(sum(text[cell] not in "01" for cell in piece) > 1 for piece in pieces)


def _gaps(sheet: Sheet) -> int:
    return len(sheet.edge) - sheet.edge.count(sheet.frame)


def _inside_zeros(sheet: Sheet, notes: list[Message]) -> str:
    """A frame of 0 is a wall round corridors of 1, or else the edge of an open field."""
    inside = [row[1:-1] for row in sheet.rows[1:-1]]
    if _one_piece_reaches_every_side(inside):
        if not _is_padded_maze(sheet) and sheet.edge.count("1") <= _MOST_GAPS:
            notes.append(Message("inferred.zero_is_wall"))
            return "0"
    elif "".join(inside).count("1") <= _FIELD_SHARE * len(inside) * len(inside[0]):
        notes.append(Message("inferred.field"))
        return "1"
    raise Refusal("read.zero_frame")


def _is_padded_maze(sheet: Sheet) -> bool:
    """Tell whether the 0s could be a margin round a maze that has its own frame of 1."""
    inside = Sheet([row[1:-1] for row in sheet.rows[1:-1]])
    is_carved = _has_posts(sheet, "0")  # with loops, most of its outer corridor is 1 too
    is_framed = "0" not in inside.edge if is_carved else inside.frame == "1"
    return sheet.frame == "0" and "1" not in sheet.edge and is_framed


def _one_piece_reaches_every_side(rows: list[str]) -> bool:
    width = len(rows[0]) + 1
    return any(
        {0, width - 2} <= {cell % width for cell in piece}
        and (piece[0] // width, max(piece) // width) == (0, len(rows) - 1)
        for piece in _pieces(rows, "0")
    )


def _pieces(rows: list[str], wall: str) -> Iterator[list[int]]:
    """Yield each piece of floor, as cells of a grid that is one column wider."""
    width = len(rows[0]) + 1
    unseen = bytearray(symbol != wall for row in rows for symbol in row + wall) + bytes(width)
    first = 0
    while (first := unseen.find(True, first)) >= 0:
        piece = [first]
        unseen[first] = False
        for count, cell in enumerate(piece):
            if not count % 1024:
                checkpoint()
            for near in cell - width, cell + width, cell - 1, cell + 1:
                if unseen[near]:
                    unseen[near] = False
                    piece.append(near)
        yield piece
