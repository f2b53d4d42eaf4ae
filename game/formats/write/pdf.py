"""Worksheets and their answers, in black, white and grey. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from itertools import product

from fpdf import FPDF
from fpdf.enums import WrapMode

from game.formats.write.page import PAGE, blank_pdf
from game.formats.write.worksheets import Exercise
from game.maze import WALL, RowCol
from game.solver.registry import Frontier
from game.strings import language, listed, say

_MARGIN, _WIDTH = 18, 174
_WALL_GREY, _ROUTE_GREY = 130, 220
_MOST_ROUTES = 12
_BLANK_LINES = 3


def write_pdf(exercises: Sequence[Exercise], seed: int | None) -> bytes:
    pdf = blank_pdf(has_chinese=language() == "zh")
    pdf.set_margins(_MARGIN, _MARGIN)
    pdf.set_title(say("sheet.title"))
    for number, exercise in enumerate(exercises, 1):
        _write_sheet(pdf, number, exercise)
    pdf.add_page()
    _write(
        pdf,
        say("sheet.answers") + (say("sheet.seed", seed=seed) if seed is not None else ""),
        18,
        "B",
    )
    _write(pdf, say("sheet.key"), 10)
    for number, exercise in enumerate(exercises, 1):
        _write_answer(pdf, number, exercise)
    return bytes(pdf.output())


def _write_sheet(pdf: FPDF, number: int, exercise: Exercise) -> None:
    maze = exercise.maze
    plan = exercise.plan
    pdf.add_page()
    top = pdf.y
    _write(pdf, say("sheet.heading", number=number), 18, "B")
    pdf.set_xy(_MARGIN + 96, top + 2)
    _write(pdf, say("sheet.name"), 11)
    pdf.set_line_width(0.2)
    pdf.line(_MARGIN + 110, top + 8, _MARGIN + _WIDTH, top + 8)
    pdf.set_y(top + 16)
    ends = {"start": maze.row_col(maze.start), "exits": listed(map(maze.row_col, maze.exits))}
    _write(pdf, say("sheet.ends", **ends), 11)
    order = listed(say(f"way.{way.word}") for way in plan.order)
    _write(pdf, say("sheet.order", order=order), 12, "B")
    method = say(f"task.{plan.solver.name}")
    has_marks = (
        not plan.solver.needs_flood
        and plan.solver.frontier != Frontier.QUEUE
        and not plan.solver.frees_routes
    )
    _write(
        pdf,
        method + (say("sheet.forgets" if plan.forget else "sheet.remembers") if has_marks else ""),
        11,
    )
    _write(pdf, say("sheet.task"), 11)
    bottom = PAGE[1] - _MARGIN - 9 * _BLANK_LINES - 10
    side = min((_WIDTH - 8) / maze.cols, (bottom - pdf.y - 10) / maze.rows, 19)
    _draw_maze(pdf, exercise, _MARGIN + 4 + (_WIDTH - side * maze.cols) / 2, pdf.y + 8, side, False)
    pdf.set_y(bottom + 2)
    _write(pdf, say("sheet.your_route"), 11)
    for line in range(1, _BLANK_LINES + 1):
        pdf.line(_MARGIN, bottom + 8 + 9 * line, _MARGIN + _WIDTH, bottom + 8 + 9 * line)


def _write_answer(pdf: FPDF, number: int, exercise: Exercise) -> None:
    maze = exercise.maze
    routes = exercise.routes
    side = max(min(74 / maze.cols, 49 / maze.rows, 10), 6.5)
    is_beside = side * maze.cols <= 80
    if pdf.y + side * maze.rows + 20 > PAGE[1] - _MARGIN:
        pdf.add_page()
    pdf.ln(3)
    _write(pdf, say("sheet.answer", number=number), 12, "B")
    top = pdf.y
    page = pdf.page
    _draw_maze(pdf, exercise, _MARGIN + 5, top + 4, side, True)
    bottom = top + 6 + side * maze.rows
    pdf.set_left_margin(_MARGIN + 90 if is_beside else _MARGIN)
    pdf.set_y(top if is_beside else bottom)
    _write(pdf, say("sheet.visits", count=len(exercise.visits), cells=_cells(exercise.visits)), 8)
    _write(pdf, say("sheet.dead_ends", cells=_cells(exercise.dead_ends) or say("sheet.none")), 8)
    for route in routes[:_MOST_ROUTES]:
        _write(pdf, say("sheet.route", moves=len(route) - 1, cells=_cells(route)), 8)
    if not routes or len(routes) > _MOST_ROUTES:
        _write(pdf, say("sheet.routes", count=len(routes)), 8)
    pdf.set_left_margin(_MARGIN)
    pdf.set_y(max(pdf.y, bottom) if pdf.page == page else pdf.y)


def _draw_maze(
    pdf: FPDF, exercise: Exercise, left: float, top: float, side: float, is_solved: bool
) -> None:
    maze = exercise.maze
    on_route = next(iter(sorted(exercise.routes, key=len)), []) if is_solved else []
    # Not the size of the text above: after a paragraph of Chinese, fpdf2 would then set no font.
    label = min(side * 1.1, 10.5)
    for row in range(maze.rows):
        _centred(pdf, str(row), left - 3, top + (row + 0.5) * side, label)
    for col in range(maze.cols):
        _centred(pdf, str(col), left + (col + 0.5) * side, top - 2.5, label)
    pdf.set_line_width(0.2)
    for row, col in product(range(maze.rows), range(maze.cols)):
        symbol = maze.cells[row * maze.cols + col]
        x = left + col * side
        y = top + row * side
        pdf.set_fill_color(
            _WALL_GREY if symbol == WALL else _ROUTE_GREY if (row, col) in on_route else 255
        )
        pdf.rect(x, y, side, side, "DF")
        if chr(symbol) in "SE":
            _centred(pdf, chr(symbol), x + 0.19 * side, y + 0.21 * side, 0.85 * side, "B")
        if is_solved and (row, col) in exercise.dead_ends:
            _centred(pdf, "×", x + 0.8 * side, y + 0.2 * side, 1.1 * side, "B")
        if is_solved and (row, col) in exercise.visits:
            first = exercise.visits.index((row, col)) + 1
            _centred(pdf, str(first), x + side / 2, y + 0.62 * side, 1.1 * side)


def _centred(pdf: FPDF, words: str, x: float, y: float, points: float, style: str = "") -> None:
    pdf.set_font("Inter", style, points)
    pdf.set_xy(x - 5, y - pdf.font_size / 2)
    pdf.cell(10, pdf.font_size, words, align="C")


def _write(pdf: FPDF, words: str, points: float, style: str = "") -> None:
    """Write a paragraph. A sentence in Chinese may break between any two characters."""
    pdf.set_font("Inter", style, points)
    wrap = WrapMode.CHAR if "。" in words else WrapMode.WORD
    pdf.multi_cell(
        0, 1.45 * pdf.font_size, words, align="L", new_x="LMARGIN", new_y="NEXT", wrapmode=wrap
    )
    pdf.ln(0.4 * pdf.font_size)


def _cells(cells: Iterable[RowCol]) -> str:
    return " ".join(f"({row},{col})" for row, col in cells)
