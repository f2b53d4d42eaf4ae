"""Check a program, by itself or against a model."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from game.jobs import Cancelled, checkpoint
from game.strings import Message, Refusal
from game.tools.tracer.backend import backend_for
from game.tools.tracer.check.examination import Examination, first_run
from game.tools.tracer.check.marking import Marking
from game.tools.tracer.check.model import Model
from game.tools.tracer.guard.scratch import thrown_away
from game.tools.tracer.request import Request
from game.tools.tracer.results import Checked, MazeRows, Watched

Wait = Callable[[], None]


@contextmanager
def model_for(request: Request, wait: Wait = checkpoint) -> Iterator[Model | None]:
    if request.model is None:
        yield None
        return
    own = replace(request, path=request.model, may_ask=False)
    with ExitStack() as stack:
        try:
            model = Model(stack.enter_context(backend_for(own, wait)), own)
        except Refusal as refusal:
            refusal.file = str(request.model)
            raise
        yield model


def check(
    request: Request, model: Model | None, wait: Wait = checkpoint, shown: MazeRows | None = None
) -> Watched:
    """Check a program on many mazes.

    With `shown`, also trace the first fault, or else the maze that is drawn there.
    """
    is_recursive = False
    try:
        if model:
            model.refuse_another_language(request.path)
        with backend_for(request, wait) as backend:
            if model:
                exam: Marking | Examination = Marking(backend, request, model)
            else:
                first = first_run(backend, request)
                is_recursive = first.has_recursed
                exam = Examination(backend, request, first)
            checked = exam.verdict()
            checked.notes += backend.notes + thrown_away(backend.scratch)
            if shown is None or not (checked.faults or shown):
                return Watched(checked, None, None)
            traced, fault = exam.watch(shown)
            if traced:
                traced.typed = backend.typed
            if fault and checked.faults:
                fault = checked.faults[0]._replace(step=fault.step)
            return Watched(checked, traced, fault)
    except Refusal as refusal:
        return Watched(Checked(is_recursive=is_recursive, refused=refusal.cause), None, None)
    except Cancelled:
        raise
    except Exception as error:  # one odd program must not cost a whole class its marks
        reason = Message("trace.unknown", error=f"{type(error).__name__}: {error}")
        return Watched(Checked(refused=reason), None, None)


def check_again(request: Request, shown: MazeRows) -> Watched:
    with model_for(request) as model:
        return check(request, model, shown=shown)
