"""Dialogs that any screen may open: a notice, and the progress of long work."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import Rect

from game.jobs import Job
from game.machine.interface import Handover
from game.render.canvas import Canvas
from game.strings import Message, Refusal, failure
from game.ui.screen import Stage
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row

Made = TypeVar("Made")

_UNNOTICED_SECONDS = 0.04  # work that ends within this needs no dialog
_WORK_A_FRAME = 0.025  # only a progress bar is moving, so the work may have most of the time


def notice(stage: Stage, message: Message | Refusal, title: str = "notice.title") -> None:
    menu = Menu(stage, Message(title), [Row("menu.close", stage.pop)], message)
    menu.width = 560
    stage.push(menu)


def tell_of(stage: Stage, handover: Handover, if_copied: str) -> None:
    """Say whether text was copied, unless the system has a window of its own open."""
    if handover != Handover.OFFERED:
        stage.toast(Message(if_copied if handover == Handover.COPIED else "editor.not_copied"))


def work(
    stage: Stage,
    label: str,
    make: Callable[[], Made],
    then: Callable[[Made], object],
    otherwise: Callable[[Refusal], object] | None = None,
) -> None:
    """Make something, with progress shown if it takes long, then use it."""

    def finish(job: Job[Made]) -> None:
        try:
            made = job.result()
        except (Refusal, MemoryError) as error:
            if otherwise:
                otherwise(failure(error))
            else:
                notice(stage, failure(error))
        else:
            then(made)

    if (job := Job(make)).advance(_UNNOTICED_SECONDS):
        finish(job)
    else:
        stage.push(Busy(stage, Message(label), job, finish))


class Busy(Menu, Generic[Made]):
    """A dialog with the progress of work that takes longer than a frame. Esc cancels it."""

    def __init__(
        self, stage: Stage, title: Message, job: Job[Made], then: Callable[[Job[Made]], object]
    ) -> None:
        super().__init__(stage, title, [Row("menu.cancel", stage.pop)])
        self._job = job
        self._then = then
        self._seconds = 0.0

    def update(self, seconds: float) -> bool:
        self._seconds += seconds
        if self._job.advance(_WORK_A_FRAME):
            self.stage.pop()
            self._then(self._job)
        return True

    def close(self) -> None:
        self._job.cancel()

    def banner_height(self, canvas: Canvas) -> int:
        return canvas.px(30)

    def draw_banner(self, canvas: Canvas, area: Rect) -> None:
        bar = Rect(area.left, area.top + canvas.px(2), area.width, canvas.px(8))
        canvas.progress_bar(bar, self._job.share_done, self._seconds)
