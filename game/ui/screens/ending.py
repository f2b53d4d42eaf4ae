"""The ending: the ball lays the player's threads again, one level after another."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import pygame
from pygame import Rect

from game.play.tapestry import Patch
from game.render.art import sprites
from game.render.canvas import Canvas
from game.render.shapes import Pen, Point, glow
from game.render.theme import Theme, chapter_theme, dressed_for
from game.render.thumbnail import thumbnail
from game.strings import say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import MARGIN, Screen, Stage
from game.ui.widgets.bars import above_key_bar, draw_key_bar

_SECONDS_A_PATCH = 0.22
_FILL = 0.86  # the share of its square that a maze takes


class EndingScreen(Screen):
    def __init__(
        self, stage: Stage, patches: list[Patch], go_home: Callable[[], None], is_still: bool
    ) -> None:
        super().__init__(stage)
        self._patches = patches
        self._go_home = go_home
        self._laid = float(len(patches) if is_still else 0)
        self._pictures: dict[tuple[int, bool], pygame.Surface] = {}
        self._smalls: dict[int, pygame.Surface] = {}
        self._pictures_for: object = None

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.ENDING

    @property
    def window_title(self) -> str:
        return say("ending.title")

    def do_home(self) -> None:
        self.stage.pop()
        self._go_home()

    def update(self, seconds: float) -> bool:
        before = self._laid
        self._laid = min(before + seconds / _SECONDS_A_PATCH, len(self._patches))
        return self._laid != before

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        middle = canvas.rect.centerx
        margin = canvas.px(MARGIN)
        self.buttons = draw_key_bar(canvas, self.bindings)
        large = canvas.heading._replace(size=canvas.px(32))
        canvas.text(say("ending.title"), large, theme.accent, center=(middle, canvas.px(40)))
        records = [patch.record for patch in self._patches[: int(self._laid)] if patch.record]
        moves = sum(each.moves for each in records)
        stars = sum(each.stars for each in records)
        words = say("ending.figures", levels=len(records), moves=moves, stars=stars)
        canvas.text(words, canvas.body, theme.text, center=(middle, canvas.px(78)))
        bottom = above_key_bar(canvas) - canvas.px(14)
        if self._laid == len(self._patches):
            canvas.text(say("ending.thanks"), canvas.small, theme.quiet, center=(middle, bottom))
        top = canvas.px(102)
        area = Rect(margin, top, canvas.rect.width - 2 * margin, bottom - canvas.px(20) - top)
        self._draw_patches(canvas, _squares(area, len(self._patches)))

    def _draw_patches(self, canvas: Canvas, squares: list[Rect]) -> None:
        theme = canvas.theme
        side = squares[0].width
        now = int(self._laid)
        if self._pictures_for != (side, theme):
            self._pictures = {}
            self._smalls = {}
            self._pictures_for = side, theme
        for square, following in pairwise(squares[: now + 1]):
            knot = Rect(square.center, (0, 0)).union(following.center, (0, 0))
            canvas.fill(knot.inflate(canvas.px(3), canvas.px(3)), theme.thread)
        for number, (patch, square) in enumerate(zip(self._patches, squares, strict=True)):
            if (key := (number, number < now)) not in self._pictures:
                self._pictures[key] = _picture(
                    patch,
                    self._small(number, side, theme) if number < now else None,
                    side,
                    theme,
                    int(number < now),
                )[0]
            canvas.surface.blit(self._pictures[key], square)
        number = min(now, len(squares) - 1)
        picture, (x, y) = _picture(
            self._patches[number],
            self._small(number, side, theme),
            side,
            theme,
            self._laid - number,
        )
        canvas.surface.blit(picture, squares[number])
        at = squares[number].centerx + x * side, squares[number].centery + y * side
        for part in glow(side, theme.thread, 130), sprites.ball(theme, max(10, side // 5), 0):
            canvas.surface.blit(part, part.get_rect(center=at))

    def _small(self, number: int, side: int, theme: Theme) -> pygame.Surface | None:
        """Return a level's thumbnail, or None if it has not been finished."""
        level, record, _ = self._patches[number]
        if record and number not in self._smalls:
            size = round(_FILL * side)
            self._smalls[number] = thumbnail(
                level, (size, size), dressed_for(theme, level), is_lit=True
            )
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
