"""Draw a scene. The window, the menus' pictures and the exports all come through here."""

from collections.abc import Sequence
from itertools import takewhile

import pygame

from game.render.camera import SMALLEST_DETAILED, View
from game.render.layers.layer import Easel, Layer
from game.render.theme import Theme

MOST_DETAILED_CELLS = 12_000  # more than this on screen would not fit in a frame


class Painter:
    """Keeps a picture of the lowest layers, which change far less often than those on them."""

    def __init__(self, most_detailed_cells: float = MOST_DETAILED_CELLS) -> None:
        self._most_detailed_cells = most_detailed_cells
        self._backdrop: pygame.Surface | None = None
        self._shows: object = None

    def draw(
        self, surface: pygame.Surface, scene: Sequence[Layer], view: View, theme: Theme
    ) -> None:
        """The view's area must already have the colour of the background."""
        on_screen = len(view.rows) * len(view.cols)
        is_close = view.size >= SMALLEST_DETAILED and on_screen <= self._most_detailed_cells
        easel, clip, area = Easel(surface, view, theme), surface.get_clip(), pygame.Rect(view.area)
        surface.set_clip(area.clip(clip))
        stills = list(
            takewhile(lambda it: it is not None, (layer.still(is_close) for layer in scene))
        )
        is_same = (shows := (stills, view, theme)) == self._shows
        if is_same and self._backdrop:
            surface.blit(self._backdrop, area)
        else:
            _draw_layers(easel, scene[: len(stills)], is_close)
            # While the view scrolls a copy would never be used, so wait for it to hold still.
            is_at_rest = is_same or self._shows is None
            is_worth_keeping = (is_at_rest or not is_close) and surface.get_clip() == area
            self._backdrop = surface.subsurface(area).copy() if is_worth_keeping else None
            self._shows = shows
        _draw_layers(easel, scene[len(stills) :], is_close)
        surface.set_clip(clip)


def _draw_layers(easel: Easel, layers: Sequence[Layer], is_close: bool) -> None:
    for layer in layers:
        if is_close:
            layer.draw(easel)
        else:
            layer.draw_far(easel)
