"""A dialog of rows, worked by keyboard or mouse."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.machine import machine
from game.maze import Direction
from game.render.canvas import SIMPLE_SCREEN, Canvas, Room, line_height
from game.strings import Message, Refusal
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import Pixel, Screen, Stage
from game.ui.widgets.rows import Field, Number, Row

_FRAME_WIDTH, _FRAME_HEIGHT = 40, 78  # what a dialog adds to its contents


class _Layout(NamedTuple):
    width: int
    height: int
    note: Sequence[str]
    columns: int
    rows: int
    pitch: int


def draw_dialog(canvas: Canvas, title: str, width: int, height: int, **at: object) -> Rect:
    """Draw an empty dialog with room for so many pixels under its title, and return that room."""
    pad = canvas.px(20)
    head = canvas.px(58)
    panel = Rect(0, 0, width + 2 * pad, head + height + pad)
    for name, place in (at or {"center": canvas.rect.center}).items():
        setattr(panel, name, place)
    canvas.edged_box(panel, canvas.theme.panel, canvas.theme.raised, 14)
    middle = panel.centerx, panel.top + head * 11 // 20
    font = canvas.heading if canvas.heading.width(title) <= width else canvas.strong
    canvas.text(title, font, canvas.theme.text, width, center=middle)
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
        return SIMPLE_SCREEN

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.TYPING if self._field else bindings.MENU

    @property
    def text_area(self) -> Rect | None:
        return self._field.rect if self._field else None

    @property
    def wants_digits(self) -> bool:
        return isinstance(self._field, Number)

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

    def size(self, canvas: Canvas) -> tuple[int, int]:
        """Return the size of the whole dialog."""
        layout = self._layout(canvas)
        return layout.width + canvas.px(_FRAME_WIDTH), layout.height + canvas.px(_FRAME_HEIGHT)

    def draw_at(self, canvas: Canvas, **at: object) -> None:
        layout = self._layout(canvas)
        banner = self.banner_height(canvas)
        area = draw_dialog(canvas, str(self.title), layout.width, layout.height, **at)
        self.draw_banner(canvas, Rect(area.topleft, (area.width, banner)))
        colour = canvas.theme.danger if isinstance(self.note, Refusal) else canvas.theme.quiet
        canvas.lines(layout.note, canvas.small, colour, area.move(0, banner), centred=True)
        gap = canvas.px(2)
        across = (area.width + 4 * gap) // layout.columns
        for number, row in enumerate(self.rows):
            col, place = divmod(number, layout.rows)
            top = area.bottom - (layout.rows - place) * layout.pitch
            row.rect = Rect(area.left + col * across, top, across - 4 * gap, layout.pitch - gap)
            row.draw(canvas, number == self.focus)
            canvas.keep_clear.append(row.rect)

    def _widest(self, canvas: Canvas) -> int:
        return canvas.rect.width - canvas.px(_FRAME_WIDTH + 8)

    def _layout(self, canvas: Canvas) -> _Layout:
        """Return the rows in one column, or in two if only so can a thumb hit them."""
        gap = canvas.px(2)
        pitch = canvas.button_height + gap if canvas.is_touched else canvas.px(40)
        least_pitch = pitch if canvas.is_touched else canvas.px(28)
        for columns in (1,) if canvas.is_narrow else (1, 2):
            width = min(canvas.px(self.width) * columns, self._widest(canvas))
            note = canvas.small.wrap(str(self.note or ""), width, 12)
            above = self.banner_height(canvas) + len(note) * line_height(canvas.small)
            above += canvas.px(12) if note else 0
            rows = math.ceil(len(self.rows) / columns)
            most_pitch = (canvas.rect.height - canvas.px(_FRAME_HEIGHT + 4) - above) // rows
            if most_pitch >= least_pitch:
                break
        pitch = min(pitch, most_pitch)
        return _Layout(width, above + rows * pitch, note, columns, rows, pitch)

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
