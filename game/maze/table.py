"""The rules worked out for every position, so that a search makes no call to ask."""

from array import array
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from game.jobs import checkpoint, paced
from game.maze.directions import Direction, Order
from game.maze.grid import WALL, Grid
from game.maze.rules import Blocked, Rules, State

_CELLS_AT_ONCE = 1 << 16


class MoveTable(NamedTuple):
    """The moves of every position.

    `patterns[pattern_at[position]][way]` is what that move adds to the position; 0 if none.
    """

    pattern_at: Sequence[int]
    patterns: list[tuple[int, ...]]

    def in_order(self, order: Order) -> list[tuple[int, ...]]:
        """Return just the moves that each pattern has, in the order that a solver tries them."""
        patterns = paced(self.patterns, 1024)
        return [tuple([moves[way] for way in order if moves[way]]) for moves in patterns]


def plain_table(grid: Grid, rules: Rules) -> MoveTable:
    """Return the table for walls, keys and portals, where a position is `cell + size * keys`.

    Asking `rules.move` about each of millions of positions would take minutes. But a step is
    blocked, or keeps the keys, or adds one. So each side of a cell is one digit, and its four sides
    are the number of its pattern. Only beside a portal are the rules asked.
    """
    gains = [None, 0, *(1 << bit for bit in range(len(grid.keys)))]
    sides = [
        [0 if gain is None else stride + gain * grid.size for gain in gains]
        for stride in (-grid.cols, grid.cols, -1, 1)
    ]
    patterns = [pattern[::-1] for pattern in product(*reversed(sides))]
    pattern_at = array("H" if grid.keys else "B")
    key_sets = range(1 << len(grid.keys))
    for keys in key_sets:
        digits = _digits(grid, rules, keys, gains)
        _add_sides(grid, pattern_at, grid.cells.translate(digits), len(gains))
    beside_portals = {grid.beside(cell, way) for cell in grid.twins for way in Direction}
    for cell, keys in paced(product(beside_portals, key_sets)):
        if cell is not None and grid.cells[cell] != WALL:
            pattern_at[cell + grid.size * keys] = len(patterns)
            patterns.append(tuple(_offset(grid, rules, cell, keys, way) for way in Direction))
    return MoveTable(pattern_at, patterns)


def _digits(grid: Grid, rules: Rules, keys: int, gains: list[int | None]) -> bytearray:
    """Return, by symbol, which of the `gains` a step onto it has while some keys are held."""
    digits = bytearray(256)
    for symbol in ".SE" + grid.keys + grid.keys.upper() + grid.portals:
        if isinstance(after := rules.keys_after(ord(symbol), keys), int):
            digits[ord(symbol)] = gains.index(after - keys)
    return digits


def _offset(grid: Grid, rules: Rules, cell: int, keys: int, way: Direction) -> int:
    if isinstance(after := rules.move(State(cell, keys), way), Blocked):
        return 0
    landed = State(*after)
    return landed.cell - cell + grid.size * (landed.keys - keys)


def _add_sides(grid: Grid, numbers: "array[int]", digits: bytes, base: int) -> None:
    """Append, for each cell, the number that the digits of its four neighbours make.

    For speed, four shifted copies of the grid are added as long integers, many cells at a time.
    """
    cols = grid.cols
    width = numbers.itemsize
    from_left = bytearray(b"\0" + digits[:-1])
    from_right = bytearray(digits[1:] + b"\0")
    from_left[::cols] = from_right[cols - 1 :: cols] = bytes(grid.rows)
    neighbours = (
        bytes(cols) + digits[:-cols],
        digits[cols:] + bytes(cols),
        from_left,
        from_right,
    )
    for begin in range(0, grid.size, _CELLS_AT_ONCE):
        checkpoint()
        count = min(_CELLS_AT_ONCE, grid.size - begin)
        total = 0
        for way, side in enumerate(neighbours):
            widened = bytearray(count * width)
            widened[::width] = side[begin : begin + count]
            total += int.from_bytes(widened, "little") * base**way
        numbers.frombytes(total.to_bytes(count * width, "little"))
