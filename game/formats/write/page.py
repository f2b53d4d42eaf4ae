"""One maze on one page of a PDF. Lengths are in millimetres."""

import logging
from collections.abc import Sequence
from io import BytesIO

from fpdf import FPDF

from game.files import FONTS
from game.formats.level import Level, translated
from game.formats.write.svg import drawn
from game.maze import Position
from game.strings import Refusal, printable

PAGE = 210, 279  # as wide as A4 and as tall as Letter, so that it fits on both
_MARGIN, _HEADING = 15, 14
_SMALLEST_CELL, _LARGEST_CELL = 0.7, 14  # a pencil cannot follow a narrower corridor


def blank_pdf(has_chinese: bool) -> FPDF:
    for name in "fontTools", "fpdf":
        logging.getLogger(name).setLevel(logging.ERROR)  # they remark on each table of a font
    pdf = FPDF(format=PAGE)
    pdf.add_font("Inter", "", FONTS / "Inter-Regular.ttf")
    pdf.add_font("Inter", "B", FONTS / "Inter-SemiBold.ttf")
    if has_chinese:
        pdf.add_font("chinese", "", FONTS / "NotoSansCJKsc-Regular.otf")
        pdf.set_fallback_fonts(["chinese"], exact_match=False)
    return pdf


def write_page(level: Level, route: Sequence[Position]) -> bytes:
    """Return a PDF of one maze. A wide maze gets a page that lies on its side."""
    maze = level.maze
    title = printable(translated(level.title)).strip()
    rows, cols = level.overlay.size if level.overlay else (maze.rows + 1, maze.cols + 1)
    pdf = blank_pdf(has_chinese=not title.isascii())
    pdf.set_margin(_MARGIN)
    pdf.add_page("L" if cols > 1.2 * rows else "P")
    top = _MARGIN + _HEADING * bool(title)
    side = min(pdf.epw / cols, (pdf.h - _MARGIN - top) / rows, _LARGEST_CELL)
    if side < _SMALLEST_CELL and not level.overlay:
        most = int(pdf.epw / _SMALLEST_CELL) - 1, int((pdf.h - _MARGIN - top) / _SMALLEST_CELL) - 1
        raise Refusal("export.past_a_page", cols=most[0], rows=most[1])
    pdf.set_title(title)
    pdf.set_font("Inter", "B", 18)
    pdf.set_font_size(min(18, 17 * pdf.epw / max(pdf.get_string_width(title), 1)))
    pdf.cell(0, 8, title, align="C")
    place = {"x": (pdf.w - cols * side) / 2, "y": top, "w": cols * side, "h": rows * side}
    if level.overlay:
        picture = level.overlay.with_route(list(maze.graph.cells(route)))
        picture.save(stream := BytesIO(), "JPEG", quality=92)
    else:
        stream = BytesIO(drawn(maze, route).encode())
    pdf.image(stream, **place)  # type: ignore[arg-type]
    return bytes(pdf.output())
