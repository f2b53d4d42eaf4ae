"""What the child process is asked, and what it answers."""

from array import array
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from game.strings import Message
from game.tracer.values import Variables

RowCol = tuple[int, int]

MOST_LINES = 1_000_000
MOST_SECONDS = 10
MOST_CALLS_A_MAZE = 5000
MOST_BYTES = 1 << 30
NEVER = -1  # the last step of a call that had not returned


@dataclass(frozen=True)
class Request:
    path: Path
    function: str | None = None
    search: int | None = None  # counted from 1
    wall: str | None = None
    exits: tuple[RowCol, ...] = ()
    seed: int | None = None
    is_check: bool = False
    has_input: bool = True  # it may read the terminal
    maze: tuple[str, ...] = ()  # to trace it on this maze, in place of its own


class Function(NamedTuple):
    name: str
    file: str
    line: int
    parameters: tuple[str, ...]


@dataclass
class Call:
    function: Function
    caller: int  # its number in the list of calls; -1 for the first
    line: int  # of the caller, on which it was made
    first_step: int
    arguments: Variables
    last_step: int = NEVER
    last_line: int = 0
    returned: Any = None
    has_raised: bool = False
    defaults: Variables | None = None  # what a first call put in place of its None arguments
    variables: list[tuple[int, Variables]] | None = None  # after each step that set one

    @property
    def has_returned(self) -> bool:
        return self.last_step != NEVER and not self.has_raised


class Change(NamedTuple):
    """One cell of a grid, or of a list or a set of cells, is given another value."""

    step: int
    holder: str
    cell: RowCol
    old: str | None  # None if the list or the set does not have it
    new: str | None


class Ending(NamedTuple):
    """Why a search or a program did not end by itself."""

    cause: str  # "crash", "exit", "input", "turtle", or a limit such as "depth"
    words: str = ""
    line: int = 0
    file: str = ""


class Listing(NamedTuple):
    text: str
    tests: dict[int, tuple[int, int]]  # by the line of an `if` or a `while`: its body's lines


@dataclass
class Traced:
    """One search, with all that is needed to play it."""

    function: str
    grid: str  # its name in the program
    values: list[list[str]]  # as the search began
    walls: list[str]  # rows of # and .
    start: RowCol
    exits: list[RowCol]
    summary: list[Message]  # what was worked out, and which parts are guesses
    calls: list[Call]
    cells: dict[int, RowCol]  # by the number of a call of the solver
    max_depth: int
    lines: "array[int]"  # by step
    changes: list[Change]
    printed: list[tuple[int, str]]  # with its step; -1 is before the search
    listings: dict[str, Listing]  # by file
    ending: Ending | None = None
    afterwards: Ending | None = None  # a crash that came after the search
    faults: "dict[str, Fault]" = field(default_factory=dict)  # by kind, on a maze of a check


class Fault(NamedTuple):
    kind: str
    line: int
    message: Message
    maze: tuple[str, ...]
    step: int = 0


@dataclass
class Checked:
    mazes: int = 0
    undecided: int = 0  # of those, how many passed the limit of calls
    faults: list[Fault] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    refused: Message | None = None
