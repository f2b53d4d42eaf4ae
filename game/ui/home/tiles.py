"""What stands on the map: a tile for each level, and a bar for each chapter that folds."""

from dataclasses import dataclass, field

import pygame
from pygame import Rect

from game.play.tapestry import weave_one
from game.render.art import sprites
from game.render.canvas import Canvas
from game.render.theme import mix
from game.render.thumbnail import thumbnail, with_thread
from game.strings import Message, say
from game.ui.home.cards import Card

PITCH = 122  # the least, from one tile to the next


@dataclass(eq=False)
class Tile(Card):
    """A level on the map."""

    chapter: Message | str = ""
    begins_chapter: bool = False
    is_current: bool = False

    def paint(self, canvas: Canvas) -> None:
        size = self.rect.inflate(-canvas.px(12), -canvas.px(12)).size
        theme = canvas.theme
        if self.level and self._picture_for != (size, theme):
            self._picture_for = size, theme
            dressed = self._dressed(theme)
            self._picture = thumbnail(self.level, size, dressed, is_lit=bool(self.record))
            if self.record:
                stretches = weave_one(self.level, self.record).stretches
                with_thread(self._picture, self.level.maze, stretches, theme.thread)

    def draw(self, canvas: Canvas, rect: Rect, has_focus: bool) -> None:
        theme = canvas.theme
        dressed = self._dressed(canvas.theme)
        if self.begins_chapter:
            colour = mix(dressed.wall, theme.text, 0.45)
            corner = rect.left, rect.top - canvas.px(11)
            canvas.text(str(self.chapter), canvas.label, colour, bottomleft=corner)
        if has_focus:
            canvas.box(rect.inflate(canvas.px(10), canvas.px(10)), theme.accent, 15)
        canvas.edged_box(rect, dressed.background, dressed.raised, 10)
        if self._picture:
            self._picture.set_alpha(255 if self.record or has_focus or self.is_current else 190)
            canvas.surface.blit(self._picture, self._picture.get_rect(center=rect.center))
        elif self.emblem:
            self.emblem(canvas, rect)
        elif self.problem:
            words = say("levels.broken")
            canvas.text(words, canvas.small, theme.danger, rect.width, center=rect.center)
        self._draw_badges(canvas, rect)
        name = canvas.small.wrap(self.title(), canvas.px(PITCH - 6), 2)
        colour = theme.accent if has_focus else theme.quiet
        canvas.lines(name, canvas.small, colour, rect.move(0, rect.height + canvas.px(9)), True)

    def _draw_badges(self, canvas: Canvas, rect: Rect) -> None:
        """Draw its number, its stars and the ball on its edges."""
        theme = canvas.theme
        if self.number:
            badge = Rect(rect.move(-canvas.px(6), -canvas.px(6)).topleft, [canvas.px(26)] * 2)
            canvas.box(badge, theme.raised, 13)
            canvas.text(str(self.number), canvas.label, theme.text, center=badge.center)
        if self.record:
            middle = rect.centerx, rect.bottom - canvas.px(2)
            canvas.box(Rect(middle, (0, 0)).inflate(canvas.px(64), canvas.px(20)), theme.panel, 10)
            canvas.stars([star < self.record.stars for star in range(3)], 15, center=middle)
        if self.is_current:
            ball = sprites.ball(theme, canvas.px(28), 0)
            corner = rect.right - canvas.px(5), rect.top + canvas.px(5)
            canvas.surface.blit(ball, ball.get_rect(center=corner))


@dataclass(eq=False)
class Fold(Card):
    """A side chapter, whose tiles show only while it is open."""

    chapter: str = ""
    tiles: list[Tile] = field(default_factory=list)
    is_open: bool = False

    def paint(self, canvas: Canvas) -> None:
        """Make nothing, since a bar has no picture."""

    def draw(self, canvas: Canvas, rect: Rect, has_focus: bool) -> None:
        theme = canvas.theme
        dressed = self._dressed(theme)
        canvas.edged_box(rect, dressed.panel, theme.accent if has_focus else dressed.raised, 10)
        x = rect.left + canvas.px(22)
        reach = canvas.px(6)
        corners = (
            ((-1, -0.6), (1, -0.6), (0, 1)) if self.is_open else ((-0.6, -1), (-0.6, 1), (1, 0))
        )
        points = [(x + right * reach, rect.centery + down * reach) for right, down in corners]
        pygame.draw.polygon(canvas.surface, dressed.wall, points)
        star = canvas.stars([True], 15, midright=(rect.right - canvas.px(14), rect.centery))
        at = star.left - canvas.px(6), rect.centery
        count = canvas.text(star_count(self.tiles), canvas.small, theme.quiet, midright=at)
        left = x + canvas.px(18)
        colour = theme.accent if has_focus else theme.text
        width = count.left - left
        canvas.text(self.title(), canvas.strong, colour, width, midleft=(left, rect.centery))


def star_count(tiles: list[Tile]) -> str:
    """Return the stars that have been earned, and how many there are."""
    earned = sum(tile.record.stars for tile in tiles if tile.record)
    return f"{earned} / {3 * sum(tile.number is not None for tile in tiles)}"
