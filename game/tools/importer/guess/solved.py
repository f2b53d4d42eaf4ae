"""A maze as `clew solve` printed it. The route has covered the start and the exit."""

import re
from dataclasses import replace

from game.jobs import paced
from game.strings import Message
from game.tools.importer.sheet import Sheet

_SUMMARY = re.compile(r"(?m)^[\d,]++ (?:routes?, (?:the shortest )?|条路线,(?:最短 )?)([\d,]++) ")


def route_mark(sheet: Sheet) -> str:
    """Return the symbol of the route, if `solve`'s last line stands under the grid."""
    if not _SUMMARY.search(sheet.around):
        return ""
    return next((mark for mark in "X2*" if sheet.text.count(mark) > 1), "")


def unsolved(sheet: Sheet) -> Sheet:
    """Return a sheet with its drawn route as floor, and its ends marked if that is one line."""
    summary = _SUMMARY.search(sheet.around)
    mark = route_mark(sheet)
    if not (summary and mark):
        return sheet
    cols = sheet.cols
    text = sheet.text
    route = {found.start() for found in paced(re.finditer(re.escape(mark), text))}

    def neighbours(cell: int) -> int:
        beside = [near for near in (cell - 1, cell + 1) if near // cols == cell // cols]
        return sum(near in route for near in (cell - cols, cell + cols, *beside))

    ends = sorted(cell for cell in paced(route) if neighbours(cell) != 2)
    floor = next((symbol for symbol in ".0 O-·□" if symbol in sheet.symbols), ".")
    cells = list(text.replace(mark, "0" if mark == "2" and floor == "." else floor))
    is_one_line = len(ends) == 2 and all(neighbours(end) == 1 for end in ends)
    is_whole = len(route) == int(summary[1].replace(",", "")) + 1 or not summary[0].startswith("1 ")
    if is_one_line and is_whole:
        cells[ends[0]], cells[ends[1]] = "SE"
    rows = ["".join(cells[at : at + cols]) for at in range(0, len(cells), cols)]
    inferred = [*sheet.inferred, Message("inferred.solved")]
    return replace(
        sheet, rows=rows, inferred=inferred, hides_its_ends=not (is_one_line and is_whole)
    )
