"""Run a program once, and work out its search."""

from dataclasses import replace

from game.strings import Refusal
from game.tracer.backend import backend_for
from game.tracer.guard.scratch import thrown_away
from game.tracer.infer.inference import understand
from game.tracer.infer.summary import traced
from game.tracer.log import Task
from game.tracer.request import Request
from game.tracer.results import Traced


def trace(request: Request) -> Traced:
    try:
        with backend_for(request) as backend:
            log = backend.run(Task(request.function, request.search, request.seed, True))
        found = traced(understand(log, request))
    except Refusal as refusal:
        refusal.file = request.path.name
        raise
    notes = backend.notes + thrown_away(backend.scratch)
    return replace(found, summary=found.summary + notes, typed=backend.typed)
