"""What reading a file gives, and what can be asked of it."""

import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from game.formats.sheet import Sheet
from game.maze import Maze, Order, RowCol
from game.solver import Solver
from game.strings import Message, Refusal, language, printable, say

Translations = Mapping[str, str]  # by language code; "" is the untranslated text

MAX_LIGHT = 30
MAX_FILE_BYTES = 32 * 1024 * 1024


def translated(text: Translations) -> str:
    return text.get(language()) or text.get("", "")


@dataclass(frozen=True)
class Level:
    maze: Maze
    title: Translations = field(default_factory=dict)
    about: Translations = field(default_factory=dict)
    chapter: str = ""
    solver: Solver | None = None
    order: Order | None = None
    light: int | None = None  # how far the player sees; None in daylight
    notes: tuple[str, ...] = ()  # the file's other lines, which saving keeps


@dataclass(frozen=True)
class Options:
    """What the user says about a file. It overrides what the file says."""

    start: RowCol | None = None
    exits: tuple[RowCol, ...] = ()
    wall: str | None = None
    solver: Solver | None = None
    order: Order | None = None
    will_play: bool = True  # if not, its graph is not built, and so may turn out too large

    @property
    def settles_everything(self) -> bool:
        return self.wall is not None and self.start is not None and bool(self.exits)


@dataclass(frozen=True)
class Spelling:
    """How to print the maze as its file wrote it."""

    symbols: str  # one character a cell, in reading order
    route_mark: str = "X"
    widths: tuple[int, int] = (1, 1)  # of the even and of the odd columns
    separator: str = ""


class Source(Protocol):
    """A grid as its file has it, which can be read in more than one way."""

    @property
    def sheet(self) -> Sheet: ...

    @property
    def declared(self) -> str: ...  # the symbols that its header gives a meaning

    def read(self, options: Options) -> "Reading": ...

    def walled(self, wall: str) -> Maze: ...


@dataclass(frozen=True)
class Reading:
    level: Level
    spelling: Spelling
    inferred: tuple[Message, ...]  # what the file did not say outright
    source: Source  # to read it another way
    wall: str  # the value of `--wall` that gives this reading


class Unsure(Refusal):
    """There is a grid, but not one sure reading of it. `proposal` is a reading that works."""

    def __init__(self, doubt: Refusal, source: Source, proposal: Options) -> None:
        super().__init__(doubt.cause.key, line=doubt.line, **doubt.cause.values)
        self.doubt, self.source, self.proposal = doubt, source, proposal

    def __str__(self) -> str:
        wall = self.proposal.wall or ""
        quoted = shlex.quote(wall) if set(wall) & set('"$`\\!') else f'"{wall}"'
        options = ["--wall" + ("=" if wall.startswith("-") else " ") + quoted]
        options.append("--start {},{}".format(*self.proposal.start or ()))
        options += ["--exit {},{}".format(*cell) for cell in self.proposal.exits]
        rows, cols = len(self.source.sheet.rows), self.source.sheet.cols
        advice = say("read.try", rows=rows, cols=cols, options=" ".join(options))
        return printable(super().__str__() + say("semicolon") + advice)
