"""Mazes to trace by hand, each with its answer."""

from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from game.jobs import checkpoint
from game.maze import Maze, RowCol
from game.maze.generators import MAX_SEED, Recipe, generate
from game.solver import Plan, solve
from game.strings import Refusal

LONGEST_SIDE, MOST_VISITS = 21, 150  # past these, no one would trace it by hand
_TRIES_A_SHEET, _FEWEST_TRIES = 30, 300
_STYLES = ("wilson", 0), ("backtracker", 0), ("wilson", 15), ("prim", 0)  # an algorithm, and loops


class Exercise(NamedTuple):
    maze: Maze
    plan: Plan
    visits: list[RowCol]
    dead_ends: list[RowCol]  # cells that were visited, and are on no route
    routes: list[list[RowCol]]


def exercise_on(maze: Maze, plan: Plan) -> Exercise:
    if not maze.is_plain:
        raise Refusal("sheet.not_plain")
    _check_size(maze.rows, maze.cols)
    if (exercise := _solved(maze, plan)) is None:
        raise Refusal("sheet.too_long", limit=MOST_VISITS)
    return exercise


def fresh_exercises(count: int, size: tuple[int, int], seed: int, plan: Plan) -> list[Exercise]:
    """Return different mazes that take as near the same number of visits as can be found."""
    _check_size(*size)
    chance = Random(seed).random
    found = dict[Maze, Exercise | None]()
    tries = max(_FEWEST_TRIES, _TRIES_A_SHEET * count)
    for number, (algorithm, loops) in enumerate(islice(cycle(_STYLES), tries)):
        checkpoint(number / tries)
        maze = generate(Recipe(*size, algorithm, int(chance() * MAX_SEED), loops))
        if maze not in found:
            found[maze] = _solved(maze, plan)
    usable = [each for each in found.values() if each]
    if len(usable) < count:
        key = "sheet.too_few" if len(usable) == len(found) else "sheet.too_long"
        raise Refusal(key, count=len(usable), limit=MOST_VISITS)
    # A search that never turns back would teach nothing about backtracking.
    turning = [each for each in usable if len(each.dead_ends) > 2]
    usable = turning if len(turning) >= count else usable
    usual = sorted(len(each.visits) for each in usable)[len(usable) // 2]
    return sorted(usable, key=lambda each: abs(len(each.visits) - usual))[:count]


def _check_size(rows: int, cols: int) -> None:
    if max(rows, cols) > LONGEST_SIDE:
        raise Refusal("sheet.too_large", limit=LONGEST_SIDE)


def _solved(maze: Maze, plan: Plan) -> Exercise | None:
    """Return the search that an exercise asks for.

    `all` is done as textbooks do it: its way of remembering dead ends is too hard by hand.
    """
    plan = replace(plan, forget=plan.forget or plan.solver.frees_routes)
    trace = solve(maze, replace(plan, step_limit=10 * MOST_VISITS))
    row_col = maze.graph.row_col
    if trace.stopped_by or len(visits := list(map(row_col, trace.visits()))) > MOST_VISITS:
        return None
    routes = [list(map(row_col, route)) for route in trace.routes()]
    on_routes = {cell for route in routes for cell in route}
    dead_ends = [cell for cell in dict.fromkeys(visits) if cell not in on_routes]
    return Exercise(maze, plan, visits, dead_ends, routes)
