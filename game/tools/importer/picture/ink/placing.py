"""Give an end of the route its cell. An end never moves through a wall."""

import math

from game.jobs import paced
from game.maze import Cell
from game.tools.importer.picture.ink.cells import Cells, PagePoint, reach
from game.tools.importer.picture.ink.masks import Mask

_FURTHEST, _AS_NEAR = 2, 0.6  # corridors


def cell_for(point: PagePoint, cells: Cells, ink: Mask) -> Cell | None:
    """Return the nearest floor in the end's own corridor, or None if that could be several."""
    if cells.roomy[own := cells.cell_at(point)]:
        return own
    near = _cells_round(own, math.ceil(_FURTHEST * cells.corridor), cells)
    pixels = ink.tobytes()
    distances = {
        cell: math.dist(point, cells.middle(cell))
        for cell in paced(near)
        if cells.roomy[cell] and not _enters_ink(point, cells.middle(cell), pixels, ink.size)
    }
    if not distances:
        return None
    nearest = min(distances, key=distances.__getitem__)
    if not ink.getpixel(_pixel(point, ink.size)):
        return nearest
    # Ink that holds an end may run on into a wall, so the floor on every side of it is a rival.
    furthest = distances[nearest] + _AS_NEAR * cells.corridor * cells.side
    rivals = [cell for cell, distance in distances.items() if distance <= furthest]
    inside = cells.floor.tobytes()
    rivals = [cell for cell in rivals if inside[cell]] or rivals
    nearest = min(rivals, key=distances.__getitem__)
    around = bytearray(len(inside))
    for cell in _cells_round(own, math.ceil(furthest / cells.side) + 1, cells):
        around[cell] = cells.roomy[cell]
    joined = reach(around, cells.cols, nearest)
    return nearest if all(joined[cell] for cell in rivals) else None


def _cells_round(cell: Cell, radius: int, cells: Cells) -> list[Cell]:
    row, col = divmod(cell, cells.cols)
    rows = range(max(row - radius, 0), min(row + radius + 1, cells.clear.height))
    cols = range(max(col - radius, 0), min(col + radius + 1, cells.cols))
    return [row * cells.cols + col for row in rows for col in cols]


def _pixel(point: PagePoint, size: tuple[int, int]) -> tuple[int, int]:
    return min(int(point[1]), size[0] - 1), min(int(point[0]), size[1] - 1)


def _enters_ink(one: PagePoint, other: PagePoint, pixels: bytes, size: tuple[int, int]) -> bool:
    """Tell whether a straight line passes from paper into ink."""
    steps = 2 * math.ceil(math.dist(one, other)) + 1
    down, right = ((b - a) / steps for a, b in zip(one, other, strict=True))
    passed = (_pixel((one[0] + at * down, one[1] + at * right), size) for at in range(steps))
    return b"\0\xff" in bytes(pixels[y * size[0] + x] for x, y in passed)
