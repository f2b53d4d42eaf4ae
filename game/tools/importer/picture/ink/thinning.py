"""Narrow each corridor to one line of cells along its middle, and keep every way that there is."""

from collections.abc import Container

from game.jobs import paced
from game.maze import Cell


def _is_spare(ring: int) -> bool:
    """Tell whether a cell can go, and part or shorten nothing.

    The bits of `ring` are its eight neighbours, clockwise from the one above.
    """
    bits = [ring >> at % 8 & 1 for at in range(9)]
    groups = sum(bits[at] and not (bits[at + 1] and bits[at + 2]) for at in range(0, 8, 2))
    return groups == 1 and sum(bits[0:8:2]) > 1


_SPARE = [_is_spare(ring) for ring in range(256)]


def thinned(
    is_open: bytes | bytearray, cols: int, nearness: bytes, ends: Container[Cell], stub: float
) -> bytearray:
    """Peel the floor a layer at a time, and in each layer the cells nearest to ink first.

    No open cell may be on the border. Side branches shorter than `stub` are dropped.
    """
    floor = bytearray(map(bool, is_open))
    ring = -cols, 1 - cols, 1, cols + 1, cols, cols - 1, -1, -1 - cols
    sides = ring[::2]

    def neighbours(cell: Cell) -> int:
        up = cell - cols
        down = cell + cols
        return (
            floor[up]
            | floor[up + 1] << 1
            | floor[cell + 1] << 2
            | floor[down + 1] << 3
            | floor[down] << 4
            | floor[down - 1] << 5
            | floor[cell - 1] << 6
            | floor[up - 1] << 7
        )

    def beside(cell: Cell) -> list[Cell]:
        return [cell + it for it in sides if floor[cell + it]]

    cells = [cell for cell, it in enumerate(paced(floor, 8192)) if it]
    layer = [cell for cell in paced(cells, 1024) if neighbours(cell) != 255]
    while layer:
        uncovered: set[Cell] = set()
        for cell in paced(sorted(layer, key=nearness.__getitem__, reverse=True), 512):
            if _SPARE[neighbours(cell)] and cell not in ends:
                floor[cell] = 0
                uncovered.update(cell + it for it in ring)
        layer = [cell for cell in sorted(uncovered) if floor[cell]]

    for tip in paced([it for it in paced(cells, 1024) if floor[it] and len(beside(it)) < 2]):
        branch = [tip]
        while len(branch) <= stub + 1 and branch[-1] not in ends:
            onward = [it for it in beside(branch[-1]) if it not in branch]
            if len(onward) != 1:
                for cell in branch[:-1] if onward else branch:
                    floor[cell] = 0
                break
            branch += onward
    return floor
