"""From a sheet to a level: decide what its symbols mean, then find its ends."""

import shlex
from contextlib import suppress
from dataclasses import dataclass, replace

from game.formats.guess import legend, proposal
from game.formats.guess.ends import with_ends
from game.formats.guess.stated import Stated
from game.formats.level import Level, Options, Spelling
from game.formats.read import native
from game.formats.sheet import MISSING, Sheet
from game.jobs import checkpoint
from game.maze import Maze, check_size
from game.strings import Message, Refusal, printable, say


@dataclass(frozen=True)
class Reading:
    level: Level
    spelling: Spelling
    inferred: tuple[Message, ...]  # what the file did not say outright
    lifted: "Lifted"  # to read it another way
    wall: str  # the value of `--wall` that gives this reading


class Unsure(Refusal):
    """There is a grid, but not one sure reading of it. `proposal` is a reading that works."""

    def __init__(self, doubt: Refusal, lifted: "Lifted", proposal: Options) -> None:
        super().__init__(doubt.cause.key, line=doubt.line, **doubt.cause.values)
        self.doubt, self.lifted, self.proposal = doubt, lifted, proposal

    def __str__(self) -> str:
        wall = self.proposal.wall or ""
        quoted = shlex.quote(wall) if set(wall) & set('"$`\\!') else f'"{wall}"'
        options = ["--wall" + ("=" if wall.startswith("-") else " ") + quoted]
        options.append("--start {},{}".format(*self.proposal.start or ()))
        options += ["--exit {},{}".format(*cell) for cell in self.proposal.exits]
        rows, cols = len(self.lifted.sheet.rows), self.lifted.sheet.cols
        advice = say("read.try", rows=rows, cols=cols, options=" ".join(options))
        return printable(super().__str__() + say("semicolon") + advice)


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

    def marked(self, options: Options, inferred: list[Message]) -> tuple[Maze, legend.Legend]:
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
        marked, meanings = self.marked(options, inferred)
        checkpoint()
        check_size(marked.rows, marked.cols, len(marked.keys))
        native.check_portals(marked, sheet)
        maze = with_ends(marked, sheet, self.stated, options, meanings, inferred)
        level = self.header.level(maze, self.notes)
        solver, order = options.solver or level.solver, options.order or level.order
        level, wall = (
            replace(level, solver=solver, order=order),
            sheet.names.as_option(meanings.walls),
        )
        return Reading(level, _spelling(sheet, meanings, maze), tuple(inferred), self, wall)

    def _unsure(self, doubt: Refusal, options: Options) -> Unsure | None:
        """Look for options that work: first with the user's own ends, then without."""
        if doubt.cause.key == "read.too_many_positions":
            return None
        for asked in dict.fromkeys([options, replace(options, start=None, exits=())]):
            for wall in dict.fromkeys(proposal.likely_walls(self.sheet, asked)):
                with suppress(Refusal):
                    walled = replace(asked, wall=wall)
                    maze, _ = self.marked(replace(walled, exits=((0, 0),)), [])
                    complete = proposal.likely_ends(maze, self.sheet, self.stated, walled)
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
