"""Draw a scene. The window, the menus' pictures and the exports all come through here."""

from collections.abc import Sequence
from itertools import takewhile

import pygame
from pygame import Rect

from game.maze import Maze
from game.render.layers.layer import Easel, Layer
from game.render.shapes import paint
from game.render.theme import Theme, on_a_picture
from game.render.view import Copy, View

MOST_DETAILED_CELLS = 12_000  # more than this on screen would not fit in a frame
SMALLEST_DETAILED = 7  # pixels a cell; below it a cell is one flat colour
_TINY_COPY_CELLS = 40  # a side


class Painter:
    """What draws a scene.

    It keeps a picture of the lowest layers, which stand still, and only moves that to scroll.
    """

    def __init__(self, most_detailed_cells: float = MOST_DETAILED_CELLS) -> None:
        self._most_detailed_cells = most_detailed_cells
        self._kept: pygame.Surface | None = None
        self._shows: object = None
        self._corner = 0.0, 0.0

    def draw(
        self, surface: pygame.Surface, scene: Sequence[Layer], view: View, theme: Theme
    ) -> None:
        """Draw a scene. The view's area must already have its background."""
        theme = on_a_picture(theme, view.maze.ground.is_light) if view.maze.ground else theme
        clip = surface.get_clip()
        area = Rect(view.area)
        surface.set_clip(area.clip(clip))
        focus = Easel(surface, view, view.focus.seen_in(view.maze, area), theme)
        easels = [focus._replace(copy=copy) for copy in view.copies(area)]
        count = self._draw_still_layers(scene, focus, easels)
        for layer in scene[count:]:
            for easel in easels if layer.is_for_each_copy else [focus]:
                self._draw_copy(easel, [layer], area)
        surface.set_clip(clip)

    def _draw_still_layers(self, scene: Sequence[Layer], focus: Easel, easels: list[Easel]) -> int:
        """Draw the lowest layers, from the kept picture where that serves. Return how many."""
        surface, view, _, theme = focus
        clip = surface.get_clip()
        area = Rect(view.area)
        is_close = self._is_close(focus.copy, view.maze)
        keys = list(takewhile(lambda it: it is not None, (it.still(is_close) for it in scene)))
        shows = keys, view._replace(focus=view.focus._replace(x=0, y=0)), theme
        right = round(view.focus.x - self._corner[0])
        down = round(view.focus.y - self._corner[1])
        is_near = is_close and not view.shows_all and 4 * (abs(right) + abs(down)) < min(area.size)
        strips = [area]
        if self._kept and shows == self._shows and (is_near or not (right or down)):
            surface.blit(self._kept, area.move(right, down))
            strips = _uncovered(area, right, down)
        for strip in strips:
            surface.set_clip(strip.clip(clip))
            if not view.shows_all:
                paint(surface, theme.background, [strip])
            for easel in easels:
                # A tiny copy is scaled whole, since a part of it would round to other pixels.
                is_tiny = easel.copy.boxes and easel.copy.size < SMALLEST_DETAILED
                part = easel.copy.seen_in(view.maze, strip, _TINY_COPY_CELLS if is_tiny else 0)
                self._draw_copy(easel._replace(copy=part), scene[: len(keys)], area)
        surface.set_clip(clip)
        if strips:
            self._keep(surface, area, shows, view)
        return len(keys)

    def _keep(self, surface: pygame.Surface, area: Rect, shows: object, view: View) -> None:
        self._shows = None
        self._corner = view.focus.x, view.focus.y
        if not view.is_fleeting and surface.get_clip() == area:
            if not self._kept or self._kept.get_size() != area.size:
                self._kept = surface.subsurface(area).copy()
            else:
                self._kept.blit(surface, (0, 0), area)
            self._shows = shows

    def _draw_copy(self, easel: Easel, layers: Sequence[Layer], area: Rect) -> None:
        is_close = self._is_close(easel.copy.seen_in(easel.maze, area), easel.maze)
        if easel.view.is_fleeting and len(easel.copy.boxes) > len(easel.view.focus.boxes):
            is_close &= easel.copy.size >= 2 * SMALLEST_DETAILED
        for layer in layers:
            if is_close:
                layer.draw(easel)
            elif (easel.copy.rows and easel.copy.cols) or not layer.is_for_each_copy:
                layer.draw_far(easel)

    def _is_close(self, copy: Copy, maze: Maze) -> bool:
        """Tell whether a copy is drawn in detail.

        On a picture, flat colours show better than a fine thread.
        """
        return (
            not maze.ground
            and copy.size >= SMALLEST_DETAILED
            and len(copy.rows) * len(copy.cols) <= self._most_detailed_cells
        )


def _uncovered(area: Rect, right: int, down: int) -> list[Rect]:
    """Return the strips of an area that are left bare when its picture is moved."""
    upright = Rect(
        area.left if right > 0 else area.right + right, area.top, abs(right), area.height
    )
    level = Rect(area.left, area.top if down > 0 else area.bottom + down, area.width, abs(down))
    return [strip for strip in (upright, level) if strip]
