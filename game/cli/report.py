"""What `solve` prints."""

import json
import math
import os
import sys
from collections.abc import Iterator
from itertools import chain, pairwise

from game.formats import Overlay, Spelling
from game.formats.write.printed import printed
from game.solver import Tally, Trace, par, shortest_route
from game.strings import joined, say
from game.terminal import is_terminal


def as_json(trace: Trace, tally: Tally) -> Iterator[str]:
    """Yield the answer as JSON, a route at a time: together they can be larger than memory."""
    maze = trace.maze
    before = {
        "unit": "cells",
        "rows": maze.rows,
        "cols": maze.cols,
        "start": maze.row_col(maze.start),
        "exits": list(map(maze.row_col, maze.exits)),
        "solver": trace.plan.solver.name,
    }
    after = {
        "complete": trace.stopped_by is None,
        "shortest": trace.flood.moves if trace.flood else par(maze),
        "calls": tally.calls,
        "max_depth": tally.max_depth,
    }
    yield json.dumps(before).removesuffix("}") + ', "routes": ['
    cells: list[str] = []
    for number, (kept, added) in enumerate(trace.route_changes()):
        cells[kept:] = ("[{}, {}]".format(*maze.graph.row_col(position)) for position in added)
        yield (", [" if number else "[") + ", ".join(cells) + "]"
    yield "], " + json.dumps(after).removeprefix("{") + "\n"


def in_pixels(trace: Trace, tally: Tally, overlay: Overlay, is_json: bool) -> Iterator[str]:
    """Yield the answer for a picture whose ink was followed, in pixels and not in cells."""
    maze = trace.maze
    lines = [overlay.line(list(maze.graph.cells(route))) for route in trace.routes()]
    best = overlay.line(list(maze.graph.cells(shortest_route(maze, maze.graph.start) or [])))
    length = round(sum(math.dist(*pair) for pair in pairwise(best)))
    if is_json:
        answer = {
            "unit": "pixels",
            "rows": overlay.size[0],
            "cols": overlay.size[1],
            "start": overlay.pixel_of(maze.start),
            "exits": list(map(overlay.pixel_of, maze.exits)),
            "solver": trace.plan.solver.name,
            "routes": lines,
            "complete": trace.stopped_by is None,
            "shortest": length,
            "calls": tally.calls,
            "max_depth": tally.max_depth,
        }
        yield json.dumps(answer) + "\n"
    else:
        yield " ".join("{},{}".format(*point) for point in best) + "\n"
        yield say("solve.in_pixels", length=length) + "\n"


def as_text(trace: Trace, tally: Tally, spelling: Spelling) -> Iterator[str]:
    """Yield a picture for each route of `all`, or else one with every cell that led out."""
    in_colour = is_terminal(sys.stdout) and not os.environ.get("NO_COLOR")
    cells = trace.maze.graph.cells
    if trace.plan.solver.frees_routes and tally.routes:
        for number, route in enumerate(trace.routes()):
            yield (
                ("\n" if number else "")
                + printed(trace.maze, spelling, cells(route), in_colour)
                + "\n"
            )
    else:
        led_out = chain.from_iterable(added for _, added in trace.route_changes())
        yield printed(trace.maze, spelling, cells(led_out), in_colour) + "\n"
    yield summary(trace, tally) + "\n"


def summary(trace: Trace, tally: Tally) -> str:
    """Return a line that says what a search found and what it cost."""
    solver = trace.plan.solver
    if tally.routes:
        fewest = par(trace.maze) if tally.routes > 1 else None
        key = "solve.routes" if fewest == tally.best_moves else "solve.routes_not_shortest"
        key = "solve.one_route" if tally.routes == 1 else key
        found = say(key, count=tally.routes, moves=tally.best_moves, fewest=fewest)
    else:
        found = say("solve.no_answer" if trace.stopped_by else "solve.no_route")
    cost = say(
        f"cost.{solver.frontier}", solver=solver.name, calls=tally.calls, depth=tally.max_depth
    )
    return joined([found + cost, why_stopped(trace)])


def why_stopped(trace: Trace) -> str:
    if trace.stopped_by is None:
        return ""
    return say(f"solve.stopped_by_{trace.stopped_by}", limit=trace.limit_met)
