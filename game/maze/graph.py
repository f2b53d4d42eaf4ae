"""A maze as positions and the moves between them. A position is a number with no other meaning."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

from game.jobs import cached, checkpoint, paced
from game.maze.boxes import Box
from game.maze.directions import Direction
from game.maze.grid import Cell, Grid, Place
from game.maze.rules import Blocked, Boxes, Event, Rules, State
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
    chase: tuple[Place, ...]  # the Minotaur, before it and after each of his steps
    events: Event


class Graph(ABC):
    start: Position
    count: int  # the positions are range(count)
    exits: frozenset[Position]
    table: MoveTable
    has_long_moves = False  # a move may pass over cells

    def __init__(self, grid: Grid, boxes: list[Box]) -> None:
        self._grid, self._rules = grid, Rules(grid, boxes)

    def cell(self, position: Position) -> Cell:
        return self._state(position)[0]

    def row_col(self, position: Position) -> tuple[int, int]:
        return self._grid.row_col(self.cell(position))

    def place(self, position: Position) -> Place:
        return self._rules.place(self._state(position))

    def keys_held(self, position: Position) -> str:
        if not self._grid.keys:
            return ""
        keys = self._state(position)[1]
        return "".join(letter for bit, letter in enumerate(self._grid.keys) if keys >> bit & 1)

    def minotaur(self, position: Position) -> Place | None:
        cell = self._state(position)[2]
        return None if cell is None else Place(*self._grid.row_col(cell))

    def is_caught(self, position: Position) -> bool:
        return self._state(position)[2] == self.cell(position)

    def move(self, position: Position, way: Direction) -> Move | Blocked:
        if position in self.exits:
            return Blocked.WALL
        if isinstance(told := self._rules.story(self._state(position), way), Blocked):
            return told
        return Move(position, way, self._position(told[0]), *told[1])

    @property
    def by_copy(self) -> Mapping[Boxes, Sequence[Position]]:
        """The positions in each copy of the maze."""
        return {(): range(self.count)}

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
        super().__init__(grid, [])
        self._size = grid.size
        self.count = grid.size << len(grid.keys)
        self._firsts = range(0, self.count, grid.size)  # for each set of keys
        self.start = grid.start
        self.exits = frozenset(first + cell for first in self._firsts for cell in grid.exits)
        self.table = plain_table(grid, self._rules)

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
        return position % self._size, position // self._size, None, ()

    def _position(self, state: State) -> Position:
        return state[0] + self._size * state[1]


class _Groups(NamedTuple):
    by_cell: dict[Cell, list[Position]]
    by_keys: dict[int, set[Position]]
    by_copy: dict[Boxes, list[Position]]


class NumberedGraph(Graph):
    """For any rules: the states that can be reached are numbered, breadth first."""

    has_long_moves = True

    def __init__(self, grid: Grid, boxes: list[Box]) -> None:
        super().__init__(grid, boxes)
        states = self._states = [self._rules.first_state()]
        numbers = self._numbers = {states[0]: 0}
        move, is_out, ways = self._rules.move, self._rules.is_out, list(Direction)
        patterns: list[tuple[int, ...]] = []
        exits = []
        for position, state in enumerate(states):
            if not position % 128:
                checkpoint()
                if len(states) > MAX_REACHABLE:
                    break
            offsets = [0, 0, 0, 0]
            if is_out(state):
                exits.append(position)
            else:
                for way in ways:
                    if type(after := move(state, way)) is tuple:
                        if (landing := numbers.setdefault(after, len(states))) == len(states):
                            states.append(after)
                        offsets[way] = landing - position
            patterns.append(tuple(offsets))
        if len(states) > MAX_REACHABLE:
            raise Refusal("read.too_many_reachable", limit=MAX_REACHABLE)
        self.start, self.count, self.exits = 0, len(states), frozenset(exits)
        self.table = MoveTable(range(self.count), patterns)
        self._moves: dict[tuple[Position, Direction], Move | Blocked] = {}

    def move(self, position: Position, way: Direction) -> Move | Blocked:
        """Remembered, since the thread asks about each of its moves in every frame."""
        if (position, way) not in self._moves:
            self._moves[position, way] = super().move(position, way)
        return self._moves[position, way]

    @property
    def by_copy(self) -> Mapping[Boxes, Sequence[Position]]:
        return self._grouped.by_copy

    def cells(self, positions: Iterable[Position]) -> Iterable[Cell]:
        return map(self.cell, positions)

    def positions_at(self, cell: Cell) -> Sequence[Position]:
        return self._grouped.by_cell.get(cell, ())

    def with_the_keys_of(self, position: Position) -> Container[Position]:
        return self._grouped.by_keys[self._states[position][1]]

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
    def _grouped(self) -> "_Groups":
        groups = _Groups({}, {}, {})
        for position, (cell, keys, _, boxes) in enumerate(paced(self._states, 4096)):
            groups.by_cell.setdefault(cell, []).append(position)
            groups.by_keys.setdefault(keys, set()).add(position)
            groups.by_copy.setdefault(boxes, []).append(position)
        return groups

    def _state(self, position: Position) -> State:
        return self._states[position]

    def _position(self, state: State) -> Position:
        return self._numbers[state]
