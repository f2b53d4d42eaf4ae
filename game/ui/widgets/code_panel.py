"""The running code and the call stack."""

from collections.abc import Mapping, Sequence
from itertools import islice

from pygame import Rect

from game.maze import Cell
from game.recording.moment import Moment, Panel, PanelRow, Tone
from game.render.canvas import Canvas
from game.render.text import MONO, Font
from game.render.theme import mix
from game.strings import say

_SMALLEST_TYPE = 12
_FEWEST_CALLS = 4

Placed = list[tuple[Rect, PanelRow]]


def draw(
    canvas: Canvas,
    area: Rect,
    lines: Mapping[int, str],
    moment: Moment,
    skip: int,
    pointed: Cell | None,
) -> Placed:
    """Both panels. `skip` rows are scrolled off, and those at the cell `pointed` are lit."""
    pad, gap, head = canvas.px(14), canvas.px(10), canvas.px(32)
    longest, font = max(lines.values(), key=len), canvas.mono
    while (is_narrow := font.width(longest) > area.width - 2 * pad) and font.size > _SMALLEST_TYPE:
        font = Font(MONO, font.size - 1)
    room = area.height - 2 * (head + pad // 2) - gap
    pitch = min(round(font.size * 1.47), room // (len(lines) + _FEWEST_CALLS + 1))
    pitch = max(pitch, round(font.size * 1.25))
    shown = min(len(lines), room // pitch - _FEWEST_CALLS)

    code = Rect(area.left, area.top, area.width, head + shown * pitch + pad // 2)
    stack = Rect(area.left, code.bottom + gap, area.width, area.bottom - code.bottom - gap)
    for panel, title in (code, say("panel.code")), (stack, moment.panel.title):
        canvas.box(panel, canvas.theme.panel, 10)
        middle = panel.left + pad, panel.top + head * 11 // 20
        canvas.text(title, canvas.label, canvas.theme.quiet, midleft=middle)
    first_row = Rect(area.left + pad, code.top + head, area.width - 2 * pad, pitch)
    _draw_code(canvas, first_row, shown, font, lines, moment.lit, is_narrow)
    first_row.top = stack.top + head
    rows = (stack.height - head - pad // 2) // pitch
    return _draw_stack(canvas, first_row, rows, font, moment.panel, skip, pointed)


def _draw_code(
    canvas: Canvas,
    row: Rect,
    shown: int,
    font: Font,
    lines: Mapping[int, str],
    lit: Sequence[int],
    is_narrow: bool,
) -> None:
    theme, numbers = canvas.theme, list(lines)
    first = min(max(numbers.index(lit[0]) - shown // 2, 0), len(numbers) - shown) if lit else 0
    if lit:
        bar = row.move(0, (numbers.index(lit[0]) - first) * row.height).inflate(canvas.px(12), 0)
        bar.height *= len(lit)
        canvas.box(bar, mix(theme.panel, theme.thread, 0.18), 5)
    for count, number in enumerate(numbers[first : first + shown]):
        line = lines[number]
        colour = theme.accent if number in lit else theme.text
        middle = row.left, row.centery + count * row.height
        canvas.text(line.replace("    ", "  ") if is_narrow else line, font, colour, midleft=middle)


def _draw_stack(
    canvas: Canvas, row: Rect, room: int, font: Font, panel: Panel, skip: int, pointed: Cell | None
) -> Placed:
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
    for rect, (number, name, words, note, tone, cell) in placed:
        if pointed is not None and cell == pointed:
            canvas.box(rect.inflate(canvas.px(12), 0), theme.raised, 5)
        ink, note_ink = inks[tone]
        canvas.text(number, font, theme.quiet, midright=(number_right, rect.centery))
        noted = canvas.text(note, note_font, note_ink, midright=rect.midright)
        left = number_right + font.size
        fitting = name + words if left + font.width(name + words) < noted.left else words
        canvas.text(fitting, font, ink, noted.left - left, midleft=(left, rect.centery))
    if (below := panel.length - skip - len(rows)) > 0:
        middle = number_right + font.size, row.centery + len(rows) * row.height
        canvas.text(panel.more(below), note_font, theme.quiet, midleft=middle)
    return placed
