"""The panel that shows what a program has printed."""

import re

from pygame import Rect

from game.render.canvas import Canvas
from game.render.panels.code_panel import SMALLEST_TYPE, draw_panel
from game.render.text import MONO, Font
from game.strings import say

_TERMINAL_CODES = re.compile(r"\x1b\[[\d;?]*\w")


def draw_printed(canvas: Canvas, area: Rect, printed: str, skip: int) -> None:
    """The last lines that fit, less `skip` that are scrolled off."""
    font = Font(MONO, max(SMALLEST_TYPE, canvas.tiny.size))
    row = draw_panel(canvas, area, say("panel.printed"), round(font.size * 1.27))
    lines = printed.rstrip("\n").expandtabs().split("\n")
    room = (area.bottom - canvas.px(6) - row.top) // row.height
    end = max(len(lines) - skip, min(room, len(lines)))
    for count, line in enumerate(lines[max(end - room, 0) : end]):
        middle = row.left, row.centery + count * row.height
        canvas.text(
            _TERMINAL_CODES.sub("", line), font, canvas.theme.text, row.width, midleft=middle
        )
