"""A user's corrections to a picture, with undo, and what Clew sees after them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.formats import Options
from game.jobs import Job
from game.tools.importer.reading import FoundPicture, Look

_WORK_A_FRAME = 0.025  # seconds; nothing else is moving


class Corrections:
    """The user's changes to a picture.

    After each change the walls are shown first, since the route takes ten times as long.
    """

    def __init__(self, drawing: FoundPicture, asked: Options, look: Look) -> None:
        self.asked = asked  # only what the user has chosen
        self.look = look
        self.job: Job[Look] | None = None
        self._drawing = drawing
        self._versions = [asked]
        self._at = 0
        self._next_work: Callable[[], Look] | None = None

    def change(self, asked: Options) -> None:
        """Show other options. They can be undone once they have been committed."""
        if asked != self.asked:
            self.asked = asked
            self.stop()
            self.job = Job(partial(self._sketch, asked))
            self._next_work = partial(self._drawing.look, asked)

    def commit(self) -> None:
        if self.asked != self._versions[self._at]:
            self._at += 1
            self._versions[self._at :] = [self.asked]

    def undo(self) -> None:
        self._go_to(self._at - 1)

    def redo(self) -> None:
        self._go_to(self._at + 1)

    def update(self) -> bool:
        """Go on with the work. Tell whether there is a new look."""
        if not (self.job and self.job.advance(_WORK_A_FRAME)):
            return False
        self.look = self.job.result()
        self.job = self._next_work and Job(self._next_work)
        self._next_work = None
        return True

    def stop(self) -> None:
        if self.job:
            self.job.cancel()

    def _go_to(self, version: int) -> None:
        if 0 <= version < len(self._versions):
            self._at = version
            self.change(self._versions[version])

    def _sketch(self, asked: Options) -> Look:
        """Return the new walls, with the ends as they were and no route."""
        shown = self.look.options
        options = replace(
            asked,
            start=asked.start or shown.start,
            exits=asked.exits or shown.exits,
            wall=asked.wall or shown.wall,
            ink=asked.ink or shown.ink,
        )
        return self.look._replace(ground=self._drawing.sketch(asked), options=options, route=())
