"""The rules: what moves there are from a position. Nothing else knows them."""

from array import array
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from game.jobs import cached, checkpoint, paced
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

    @cached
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

    def _keys_after(self, symbol: str, keys: int) -> int | None:
        """The keys held after stepping onto a symbol, a bit each. None if it cannot be entered."""
        if ord(symbol) == WALL:
            return None
        if symbol in self.keys:
            return keys | 1 << self.keys.index(symbol)
        if symbol in self.keys.upper() and not keys >> self.keys.index(symbol.lower()) & 1:
            return None
        return keys

    def _landing(self, position: Position, direction: Direction) -> Position:
        """The rules themselves. A move that is refused lands where it began."""
        keys, cell = divmod(position, self.size)
        if (target := self.beside(cell, direction)) is None:
            return position
        if (keys_after := self._keys_after(chr(self.cells[target]), keys)) is None:
            return position
        return keys_after * self.size + self.twins.get(target, target)

    @cached
    def table(self) -> MoveTable:
        """The rules worked out for every position, so that a search makes no call to ask.

        A move is refused, or keeps the keys, or adds one. So each side of a cell is one digit,
        and its four sides are the number of its pattern. Only portals need patterns of their own.
        """
        gains = [None, 0, *(1 << bit for bit in range(len(self.keys)))]
        sides = [
            [0 if gain is None else step + gain * self.size for gain in gains]
            for step in (-self.cols, self.cols, -1, 1)
        ]
        patterns = [pattern[::-1] for pattern in product(*reversed(sides))]
        pattern_at = array("H" if self.keys else "B")
        for keys in range(1 << len(self.keys)):
            digits = bytearray(256)
            for symbol in "#.SE" + self.keys + self.keys.upper() + self.portals:
                after = self._keys_after(symbol, keys)
                digits[ord(symbol)] = gains.index(None if after is None else after - keys)
            self._add_sides(pattern_at, self.cells.translate(digits), len(gains))
        beside_portals = {self.beside(cell, way) for cell in self.twins for way in Direction}
        for cell in paced(cell for cell in beside_portals if cell is not None):
            for position in range(cell, self.positions, self.size):
                pattern_at[position] = len(patterns)
                patterns.append(tuple(self._landing(position, way) - position for way in Direction))
        return MoveTable(pattern_at, patterns)

    def _add_sides(self, numbers: "array[int]", digits: bytes, base: int) -> None:
        """For each cell, append the number that the digits of its four neighbours make.

        For speed, four shifted copies of the grid are added as long integers, many cells at a time.
        """
        cols, width = self.cols, numbers.itemsize
        from_left, from_right = bytearray(b"\0" + digits[:-1]), bytearray(digits[1:] + b"\0")
        from_left[::cols] = from_right[cols - 1 :: cols] = bytes(self.rows)
        neighbours = (
            bytes(cols) + digits[:-cols],
            digits[cols:] + bytes(cols),
            from_left,
            from_right,
        )
        for begin in range(0, self.size, _CELLS_AT_ONCE):
            checkpoint()
            count, total = min(_CELLS_AT_ONCE, self.size - begin), 0
            for way, side in enumerate(neighbours):
                widened = bytearray(count * width)
                widened[::width] = side[begin : begin + count]
                total += int.from_bytes(widened, "little") * base**way
            numbers.frombytes(total.to_bytes(count * width, "little"))
