"""The rules. `Rules.move` says what a move does, and nothing else in Clew decides that."""

from enum import Enum, Flag, auto
from typing import NamedTuple

from game.maze.boxes import BOX, Box, gates
from game.maze.directions import Direction
from game.maze.grid import EXIT, RULE_SYMBOLS, WALL, Actor, Cell, Grid, Place

ICE, MINOTAUR = b"~M"
_MINOTAUR_STEPS = 2

Boxes = tuple[int, ...]


class State(NamedTuple):
    """All that a move can change. A graph gives each state a number, which is its position."""

    cell: Cell
    keys: int  # a bit for each that is held
    actor: Cell | None = None  # where the Minotaur stands
    boxes: Boxes = ()  # that the player is in


# The fields of a `State`. A level may need half a million within seconds, and these are quicker.
Fields = tuple[Cell, int, Cell | None, Boxes]


class Event(Flag):
    """What happened in a move. A plain move on floor has none of these."""

    TOOK_KEY = auto()
    PASSED_DOOR = auto()
    USED_PORTAL = auto()
    SLID = auto()
    WENT_IN = auto()
    CAME_OUT = auto()
    BALKED = auto()  # a wall stopped an actor
    CAUGHT = auto()
    REACHED_EXIT = auto()


class Blocked(Enum):
    """Why there is no move that way."""

    WALL = auto()
    LOCKED = auto()
    ARROW = auto()
    ACTOR = auto()  # one stands there, or would catch the player there
    CAUGHT = auto()
    OVERFLOW = auto()  # the boxes go no deeper
    OWN_TWIN = auto()  # the portal leads back to where the player stands


class Story(NamedTuple):
    """How a move went."""

    path: tuple[Place, ...]  # every cell on the way, with the first and the last
    actors: tuple[Actor, ...]
    events: Event


class Rules:
    """The rules of one maze."""

    def __init__(self, grid: Grid, boxes: list[Box]) -> None:
        self._grid = grid
        self._cells = grid.cells
        self._cols = grid.cols
        self._twins = grid.twins
        self._strides = (-grid.cols, grid.cols, -1, 1)
        self._ice = ICE if "ice" in grid.rules else None
        self._box = BOX if boxes else None
        arrows = RULE_SYMBOLS["arrows"].encode() if "arrows" in grid.rules else [None] * 4
        self._against = [arrows[way.opposite] for way in Direction]
        self._keys = {ord(letter): 1 << bit for bit, letter in enumerate(grid.keys)}
        self._doors = {ord(letter.upper()): 1 << bit for bit, letter in enumerate(grid.keys)}
        self._closed_to_him = {WALL, BOX, *self._doors}
        self._gates = [set(gates(grid, way)) for way in Direction]
        self._last_ice: list[dict[Cell, Cell]] = [{} for _ in Direction]
        self._ways_in: dict[tuple[Cell, Direction], tuple[int, Cell]] = {}
        self._ways_out: dict[tuple[int, Cell, Direction], Cell] = {}
        for number, box in enumerate(boxes):
            for side in Direction:
                for gate in self._gates[side]:
                    cell = box.cell_of(grid, gate)
                    self._ways_in[cell, side.opposite] = number, gate
                    self._ways_out[number, gate, side] = cell + self._strides[side]

    def first_state(self) -> Fields:
        minotaur = self._cells.index(MINOTAUR) if "minotaur" in self._grid.rules else None
        return self._grid.start, 0, minotaur, ()

    def is_out(self, state: Fields) -> bool:
        """Tell whether the player is at an exit of the outermost maze."""
        cell, _, _, boxes = state
        return self._cells[cell] == EXIT and not boxes

    def keys_after(self, symbol: int, keys: int) -> int | Blocked:
        """Return the keys held after stepping onto a symbol, or why it cannot be entered."""
        if symbol == WALL:
            return Blocked.WALL
        if symbol in self._doors and not keys & self._doors[symbol]:
            return Blocked.LOCKED
        return keys | self._keys[symbol] if symbol in self._keys else keys

    def move(
        self, state: Fields, way: Direction, passed: list[Fields] | None = None
    ) -> Fields | Blocked:
        """Return the state after a move, or why it cannot be made.

        If `passed` is given, each state on the way is added to it.
        """
        cell, _, minotaur, _ = state
        if cell == minotaur:
            return Blocked.CAUGHT
        after = self._step(state, way)
        if isinstance(after, Blocked):
            return after
        while self._cells[after[0]] == self._ice:
            if passed is None:
                after = self._across_ice(after, way)
            if isinstance(further := self._step(after, way), Blocked):
                break
            if passed is not None:
                passed.append(after)
            after = further
        cell, keys, minotaur, boxes = after
        if cell in self._twins:
            if passed is not None:
                passed.append(after)
            cell = self._twins[cell]
        if minotaur is not None and (boxes or self._cells[cell] != EXIT):
            minotaur = self._chase(self._chase(minotaur, cell), cell)
        after = cell, keys, minotaur, boxes
        return Blocked.OWN_TWIN if after == state else after

    def story(self, state: Fields, way: Direction) -> tuple[Fields, Story] | Blocked:
        """Return the state after a move with all that happened in it, or why it cannot be made."""
        passed = [state]
        if isinstance(after := self.move(state, way, passed), Blocked):
            return after
        cell, keys, minotaur, boxes = after
        before = State(*state)
        chase = [] if before.actor is None else [before.actor]
        for _ in range(_MINOTAUR_STEPS) if chase and not self.is_out(after) else ():
            chase += [] if chase[-1] == cell else [self._chase(chase[-1], cell)]
        facts = {
            Event.TOOK_KEY: keys != before.keys,
            Event.PASSED_DOOR: self._cells[cell] in self._doors,
            Event.USED_PORTAL: cell in self._twins,
            Event.SLID: any(self._cells[at] == self._ice for at, *_ in passed[1:]),
            Event.WENT_IN: boxes != before.boxes and len(boxes) >= len(before.boxes),
            Event.CAME_OUT: len(boxes) < len(before.boxes),
            Event.BALKED: len(set(chase)) < len(chase),
            Event.CAUGHT: minotaur == cell,
            Event.REACHED_EXIT: self.is_out(after),
        }
        events = Event(sum(event.value for event, is_so in facts.items() if is_so))
        path = tuple(map(self.place, [*passed, after]))
        return after, Story(path, self._actors(chase), events)

    def place(self, state: Fields) -> Place:
        cell, _, _, boxes = state
        return Place(*divmod(cell, self._cols), boxes)

    def actors(self, state: State) -> tuple[Actor, ...]:
        return self._actors([] if state.actor is None else [state.actor])

    def is_caught(self, state: State) -> bool:
        return state.actor == state.cell

    def _actors(self, chase: list[Cell]) -> tuple[Actor, ...]:
        path = tuple(Place(*divmod(cell, self._cols)) for cell in chase)
        return (Actor("minotaur", path),) if path else ()

    def _step(self, state: Fields, way: Direction) -> Fields | Blocked:
        """Return the state on the next cell, which may be in another copy of the maze."""
        here, keys, minotaur, boxes = state
        if here not in self._gates[way]:
            cell = here + self._strides[way]
        elif boxes:
            cell = self._ways_out[boxes[-1], here, way]
            boxes = boxes[:-1]
        else:
            return Blocked.WALL
        symbol = self._cells[cell]
        if symbol == WALL:
            return Blocked.WALL
        if symbol == self._box:
            if (cell, way) not in self._ways_in:
                return Blocked.WALL
            if len(boxes) == self._grid.depth:
                return Blocked.OVERFLOW
            number, cell = self._ways_in[cell, way]
            symbol = self._cells[cell]
            boxes = *boxes, number
        if symbol == self._against[way] or self._cells[here] == self._against[way]:
            return Blocked.ARROW
        if minotaur is not None and (cell == minotaur or self._twins.get(cell) == minotaur):
            return Blocked.ACTOR
        if self._keys:
            if isinstance(held := self.keys_after(symbol, keys), Blocked):
                return held
            keys = held
        return cell, keys, minotaur, boxes

    def _across_ice(self, state: Fields, way: Direction) -> Fields:
        """Skip to the last ice in line. A cell at a time, a large rink takes ten times as long."""
        first, keys, minotaur, boxes = state
        stride = self._strides[way]
        last_ice = self._last_ice[way]
        if (last := last_ice.get(first)) is None:
            last = first
            while last not in self._gates[way] and self._cells[last + stride] == ICE:
                last = last_ice.get(last + stride, last + stride)
            last_ice |= dict.fromkeys(range(first, last + stride, stride), last)
        if minotaur is not None and minotaur in range(first, last + stride, stride):
            last = minotaur - stride
        return last, keys, minotaur, boxes

    def _chase(self, minotaur: Cell, player: Cell) -> Cell:
        """Return the Minotaur's next cell: sideways if that is nearer, or else up or down."""
        cols = self._cols
        if across := player % cols - minotaur % cols:
            cell = minotaur + 1 if across > 0 else minotaur - 1
            if self._cells[cell] not in self._closed_to_him:
                return cell
        if down := player // cols - minotaur // cols:
            cell = minotaur + cols if down > 0 else minotaur - cols
            if self._cells[cell] not in self._closed_to_him:
                return cell
        return minotaur
