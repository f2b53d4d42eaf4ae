"""The running code, the call stack, and what a program has printed."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from pygame import Rect

from game.maze import Cell
from game.recording.moment import Ink, Moment, Panel, PanelRow, SourceCode, Tone
from game.render.canvas import Canvas
from game.render.text import MONO, Font
from game.render.theme import Colour, Theme, mix
from game.strings import say

SMALLEST_TYPE = 12
# Rows of the stack. Enough is eight calls, the row that counts the rest, and one of variables.
_FEWEST_ROWS, _ENOUGH_ROWS = 4, 10


class Placed(NamedTuple):
    """Where the rows of the stack are, and the numbered lines."""

    calls: Sequence[tuple[Rect, PanelRow]] = ()
    lines: Sequence[tuple[Rect, int]] = ()


def width_for(canvas: Canvas, code: SourceCode) -> int:
    wanted = canvas.mono.width("0" * (code.widest + (4 if code.is_numbered else 0))) + canvas.px(30)
    return min(max(wanted, canvas.px(450)), canvas.px(640))


def draw(canvas: Canvas, area: Rect, moment: Moment, skip: int, pointed: Cell | None) -> Placed:
    """Draw the code and the stack. `skip` rows are scrolled off, and those at `pointed` are lit."""
    pad = canvas.px(14)
    gap = canvas.px(10)
    head = canvas.px(32)
    code = moment.code
    font = canvas.mono
    width = area.width - 2 * pad
    gutter = len(str(len(code.lines))) + 1 if code.is_numbered else 0
    smallest = max(SMALLEST_TYPE, canvas.tiny.size)
    while (is_narrow := font.width("0" * (gutter + code.widest)) > width) and font.size > smallest:
        font = Font(MONO, font.size - 1)
    room = area.height - 2 * (head + pad // 2) - gap
    pitch = min(round(font.size * 1.47), room // (len(code.lines) + _ENOUGH_ROWS))
    pitch = max(pitch, round(font.size * 1.27))
    for_stack = min(max(room // pitch // 2, _FEWEST_ROWS), _ENOUGH_ROWS)
    shown = min(len(code.lines), room // pitch - for_stack)

    upper = Rect(area.left, area.top, area.width, head + shown * pitch + pad // 2)
    lower = Rect(area.left, upper.bottom + gap, area.width, area.bottom - upper.bottom - gap)
    first_row = draw_panel(canvas, upper, code.title, pitch)
    lines = _draw_code(canvas, first_row, shown, font, moment, gutter, is_narrow)
    first_row = draw_panel(canvas, lower, moment.panel.title, pitch)
    rows = (lower.height - head - pad // 2) // pitch
    return Placed(_draw_stack(canvas, first_row, rows, font, moment.panel, skip, pointed), lines)


def draw_panel(canvas: Canvas, box: Rect, title: str, pitch: int) -> Rect:
    """Draw an empty panel with a title, and return its first row."""
    pad = canvas.px(14)
    head = canvas.px(32)
    canvas.box(box, canvas.theme.panel, 10)
    middle = box.left + pad, box.top + head * 11 // 20
    canvas.text(title, canvas.label, canvas.theme.quiet, box.width - 2 * pad, midleft=middle)
    return Rect(box.left + pad, box.top + head, box.width - 2 * pad, pitch)


def _draw_code(
    canvas: Canvas, row: Rect, shown: int, font: Font, moment: Moment, gutter: int, is_narrow: bool
) -> list[tuple[Rect, int]]:
    """Draw so many rows of the code, and return where each line is."""
    theme = canvas.theme
    room = row.width // font.width("0") - gutter  # in characters
    rows = [
        (number, pieces)
        for number in _lines_in_view(moment.code, moment.lit, shown)
        for pieces in _rows_of(theme, moment, number, gutter, room, is_narrow)
    ]
    lit_rows = (count for count, (number, _) in enumerate(rows, 1) if number in moment.lit)
    first = max(max(lit_rows, default=0) - shown, 0)
    placed = []
    for count, (number, pieces) in enumerate(rows[first : first + shown]):
        line = row.move(0, count * row.height)
        placed.append((line.inflate(canvas.px(12), 0), number))
        if number in moment.lit:
            canvas.box(line.inflate(canvas.px(12), 0), mix(theme.panel, theme.thread, 0.18), 3)
        canvas.pieces(pieces, font, row.width, line.midleft)
    return placed


def _lines_in_view(code: SourceCode, lit: Sequence[int], shown: int) -> list[int]:
    """Return the numbers of the lines to show. They turn by half a page, and not at every step."""
    numbers = list(code.lines)
    top, last = (
        numbers.index(it) if it in code.lines else 0
        for it in (code.top, max(lit, default=code.top))
    )
    half = max(1, shown // 2)
    first = top + max(0, -((top + shown - 1 - last) // half)) * half
    if len(lit) > 1 and max(lit) - min(lit) < shown:
        first = min(first, numbers.index(min(lit)))
    first = max(0, min(first, len(numbers) - shown))
    return numbers[first : first + shown]


def _rows_of(
    theme: Theme, moment: Moment, number: int, gutter: int, room: int, is_narrow: bool
) -> Iterator[list[tuple[str, Colour]]]:
    """Yield a line in its colours. One that is lit, or is Clew's own, may take more rows."""
    inks = {
        Ink.PLAIN: theme.text,
        Ink.KEYWORD: theme.portals[0],
        Ink.NAME: theme.hint,
        Ink.STRING: theme.keys[2],
        Ink.NUMBER: theme.portals[1],
        Ink.COMMENT: theme.quiet,
    }
    pieces = [(words, inks[ink]) for words, ink in moment.code.lines[number]]
    if is_narrow and pieces:
        pieces[0] = pieces[0][0].replace("    ", "  "), pieces[0][1]
    label = [(f"{number:{gutter - 1}} ", theme.quiet)] if gutter else []
    text = "".join(words for words, _ in pieces)
    if number not in moment.lit and (gutter or len(text) <= room):
        yield label + pieces
        return
    colour = theme.accent if number in moment.lit else theme.text
    for part in textwrap.wrap(text, max(room, 20), subsequent_indent="    ")[:3]:
        yield [*label, (part, colour)]
        label = [(" " * gutter, theme.quiet)]


def _draw_stack(
    canvas: Canvas, row: Rect, room: int, font: Font, panel: Panel, skip: int, pointed: Cell | None
) -> list[tuple[Rect, PanelRow]]:
    theme = canvas.theme
    rows = list(islice(panel.rows_from(skip), room if panel.length - skip <= room else room - 1))
    number_right = row.left + font.width("0" * max([2, *(len(each.number) for each in rows)]))
    note_font = canvas.small._replace(size=min(canvas.small.size, font.size + 1))
    inks = {
        Tone.PLAIN: (theme.text, theme.quiet),
        Tone.CURRENT: (theme.accent, theme.quiet),
        Tone.SUCCESS: (theme.route, theme.route),
        Tone.FAILURE: (theme.dead_end, theme.dead_end),
    }
    placed = [(row.move(0, count * row.height), each) for count, each in enumerate(rows)]
    for rect, (number, name, words, note, tone, cell, is_detail) in placed:
        if pointed is not None and cell == pointed:
            canvas.box(rect.inflate(canvas.px(12), 0), theme.raised, 5)
        ink, note_ink = inks[tone]
        canvas.text(number, font, theme.quiet, midright=(number_right, rect.centery))
        noted = canvas.text(note, note_font, note_ink, row.width // 2, midright=rect.midright)
        left = number_right + (2 if is_detail else 1) * font.size
        ink = theme.hint if is_detail else ink
        fitting = name + words if left + font.width(name + words) < noted.left else words
        canvas.text(fitting, font, ink, noted.left - left - 4, midleft=(left, rect.centery))
    if (below := panel.length - skip - len(rows)) > 0:
        middle = number_right + font.size, row.centery + len(rows) * row.height
        canvas.text(say(panel.more, count=below), note_font, theme.quiet, midleft=middle)
    return placed
