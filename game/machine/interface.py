"""What the game needs of a machine. The window's part is in `window.py`, since it needs pygame."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from game.machine.window import Window

# It is given a function's full name, its argument, and something to call often while it waits.
Worker = Callable[[str, str, Callable[[], None]], str]


class Handover(Enum):
    """What became of text that was to be copied or shared."""

    COPIED = auto()
    OFFERED = auto()  # in a window of the system's own, which speaks for itself
    FAILED = auto()


class Baton(Protocol):
    """The right to run, which passes between a job and its caller."""

    def start(self, work: Callable[[], None]) -> None:
        """Begin the work, and wait until it pauses or ends."""

    def pause(self) -> None:
        """Hand the baton back to the caller, and wait for it. The job calls this."""

    def resume(self) -> None:
        """Hand the baton to the job, and wait until the work pauses or ends."""


class Machine(Protocol):
    address: str  # of the site that the game runs on, if it does
    can_pause: bool  # if not, each job runs to its end at once
    # These are None where the machine has no such thing.
    pick_file: Callable[[], None] | None  # the file then arrives as if it had been dropped
    ask_to_paste: Callable[[], None] | None  # where the user must allow that first
    download: Callable[[str, bytes], None] | None  # in place of writing to a folder
    worker: Worker | None  # a second Python, in place of starting other programs

    def baton(self) -> Baton: ...

    def locked(self, folder: Path) -> AbstractContextManager[None]:
        """Change what is stored only inside this. It raises OSError if that cannot be done."""

    def pasted_text(self) -> str: ...

    def copy_text(self, text: str) -> Handover: ...

    def share_text(self, text: str) -> Handover:
        """Offer text in a phone's share sheet, or else copy it."""

    def may_forget(self) -> bool:
        """Tell whether what is stored may be cleared without the player's asking."""

    def open_window(self, is_full_screen: bool) -> "Window":
        """Raise OSError if there is no display."""
