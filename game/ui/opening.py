"""Open a dropped, pasted or named maze, asking for what its file does not settle."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.formats import FoundGrid, FoundPicture, Look, Options, Reading, Unsure
from game.play.puzzle import Puzzle
from game.strings import Message, Refusal
from game.ui.screen import Stage
from game.ui.screens.ink import InkScreen
from game.ui.screens.preview import PreviewScreen
from game.ui.widgets.dialogs import notice, work


@dataclass(frozen=True)
class Opening:
    """The game that is being played stays as it is until this has succeeded."""

    stage: Stage
    name: str
    then: Callable[[Puzzle], None]

    def attempt(self, read: Callable[[], Reading]) -> None:
        def prepare() -> Puzzle:
            reading = read()
            return Puzzle(reading.level, self.name, reading=reading)

        work(self.stage, "busy.opening", prepare, self.then, self._ask)

    def reread(self, reading: Reading) -> None:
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

    def _ask(self, refusal: Refusal) -> None:
        if isinstance(refusal, Unsure):
            self._preview(refusal.grid, refusal.drawing, refusal.options, refusal.doubt)
        else:
            notice(self.stage, refusal, "open.failed")
