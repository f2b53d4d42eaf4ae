"""The boxes that the player is in, as a stack with the innermost on top."""

from pygame import Rect

from game.maze import Maze
from game.maze.boxes import LETTERS
from game.render.canvas import Canvas
from game.render.theme import WHITE, mix, stone_of
from game.strings import say

_NARROW = 760  # a board narrower than this gets only the letters
_TALL = 240  # a board so much taller than it is wide has room for them above the maze


def draw_whereabouts(canvas: Canvas, area: Rect, maze: Maze, boxes: tuple[int, ...]) -> None:
    """Draw the panel, if the maze has boxes."""
    if not maze.boxes:
        return
    theme = canvas.theme
    pad = canvas.px(9)
    is_narrow = area.width < canvas.px(_NARROW)
    foot = canvas.px(28)
    pitch = min(canvas.px(38), (area.height - foot - 2 * pad) // (maze.depth + 1))
    panel = Rect(0, 0, _width(canvas, area), pitch * (len(boxes) + 1) + foot + pad)
    panel.topright = area.right - pad, area.top + pad
    canvas.edged_box(panel, theme.panel, theme.raised, 12)
    for level in range(len(boxes) + 1):
        row = Rect(panel.left + pad, 0, panel.width - 2 * pad, pitch - canvas.px(6))
        row.top = panel.top + pad + (len(boxes) - level) * pitch
        colour = stone_of(theme, boxes[:level]).wall
        is_here = level == len(boxes)
        canvas.box(
            row, mix(colour, (0, 0, 0), 0.18) if is_here else mix(theme.panel, colour, 0.32), 8
        )
        letter = LETTERS[boxes[level - 1]] if level else ""
        words = say("panel.inside", box=letter) if level else say("panel.outside")
        font, ink = (canvas.label, WHITE) if is_here else (canvas.small, theme.text)
        canvas.text(letter if is_narrow else words, font, ink, center=row.center)
    left = maze.depth - len(boxes)
    words = (
        f"+{left}" if is_narrow else say("panel.more_fit" if left else "panel.none_fit", count=left)
    )
    canvas.text(
        words, canvas.small, theme.quiet, center=(panel.centerx, panel.bottom - foot * 3 // 5)
    )


def beside_whereabouts(canvas: Canvas, area: Rect, maze: Maze) -> Rect:
    """Return the room for a maze. It is narrowed on both sides, so that it stays in the middle."""
    if not maze.boxes or area.height > area.width + canvas.px(_TALL):
        return area
    return area.inflate(-2 * (_width(canvas, area) + canvas.px(14)), 0)


def _width(canvas: Canvas, area: Rect) -> int:
    return canvas.px(48 if area.width < canvas.px(_NARROW) else 156)
