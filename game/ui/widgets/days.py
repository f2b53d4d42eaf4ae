"""Days as discs, which are gold once their puzzle is solved, and the words for a streak."""

from collections.abc import Container
from datetime import date, timedelta

from pygame import Rect

from game.play.daily import streak
from game.render.canvas import Canvas
from game.render.shapes import disc
from game.render.theme import DARK, mix
from game.strings import say


def streak_words(solved: Container[date]) -> str:
    days = streak(solved)
    return say("daily.streak", days=days) if days else say("daily.no_streak")


def draw_day(
    canvas: Canvas, rect: Rect, words: str, day: date, solved: Container[date], is_ringed: bool
) -> None:
    theme = canvas.theme
    side = min(rect.size)
    face = (
        theme.ball
        if day in solved
        else mix(theme.raised, theme.faint, 0.35 if day <= date.today() else 0)
    )
    ring = theme.text if day in solved else theme.accent
    for width, colour in (side, ring if is_ringed else face), (side - 2 * canvas.px(2), face):
        canvas.surface.blit(dot := disc(width, colour), dot.get_rect(center=rect.center))
    ink = theme.text if day <= date.today() else mix(theme.raised, theme.quiet, 0.5)
    canvas.text(words, canvas.label, DARK.background if day in solved else ink, center=rect.center)


def draw_week(canvas: Canvas, area: Rect, day: date, solved: Container[date]) -> None:
    """Draw the week of a day from Monday to Sunday, with a ring round that day."""
    side = area.height
    for number, letter in enumerate(say("endless.weekdays")):
        other = day + timedelta(number - day.weekday())
        rect = Rect(area.left + number * (area.width - side) // 6, area.top, side, side)
        draw_day(canvas, rect, letter, other, solved, other == day)
