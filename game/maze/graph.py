"""A maze as positions and the moves between them. A position is a number with no other meaning."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import fields
from itertools import compress
from typing import NamedTuple

from game.jobs import cached, checkpoint, paced
from game.maze import rules
from game.maze.directions import Direction
from game.maze.grid import Cell, Grid, Place
from game.maze.rules import Blocked, Event, State
from game.maze.table import MoveTable, plain_table
from game.strings import Refusal

Position = int
MAX_REACHABLE = 500_000  # positions, in a level that switches on a rule


class Move(NamedTuple):
    """What a move did. Sounds, sentences, exports and the ball all read this."""

    origin: Position
    way: Direction
    to: Position
    path: tuple[Place, ...]  # every cell on the way, with the first and the last
    events: Event


class Graph(ABC):
    start: Position
    count: int  # the positions are range(count)
    exits: frozenset[Position]
    table: MoveTable
    has_long_moves = False  # a move may pass over cells

    def __init__(self, grid: Grid) -> None:
        self._grid = grid

    def cell(self, position: Position) -> Cell:
        return self._state(position).cell

    def row_col(self, position: Position) -> tuple[int, int]:
        return self._grid.row_col(self.cell(position))

    def place(self, position: Position) -> Place:
        return rules.place_of(self._grid, self._state(position))

    def keys_held(self, position: Position) -> str:
        if not self._grid.keys:
            return ""
        keys = self._state(position).keys
        return "".join(letter for bit, letter in enumerate(self._grid.keys) if keys >> bit & 1)

    def move(self, position: Position, way: Direction) -> Move | Blocked:
        if isinstance(change := rules.move(self._grid, self._state(position), way), Blocked):
            return change
        return Move(position, way, self._position(change.state), change.path, change.events)

    def way_between(self, position: Position, landing: Position) -> Direction:
        pattern_at, patterns = self.table
        return Direction(patterns[pattern_at[position]].index(landing - position))

    def move_between(self, position: Position, landing: Position) -> Move:
        move = self.move(position, self.way_between(position, landing))
        assert isinstance(move, Move)
        return move

    @abstractmethod
    def cells(self, positions: Iterable[Position]) -> Iterable[Cell]: ...

    @abstractmethod
    def positions_at(self, cell: Cell) -> Sequence[Position]: ...

    @abstractmethod
    def with_the_keys_of(self, position: Position) -> Container[Position]: ...

    @abstractmethod
    def set_in(
        self, data: bytearray, rows: range, cols: range
    ) -> Iterator[tuple[Position, int, int]]:
        """Each position in a part of the maze whose byte is not 0, with its row and column."""

    @abstractmethod
    def by_cell(self, data: bytearray) -> list[memoryview]:
        """A byte for each position, as sheets of a byte for each cell to lay over each other."""

    @abstractmethod
    def _state(self, position: Position) -> State: ...

    @abstractmethod
    def _position(self, state: State) -> Position: ...


class PlainGraph(Graph):
    """For walls, keys and portals: a position is `cell + size * keys`. It is quick to build."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._size = grid.size
        self.count = grid.size << len(grid.keys)
        self._firsts = range(0, self.count, grid.size)  # for each set of keys
        self.start = grid.start
        self.exits = frozenset(first + cell for first in self._firsts for cell in grid.exits)
        self.table = plain_table(grid)

    def cell(self, position: Position) -> Cell:
        return position % self._size

    def cells(self, positions: Iterable[Position]) -> Iterable[Cell]:
        return positions if self.count == self._size else map(self.cell, positions)

    def positions_at(self, cell: Cell) -> Sequence[Position]:
        return range(cell, self.count, self._size)

    def with_the_keys_of(self, position: Position) -> Container[Position]:
        first = position - self.cell(position)
        return range(first, first + self._size)

    def set_in(
        self, data: bytearray, rows: range, cols: range
    ) -> Iterator[tuple[Position, int, int]]:
        clear = bytes(len(cols))
        for first in self._firsts:
            for row in rows:
                begin = first + row * self._grid.cols
                if (line := data[begin + cols.start : begin + cols.stop]) != clear:
                    for col in compress(cols, line):
                        yield begin + col, row, col

    def by_cell(self, data: bytearray) -> list[memoryview]:
        return [memoryview(data)[first : first + self._size] for first in self._firsts]

    def _state(self, position: Position) -> State:
        return State(position % self._size, position // self._size)

    def _position(self, state: State) -> Position:
        return state.cell + self._size * state.keys


class NumberedGraph(Graph):
    """For any rules: the states that can be reached are numbered, breadth first."""

    has_long_moves = True

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._states = [rules.first_state(grid)]
        self._numbers = {self._states[0]: 0}
        patterns: list[tuple[int, ...]] = []
        exits = []
        for position, state in enumerate(self._states):
            if not position % 128:
                checkpoint()
            if rules.is_out(grid, state):
                exits.append(position)
                patterns.append((0, 0, 0, 0))
            else:
                patterns.append(tuple([self._offset(position, state, way) for way in Direction]))
        self.start, self.count, self.exits = 0, len(self._states), frozenset(exits)
        self.table = MoveTable(range(self.count), patterns)

    def cells(self, positions: Iterable[Position]) -> Iterable[Cell]:
        return map(self.cell, positions)

    def positions_at(self, cell: Cell) -> Sequence[Position]:
        return self._grouped[0].get(cell, ())

    def with_the_keys_of(self, position: Position) -> Container[Position]:
        return self._grouped[1][self._states[position].keys]

    def set_in(
        self, data: bytearray, rows: range, cols: range
    ) -> Iterator[tuple[Position, int, int]]:
        for position in compress(range(self.count), data):
            row, col = self.row_col(position)
            if row in rows and col in cols:
                yield position, row, col

    def by_cell(self, data: bytearray) -> list[memoryview]:
        sheet = bytearray(self._grid.size)
        for position in compress(range(self.count), data):
            sheet[self.cell(position)] = data[position]
        return [memoryview(sheet)]

    @cached
    def _grouped(self) -> tuple[dict[Cell, list[Position]], dict[int, set[Position]]]:
        """The positions by their cell, and by their keys."""
        by_cell: dict[Cell, list[Position]] = {}
        by_keys: dict[int, set[Position]] = {}
        for position, state in enumerate(paced(self._states, 4096)):
            by_cell.setdefault(state.cell, []).append(position)
            by_keys.setdefault(state.keys, set()).add(position)
        return by_cell, by_keys

    def _offset(self, position: Position, state: State, way: Direction) -> int:
        if isinstance(change := rules.move(self._grid, state, way), Blocked):
            return 0
        landing = self._numbers.setdefault(change.state, len(self._states))
        if landing == len(self._states):
            if landing == MAX_REACHABLE:
                raise Refusal("read.too_many_reachable", limit=MAX_REACHABLE)
            self._states.append(change.state)
        return landing - position

    def _state(self, position: Position) -> State:
        return self._states[position]

    def _position(self, state: State) -> Position:
        return self._numbers[state]


class Maze(Grid):
    """A grid with its graph."""

    @cached
    def graph(self) -> Graph:
        # The graph gets a grid of its own: a cycle would keep both in memory.
        grid = Grid(*(getattr(self, field.name) for field in fields(self)))
        return NumberedGraph(grid) if self.rules else PlainGraph(grid)
