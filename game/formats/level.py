"""What reading a file gives, and what can be asked of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.maze import Maze, Order
from game.strings import Message, Refusal, language

RowCol = tuple[int, int]
Translations = Mapping[str, str]  # by language code; "" is the untranslated text

SOLVER_NAMES = ("first", "mark", "all", "shortest", "stack")
MAX_LIGHT = 30


def translated(text: Translations) -> str:
    return text.get(language()) or text.get("", "")


@dataclass(frozen=True)
class Level:
    maze: Maze
    title: Translations = field(default_factory=dict)
    about: Translations = field(default_factory=dict)
    chapter: str = ""
    solver: str | None = None
    order: Order | None = None
    light: int | None = None  # how far the player sees; None in daylight
    notes: tuple[str, ...] = ()  # the file's other lines, which saving keeps


@dataclass(frozen=True)
class Options:
    """What the user says about a file. It overrides what the file says."""

    start: RowCol | None = None
    exits: tuple[RowCol, ...] = ()
    wall: str | None = None
    solver: str | None = None
    order: Order | None = None


@dataclass(frozen=True)
class Spelling:
    """How to print the maze as its file wrote it."""

    symbols: str  # one character a cell, in reading order
    route_mark: str = "X"
    widths: tuple[int, int] = (1, 1)  # of the even and of the odd columns
    separator: str = ""


@dataclass(frozen=True)
class Reading:
    level: Level
    spelling: Spelling
    inferred: tuple[Message, ...] = ()  # what the file did not say outright


class EndsUnknown(Refusal):
    """The start or the exit cannot be told. `maze` has the walls, with neither S nor E."""

    def __init__(self, maze: Maze, key: str, /, **values: object) -> None:
        super().__init__(key, line=None, **values)
        self.maze = maze


class WallUnknown(Refusal):
    """More than one symbol could be the wall. Each of `choices` is a value for `Options.wall`."""

    def __init__(self, choices: tuple[str, ...], key: str, /, **values: object) -> None:
        super().__init__(key, line=None, **values)
        self.choices = choices
