"""Which part of a maze is on screen, and how large."""

import math
from typing import NamedTuple

from pygame import Rect

from game.maze import Cell, Grid
from game.render.shapes import Point

SMALLEST_DETAILED = 7  # pixels a cell; below it a cell is one flat colour
_ZOOMS = (1, 2, 3, 4, 6, 8, 11, 14, 18, 24, 32, 42, 56, 72, 96, 128)
_FREE_ROAM = 0.16  # of the view, either side of its middle, before it scrolls


class View(NamedTuple):
    """The top left corner of cell (0, 0) is at the pixel (x, y)."""

    area: tuple[int, int, int, int]
    size: float  # of a cell, in pixels
    x: int
    y: int
    rows: range  # those on screen
    cols: range
    tall: float = 1  # a cell's height over its width, while the view dives into a box
    copy: tuple[int, ...] = ()  # the boxes that the view is of

    def point(self, row: float, col: float) -> tuple[int, int]:
        """The pixel at the middle of a cell."""
        return int(self.x + (col + 0.5) * self.size), int(self.y + (row + 0.5) * self.size)

    def cell_at(self, pixel: tuple[int, int], grid: Grid) -> Cell | None:
        row, col = int((pixel[1] - self.y) // self.size), int((pixel[0] - self.x) // self.size)
        is_shown = Rect(self.area).collidepoint(pixel) and row in self.rows and col in self.cols
        is_inside = row < grid.rows and col < grid.cols  # the grid may have shrunk since
        return row * grid.cols + col if is_shown and is_inside else None

    def shows_all(self, grid: Grid) -> bool:
        return (
            grid.rows * self.size <= self.area[3] + 1 and grid.cols * self.size <= self.area[2] + 1
        )


def fitting_size(grid: Grid, area: Rect, margin: int = 0) -> float:
    rows, cols = grid.rows + 2 * margin, grid.cols + 2 * margin
    size = min(area.width / cols, area.height / rows, max(64, area.height / 7))
    return int(size) if size >= 3 else size


def close_up(grid: Grid, area: Rect, cell: Cell) -> View:
    """A few cells round one, in the middle even if it lies at the maze's edge."""
    size, (row, col) = max(SMALLEST_DETAILED, area.height // 8), grid.row_col(cell)
    rows = range(max(row - 5, 0), min(row + 6, grid.rows))
    cols = range(max(col - 9, 0), min(col + 10, grid.cols))
    x, y = area.centerx - col * size - size // 2, area.centery - row * size - size // 2
    return View((area.x, area.y, area.width, area.height), size, x, y, rows, cols)


class Camera:
    def __init__(self, readable: int = 0, margin: int = 0) -> None:
        self._margin = margin  # cells of room to leave round a maze that fits
        self.view = View((0, 0, 1, 1), 1, 0, 0, range(0), range(0))
        self.has_zoomed_blind = False  # by key, so there is no pointer to zoom towards
        self._readable = readable  # a maze whose cells would be smaller than this scrolls
        self._zoom: float | None = None  # pixels a cell, once the user has chosen; 0 to fit
        self._middle: Point | None = None  # row and column, counted from the maze's corner

    def look(self, grid: Grid, area: Rect, scale: float = 1, follow: Point | None = None) -> View:
        fitting = fitting_size(grid, area, self._margin)
        if self._zoom is not None:
            size = max(self._zoom, fitting)
        else:
            size = fitting if fitting >= self._readable * scale else round(24 * scale)
        row, col = self._middle or follow or (grid.rows / 2, grid.cols / 2)
        if follow and self.has_zoomed_blind:
            row, col = follow
        y, row, rows = _place(area.top, area.height, grid.rows, size, row, follow and follow[0])
        x, col, cols = _place(area.left, area.width, grid.cols, size, col, follow and follow[1])
        self._middle, self.has_zoomed_blind = (row, col), False
        self.view = View((area.x, area.y, area.width, area.height), size, x, y, rows, cols)
        return self.view

    def fit(self) -> None:
        self._zoom = 0

    def zoom(self, change: int, anchor: tuple[int, int] | None = None) -> None:
        """One notch in or out. What is under `anchor` stays under it."""
        old, self.has_zoomed_blind = self.view.size, anchor is None
        if change > 0:
            self._zoom = next((size for size in _ZOOMS if size > 1.1 * old), _ZOOMS[-1])
        else:
            self._zoom = next((size for size in reversed(_ZOOMS) if size < old), 0)
        if anchor and self._zoom:
            middle = Rect(self.view.area).center
            share = 1 - old / self._zoom
            self.pan((middle[0] - anchor[0]) * share, (middle[1] - anchor[1]) * share)
        self.view = self.view._replace(size=self._zoom or old)

    def pan(self, right: float, down: float) -> None:
        """Drag the maze by so many pixels."""
        if self._middle:
            row, col = self._middle
            self._middle = row - down / self.view.size, col - right / self.view.size


def _place(
    edge: int, length: int, cells: int, size: float, middle: float, follow: float | None
) -> tuple[int, float, range]:
    """Along one axis: the maze's first pixel, the view's middle, and the cells that show."""
    span = length / size
    if follow is not None:
        middle = min(
            max(middle, follow + 0.5 - span * _FREE_ROAM), follow + 0.5 + span * _FREE_ROAM
        )
    middle = cells / 2 if cells <= span else min(max(middle, span / 2), cells - span / 2)
    first = middle - span / 2
    shown = range(max(0, math.floor(first)), min(cells, math.ceil(first + span)))
    return round(edge - first * size), middle, shown
