"""What every screen is to the loop, and the frame that the full ones share."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from game.render.canvas import Canvas
from game.strings import Message, in_local_keys, say
from game.ui.keys import Binding, Press, action_for

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.board import Board

Pixel = tuple[int, int]
LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON = 1, 2, 3
MARGIN = 28
WORK_A_FRAME = 0.003  # seconds that a screen gives its background work


class Screen:
    is_dialog = False  # drawn over the screen beneath

    def __init__(self, app: "App", bindings: Sequence[Binding] = ()) -> None:
        self.app = app
        self.bindings = list(bindings)
        self.actions: dict[str, Callable[[], object]] = {"back": app.pop, "help": app.go.help}
        self.board: Board | None = None
        self._buttons: list[tuple[Rect, Callable[[], object]]] = []

    @property
    def window_title(self) -> str | None:
        """What follows "Clew: ". None leaves it to the screen beneath."""
        return None

    @property
    def text_area(self) -> Rect | None:
        """Where text is being typed, if it is."""
        return None

    @property
    def is_visible(self) -> bool:
        return True

    def update(self, seconds: float) -> bool:
        """Let time pass. True if the picture has changed."""
        return False

    def keep_up(self, seconds: float) -> None:
        """Let time pass, even under other screens."""

    def keep_work(self) -> Message | None:
        """Put what is unsaved on disk. Gives the reason if that cannot be done."""
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """The screen is leaving for good."""
        # These lead back to the screen, and would keep it and its search in memory.
        self.actions, self._buttons = {}, []

    def press(self, press: Press) -> bool:
        """True if the key meant something here."""
        if action := action_for(press, self.bindings):
            self.actions[action]()
        return action is not None

    def release(self, press: Press) -> None:
        pass

    def type(self, text: str, is_final: bool) -> None:
        pass

    def click(self, pixel: Pixel, button: int) -> None:
        for rect, action in self._buttons:
            if button == LEFT_BUTTON and rect.collidepoint(pixel):
                action()
                return

    def point(self, pixel: Pixel, moved: Pixel, button: int | None) -> None:
        """The pointer moved, with `button` held or none."""
        if self.board and button == MIDDLE_BUTTON:
            self.board.pan(moved)

    def unclick(self) -> None:
        pass

    def scroll(self, notches: int, pixel: Pixel) -> None:
        if self.board:
            self.board.camera.zoom(notches, pixel)

    def draw_key_bar(self, canvas: Canvas, bindings: Sequence[Binding] = ()) -> int:
        """As many keys as fit, each a button too. Gives the top of the bar."""
        theme, gap, space = canvas.theme, canvas.px(7), canvas.px(17)
        shown = [
            (binding, key_cap(binding), say(f"key.{binding.words}"))
            for binding in bindings or self.bindings
            if binding.rank
        ]
        widths = {
            cap: canvas.key_cap_width(cap) + gap + canvas.small.width(words) + space
            for _, cap, words in shown
        }
        left, middle = canvas.px(MARGIN), canvas.rect.bottom - canvas.px(27)
        while sum(widths[cap] for _, cap, _ in shown) - space > canvas.rect.width - 2 * left:
            shown.remove(max(shown, key=lambda entry: entry[0].rank))
        self._buttons = []
        for binding, cap, words in shown:
            rect = canvas.key_cap(cap, left, middle)
            said = canvas.text(words, canvas.small, theme.quiet, midleft=(rect.right + gap, middle))
            if len(actions := set(binding.actions.values())) == 1:
                self._buttons.append((rect.union(said), self.actions[actions.pop()]))
            left += widths[cap]
        return canvas.rect.bottom - canvas.px(48)


def key_cap(binding: Binding) -> str:
    return say("cap.arrows") if binding.cap == "Arrows" else in_local_keys(binding.cap)


def draw_figures(canvas: Canvas, figures: Sequence[str], right: int, middle: int) -> int:
    """Counters, ending at `right`. Gives their left edge."""
    for figure in reversed(figures):
        # Room as for zeros, the widest digit, so that a counter does not shake its neighbours.
        width = canvas.body.width("".join("0" if char.isdigit() else char for char in figure))
        canvas.text(figure, canvas.body, canvas.theme.quiet, midleft=(right - width, middle))
        right -= width + canvas.px(20)
    return right


def clock_time(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))
