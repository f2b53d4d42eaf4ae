"""The likeliest walls and ends of a sheet that cannot be read for sure, to offer to the user."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from game.formats.guess.ends import Ends, border_ends, countings
from game.formats.guess.stated import Stated
from game.formats.level import Options
from game.formats.sheet import EXIT_SYMBOLS, FLOOR_SYMBOLS, START_SYMBOLS, WALL_SYMBOLS, Sheet
from game.maze import FLOOR, Maze, RowCol
from game.strings import Refusal


def likely_walls(sheet: Sheet, options: Options) -> Iterator[str]:
    """Values for `--wall`, the likeliest first."""
    if options.wall is not None:
        yield options.wall
    present = sheet.symbols.upper()
    walls = [symbol for symbol in sheet.walls or WALL_SYMBOLS if symbol in present]
    has_floor = any(symbol in present for symbol in FLOOR_SYMBOLS)
    if sheet.frame and sheet.frame not in FLOOR_SYMBOLS and sheet.walls is None:
        walls = [sheet.frame, *(wall for wall in walls if has_floor and wall != sheet.frame)]
    elif sheet.frame == "0" and len(sheet.edge) == sheet.edge.count("0"):
        walls = ["0"]
    if len(walls) > 1 and sheet.walls is None:  # beside another wall, these are items or a route
        walls = walls[:1] + [wall for wall in walls[1:] if wall not in "1X*+" and has_floor]
    if walls:
        yield sheet.names.as_option(walls)
    for symbol, _ in Counter(sheet.edge if sheet.frame else sheet.text[:100_000]).most_common(3):
        yield sheet.names.as_option(symbol)
    yield ""


def likely_ends(blank: Maze, sheet: Sheet, stated: Stated, options: Options) -> Options:
    """`options`, with the ends that it lacks. `blank` has the walls that it names."""
    way = next(countings(sheet, stated))

    def marked(symbols: str) -> list[RowCol]:
        written = (its for symbol in symbols for its in sheet.symbols if its.upper() == symbol)
        lone = (symbol for symbol in written if sheet.text.count(symbol) == 1)
        return [blank.row_col(sheet.text.index(symbol)) for symbol in lone]

    def is_floor(cell: RowCol) -> bool:
        row, col = cell
        is_inside = 0 <= row < blank.rows and 0 <= col < blank.cols
        return is_inside and blank.cells[row * blank.cols + col] == FLOOR

    usual = START_SYMBOLS + EXIT_SYMBOLS if "3" in sheet.symbols else "SPA^EFGXBT"
    others = marked("".join(symbol for symbol in sheet.symbols.upper() if symbol not in usual))
    first, last = blank.row_col(blank.cells.find(FLOOR)), blank.row_col(blank.cells.rfind(FLOOR))
    with suppress(Refusal):
        start, exits = border_ends(blank, Ends(None, []), [])
        first, last = blank.row_col(start), blank.row_col(exits[0])
    starts = marked("".join(symbol for symbol in START_SYMBOLS if symbol in usual))
    starts += [way.cell(stated.start)] if stated.start else []
    starts += [*others[:-1], *stated.mentioned[:-1], first, last]
    start_at = options.start or next(filter(is_floor, starts), first)
    ends = [*marked(EXIT_SYMBOLS), *map(way.cell, stated.exits), *reversed(others), last, first]
    exit_at = next((cell for cell in ends if is_floor(cell) and cell != start_at), last)
    return replace(options, start=start_at, exits=options.exits or (exit_at,))
