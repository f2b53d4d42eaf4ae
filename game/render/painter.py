"""Draw a scene. The window, the menus' pictures and the exports all come through here."""

import math
from collections.abc import Sequence
from itertools import takewhile

import pygame
from pygame import Rect

from game.render.layers.layer import Easel, Layer
from game.render.shapes import veil
from game.render.stills import StillOrder, Stills
from game.render.theme import Theme, on_a_picture
from game.render.view import View
from game.render.zoom import Scaling, around, ends_of

# Shares of its full size: an inner copy's own picture is used from the first, and all of it,
# with what lies round the copy, from the second.
_INNER_SHOWS, _INNER_FILLS = 0.55, 0.9


class Painter:
    """What draws a scene. No frame has to draw everything.

    The lowest layers stand still, and come from a kept picture. A zoom draws the views at its two
    ends, whose pictures and sprites are kept, and only stretches those.
    """

    def __init__(self, stills: Stills | None = None) -> None:
        self._stills = stills or Stills()

    def draw(
        self,
        surface: pygame.Surface,
        scene: Sequence[Layer],
        view: View,
        theme: Theme,
        background: pygame.Surface | None = None,
        seconds: float = math.inf,
    ) -> bool:
        """Draw a scene over a background, or over what is there. Tell whether it is finished.

        At most so many seconds go to new pictures. Until they are ready, older ones stand in.
        """
        theme = on_a_picture(theme, view.maze.ground.is_light) if view.maze.ground else theme
        stills = self._stills
        stills.begin_frame(view, seconds)
        clip = surface.get_clip()
        surface.set_clip(clip.clip(view.area))
        order = _order(scene, view, theme, background or surface)
        if view.resting and view.is_zooming:
            self._draw_zoom(surface, scene, order)
        else:
            stills.draw(surface, order)
            _draw_moving(surface, scene, order)
        if view.heading_for is not None and seconds < math.inf:
            stills.ready(_order(scene, view.at_rest(view.heading_for), theme, order.background))
        surface.set_clip(clip)
        return not stills.is_waiting

    def _draw_zoom(
        self, surface: pygame.Surface, scene: Sequence[Layer], order: StillOrder
    ) -> None:
        view = order.view
        maze = view.maze
        area = surface.get_clip()
        wide, close = (
            it and _order(scene, it, order.theme, order.background) for it in ends_of(view)
        )
        assert wide is not None
        unfaded = covered = Rect(0, 0, 0, 0)
        if close:
            inner = view.copy_at(close.view.focus.boxes)
            scaling = Scaling.between(close.view.focus, inner)
            unfaded = inner.rect(0, 0, maze.rows, maze.cols)
            share = min(scaling.across, scaling.down)
            if share >= _INNER_SHOWS and self._stills.ready(close):
                covered = (scaling.of(area) if share >= _INNER_FILLS else unfaded).clip(area)
                picture = self._still_part(close, scaling.source_of(covered))
                _draw_moving(picture, scene, close)
                scaling.draw(picture, surface, covered)
        outer = view.copy_at(wide.view.focus.boxes)
        scaling = Scaling.between(wide.view.focus, outer)
        picture = self._still_part(wide, scaling.source_of(area))
        for strip in around(scaling.source_of(covered or unfaded), picture.get_clip()):
            veil(picture, order.theme.background, strip, view.fading_of(outer))
        _draw_moving(picture, scene, wide)
        for strip in around(covered, area):
            scaling.draw(picture, surface, strip)

    def _still_part(self, order: StillOrder, part: Rect) -> pygame.Surface:
        """Return a spare surface that is clipped to a part of a picture, and shows that part."""
        scratch = self._stills.scratch(order)
        scratch.set_clip(part.clip(order.view.area))
        self._stills.draw(scratch, order)
        return scratch


def _draw_moving(surface: pygame.Surface, scene: Sequence[Layer], order: StillOrder) -> None:
    """Draw the layers that lie over those of a picture."""
    view = order.view
    area = Rect(view.area)
    focus = Easel(surface, view, view.focus.seen_in(view.maze, area), order.theme)
    easels = [focus._replace(copy=copy) for copy in view.copies(area)]
    for layer in scene[len(order.layers) :]:
        for easel in easels if layer.is_for_each_copy else [focus]:
            layer.draw_on(easel)


def _order(
    scene: Sequence[Layer], view: View, theme: Theme, background: pygame.Surface
) -> StillOrder:
    """Return the order for a picture of the scene's lowest layers, as far as they stand still."""
    is_close = view.is_close(view.focus)
    keys = list(takewhile(lambda it: it is not None, (layer.still(is_close) for layer in scene)))
    return StillOrder(scene[: len(keys)], keys, view, theme, background)
