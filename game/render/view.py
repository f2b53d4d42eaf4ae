"""Where each copy of a maze is on screen. A maze with no boxes has just one."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from game.maze import Boxes, Cell, Direction, Grid, Maze, Part, Place

Area = tuple[int, int, int, int]

SMALLEST_DETAILED = 7  # pixels a cell; below it a cell is one flat colour
_MOST_DETAILED_CELLS = 12_000  # more than this on screen would not fit in a frame
_MOST_FADING = 0.62
_FAR_OFF = 30_000  # pixels; a Rect cannot hold any number
_SMALLEST_COPY, _MOST_COPIES, _MOST_CELLS = 7, 48, 3_000_000  # pixels a side; in one picture


class Copy(NamedTuple):
    """The top left corner of its cell (0, 0) is at the pixel (x, y)."""

    x: float = 0
    y: float = 0
    width: float = 1  # of a cell, in pixels
    height: float = 1
    boxes: Boxes = ()
    rows: range = range(0)  # those on screen
    cols: range = range(0)

    @property
    def size(self) -> float:
        return min(self.width, self.height)

    @property
    def part(self) -> Part:
        return Part(self.boxes, self.rows, self.cols)

    def point(self, row: float, col: float) -> tuple[int, int]:
        """Return the pixel at the middle of a cell."""
        x, y = self.x + (col + 0.5) * self.width, self.y + (row + 0.5) * self.height
        return _pixel(x), _pixel(y)

    def edge(self, row: float, col: float, side: int) -> tuple[int, int]:
        down, right = Direction(side).shift
        return self.point(row + down / 2, col + right / 2)

    def rect(self, top: float, left: float, bottom: float, right: float) -> Rect:
        x, y = _pixel(self.x + left * self.width), _pixel(self.y + top * self.height)
        return Rect(
            x, y, _pixel(self.x + right * self.width) - x, _pixel(self.y + bottom * self.height) - y
        )

    def grid_lines(self) -> tuple[list[int], list[int]]:
        """Return the pixels between the columns that are on screen, and those between the rows."""
        xs = [self.point(0, col - 0.5)[0] for col in range(self.cols.start, self.cols.stop + 1)]
        ys = [self.point(row - 0.5, 0)[1] for row in range(self.rows.start, self.rows.stop + 1)]
        return xs, ys

    def cell_at(self, pixel: tuple[int, int], grid: Grid) -> Cell | None:
        row, col = self.row_col_at(pixel)
        return row * grid.cols + col if 0 <= row < grid.rows and 0 <= col < grid.cols else None

    def row_col_at(self, pixel: tuple[int, int]) -> tuple[int, int]:
        return int((pixel[1] - self.y) // self.height), int((pixel[0] - self.x) // self.width)

    def inside(self, maze: Maze, number: int) -> "Copy":
        box = maze.boxes[number]
        x, y = self.x + box.left * self.width, self.y + box.top * self.height
        width, height = self.width * box.width / maze.cols, self.height * box.height / maze.rows
        return Copy(x, y, width, height, (*self.boxes, number))

    def outside(self, maze: Maze) -> "Copy":
        box = maze.boxes[self.boxes[-1]]
        width, height = self.width * maze.cols / box.width, self.height * maze.rows / box.height
        x, y = self.x - box.left * width, self.y - box.top * height
        return Copy(x, y, width, height, self.boxes[:-1])

    def seen_in(self, grid: Grid, area: Rect, spare: int = 0) -> "Copy":
        """Return it with the rows and columns that show in an area, and so many more all round."""
        top, left = self.row_col_at(area.topleft)
        bottom, right = self.row_col_at((area.right - 1, area.bottom - 1))
        rows = range(max(top - spare, 0), min(bottom + 1 + spare, grid.rows))
        cols = range(max(left - spare, 0), min(right + 1 + spare, grid.cols))
        return Copy(self.x, self.y, self.width, self.height, self.boxes, rows, cols)


def _pixel(exact: float) -> int:
    if -_FAR_OFF < exact < _FAR_OFF:
        return math.floor(exact + 0.5)
    return _FAR_OFF if exact > 0 else -_FAR_OFF


class View(NamedTuple):
    maze: Maze
    area: Area  # that may be drawn on
    focus: Copy  # the one that the camera frames
    shows_all: bool = True  # of that copy
    usual_size: float = 0  # of a cell of the focus, once the camera has settled
    framed: Area | None = None  # the part of `area` that no words lie over
    is_zooming: bool = False  # from one copy to another
    resting: tuple[Copy, Copy] | None = None  # the focus at rest: outermost, and any inner copy
    heading_for: Boxes | None = None  # the copy that is likely to be framed next
    most_detailed_cells: float = _MOST_DETAILED_CELLS

    @property
    def outermost(self) -> Copy:
        copy = self.focus
        while copy.boxes:
            copy = copy.outside(self.maze)
        return copy

    def copy_at(self, boxes: Boxes) -> Copy:
        copy = self.focus
        while boxes[: len(copy.boxes)] != copy.boxes:
            copy = copy.outside(self.maze)
        for number in boxes[len(copy.boxes) :]:
            copy = copy.inside(self.maze, number)
        return copy

    def at_rest(self, boxes: Boxes) -> "View":
        """Return the view as it is when the camera has settled on some copy."""
        assert self.resting is not None
        focus = self.resting[bool(boxes)]._replace(boxes=boxes)
        return self._replace(focus=focus, usual_size=focus.size, is_zooming=False, heading_for=None)

    def is_close(self, copy: Copy) -> bool:
        """Tell whether a copy is drawn in detail.

        On a picture, flat colours show better than a fine thread.
        """
        if self.maze.ground or copy.size < SMALLEST_DETAILED:
            return False
        if self.maze.size <= self.most_detailed_cells:
            return True
        seen = copy.seen_in(self.maze, Rect(self.area))
        return len(seen.rows) * len(seen.cols) <= self.most_detailed_cells

    def fading_of(self, copy: Copy) -> float:
        """Return how far a copy has faded, as it does when it grows past the view."""
        times = copy.size / (self.usual_size or copy.size)
        return _MOST_FADING * min(max(times - 1.15, 0), 1)

    def pixel_of(self, place: Place) -> tuple[int, int]:
        return self.copy_at(place.boxes).point(place.row, place.col)

    def copies(self, area: Rect) -> Iterator[Copy]:
        """Yield those that show in an area, the outer ones first."""
        maze = self.maze
        waiting = [self.outermost]
        count = 0
        for copy in waiting:
            inner = [copy.inside(maze, number) for number in maze.open_boxes(copy.boxes)]
            rects = [it.rect(0, 0, maze.rows, maze.cols) for it in inner]
            if not any(rect.contains(self.area) for rect in rects):
                count += 1
                yield copy.seen_in(maze, area)
            if count > _MOST_COPIES or count * maze.size > _MOST_CELLS:
                return
            for it, rect in zip(inner, rects, strict=True):
                if max(rect.size) >= _SMALLEST_COPY and rect.inflate(
                    2 * copy.width, 2 * copy.height
                ).colliderect(self.area):
                    waiting.append(it)
