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

CellGroup = tuple[RowCol, ...]  # the cells of one symbol, or the exits of one reading
EndCells = tuple[RowCol, CellGroup]


def likely_walls(sheet: Sheet, stated: Stated, options: Options) -> list[str]:
    """Return values for `--wall`, the likeliest first."""
    counts = Counter(sheet.text[:100_000].upper())
    named = sheet.names.symbols_in(options.wall or "").upper()
    if options.wall is not None and (not named or counts.keys() & set(named)):
        return [options.wall]
    walls = _walls_in_evidence(sheet, stated, counts)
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


def _walls_in_evidence(sheet: Sheet, stated: Stated, counts: Counter[str]) -> list[str]:
    """Return sets of symbols that may be the walls, by what the file says or by its frame."""
    if said := sheet.walls or stated.meanings["wall"]:
        return ["".join(symbol for symbol in said if symbol in counts)]
    symbols = sheet.symbols.upper()
    terrain = [symbol for symbol, count in counts.most_common() if count > 1 and symbol in symbols]
    return _walls_by_frame(sheet, counts, terrain) or _walls_by_habit(sheet, terrain)


def _walls_by_frame(sheet: Sheet, counts: Counter[str], terrain: list[str]) -> list[str]:
    """Return the walls that the symbol round the grid suggests, if it suggests any."""
    if sheet.frame in ("", *FLOOR_SYMBOLS):
        return []
    if sheet.frame != "1" and {"0", "1"} <= set(terrain):
        return [sheet.frame + digit for digit in "10"]
    usual = [symbol for symbol in terrain if symbol in WALL_SYMBOLS]
    if any(symbol in counts for symbol in FLOOR_SYMBOLS):
        not_walls = "1X*+" + sheet.frame  # beside another wall, these are items or a route
        return [sheet.frame + "".join(symbol for symbol in usual if symbol not in not_walls)]
    if usual and sheet.frame not in usual:
        return usual  # it is an open field
    is_shut = len(terrain) > 2 or sheet.edge.count(sheet.frame) == len(sheet.edge)
    return [sheet.frame] if is_shut or usual else []


def _walls_by_habit(sheet: Sheet, terrain: list[str]) -> list[str]:
    """Return the symbols that people usually use for walls, or else each of just a few."""
    usual = [symbol for symbol in terrain if symbol in WALL_SYMBOLS]
    if signs := [symbol for symbol in usual if symbol != "1"]:
        return signs
    if len(terrain) > _MOST_TERRAINS:
        return []
    walls = [symbol for symbol in terrain if symbol not in NEVER_WALLS]
    return sorted(walls, key=lambda symbol: (symbol not in usual, -sheet.edge.count(symbol)))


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
    """Yield the ends that usual markers show, or else gaps in a frame, or else rare symbols."""
    rare = _rare(blank, sheet)
    starts = [options.start] if options.start else _marked_starts(rare)
    exits = [options.exits] if options.exits else _marked_exits(rare)
    others = [cells for cells in rare.values() if cells[0] not in starts and cells not in exits]
    gaps = [gap for gap in _gaps(blank, sheet) if gap not in starts and (gap,) not in exits]
    if starts or exits or others:
        starts, exits = _completed(starts, exits, others, gaps)
    elif len(gaps) == 2 or (_is_bare(sheet, stated) and not has_strays):
        starts, exits = _on_the_border(blank)
    yield from ((start, ends) for start in starts for ends in exits if start not in ends)


def _marked_starts(rare: dict[str, CellGroup]) -> list[RowCol]:
    """Return the cells of the first usual marker for a start. A 2 is one only beside a 3."""
    markers = START_SYMBOLS if "3" in rare else START_SYMBOLS.replace("2", "")
    return next((list(rare[marker]) for marker in markers if marker in rare), [])


def _marked_exits(rare: dict[str, CellGroup]) -> list[CellGroup]:
    """Return the cells of each plain marker for an exit, or else those of the first other one."""
    markers = [marker for marker in EXIT_SYMBOLS if marker in rare]
    plain = [marker for marker in markers if marker in "EFG"]
    return [rare[marker] for marker in plain or markers[:1]]


def _gaps(blank: Maze, sheet: Sheet) -> list[RowCol]:
    """Return the open cells of a maze's frame, if it has one."""
    edge = border(blank.rows, blank.cols)
    gaps = [blank.row_col(cell) for cell in sorted(edge) if blank.cells[cell] == FLOOR]
    is_framed = is_frame(len(edge) - len(gaps), len(edge)) and not sheet.hides_its_ends
    return gaps if is_framed else []


def _completed(
    starts: list[RowCol], exits: list[CellGroup], others: list[CellGroup], gaps: list[RowCol]
) -> tuple[list[RowCol], list[CellGroup]]:
    """Return the ends, with any that is missing taken from the gaps or the other rare symbols."""
    if starts and not exits:
        if gaps:
            return starts, [tuple(gaps)]
        return starts, others if len(others) == 1 else []
    if exits and not starts:
        lone = gaps or [cell for cells in others for cell in cells]
        return lone if len(lone) == 1 else [], exits
    if not starts and len(others) == 2:
        first, second = sorted(others, key=len)
        return [first[0]] if len(first) == 1 else [], [second]
    return starts, exits


def _is_bare(sheet: Sheet, stated: Stated) -> bool:
    """Tell whether a file has only walls and floor, and nothing that could name an end."""
    may_name_ends = stated.mentioned or stated.unclear_line or sheet.hides_its_ends
    return len(sheet.symbols) == 2 and not may_name_ends


def _on_the_border(blank: Maze) -> tuple[list[RowCol], list[CellGroup]]:
    with suppress(Refusal):
        start, exits = border_ends(blank, Ends(None, []), [])
        return [blank.row_col(start)], [(blank.row_col(exits[0]),)]
    return [], []
