"""What every part of the flow works with."""

from dataclasses import dataclass
from pathlib import Path

from game import files
from game.machine.window import Window
from game.saves.catalog import Catalog
from game.saves.progress import Progress
from game.saves.settings import Settings
from game.saves.store import Tell
from game.saves.walks import Walks
from game.ui.sound import Speaker
from game.ui.stack import ScreenStack


@dataclass(frozen=True)
class Context:
    stack: ScreenStack
    window: Window
    speaker: Speaker
    folder: Path  # the user's data folder
    settings: Settings
    progress: Progress
    walks: Walks
    tell: Tell  # shows a message that the player must not miss

    @property
    def own_folder(self) -> Path:
        """The folder of the user's own levels."""
        return files.own_levels(self.folder)

    def catalog(self) -> Catalog:
        """Return the levels as they are now on disk."""
        return Catalog(files.LEVELS, self.own_folder)
