"""What moves: the ball, and whatever a rule sets after it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.maze import EXIT, Actor, Cell, Direction, Place
from game.recording.leg import Hop, Leg
from game.render.art import actor_sprites, sprites
from game.render.art.yarn import Knot
from game.render.layers.layer import LARGEST_SPRITE, AnyDistance, Easel, whole_pixels
from game.render.layers.thread import sew_loose
from game.render.shapes import Point, glow
from game.render.theme import WHITE, mix

_SMALLEST_BALL, _WIDEST_LIGHT = 9, 0.8  # pixels; of the view's height
_SMALLEST_ECHO = 5  # pixels a cell; a smaller copy leaves its actor out
_STRIDE_SHARE = 0.7
_SIZES_A_DOUBLING = 3
_SCRAPS = 7
_GHOSTLY = 120


def _in_steps(pixels: float) -> int:
    """Return one of only a few sizes, for a ball that shrinks or grows as it passes a gate."""
    return whole_pixels(2 ** (math.ceil(math.log2(pixels) * _SIZES_A_DOUBLING) / _SIZES_A_DOUBLING))


def knot_at(easel: Easel, hop: Hop) -> Knot:
    """Return the pixel of something that is on its way, and the size of a cell there."""
    copies = [easel.view.copy_at(place.boxes) for place in (hop.here, hop.there)]
    ends = [
        (*copy.point(it.row, it.col), copy.size)
        for copy, it in zip(copies, (hop.here, hop.there), strict=True)
    ]
    x, y, size = (a + (b - a) * hop.share for a, b in zip(*ends, strict=True))
    return x, y, size


@dataclass
class Ball(AnyDistance):
    leg: Leg
    is_tied: bool = False  # to a thread
    is_at_exit: bool = False
    nudge: Point = (0, 0)  # moves it a little, for a bump
    girth: float | None = None  # of a cell
    is_ghost: bool = False
    is_for_each_copy = False

    def draw(self, easel: Easel) -> None:
        leg = self.leg
        theme = easel.theme
        x, y, size = knot_at(easel, leg.hop)
        x, y = x + self.nudge[1] * size, y + self.nudge[0] * size
        if self.is_tied and leg.size == 1 and leg.loose and size >= _SMALLEST_BALL:
            knots = [knot_at(easel, Hop(place, place, 0)) for place in leg.loose]
            sew_loose(
                easel, theme.route if self.is_at_exit else theme.thread, [*knots, (x, y, size)]
            )
        if self.is_ghost:  # in an outer copy it would dwarf the ball itself
            size = min(size, easel.copy.size)
        is_crossing = leg.hop.here.boxes != leg.hop.there.boxes
        girth = self.girth or easel.maze.corridor * (
            0.66 if easel.maze.rules or easel.maze.ground else 0.86
        )
        exact = min(max(size * girth, _SMALLEST_BALL), LARGEST_SPRITE / 2)
        full = _in_steps(exact) if is_crossing else whole_pixels(exact)
        pixels = max(2, full * round(6 * leg.size) // 6)
        turn = round((leg.place.row + leg.place.col) * 5) % sprites.BALL_TURNS
        turn -= turn % 4 if is_crossing else 0  # each size and turn is a new picture
        if self.is_ghost:
            easel.put_at(
                sprites.ghost(sprites.ball(theme, pixels, turn, theme.hint), _GHOSTLY + 50), (x, y)
            )
            return
        lit = min(
            full, whole_pixels(max(easel.copy.size * girth, _SMALLEST_BALL))
        )  # as in the focus
        width = min(7 * lit, round(_WIDEST_LIGHT * easel.view.area[3]))
        easel.put_at(glow(width, theme.thread, 70 if theme.is_light else 112), (x, y))
        easel.put_at(sprites.shadow(pixels), (x + pixels * 0.06, y + pixels * 0.43))
        easel.put_at(sprites.ball(theme, pixels, turn), (x, y))


@dataclass
class Figure(AnyDistance):
    """An actor, which every copy shows on the same cell.

    Its last steps leave prints, so that its rule can be learnt by watching.
    """

    actor: Actor
    leg: Leg
    catch: float | None = None  # how far the scene of catching the player has gone, from 0 to 1
    is_ghost: bool = False

    def draw(self, easel: Easel) -> None:
        if easel.size > LARGEST_SPRITE or (easel.copy.boxes and easel.size < _SMALLEST_ECHO):
            return
        done, (here, there, share) = self.leg.stride(self.actor)
        theme = easel.theme
        size = easel.size if easel.copy.boxes else max(easel.size, _SMALLEST_BALL)
        name = self.actor.name
        stride = min(1, share / _STRIDE_SHARE)  # it rests for the end of each step
        row, col, _ = Hop(here, there, stride * stride * (3 - 2 * stride)).place
        if self.is_ghost or easel.fading:
            easel.put(sprites.ghost(actor_sprites.actor(name, size, False), _GHOSTLY), row, col)
            return
        if not self.leg.is_back:
            _draw_prints(easel, self.actor.path[: done + 1 + (stride > 0.5)])
        is_balked = here == there and 0 < share < 1 and not self.leg.is_back
        easel.put(
            glow(round(2.6 * size), actor_sprites.HIDE, 60 if theme.is_light else 110), row, col
        )
        easel.put(sprites.shadow(round(size * 0.66)), row + 0.4, col + 0.03)
        if is_balked:
            col += 0.05 * math.sin(2 * math.tau * share)
        elif here != there:
            row -= 0.16 * math.sin(math.pi * stride)
        if self.catch is not None and easel.copy.boxes == self.leg.place.boxes:
            _draw_catch(easel, row, col, self.catch)
            size = round(size * (1.15 + 0.35 * math.sin(math.pi * self.catch)) / 4) * 4
        easel.put(actor_sprites.actor(name, size, is_balked or self.catch is not None), row, col)
        if here == there or share >= 1:
            _draw_what_it_hides(easel, there)
        if is_balked:  # a snort
            puff = glow(round(size * (0.3 + round(4 * share) / 10)), theme.text, 255)
            for side in -1, 1:
                easel.put(puff, row + 0.28 + 0.16 * share, col + side * (0.2 + 0.3 * share))


def _draw_what_it_hides(easel: Easel, place: Place) -> None:
    """Draw the exit or the portal that an actor stands on, small and in front of it."""
    maze = easel.maze
    symbol = chr(maze.cells[_cell(easel, place)])
    if symbol in maze.portals or (symbol == "E" and not easel.copy.boxes):
        picture = sprites.item(easel.theme, round(easel.size * 0.66), symbol)
        easel.put(picture, place.row + 0.24, place.col + 0.3)


def _cell(easel: Easel, place: Place) -> Cell:
    return int(place.row * easel.maze.cols + place.col)


def _draw_prints(easel: Easel, path: Sequence[Place]) -> None:
    ink = mix(easel.floor, actor_sprites.HIDE, 0.75)
    for here, there in pairwise(path):
        shift = there.row - here.row, there.col - here.col
        for way in Direction:
            if way.shift == shift and easel.maze.cells[_cell(easel, here)] != EXIT:
                easel.put(actor_sprites.prints(ink, easel.size, way), here.row, here.col)


def _draw_catch(easel: Easel, row: float, col: float, share: float) -> None:
    """Draw the ball as it comes apart into loose ends of yarn."""
    size = easel.size
    spread = 0.45 + 0.4 * (1 - (1 - share) ** 3)
    easel.put(glow(round(5 * size), easel.theme.danger, 150), row, col)
    for number in range(_SCRAPS):
        angle = math.tau * (number + 0.3) / _SCRAPS
        scrap = actor_sprites.scrap(easel.theme.thread, round(0.42 * size), number)
        easel.put(scrap, row + spread * math.sin(angle), col + spread * math.cos(angle))


@dataclass
class Gleam(AnyDistance):
    """A light that runs along the thread, with a tail."""

    places: Sequence[Place]  # all along the thread
    share: float
    is_for_each_copy = False

    def draw(self, easel: Easel) -> None:
        last = len(self.places) - 1
        bright = mix(easel.theme.thread, WHITE, 0.25 if easel.theme.is_light else 0.7)
        for behind in range(10, -1, -1):
            if 0 <= (gone := self.share * last - behind * max(0.3, last / 120)) < last:
                here, there = self.places[int(gone)], self.places[int(gone) + 1]
                is_beside = abs(here.row - there.row) + abs(here.col - there.col) == 1
                x, y, size = knot_at(easel, Hop(here, there, gone % 1 if is_beside else 0))
                width = min(max(size, 14) * (1.5 - behind / 10), LARGEST_SPRITE)
                easel.put_at(glow(round(width / 4) * 4, bright, 255 - 16 * behind), (x, y))
