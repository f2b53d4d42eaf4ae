"""All that there is to draw on a maze at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.maze import Maze, Position
from game.render.shapes import Point
from game.solver.flood import Reach
from game.solver.marks import Leg


@dataclass
class Scene:
    maze: Maze
    marks: bytearray | None = None  # by position, as in solver.marks
    ball: Leg | None = None
    nudge: Point = (0, 0)  # moves the ball a little, for a bump
    keys_at: Position = 0  # a position with the keys that are held
    start: Position | None = None  # where a search began, which need not be the maze's start
    is_search: bool = False  # a solver's thread is bolder than the player's
    is_route: bool = False  # the thread has just reached an exit
    all_layers: bool = False  # show dead ends whatever keys were held
    route: Sequence[Position] = ()  # drawn as a line when cells are smaller than pixels
    dots: bytearray | None = None  # by position
    dot_numbers: Sequence[int] = ()  # by position, rising along the hinted way
    first_dot: int = 0
    reach: Reach | None = None
    flooded: int = 255  # the farthest shade of `reach` that shows
    shows_distances: bool = False
    visits: Sequence[int] = ()  # by cell
    brightness: bytearray | None = None  # by cell, in the dark; 0 if never seen
    known: bytearray | None = None  # in the dark, the cells as far as they were seen
    looks: int = 0  # changes whenever `brightness` does
    has_grid: bool = False  # a speck on each cell, to draw by
    framed: Sequence[int] = ()  # cells to point at

    @property
    def cells(self) -> bytes | bytearray:
        return self.known or self.maze.cells

    @property
    def layer(self) -> Position:
        """The first position with the keys that are held."""
        return self.keys_at - self.keys_at % self.maze.size

    @property
    def layers(self) -> range:
        return range(0, self.maze.positions, self.maze.size)
