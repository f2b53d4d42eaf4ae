"""From a sheet to a level: decide what its symbols mean, then find its ends."""

from contextlib import suppress
from dataclasses import dataclass, replace

from game.formats.guess import legend, proposal
from game.formats.guess.ends import with_ends, without_ends
from game.formats.guess.stated import Stated
from game.formats.level import Options, Reading, Spelling, Unsure
from game.formats.read import native
from game.formats.sheet import MISSING, Sheet
from game.jobs import checkpoint
from game.maze import Maze, check_size
from game.strings import Message, Refusal


@dataclass(frozen=True)
class Lifted:
    """A sheet, with all that the rest of its file says."""

    sheet: Sheet
    header: native.Header
    stated: Stated
    notes: tuple[str, ...] = ()
    doubt: Refusal | None = None  # about lines that the sheet does not account for

    def read(self, options: Options) -> Reading:
        try:
            return self._read(options)
        except Refusal as doubt:
            raise self._unsure(doubt, options) or doubt from None

    @property
    def declared(self) -> str:
        return self.header.declared

    def walled(self, wall: str) -> Maze:
        """The maze with these walls, and with no ends."""
        return without_ends(self._marked(Options(exits=((0, 0),), wall=wall), [])[0])

    def _marked(self, options: Options, inferred: list[Message]) -> tuple[Maze, legend.Legend]:
        """The maze with whatever ends its symbols mark."""
        sheet = self.sheet
        meanings = legend.decide(sheet, self.stated, options, self.header.declared, inferred)
        checkpoint()
        return self.header.maze(len(sheet.rows), sheet.cols, meanings.cells(sheet)), meanings

    def _read(self, options: Options) -> Reading:
        sheet, inferred = self.sheet, list(self.sheet.inferred)
        if self.doubt and not options.settles_everything:
            raise self.doubt
        if self.doubt:
            inferred.append(Message("inferred.left_out", line=self.doubt.line))
        marked, meanings = self._marked(options, inferred)
        checkpoint()
        check_size(marked.rows, marked.cols, len(marked.keys))
        native.check_portals(marked, sheet)
        maze = with_ends(marked, sheet, self.stated, options, meanings, inferred)
        native.check_rules(maze, self.header, sheet, options.will_play)
        level = self.header.level(maze, self.notes)
        solver, order = options.solver or level.solver, options.order or level.order
        level, wall = (
            replace(level, solver=solver, order=order),
            sheet.names.as_option(meanings.walls),
        )
        return Reading(level, _spelling(sheet, meanings, maze), tuple(inferred), self, wall)

    def _unsure(self, doubt: Refusal, options: Options) -> Unsure | None:
        """Look for options that work: first with the user's own ends, then without."""
        if "too_many" in doubt.cause.key or doubt.cause.key.startswith("flaw"):  # no option helps
            return None
        for asked in dict.fromkeys([options, replace(options, start=None, exits=())]):
            for wall in dict.fromkeys(proposal.likely_walls(self.sheet, asked)):
                with suppress(Refusal):
                    maze, partial = self.walled(wall), replace(asked, wall=wall)
                    complete = proposal.likely_ends(maze, self.sheet, self.stated, partial)
                    self._read(complete)
                    return Unsure(doubt, self, complete)
        return None


def _spelling(sheet: Sheet, meanings: legend.Legend, maze: Maze) -> Spelling:
    """The file's own symbols, unless the route's mark would be lost among them."""
    terrain = set(sheet.symbols.upper()) - set((meanings.starts + meanings.exits).upper())
    mark = "2" if terrain <= set("01 ") and terrain & set("01") else "X"
    if mark in terrain or not sheet.line_numbers or not sheet.symbols.isprintable():
        return Spelling(maze.cells.decode(), "*" if "x" in maze.keys else "X")
    symbols = sheet.text.replace(MISSING, meanings.walls[:1] or "#")
    return Spelling(symbols, mark, sheet.widths, sheet.separator)
