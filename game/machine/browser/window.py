"""The page as a window: SDL draws into memory, and the page shows the pixels."""

import json
from array import array

import page
import pixels
import pygame
from pyodide.ffi import create_proxy, to_js

from game.machine.browser.events import event_of
from game.machine.browser.storage import Storage
from game.machine.window import Game, Sound, Window


class BrowserWindow(Window):
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._picture = pygame.Surface((0, 0), depth=32)
        self._for_canvas = bytearray()
        self._follow_page()

    def run(self, game: Game) -> None:
        page.run(create_proxy(game.step), create_proxy(game.keep))

    def events(self) -> list[pygame.event.Event]:
        if reports := json.loads(page.takeEvents()):
            self._follow_page()
        if any(report["type"] == "WINDOWFOCUSGAINED" for report in reports):
            self._storage.fetch()
        return list(map(event_of, reports))

    def set_title(self, title: str) -> None:
        page.setTitle(title)

    def set_icon(self, icon: pygame.Surface) -> None:
        """Do nothing, since the page has its own icon."""

    def set_link(self, link: str) -> None:
        page.setLink(link)

    def set_full_screen(self, is_wanted: bool) -> None:
        page.setFullScreen(is_wanted)

    def set_typing(self, area: pygame.Rect | None, wants_digits: bool) -> None:
        page.setTyping(*([] if area is None else [*area.topleft, wants_digits]))

    def set_can_go_back(self, can: bool) -> None:
        page.setCanGoBack(can)

    def sound(self, samples: "array[int]", rate: int, channels: int) -> Sound | None:
        play: Sound | None = page.sound(to_js(samples), rate, channels)
        return play

    def _follow_page(self) -> None:
        now = page.state()
        self.density = now.density
        self.gamepads = now.gamepads
        self.is_full_screen = now.isFullScreen
        self.is_touched = now.isTouched
        if (now.width, now.height) != self._picture.get_size():
            self._picture = pygame.Surface((now.width, now.height), depth=32)
            self._for_canvas = bytearray(4 * now.width * now.height)

    def _screen(self) -> pygame.Surface:
        return self._picture

    def _flip(self) -> None:
        address = pixels.for_canvas(self._picture.get_view("0"), self._for_canvas)
        page.show(address, *self._picture.get_size())
