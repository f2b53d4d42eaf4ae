"""The boxes that the player is in, as a stack with the innermost on top."""

from pygame import Rect

from game.maze.boxes import LETTERS
from game.render.canvas import Canvas
from game.render.theme import mix
from game.strings import say

_NARROW = 520  # a board narrower than this gets only the letters


def whereabouts_width(canvas: Canvas, area: Rect) -> int:
    """With its margin."""
    return canvas.px(52 if area.width < canvas.px(_NARROW) else 148)


def draw_whereabouts(canvas: Canvas, area: Rect, boxes: tuple[int, ...], depth: int) -> None:
    """An empty place stands for each level that is still free."""
    theme, pad, is_narrow = canvas.theme, canvas.px(8), area.width < canvas.px(_NARROW)
    head = 0 if is_narrow else canvas.px(26)
    pitch = min(canvas.px(32), (area.height - head - 4 * pad) // (depth + 1))
    panel = Rect(
        0, 0, whereabouts_width(canvas, area) - pad, head + pitch * (depth + 1) + 2 * pad - 4
    )
    panel.topright = area.right - pad, area.top + pad
    canvas.edged_box(panel, theme.panel, theme.raised, 10)
    if not is_narrow:
        middle = panel.centerx, panel.top + pad + head * 2 // 5
        canvas.text(
            say("panel.where"),
            canvas.label._replace(size=max(12, canvas.px(12))),
            theme.quiet,
            center=middle,
        )
    for level in range(depth + 1):
        row = Rect(panel.left + pad, 0, panel.width - 2 * pad, pitch - 4)
        row.bottom = panel.bottom - pad - level * pitch
        if level > len(boxes):
            canvas.edged_box(row, theme.panel, theme.raised, 6)
            continue
        colour = theme.boxes[boxes[level - 1]] if level else theme.wall
        canvas.edged_box(
            row, mix(theme.panel, colour, 0.3), colour if level == len(boxes) else theme.panel, 6
        )
        letter = LETTERS[boxes[level - 1]] if level else ""
        words = say("panel.inside", box=letter) if level else say("panel.outside")
        canvas.text(letter if is_narrow else words, canvas.small, theme.text, center=row.center)
