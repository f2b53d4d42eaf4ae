"""The running code and the call stack."""

from itertools import islice

from pygame import Rect

from game.render.canvas import Canvas
from game.render.text import MONO, Font
from game.render.theme import mix
from game.solver import SOLVERS
from game.solver.explain import place
from game.solver.listing import listing
from game.solver.replay import Call, Replay
from game.strings import say

_SMALLEST_TYPE = 12
_FEWEST_CALLS = 4


def draw(
    canvas: Canvas, area: Rect, replay: Replay, skip: int, pointed: int | None
) -> list[tuple[Rect, Call]]:
    """Both panels. `skip` calls are scrolled off, and those at the cell `pointed` are lit."""
    lines = listing(replay.trace.plan.solver).lines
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
    for panel, title in (code, "panel.code"), (stack, "panel.stack"):
        canvas.box(panel, canvas.theme.panel, 10)
        middle = panel.left + pad, panel.top + head * 11 // 20
        canvas.text(say(title), canvas.label, canvas.theme.quiet, midleft=middle)
    first_row = Rect(area.left + pad, code.top + head, area.width - 2 * pad, pitch)
    _draw_code(canvas, first_row, shown, font, replay, is_narrow)
    first_row.top = stack.top + head
    rows = (stack.height - head - pad // 2) // pitch
    return _draw_stack(canvas, first_row, rows, font, replay, skip, pointed)


def _draw_code(
    canvas: Canvas, row: Rect, shown: int, font: Font, replay: Replay, is_narrow: bool
) -> None:
    theme, source = canvas.theme, listing(replay.trace.plan.solver)
    lit = source.lit[replay.kind] if replay.step >= 0 else ()
    numbers = list(source.lines)
    first = min(max(numbers.index(lit[0]) - shown // 2, 0), len(numbers) - shown) if lit else 0
    if lit:
        bar = row.move(0, (numbers.index(lit[0]) - first) * row.height).inflate(canvas.px(12), 0)
        bar.height *= len(lit)
        canvas.box(bar, mix(theme.panel, theme.thread, 0.18), 5)
    for count, number in enumerate(numbers[first : first + shown]):
        line = source.lines[number]
        colour = theme.accent if number in lit else theme.text
        middle = row.left, row.centery + count * row.height
        canvas.text(line.replace("    ", "  ") if is_narrow else line, font, colour, midleft=middle)


def _draw_stack(
    canvas: Canvas, row: Rect, rows: int, font: Font, replay: Replay, skip: int, pointed: int | None
) -> list[tuple[Rect, Call]]:
    theme, maze, solver = canvas.theme, replay.trace.maze, replay.trace.plan.solver
    returning = replay.returning
    calls = [returning] if returning and not skip else []
    calls += islice(replay.stack(), skip, skip + rows - len(calls))
    if calls and calls[-1].depth > 1:
        calls.pop()
    name = "" if solver == "stack" else SOLVERS[solver].__name__
    number_right = row.left + font.width(str(max(calls[0].depth if calls else 0, 10)))
    note_font = canvas.small._replace(size=min(canvas.small.size, font.size + 1))

    placed = [(row.move(0, count * row.height), call) for count, call in enumerate(calls)]
    for rect, call in placed:
        if call.position % maze.size == pointed:
            canvas.box(rect.inflate(canvas.px(12), 0), theme.raised, 5)
        colour = theme.accent if call.depth == replay.depth else theme.text
        note, note_colour = "", theme.quiet
        if call.returned is not None:
            note = say("panel.returns", value=call.returned)
            colour = note_colour = theme.route if call.returned else theme.dead_end
        elif call.trying is not None:
            note = say("panel.trying", way=say(f"way.{call.trying.word}"))
        number = str(call.depth) if call.returned is None else "←"  # it has left the stack
        canvas.text(number, font, theme.quiet, midright=(number_right, rect.centery))
        noted = canvas.text(note, note_font, note_colour, midright=rect.midright)
        left, where = number_right + font.size, place(maze, call.position)
        words = name + where if left + font.width(name + where) < noted.left else where
        canvas.text(words, font, colour, noted.left - left, midleft=(left, rect.centery))
    if calls and (below := calls[-1].depth - 1):
        middle = number_right + font.size, row.centery + len(calls) * row.height
        canvas.text(say("panel.more", count=below), note_font, theme.quiet, midleft=middle)
    return placed
