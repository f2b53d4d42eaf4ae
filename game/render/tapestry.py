"""A picture of the player's threads: a square for each level, joined one to the next."""

import math
from itertools import pairwise

import pygame
from pygame import Rect

from game.play.tapestry import Patch
from game.render.art import sprites
from game.render.shapes import Pen, Point, glow, paint
from game.render.theme import Theme, chapter_theme, dressed_for
from game.render.thumbnail import thumbnail

_FILL = 0.86  # the share of its square that a maze takes


class Tapestry:
    """The picture, for one size and theme. The thread's loose end runs to `way_out`."""

    def __init__(self, patches: list[Patch], area: Rect, way_out: Point, theme: Theme) -> None:
        self._patches = patches
        self._theme = theme
        self._margin = min(area.size) // 26
        self._squares = _squares(area.inflate(-2 * self._margin, -2 * self._margin), len(patches))
        self._side = self._squares[0].width
        self._area = area
        self._way_out = way_out
        self._pictures: dict[tuple[int, bool], pygame.Surface] = {}
        self._smalls: dict[int, pygame.Surface] = {}

    def draw(self, surface: pygame.Surface, laid: float) -> None:
        """Draw it with the threads of so many levels laid, and the ball on the next."""
        now = int(laid)
        points: list[Point] = [square.center for square in self._squares[: now + 1]]
        points += self._loose_end() if now == len(self._patches) else []
        width = max(2, self._side // 26)
        links = (Rect(one, (0, 0)).union(other, (0, 0)) for one, other in pairwise(points))
        paint(surface, self._theme.thread, [link.inflate(width, width) for link in links])
        for number, square in enumerate(self._squares):
            surface.blit(self._still_picture(number, is_laid=number < now), square)
        if now < len(self._patches):
            self._draw_laying(surface, now, laid - now)

    def _loose_end(self) -> list[Point]:
        """Return the corners of the thread from the last square, along the margin and out."""
        x, y = self._squares[-1].center
        out_x, out_y = self._way_out
        inner = self._area.inflate(-self._margin, -self._margin)
        if out_y >= inner.bottom:
            return [(x, inner.bottom), (out_x, inner.bottom), self._way_out]
        return [(inner.right, y), (inner.right, out_y), self._way_out]

    def _still_picture(self, number: int, is_laid: bool) -> pygame.Surface:
        if (number, is_laid) not in self._pictures:
            small = self._small(number) if is_laid else None
            picture, _ = _picture(self._patches[number], small, self._side, self._theme, is_laid)
            self._pictures[number, is_laid] = picture
        return self._pictures[number, is_laid]

    def _draw_laying(self, surface: pygame.Surface, number: int, share: float) -> None:
        side = self._side
        theme = self._theme
        square = self._squares[number]
        picture, (x, y) = _picture(self._patches[number], self._small(number), side, theme, share)
        surface.blit(picture, square)
        at = square.centerx + x * side, square.centery + y * side
        for part in glow(side, theme.thread, 130), sprites.ball(theme, max(10, side // 5), 0):
            surface.blit(part, part.get_rect(center=at))

    def _small(self, number: int) -> pygame.Surface | None:
        """Return a level's thumbnail, or None if it has not been finished."""
        level, record, _ = self._patches[number]
        if record and number not in self._smalls:
            size = round(_FILL * self._side)
            dressed = dressed_for(self._theme, level)
            self._smalls[number] = thumbnail(level, (size, size), dressed, is_lit=True)
        return self._smalls.get(number)


def _squares(area: Rect, count: int) -> list[Rect]:
    """Return squares as large as fit, in rows that run to and fro as a thread would."""
    pitch, across = max(
        (min(area.width // n, area.height // math.ceil(count / n)), -n) for n in range(1, count + 1)
    )
    across = -across
    gap = max(4, pitch // 11)
    whole = Rect(0, 0, across * pitch - gap, math.ceil(count / across) * pitch - gap)
    whole.center = area.center
    places = (divmod(number, across) for number in range(count))
    return [
        Rect(
            whole.x + (across - 1 - col if row % 2 else col) * pitch,
            whole.y + row * pitch,
            pitch - gap,
            pitch - gap,
        )
        for row, col in places
    ]


def _picture(
    patch: Patch, small: pygame.Surface | None, side: int, theme: Theme, share: float
) -> tuple[pygame.Surface, Point]:
    """Return a level with that share of its thread, and where the thread has got to."""
    maze = patch.level.maze
    colours = chapter_theme(theme, patch.level.chapter)
    cell = _FILL / max(maze.rows, maze.cols)
    face = colours.background if small else colours.panel
    ground = Pen(side, face)
    ground.box(face, (-0.5, -0.5), (0.5, 0.5), 0.1)
    picture = ground.done()
    if small:
        picture.blit(small, small.get_rect(center=picture.get_rect().center))

    pen = Pen(side, theme.thread)
    head = 0.0, 0.0
    left = math.ceil(share * sum(map(len, patch.stretches)))
    for stretch in patch.stretches:
        points = [
            ((col + 0.5 - maze.cols / 2) * cell, (row + 0.5 - maze.rows / 2) * cell)
            for row, col in stretch[:left]
        ]
        pen.stroke(theme.thread, points, max(0.024, 1.4 / side))
        left = left - len(points)
        head = points[-1] if points else head
    picture.blit(pen.done(), (0, 0))
    return picture, head
