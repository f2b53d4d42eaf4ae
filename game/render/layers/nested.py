"""What lies on a maze with boxes: the thread, hints, tints and the ball, each in its own copy."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, pairwise

import pygame
from pygame import Rect

from game.maze import Cell, Direction, Event, Maze, Move, Position
from game.play.hint import Hint
from game.recording.leg import Leg
from game.recording.marks import DEAD, ROUTE, THREAD, WAITING
from game.render import sprites
from game.render.layers.copies import Copy, copies_in_view, copy_of, pixel_of, scaled
from game.render.layers.hints import chevrons
from game.render.layers.layer import SMALLEST_NUMBERED, AnyDistance, Easel
from game.render.layers.marks import Yarn
from game.render.shapes import Point, glow
from game.render.text import MONO, Font, rendered
from game.render.theme import Colour, mix

_SPRITE = 96
_SMALLEST_MARKED = 2.5  # pixels a cell
_FAR_AWAY = 8000  # pixels beyond the screen, where a line may as well end

Dot = tuple[float, float, float]  # x, y and the size of a cell there


def _in_view(maze: Maze, easel: Easel, data: Sequence[int]) -> Iterator[tuple[Copy, Position]]:
    """The positions whose value is not 0, in the copies that are on screen and large enough."""
    smallest, by_copy = _SMALLEST_MARKED * max(maze.rows, maze.cols), maze.graph.by_copy
    for copy, _ in copies_in_view(maze, easel.view, smallest):
        positions = by_copy.get(copy.boxes, ())
        for position in compress(positions, map(data.__getitem__, positions)):
            yield copy, position


def _draw_line(easel: Easel, dots: Sequence[Dot], colour: Colour, share: float) -> None:
    """Level and upright pieces. Between two scales it takes the finer one's line and width."""
    surface, clip = easel.surface, easel.surface.get_clip()
    widest = easel.view.area[3] / 70
    for one, other in pairwise(dots):
        coarse, fine = (one, other) if one[2] >= other[2] else (other, one)
        is_level = abs(one[0] - other[0]) > abs(one[1] - other[1])
        bend = (coarse[0], fine[1]) if is_level else (fine[0], coarse[1])
        width = max(1, round(min(share * (coarse[2] * fine[2]) ** 0.5, widest)))
        for (x, y), (to_x, to_y) in pairwise([coarse[:2], bend, fine[:2]]):
            left, right = (min(max(n, -_FAR_AWAY), _FAR_AWAY) for n in sorted((x, to_x)))
            top, bottom = (min(max(n, -_FAR_AWAY), _FAR_AWAY) for n in sorted((y, to_y)))
            line = Rect(
                left - width / 2, top - width / 2, right - left + width, bottom - top + width
            )
            if line.colliderect(clip):
                pygame.draw.rect(
                    surface, colour, line, border_radius=width // 2 if width > 3 else 0
                )


def _put(easel: Easel, picture: pygame.Surface, x: float, y: float) -> None:
    if abs(x) < _FAR_AWAY and abs(y) < _FAR_AWAY:
        easel.surface.blit(picture, picture.get_rect(center=(round(x), round(y))))


@dataclass
class NestedMarks(AnyDistance):
    maze: Maze
    marks: bytearray
    yarn: Yarn = Yarn.PLAYER
    leg: Leg | None = None
    blocking: Container[Position] | None = None

    def draw(self, easel: Easel) -> None:
        graph, marks, leg, theme = self.maze.graph, self.marks, self.leg, easel.theme
        not_reached = leg.target if leg and leg.paying_out and leg.is_rolling else None
        for copy, position in _in_view(self.maze, easel, marks):
            size = min(copy.width, copy.height)
            if marks[position] == WAITING and size < 4 * _SPRITE:
                ring = scaled(sprites.waiting(theme, _SPRITE), size / _SPRITE)
                _put(easel, ring, *copy.point(*graph.row_col(position)))
            if marks[position] == DEAD:
                if size < 4 * _SPRITE and (self.blocking is None or position in self.blocking):
                    cross = scaled(sprites.dead_end(theme, _SPRITE), size / _SPRITE)
                    _put(easel, cross, *copy.point(*graph.row_col(position)))
                continue
            for way, offset in enumerate(graph.table.patterns[position]):
                mark = marks[position + offset]
                if (
                    offset
                    and mark in (THREAD | way, ROUTE | way)
                    and position + offset != not_reached
                ):
                    yarn = Yarn.AT_EXIT if mark & ROUTE else self.yarn
                    self._draw_move(easel, copy, graph.move(position, Direction(way)), yarn)

    def _draw_move(self, easel: Easel, copy: Copy, move: object, yarn: Yarn) -> None:
        assert isinstance(move, Move)
        size = min(copy.width, copy.height)
        dots = [
            (*copy.point(place.row, place.col), size)
            if place.boxes == copy.boxes
            else pixel_of(self.maze, easel.view, place)
            for place in (move.path[:-1] if Event.USED_PORTAL in move.events else move.path)
        ]
        _draw_line(
            easel,
            dots,
            easel.theme.thread if yarn == Yarn.PLAYER else yarn.colour(easel.theme),
            0.16,
        )


@dataclass
class NestedHint(AnyDistance):
    maze: Maze
    hint: Hint

    def draw(self, easel: Easel) -> None:
        dotted = (position for _, position in _in_view(self.maze, easel, self.hint.dots))
        for here, there, way, nearness, lane in chevrons(self.maze, self.hint, dotted):
            (x, y, size), (to_x, to_y, to_size) = (
                pixel_of(self.maze, easel.view, it) for it in (here, there)
            )
            share, (down, right) = size / (size + to_size), way.shift  # the edge between them
            x, y, size = x + (to_x - x) * share, y + (to_y - y) * share, (size * to_size) ** 0.5
            if size < 2 * _SPRITE:
                mark = scaled(
                    sprites.hint_mark(easel.theme, _SPRITE, way, nearness), max(size, 14) / _SPRITE
                )
                _put(easel, mark, x - lane * down * size, y + lane * right * size)


@dataclass
class NestedTints(AnyDistance):
    """A tint and a number on positions: the rings of a flood, or how often each was entered."""

    maze: Maze
    values: Sequence[int]  # by position
    is_flood: bool
    most: float = float("inf")  # larger values are not shown yet

    def draw(self, easel: Easel) -> None:
        theme, clip = easel.theme, easel.surface.get_clip()
        tint = mix(theme.floor, theme.hint if self.is_flood else theme.dead_end, 0.3)
        for copy, position in _in_view(self.maze, easel, self.values):
            row, col = self.maze.graph.row_col(position)
            if (value := self.values[position]) > self.most:
                continue
            easel.surface.fill(
                tint, (rect := copy.rect(row + 0.08, col + 0.08, 0.84, 0.84)).clip(clip)
            )
            if SMALLEST_NUMBERED <= rect.height <= _SPRITE and value < 1000:
                font = Font(MONO, round(rect.height * 0.1) * 4)
                _put(
                    easel,
                    rendered(font, str(value - 1 if self.is_flood else value), theme.quiet),
                    *rect.center,
                )


@dataclass
class NestedBall(AnyDistance):
    maze: Maze
    leg: Leg
    yarn: Yarn | None = None
    nudge: Point = (0, 0)

    def draw(self, easel: Easel) -> None:
        (here, there, share), theme = self.leg.hop, easel.theme
        ends = (pixel_of(self.maze, easel.view, place) for place in (here, there))
        x, y, size = (a + (b - a) * share for a, b in zip(*ends, strict=True))
        x, y = x + self.nudge[1] * size, y + self.nudge[0] * size
        if self.yarn and self.leg.size == 1:
            loose = [pixel_of(self.maze, easel.view, place) for place in self.leg.loose]
            colour = theme.thread if self.yarn == Yarn.PLAYER else self.yarn.colour(theme)
            _draw_line(easel, [*loose, (x, y, size)], colour, 0.16)
        side = min(max(0.78 * size, 9), _SPRITE * 1.5) * max(self.leg.size, 0.1)
        turn = round((self.leg.place.row + self.leg.place.col) * 4) % sprites.BALL_TURNS
        _put(easel, glow(round(side / 2) * 5 + 5, theme.thread, 130), x, y)
        _put(easel, scaled(sprites.ball(theme, _SPRITE, turn), side / _SPRITE), x, y)


@dataclass
class NestedCursor(AnyDistance):
    """In the copy that the view is of."""

    maze: Maze
    cell: Cell

    def draw(self, easel: Easel) -> None:
        rect = copy_of(self.maze, easel.view, easel.view.copy).rect(
            *self.maze.row_col(self.cell), 1, 1
        )
        pygame.draw.rect(easel.surface, easel.theme.text, rect, 2, border_radius=rect.height // 5)
