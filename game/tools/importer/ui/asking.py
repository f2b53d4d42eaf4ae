"""Ask the user how to read a file: by ticking a grid's walls, or by correcting a picture's ink."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.formats import Options, Question, Reading
from game.strings import Message, Refusal
from game.tools.importer.reading import FoundGrid, FoundPicture, Imported, Look, Unsure
from game.tools.importer.ui.ink import InkScreen
from game.tools.importer.ui.preview import PreviewScreen
from game.ui.screen import Stage
from game.ui.widgets.dialogs import work


@dataclass(frozen=True)
class Asking:
    stage: Stage
    name: str  # of the file
    attempt: Callable[[Callable[[], Reading]], None]  # given a way to read it, tries to play that

    def about(self, question: Question) -> None:
        """Ask what the importer could not settle."""
        assert isinstance(question, Unsure)
        self._preview(question.grid, question.drawing, question.options, question.doubt)

    def again(self, reading: Reading) -> None:
        """Let the user change how a file was read."""
        assert isinstance(reading, Imported)
        self._preview(reading.grid, reading.drawing, reading.options, Message("open.as_read"))

    def _preview(
        self,
        grid: FoundGrid | None,
        drawing: FoundPicture | None,
        options: Options,
        why: Message | Refusal,
    ) -> None:
        def play(chosen_grid: FoundGrid, chosen: Options) -> None:
            self.attempt(partial(chosen_grid.read, chosen))

        if grid:
            follow_ink = partial(self._follow_ink, drawing, Options()) if drawing else None
            self.stage.push(
                PreviewScreen(self.stage, self.name, grid, options, why, play, follow_ink)
            )
        elif drawing:
            self._follow_ink(drawing, options)

    def _follow_ink(self, drawing: FoundPicture, options: Options) -> None:
        def play(chosen: Options) -> None:
            self.attempt(partial(drawing.read, chosen))

        def show(look: Look) -> None:
            self.stage.push(InkScreen(self.stage, self.name, drawing, asked, look, play))

        asked = replace(options, pixels=True)
        work(self.stage, "busy.opening", partial(drawing.look, asked), show)
