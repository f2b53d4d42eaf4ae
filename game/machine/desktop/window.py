"""The desktop's window, gamepads and speaker, all by SDL."""

import os
import sys
from array import array
from contextlib import suppress
from typing import Any

import pygame

from game.machine.window import Game, Sound, Window

_SMALLEST, _USUAL = (640, 480), (1280, 720)
_ALLOW_HIGH_DPI = 0x2000
_SCALING_DRIVERS = "cocoa", "wayland"  # these measure a window in points, not in pixels


def open_window(is_full_screen: bool) -> Window:
    was_asked_for = bool(os.environ.get("SDL_VIDEODRIVER"))
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")  # a projector stays lit
    if sys.platform == "win32":  # the default driver tries for 8 s if there is no device
        os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
    try:
        pygame.display.init()
        if (driver := pygame.display.get_driver()) in ("offscreen", "dummy") and not was_asked_for:
            raise OSError
        return (DenseWindow if driver in _SCALING_DRIVERS else DesktopWindow)(is_full_screen)
    except (pygame.error, RuntimeError):
        raise OSError from None


class DesktopWindow(Window):
    def __init__(self, is_full_screen: bool) -> None:
        self.is_full_screen = is_full_screen
        self._windowed_size = _first_size(*pygame.display.get_desktop_sizes()[0])
        self._pads: list[Any] = []
        self._has_shown = self._is_listening = self._is_typing = False
        self._set_mode()
        pygame.key.stop_text_input()  # or an input method would swallow the letters

    def run(self, game: Game) -> None:
        clock = pygame.time.Clock()
        milliseconds = 0
        try:
            while frames_a_second := game.step(milliseconds / 1000):
                milliseconds = clock.tick(frames_a_second)
        finally:
            game.close()
            self._close()

    def events(self) -> list[pygame.event.Event]:
        if self._has_shown and not self._is_listening:  # the first frame does not wait for this
            self._listen_to_gamepads()
        for event in (events := pygame.event.get()):
            if event.type == pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            elif event.type == pygame.CONTROLLERDEVICEREMOVED:
                self._pads = [pad for pad in self._pads if pad.attached()]
            elif event.type == pygame.MOUSEBUTTONDOWN:
                event.mod = pygame.key.get_mods()
        self.gamepads = len(self._pads)
        return events

    def show(self, surface: pygame.Surface) -> None:
        self._has_shown = True
        super().show(surface)

    def set_title(self, title: str) -> None:
        pygame.display.set_caption(title)

    def set_icon(self, icon: pygame.Surface) -> None:
        pygame.display.set_icon(icon)

    def set_full_screen(self, is_wanted: bool) -> None:
        if is_wanted:
            self._windowed_size = self._screen().get_size()
        self.is_full_screen = is_wanted
        self._set_mode()

    def set_typing(self, area: pygame.Rect | None, wants_digits: bool) -> None:
        if area is not None:
            pygame.key.set_text_input_rect([round(it / self.density) for it in area])
        if (area is not None) != self._is_typing:
            self._is_typing = area is not None
            (pygame.key.start_text_input if self._is_typing else pygame.key.stop_text_input)()

    def sound(self, samples: "array[int]", rate: int, channels: int) -> Sound | None:
        try:
            pygame.mixer.init(rate, -16, 1, 512, allowedchanges=0)
            pygame.mixer.set_num_channels(channels)
        except (pygame.error, NotImplementedError):
            return None
        made = pygame.mixer.Sound(buffer=samples)

        def play(volume: float) -> None:
            made.set_volume(volume)
            made.play()

        return play

    def _screen(self) -> pygame.Surface:
        screen = pygame.display.get_surface()
        assert screen is not None
        return screen

    def _flip(self) -> None:
        pygame.display.flip()

    def _set_mode(self) -> None:
        if self.is_full_screen:
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)  # the size of its own monitor
        else:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)

    def _close(self) -> None:
        pygame.display.quit()

    def _listen_to_gamepads(self) -> None:
        from pygame._sdl2 import controller

        self._is_listening = True
        with suppress(pygame.error):
            controller.init()
            for index in range(controller.get_count()):
                self._plug_in(index)

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2 import controller

        with suppress(pygame.error, RuntimeError):  # not every joystick is a gamepad
            if controller.is_controller(index):
                self._pads.append(controller.Controller(index))


class DenseWindow(DesktopWindow):
    """A window that draws every pixel of a dense screen.

    `set_mode` would draw one pixel for each point, and the system would blur it to size.
    """

    def __init__(self, is_full_screen: bool) -> None:
        from pygame._sdl2 import video

        self._video: Any = video
        size = _first_size(*pygame.display.get_desktop_sizes()[0])
        # pygame has this flag under another name than pygame-ce, and by mistake with the value 0.
        getattr(video.Window, "_kwarg_to_flag", {})["allow_high_dpi"] = _ALLOW_HIGH_DPI
        self._window = self._video.Window("Clew", size, resizable=True, allow_high_dpi=True)
        self._renderer = self._video.Renderer(self._window)
        self._picture = pygame.Surface((0, 0), depth=32)
        self._texture: Any = None
        super().__init__(is_full_screen)

    def set_title(self, title: str) -> None:
        self._window.title = title

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def _screen(self) -> pygame.Surface:
        self._renderer.set_viewport(None)
        if (size := self._renderer.get_viewport().size) != self._picture.get_size():
            self._picture = pygame.Surface(size, depth=32)
            self._texture = self._video.Texture(self._renderer, size, streaming=True)
        self.density = size[0] / self._window.size[0]
        return self._picture

    def _flip(self) -> None:
        self._texture.update(self._picture)
        self._texture.draw()
        self._renderer.present()

    def _set_mode(self) -> None:
        if self.is_full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def _close(self) -> None:
        del self._texture, self._renderer, self._window  # freed later, they would crash SDL
        super()._close()


def _first_size(desktop_width: int, desktop_height: int) -> tuple[int, int]:
    """Return the size that the window opens at: two thirds of a large desktop, or what fits."""
    scale = max(1, min(desktop_width / _USUAL[0], desktop_height / _USUAL[1]) * 2 / 3)
    return (
        max(_SMALLEST[0], min(round(_USUAL[0] * scale), desktop_width - 40)),
        max(_SMALLEST[1], min(round(_USUAL[1] * scale), desktop_height - 80)),
    )
