"""From a sheet to a level: decide what its symbols mean, then find its ends."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from game.formats import level_file
from game.formats.options import Options
from game.formats.reading import Spelling
from game.jobs import checkpoint, paced
from game.maze import FLOOR, Maze, check_size
from game.solver import par
from game.strings import Message, Refusal, Unplayable
from game.tools.importer.guess import legend
from game.tools.importer.guess.ends import with_ends, without_ends
from game.tools.importer.guess.stated import Stated
from game.tools.importer.guess.suggestions import likely_ends, likely_walls
from game.tools.importer.reading import Imported, Suggestion, Unsure, lines_left_out
from game.tools.importer.sheet import Sheet
from game.tools.importer.symbols import MISSING

_MOST_SUGGESTIONS = 4


@dataclass(frozen=True, eq=False)
class FileGrid:
    """A sheet, with all that the rest of its file says."""

    sheet: Sheet
    header: level_file.Header
    stated: Stated
    notes: tuple[str, ...] = ()
    doubt: Refusal | None = None  # about the lines that are left out
    left_out: Sequence[int] = ()
    mazes: Sequence["FileGrid"] = field(default=(), repr=False)

    @property
    def declared(self) -> str:
        return self.header.declared

    def read(self, options: Options) -> Imported:
        grids = self.mazes or [self]
        if (options.maze or 1) > len(grids):
            raise Refusal("read.no_such_maze", count=len(grids))
        if self.mazes and not (options.maze or options.settles_everything):
            line = grids[1].sheet.line_numbers[0]
            doubt = Refusal("read.several_mazes", line=line, count=len(grids))
            numbered = [replace(options, maze=number + 1) for number in range(len(grids))]
            found = (it for pair in zip(grids, numbered, strict=True) for it in _suggested(*pair))
            suggestions = list(islice(found, _MOST_SUGGESTIONS))
            raise Unsure(doubt, grids[0].first_guess(numbered[0]), grids[0], suggestions)
        # With every option given and no number, it is the largest, which is the one first found.
        grid = grids[options.maze - 1] if options.maze else max(grids, key=_size)
        try:
            return grid.reading(options)
        except Unplayable:
            raise  # no option helps
        except Refusal as doubt:
            suggestions = list(islice(_suggested(grid, options), _MOST_SUGGESTIONS))
            guess = suggestions[0].options if suggestions else grid.first_guess(options)
            raise Unsure(grid.sheet.header_doubt() or doubt, guess, grid, suggestions) from None

    def walled(self, wall: str, ice: str = "") -> Maze:
        """Return the maze with these walls and this ice, and with no ends."""
        marked = self._marked(Options(exits=((0, 0),), wall=wall), [])[0]
        return self._iced(without_ends(marked), ice)

    def first_guess(self, options: Options) -> Options:
        """Return options for a preview to begin with. They may lack the ends."""
        with suppress(Refusal):
            return self.reading(options).options
        walls = likely_walls(self.sheet, self.stated, options)
        bare = replace(options, start=None, exits=(), wall=walls[0] if walls else "")
        return next(self.candidates(bare), bare)

    def candidates(self, options: Options) -> Iterator[Options]:
        """Yield full sets of options for which the file gives evidence."""
        for wall in likely_walls(self.sheet, self.stated, options):
            with suppress(Refusal):
                blank = self.walled(wall)
                walled = replace(options, wall=wall)
                yield from likely_ends(blank, self.sheet, self.stated, walled, bool(self.left_out))

    def reading(self, options: Options) -> Imported:
        sheet = self.sheet
        inferred = list(self.sheet.inferred)
        if self.doubt and not options.settles_everything:
            raise self.doubt
        if self.mazes:
            number = self.mazes.index(self) + 1
            inferred.append(Message("inferred.one_maze", number=number, count=len(self.mazes)))
            options = replace(options, maze=number)
        if self.left_out:
            inferred.append(lines_left_out(self.left_out))
        marked, meanings = self._marked(options, inferred)
        checkpoint()
        check_size(marked.rows, marked.cols, len(marked.keys))
        _check_portals(marked, sheet)
        try:
            maze = with_ends(marked, sheet, self.stated, options, meanings, inferred)
        except Refusal as refusal:
            if not (meanings.is_guessed and meanings.walls) or sheet.is_level_file:
                raise
            wall = sheet.names.as_option(meanings.walls)
            raise Refusal(
                "read.after_guess", line=refusal.line, cause=refusal.cause, wall=wall
            ) from None
        maze = self._iced(maze, options.ice)
        level_file.check_rules(maze, self.header, sheet.line_numbers, options.will_play)
        level = self.header.level(maze, self.notes)
        solver = options.solver or level.solver
        order = options.order or level.order
        taken = replace(
            options,
            start=maze.row_col(maze.start),
            exits=tuple(map(maze.row_col, maze.exits)),
            wall=sheet.names.as_option(meanings.walls),
        )
        level = replace(level, solver=solver, order=order)
        spelling = _spelling(sheet, meanings, maze)
        return Imported(level, spelling, tuple(inferred), taken, self)

    def _marked(self, options: Options, inferred: list[Message]) -> tuple[Maze, legend.Legend]:
        """Return the maze with whatever ends its symbols mark."""
        sheet = self.sheet
        meanings = legend.decide(sheet, self.stated, options, self.header.declared, inferred)
        checkpoint()
        return self.header.maze(len(sheet.rows), sheet.cols, meanings.cells(sheet)), meanings

    def _iced(self, maze: Maze, ice: str) -> Maze:
        if not ice:
            return maze
        named = self.sheet.names.symbols_in(ice).upper()
        icy = {symbol for symbol in self.sheet.symbols if symbol.upper() in named}
        pairs = paced(zip(maze.cells, self.sheet.text, strict=True), 4096)
        cells = bytes(ord("~") if it == FLOOR and symbol in icy else it for it, symbol in pairs)
        return replace(maze, cells=cells, rules=maze.rules | {"ice"})


def _size(grid: FileGrid) -> int:
    return len(grid.sheet.text)


def _suggested(grid: FileGrid, options: Options) -> Iterator[Suggestion]:
    """Yield the readings that have a route: with the user's own ends, or else without them."""
    rows = grid.sheet.line_numbers
    if rows and {rows[0] - 1, rows[-1] + 1} & set(grid.left_out) & grid.sheet.likely_rows():
        return  # a row has been lost, so no reading is the maze that was meant
    with suppress(Refusal):  # one of several mazes may be in no doubt at all
        grid.reading(options)
        yield Suggestion(options, grid.left_out)
        return
    for asked in dict.fromkeys([options, replace(options, start=None, exits=())]):
        found = []
        candidates = islice(grid.candidates(asked), 2 * _MOST_SUGGESTIONS)
        for candidate in candidates:
            with suppress(Refusal):
                if par(grid.reading(candidate).level.maze) is not None:
                    found.append(Suggestion(candidate, grid.left_out))
        if found:
            yield from found
            return


def _spelling(sheet: Sheet, meanings: legend.Legend, maze: Maze) -> Spelling:
    """The file's own symbols, unless the route's mark would be lost among them."""
    terrain = set(sheet.symbols.upper()) - set((meanings.starts + meanings.exits).upper())
    mark = "2" if terrain <= set("01 ") and terrain & set("01") else "X"
    if mark in terrain or not sheet.line_numbers or not sheet.symbols.isprintable():
        return Spelling(maze.cells.decode(), "*" if "x" in maze.keys else "X")
    symbols = sheet.text.replace(MISSING, meanings.walls[:1] or "#")
    return Spelling(symbols, mark, sheet.widths, sheet.separator)


def _check_portals(maze: Maze, sheet: Sheet) -> None:
    for digit in maze.portals:
        if len(cells := list(maze.find(digit))) != 2:
            line = sheet.line_of(cells[:3][-1])
            raise Refusal("read.portal_count", line=line, digit=digit, count=len(cells))
