"""One try at a level."""

from typing import NamedTuple

from game.maze import FLOOR, Direction, Maze, Position

_LONGEST_RUN = 2000  # so that one key press is never more than a frame's work


class Stars(NamedTuple):
    out: bool
    unaided: bool
    at_par: bool


class Walk:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.trail = [maze.start]
        self.helped = False  # stays set, whatever is undone
        self.seconds = 0.0
        self._undo_points: list[int] = []

    @property
    def position(self) -> Position:
        return self.trail[-1]

    @property
    def moves(self) -> int:
        return len(self.trail) - 1

    @property
    def is_out(self) -> bool:
        return self.position in self.maze.exit_positions

    def stars(self, par: int | None) -> Stars:
        """The stars that this walk has earned, or can still earn."""
        if par is None:
            return Stars(False, False, False)
        return Stars(True, not self.helped, self.moves <= par)

    def can_go(self, direction: Direction) -> bool:
        return not self.is_out and self.maze.move(self.position, direction) is not None

    def go(self, direction: Direction, run: bool = False) -> list[Position]:
        """Make a move, or run to the next junction. Gives the positions passed; none on a bump."""
        if not self.can_go(direction):
            return []
        before = len(self.trail)
        self._undo_points.append(before)
        way: Direction | None = direction
        while way is not None and (landing := self.maze.move(self.position, way)) is not None:
            self.trail.append(landing)
            goes_on = run and len(self.trail) - before < _LONGEST_RUN
            way = self._only_way_on(way) if goes_on and landing != self.trail[before - 1] else None
        return self.trail[before:]

    def undo(self) -> list[Position]:
        """Take back the last move or run. Gives the positions passed on the way back."""
        if not self._undo_points:
            return []
        kept = self._undo_points.pop()
        way_back = self.trail[kept - 1 : -1][::-1]
        del self.trail[kept:]
        return way_back

    def _only_way_on(self, came: Direction) -> Direction | None:
        """Round a corner, but not on from anything of interest, nor blindly into a portal."""
        maze = self.maze
        if maze.cells[self.position % maze.size] != FLOOR:
            return None
        sides = {way: maze.beside(self.position, way) for way in Direction if way != came.opposite}
        ways = [
            (way, cell)
            for way, cell in sides.items()
            if cell is not None and (self.can_go(way) or maze.is_locked(cell, self.position))
        ]
        return ways[0][0] if len(ways) == 1 and ways[0][1] not in maze.twins else None
