"""The card of today's puzzle, with a week of days to choose from."""

from collections.abc import Collection
from datetime import date, timedelta

from pygame import Rect

from game.maze.codes import PuzzleCode
from game.render.canvas import Canvas
from game.render.shapes import disc
from game.render.theme import DARK, mix
from game.strings import say
from game.ui.screen import Pixel

HEIGHT = 116


class Today:
    def __init__(self, solved: Collection[date]) -> None:
        self.days_back = 0
        self._solved = solved
        self._spots: list[tuple[Rect, date]] = []
        self._earlier = self._later = Rect(0, 0, 0, 0)

    @property
    def day(self) -> date:
        """The one that is chosen. It follows midnight."""
        return date.today() - timedelta(self.days_back)

    def click(self, pixel: Pixel) -> bool:
        """Choose what is under the pointer. Tell whether its puzzle should be played."""
        for arrow, days in (self._earlier, 7), (self._later, -7):
            if arrow.collidepoint(pixel):
                self.days_back = max(self.days_back + days, 0)
                return False
        day = next((day for rect, day in self._spots if rect.collidepoint(pixel)), self.day)
        if day > date.today():
            return False
        self.days_back = (date.today() - day).days
        return True

    def draw(self, canvas: Canvas, rect: Rect, has_focus: bool) -> None:
        theme = canvas.theme
        pad = canvas.px(16)
        code = PuzzleCode.of_day(self.day)
        canvas.edged_box(rect, theme.raised, theme.accent if has_focus else theme.raised, 12)
        left = rect.left + pad
        width = rect.width - 2 * pad
        top = rect.top + canvas.px(25)
        title = str(self.day) if self.days_back else say("endless.today")
        canvas.text(title, canvas.strong, theme.text, midleft=(left, top))
        kind = say(f"kind.{code.kind}")
        rank = say(f"difficulty.{code.difficulty}")
        at = left, top + canvas.px(24)
        canvas.text(f"{kind} · {rank}", canvas.small, theme.quiet, width, midleft=at)
        self._earlier = Rect(left + width - canvas.px(44), top - pad, canvas.px(26), 2 * pad)
        self._later = self._earlier.move(canvas.px(26), 0)
        for arrow, place, can_go in ("‹", self._earlier, 1), ("›", self._later, self.days_back):
            colour = theme.text if can_go else theme.faint
            canvas.text(arrow, canvas.heading, colour, center=place.move(0, -2).center)
        self._draw_week(canvas, Rect(left, rect.bottom - canvas.px(43), width, canvas.px(29)))

    def _draw_week(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        side = area.height
        monday = self.day - timedelta(self.day.weekday())
        self._spots = []
        for number, letter in enumerate(say("endless.weekdays")):
            day = monday + timedelta(number)
            rect = Rect(area.left + number * (area.width - side) // 6, area.top, side, side)
            face = theme.ball if day in self._solved else theme.panel
            ink = theme.text if day <= date.today() else mix(theme.panel, theme.quiet, 0.5)
            for width, colour in (
                (side, theme.accent if day == self.day else face),
                (side - 4, face),
            ):
                canvas.surface.blit(dot := disc(width, colour), dot.get_rect(center=rect.center))
            ink = DARK.background if day in self._solved else ink
            canvas.text(letter, canvas.label, ink, center=rect.center)
            self._spots.append((rect, day))
