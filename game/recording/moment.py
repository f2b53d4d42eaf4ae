"""All that the auto-solve screen and a GIF know of a search. They never see a raw step."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol

from game.maze import Cell, Maze, Position
from game.recording.leg import Leg
from game.solver.flood import Reach


class Tone(Enum):
    PLAIN = auto()
    CURRENT = auto()
    SUCCESS = auto()
    FAILURE = auto()


class PanelRow(NamedTuple):
    number: str
    name: str  # left out where there is no room
    words: str
    note: str = ""
    tone: Tone = Tone.PLAIN
    cell: Cell | None = None
    is_detail: bool = False  # of the row above, such as a variable of a call


class Panel(NamedTuple):
    """A list beside the maze, such as the call stack. It may have a million rows."""

    title: str
    length: int
    rows_from: Callable[[int], Iterator[PanelRow]]
    row_at: Callable[[Cell], int | None]
    more: str  # the string that counts the rows that do not fit


class Ink(Enum):
    PLAIN = auto()
    KEYWORD = auto()
    NAME = auto()  # of a function, where it is defined, or of a built-in one
    STRING = auto()
    NUMBER = auto()
    COMMENT = auto()


Line = tuple[tuple[str, Ink], ...]


class SourceCode(NamedTuple):
    title: str
    lines: Mapping[int, Line]  # by number
    top: int  # the line to keep in view if there is room: the function's first
    widest: int  # characters, in the lines that should fit
    is_numbered: bool = False


@dataclass
class Moment:
    """The search after one step. It is good until the next moment is asked for."""

    step: int
    marks: bytearray  # by position, as in `recording.marks`
    leg: Leg  # the ball's way in this step
    depth: int
    code: SourceCode
    lit: Sequence[int]  # numbers of its lines
    panel: Panel
    counters: list[str]
    summary: str  # the counters in a few words
    sentence: str
    verdict: str = ""  # for the window's title
    start: Position | None = None
    is_at_exit: bool = False
    is_last: bool = False
    route: Sequence[Position] = ()  # at the end, the shortest that was found
    newest: Sequence[Position] = ()  # the last part of the thread
    visits: Sequence[int] = ()  # by position, where they are counted
    reach: Reach | None = None
    ring: int | None = None  # while a flood spreads: how many moves from the start it has got
    shows_distances: bool = False


class Recording(Protocol):
    """A search that can be watched, even while `record` is still adding steps."""

    maze: Maze
    description: str
    is_finished: bool

    @property
    def depths(self) -> Sequence[int]: ...  # by step

    @property
    def max_depth(self) -> int: ...

    @property
    def route_steps(self) -> Sequence[int]: ...

    @property
    def best_step(self) -> int | None: ...  # at which the shortest route so far was found

    @property
    def route(self) -> Sequence[Position]: ...  # for the ball to walk at the end

    @property
    def conclusion(self) -> str: ...

    def record(self) -> None: ...

    def __len__(self) -> int: ...

    def at(self, step: int) -> Moment: ...

    def first_step_at(self, cell: Cell) -> int | None: ...
