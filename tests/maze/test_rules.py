"""Arrows, ice, the Minotaur and boxes: what a move does, and what a file may say."""

from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from rulebook import Rulebook, puzzle_of, puzzles, state_of
from samples import ARROWS, BOXES, ICE, MINOTAUR, MINOTAUR_AND_BOX

from game.maze import Direction, Move, graph
from game.solver import SOLVERS, Plan, par, solve

MIXES = [
    f"{arrows} {ice} {last}".split()
    for arrows in ("", "arrows")
    for ice in ("", "ice")
    for last in ("", "minotaur", "boxes", "minotaur boxes")
][1:]


@pytest.mark.parametrize(
    ("text", "moves"), [(ARROWS, 8), (ICE, 3), (MINOTAUR, 11), (BOXES, 50), (MINOTAUR_AND_BOX, 17)]
)
def test_par_of_the_examples(solve, text, moves):
    assert len(solve(text, "--solver", "shortest")["routes"][0]) - 1 == moves


def test_a_route_lists_the_cell_where_each_move_ends(solve):
    assert solve(ICE, "--solver", "shortest")["routes"] == [[[1, 1], [2, 1], [2, 5], [4, 5]]]


def test_boxes_that_are_too_shallow_have_no_route(solve):
    assert solve(BOXES.replace("depth: 3", "depth: 2"))["status"] == 1


def test_without_its_rule_a_symbol_means_what_it_did(solve):
    assert solve("keys: m v\n\nSmvMVE")["routes"] == [[[0, col] for col in range(6)]]


@pytest.mark.parametrize("rules", MIXES, ids=" ".join)
def test_every_mix_of_rules_makes_the_moves_of_a_second_implementation(rules):
    @settings(max_examples=25)
    @given(puzzles(rules))
    def check(lines):
        maze, book = puzzle_of(lines, depth=2), Rulebook(lines, depth=2)
        assume(maze.flaw is None)
        made, (_, offsets) = maze.graph, maze.graph.table
        assert state_of(made, made.start) == book.start
        for position in range(made.count):
            moves = [it for way in Direction if isinstance(it := made.move(position, way), Move)]
            landings = {move.way.word: state_of(made, move.to) for move in moves}
            assert landings == book.moves(state_of(made, position))
            assert [position + it for it in offsets[position] if it] == [it.to for it in moves]
        assert par(maze) == book.fewest_moves()
        for solver in SOLVERS.values():
            trace = solve(maze, Plan(solver, route_limit=3, step_limit=20_000))
            routes = [[state_of(made, at) for at in route] for route in trace.routes()]
            assert bool(routes) == (par(maze) is not None) or trace.stopped_by == "steps"
            for route in routes:
                assert book.is_out(route[-1])
                assert all(b in book.moves(a).values() for a, b in pairwise(route))

    check()


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (MINOTAUR.replace("#.S..#..#", "#.S..#.M#"), 8, "a second Minotaur stands at (5, 7)"),
        (MINOTAUR.replace("M", "."), 1, "there is no M"),
        (BOXES.replace("#.@@@####.#", "#.@@.####.#"), 6, "box A is not a rectangle"),
        (BOXES.replace("#####.#####\n#...#", "####..#####\n#...#"), 4, "falls in the same cell"),
        (BOXES.replace("depth: 3", "depth: 12"), 2, "from 1 to 9"),
        (ICE.replace("ice", "ice lava"), 1, "“lava” is not a rule"),
        ("keys: v\n" + ARROWS, 2, "“v” would be both"),
    ],
)
def test_a_bad_level_gets_the_file_the_line_and_the_cause(clew, tmp_path, text, line, cause):
    (tmp_path / "bad.txt").write_text(text, encoding="utf-8")
    result = clew("solve", tmp_path / "bad.txt")
    assert (result.status, result.out) == (2, "")
    assert f"bad.txt: line {line}: " in result.err
    assert cause in result.err


def test_a_level_past_the_limit_is_refused_at_its_line_of_rules(clew, monkeypatch):
    monkeypatch.setattr(graph, "MAX_REACHABLE", 20)
    result = clew("solve", "-", text="title: Big\n" + BOXES)
    assert result.status == 2
    assert "line 2: too large" in result.err


@pytest.mark.parametrize("header", ["Rules: ICE", "rules: ice,", "rules : ice; arrows"])
def test_rules_as_people_type_them(solve, header):
    assert solve(ICE.replace("rules: ice", header))["routes"] == solve(ICE)["routes"]


@pytest.mark.parametrize("text", [ARROWS, ICE, MINOTAUR, BOXES])
@pytest.mark.parametrize("suffix", ["txt", "png", "svg"])
def test_an_export_opens_as_the_same_level(clew, solve, tmp_path, text, suffix):
    path, solved = tmp_path / f"out.{suffix}", [] if suffix == "txt" else ["--solved"]
    assert clew("export", "-", "-o", path, *solved, text=text).status == 0
    assert solve(path.read_bytes())["routes"] == solve(text)["routes"]
