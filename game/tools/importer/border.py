"""The cells round the edge of a grid, and the gaps in them."""

from collections.abc import Sequence

# A frame has doorways, so it need not fill the border; the edge of an open field has more floor.
_FRAME_SHARE = 3 / 4


def is_frame(walls: int, border_cells: int) -> bool:
    """Tell whether so many walls on a border make a frame.

    Any frame may have a way in and a way out.
    """
    return walls > _FRAME_SHARE * border_cells or 0 <= border_cells - walls <= 2 < walls


def border(rows: int, cols: int) -> list[int]:
    """Return the cells of the edge, once round from the top left."""
    size = rows * cols
    if rows == 1 or cols == 1:
        return list(range(size))
    return [
        *range(cols - 1),
        *range(cols - 1, size - 1, cols),
        *range(size - 1, size - cols, -1),
        *range(size - cols, 0, -cols),
    ]


def openings(edge: list[int], is_open: Sequence[bool]) -> list[list[int]]:
    """Return the runs of open cells round the edge."""
    runs: list[list[int]] = []
    for at, cell in enumerate(edge):
        if is_open[at]:
            if at == 0 or not is_open[at - 1]:
                runs.append([])
            runs[-1].append(cell)
    if len(runs) > 1 and is_open[0] and is_open[-1]:
        runs[0] = runs.pop() + runs[0]
    return runs
