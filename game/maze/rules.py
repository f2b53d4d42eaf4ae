"""The rules. `move` says what a move does, and nothing else in Clew decides that."""

from enum import Enum, Flag, auto
from typing import NamedTuple

from game.maze.directions import Direction
from game.maze.grid import EXIT, RULE_SYMBOLS, WALL, Cell, Grid, Place


class State(NamedTuple):
    """All that a move can change. Outside this package it is known only by its number."""

    cell: Cell
    keys: int = 0  # a bit for each letter of `Grid.keys`


class Event(Flag):
    """What happened in a move. A plain step on floor has none of these."""

    TOOK_KEY = auto()
    PASSED_DOOR = auto()
    USED_PORTAL = auto()
    REACHED_EXIT = auto()


class Blocked(Enum):
    """Why there is no move that way."""

    WALL = auto()
    LOCKED = auto()
    ARROW = auto()


class Change(NamedTuple):
    state: State
    path: tuple[Place, ...]  # every cell on the way, with the first and the last
    events: Event


def first_state(grid: Grid) -> State:
    return State(grid.start)


def is_out(grid: Grid, state: State) -> bool:
    return grid.cells[state.cell] == EXIT


def place_of(grid: Grid, state: State) -> Place:
    return Place(*grid.row_col(state.cell))


def keys_after(grid: Grid, symbol: str, keys: int) -> int | Blocked:
    """The keys held after stepping onto a symbol, or why it cannot be entered."""
    if ord(symbol) == WALL:
        return Blocked.WALL
    if symbol in grid.rule_symbols or symbol.lower() not in grid.keys:
        return keys
    key = 1 << grid.keys.index(symbol.lower())
    if symbol.islower():
        return keys | key
    return keys if keys & key else Blocked.LOCKED


def move(grid: Grid, state: State, way: Direction) -> Change | Blocked:
    if (cell := grid.beside(state.cell, way)) is None:
        return Blocked.WALL
    against = ord(RULE_SYMBOLS["arrows"][way.opposite])
    if "arrows" in grid.rules and against in (grid.cells[state.cell], grid.cells[cell]):
        return Blocked.ARROW
    keys = keys_after(grid, chr(grid.cells[cell]), state.keys)
    if isinstance(keys, Blocked):
        return keys
    after, events = State(cell, keys), Event(0)
    path = [place_of(grid, state), place_of(grid, after)]
    if keys != state.keys:
        events |= Event.TOOK_KEY
    if grid.is_door(cell):
        events |= Event.PASSED_DOOR
    if cell in grid.twins:
        after = after._replace(cell=grid.twins[cell])
        path.append(place_of(grid, after))
        events |= Event.USED_PORTAL
    if is_out(grid, after):
        events |= Event.REACHED_EXIT
    return Blocked.WALL if after == state else Change(after, tuple(path), events)
