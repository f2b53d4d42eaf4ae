"""What reading a file gives, and what can be asked of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.maze import Maze, Order
from game.solver import Solver
from game.strings import language

RowCol = tuple[int, int]
Translations = Mapping[str, str]  # by language code; "" is the untranslated text

MAX_LIGHT = 30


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
