"""Pictures of the layers that stand still. Each is drawn once, a little in each frame, and kept."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple

import pygame
from pygame import Rect

from game.render.layers.layer import Easel, Layer
from game.render.shapes import paint
from game.render.theme import Theme
from game.render.view import SMALLEST_DETAILED, View
from game.render.zoom import Scaling, around

_MOST_KEPT, _FEWEST_KEPT, _MOST_PIXELS = 5, 3, 12_000_000
_BAND_PIXELS = 300_000  # drawn in one go
_TINY_COPY_CELLS = 40  # a side
_FURTHEST_SCROLL = 0.2  # of the view; any further is a leap, which needs a new picture


class StillOrder(NamedTuple):
    """What a picture is to show."""

    layers: Sequence[Layer]
    keys: Sequence[Hashable]  # which stay equal while the layers look the same
    view: View
    theme: Theme
    background: pygame.Surface  # of the whole window


@dataclass(eq=False)
class Still:
    surface: pygame.Surface
    view: View  # in the pixels of its own surface
    theme: Theme
    keys: Sequence[Hashable] | None  # None once parts of it show different things


class Stills:
    """The pictures of one maze."""

    def __init__(self) -> None:
        self._seconds_left = math.inf  # for drawing them in this frame
        self._last_view: View | None = None
        self.is_waiting = False  # for a picture, so there must be another frame
        self._kept: list[Still] = []  # the newest last
        self._spare: list[pygame.Surface] = []  # to draw on again, since a new one is slow to get
        self._scratch = pygame.Surface((0, 0))
        self._making: Iterator[None] | None = None

    def begin_frame(self, view: View, seconds: float) -> None:
        """Allow so many seconds for drawing pictures, or none while the view leaps about."""
        last = self._last_view
        is_leaping = last is not None and not view.shows_all and not _is_near(last, view)
        self._last_view = view
        self._seconds_left = 0 if is_leaping and seconds < math.inf else seconds
        self._making = None if is_leaping else self._making
        self.is_waiting = False

    def draw(self, surface: pygame.Surface, order: StillOrder) -> None:
        """Draw the picture that is ordered or, until that is ready, the best that can be had."""
        area = Rect(order.view.area)
        if still := self.ready(order) or self._scrolled(order):
            surface.blit(still.surface, area)
        else:
            _draw_roughly(surface, order, self._nearest(order))

    def ready(self, order: StillOrder) -> Still | None:
        """Return the picture, after working on it for as long as this frame allows."""
        self._forget_other_mazes(order)
        while not (still := self._scrolled(order, must_be_true=True)):
            if self._seconds_left <= 0 and self._kept:
                self.is_waiting = True
                return None
            began = perf_counter()
            self._making = self._making or self._make(order)
            try:
                next(self._making)
            except StopIteration:
                self._making = None
            self._seconds_left -= perf_counter() - began
        return still

    def scratch(self, order: StillOrder) -> pygame.Surface:
        """Return a surface as large as the window, for use within this frame."""
        if self._scratch.get_size() != order.background.get_size():
            self._scratch = self._blank(order.background.get_size(), order.background)
        return self._scratch

    def stock_up(self, window: pygame.Surface) -> None:
        """Get one more surface that may be needed, in a frame that has nothing else to do."""
        has_boxes = any(still.view.maze.boxes for still in self._kept)
        wanted = _most_kept(window.get_size()) + 2 if has_boxes else _FEWEST_KEPT
        if len(self._kept) + len(self._spare) + bool(self._scratch.get_width()) < wanted:
            self._spare.append(pygame.Surface(window.get_size(), 0, window))

    def _forget_other_mazes(self, order: StillOrder) -> None:
        last = self._kept[-1] if self._kept else None
        if not last or last.view.maze is not order.view.maze or last.theme != order.theme:
            self._spare += [still.surface for still in self._kept]
            self._kept = []
            self._making = None if last else self._making

    def _scrolled(self, order: StillOrder, must_be_true: bool = False) -> Still | None:
        """Return a picture of the same view, or of one so near that it can be scrolled there."""
        view = _at_origin(order.view)
        for still in reversed(self._kept):
            if (must_be_true and still.keys != order.keys) or not _is_near(still.view, view):
                continue
            if still.view != view:
                _scroll(still, order)
            self._kept.remove(still)
            self._kept.append(still)
            return still
        return None

    def _nearest(self, order: StillOrder) -> Still:
        """Return the newest picture of the same copy, or else the newest of all."""
        alike = [it for it in self._kept if it.view.focus.boxes == order.view.focus.boxes]
        return (alike or self._kept)[-1]

    def _make(self, order: StillOrder) -> Iterator[None]:
        """Draw a picture in small steps, and then keep it."""
        view = _at_origin(order.view)
        whole = Rect(view.area)
        still = Still(self._blank(whole.size, order.background), view, order.theme, order.keys)
        is_in_one_go = self._seconds_left == math.inf or not view.is_close(view.focus)
        height = whole.height if is_in_one_go else max(1, _BAND_PIXELS // max(whole.width, 1))
        for top in range(0, whole.height, max(height, 1)):
            yield from _draw_part(still, order, Rect(0, top, whole.width, height).clip(whole))
        self._kept.append(still)
        most = _most_kept(order.background.get_size())
        self._spare += [old.surface for old in self._kept[:-most]]
        del self._kept[:-most]

    def _blank(self, size: tuple[int, int], like: pygame.Surface) -> pygame.Surface:
        """Return a surface to draw on, which may hold anything."""
        whole = like.get_size() if self._seconds_left < math.inf else size  # so any view can use it
        owners = (surface.get_abs_parent() for surface in self._spare)
        self._spare = [owner for owner in owners if owner.get_size() == whole]
        owner = self._spare.pop() if self._spare else pygame.Surface(whole, 0, like)
        return owner.subsurface((0, 0), size)


def _most_kept(size: tuple[int, int]) -> int:
    return min(max(_MOST_PIXELS // max(size[0] * size[1], 1), _FEWEST_KEPT), _MOST_KEPT)


def _at_origin(view: View) -> View:
    left, top, width, height = view.area
    focus = view.focus._replace(x=view.focus.x - left, y=view.focus.y - top)
    return view._replace(
        area=(0, 0, width, height), focus=focus, framed=None, resting=None, heading_for=None
    )


def _is_near(one: View, other: View) -> bool:
    if one == other:
        return True
    distance = abs(one.focus.x - other.focus.x) + abs(one.focus.y - other.focus.y)
    moved = one._replace(focus=one.focus._replace(x=other.focus.x, y=other.focus.y))
    can_scroll = not other.shows_all and other.is_close(other.focus)
    return moved == other and can_scroll and distance < _FURTHEST_SCROLL * min(other.area[2:])


def _scroll(still: Still, order: StillOrder) -> None:
    """Move a picture to a view nearby, and draw the strips that this leaves bare."""
    view = _at_origin(order.view)
    shift = round(view.focus.x - still.view.focus.x), round(view.focus.y - still.view.focus.y)
    still.surface.scroll(*shift)
    still.view = view
    still.keys = still.keys if still.keys == order.keys else None
    whole = Rect(view.area)
    for strip in around(whole.move(shift), whole):
        for _ in _draw_part(still, order, strip):
            pass


def _draw_part(still: Still, order: StillOrder, part: Rect) -> Iterator[None]:
    """Draw a part of a picture, and pause after each layer of each copy."""
    surface = still.surface
    view = still.view
    _clear(surface, part, order, part.move(order.view.area[:2]))
    for copy in view.copies(Rect(view.area)):
        # A tiny copy is scaled whole, since a part of it would round to other pixels.
        is_tiny = copy.boxes and copy.size < SMALLEST_DETAILED
        seen = copy.seen_in(view.maze, part, _TINY_COPY_CELLS if is_tiny else 0)
        for layer in order.layers:
            surface.set_clip(part)
            layer.draw_on(Easel(surface, view, seen, order.theme))
            surface.set_clip(None)
            yield


def _clear(surface: pygame.Surface, part: Rect, order: StillOrder, in_window: Rect) -> None:
    """Draw the background. It is plain behind a maze that scrolls, as it would scroll too."""
    if order.view.shows_all:
        surface.blit(order.background, part, in_window)
    else:
        paint(surface, order.theme.background, [part])


def _draw_roughly(surface: pygame.Surface, order: StillOrder, other: Still) -> None:
    """Draw another picture, stretched to fit, with flat colours wherever it does not reach."""
    view = order.view
    area = Rect(view.area)
    clip = surface.get_clip()
    scaling = Scaling.between(other.view.focus, view.copy_at(other.view.focus.boxes))
    covered = scaling.of(Rect(other.view.area)).clip(clip)
    for strip in around(covered, clip):
        surface.set_clip(strip)
        _clear(surface, strip, order, strip)
        for copy in view.copies(area):
            if (seen := copy.seen_in(view.maze, strip)).rows and seen.cols:
                for layer in order.layers:
                    layer.draw_far(Easel(surface, view, seen, order.theme))
    surface.set_clip(clip)
    scaling.draw(other.surface, surface, covered)
