"""What every screen is to the loop, and the little of the loop that a screen may use."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from pygame import Rect

from game.formats import Level
from game.maze import Direction
from game.render.canvas import CROWDED_SCREEN, Canvas, Room
from game.strings import Message, Refusal
from game.ui.bindings import Binding

Pixel = tuple[int, int]
MARGIN = 28
WORK_A_FRAME = 0.003  # seconds that a screen gives its background work


class Command(NamedTuple):
    """What the user asked for. A screen carries it out with its method `do_<name>`."""

    name: str
    arguments: tuple[object, ...] = ()


class Lens(Protocol):
    def zoom(self, change: int, anchor: Pixel | None = None) -> None: ...

    def fit(self) -> None: ...

    def pan(self, right: float, down: float) -> None: ...


class Stage(Protocol):
    """The stack of screens."""

    def push(self, screen: "Screen") -> None: ...

    def pop(self) -> None: ...

    def close_dialogs(self) -> None: ...

    def toast(self, message: Message | Refusal | str) -> None: ...

    @property
    def spare_seconds(self) -> float: ...


class Screen:
    is_dialog = False  # drawn over the screen beneath
    fills_the_window = False  # so there is no need to clear it first
    has_buttons = True  # in place of its bar of keys, for a finger
    stroke: Literal["swipe", "pan", "drag"] = "drag"  # what a moving finger does

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.buttons: list[tuple[Rect, Command]] = []  # as last drawn

    @property
    def bindings(self) -> Sequence[Binding]:
        return ()

    @property
    def rooms(self) -> Sequence[Room]:
        """The least that it can be laid out in. With none of them, it is drawn smaller."""
        return CROWDED_SCREEN

    @property
    def window_title(self) -> str | None:
        """What follows "Clew: ". None leaves it to the screen beneath."""
        return None

    @property
    def text_area(self) -> Rect | None:
        """Where text is being typed, if it is."""
        return None

    @property
    def wants_digits(self) -> bool:
        """Tell whether what is being typed is a number, for which a phone has a pad."""
        return False

    @property
    def is_visible(self) -> bool:
        return True

    @property
    def camera(self) -> Lens | None:
        """What zooms and drags its maze, if it shows one."""
        return None

    @property
    def level(self) -> Level | None:
        """The one that it shows, which gives the whole window its colours."""
        return None

    def click_at(self, pixel: Pixel) -> Command:
        """Return the command of the button under a pixel, or else a plain click."""
        under = (command for rect, command in self.buttons if rect.collidepoint(pixel))
        return next(under, Command("click", (pixel,)))

    def update(self, seconds: float) -> bool:
        """Let time pass. True if the picture has changed."""
        return False

    def hold_still(self) -> None:
        """Pause, if it plays by itself."""

    def keep_up(self, seconds: float) -> None:
        """Let time pass, even under other screens."""

    def keep_work(self) -> Message | None:
        """Put what is unsaved on disk. Gives the reason if that cannot be done."""
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Let go of what it holds, as it leaves for good."""

    def do_back(self) -> None:
        self.stage.pop()

    def do_cancel_touch(self) -> None:
        """Take back what a stroke has begun, since it was a pinch or the system's own gesture."""

    def let_go(self, way: Direction) -> None:
        """Note that a direction's key was released, on this screen or on one above it."""

    def do_scroll(self, notches: int, pixel: Pixel) -> None:
        if self.camera:
            self.camera.zoom(notches, pixel)

    def do_pan(self, moved: Pixel) -> None:
        if self.camera:
            self.camera.pan(*moved)
