"""The numbers of the rows and the columns, along the left and the top of a maze."""

from pygame import Rect

from game.maze import Grid, Place
from game.render.canvas import Canvas
from game.render.text import MONO, Font
from game.render.view import Copy

_STRIDES = [times * 10**power for power in range(8) for times in (1, 2, 5)]


def inside_rulers(canvas: Canvas, area: Rect, grid: Grid) -> Rect:
    font = _font(canvas)
    left, top = font.width(str(grid.rows - 1)) + canvas.px(8), font.height + canvas.px(2)
    return Rect(area.left + left, area.top + top, area.width - left, area.height - top)


def draw_rulers(canvas: Canvas, copy: Copy, area: Rect, here: Place) -> None:
    """Draw as many numbers as fit. Those of the ball's own row and column are lit."""
    theme = canvas.theme
    font = _font(canvas)
    gap = canvas.px(5)
    height = copy.height
    left, top = max(copy.x, area.left) - gap, max(copy.y, area.top) - gap // 2
    widest = font.width(str(copy.cols.stop)) + font.size // 3
    for row in _spaced(copy.rows, font.size * 1.2 / height):
        if area.top <= (y := copy.y + (row + 0.5) * height) <= area.bottom:
            colour = theme.accent if row == round(here.row) else theme.quiet
            canvas.text(str(row), font, colour, midright=(left, y))
    for col in _spaced(copy.cols, widest / copy.width):
        if area.left <= (x := copy.x + (col + 0.5) * copy.width) <= area.right:
            colour = theme.accent if col == round(here.col) else theme.quiet
            canvas.text(str(col), font, colour, midbottom=(x, top))


def _spaced(shown: range, cells_apart: float) -> range:
    stride = next((each for each in _STRIDES if each >= cells_apart), _STRIDES[-1])
    return range(-(-shown.start // stride) * stride, shown.stop, stride)


def _font(canvas: Canvas) -> Font:
    return Font(MONO, canvas.px(16))
