"""A picture on a screen, which can be zoomed and moved like a maze."""

from pygame import Rect

from game.maze import Ground, Maze, Place, RowCol
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.layers.backdrop import Backdrop
from game.ui.screen import Pixel
from game.ui.widgets.board import Board

_CELLS = 240  # along the longer side: the camera frames a maze, so the picture is given one

PicturePoint = tuple[float, float]  # a row and a column of the picture


class PictureBoard:
    def __init__(self, size: RowCol) -> None:
        self.camera = Camera(margin=0)
        self.area = Rect(0, 0, 0, 0)
        self.focus: PicturePoint = size[0] / 2, size[1] / 2  # the view follows it
        self._size, self._board = size, Board(self.camera)
        rows, cols = (max(1, round(_CELLS * side / max(size))) for side in size)
        self._frame = Maze(rows, cols, b"." * (rows * cols), ground=Ground((1, 1), bytes(3)))

    @property
    def scale(self) -> float:
        """The window's pixels to one of the picture's."""
        return self.camera.focus.width * self._frame.cols / self._size[1]

    def pixel_of(self, point: PicturePoint) -> Pixel:
        """Return where a point of the picture is in the window."""
        return self.camera.focus.point(*self._in_cells(point))

    def point_at(self, pixel: Pixel) -> PicturePoint:
        """Return the point of the picture that is nearest to a pixel of the window."""
        copy = self.camera.focus
        rows, cols = self._size
        row = (pixel[1] - copy.y) / copy.height * rows / self._frame.rows
        col = (pixel[0] - copy.x) / copy.width * cols / self._frame.cols
        return self.within((row - 0.5, col - 0.5))

    def within(self, point: PicturePoint) -> PicturePoint:
        rows, cols = self._size
        return min(max(point[0], 0), rows - 1), min(max(point[1], 0), cols - 1)

    def draw(self, canvas: Canvas, area: Rect, ground: Ground) -> None:
        self.area = area
        focus = Place(*self._in_cells(self.focus))
        self._board.draw(canvas, area, self._frame, [Backdrop(ground)], focus)

    def _in_cells(self, point: PicturePoint) -> PicturePoint:
        rows, cols = self._size
        frame = self._frame
        row, col = (point[0] + 0.5) * frame.rows / rows, (point[1] + 0.5) * frame.cols / cols
        return row - 0.5, col - 0.5
