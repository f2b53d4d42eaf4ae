"""One step of a traced program, as the screen shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.maze import RowCol
from game.recording.moment import Moment


class ProgramState(NamedTuple):
    """What a traced program has done to its maze. A cell here may lie outside the grid."""

    values: Sequence[Sequence[str]]  # as the search began
    changed: Mapping[RowCol, str]  # the cells whose value is another now
    marks: Mapping[RowCol, Sequence[str]]  # from its other tables, lists and sets
    stack: Sequence[RowCol]  # the newest last
    is_astray: bool  # the newest call is on a wall, or off the grid
    start: RowCol
    exits: Sequence[RowCol]


@dataclass(kw_only=True)
class TracedMoment(Moment):
    tracing: ProgramState  # in place of `marks`
    printed: str  # the end of what it has printed so far
    printed_lines: int  # that it prints in all
