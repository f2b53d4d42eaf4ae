"""What `trace` and `check` find."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.strings import Message
from game.tools.tracer.log import Call, Change, Ending, Facts, RowCol

MazeRows = tuple[str, ...]  # a maze, as rows of #, ., S and E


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
    lines: Sequence[int]  # by step
    changes: list[Change]
    printed: list[tuple[int, str]]  # with its step; -1 is before the search
    sources: Mapping[str, Facts]  # by file
    ending: Ending | None = None
    afterwards: Ending | None = None  # a crash that came after the search
    typed: Sequence[str] = ()  # in the terminal


class Fault(NamedTuple):
    kind: str
    line: int  # 0 if no line is to blame
    message: Message
    maze: MazeRows = ()
    step: int = 0


@dataclass
class Checked:
    mazes: int = 0
    decided: int = 0
    right: int = 0
    is_recursive: bool = False
    faults: list[Fault] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    refused: Message | None = None  # why there is no verdict
    judged: list[str] = field(default_factory=list)  # what a pass rests on

    @property
    def verdict(self) -> str:
        return "fault" if self.faults else "not_checked" if self.refused else "pass"


class Watched(NamedTuple):
    """A check, with a search to show for it: the first fault's, if there is one."""

    checked: Checked
    traced: Traced | None
    fault: Fault | None  # with its step in that search
