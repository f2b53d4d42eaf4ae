"""In a grid of digits, tell whether a frame of 0 is a wall or the edge of an open field."""

from game.formats.level import WallUnknown
from game.formats.sheet import MISSING, Sheet, border
from game.strings import Message


def digit_wall(sheet: Sheet) -> str:
    """1, unless there is a frame of 0 and the picture is plainly corridors of 1 inside it."""
    rows, cols, text = len(sheet.rows), sheet.cols, sheet.text
    frame = "".join(text[cell] for cell in border(rows, cols))
    if min(rows, cols) < 3 or frame.count("1") > min(max(2, len(frame) // 20), len(frame) // 5):
        return "1"

    inside = (rows - 2) * (cols - 2)
    ones = text.count("1") - frame.count("1")
    pieces, _ = _pieces_and_blocks(sheet, set(sheet.symbols) - {"0"})
    _, thick_zeros = _pieces_and_blocks(sheet, {"0"})
    is_a_way_through = pieces == 1 and len(frame) - frame.count("0") + _ends_inside(sheet) >= 2
    if min(rows, cols) < 5 or (ones <= 0.35 * inside and not is_a_way_through):
        sheet.inferred.append(Message("inferred.field"))
        return "1"

    inner = [sheet.rows[1][1:-1], sheet.rows[-2][1:-1], *(r[1] + r[-2] for r in sheet.rows[2:-2])]
    has_second_frame = not frame.strip("0") and len("".join(inner).replace("1", "")) <= 2
    corners = text[0] + text[cols - 1] + text[-cols] + text[-1]
    is_thin = 10 * thick_zeros <= text.count("0") - frame.count("0")
    is_joined = pieces <= max(1, ones // 25)
    if is_thin and is_joined and not has_second_frame and not corners.strip("0"):
        sheet.inferred.append(Message("inferred.zero_is_wall"))
        return "0"
    raise WallUnknown(("1", "0"), "read.zero_frame")


def _ends_inside(sheet: Sheet) -> int:
    inside = "".join(row[1:-1] for row in sheet.rows[1:-1])
    return len(inside) - inside.count("0") - inside.count("1")


def _pieces_and_blocks(sheet: Sheet, symbols: set[str]) -> tuple[int, int]:
    """How many joined pieces these symbols make, less their holes; and how many 2×2 blocks.

    The first is Euler's count, cells - joins + blocks, with the grid held as one long integer.
    """
    as_bits = {ord(symbol): "01"[symbol in symbols] for symbol in sheet.symbols + MISSING}
    cells = int("0".join(row.translate(as_bits) for row in sheet.rows), 2)
    across, down = cells & cells >> 1, cells & cells >> sheet.cols + 1
    blocks = (down & down >> 1).bit_count()
    return cells.bit_count() - across.bit_count() - down.bit_count() + blocks, blocks
