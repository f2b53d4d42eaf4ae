"""Where the start and the exits are: options, then markers, then stated lines, then the border."""

from game.formats.level import EndsUnknown, Options, RowCol, WallUnknown
from game.formats.sheet import Sheet, border, openings
from game.formats.stated import Stated, read_stated
from game.maze import EXIT, FLOOR, START, WALL, Cell, Maze
from game.strings import Message, Refusal

_NO_ENDS = bytes.maketrans(b"SE", b"..")


def with_ends(marked: Maze, sheet: Sheet, options: Options) -> Maze:
    """The maze with exactly one S and at least one E."""
    try:
        return _with_ends(marked, sheet, options)
    except Refusal as refusal:
        is_about_ends = refusal.cause.key in ("read.no_ends", "read.end_in_wall")
        if is_about_ends and options.wall is None and _may_be_inverted(marked, sheet):
            raise WallUnknown(("1", "0"), "read.one_may_be_floor", cause=refusal.cause) from None
        raise


def _may_be_inverted(maze: Maze, sheet: Sheet) -> bool:
    """Many textbooks draw a way of 1s from corner to corner, with no frame."""
    edge = border(maze.rows, maze.cols)
    walls = sum(maze.cells[cell] == WALL for cell in edge)
    has_ones_as_walls = sheet.text[0] == "1" and maze.cells[0] == WALL
    return set(sheet.symbols) == {"0", "1"} and has_ones_as_walls and 4 * walls < 3 * len(edge)


def _with_ends(marked: Maze, sheet: Sheet, options: Options) -> Maze:
    blank = Maze(marked.rows, marked.cols, marked.cells.translate(_NO_ENDS))
    if min(blank.rows, blank.cols) < 2 and marked == blank and not (options.start or options.exits):
        raise Refusal("read.no_maze")  # a rule or a number in some prose
    stated = read_stated(sheet)
    start = _cell(blank, options.start, "start") if options.start else _marked_start(marked, sheet)
    exits = [_cell(blank, end, "exit") for end in options.exits] or list(marked.exits)

    if start is None or not exits:
        start, exits = _stated_ends(blank, sheet, stated, start, exits)
    if start is None or not exits:
        if sheet.may_hide_an_end:
            raise EndsUnknown(blank, "read.no_ends")
        start, exits = _border_ends(blank, sheet, start, exits)
    if start in exits:
        exits.remove(start)
        if not exits:
            raise Refusal("read.same_ends", cell=_shown(blank, start))

    cells = bytearray(blank.cells)
    cells[start] = START
    for cell in exits:
        cells[cell] = EXIT
    return Maze(blank.rows, blank.cols, bytes(cells))


def _shown(maze: Maze, cell: Cell) -> str:
    return "{},{}".format(*maze.row_col(cell))


def _is_floor(maze: Maze, row: int, col: int) -> bool:
    is_inside = 0 <= row < maze.rows and 0 <= col < maze.cols
    return is_inside and maze.cells[row * maze.cols + col] == FLOOR


def _cell(maze: Maze, end: RowCol, which: str) -> Cell:
    row, col = end
    name, cell = Message(f"read.the_{which}"), row * maze.cols + col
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
    start, second = next(starts, None), next(starts, None)
    if start is not None and second is not None:
        one, other = _shown(maze, start), _shown(maze, second)
        raise Refusal("read.two_starts", line=sheet.line_of(second), one=one, other=other)
    return start


def _stated_ends(
    maze: Maze, sheet: Sheet, stated: Stated, start: Cell | None, exits: list[Cell]
) -> tuple[Cell | None, list[Cell]]:
    wanted = {"start": stated.start if start is None else None}
    wanted["exit"] = None if exits else stated.exit
    as_written = {which: pair for which, pair in wanted.items() if pair}
    if not as_written:
        if stated.is_puzzling:
            raise EndsUnknown(maze, "read.puzzling_numbers")
        return start, exits

    swapped = {which: (pair[1], pair[0]) for which, pair in as_written.items()}
    readings = {True: as_written, False: swapped}
    row_first = stated.row_first
    if row_first is None:
        on_floor = [
            is_row_first
            for is_row_first, ends in readings.items()
            if all(_is_floor(maze, *end) for end in ends.values())
        ]
        if len(on_floor) == 2 and as_written != swapped:
            raise EndsUnknown(maze, "read.row_or_col_first")
        row_first = on_floor[0] if on_floor else True

    cells = {which: _cell(maze, end, which) for which, end in readings[row_first].items()}
    for which, cell in cells.items():
        how = "inferred.stated" if row_first else "inferred.stated_col_first"
        end = Message(f"read.the_{which}")
        sheet.inferred.append(Message(how, end=end, cell=_shown(maze, cell)))
    return cells.get("start", start), [cells["exit"]] if "exit" in cells else exits


def _border_ends(
    maze: Maze, sheet: Sheet, start: Cell | None, exits: list[Cell]
) -> tuple[Cell, list[Cell]]:
    edge = border(maze.rows, maze.cols)
    is_open = [maze.cells[cell] == FLOOR for cell in edge]
    taken = {start, *exits}
    gaps = sorted(cell for cell in edge if maze.cells[cell] == FLOOR and cell not in taken)
    if start is not None:
        if not gaps:
            raise EndsUnknown(maze, "read.no_exit")
        one = len(gaps) == 1
        note = "inferred.exit_gap" if one else "inferred.exit_gaps"
        sheet.inferred.append(Message(note, cell=_shown(maze, gaps[0]), count=len(gaps)))
        return start, gaps
    if exits:
        if len(gaps) != 1:
            raise EndsUnknown(maze, "read.no_start")
        sheet.inferred.append(Message("inferred.start_gap", cell=_shown(maze, gaps[0])))
        return gaps[0], exits

    inset = 0 if gaps or min(maze.rows, maze.cols) < 3 else maze.cols + 1
    corners = [inset, maze.size - 1 - inset]
    wide = sorted(openings(edge, is_open), key=min)
    if len(gaps) == 2 and len(wide) == 2:
        how, start, exits = "inferred.gaps", gaps[0], gaps[1:]
    elif corners[0] != corners[1] and all(maze.cells[cell] == FLOOR for cell in corners):
        how, start, exits = "inferred.corners", corners[0], corners[1:]
    elif len(wide) == 2 and 2 * len(gaps) < len(edge):
        how, start, exits = "inferred.openings", sorted(wide[0])[len(wide[0]) // 2], sorted(wide[1])
    else:
        raise EndsUnknown(maze, "read.no_ends")
    sheet.inferred.append(Message(how, start=_shown(maze, start), exit=_shown(maze, exits[0])))
    return start, exits
