"""A maze as positions and the moves between them. A position is a number with no other meaning."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from game.jobs import checkpoint, paced
from game.maze.boxes import Box
from game.maze.directions import Direction
from game.maze.grid import ACTOR_RULES, Actor, Cell, Grid, Place
from game.maze.rules import Blocked, Boxes, Event, Fields, Rules, State
from game.maze.table import MoveTable, plain_table
from game.strings import Unplayable

Position = int
_WAYS = tuple(Direction)
MAX_REACHABLE = 500_000  # positions, in a level that switches on a rule


class Move(NamedTuple):
    """What a move did. Sounds, sentences, exports and the ball all read this."""

    origin: Position
    way: Direction
    to: Position
    path: tuple[Place, ...]  # every cell on the way, with the first and the last
    actors: tuple[Actor, ...]
    events: Event


class Part(NamedTuple):
    """Some of the cells of one copy of the maze."""

    boxes: Boxes
    rows: range
    cols: range


class Graph(ABC):
    """The positions of a maze, and the moves between them."""

    start: Position
    count: int  # the positions are range(count)
    exits: frozenset[Position]
    table: MoveTable
    has_long_moves = False  # a move may pass over cells

    def __init__(self, grid: Grid, boxes: list[Box]) -> None:
        self._grid = grid
        self._rules = Rules(grid, boxes)
        self.has_actors = not grid.rules.isdisjoint(ACTOR_RULES)

    def cell(self, position: Position) -> Cell:
        return self._state(position).cell

    def row_col(self, position: Position) -> tuple[int, int]:
        return self._grid.row_col(self.cell(position))

    def place(self, position: Position) -> Place:
        return self._rules.place(self._state(position))

    def keys_held(self, position: Position) -> str:
        if not self._grid.keys:
            return ""
        keys = self._state(position).keys
        return "".join(letter for bit, letter in enumerate(self._grid.keys) if keys >> bit & 1)

    def actors(self, position: Position) -> tuple[Actor, ...]:
        return self._rules.actors(self._state(position))

    def is_caught(self, position: Position) -> bool:
        return self._rules.is_caught(self._state(position))

    def move(self, position: Position, way: Direction) -> Move | Blocked:
        """Return what a move from a position does, or why it cannot be made."""
        if position in self.exits:
            return Blocked.WALL
        if isinstance(told := self._rules.story(self._state(position), way), Blocked):
            return told
        after, story = told
        return Move(position, way, self._position(State(*after)), *story)

    def landings(self, position: Position) -> list[tuple[int, Position]]:
        """Return each way that there is to go, with the position that it leads to."""
        pattern_at, patterns = self.table
        offsets = enumerate(patterns[pattern_at[position]])
        return [(way, position + offset) for way, offset in offsets if offset]

    def way_between(self, position: Position, landing: Position) -> Direction:
        """Return the direction of the move from one position to the next."""
        pattern_at, patterns = self.table
        return _WAYS[patterns[pattern_at[position]].index(landing - position)]

    def move_between(self, position: Position, landing: Position) -> Move:
        move = self.move(position, self.way_between(position, landing))
        assert isinstance(move, Move)
        return move

    @abstractmethod
    def cells(self, positions: Iterable[Position]) -> Iterable[Cell]: ...

    @abstractmethod
    def positions_at(self, cell: Cell) -> Sequence[Position]: ...

    @abstractmethod
    def with_the_keys_of(self, position: Position) -> Container[Position]:
        """Return the positions in which the same keys are held as in one."""

    @abstractmethod
    def set_in(
        self, data: Sequence[int], part: Part, like: Position
    ) -> Iterator[tuple[Position, int, int]]:
        """Yield each position in a part of the maze whose number is not 0, with its row and column.

        A cell has a position for each place of an actor, so only those `like` one are yielded.
        """

    @abstractmethod
    def by_cell(self, data: bytearray, boxes: Boxes, like: Position) -> list[memoryview]:
        """Return the same for a whole copy, as sheets of a byte for each cell."""

    @abstractmethod
    def _state(self, position: Position) -> State: ...

    @abstractmethod
    def _position(self, state: State) -> Position: ...


class PlainGraph(Graph):
    """The graph for walls, keys and portals, in which a position is `cell + size * keys`."""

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
        self, data: Sequence[int], part: Part, like: Position
    ) -> Iterator[tuple[Position, int, int]]:
        _, rows, cols = part
        for first in self._firsts:
            for row in rows:
                begin = first + row * self._grid.cols
                if (line := data[begin + cols.start : begin + cols.stop]) and any(line):
                    for col in compress(cols, line):
                        yield begin + col, row, col

    def by_cell(self, data: bytearray, boxes: Boxes, like: Position) -> list[memoryview]:
        return [memoryview(data)[first : first + self._size] for first in self._firsts]

    def _state(self, position: Position) -> State:
        return State(position % self._size, position // self._size)

    def _position(self, state: State) -> Position:
        return state.cell + self._size * state.keys


class _Groups(NamedTuple):
    by_cell: dict[Cell, list[Position]]
    by_keys: dict[int, set[Position]]
    by_setting: dict[tuple[Boxes, Cell | None], list[Position]]  # by copy and by actor


class NumberedGraph(Graph):
    """The graph for any rules: the states that can be reached are numbered, breadth first."""

    has_long_moves = True

    def __init__(self, grid: Grid, boxes: list[Box]) -> None:
        super().__init__(grid, boxes)
        states: list[Fields] = [self._rules.first_state()]
        self._states = states
        numbers = self._numbers = {states[0]: 0}
        move = self._rules.move
        is_out = self._rules.is_out
        ways = list(Direction)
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
            raise Unplayable("read.too_many_reachable", limit=MAX_REACHABLE)
        self.start = 0
        self.count = len(states)
        self.exits = frozenset(exits)
        self.table = MoveTable(range(self.count), patterns)
        self._moves: dict[tuple[Position, Direction], Move | Blocked] = {}
        self._grouped = self._group()

    def move(self, position: Position, way: Direction) -> Move | Blocked:
        """Return a move, and remember it, since the thread asks about each in every frame."""
        if (position, way) not in self._moves:
            self._moves[position, way] = super().move(position, way)
        return self._moves[position, way]

    def cells(self, positions: Iterable[Position]) -> Iterable[Cell]:
        return map(self.cell, positions)

    def positions_at(self, cell: Cell) -> Sequence[Position]:
        return self._grouped.by_cell.get(cell, ())

    def with_the_keys_of(self, position: Position) -> Container[Position]:
        return self._grouped.by_keys[self._state(position).keys]

    def set_in(
        self, data: Sequence[int], part: Part, like: Position
    ) -> Iterator[tuple[Position, int, int]]:
        positions = self._grouped.by_setting.get((part.boxes, self._state(like).actor), [])
        for position in compress(positions, map(data.__getitem__, positions)):
            row, col = self.row_col(position)
            if row in part.rows and col in part.cols:
                yield position, row, col

    def by_cell(self, data: bytearray, boxes: Boxes, like: Position) -> list[memoryview]:
        grid = self._grid
        sheet = bytearray(self._grid.size)
        whole = Part(boxes, range(grid.rows), range(grid.cols))
        for position, row, col in self.set_in(data, whole, like):
            sheet[row * grid.cols + col] = data[position]
        return [memoryview(sheet)]

    def _group(self) -> _Groups:
        """Sort the positions by cell, by keys and by copy, so that no frame has to."""
        groups = _Groups(defaultdict(list), defaultdict(set), defaultdict(list))
        for position, (cell, keys, actor, boxes) in enumerate(paced(self._states, 4096)):
            groups.by_cell[cell].append(position)
            groups.by_keys[keys].add(position)
            groups.by_setting[boxes, actor].append(position)
        return groups

    def _state(self, position: Position) -> State:
        return State(*self._states[position])

    def _position(self, state: State) -> Position:
        return self._numbers[state]
