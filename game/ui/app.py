"""The one loop. It owns the clock, the events and the stack of screens."""

from collections.abc import Callable
from pathlib import Path
from time import perf_counter

import pygame
from pygame import Rect

from game import jobs
from game.editor.document import own_levels
from game.files import clear_unfinished
from game.play.progress import Progress
from game.play.settings import Settings
from game.render.canvas import Canvas, line_height
from game.render.theme import THEMES, Theme
from game.strings import Message, Refusal, use_language
from game.ui.flow import Flow
from game.ui.keys import EVERYWHERE, Press, action_for, press_of
from game.ui.screen import MIDDLE_BUTTON, WORK_A_FRAME, Pixel, Screen
from game.ui.sound import Speaker
from game.ui.window import Window

_FRAMES_A_SECOND = 60
_RESTING_POLLS, _REST_SECONDS = 30, 0.5  # a second, once nothing has been drawn for so long
_WORK_AND_DRAWING = 0.0065  # seconds of a frame
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.35, 0.05


class App:
    longest_frame = 0.1  # seconds; after a longer gap, the picture does not leap

    def __init__(self, folder: Path) -> None:
        self.window = Window()
        self.folder = folder
        self.screens: list[Screen] = []
        self.is_running = True
        self.canvas: Canvas | None = None  # the last picture drawn
        self._notices: list[Message] = []
        self._toast: Message | Refusal | str | None = None
        self._toast_seconds = 0.0
        self._is_stale = True
        self._seconds_still = self._drawing_seconds = 0.0
        self._is_typing = False
        self._pointer: Pixel = (0, 0)
        self._button: int | None = None
        self._held: Press | None = None
        self._until_repeat = 0.0
        for place in folder, own_levels(folder), folder / "drafts":
            clear_unfinished(place)
        self.settings = Settings(folder, self.tell)
        use_language(self.settings.language)
        self.progress = Progress(folder, self.tell)
        self.speaker = Speaker(self.settings)
        self.go = Flow(self)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def theme(self) -> Theme:
        return THEMES[self.settings.theme]

    @property
    def full_screen(self) -> Screen:
        """The newest screen that is not a dialog."""
        return next(screen for screen in reversed(self.screens) if not screen.is_dialog)

    @property
    def spare_seconds(self) -> float:
        """What drawing leaves of a frame, for work in the background."""
        return max(_WORK_AND_DRAWING - self._drawing_seconds, WORK_A_FRAME / 3)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._screen_changed()

    def pop(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop().close()
            self._screen_changed()

    def close_dialogs(self) -> None:
        while self.screen.is_dialog:
            self.pop()

    def show(self, screen: Screen) -> None:
        """Put a screen in place of all the others."""
        self._close_all()
        self._toast = None
        self.push(screen)

    def tell(self, message: Message) -> None:
        """Something that the player must not miss: it waits to be dismissed."""
        self._notices.append(message)

    def toast(self, message: Message | Refusal | str) -> None:
        """A line that passes by itself."""
        self._toast, self._toast_seconds = message, 2 + len(str(message)) / 18
        self._is_stale = True

    def quit(self) -> None:
        self.go.without_loss(self._stop)

    def _stop(self) -> None:
        self.is_running = False

    def run(self) -> None:
        clock, milliseconds = pygame.time.Clock(), 0
        try:
            while self.is_running:
                self.frame(milliseconds / 1000)
                self.speaker.prepare()
                is_resting = self._seconds_still > _REST_SECONDS
                milliseconds = clock.tick(_RESTING_POLLS if is_resting else _FRAMES_A_SECOND)
        finally:
            self._close_all()
            self.progress.flush()
            self.settings.flush()
            pygame.display.quit()

    def frame(self, real_seconds: float) -> None:
        seconds = min(real_seconds, self.longest_frame)
        for event in pygame.event.get():
            self._handle(event)
            self._follow_text_field()
        self._repeat_held_key(seconds)
        while self._notices:
            self.go.notice(self._notices.pop())
        jobs.wind_down(WORK_A_FRAME / 2)
        for screen in self.screens:
            screen.keep_up(real_seconds)
        self._is_stale |= self.screen.update(seconds)
        self._toast_seconds -= seconds
        self._seconds_still += seconds
        if self._toast and self._toast_seconds < 0:
            self._toast, self._is_stale = None, True
        if self._is_stale:  # drawing an unchanged picture would cost a quarter of a core
            self._is_stale, self._seconds_still = False, 0
            began = perf_counter()
            self._draw()
            self._drawing_seconds = perf_counter() - began

    def _close_all(self) -> None:
        while self.screens:
            self.screens.pop().close()

    def _screen_changed(self) -> None:
        self._is_stale, self._held, self._button = True, None, None

    def _handle(self, event: pygame.event.Event) -> None:
        self._is_stale = True
        match event.type:
            case pygame.QUIT:
                self.quit()
            case pygame.KEYDOWN:
                self._held, self._until_repeat = press_of(event), _REPEAT_DELAY
                self._press(self._held)
            case pygame.KEYUP:
                released = press_of(event)
                if self._held and self._held.key == released.key:
                    self._held = None
                for screen in self.screens:
                    screen.release(released)
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                self.screen.type(event.text, is_final=event.type == pygame.TEXTINPUT)
            case pygame.MOUSEBUTTONDOWN if event.button <= 3:  # the rest are the wheel
                self._pointer, self._button = self.window.on_surface(event.pos), event.button
                if pygame.key.get_mods() & pygame.KMOD_ALT:  # a trackpad has no middle button
                    self._button = MIDDLE_BUTTON
                self.screen.click(self._pointer, self._button)
            case pygame.MOUSEBUTTONUP if event.button <= 3:
                self._button = None
                self.screen.unclick()
            case pygame.MOUSEMOTION:
                before, self._pointer = self._pointer, self.window.on_surface(event.pos)
                moved = self._pointer[0] - before[0], self._pointer[1] - before[1]
                self.screen.point(self._pointer, moved, self._button)
            case pygame.MOUSEWHEEL if event.y:
                self.screen.scroll(event.y, self._pointer)
            case pygame.DROPFILE:
                self.go.open_file(Path(event.file))

    def _press(self, press: Press) -> None:
        if self.screen.press(press) or not (action := action_for(press, EVERYWHERE)):
            return
        everywhere: dict[str, Callable[[], object]] = {
            "help": self.go.help,
            "full_screen": self.window.toggle_full_screen,
            "mute": self._toggle_mute,
            "paste": self.go.paste,
        }
        if board := self.full_screen.board:
            everywhere["zoom_in"] = lambda: board.camera.zoom(1)
            everywhere["zoom_out"] = lambda: board.camera.zoom(-1)
            everywhere["fit"] = board.camera.fit
        everywhere.get(action, lambda: None)()

    def _repeat_held_key(self, seconds: float) -> None:
        self._until_repeat -= seconds
        if self._held and self._until_repeat <= 0:
            self._until_repeat, self._is_stale = _REPEAT_INTERVAL, True
            self._press(self._held._replace(is_repeat=True))

    def _toggle_mute(self) -> None:
        self.settings.change("muted", not self.settings.muted)
        self.toast(Message("sound.off" if self.settings.muted else "sound.on"))

    def _follow_text_field(self) -> None:
        area = self.screen.text_area
        if area is not None:
            pygame.key.set_text_input_rect(area)
        if (area is not None) != self._is_typing:
            self._is_typing = area is not None
            (pygame.key.start_text_input if self._is_typing else pygame.key.stop_text_input)()

    def _draw(self) -> None:
        canvas = self.canvas = Canvas(self.window.surface(), self.theme)
        canvas.surface.fill(self.theme.background)
        self.full_screen.draw(canvas)
        if self.screen.is_dialog and self.screen.is_visible:
            veil = pygame.Surface(canvas.rect.size, depth=32)
            veil.fill(self.theme.background)
            veil.set_alpha(185)
            canvas.surface.blit(veil, (0, 0))
            canvas.written.clear()
            self.screen.draw(canvas)
        if self._toast:
            _draw_toast(canvas, str(self._toast))
        titles = (screen.window_title for screen in reversed(self.screens))
        self.window.set_title(": ".join(filter(None, ["Clew", next(filter(None, titles), "")])))
        self.window.show(canvas.surface)


def _draw_toast(canvas: Canvas, words: str) -> None:
    """Over the bar of keys, where it hides nothing of the maze."""
    font, pad = canvas.body, canvas.px(10)
    lines = font.wrap(words, canvas.rect.width - canvas.px(80), 4)
    area = Rect(0, 0, canvas.rect.width - canvas.px(60), len(lines) * line_height(font))
    area.midbottom = canvas.rect.centerx, canvas.rect.bottom - canvas.px(16)
    box = area.inflate(2 * pad, 2 * pad - 2)
    canvas.box(box, canvas.theme.raised, 10)
    canvas.written[:] = [entry for entry in canvas.written if not entry[1].colliderect(box)]
    canvas.lines(lines, font, canvas.theme.text, area, centred=True)
