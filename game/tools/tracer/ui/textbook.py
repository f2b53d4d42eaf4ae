"""A search as a textbook program: one of `examples`, given this maze and this order, and traced."""

import re
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from game.files import EXAMPLES
from game.maze import WALL, Maze, Order, Position
from game.recording.sentences import describe
from game.solver import Plan, Trace, run_search
from game.strings import Message, Refusal
from game.tools.tracer.request import Request
from game.tools.tracer.results import Traced
from game.tools.tracer.tracing import trace

LONGEST_SIDE = 61
_MOST_STEPS_UNMARKING = 20_000  # of Clew's own solver; the program takes about twenty for each
_USUAL_DEPTH = 900  # past this, Python must be asked for more
_UNMARK, _KEEP_MARK = "maze[row][col] = 0  # unmark", "maze[row][col] = 3  # a dead end"
_DIRECTION_LINE = re.compile(r"(?m)^.*  # (up|down|left|right)\n")


def trace_textbook(maze: Maze, start: Position, plan: Plan) -> Traced:
    if not maze.is_plain:
        raise Refusal("textbook.not_plain")
    if max(maze.rows, maze.cols) > LONGEST_SIDE:
        raise Refusal("textbook.too_large", limit=LONGEST_SIDE)
    if not plan.solver.program:
        raise Refusal("textbook.no_program", solver=plan.solver.name)
    text = _in_order(
        _with_maze((EXAMPLES / plan.solver.program).read_text("utf-8"), maze, start), plan.order
    )
    summary = [Message("textbook.summary", search=describe(replace(plan, forget=False)))]
    unmarking = Trace(maze, start, replace(plan, forget=True, step_limit=_MOST_STEPS_UNMARKING))
    if not plan.solver.frees_routes and run_search(unmarking).stopped_by:
        text = text.replace(_UNMARK, _KEEP_MARK)
        summary.append(Message("textbook.keeps_marks"))
    with tempfile.TemporaryDirectory(prefix="clew-", ignore_cleanup_errors=True) as folder:
        (path := Path(folder, plan.solver.program)).write_text(text, encoding="utf-8")
        wall = "1" if WALL in maze.cells else None
        exits = tuple(map(maze.row_col, maze.exits))
        traced = trace(Request(path, "solve", 1, wall, exits, python=sys.executable))
    return replace(traced, summary=summary)


def _with_maze(text: str, maze: Maze, start: Position) -> str:
    rows = "".join(f"    {[int(symbol == '#') for symbol in line]},\n" for line in maze.lines())
    exits = list(map(maze.row_col, maze.exits))
    values = f"maze = [\n{rows}]\nSTART = {maze.graph.row_col(start)}\nEXITS = {exits}\n"
    if maze.size - maze.cells.count(WALL) > _USUAL_DEPTH:
        values = f"import sys\n\nsys.setrecursionlimit({maze.size + 100})\n{values}"
    return re.sub(r"(?s)maze = \[\n.*?EXITS = .*?\n", lambda _: values, text, count=1)


def _in_order(text: str, order: Order) -> str:
    """Each program has four lines that end with the name of a direction."""
    lines = {found[1]: found[0] for found in _DIRECTION_LINE.finditer(text)}
    ways = iter(order)
    return _DIRECTION_LINE.sub(lambda _: lines[next(ways).word], text)
