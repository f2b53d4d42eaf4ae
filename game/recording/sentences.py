"""One plain sentence on what a step did, and why."""

from game.maze import Blocked, Direction, Event, Graph, Order, Position
from game.maze.boxes import LETTERS
from game.maze.grid import RULE_SYMBOLS
from game.recording.marks import FREE
from game.recording.replay import Replay
from game.solver import Plan, steps
from game.solver.registry import Frontier
from game.strings import listed, say

_WAYS_TO_GO = {
    Event.USED_PORTAL: "step.go_by_portal",
    Event.WENT_IN: "step.go_in",
    Event.CAME_OUT: "step.go_out",
    Event.SLID: "step.go_sliding",
}


def label(graph: Graph, position: Position) -> str:
    """Return a position as users see it: (3, 4), then any keys held, the boxes or the actors."""
    parts = [*map(str, graph.row_col(position)), graph.keys_held(position)]
    if boxes := graph.place(position).boxes:
        parts.append(say("step.in_boxes", boxes="".join(LETTERS[box] for box in boxes)))
    for name, (place,) in graph.actors(position):
        parts.append(f"{RULE_SYMBOLS[name]} {place.row},{place.col}")
    return f"({', '.join(filter(None, parts))})"


def way_word(way: Direction) -> str:
    return say(f"way.{way.word}")


def describe(plan: Plan) -> str:
    """Return the solver and its settings, for a heading."""
    parts = [say(f"solver.{plan.solver.name}"), order_in_words(plan.order)]
    is_forgetting = plan.forget and plan.solver.frontier != Frontier.QUEUE
    return " · ".join([*parts, say("watch.forgetting")] if is_forgetting else parts)


def order_in_words(order: Order) -> str:
    return listed(map(way_word, order))


def how_it_leads(graph: Graph, here: Position, there: Position) -> str:
    move = graph.move_between(here, there)
    how = next((key for event, key in _WAYS_TO_GO.items() if event in move.events), "step.go")
    return say(how, way=way_word(move.way), there=label(graph, there))


def explain(replay: Replay) -> str:
    """Return the sentence for a step. `stack` makes no calls, so it has some words of its own."""
    trace = replay.trace
    step = replay.step
    kind = replay.kind
    graph = trace.maze.graph
    here = trace.positions[step]
    solver = trace.plan.solver
    group = "stack" if solver.frontier == Frontier.STACK else "calls"
    if kind == steps.ENTERED and step == 0:
        clauses = [say(f"{group}.start")]
    elif kind == steps.ENTERED:
        there, here = here, trace.positions[replay.history.caller(step)]
        enter = say(f"{group}.enter", there=label(graph, there))
        passed = _passed_over(replay, here, graph.way_between(here, there))
        clauses = [*passed, how_it_leads(graph, here, there), enter]
    elif kind == steps.ROUTE_FOUND:
        number = replay.history.routes_by(step)
        moves = replay.history.moves_at(step)
        clauses = [say("step.route", number=number, moves=moves)]
    elif kind in (steps.LEFT_EXIT, steps.FREED_EXIT):
        clauses = [say(f"{group}.left_exit")]
    elif kind == steps.FORGOT:
        clauses = [say("step.forgot", count=len(trace.forgotten[step]))]
    elif kind in steps.FAILURES:
        ending = "dead_end" if kind == steps.DEAD_END else "dead_end_cleared"
        met = [say("step.caught")] if graph.is_caught(here) else _passed_over(replay, here, None)
        clauses = [*met, say(f"{group}.{ending}")]
    elif kind == steps.UNMARKED:
        clauses = [say("step.unmarked")]
    elif solver.finds_many:
        clauses = [say("step.kept_mark")]
    else:
        way = graph.way_between(here, trace.positions[step - 1])
        clauses = [say(f"{group}.led_out", way=way_word(way))]
    return say("step.sentence", here=label(graph, here), clauses=say("comma").join(clauses))


def _passed_over(replay: Replay, here: Position, taken: Direction | None) -> list[str]:
    """Return what the call at `here` met since it last had its turn, up to the way that it took."""
    trace = replay.trace
    ways = list(trace.plan.order)
    clauses = []
    if (before := trace.kinds[replay.step - 1]) in steps.RETURNS and replay.step:
        tried = trace.maze.graph.way_between(here, trace.positions[replay.step - 1])
        ways = ways[ways.index(tried) + 1 :]
        value = before not in steps.FAILURES
        if trace.plan.solver.frontier == Frontier.CALLS:
            clauses.append(say("step.came_back", way=way_word(tried), value=value))
    for way in ways if taken is None else ways[: ways.index(taken)]:
        clauses.append(say(_obstacle(replay, here, way), way=way_word(way)))
    return clauses


def _obstacle(replay: Replay, here: Position, way: Direction) -> str:
    if isinstance(move := replay.trace.maze.graph.move(here, way), Blocked):
        return f"step.{move.name.lower()}"
    return "step.off_shortest" if replay.marks[move.to] == FREE else "step.marked"
