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


class Panel(NamedTuple):
    """A list beside the maze, such as the call stack. It may have a million rows."""

    title: str
    length: int
    rows_from: Callable[[int], Iterator[PanelRow]]
    row_at: Callable[[Cell], int | None]
    more: Callable[[int], str]  # the words for the rows that do not fit


@dataclass
class Moment:
    """The search after one step. It is good until the next moment is asked for."""

    step: int
    marks: bytearray  # by position, as in `recording.marks`
    leg: Leg  # the ball's way in this step
    depth: int
    lit: Sequence[int]  # numbers of lines of the source
    panel: Panel
    counters: list[str]
    summary: str  # the counters in a few words
    sentence: str
    verdict: str = ""  # for the window's title
    start: Position | None = None
    is_at_exit: bool = False
    is_last: bool = False
    route: Sequence[Position] = ()  # at the end, the shortest that was found
    visits: Sequence[int] = ()  # by position, where they are counted
    reach: Reach | None = None
    shows_distances: bool = False


class Recording(Protocol):
    """It can be watched while `record` is still adding steps."""

    maze: Maze
    source: Mapping[int, str]  # by line number
    description: str
    is_finished: bool
    opens_with_flood: bool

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
