"""Lay square cells over a drawing. A cell is a wall if it has any ink in it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageOps

from game.jobs import cached, checkpoint
from game.maze import Cell
from game.tools.importer.picture.ink.masks import (
    Mask,
    Piece,
    beside,
    grown,
    painted,
    pieces,
    touched,
)
from game.tools.importer.picture.ink.outline import Outline

PagePoint = tuple[float, float]  # a row and a column, in pixels

_CELLS_A_CORRIDOR = 2.1, 2.9, 4, 6, 9  # the last is only for ends that no others join
_KEPT_SHARE = 0.97  # of the floor that the finest cells join up
_MAIN_SHARE = 0.05  # of the floor; a smaller piece is a pocket, such as the inside of a letter
_LONGEST_LEAD, _PORCH = 6, 2  # corridors


@dataclass(frozen=True)
class Cells:
    """There is a row of wall all round, so that every floor cell has four neighbours."""

    side: int  # of a cell, in pixels
    corridor: float  # its width in cells
    clear: Mask  # the cells with no ink
    inside: Mask

    @cached
    def floor(self) -> Mask:
        return ImageChops.darker(self.clear, self.inside)

    @cached
    def main(self) -> Mask:
        """The floor without its pockets."""
        found = self._pieces
        least = min(_MAIN_SHARE * sum(it.area for it in found), found[0].area) if found else 0
        return painted(self.clear.size, (it for it in found if it.area >= least))

    @cached
    def roomy(self) -> bytes:
        """By cell: whether it is clear, and is more than a speck of floor among ink."""
        specks = (it for it in self._pieces if it.area < self.corridor**2 / 3)
        return ImageChops.subtract(self.clear, painted(self.clear.size, specks)).tobytes()

    @cached
    def joined_share(self) -> float:
        found = self._pieces
        return found[0].area / sum(it.area for it in found) if found else 0

    @property
    def cols(self) -> int:
        return self.clear.width

    def cell_at(self, point: PagePoint) -> Cell:
        row = min(int(point[0] // self.side) + 1, self.clear.height - 2)
        return row * self.cols + min(int(point[1] // self.side) + 1, self.cols - 2)

    def middle(self, cell: Cell) -> PagePoint:
        row, col = divmod(cell, self.cols)
        return (row - 0.5) * self.side, (col - 0.5) * self.side

    def enlarged(self, mask: Mask, size: tuple[int, int]) -> Mask:
        """Return a mask of these cells as a mask of the picture's pixels."""
        box = 1, 1, 1 + size[0] / self.side, 1 + size[1] / self.side
        return mask.resize(size, Image.Resampling.NEAREST, box)

    def openings(self) -> list[PagePoint]:
        """Return the middle of each place where the maze's floor meets the outside."""
        outside = ImageOps.expand(
            ImageOps.crop(ImageChops.subtract(self.clear, self.inside), 1), 1, 255
        )
        rim = ImageChops.darker(beside(outside), painted(outside.size, self._pieces[:1]))
        found = []
        for piece in pieces(grown(rim, max(1, round(self.corridor)))):
            whole = ImageChops.darker(painted(rim.size, [piece]), rim)
            runs = (run for part in pieces(whole) for run in part.runs)
            cells = [(row, col) for row, begin, end in runs for col in range(begin, end)]
            mean = [sum(axis) / len(cells) for axis in zip(*cells, strict=True)]
            row, col = min(cells, key=lambda it: math.dist(it, mean))
            found.append(self.middle(row * self.cols + col))
        return sorted(found)

    def with_porches(self, cells: Sequence[Cell]) -> bytearray:
        """Return the cells that are open to a route between some ends.

        An end that lies outside gets the floor between it and the maze. That floor is always nearer
        to it than to the other end, so no route can go round the outside.
        """
        is_open = bytearray(self.floor.tobytes())
        for number, end in enumerate(cells):
            for cell in end, *self._porch(end, others=cells[:1] if number else cells[1:]):
                is_open[cell] = 255
        return is_open

    @cached
    def _pieces(self) -> list[Piece]:
        return pieces(self.floor)

    def _beside(self, cell: Cell) -> tuple[Cell, ...]:
        return cell - self.cols, cell + self.cols, cell - 1, cell + 1

    def _porch(self, end: Cell, others: Sequence[Cell]) -> Iterator[Cell]:
        """Yield the cells round an end, ring by ring, until a little after they meet the maze."""

        def is_its_own(cell: Cell) -> bool:
            away = [math.dist(self.middle(cell), self.middle(it)) for it in (end, *others)]
            return all(away[0] + self.side < other for other in away[1:])

        unseen = bytearray(ImageChops.subtract(self.clear, self.main).tobytes())
        main = self.main.tobytes()
        nearby = grown(self.inside, math.ceil(self.corridor)).tobytes()
        ring = [end] if unseen[end] else []
        left = math.inf
        has_arrived = False
        unseen[end] = 0
        while ring and left > 0:
            checkpoint()
            yield from ring
            beside = [near for cell in ring for near in self._beside(cell)]
            if not has_arrived and any(main[it] for it in beside):
                left = _PORCH * self.corridor
                has_arrived = True
            elif any(nearby[it] for it in beside):
                left = min(left, _LONGEST_LEAD * self.corridor)
            ring = [it for it in dict.fromkeys(beside) if unseen[it] and is_its_own(it)]
            left -= 1
            for cell in ring:
                unseen[cell] = 0


def ever_finer(ink: Mask, outline: Outline) -> list[Cells]:
    """Return the coarsest cells that keep the corridors open, and then finer ones."""
    sides = dict.fromkeys(max(1, int(outline.corridor / it)) for it in _CELLS_A_CORRIDOR)
    outside = ImageChops.invert(outline.inside)

    def free_of(mask: Mask, side: int) -> Mask:
        return ImageOps.expand(ImageChops.invert(touched(mask, side)), 1)

    grids = [
        Cells(it, outline.corridor / it, free_of(ink, it), free_of(outside, it)) for it in sides
    ]
    least = _KEPT_SHARE * grids[max(len(grids) - 2, 0)].joined_share
    return grids[next(at for at, it in enumerate(grids) if it.joined_share >= least) :]


def reach(is_open: bytes | bytearray, cols: int, start: Cell) -> bytearray:
    """Return the open cells that are joined to the start."""
    seen = bytearray(len(is_open))
    waiting = [start]
    seen[start] = 255
    for number, cell in enumerate(waiting):
        if not number % 2048:
            checkpoint()
        for near in cell - cols, cell + cols, cell - 1, cell + 1:
            if is_open[near] and not seen[near]:
                seen[near] = 255
                waiting.append(near)
    return seen
