"""The card of today's puzzle. Its lower half shows the week, and opens the calendar."""

from collections.abc import Container
from datetime import date

from pygame import Rect

from game.play.daily import kind_of
from game.render.canvas import Canvas
from game.render.theme import mix
from game.strings import say
from game.ui.widgets.days import draw_week, streak_words

HEIGHT = 128
_WEEK_HEIGHT = 64


def draw_today(canvas: Canvas, rect: Rect, solved: Container[date], has_focus: bool) -> Rect:
    """Draw the card, and return the part of it that opens the calendar."""
    theme = canvas.theme
    today = date.today()
    canvas.edged_box(rect, theme.raised, theme.accent if has_focus else theme.raised, 12)
    inside = rect.inflate(-canvas.px(32), 0)
    at = inside.left, rect.top + canvas.px(22)
    title = canvas.text(say("endless.today"), canvas.strong, theme.text, midleft=at)
    canvas.text(kind_of(today), canvas.small, theme.quiet, inside.width, topleft=title.bottomleft)
    week = Rect(
        rect.left, rect.bottom - canvas.px(_WEEK_HEIGHT), rect.width, canvas.px(_WEEK_HEIGHT)
    )
    canvas.fill(Rect(inside.left, week.top, inside.width, 1), mix(theme.raised, theme.text, 0.15))
    middle = week.top + canvas.px(15)
    canvas.text(streak_words(solved), canvas.small, theme.accent, midleft=(inside.left, middle))
    more = f"{say('daily.calendar')} ›"
    canvas.text(more, canvas.small, theme.text, midright=(inside.right, middle))
    days = Rect(inside.left, week.top + canvas.px(29), inside.width, canvas.px(27))
    draw_week(canvas, days, today, solved)
    return week
