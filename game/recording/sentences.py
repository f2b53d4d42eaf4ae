"""One plain sentence on what a step did, and why."""

from game.maze import Blocked, Direction, Event, Graph, Position
from game.maze.boxes import LETTERS
from game.recording.marks import FREE
from game.recording.replay import Replay
from game.solver import steps
from game.strings import say

_WAYS_TO_GO = {
    Event.USED_PORTAL: "step.go_by_portal",
    Event.WENT_IN: "step.go_in",
    Event.CAME_OUT: "step.go_out",
    Event.SLID: "step.go_sliding",
}


def label(graph: Graph, position: Position) -> str:
    """A position as users see it: (3, 4), then any keys held, the boxes or the Minotaur."""
    parts = [*map(str, graph.row_col(position)), graph.keys_held(position)]
    if boxes := graph.place(position).boxes:
        parts.append(say("step.in_boxes", boxes="".join(LETTERS[box] for box in boxes)))
    if minotaur := graph.minotaur(position):
        parts.append(f"M {minotaur.row},{minotaur.col}")
    return f"({', '.join(filter(None, parts))})"


def way_word(way: Direction) -> str:
    return say(f"way.{way.word}")


def explain(replay: Replay) -> str:
    trace, step, kind = replay.trace, replay.step, replay.kind
    graph, here = trace.maze.graph, trace.positions[step]
    if kind == steps.ENTERED and step == 0:
        clauses = [say("step.start")]
    elif kind == steps.ENTERED:
        there, here = here, trace.positions[replay.history.caller(step)]
        way = graph.way_between(here, there)
        events = graph.move_between(here, there).events
        how = next((key for event, key in _WAYS_TO_GO.items() if event in events), "step.go")
        go = say(how, way=way_word(way), there=label(graph, there))
        clauses = [*_passed_over(replay, here, way), go]
    elif kind == steps.ROUTE_FOUND:
        number, moves = replay.history.routes_by(step), replay.history.moves_at(step)
        clauses = [say("step.route", number=number, moves=moves)]
    elif kind in (steps.LEFT_EXIT, steps.FREED_EXIT):
        clauses = [say("step.left_exit")]
    elif kind == steps.FORGOT:
        clauses = [say("step.forgot", count=len(trace.forgotten[step]))]
    elif kind in steps.FAILURES:
        ending = "step.dead_end" if kind == steps.DEAD_END else "step.dead_end_cleared"
        met = [say("step.caught")] if graph.is_caught(here) else _passed_over(replay, here, None)
        clauses = [*met, say(ending)]
    elif kind == steps.UNMARKED:
        clauses = [say("step.unmarked")]
    elif trace.plan.solver.finds_many:
        clauses = [say("step.kept_mark")]
    else:
        way = graph.way_between(here, trace.positions[step - 1])
        clauses = [say("step.led_out", way=way_word(way))]
    return say("step.sentence", here=label(graph, here), clauses=say("comma").join(clauses))


def _passed_over(replay: Replay, here: Position, taken: Direction | None) -> list[str]:
    """What the call at `here` met since it last had its turn, up to the way that it took."""
    trace = replay.trace
    ways, clauses = list(trace.plan.order), []
    if (before := trace.kinds[replay.step - 1]) in steps.RETURNS and replay.step:
        tried = trace.maze.graph.way_between(here, trace.positions[replay.step - 1])
        ways = ways[ways.index(tried) + 1 :]
        value = before not in steps.FAILURES
        clauses.append(say("step.came_back", way=way_word(tried), value=value))
    for way in ways if taken is None else ways[: ways.index(taken)]:
        clauses.append(say(_obstacle(replay, here, way), way=way_word(way)))
    return clauses


def _obstacle(replay: Replay, here: Position, way: Direction) -> str:
    if isinstance(move := replay.trace.maze.graph.move(here, way), Blocked):
        return f"step.{move.name.lower()}"
    return "step.off_shortest" if replay.marks[move.to] == FREE else "step.marked"
