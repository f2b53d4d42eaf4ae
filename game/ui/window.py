"""The window."""

import os

import pygame

from game.render.art import sprites
from game.render.theme import DARK
from game.saves.settings import Settings
from game.strings import Refusal

SMALLEST = 640, 480
_USUAL = 1280, 720


class Window:
    def __init__(self, settings: Settings) -> None:
        self._settings, self.is_full_screen = settings, settings.is_full_screen
        was_asked_for = bool(os.environ.get("SDL_VIDEODRIVER"))
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")  # a projector stays lit
        try:
            pygame.display.init()
            if pygame.display.get_driver() in ("offscreen", "dummy") and not was_asked_for:
                raise Refusal("no_display")
            self._windowed_size = _first_size(*pygame.display.get_desktop_sizes()[0])
            pygame.display.set_icon(sprites.icon(DARK))
            self._set_mode()
        except pygame.error:
            raise Refusal("no_display") from None
        pygame.key.stop_text_input()  # or an input method would swallow the letters
        self._stretch = 1.0
        self._title = ""

    @property
    def _screen(self) -> pygame.Surface:
        screen = pygame.display.get_surface()
        assert screen is not None
        return screen

    def surface(self) -> pygame.Surface:
        """What to draw on. A window below the smallest size gets a full picture, shrunk."""
        width, height = (max(side, 1) for side in self._screen.get_size())
        self._stretch = max(1, SMALLEST[0] / width, SMALLEST[1] / height)
        if self._stretch == 1:
            return self._screen
        size = [min(round(side * self._stretch), 4000) for side in (width, height)]
        return pygame.Surface(size, depth=32)

    def show(self, surface: pygame.Surface) -> None:
        if surface is not self._screen:
            self._screen.blit(
                pygame.transform.smoothscale(surface, self._screen.get_size()), (0, 0)
            )
        pygame.display.flip()

    def on_surface(self, pixel: tuple[int, int]) -> tuple[int, int]:
        return round(pixel[0] * self._stretch), round(pixel[1] * self._stretch)

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            pygame.display.set_caption(title)

    def toggle_full_screen(self) -> None:
        self.is_full_screen = not self.is_full_screen
        if self.is_full_screen:
            self._windowed_size = self._screen.get_size()
        self._set_mode()
        self._settings.change("is_full_screen", self.is_full_screen)

    def _set_mode(self) -> None:
        if self.is_full_screen:
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)  # the size of its own monitor
        else:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)


def _first_size(desktop_width: int, desktop_height: int) -> tuple[int, int]:
    """Two thirds of a large desktop, whose pixels are small; on a lesser one, what fits."""
    scale = max(1, min(desktop_width / _USUAL[0], desktop_height / _USUAL[1]) * 2 / 3)
    return (
        max(SMALLEST[0], min(round(_USUAL[0] * scale), desktop_width - 40)),
        max(SMALLEST[1], min(round(_USUAL[1] * scale), desktop_height - 80)),
    )
