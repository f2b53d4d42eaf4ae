"""What the previews of a file share: a prompt, the reason for it, and buttons at the side."""

from collections.abc import Sequence

from pygame import Rect

from game.maze import RowCol
from game.render.canvas import Canvas, line_height
from game.render.theme import mix
from game.strings import say
from game.ui.bindings import Binding
from game.ui.screen import MARGIN, Command
from game.ui.widgets.bars import above_key_bar, draw_key_bar

_SIDE, _FOOT = 250, 350  # the room for the buttons, beside the maze or under it
Buttons = list[tuple[Rect, Command]]


def draw_question(
    canvas: Canvas, prompt: str, cursor: RowCol, why: str, bindings: Sequence[Binding]
) -> tuple[Rect, Rect, Buttons]:
    """Return the area for the maze, the one beside or under it, and the bar's buttons."""
    theme = canvas.theme
    margin = canvas.px(MARGIN)
    middle = canvas.px(31)
    place = "{}, {}".format(*cursor)
    said = canvas.text(
        place, canvas.mono, theme.quiet, midright=(canvas.rect.right - margin, middle)
    )
    room = said.left - 2 * margin
    font = canvas.heading if canvas.heading.width(say(prompt)) <= room else canvas.strong
    canvas.text(say(prompt), font, theme.accent, room, midleft=(margin, middle))
    area = Rect(margin, canvas.px(50), canvas.rect.width - 2 * margin, 0)
    most_lines = 4 if canvas.is_narrow else 2
    canvas.lines(canvas.small.wrap(why, area.width, most_lines), canvas.small, theme.quiet, area)
    # The room is always the same, or the maze would move under a click.
    area.top += most_lines * line_height(canvas.small) + canvas.px(10)
    area.height = above_key_bar(canvas) - area.top
    if area.height > area.width:
        side = Rect(area.left, area.bottom - canvas.px(_FOOT), area.width, canvas.px(_FOOT))
        area.height -= side.height + canvas.px(12)
    else:
        side = Rect(area.right - canvas.px(_SIDE), area.top, canvas.px(_SIDE), area.height)
        area.width -= side.width + canvas.px(16)
    return area, side, draw_key_bar(canvas, bindings)


def draw_buttons(canvas: Canvas, side: Rect, buttons: Sequence[tuple[str, Command]]) -> Buttons:
    """Stack them from the bottom up. The first is the main one."""
    placed = Buttons()
    pitch = canvas.button_height + canvas.px(8)
    for number, button in enumerate(buttons):
        top = side.bottom - canvas.button_height - number * pitch
        placed += draw_row(canvas, side, top, [button], lit=None if number else 0)
    return placed


def draw_row(
    canvas: Canvas, side: Rect, top: int, buttons: Sequence[tuple[str, Command]], lit: int | None
) -> Buttons:
    """Draw buttons side by side, each as wide as its words need. The one at `lit` stands out."""
    theme = canvas.theme
    gap = canvas.px(6)
    placed = Buttons()
    left = side.left
    widths = [canvas.strong.width(words) for words, _ in buttons]
    spare = (side.width - gap * (len(buttons) - 1) - sum(widths)) // len(buttons)
    for number, (words, command) in enumerate(buttons):
        rect = Rect(left, top, widths[number] + spare, canvas.button_height)
        if number == lit:
            canvas.edged_box(rect, mix(theme.panel, theme.thread, 0.13), theme.thread)
        else:
            canvas.box(rect, theme.raised)
        colour = theme.accent if number == lit else theme.text
        canvas.text(words, canvas.strong, colour, rect.width, center=rect.center)
        placed.append((rect, command))
        left = rect.right + gap
    return placed
