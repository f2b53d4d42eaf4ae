from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from textbook import Textbook, grids, maze_of, orders

from game.maze import DEFAULT_ORDER, Direction, Move
from game.maze.graph import NumberedGraph, PlainGraph
from game.solver import SOLVERS, Plan, par, shortest_route, solve


def routes_of(trace):
    return [[trace.maze.graph.row_col(position) for position in route] for route in trace.routes()]


def room(size, exit_symbol="E"):
    cells = "S" + "." * (size * size - 2) + exit_symbol
    return [cells[at : at + size] for at in range(0, size * size, size)]


@pytest.mark.parametrize("solver", ["first", "mark", "all", "stack"])
@settings(max_examples=100)
@given(grids(), orders)
def test_routes_are_the_textbooks_and_so_are_the_calls_when_forgetting(solver, lines, order):
    book = Textbook(lines, [way.word for way in order])
    try:
        book.search(solver)
    except OverflowError:
        assume(False)
    remembering = solve(maze_of(lines), Plan(SOLVERS[solver], order))
    forgetting = solve(maze_of(lines), Plan(SOLVERS[solver], order, forget=True))
    assert routes_of(remembering) == routes_of(forgetting) == book.routes
    assert remembering.tally().calls <= forgetting.tally().calls == book.calls


@settings(max_examples=300)
@given(grids(largest=7), orders)
def test_shortest_and_par_match_a_breadth_first_search(lines, order):
    maze, book = maze_of(lines), Textbook(lines)
    route, fewest = shortest_route(maze, maze.graph.start, order), book.fewest_moves()
    assert par(maze) == fewest == (route and len(route) - 1)
    states = [
        (maze.graph.row_col(position), maze.graph.keys_held(position)) for position in route or ()
    ]
    assert all(after in book.moves(before) for before, after in pairwise(states))


@given(grids(), orders)
def test_stack_makes_the_same_steps_as_first(lines, order):
    for forget in (False, True):
        plans = (
            Plan(SOLVERS[name], order, forget, step_limit=10**6) for name in ("first", "stack")
        )
        first, stack = (solve(maze_of(lines), plan) for plan in plans)
        assert (first.kinds, first.positions) == (stack.kinds, stack.positions)


@pytest.mark.parametrize(("size", "count"), [(2, 2), (3, 12), (4, 184), (5, 8512)])
def test_all_finds_every_route_across_an_open_room(size, count):
    assert solve(maze_of(room(size)), Plan(SOLVERS["all"])).tally().routes == count


def test_forgetting_costs_153745_calls_in_a_sealed_five_by_five_room():
    sealed = maze_of([*room(5, "."), "#####", "####E"])
    assert solve(sealed, Plan(forget=True)).tally().calls == 153_745
    assert solve(sealed, Plan()).tally().calls == 25


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_search_stops_at_the_step_limit(solver):
    trace = solve(maze_of(["S" + "." * 3000 + "E"]), Plan(SOLVERS[solver], step_limit=1000))
    assert (trace.stopped_by, len(trace.kinds), trace.tally().routes) == ("steps", 1000, 0)


@pytest.fixture(scope="module")
def snake():
    turns = ["#" * 999 + ".#", "#." + "#" * 999] * 250
    lines = ["#" * 1001] + [row for turn in turns for row in ("#" + "." * 999 + "#", turn)]
    lines[1], lines[-2], lines[-1] = "#S" + lines[1][2:], "#E" + lines[1][2:], lines[0]
    return maze_of(lines)


@pytest.mark.parametrize("solver", SOLVERS)
def test_half_a_million_nested_calls(snake, solver):
    held = 1 if solver == "queue" else 499_999
    assert solve(snake, Plan(SOLVERS[solver])).tally() == (1, 499_998, 499_999, held)


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_sealed_exit_costs_one_call_a_cell_at_most(solver):
    lines = room(60)
    lines[-2:] = "." * 58 + "##", "." * 58 + "#E"
    tally = solve(maze_of(lines), Plan(SOLVERS[solver])).tally()
    assert tally.routes == 0
    assert tally.calls <= 3600


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize(
    ("lines", "moves"),
    [
        (["#" * 41, "#S" + "." * 37 + "E#", "#" * 41], 38),
        (["###", "#S#", *["#.#"] * 37, "#E#", "###"], 38),
        (["SE"], 1),
        (["E.S.E"], 2),
        (["S.E.E"], 2),
    ],
)
def test_thin_mazes_and_near_or_several_exits(solver, lines, moves):
    assert solve(maze_of(lines), Plan(SOLVERS[solver])).tally().best_moves == moves


@given(grids(largest=6))
def test_both_graphs_follow_the_rules(lines):
    book, grid = Textbook(lines), maze_of(lines)
    for graph in PlainGraph(grid), NumberedGraph(grid, []):
        reached = [graph.start]
        for position in (each for each in reached if each not in graph.exits):
            moves = [
                move for way in Direction if isinstance(move := graph.move(position, way), Move)
            ]
            offsets = graph.table.in_order(DEFAULT_ORDER)[graph.table.pattern_at[position]]
            assert [position + offset for offset in offsets] == [move.to for move in moves]
            here, *after = (state_of(graph, at) for at in [position, *(move.to for move in moves)])
            assert after == [state for state in book.moves(here) if state != here]
            reached += {move.to for move in moves} - set(reached)


def state_of(graph, position):
    return graph.row_col(position), graph.keys_held(position)
