"""A grid with what follows from it: its boxes, its flaws and its graph."""

from dataclasses import fields

from game.jobs import cached
from game.maze.boxes import LETTERS, Box, Doorway, Spot, doorways, find_boxes, gates, outermost
from game.maze.directions import Direction
from game.maze.graph import Graph, NumberedGraph, PlainGraph
from game.maze.grid import EXIT, START, Cell, Flaw, Grid, Place
from game.strings import Message


class Maze(Grid):
    """A grid that can be played."""

    @cached
    def graph(self) -> Graph:
        # The graph gets a grid of its own: a cycle would keep both in memory.
        grid = Grid(*(getattr(self, field.name) for field in fields(self)))
        return NumberedGraph(grid, self.boxes) if self.rules else PlainGraph(grid)

    @cached
    def boxes(self) -> list[Box]:
        """Its boxes, of which there are none while one is badly drawn."""
        return [] if isinstance(self._boxes_or_flaw, Flaw) else self._boxes_or_flaw

    @property
    def flaw(self) -> Flaw | None:
        """What keeps it from being played, as a draft may be."""
        if self.cells.count(START) != 1:
            return Flaw(Message("editor.no_start"))
        if EXIT not in self.cells:
            return Flaw(Message("editor.no_exit"))
        for digit in self.portals:
            if self.cells.count(ord(digit)) != 2:
                return Flaw(Message("editor.no_twin", digit=digit))
        if "minotaur" in self.rules:
            if not (minotaurs := list(self.find("M"))):
                return Flaw(Message("flaw.no_minotaur"))
            if len(minotaurs) > 1:
                return Flaw(
                    Message("flaw.two_minotaurs", cell=self.row_col(minotaurs[1])), minotaurs[1]
                )
        return self._boxes_or_flaw if isinstance(self._boxes_or_flaw, Flaw) else None

    @cached
    def doorways(self) -> dict[tuple[Cell, Direction], Doorway]:
        return doorways(self, self.boxes)

    @cached
    def gates(self) -> list[tuple[Cell, Direction]]:
        """The open cells of its border, each with its side. Without boxes, none is a gate."""
        sides = Direction if self.boxes else ()
        return [(gate, side) for side in sides for gate in gates(self, side)]

    @property
    def has_a_door_named_as_a_box(self) -> bool:
        """Tell whether a letter would stand for two things. A single box shows no letter."""
        box_letters = LETTERS[: len(self.boxes)] if len(self.boxes) > 1 else ""
        return any(key.upper() in box_letters for key in self.keys)

    def open_boxes(self, boxes: tuple[int, ...]) -> range:
        """Return the numbers of the boxes that can be entered from a copy. The deepest has none."""
        return range(len(self.boxes) if len(boxes) < self.depth else 0)

    def spot(self, place: Place) -> Spot:
        """Return where a place in any copy is, seen from the outermost maze."""
        return outermost(self, self.boxes, place)

    @cached
    def _boxes_or_flaw(self) -> list[Box] | Flaw:
        return find_boxes(self) if "boxes" in self.rules else []
