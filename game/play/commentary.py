"""An auto-solve in words."""

from game.play.autosolve import FULL_FLOOD, AutoSolve
from game.solver import Plan
from game.solver.explain import explain
from game.solver.trace import FINDS_MANY, ROUTE_FOUND
from game.strings import say


def plan_in_words(plan: Plan) -> str:
    order = say("comma").join(say(f"way.{way.word}") for way in plan.order)
    parts = [say(f"solver.{plan.solver}"), order, say("watch.forgetting") * plan.forget]
    return " · ".join(filter(None, parts))


def figures(solving: AutoSolve) -> list[str]:
    replay, history = solving.replay, solving.history
    counters = [say("figure.calls", count=replay.calls), say("figure.depth", count=replay.depth)]
    if solving.trace.plan.solver not in FINDS_MANY:
        return [*counters, say("figure.dead_ends", count=replay.dead_ends)]
    counters.append(say("figure.routes", count=history.routes_by(replay.step)))
    if (best := history.best_by(replay.step)) is not None:
        counters.append(say("figure.best", moves=history.moves_at(best)))
    return counters


def verdict(solving: AutoSolve) -> str:
    """What the window's title ends with."""
    if (best := solving.history.best_by(solving.replay.step)) is not None:
        return say("title.route", moves=solving.history.moves_at(best))
    return say("title.no_route") if solving.is_at_end and not solving.trace.stopped_by else ""


def commentary(solving: AutoSolve) -> str:
    replay, history = solving.replay, solving.history
    if solving.flooded < FULL_FLOOD:
        return say("watch.flooding")
    if replay.step < 0 or solving.is_waiting:
        return say("watch.searching")
    if solving.is_at_end and not (solving.paused and not solving.is_over):
        return _ending(solving)
    if replay.kind == ROUTE_FOUND and solving.outcome and len(history.route_steps) > 1:
        number, moves = history.routes_by(replay.step), history.moves_at(replay.step)
        this = say("watch.route", number=number, count=len(history.route_steps), moves=moves)
        return this + _shortest(solving)
    return explain(replay)


def _ending(solving: AutoSolve) -> str:
    trace, count = solving.trace, len(solving.history.route_steps)
    stopped = ""
    if trace.stopped_by:
        stopped = say(f"watch.stopped_by_{trace.stopped_by}", limit=trace.limit_met)
    if count > 1:
        return stopped + say("watch.found_many", count=count) + _shortest(solving)
    if count:
        return stopped + say(
            "watch.found", moves=solving.history.moves_at(solving.history.route_steps[0])
        )
    return stopped or say("watch.no_route")


def _shortest(solving: AutoSolve) -> str:
    history = solving.history
    best = history.record_steps[-1]
    return say("watch.shortest", number=history.routes_by(best), moves=history.moves_at(best))
