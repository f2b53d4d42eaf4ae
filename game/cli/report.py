"""What `solve` prints."""

import json
import os
import sys
from collections.abc import Iterator
from itertools import chain

from game.formats import Spelling
from game.formats.printed import printed
from game.solver import Tally, Trace, par
from game.strings import joined, say


def as_json(trace: Trace, tally: Tally) -> str:
    maze = trace.maze
    return json.dumps(
        {
            "rows": maze.rows,
            "cols": maze.cols,
            "start": maze.row_col(maze.start),
            "exits": list(map(maze.row_col, maze.exits)),
            "solver": trace.plan.solver,
            "routes": [list(map(maze.row_col, route)) for route in trace.routes()],
            "complete": trace.stopped_by is None,
            "shortest": trace.flood.moves if trace.flood else par(maze),
            "calls": tally.calls,
            "max_depth": tally.max_depth,
        }
    )


def pictures(trace: Trace, tally: Tally, spelling: Spelling) -> Iterator[str]:
    """One for each route of `all`; otherwise one with every cell that led out."""
    in_colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    if trace.plan.solver == "all" and tally.routes:
        for number, route in enumerate(trace.routes()):
            yield "\n" * bool(number) + printed(trace.maze, spelling, route, in_colour)
    else:
        yield printed(trace.maze, spelling, chain.from_iterable(trace.routes()), in_colour)


def summary(trace: Trace, tally: Tally) -> str:
    if tally.routes:
        key = "solve.one_route" if tally.routes == 1 else "solve.routes"
        found = say(key, count=tally.routes, moves=tally.best_moves)
    else:
        found = say("solve.no_answer" if trace.stopped_by else "solve.no_route")
    cost = say("solve.cost", solver=trace.plan.solver, calls=tally.calls, depth=tally.max_depth)
    return joined([found + cost, why_stopped(trace)])


def why_stopped(trace: Trace) -> str:
    if trace.stopped_by is None:
        return ""
    return say(f"solve.stopped_by_{trace.stopped_by}", limit=trace.limit_met)
