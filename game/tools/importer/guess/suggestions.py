"""The walls and the ends for which a file gives evidence, to offer where Clew is not sure."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from game.formats.options import Options
from game.maze import FLOOR, Maze, RowCol
from game.strings import Refusal
from game.tools.importer.border import border, is_frame
from game.tools.importer.guess.ends import Ends, border_ends, countings
from game.tools.importer.guess.legend import NEVER_WALLS
from game.tools.importer.guess.stated import Stated
from game.tools.importer.sheet import Sheet
from game.tools.importer.symbols import EXIT_SYMBOLS, FLOOR_SYMBOLS, START_SYMBOLS, WALL_SYMBOLS

_MOST_TERRAINS = 3  # with more symbols, no one of them stands out as the wall
_MOST_MARKED_EXITS = 3

EndCells = tuple[RowCol, tuple[RowCol, ...]]


def likely_walls(sheet: Sheet, stated: Stated, options: Options) -> list[str]:
    """Return values for `--wall`, the likeliest first."""
    counts = Counter(sheet.text[:100_000].upper())
    named = sheet.names.symbols_in(options.wall or "").upper()
    if options.wall is not None and (not named or counts.keys() & set(named)):
        return [options.wall]
    terrain = [
        it for it, count in counts.most_common() if count > 1 and it in sheet.symbols.upper()
    ]
    usual = [it for it in terrain if it in WALL_SYMBOLS]
    has_floor = any(it in counts for it in FLOOR_SYMBOLS)
    is_shut = len(terrain) > 2 or sheet.edge.count(sheet.frame) == len(sheet.edge)
    if said := sheet.walls or stated.meanings["wall"]:
        walls = ["".join(it for it in said if it in counts)]
    elif sheet.frame not in ("", *FLOOR_SYMBOLS, "1") and {"0", "1"} <= set(terrain):
        walls = [sheet.frame + digit for digit in "10"]
    elif sheet.frame not in ("", *FLOOR_SYMBOLS) and (has_floor or is_shut or usual):
        # Beside another wall, these are items or a route.
        more = (it for it in usual if has_floor and it not in "1X*+" + sheet.frame)
        is_open_field = usual and not has_floor and sheet.frame not in usual
        walls = usual if is_open_field else [sheet.frame + "".join(more)]
    elif set(usual) - {"1"}:
        walls = [it for it in usual if it != "1"]
    elif len(terrain) <= _MOST_TERRAINS:
        walls = [it for it in terrain if it not in NEVER_WALLS]
        walls.sort(key=lambda it: (it not in usual, -sheet.edge.count(it)))
    else:
        walls = []
    return [sheet.names.as_option(_as_written(sheet, it)) for it in walls]


def likely_ends(
    blank: Maze, sheet: Sheet, stated: Stated, options: Options, has_strays: bool
) -> Iterator[Options]:
    """Yield `options` with the ends that it lacks. `blank` has the walls that it names.

    `has_strays` is true if some lines of the file are unexplained, and so may name the ends.
    """
    found = list(_stated(blank, sheet, stated)) if stated.start or stated.exits else None
    if found is None or options.start or options.exits:
        found = list(_marked(blank, sheet, stated, options, has_strays))
    for start, exits in dict.fromkeys(found):
        yield replace(options, start=start, exits=exits)


def _as_written(sheet: Sheet, symbols: str) -> str:
    return "".join(it if it in sheet.symbols else it.lower() for it in symbols)


def _is_floor(blank: Maze, cell: RowCol) -> bool:
    row, col = cell
    is_inside = 0 <= row < blank.rows and 0 <= col < blank.cols
    return is_inside and blank.cells[row * blank.cols + col] == FLOOR


def _rare(blank: Maze, sheet: Sheet) -> dict[str, tuple[RowCol, ...]]:
    """Return the cells of each symbol that is too rare to be the floor."""
    found = {}
    for symbol in sheet.symbols[:100]:
        if symbol not in FLOOR_SYMBOLS and sheet.text.count(symbol) <= _MOST_MARKED_EXITS:
            cells = [sheet.text.index(symbol)]
            while (cell := sheet.text.find(symbol, cells[-1] + 1)) >= 0:
                cells.append(cell)
            found[symbol.upper()] = tuple(map(blank.row_col, cells))
        elif symbol != " " and sheet.text.count(symbol) == 1:
            found[symbol.upper()] = (blank.row_col(sheet.text.index(symbol)),)
    return {symbol: cells for symbol, cells in found.items() if _is_floor(blank, cells[0])}


def _stated(blank: Maze, sheet: Sheet, stated: Stated) -> Iterator[EndCells]:
    """Yield the ends of each way of counting that puts them on floor, and agrees with an S."""
    rare = _rare(blank, sheet)
    for way in countings(sheet, stated):
        starts = (way.cell(stated.start),) if stated.start else rare.get("S", ())
        exits = tuple(map(way.cell, stated.exits)) or rare.get("E", ())
        agrees = len(starts) == 1 and rare.get("S", starts) == starts
        if agrees and exits and all(_is_floor(blank, it) for it in starts + exits):
            yield starts[0], exits


def _marked(
    blank: Maze, sheet: Sheet, stated: Stated, options: Options, has_strays: bool
) -> Iterator[EndCells]:
    """Usual markers come first, then the gaps in a frame, and then any other rare symbols."""
    rare = _rare(blank, sheet)
    usual_starts = START_SYMBOLS if "3" in rare else START_SYMBOLS.replace("2", "")
    starts = [options.start] if options.start else []
    starts = starts or next((list(rare[it]) for it in usual_starts if it in rare), [])
    marked = [it for it in EXIT_SYMBOLS if it in rare]
    exits = [rare[it] for it in marked if it in "EFG"] or [rare[it] for it in marked[:1]]
    exits = [options.exits] if options.exits else exits
    others = [it for it in rare.values() if it[0] not in starts and it not in exits]
    edge = border(blank.rows, blank.cols)
    gaps = [blank.row_col(cell) for cell in sorted(edge) if blank.cells[cell] == FLOOR]
    is_framed = is_frame(len(edge) - len(gaps), len(edge)) and not sheet.hides_its_ends
    gaps = [it for it in gaps if is_framed and it not in starts and (it,) not in exits]
    if starts and not exits:
        exits = [tuple(gaps)] if gaps else others if len(others) == 1 else []
    elif exits and not starts:
        lone = gaps or [cell for cells in others for cell in cells]
        starts = lone if len(lone) == 1 else []
    elif not starts and len(others) == 2:
        first, second = sorted(others, key=len)
        starts, exits = [first[0]] if len(first) == 1 else [], [second]
    elif not (starts or others or sheet.hides_its_ends):
        is_bare = len(sheet.symbols) == 2 and not (stated.mentioned or stated.unclear_line)
        with suppress(Refusal):
            start, cells = border_ends(blank, Ends(None, []), [])
            if (is_bare and not has_strays) or len(gaps) == 2:
                starts, exits = [blank.row_col(start)], [(blank.row_col(cells[0]),)]
    yield from ((start, ends) for start in starts for ends in exits if start not in ends)
