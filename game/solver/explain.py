"""One plain sentence on what a step did, and why."""

from game.maze import Direction, Maze, Position
from game.solver.marks import FREE
from game.solver.replay import Replay
from game.solver.trace import DEAD_END, ENTERED, FINDS_MANY, FORGOT, LEFT_EXIT, RETURNS, ROUTE_FOUND
from game.strings import say


def place(maze: Maze, position: Position) -> str:
    """A position as users see it: (3, 4), or (3, 4, ab) with keys held."""
    parts = [*map(str, maze.row_col(position)), maze.held(position)]
    return f"({', '.join(filter(None, parts))})"


def explain(replay: Replay) -> str:
    trace, step, kind = replay.trace, replay.step, replay.kind
    maze, here = trace.maze, trace.positions[step]
    if kind == ENTERED and step == 0:
        clauses = [say("step.start")]
    elif kind == ENTERED:
        there, here = here, trace.positions[replay.history.caller(step)]
        way = maze.direction(here, there)
        go = say("step.go", way=_word(way), there=place(maze, there))
        clauses = [*_passed_over(replay, here, way), go]
    elif kind == ROUTE_FOUND:
        number, moves = replay.history.routes_by(step), replay.history.moves_at(step)
        clauses = [say("step.route", number=number, moves=moves)]
    elif kind == LEFT_EXIT:
        clauses = [say("step.left_exit")]
    elif kind == FORGOT:
        clauses = [say("step.forgot", count=len(trace.forgotten[step]))]
    elif kind == DEAD_END:
        ending = "step.dead_end_cleared" if trace.plan.forget else "step.dead_end"
        clauses = [*_passed_over(replay, here, None), say(ending)]
    elif trace.plan.solver in FINDS_MANY:
        clauses = [say(f"step.led_out_{trace.plan.solver}")]
    else:
        way = maze.direction(here, trace.positions[step - 1])
        clauses = [say("step.led_out", way=_word(way))]
    return say("step.sentence", here=place(maze, here), clauses=say("comma").join(clauses))


def _word(way: Direction) -> str:
    return say(f"way.{way.word}")


def _passed_over(replay: Replay, here: Position, taken: Direction | None) -> list[str]:
    """What the call at `here` met since it last had its turn, up to the way that it took."""
    trace, maze = replay.trace, replay.trace.maze
    ways, clauses = list(trace.plan.order), []
    if (before := trace.kinds[replay.step - 1]) in RETURNS:
        tried = maze.direction(here, trace.positions[replay.step - 1])
        ways = ways[ways.index(tried) + 1 :]
        clauses.append(say("step.came_back", way=_word(tried), value=before != DEAD_END))
    for way in ways if taken is None else ways[: ways.index(taken)]:
        clauses.append(say(_obstacle(replay, here, way), way=_word(way)))
    return clauses


def _obstacle(replay: Replay, here: Position, way: Direction) -> str:
    maze = replay.trace.maze
    if (there := maze.move(here, way)) is not None:
        return "step.off_shortest" if replay.marks[there] == FREE else "step.marked"
    cell = maze.beside(here, way)
    return "step.locked" if cell is not None and maze.is_locked(cell, here) else "step.wall"
