"""What to tell someone whose program did not run, or ran no search."""

from game.strings import Refusal
from game.tools.tracer.infer.cells import is_a_maker
from game.tools.tracer.log import Ending, Log
from game.tools.tracer.request import Request

ERRORS = "crash", "raise", "assert", "depth"


def obstacle(ending: Ending) -> Refusal:
    """Say what kept the program from running, and what to do about it."""
    cause = "limit" if ending.cause in ("time", "lines", "deep") else ending.cause
    key = "stopped.crash" if cause in ERRORS else f"stopped.{cause}"
    return Refusal(key, at=ending.line, error=ending.words, name=ending.file)


def why_no_search(log: Log, request: Request) -> Refusal | None:
    if log.ending and log.ending.cause != "exit":
        return obstacle(log.ending)
    if request.search and log.counts and request.search > (count := max(log.counts.values())):
        return Refusal("trace.few_searches", count=count)
    recursive = {
        name: facts
        for facts in log.sources.values()
        for name in facts.routines
        if facts.is_recursive(name)
    }
    if request.function and request.function not in recursive:
        return Refusal("trace.no_such_function", function=request.function)
    if not (unused := [name for name in recursive if name not in log.counts]):
        return None
    name = min(unused, key=lambda it: (it != request.function, is_a_maker(recursive[it], it)))
    routine = recursive[name].routines[name]
    key = "yields" if routine.yields else "never_called" if routine.takes_arguments else "in_object"
    return Refusal(f"trace.{key}", function=name)
