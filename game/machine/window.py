"""A window, with its events, its clock and its speaker."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable
from typing import Protocol

import pygame

LINK_OPENED = pygame.USEREVENT  # its `link` is what follows the # of the address
PASTED = pygame.USEREVENT + 1  # the machine's `pasted_text` is ready
TOUCH_CANCELLED = pygame.USEREVENT + 2  # the stroke is a pinch, or the system has taken it
WENT_BACK = pygame.USEREVENT + 3  # by a browser's own button
_LEAST_SIDE, _MOST_STRETCHED = 320, 4000

Sound = Callable[[float], None]  # it plays at a volume from 0 to 1


class Game(Protocol):
    def step(self, seconds: float) -> int:
        """Make a frame. Return how many are wanted a second, or 0 to quit."""

    def keep(self) -> bool:
        """Store what is unsaved, as there may be no other chance. False if a draft was not."""

    def close(self) -> None: ...


class Window(ABC):
    density = 1.0  # pixels to one of the system's points
    gamepads = 0  # how many are plugged in
    is_full_screen = False
    is_touched = False  # a finger is its usual pointer
    _stretch = 1.0

    def surface(self) -> pygame.Surface:
        """Return what to draw on. A tiny window gets a full picture, shrunk."""
        screen = self._screen()
        width, height = (max(side, 1) for side in screen.get_size())
        self._stretch = max(1, _LEAST_SIDE / width, _LEAST_SIDE / height)
        if self._stretch == 1:
            return screen
        size = [min(round(side * self._stretch), _MOST_STRETCHED) for side in (width, height)]
        return pygame.Surface(size, depth=32)

    def show(self, surface: pygame.Surface) -> None:
        if self._stretch != 1:
            screen = self._screen()
            screen.blit(pygame.transform.smoothscale(surface, screen.get_size()), (0, 0))
        self._flip()

    def on_surface(self, point: tuple[int, int]) -> tuple[int, int]:
        scale = self._stretch * self.density
        return round(point[0] * scale), round(point[1] * scale)

    def set_link(self, link: str) -> None:  # noqa: B027 (only a browser has an address bar)
        """Have the address lead to the maze that is being played."""

    def set_can_go_back(self, can: bool) -> None:  # noqa: B027 (only a browser has that button)
        """Have Back stay within the game, or else leave it."""

    @abstractmethod
    def run(self, game: Game) -> None:
        """Have its frames made from now on. This may return at once, or when the game ends."""

    @abstractmethod
    def events(self) -> list[pygame.event.Event]:
        """Return what has happened since the last frame. A mouse button has the keys' `mod`."""

    @abstractmethod
    def set_title(self, title: str) -> None: ...

    @abstractmethod
    def set_icon(self, icon: pygame.Surface) -> None: ...

    @abstractmethod
    def set_full_screen(self, is_wanted: bool) -> None: ...

    @abstractmethod
    def set_typing(self, area: pygame.Rect | None, wants_digits: bool) -> None:
        """Switch the input method on for a text field, or off."""

    @abstractmethod
    def sound(self, samples: "array[int]", rate: int, channels: int) -> Sound | None:
        """Return None if there is no device. With `channels` sounds playing, others are dropped."""

    @abstractmethod
    def _screen(self) -> pygame.Surface: ...

    @abstractmethod
    def _flip(self) -> None: ...
