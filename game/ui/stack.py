"""The screens that are open, one over another, and the line that passes over them."""

from collections.abc import Sequence
from typing import TypeVar

from game.render.canvas import SIMPLE_SCREEN, Canvas
from game.strings import Message, Refusal
from game.ui.screen import WORK_A_FRAME, Screen
from game.ui.widgets.messages import draw_message

_WORK_AND_DRAWING = 0.0065  # seconds of a frame

AnyScreen = TypeVar("AnyScreen", bound=Screen)


class ScreenStack:
    def __init__(self) -> None:
        self._screens: list[Screen] = []
        self.is_stale = True  # the picture must be drawn again
        self.drawing_seconds = 0.0
        self._toast_over: Sequence[Screen] = []  # a dialog that opens later hides the message
        self._toast: Message | Refusal | str | None = None
        self._toast_seconds = 0.0

    @property
    def screens(self) -> Sequence[Screen]:
        """All of them, the lowest first."""
        return self._screens

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def main(self) -> Screen:
        """The newest screen that is not a dialog."""
        return next(screen for screen in reversed(self.screens) if not screen.is_dialog)

    @property
    def spare_seconds(self) -> float:
        """What drawing leaves of a frame, for work in the background."""
        return max(_WORK_AND_DRAWING - self.drawing_seconds, WORK_A_FRAME / 3)

    @property
    def title(self) -> str:
        titles = (screen.window_title for screen in reversed(self.screens))
        return ": ".join(filter(None, ["Clew", next(filter(None, titles), "")]))

    def find(self, kind: type[AnyScreen]) -> AnyScreen | None:
        """Return the lowest open screen of a kind."""
        return next((screen for screen in self._screens if isinstance(screen, kind)), None)

    def push(self, screen: Screen) -> None:
        self._screens.append(screen)
        self.is_stale = True

    def pop(self) -> None:
        """Close the top screen, unless it is the only one."""
        if len(self._screens) > 1:
            self.remove(self.top)

    def remove(self, screen: Screen) -> None:
        self._screens.remove(screen)
        screen.close()
        self.is_stale = True

    def replace(self, old: Screen, new: Screen) -> None:
        self._screens.insert(self._screens.index(old), new)
        self.remove(old)

    def back_to(self, screen: Screen) -> None:
        """Close every screen above one."""
        while self.top is not screen:
            self.pop()

    def close_dialogs(self) -> None:
        while self.top.is_dialog:
            self.pop()

    def close_all(self) -> None:
        """Close every screen, and take away any message. Another screen must follow."""
        while self._screens:
            self.remove(self.top)
        self._toast = None

    def toast(self, message: Message | Refusal | str) -> None:
        """Show a line that passes by itself."""
        self._toast = message
        self._toast_seconds = 2 + len(str(message)) / 18
        self._toast_over = self.screens[-1:]
        self.is_stale = True

    def update(self, seconds: float, real_seconds: float) -> None:
        for screen in self.screens:
            screen.keep_up(real_seconds)
        if self.top.update(seconds):
            self.is_stale = True
        self._toast_seconds -= seconds
        if self._toast and self._toast_seconds < 0:
            self._toast = None
            self.is_stale = True

    def draw(self, canvas: Canvas) -> None:
        if not self.main.fills_the_window:
            canvas.clear()
        canvas.make_room(*self.main.rooms)
        if self.main.has_buttons:
            canvas.leave_room_for_buttons()
        self.main.draw(canvas)
        has_dialog = self.top.is_dialog and self.top.is_visible
        if has_dialog:
            canvas.veil(0.73)
            canvas.written.clear()
            canvas.keep_clear.clear()
            canvas.ball.size = 0, 0  # a message must rather stay clear of the dialog
            canvas.make_room(*self.top.rooms)
            self.top.draw(canvas)
        if self._toast and (not has_dialog or self.top in self._toast_over):
            canvas.make_room(*SIMPLE_SCREEN)
            if not has_dialog and self.main.has_buttons:
                canvas.leave_room_for_buttons()
            canvas.keep_clear += [rect for rect, _ in self.top.buttons]
            draw_message(canvas, str(self._toast), canvas.theme.faint)
