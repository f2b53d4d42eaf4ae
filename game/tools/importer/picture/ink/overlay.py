"""Where a maze's cells lie on the picture that they were laid over."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from PIL import Image, ImageDraw

from game.jobs import checkpoint
from game.maze import Cell, RowCol
from game.tools.importer.picture.ink.cells import PagePoint

_WAVER = 0.6  # cells: a route that strays less than this from a straight line is drawn straight
_ROUTE, _RIM = (226, 40, 70), (255, 255, 255)


@dataclass(frozen=True, eq=False)
class InkOverlay:
    picture: Image.Image  # the whole of it
    zoom: float  # its pixels to one of the file's own, which differ only for an SVG
    corner: tuple[float, float]  # the row and column of the first cell's corner, in the file's
    side: float  # of a cell, in the file's pixels
    corridor: float  # the same
    cols: int
    is_clear: bytes  # by cell: all the floor, of which the maze keeps only the middle
    given: Mapping[Cell, RowCol]  # the ends, where they lie just as the user gave them

    @property
    def size(self) -> RowCol:
        return round(self.picture.height / self.zoom), round(self.picture.width / self.zoom)

    def pixel_of(self, cell: Cell) -> RowCol:
        return self.given.get(cell) or self._pixel_at(*divmod(cell, self.cols))

    def line(self, route: Sequence[Cell]) -> list[RowCol]:
        """Return a few pixels of a route, such that straight lines between them touch no ink."""
        if not route:
            return []
        cells = [divmod(cell, self.cols) for cell in route]
        # The points halfway between the cells make a slope of a staircase.
        halves = (((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in pairwise(cells))
        points = [cells[0], *halves, cells[-1]]
        kept = set[int]()
        spans = [(0, len(points) - 1)]
        for first, last in spans:
            if last > first + 1:
                checkpoint()
                ends = points[first], points[last]
                stray, at = max((_off(points[at], *ends), at) for at in range(first + 1, last))
                if stray > _WAVER or not self._is_in_sight(*ends):
                    kept.add(at)
                    spans += (first, at), (at, last)
        bends = [self._pixel_at(*points[at]) for at in sorted(kept)]
        return [self.pixel_of(route[0]), *bends, self.pixel_of(route[-1])]

    def with_route(self, route: Sequence[Cell]) -> Image.Image:
        picture = self.picture.convert("RGB")
        corridor = self.corridor * self.zoom
        width = max(1, corridor / 5, min(max(picture.size) / 300, corridor / 2.5))
        points = [((x + 0.5) * self.zoom, (y + 0.5) * self.zoom) for y, x in self.line(route)]
        pen = ImageDraw.Draw(picture)
        for colour, thick in ((_RIM, 1.5 * width), (_ROUTE, width)) if points else ():
            pen.line(points, colour, round(thick), joint="curve")
            for x, y in points[0], points[-1]:
                reach = thick / 2 + width / 2
                pen.ellipse((x - reach, y - reach, x + reach, y + reach), colour)
        return picture

    def _pixel_at(self, row: float, col: float) -> RowCol:
        top, left = self.corner
        rows, cols = self.size
        y, x = int(top + (row + 0.5) * self.side), int(left + (col + 0.5) * self.side)
        return min(y, rows - 1), min(x, cols - 1)

    def _is_in_sight(self, one: PagePoint, other: PagePoint) -> bool:
        steps = 3 * math.ceil(math.dist(one, other))
        for step, down, right in product(range(steps), (0.25, 0.75), (0.25, 0.75)):
            row, col = (a + (b - a) * step / steps for a, b in zip(one, other, strict=True))
            if not self.is_clear[int(row + down) * self.cols + int(col + right)]:
                return False
        return True


def _off(point: PagePoint, one: PagePoint, other: PagePoint) -> float:
    """Return how far a point is from the line between two others."""
    y, x = point[0] - one[0], point[1] - one[1]
    down, right = other[0] - one[0], other[1] - one[1]
    along = min(max((y * down + x * right) / (down**2 + right**2), 0), 1)
    return math.hypot(y - along * down, x - along * right)
