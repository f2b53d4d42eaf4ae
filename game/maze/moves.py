"""The rules: what moves there are from a position. Nothing else knows them."""

from array import array
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from game.jobs import checkpoint
from game.maze.directions import Direction, Order
from game.maze.grid import WALL, Cell, Grid

Position = int  # cell + size * (the keys held, a bit each)
Move = int  # what a move adds to a position

_CELLS_AT_ONCE = 1 << 16


class MoveTable(NamedTuple):
    """`patterns[pattern_at[position]][direction]` is the move that way, or 0 for none."""

    pattern_at: Sequence[int]
    patterns: list[tuple[Move, ...]]

    def in_order(self, order: Order) -> list[tuple[Move, ...]]:
        """For each pattern, just the moves that it has, as a solver tries them."""
        return [tuple(moves[way] for way in order if moves[way]) for moves in self.patterns]


class Maze(Grid):
    """A grid with its rules. With no keys held a position is just the cell."""

    @property
    def positions(self) -> int:
        return self.size << len(self.keys)

    @cached_property
    def exit_positions(self) -> frozenset[Position]:
        layers = range(0, self.positions, self.size)
        return frozenset(layer + cell for layer in layers for cell in self.exits)

    def held(self, position: Position) -> str:
        """The letters of the keys held."""
        bits = position // self.size
        return "".join(letter for bit, letter in enumerate(self.keys) if bits >> bit & 1)

    def move(self, position: Position, direction: Direction) -> Position | None:
        """Where a move lands, or None if there is none that way."""
        pattern_at, patterns = self.table
        move = patterns[pattern_at[position]][direction]
        return position + move if move else None

    def direction(self, position: Position, landing: Position) -> Direction:
        """The way that leads from a position to the next."""
        pattern_at, patterns = self.table
        return Direction(patterns[pattern_at[position]].index(landing - position))

    def is_locked(self, cell: Cell, position: Position) -> bool:
        """Whether `cell` is a door that the keys held at `position` do not open."""
        symbol = chr(self.cells[cell])
        return symbol in self.keys.upper() and symbol.lower() not in self.held(position)

    def _landing(self, position: Position, direction: Direction) -> Position:
        """The rules themselves. A move that is refused lands where it began."""
        bits, cell = divmod(position, self.size)
        target = self.beside(cell, direction)
        if target is None or self.cells[target] == WALL or self.is_locked(target, position):
            return position
        if (symbol := chr(self.cells[target])) in self.keys:
            bits |= 1 << self.keys.index(symbol)
        return bits * self.size + self.twins.get(target, target)

    @cached_property
    def table(self) -> MoveTable:
        """The rules worked out for every position, so that a search makes no call to ask."""
        plain = (-self.cols, self.cols, -1, 1)
        patterns = [
            tuple(move if sides >> way & 1 else 0 for way, move in enumerate(plain))
            for sides in range(16)
        ]
        open_sides = self._open_sides()
        if not (self.keys or self.portals):
            return MoveTable(open_sides, patterns)

        pattern_at = array("I", iter(open_sides)) * (1 << len(self.keys))
        numbers = {pattern: number for number, pattern in enumerate(patterns)}
        for cell in self._cells_beside_specials():
            checkpoint()
            for position in range(cell, self.positions, self.size):
                pattern = tuple(self._landing(position, way) - position for way in Direction)
                if pattern not in numbers:
                    numbers[pattern] = len(patterns)
                    patterns.append(pattern)
                pattern_at[position] = numbers[pattern]
        return MoveTable(pattern_at, patterns)

    def _cells_beside_specials(self) -> set[Cell]:
        symbols = self.keys + self.keys.upper() + self.portals
        near: set[Cell | None] = set()
        for cell in (cell for symbol in symbols for cell in self.find(symbol)):
            checkpoint()
            near.update(self.beside(cell, way) for way in Direction)
        return {cell for cell in near if cell is not None}

    def _open_sides(self) -> bytes:
        """For each cell, a bit for each side with no wall.

        Four shifted copies of the grid are added as long integers, many cells at a time.
        """
        cols = self.cols
        edge = bytes(cols)
        is_open = edge + self.cells.translate(bytes(code != WALL for code in range(256))) + edge
        sides = bytearray()
        for begin in range(cols, cols + self.size, _CELLS_AT_ONCE):
            checkpoint()
            end = min(begin + _CELLS_AT_ONCE, cols + self.size)
            total = 0
            for way, move in enumerate((-cols, cols, -1, 1)):
                total |= int.from_bytes(is_open[begin + move : end + move]) << way
            sides += total.to_bytes(end - begin)
        for col, way in ((0, Direction.LEFT), (cols - 1, Direction.RIGHT)):
            closed = bytes(code & ~(1 << way) for code in range(256))
            sides[col::cols] = sides[col::cols].translate(closed)
        return bytes(sides)
