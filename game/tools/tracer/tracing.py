"""Run a program once, and work out its search."""

from dataclasses import replace

from game.strings import Refusal
from game.tools.tracer.backend import backend_for
from game.tools.tracer.guard.scratch import thrown_away
from game.tools.tracer.infer.inference import understand
from game.tools.tracer.infer.summary import traced
from game.tools.tracer.log import Task
from game.tools.tracer.request import Request
from game.tools.tracer.results import Traced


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
