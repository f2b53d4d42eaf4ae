"""A dialog of rows, worked by keyboard or mouse."""

from collections.abc import Sequence

from pygame import Rect

from game.machine import machine
from game.maze import Direction
from game.render.canvas import LEVEL_PHONE, UPRIGHT_PHONE, Canvas, Room, line_height
from game.strings import Message, Refusal
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import Pixel, Screen, Stage
from game.ui.widgets.rows import Field, Row

_FRAME_HEIGHT = 78  # of a dialog's title and its foot


def draw_dialog(canvas: Canvas, title: str, width: int, height: int, **at: object) -> Rect:
    """Draw an empty dialog with room for so many pixels under its title, and return that room."""
    pad = canvas.px(20)
    head = canvas.px(58)
    panel = Rect(0, 0, width + 2 * pad, head + height + pad)
    for name, place in (at or {"center": canvas.rect.center}).items():
        setattr(panel, name, place)
    canvas.edged_box(panel, canvas.theme.panel, canvas.theme.raised, 14)
    middle = panel.centerx, panel.top + head * 11 // 20
    canvas.text(title, canvas.heading, canvas.theme.text, width, center=middle)
    return Rect(panel.left + pad, panel.top + head, width, height)


class Menu(Screen):
    is_dialog = True
    stroke = "pan"
    width = 420

    def __init__(
        self,
        stage: Stage,
        title: Message,
        rows: Sequence[Row],
        note: Message | Refusal | None = None,
    ) -> None:
        super().__init__(stage)
        self.title = title
        self.rows = list(rows)
        self.note = note
        self.focus = 0

    @property
    def rooms(self) -> Sequence[Room]:
        return (UPRIGHT_PHONE, LEVEL_PHONE) if self._is_plain else [(self.width + 48, 440)]

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.TYPING if self._field else bindings.MENU

    @property
    def text_area(self) -> Rect | None:
        return self._field.rect if self._field else None

    def do_choose(self, way: Direction) -> None:
        down, right = way.shift
        if right:
            self.rows[self.focus].nudge(right)
        else:
            self._set_focus((self.focus + down) % len(self.rows))

    def do_next(self) -> None:
        self.do_choose(Direction.DOWN)

    def do_previous(self) -> None:
        self.do_choose(Direction.UP)

    def do_accept(self) -> None:
        """Press the chosen button. In a field, press the next button below it."""
        buttons = (row for row in self.rows[self.focus :] if type(row) is Row)
        action = self.rows[self.focus].action or next(buttons).action
        assert action is not None
        action()

    def do_type(self, text: str, is_final: bool) -> None:
        if self._field:
            self._field.type(text, is_final)

    def do_paste_text(self) -> None:
        self.do_type(machine.pasted_text().strip(), True)

    def do_backspace(self) -> None:
        if self._field:
            self._field.erase(is_backwards=True)

    def do_delete(self) -> None:
        if self._field:
            self._field.erase(is_backwards=False)

    def do_line_start(self) -> None:
        if self._field:
            self._field.go_to_edge(is_end=False)

    def do_line_end(self) -> None:
        if self._field:
            self._field.go_to_edge(is_end=True)

    def do_point(self, pixel: Pixel) -> None:
        if not self._field:  # a nudge of the mouse must not end the typing
            self._focus_at(pixel)

    def do_click(self, pixel: Pixel) -> None:
        if self._focus_at(pixel):
            self.rows[self.focus].click(pixel[0])

    def do_scroll(self, notches: int, pixel: Pixel) -> None:
        self._set_focus(min(max(self.focus - notches, 0), len(self.rows) - 1))

    def banner_height(self, canvas: Canvas) -> int:
        """Return the height of a picture between the title and the note."""
        return 0

    def draw_banner(self, canvas: Canvas, area: Rect) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        self.draw_at(canvas, center=canvas.rect.center)

    def height(self, canvas: Canvas) -> int:
        """Return the height of the whole dialog."""
        return (
            canvas.px(_FRAME_HEIGHT)
            + self._height_above_rows(canvas)
            + self._pitch(canvas) * len(self.rows)
        )

    def draw_at(self, canvas: Canvas, **at: object) -> None:
        width = self._inner_width(canvas)
        banner = self.banner_height(canvas)
        above_rows = self._height_above_rows(canvas)
        pitch = self._pitch(canvas)
        area = draw_dialog(
            canvas, str(self.title), width, above_rows + pitch * len(self.rows), **at
        )
        self.draw_banner(canvas, Rect(area.topleft, (width, banner)))
        colour = canvas.theme.danger if isinstance(self.note, Refusal) else canvas.theme.quiet
        canvas.lines(
            self._note_lines(canvas), canvas.small, colour, area.move(0, banner), centred=True
        )
        for number, row in enumerate(self.rows):
            top = area.top + above_rows + number * pitch
            row.rect = Rect(area.left, top, width, pitch - canvas.px(2))
            row.draw(canvas, number == self.focus)

    def _inner_width(self, canvas: Canvas) -> int:
        return canvas.px(min(self.width, canvas.room[0] - 48))

    def _note_lines(self, canvas: Canvas) -> Sequence[str]:
        return canvas.small.wrap(str(self.note or ""), self._inner_width(canvas), 9)

    def _height_above_rows(self, canvas: Canvas) -> int:
        lines = len(self._note_lines(canvas))
        note = lines * line_height(canvas.small) + canvas.px(12) if lines else 0
        return self.banner_height(canvas) + note

    def _pitch(self, canvas: Canvas) -> int:
        spare = canvas.rect.height - canvas.px(_FRAME_HEIGHT + 8) - self._height_above_rows(canvas)
        is_for_thumbs = canvas.is_touched and (self.is_dialog or canvas.room[0] < canvas.room[1])
        return min(canvas.px(54 if is_for_thumbs else 40), spare // len(self.rows))

    @property
    def _is_plain(self) -> bool:
        """Tell whether it has only words and buttons, which can be made narrower."""
        return all(type(row) is Row for row in self.rows)

    @property
    def _field(self) -> Field | None:
        return row if isinstance(row := self.rows[self.focus], Field) else None

    def _focus_at(self, pixel: Pixel) -> bool:
        under = Rect(pixel, (1, 1)).collidelist([row.rect for row in self.rows])
        if under >= 0:
            self._set_focus(under)
        return under >= 0

    def _set_focus(self, number: int) -> None:
        if number != self.focus:
            self.do_type("", False)
            self.focus = number
            if isinstance(row := self.rows[number], Field):
                row.is_selected = True
