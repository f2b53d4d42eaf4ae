"""What plain auto-solve shows round the maze: which part it is in, and the moves of the route."""

from pygame import Rect

from game.play.route_walk import ShownRoute
from game.render.canvas import Canvas
from game.strings import say
from game.ui.screen import MARGIN
from game.ui.widgets.bars import above_key_bar
from game.ui.widgets.header import draw_heading, figures_middle, header_bottom

_ARROWS = "↑↓←→"


def plain_layout(canvas: Canvas) -> tuple[Rect, Rect]:
    """Return the area of the maze, and the strip under it."""
    margin = canvas.px(MARGIN - 8)
    strip = Rect(margin, 0, canvas.rect.width - 2 * margin, canvas.control_size(30))
    strip.bottom = above_key_bar(canvas)
    top = header_bottom(canvas, say("watch.plain"))
    return Rect(margin, top, strip.width, strip.top - canvas.px(6) - top), strip


def draw_stages(canvas: Canvas, sentence: str, outcome: str | None) -> None:
    """Draw the heading. `outcome` is "way" or "no_way" once the search is over."""
    theme = canvas.theme
    right = canvas.rect.right - canvas.px(MARGIN)
    middle = figures_middle(canvas) + canvas.px(3)
    parts = [("watch.search", True), ("watch.then_way", False)]
    if outcome:
        parts = [("watch.searched", False), (f"watch.{outcome}", True)]
    for key, is_now in reversed(parts):
        font, colour = (canvas.strong, theme.text) if is_now else (canvas.body, theme.quiet)
        right = canvas.text(say(key), font, colour, midright=(right, middle)).left - canvas.px(14)
    draw_heading(canvas, say("watch.title"), sentence, right)


def draw_moves(canvas: Canvas, strip: Rect, walk: ShownRoute) -> None:
    """Draw an arrow for each move, or for as many round the present one as fit."""
    theme = canvas.theme
    pitch = canvas.px(28)
    count = min(walk.moves, (strip.width - canvas.px(4)) // pitch)
    first = min(max(walk.done - count // 2, 1), walk.moves - count + 1)
    panel = Rect(0, 0, count * pitch + canvas.px(4), strip.height)
    panel.center = strip.center
    canvas.box(panel, theme.panel)
    for at, number in enumerate(range(first, first + count)):
        tile = Rect(0, 0, pitch - canvas.px(3), pitch - canvas.px(3))
        tile.center = strip.centerx + (2 * at + 1 - count) * pitch // 2, strip.centery
        colour = theme.accent if number < walk.done else theme.quiet
        if number == walk.done:
            canvas.box(tile, theme.accent, 6)
            colour = theme.panel
        canvas.text(_ARROWS[walk.way_of(number)], canvas.strong, colour, center=tile.center)
