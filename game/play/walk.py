"""One try at a level. It alone decides the stars, and so what counts as help."""

from enum import Enum, auto
from typing import NamedTuple

from game.formats import Level
from game.maze import FLOOR, Blocked, Direction, Event, Move, Position

_LONGEST_RUN = 2000  # moves, so that one key press is never more than a frame's work
_STOPS_A_RUN = Event.SLID | Event.WENT_IN | Event.CAME_OUT
_NOT_BLINDLY = _STOPS_A_RUN | Event.USED_PORTAL | Event.CAUGHT


class Stars(NamedTuple):
    out: bool
    unaided: bool
    at_par: bool


class Aid(Enum):
    """Something that the player can use in the middle of a walk."""

    HINT = auto()
    AUTO_SOLVE = auto()
    EDITOR = auto()  # it shows the route
    EXPORT_OF_ROUTE = auto()
    EXPORT_OF_MAZE = auto()


class Walk:
    def __init__(self, level: Level) -> None:
        self.maze, self.graph = level.maze, level.maze.graph
        self.trail: list[Move] = []
        self.helped = False  # stays set, whatever is undone
        self.seconds = 0.0
        self._is_dark = level.light is not None
        self._undo_points: list[int] = []

    @property
    def position(self) -> Position:
        return self.trail[-1].to if self.trail else self.graph.start

    @property
    def moves(self) -> int:
        return len(self.trail)

    @property
    def is_out(self) -> bool:
        return self.position in self.graph.exits

    def stars(self, par: int | None) -> Stars:
        """The stars that this walk has earned, or can still earn."""
        if par is None:
            return Stars(False, False, False)
        return Stars(True, not self.helped, self.moves <= par)

    def use(self, aid: Aid) -> None:
        """A picture of the bare maze is help only in the dark."""
        self.helped |= aid != Aid.EXPORT_OF_MAZE or self._is_dark

    @property
    def is_caught(self) -> bool:
        return self.graph.is_caught(self.position)

    def can_go(self, way: Direction) -> bool:
        """Whether a held key may go that way. Only a deliberate tap gets the player caught."""
        move = self.graph.move(self.position, way)
        return isinstance(move, Move) and Event.CAUGHT not in move.events

    def go(self, way: Direction, run: bool = False) -> list[Move] | Blocked:
        """Make a move, or run to the next junction."""
        if self.is_out:
            return []
        if isinstance(first := self.graph.move(self.position, way), Blocked):
            return first
        if run and not self.can_go(way):
            return Blocked.MINOTAUR
        before = len(self.trail)
        self._undo_points.append(before)
        move: Move | None = first
        while move:
            self.trail.append(move)
            goes_on = run and len(self.trail) - before < _LONGEST_RUN and move.to != first.origin
            move = self._only_move_on(move) if goes_on else None
        return self.trail[before:]

    def undo(self) -> list[Move]:
        """Take back the last move or run. Gives its moves, the last one first."""
        kept = self._undo_points.pop() if self._undo_points else 0
        undone = self.trail[kept:][::-1]
        del self.trail[kept:]
        return undone

    def undo_to(self, moves: int) -> list[Move]:
        """Take back all but so many moves."""
        self._undo_points = [*(point for point in self._undo_points if point < moves), moves]
        return self.undo()

    def _only_move_on(self, last: Move) -> Move | None:
        """Round a corner, but not on from anything of interest, nor blindly into anything."""
        is_plain = (
            self.maze.cells[self.graph.cell(last.to)] == FLOOR and not last.events & _STOPS_A_RUN
        )
        if not is_plain:
            return None
        ways = (way for way in Direction if way != last.way.opposite)
        ahead = [move for way in ways if (move := self.graph.move(last.to, way)) != Blocked.WALL]
        if len(ahead) != 1 or isinstance(move := ahead[0], Blocked):
            return None
        is_onto_arrow = chr(self.maze.cells[self.graph.cell(move.to)]) in self.maze.rule_symbols
        return None if move.events & _NOT_BLINDLY or is_onto_arrow else move
