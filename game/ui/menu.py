"""A dialog of rows, worked by keyboard or mouse."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pygame import Rect

from game.jobs import Job
from game.maze import Direction
from game.render.canvas import Canvas, line_height
from game.strings import Message, Refusal
from game.ui.keys import Press
from game.ui.rows import Field, Row
from game.ui.screen import LEFT_BUTTON, WORK_A_FRAME, Pixel, Screen

if TYPE_CHECKING:
    from game.ui.app import App

Result = TypeVar("Result")


def draw_dialog(canvas: Canvas, title: str, width: int, height: int) -> Rect:
    """An empty dialog with room for so many pixels under its title. Gives that room."""
    pad, head = canvas.px(20), canvas.px(58)
    panel = Rect(0, 0, width + 2 * pad, head + height + pad)
    panel.center = canvas.rect.center
    canvas.edged_box(panel, canvas.theme.panel, canvas.theme.raised, 14)
    middle = panel.centerx, panel.top + head * 11 // 20
    canvas.text(title, canvas.heading, canvas.theme.text, width, center=middle)
    return Rect(panel.left + pad, panel.top + head, width, height)


class Menu(Screen):
    is_dialog = True
    width = 420

    def __init__(
        self, app: "App", title: Message, rows: Sequence[Row], note: Message | Refusal | None = None
    ) -> None:
        super().__init__(app)
        self.title, self.rows, self.note = title, list(rows), note
        self.focus = 0

    @property
    def text_area(self) -> Rect | None:
        row = self.rows[self.focus]
        return row.rect if row.takes_text else None

    def back(self) -> None:
        self.app.pop()

    def press(self, press: Press) -> bool:
        row = self.rows[self.focus]
        if row.press(press):
            return True
        if press.name == "tab" or press.way in (Direction.UP, Direction.DOWN):
            goes_up = press.way == Direction.UP or (press.name == "tab" and press.shift)
            self._set_focus((self.focus + (-1 if goes_up else 1)) % len(self.rows))
        elif press.name in ("enter", "space") and not press.is_repeat:
            # Enter in a field does what the form is for.
            next(filter(None, (row.action for row in self.rows[self.focus :] if self._acts(row))))()
        elif press.name == "esc" and not press.is_repeat:
            self.back()
        else:
            return False
        return True

    def type(self, text: str, is_final: bool) -> None:
        if isinstance(row := self.rows[self.focus], Field):
            row.type(text, is_final)

    def point(self, pixel: Pixel, moved: Pixel, button: int | None) -> None:
        if not self.rows[self.focus].takes_text:  # a nudge of the mouse must not end the typing
            self._focus_at(pixel)

    def click(self, pixel: Pixel, button: int) -> None:
        if button == LEFT_BUTTON and self._focus_at(pixel):
            self.rows[self.focus].click(pixel[0])

    def scroll(self, notches: int, pixel: Pixel) -> None:
        self._set_focus(min(max(self.focus - notches, 0), len(self.rows) - 1))

    def banner_height(self, canvas: Canvas) -> int:
        """Room for a picture between the title and the note."""
        return 0

    def draw_banner(self, canvas: Canvas, area: Rect) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        width, pitch, banner = canvas.px(self.width), canvas.px(40), self.banner_height(canvas)
        note = canvas.small.wrap(str(self.note or ""), width, 7)
        note_height = len(note) * line_height(canvas.small) + canvas.px(12) * bool(note)
        area = draw_dialog(
            canvas, str(self.title), width, banner + note_height + pitch * len(self.rows)
        )
        self.draw_banner(canvas, Rect(area.topleft, (width, banner)))
        colour = canvas.theme.danger if isinstance(self.note, Refusal) else canvas.theme.quiet
        canvas.lines(note, canvas.small, colour, area.move(0, banner), centred=True)
        for number, row in enumerate(self.rows):
            top = area.top + banner + note_height + number * pitch
            row.rect = Rect(area.left, top, width, pitch - canvas.px(2))
            row.draw(canvas, number == self.focus)

    def _acts(self, row: Row) -> bool:
        return row is self.rows[self.focus] or type(row) is Row

    def _focus_at(self, pixel: Pixel) -> bool:
        under = Rect(pixel, (1, 1)).collidelist([row.rect for row in self.rows])
        if under >= 0:
            self._set_focus(under)
        return under >= 0

    def _set_focus(self, number: int) -> None:
        if number != self.focus:
            self.type("", False)
            self.focus = number
            if isinstance(row := self.rows[number], Field):
                row.is_selected = True


class Busy(Menu, Generic[Result]):
    """Shows the progress of work that takes longer than a frame. Esc cancels it."""

    def __init__(
        self, app: "App", title: Message, job: Job[Result], then: Callable[[Job[Result]], Any]
    ) -> None:
        super().__init__(app, title, [Row("menu.cancel", app.pop)])
        self._job, self._then = job, then
        self._seconds = 0.0

    def update(self, seconds: float) -> bool:
        self._seconds += seconds
        if self._job.advance(3 * WORK_A_FRAME):
            self.app.pop()
            self._then(self._job)
        return True

    def close(self) -> None:
        self._job.cancel()

    def banner_height(self, canvas: Canvas) -> int:
        return canvas.px(30)

    def draw_banner(self, canvas: Canvas, area: Rect) -> None:
        bar = Rect(area.left, area.top + canvas.px(2), area.width, canvas.px(8))
        canvas.progress_bar(bar, self._job.share_done, self._seconds)
