"""The numbers of the rows and the columns, along the left and the top of a maze."""

from pygame import Rect

from game.maze import Grid, Place
from game.render.camera import View
from game.render.canvas import Canvas
from game.render.text import MONO, Font

_STRIDES = [times * 10**power for power in range(8) for times in (1, 2, 5)]


def inside_rulers(canvas: Canvas, area: Rect, grid: Grid) -> Rect:
    font = _font(canvas)
    left, top = font.width(str(grid.rows - 1)) + canvas.px(8), font.height + canvas.px(2)
    return Rect(area.left + left, area.top + top, area.width - left, area.height - top)


def draw_rulers(canvas: Canvas, view: View, here: Place) -> None:
    """As many numbers as fit. Those of the ball's own row and column are lit."""
    area, theme, font, gap = Rect(view.area), canvas.theme, _font(canvas), canvas.px(5)
    height = view.size * view.tall
    left, top = max(view.x, area.left) - gap, max(view.y, area.top) - gap // 2
    widest = font.width(str(view.cols.stop)) + font.size // 3
    for row in _spaced(view.rows, font.size * 1.2 / height):
        if area.top <= (y := view.y + (row + 0.5) * height) <= area.bottom:
            colour = theme.accent if row == round(here.row) else theme.quiet
            canvas.text(str(row), font, colour, midright=(left, y))
    for col in _spaced(view.cols, widest / view.size):
        if area.left <= (x := view.x + (col + 0.5) * view.size) <= area.right:
            colour = theme.accent if col == round(here.col) else theme.quiet
            canvas.text(str(col), font, colour, midbottom=(x, top))


def _spaced(shown: range, cells_apart: float) -> range:
    stride = next((each for each in _STRIDES if each >= cells_apart), _STRIDES[-1])
    return range(-(-shown.start // stride) * stride, shown.stop, stride)


def _font(canvas: Canvas) -> Font:
    return Font(MONO, canvas.px(16))
