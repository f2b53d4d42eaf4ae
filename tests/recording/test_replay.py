import linecache
import sys
from collections import deque

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textbook import Textbook, grids, maze_of, orders

from game.recording.choice import recording_of
from game.recording.history import History
from game.recording.listing import listing, lit_lines
from game.recording.marks import KIND, THREAD, WAITING
from game.recording.replay import Replay
from game.recording.sentences import explain
from game.solver import SOLVERS, Plan, Trace, run_search, solvers
from game.solver.registry import Frontier
from game.solver.search import Search
from game.solver.steps import ENTERED, RETURNS

LOOPS = "S..#. .#... ...#E .#.##"
DEPTH_FIRST = [name for name, solver in SOLVERS.items() if solver.frontier != Frontier.QUEUE]


def history_of(maze, plan):
    history = History(Trace(maze, maze.start, plan))
    run_search(history.trace, history.catch_up)
    return history


def state(replay):
    shown = bytes(replay.marks), bytes(replay.visits), list(replay.stack()), replay.returning
    return (*shown, replay.calls, replay.dead_ends, explain(replay))


def check_any_way_there(history, steps):
    forwards, backwards, jumping = Replay(history), Replay(history), Replay(history)
    expected = {}
    for step in range(max(steps) + 1):
        forwards.seek(step)
        if step in steps:
            expected[step] = state(forwards)
    for step in steps:
        backwards.seek(step + 1)
        backwards.seek(step)
        jumping.seek(step)
        assert state(backwards) == state(jumping) == expected[step]
        stack = [call.position for call in jumping.stack()]
        assert sorted(stack) == [
            at for at, mark in enumerate(jumping.marks) if mark & KIND == THREAD
        ]
        assert len(stack) == jumping.depth


@settings(max_examples=100)
@given(grids(), st.sampled_from(DEPTH_FIRST), orders, st.booleans(), st.data())
def test_a_step_is_the_same_however_it_is_reached(lines, solver, order, forget, data):
    history = history_of(maze_of(lines), Plan(SOLVERS[solver], order, forget, step_limit=1500))
    check_any_way_there(history, data.draw(st.lists(st.integers(0, len(history) - 1), min_size=1)))


@pytest.mark.parametrize("forget", [False, True])
def test_a_long_search_is_the_same_on_either_side_of_its_snapshots(forget):
    maze = maze_of("S..... ...... ..a... ...#A. ...#.E")
    history = history_of(maze, Plan(SOLVERS["all"], forget=forget, step_limit=40_000))
    edges = [shot.steps + change for shot in history.snapshots[1:] for change in (-2, -1, 0)]
    assert len(edges) >= 9
    check_any_way_there(history, [35_000, 3, *edges[::-1], 20_000, *edges])


@pytest.mark.parametrize("solver", SOLVERS)
def test_each_kind_of_step_lights_the_line_that_made_it(solver, monkeypatch):
    made_on = []

    def spy_on(verb):
        real = getattr(Search, verb)

        def spy(self, *arguments, **named):
            real(self, *arguments, **named)
            made_on.extend([sys._getframe(1).f_lineno] * (len(trace.kinds) - len(made_on)))

        monkeypatch.setattr(Search, verb, spy)

    for verb in ("enter", "route_found", "led_out", "unmark", "dead_end", "forget_since"):
        spy_on(verb)
    for verb in ("reach", "take", "follow_back"):
        spy_on(verb)
    source = listing(SOLVERS[solver])
    text = {at: "".join(piece for piece, _ in line) for at, line in source.lines.items()}
    for maze in maze_of(LOOPS), maze_of("S.#E"):
        made_on.clear()
        run_search(trace := Trace(maze, maze.start, Plan(SOLVERS[solver])))
        for step, (kind, line) in enumerate(zip(trace.kinds, made_on, strict=True)):
            lit = lit_lines(SOLVERS[solver], step, kind)
            assert line in lit
            assert text[line] == linecache.getline(solvers.__file__, line).rstrip()
            if SOLVERS[solver].frontier == Frontier.CALLS:
                assert text[lit[-1]].split()[0] == "return" or kind not in RETURNS
                assert ("(search, here + move)" in text[lit[-1]]) == (kind == ENTERED and step > 0)


def test_each_step_is_told_in_a_sentence():
    history = history_of(maze_of("#.# #S. #AE"), Plan())
    replay, told = Replay(history), []
    for step in range(len(history)):
        replay.seek(step)
        told.append(explain(replay))
    assert told == [
        "(1, 1): the first call starts here, and marks it",
        "(1, 1): up is free, so call again on (0, 1), and that call marks it",
        "(0, 1): up is a wall, down is marked, left is a wall, right is a wall,"
        " so this is a dead end; return False",
        "(1, 1): up returned False, down is locked, left is a wall, right is free,"
        " so call again on (1, 2), and that call marks it",
        "(1, 2): up is a wall, down is free, so call again on (2, 2), and that call marks it",
        "(2, 2): an exit! Route 1 has 2 moves",
        "(2, 2): this is an exit, so return True",
        "(1, 2): down returned True, so return True",
        "(1, 1): right returned True, so return True",
    ]


@settings(max_examples=60)
@given(grids(), orders, st.data())
def test_the_queue_on_screen_is_a_real_one_however_its_step_is_reached(lines, order, data):
    maze, book = maze_of(lines), Textbook(lines, [way.word for way in order])
    queue, seen, expected = deque([book.start]), {book.start}, [[book.start]]
    while queue and book.grid[(here := queue.popleft())[0]] != "E":
        expected.append(list(queue))
        for there in book.moves(here):
            if there not in seen:
                seen.add(there)
                queue.append(there)
                expected.append(list(queue))
    recording = recording_of(maze, maze.start, Plan(SOLVERS["queue"], order))
    recording.record()
    for step in data.draw(st.lists(st.integers(0, len(expected) - 1), min_size=1)):
        moment = recording.at(step)
        cells = [maze.row_col(row.cell) for row in moment.panel.rows_from(0) if row.number != "←"]
        assert cells == [cell for cell, _ in expected[step]]
        assert moment.marks.count(WAITING) == len(cells)
    tally = recording.trace.tally()
    assert (tally.best_moves, tally.max_depth) == (book.fewest_moves(), max(map(len, expected)))
