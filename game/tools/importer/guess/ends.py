"""Where the start and the exits are: options, then markers, then stated lines, then the border."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from game.formats.options import Options
from game.maze import EXIT, FLOOR, START, WALL, Cell, Maze, RowCol
from game.strings import Message, Refusal
from game.tools.importer.border import border, is_frame, openings
from game.tools.importer.guess.legend import Legend
from game.tools.importer.guess.stated import Stated
from game.tools.importer.sheet import Sheet

_NO_ENDS = bytes.maketrans(b"SE", b"..")
_SMALLEST_UNMARKED = 3  # cells a side: any two lines of anything would pass for a smaller maze


class Ends(NamedTuple):
    start: Cell | None
    exits: list[Cell]


def with_ends(
    marked: Maze,
    sheet: Sheet,
    stated: Stated,
    options: Options,
    legend: Legend,
    notes: list[Message],
) -> Maze:
    """Return the maze with one S and at least one E."""
    blank = without_ends(marked)
    start = _cell(blank, options.start, "start") if options.start else _marked_start(marked, sheet)
    exits = [_cell(blank, end, "exit") for end in options.exits] or list(marked.exits)
    if options.start:
        stated = replace(stated, start=None)
    if options.exits:
        stated = replace(stated, exits=[])
    if stated.start or stated.exits:
        start, exits = _stated_ends(blank, sheet, stated, Ends(start, exits), notes)
    if start is None or not exits:
        if stated.unclear_line:
            raise Refusal("read.unclear_end", line=stated.unclear_line)
        is_bare = start is None and not exits
        could_be_anything = is_bare and legend.is_guessed and _is_featureless(sheet)
        if could_be_anything or legend.lone_strangers or sheet.hides_its_ends:
            raise Refusal("read.no_ends")
        start, exits = border_ends(blank, Ends(start, exits), notes)
        _refuse_other_mentions(blank, stated, [start, *exits])
    if start in exits:
        exits.remove(start)
        if not exits:
            raise Refusal("read.same_ends", cell=_shown(blank, start))

    cells = bytearray(blank.cells)
    cells[start] = START
    for cell in exits:
        cells[cell] = EXIT
    return blank.with_cells(cells)


def _is_featureless(sheet: Sheet) -> bool:
    """Tell whether a grid is tiny, or is nothing but rules, one above the other."""
    is_tiny = min(len(sheet.rows), sheet.cols) < _SMALLEST_UNMARKED
    return is_tiny or not any(row.strip(row[0]) for row in sheet.rows)


def without_ends(maze: Maze) -> Maze:
    return maze.with_cells(maze.cells.translate(_NO_ENDS))


def _shown(maze: Maze, cell: Cell) -> str:
    return "{},{}".format(*maze.row_col(cell))


def _is_floor(maze: Maze, row: int, col: int) -> bool:
    is_inside = 0 <= row < maze.rows and 0 <= col < maze.cols
    return is_inside and maze.cells[row * maze.cols + col] == FLOOR


def _cell(maze: Maze, end: RowCol, which: str) -> Cell:
    row, col = end
    name = Message(f"read.the_{which}")
    cell = row * maze.cols + col
    if not (0 <= row < maze.rows and 0 <= col < maze.cols):
        raise Refusal(
            "read.end_outside", end=name, row=row, col=col, rows=maze.rows, cols=maze.cols
        )
    if maze.cells[cell] != FLOOR:
        cause = "read.end_in_wall" if maze.cells[cell] == WALL else "read.end_on_item"
        raise Refusal(cause, end=name, row=row, col=col)
    return cell


def _marked_start(maze: Maze, sheet: Sheet) -> Cell | None:
    starts = maze.find(chr(START))
    start = next(starts, None)
    second = next(starts, None)
    if start is not None and second is not None:
        one, other = _shown(maze, start), _shown(maze, second)
        raise Refusal("read.two_starts", line=sheet.line_of(second), one=one, other=other)
    return start


class _Counting(NamedTuple):
    """One way to read a stated cell."""

    row_first: bool
    base: int
    in_rooms: bool

    def cell(self, pair: RowCol) -> RowCol:
        row, col = (number - self.base for number in (pair if self.row_first else pair[::-1]))
        return (2 * row + 1, 2 * col + 1) if self.in_rooms else (row, col)


def countings(sheet: Sheet, stated: Stated) -> Iterator[_Counting]:
    """Yield each way that the file leaves open, the most usual first."""
    row_first = False if sheet.counts_rooms and stated.row_first is None else stated.row_first
    orders = (True, False) if row_first is None else (row_first,)
    bases = (0, 1) if stated.counts_from is None else (stated.counts_from,)
    units = {sheet.counts_rooms, sheet.has_rooms}
    for in_rooms, base, order in product(sorted(units), bases, orders):
        yield _Counting(order, base, in_rooms)


def _stated_ends(
    maze: Maze, sheet: Sheet, stated: Stated, known: Ends, notes: list[Message]
) -> Ends:
    """Return the ends that the text states, if just one way of counting puts them on floor."""
    pairs = [stated.start, *stated.exits] if stated.start else stated.exits
    ways = list(countings(sheet, stated))
    readings: dict[tuple[Cell, ...], _Counting] = {}
    for way in ways:
        if all(_is_floor(maze, *way.cell(pair)) for pair in pairs):
            cells = tuple(row * maze.cols + col for row, col in map(way.cell, pairs))
            if not (stated.start and known.start not in (None, cells[0])):
                readings.setdefault(cells, way)
    if any(set(cells) <= {known.start, *known.exits} for cells in readings):
        return known  # the lines only repeat the markers
    if not readings:
        for number, pair in enumerate(pairs):
            _cell(maze, ways[0].cell(pair), "start" if stated.start and not number else "exit")
        assert known.start is not None
        raise Refusal(
            "read.two_starts", one=_shown(maze, known.start), other="{},{}".format(*pairs[0])
        )
    if len(readings) > 1:
        is_about_base = len({way.base for way in readings.values()}) > 1
        raise Refusal("read.from_zero_or_one" if is_about_base else "read.row_or_col_first")

    ((cells, way),) = readings.items()
    start, exits = (cells[0], cells[1:]) if stated.start else (known.start, cells)
    for cell in cells:
        end = Message("read.the_exit" if cell in exits else "read.the_start")
        notes.append(Message("inferred.stated", end=end, cell=_shown(maze, cell)))
    if not way.row_first:
        notes.append(Message("inferred.col_first"))
    if way.base:
        notes.append(Message("inferred.from_one"))
    return Ends(start, list(dict.fromkeys([*known.exits, *exits])))


def _refuse_other_mentions(maze: Maze, stated: Stated, ends: list[Cell]) -> None:
    """Refuse a guess at the ends if the text names another cell, as a call to a solver does."""
    guessed = set(map(maze.row_col, ends))
    for row, col in stated.mentioned:
        if _is_floor(maze, row, col) and not guessed & {(row, col), (col, row), (row - 1, col - 1)}:
            raise Refusal("read.mentioned_cell", row=row, col=col)


def border_ends(maze: Maze, known: Ends, notes: list[Message]) -> tuple[Cell, list[Cell]]:
    start, exits = known
    edge = border(maze.rows, maze.cols)
    is_open = [maze.cells[cell] == FLOOR for cell in edge]
    taken = {start, *exits}
    gaps = sorted(cell for cell in edge if maze.cells[cell] == FLOOR and cell not in taken)
    if start is not None:
        if not gaps or not is_frame(len(edge) - len(gaps), len(edge)):
            raise Refusal("read.no_exit")
        note = "inferred.exit_gap" if len(gaps) == 1 else "inferred.exit_gaps"
        notes.append(Message(note, cell=_shown(maze, gaps[0]), count=len(gaps)))
        return start, gaps
    if exits:
        if len(gaps) != 1:
            raise Refusal("read.no_start")
        notes.append(Message("inferred.start_gap", cell=_shown(maze, gaps[0])))
        return gaps[0], exits

    if WALL not in maze.cells or min(maze.rows, maze.cols) < 2:
        raise Refusal("read.no_ends")
    inset = 0 if gaps or min(maze.rows, maze.cols) < 3 else maze.cols + 1
    corners = [inset, maze.size - 1 - inset]
    wide = sorted(openings(edge, is_open), key=min)
    if len(gaps) == 2 and len(wide) == 2:
        how = "inferred.gaps"
        start = gaps[0]
        exits = gaps[1:]
    elif corners[0] != corners[1] and all(maze.cells[cell] == FLOOR for cell in corners):
        how = "inferred.corners"
        start = corners[0]
        exits = corners[1:]
    elif len(wide) == 2 and 2 * len(gaps) < len(edge):
        how = "inferred.openings"
        start = sorted(wide[0])[len(wide[0]) // 2]
        exits = sorted(wide[1])
    else:
        raise Refusal("read.no_ends")
    notes.append(Message(how, start=_shown(maze, start), exit=_shown(maze, exits[0])))
    return start, exits
