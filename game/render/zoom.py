"""The geometry of a zoom: which two views it lies between, and how each is stretched."""

import math
from typing import NamedTuple

import pygame
from pygame import Rect

from game.render.view import Copy, View


class Scaling(NamedTuple):
    """What takes a picture's pixel (x, y) to (left + x * across, top + y * down) on screen."""

    left: float
    top: float
    across: float
    down: float

    @classmethod
    def between(cls, drawn: Copy, wanted: Copy) -> "Scaling":
        """Return the one that puts a copy, as it was drawn, where it is wanted."""
        across = wanted.width / drawn.width
        down = wanted.height / drawn.height
        return cls(wanted.x - drawn.x * across, wanted.y - drawn.y * down, across, down)

    def of(self, rect: Rect) -> Rect:
        """Return where a part of the picture is on screen."""
        as_a_copy = Copy(self.left, self.top, self.across, self.down)
        return as_a_copy.rect(rect.top, rect.left, rect.bottom, rect.right)

    def source_of(self, rect: Rect) -> Rect:
        """Return the part of the picture that goes to a part of the screen."""
        left, top, across, down = self
        source = Scaling(-left / across, -top / down, 1 / across, 1 / down).of(rect)
        return Rect(source.topleft, (max(source.width, 1), max(source.height, 1)))

    def draw(self, picture: pygame.Surface, surface: pygame.Surface, part: Rect) -> None:
        """Fill a part of a surface from the picture."""
        source = self.source_of(part).clip(picture.get_rect())
        if source.size == part.size:
            surface.blit(picture, part, source)
        elif source and part:
            pygame.transform.scale(picture.subsurface(source), part.size, surface.subsurface(part))


def ends_of(view: View) -> tuple[View, View | None]:
    """Return the closest view at rest that fills a zooming one, and the next one in, if any."""
    area = Rect(view.area)
    maze = view.maze
    wide = view.outermost
    while True:
        inner = [wide.inside(maze, box) for box in maze.open_boxes(wide.boxes)]
        close = max(inner, key=lambda it: _share_of(area, it, view), default=None)
        if close is None:
            return view.at_rest(wide.boxes), None
        at_rest = view.at_rest(close.boxes)
        if not Scaling.between(at_rest.focus, close).of(area).contains(area):
            return view.at_rest(wide.boxes), at_rest
        wide = close


def around(hole: Rect, whole: Rect) -> list[Rect]:
    """Return the strips of a rectangle that lie round a hole in it."""
    if not (hole := hole.clip(whole)):
        return [whole] if whole else []
    strips = [
        Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    ]
    return [strip for strip in strips if strip]


def _share_of(area: Rect, copy: Copy, view: View) -> tuple[int, float]:
    """Return how much of an area a copy takes. Of two that take the same, the central one wins."""
    rect = copy.rect(0, 0, view.maze.rows, view.maze.cols)
    seen = rect.clip(area)
    return seen.width * seen.height // 4096, -math.dist(rect.center, area.center)
