"""A month of daily puzzles, from which any day up to today can be played."""

from calendar import Calendar
from collections.abc import Callable, Sequence
from datetime import date, timedelta

from pygame import Rect

from game.maze import Direction
from game.play.daily import kind_of
from game.render.canvas import SIMPLE_SCREEN, Canvas, Room, line_height
from game.saves.progress import Progress
from game.strings import say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import MARGIN, Command, Screen, Stage
from game.ui.widgets.bars import above_key_bar, draw_key_bar
from game.ui.widgets.days import draw_day, streak_words

_WEEKS, _DAYS = 6, 7
_LARGEST_DAY, _SIDE_WIDTH, _HEAD_HEIGHT = 78, 300, 170
_EARLIEST = date(2000, 1, 1)


class CalendarScreen(Screen):
    def __init__(
        self, stage: Stage, progress: Progress, play_day: Callable[[date], None], day: date
    ) -> None:
        super().__init__(stage)
        self._progress = progress
        self._play_day = play_day
        self._day = day  # that is chosen

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.CALENDAR

    @property
    def rooms(self) -> Sequence[Room]:
        return SIMPLE_SCREEN

    @property
    def window_title(self) -> str:
        return say("daily.calendar")

    def do_choose(self, way: Direction) -> None:
        down, right = way.shift
        self._go_to(self._day + timedelta(_DAYS * down + right))

    def do_month_before(self) -> None:
        self._go_to(self._day.replace(day=1) - timedelta(1))

    def do_next_month(self) -> None:
        self._go_to((self._day.replace(day=1) + timedelta(31)).replace(day=1))

    def do_open(self, day: date | None = None) -> None:
        self._play_day(day or self._day)

    def draw(self, canvas: Canvas) -> None:
        margin = canvas.px(MARGIN)
        self.buttons = draw_key_bar(canvas, self.bindings)
        area = Rect(margin, canvas.px(20), canvas.rect.width - 2 * margin, 0)
        area.height = above_key_bar(canvas) - area.top
        is_wide = area.width > area.height
        head_size = canvas.px(_SIDE_WIDTH), canvas.px(_HEAD_HEIGHT)
        room = (
            (area.width - head_size[0] - margin, area.height)
            if is_wide
            else (area.width, area.height - head_size[1])
        )
        letters = canvas.px(26)
        pitch = min(room[0] // _DAYS, (room[1] - letters) // _WEEKS, canvas.px(_LARGEST_DAY))
        month = Rect(0, 0, _DAYS * pitch, _WEEKS * pitch + letters)
        if is_wide:
            head = Rect((0, 0), head_size)
            month.midleft = head.right + margin, head.centery
        else:
            head = Rect(0, 0, month.width, head_size[1])
            month.top = head.bottom
        whole = head.union(month)
        shift = area.centerx - whole.centerx, area.centery - whole.centery
        self._draw_head(canvas, head.move(shift))
        self._draw_month(canvas, month.move(shift), pitch)

    def _draw_head(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        day = self._day
        side = canvas.button_height
        month = say("daily.months").split()[day.month - 1]
        title = say("daily.month", month=month, year=day.year)
        canvas.text(title, canvas.title, theme.text, center=(area.centerx, area.top + side // 2))
        arrows = [("‹", area.left, "month_before")]
        if day.replace(day=1) < date.today().replace(day=1):
            arrows.append(("›", area.right - side, "next_month"))
        for arrow, left, command in arrows:
            canvas.box(rect := Rect(left, area.top, side, side), theme.raised, 12)
            canvas.text(arrow, canvas.heading, theme.text, center=rect.move(0, -2).center)
            self.buttons.append((rect, Command(command)))
        at = area.centerx, area.top + side + canvas.px(14)
        said = canvas.text(
            streak_words(self._progress.days), canvas.strong, theme.accent, midtop=at
        )
        mend = say("daily.mend") if self._progress.days else ""
        lines = list(canvas.small.wrap(mend, area.width, 2))
        lines += [] if canvas.is_touched else [f"{day}: {kind_of(day)}"]
        below = Rect(area.left, said.bottom + canvas.px(6), area.width, line_height(canvas.small))
        canvas.lines(lines, canvas.small, theme.quiet, below, centred=True)

    def _draw_month(self, canvas: Canvas, area: Rect, pitch: int) -> None:
        for col, letter in enumerate(say("endless.weekdays")):
            at = area.left + col * pitch + pitch // 2, area.top
            canvas.text(letter, canvas.label, canvas.theme.quiet, midtop=at)
        top = area.bottom - _WEEKS * pitch
        gap = canvas.px(6)
        for place, day in enumerate(Calendar().itermonthdates(self._day.year, self._day.month)):
            if day.month == self._day.month:
                row, col = divmod(place, _DAYS)
                rect = Rect(area.left + col * pitch, top + row * pitch, pitch, pitch)
                is_ringed = day == (date.today() if canvas.is_touched else self._day)
                words = str(day.day)
                draw_day(
                    canvas, rect.inflate(-gap, -gap), words, day, self._progress.days, is_ringed
                )
                if day <= date.today():
                    self.buttons.append((rect, Command("open", (day,))))

    def _go_to(self, day: date) -> None:
        self._day = min(max(day, _EARLIEST), date.today())
