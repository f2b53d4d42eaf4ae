"""The one loop. It makes each frame that the window asks for, and hands each command on."""

from functools import cache
from pathlib import Path
from time import perf_counter

from game import jobs
from game.files import clear_unfinished, own_levels
from game.machine import machine
from game.render.art import sprites
from game.render.canvas import Canvas
from game.render.theme import DARK, THEMES, Theme, dressed_for
from game.saves.progress import Progress
from game.saves.settings import Settings
from game.saves.walks import Walks
from game.solver import FIRST
from game.strings import Message, Refusal, use_language, use_touch
from game.ui.controls.input import Input
from game.ui.flow.context import Context
from game.ui.flow.flow import Flow
from game.ui.screen import WORK_A_FRAME, Command, Screen
from game.ui.sound import Speaker
from game.ui.stack import ScreenStack
from game.ui.widgets.board import Board
from game.ui.widgets.dialogs import notice

_FRAMES_A_SECOND = 60
_RESTING_POLLS, _REST_SECONDS = 30, 0.5  # a second, once nothing has been drawn for so long
_SECONDS_TO_PREPARE = 0.2  # with nothing drawn


class App:
    """The game: its window, its stores and its screens."""

    longest_frame = 0.1  # seconds; after a longer gap, the picture does not leap

    def __init__(self, folder: Path) -> None:
        self.stack = ScreenStack()
        self.canvas: Canvas | None = None  # the last picture drawn
        self._has_input: Screen | None = None
        self._notices: list[Message] = []  # what the player must not miss
        self._seconds_still = 0.0
        self._title = ""
        for place in folder, own_levels(folder), folder / "drafts":
            clear_unfinished(place)
        tell = self._notices.append
        self.settings = Settings(folder, tell)
        use_language(self.settings.language)
        try:
            self.window = machine.open_window(self.settings.is_full_screen)
        except OSError:
            raise Refusal("no_display") from None
        self.window.set_icon(sprites.icon(DARK))
        self._input = Input(self.window)
        self.progress = Progress(folder, tell)
        self.speaker = Speaker(self.settings, self.window)
        self.walks = Walks(folder, tell)
        stores = self.settings, self.progress, self.walks
        self.flow = Flow(Context(self.stack, self.window, self.speaker, folder, *stores, tell))

    @property
    def theme(self) -> Theme:
        theme = THEMES[self.settings.theme]
        level = self.stack.main.level
        return dressed_for(theme, level) if level else theme

    def run(self) -> None:
        self.window.run(self)

    def step(self, seconds: float) -> int:
        """Make a frame. Return how many are wanted a second, or 0 to quit."""
        self.frame(seconds)
        self.speaker.prepare()
        if self._seconds_still > _SECONDS_TO_PREPARE:
            _prepare_later_screens()
            Board.stills.stock_up(self.window.surface())
        if self.flow.has_quit:
            return 0
        return _RESTING_POLLS if self._seconds_still > _REST_SECONDS else _FRAMES_A_SECOND

    def keep(self) -> bool:
        """Store all that is unsaved, and tell whether every draft could be kept."""
        troubles = [screen.keep_work() for screen in self.stack.screens]
        self.progress.flush()
        self.settings.flush()
        self.walks.flush()
        return not any(troubles)

    def close(self) -> None:
        self.stack.close_all()
        self.keep()

    def frame(self, real_seconds: float) -> None:
        """Make one frame: carry out the commands, let time pass, and draw what has changed."""
        seconds = min(real_seconds, self.longest_frame)
        stack = self.stack
        events = self.window.events()
        top_before = stack.top
        self._input.gamepads.follow(self.window.gamepads)
        for event in events:
            stack.is_stale = True
            for command in self._input.commands(event, self._follow_top_screen()):
                self._carry_out(command)
        self._carry_out(self._input.repeated(seconds, self._follow_top_screen()))
        self._carry_out(self._input.finger.fling(seconds))
        while self._notices:
            notice(stack, self._notices.pop())
        if stack.top is not top_before and not stack.top.is_dialog:
            self.flow.transfer.warn_once_of_forgetting()
        jobs.wind_down(WORK_A_FRAME / 2)
        stack.update(0 if self._input.is_window_hidden else seconds, real_seconds)
        self._seconds_still += seconds
        if stack.is_stale:  # drawing an unchanged picture would cost a quarter of a core
            self._seconds_still = 0
            began = perf_counter()
            stack.is_stale = self._draw().is_unfinished
            stack.drawing_seconds = perf_counter() - began

    def _carry_out(self, command: Command | None) -> None:
        if command is not None:
            self.stack.is_stale = True
            self.flow.everywhere.carry_out(command)

    def _follow_top_screen(self) -> Screen:
        """Switch the input method on for a text field, and drop keys held for another screen."""
        top = self.stack.top
        if top is not self._has_input:
            self._has_input = top
            self._input.forget()
        self.window.set_typing(top.text_area, top.wants_digits)
        return top

    def _draw(self) -> Canvas:
        window = self.window
        self.canvas = Canvas(window.surface(), self.theme, self.settings.text_size, window.density)
        self.canvas.shows_buttons = self._input.gamepads.is_in_use
        self.canvas.is_touched = self._input.finger.is_in_use
        use_touch(self.canvas.is_touched)
        self.stack.draw(self.canvas)
        window.set_can_go_back(len(self.stack.screens) > 1)
        if self.stack.title != self._title:
            self._title = self.stack.title
            window.set_title(self._title)
        window.show(self.canvas.surface)
        return self.canvas


@cache
def _prepare_later_screens() -> None:
    """Load what starting does not need, so that no frame of a walk or a search waits for it."""
    from game.recording.listing import listing
    from game.ui.screens import daily_result, search  # noqa: F401

    listing(FIRST)
