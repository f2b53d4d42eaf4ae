"""Finds a puzzle by changing a few cells at a time, and keeping the changes that help."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from game.maze import FLOOR, WALL, Cell, Maze
from game.maze.boxes import BOX, Box
from game.maze.grid import USUAL_DEPTH
from scripts.puzzles.measure import Explorer
from scripts.puzzles.parts import (
    ground_of,
    idle_pieces,
    is_lean,
    is_on_border,
    needs_its_rules,
    pieces,
)
from scripts.puzzles.traits import traits_of

LEAST_SCORE = 10
_TOP_SCORE = 35  # more is no better, and is often unreadable
# What each fault costs, in points of score.
_PIECE = 3
_MOVE_SHORT = 6
_MISSING_TRAIT = 20
_IDLE_PIECE = 8
_DOUBLE_LUCK = 8
_NO_ROUTE = 1000
_FIRST_SLACK = 6  # how much worse a change may be, on average, and still be kept


@dataclass(frozen=True)
class Brief:
    """The kind of puzzle that is wanted."""

    rules: str
    size: tuple[int, int]
    pars: tuple[int, int]  # the least and the most
    things: str = ""  # keys, doors, portals and arrows
    boxes: tuple[Box, ...] = ()
    depth: int = USUAL_DEPTH
    traits: tuple[str, ...] = ()  # that its route must have
    most_pieces: int = 7
    tries: int = 3000
    most_luck: float = 0.04


def find(brief: Brief, seed: int) -> Maze | None:
    """Return the best puzzle of one climb, or None if that does not meet the brief."""
    chance = random.Random(seed)
    maze = best = _scattered(brief, chance)
    value = best_value = _value(maze, brief)
    for tried in range(brief.tries):
        slack = _FIRST_SLACK * (1 - tried / brief.tries)
        least = value - slack * chance.expovariate(1)
        changed = _changed(maze, chance)
        if (new_value := _value(changed, brief, least)) >= least:
            maze = changed
            value = new_value
            if value > best_value:
                best = maze
                best_value = value
    return best if meets(best, brief) else None


def meets(maze: Maze, brief: Brief) -> bool:
    explorer = Explorer(maze)
    solution = explorer.solve(brief.pars[1])
    return (
        solution is not None
        and solution.par >= brief.pars[0]
        and traits_of(maze, explorer.rules, solution) >= set(brief.traits)
        and explorer.luck(solution.par) <= brief.most_luck
        and is_a_puzzle(maze)
    )


def is_a_puzzle(maze: Maze) -> bool:
    """Tell whether a maze has forks, and needs all that is in it."""
    explorer = Explorer(maze)
    solution = explorer.solve()
    return (
        solution is not None
        and explorer.score(solution.par) >= LEAST_SCORE
        and needs_its_rules(maze, solution.par)
        and is_lean(maze, solution.par)
    )


def _value(maze: Maze, brief: Brief, least: float = -math.inf) -> float:
    """Return how good a maze is, or any lower value once it is sure to be below `least`."""
    value: float = _TOP_SCORE
    for cost in _costs(maze, brief):
        value -= cost
        if value < least:
            break
    return value


def _costs(maze: Maze, brief: Brief) -> Iterator[float]:
    """Yield what each fault costs, beginning with those that are quickest to find."""
    count = sum(1 for _ in pieces(maze))
    yield count * _PIECE
    if count > brief.most_pieces or maze.flaw:
        yield math.inf
        return
    explorer = Explorer(maze)
    if (solution := explorer.solve(brief.pars[1])) is None:
        yield _NO_ROUTE
        return
    moves_short = max(0, brief.pars[0] - solution.par)
    yield moves_short * _MOVE_SHORT + math.log2(solution.routes)
    missing = set(brief.traits) - traits_of(maze, explorer.rules, solution)
    yield len(missing) * _MISSING_TRAIT
    # Forks count only in a maze that is otherwise right, or the search would go for them alone.
    if moves_short or missing or not needs_its_rules(maze, solution.par):
        yield _TOP_SCORE + _MISSING_TRAIT
        return
    yield max(0, _TOP_SCORE - explorer.score(solution.par))
    for _ in idle_pieces(maze, solution.par):
        yield _IDLE_PIECE
    yield _DOUBLE_LUCK * math.log2(max(explorer.luck(solution.par) / brief.most_luck, 1))


def _scattered(brief: Brief, chance: random.Random) -> Maze:
    """Return an empty room with the boxes of a brief, and its other things anywhere."""
    rows, cols = brief.size
    rules = frozenset(brief.rules.split())
    empty = Maze(rows, cols, bytes([WALL]) * rows * cols, rules, brief.depth)
    cells = bytearray(empty.cells)
    for row, col in product(range(1, rows - 1), range(1, cols - 1)):
        cells[row * cols + col] = ground_of(empty)
    for box in brief.boxes:
        for row, col in product(range(box.height), range(box.width)):
            cells[(box.top + row) * cols + box.left + col] = BOX
    things = "SE" + "M" * ("minotaur" in rules) + brief.things
    free = [cell for cell, symbol in enumerate(cells) if symbol == ground_of(empty)]
    chance.shuffle(free)
    for thing in things.encode():
        cells[free.pop()] = thing
    return empty.with_cells(cells)


def _changed(maze: Maze, chance: random.Random) -> Maze:
    """Return the maze with one to three changes."""
    cells = bytearray(maze.cells)
    open_to_change = [cell for cell, symbol in enumerate(cells) if symbol != BOX]
    inner = [cell for cell in open_to_change if not is_on_border(maze, cell)]
    border = _possible_gates(maze)
    ground = ground_of(maze)
    for _ in range(chance.choice((1, 1, 2, 2, 3))):
        is_gate = bool(border) and chance.random() < 0.35
        place = border if is_gate else inner
        blank = WALL if is_gate else ground
        filled = [cell for cell in place if cells[cell] != blank]
        action = chance.random()
        if action < 0.55 and filled:
            one = chance.choice(filled)
            other = chance.choice(place)
            cells[one], cells[other] = cells[other], cells[one]
        elif action < 0.75 and filled:
            if cells[cell := chance.choice(filled)] in (WALL, FLOOR, ground):
                cells[cell] = blank
        elif cells[cell := chance.choice(place)] == blank:
            cells[cell] = ground if is_gate else WALL
    return maze.with_cells(cells)


def _possible_gates(maze: Maze) -> list[Cell]:
    """Return the cells of the border but for its corners, or none if there are no boxes."""
    if "boxes" not in maze.rules:
        return []
    corners = 0, maze.cols - 1, maze.size - maze.cols, maze.size - 1
    return [cell for cell in range(maze.size) if is_on_border(maze, cell) and cell not in corners]
