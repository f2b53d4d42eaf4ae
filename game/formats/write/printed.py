"""A maze with its route, as text in the symbols of its file."""

from collections.abc import Iterable

from game.formats.reading import Spelling
from game.maze import Cell, Grid

_ROUTE = "\0"  # stands in for the mark until the rows are laid out
_BOLD_YELLOW, _PLAIN = "\x1b[1;33m", "\x1b[0m"


def printed(grid: Grid, spelling: Spelling, route: Iterable[Cell], in_colour: bool) -> str:
    symbols = list(spelling.symbols)
    size = grid.size
    for cell in route:
        symbols[cell] = _ROUTE
    if spelling.widths != (1, 1):
        for cell, symbol in enumerate(symbols):
            width = spelling.widths[cell % grid.cols % 2]
            is_label = width > 2 and (symbol.isalpha() or symbol == _ROUTE)
            symbols[cell] = symbol.center(width) if is_label else symbol * width
    rows = (symbols[at : at + grid.cols] for at in range(0, size, grid.cols))
    mark = _BOLD_YELLOW + spelling.route_mark + _PLAIN if in_colour else spelling.route_mark
    return "\n".join(map(spelling.separator.join, rows)).replace(_ROUTE, mark)
