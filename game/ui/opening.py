"""Open a dropped, pasted or named maze, asking for what its file does not settle."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.formats import Options, Reading, Source, Unsure
from game.play.puzzle import Puzzle
from game.strings import Message, Refusal
from game.ui.screen import Stage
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

    def preview(self, source: Source, options: Options, why: Message | Refusal) -> None:
        def play(chosen: Options) -> None:
            self.attempt(partial(source.read, chosen))

        self.stage.push(PreviewScreen(self.stage, self.name, source, options, why, play))

    def _ask(self, refusal: Refusal) -> None:
        if isinstance(refusal, Unsure):
            self.preview(refusal.source, refusal.proposal, refusal.doubt)
        else:
            notice(self.stage, refusal, "open.failed")
