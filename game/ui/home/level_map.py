"""The levels as a map, with one thread running through each line of them."""

from dataclasses import dataclass, field
from itertools import pairwise

import pygame
from pygame import Rect

from game.maze import Direction
from game.play.tapestry import weave_one
from game.render.art import sprites, yarn
from game.render.canvas import Canvas
from game.render.theme import Theme, mix
from game.render.thumbnail import thumbnail, with_thread
from game.strings import Message, say
from game.ui.home.cards import Card
from game.ui.home.shelf import Shelf

_PITCH, _ROW_PITCH, _BEND = 126, 140, 30  # the last is the room for the thread at a row's end
_TILE, _WAVE, _LABEL = (108, 82), 12, 28
_MOST_ACROSS = 6
_YARN_SIZE = 58  # of the cell that would have yarn this thick


@dataclass(eq=False)
class Tile(Card):
    """A level on the map. Its title shows at the top of the screen while it is chosen."""

    label: Message | str = ""  # of the chapter that it begins
    is_current: bool = False

    def paint(self, canvas: Canvas) -> None:
        size = self.rect.inflate(-canvas.px(12), -canvas.px(12)).size
        theme = canvas.theme
        if self.level and self._picture_for != (size, theme):
            self._picture_for, dressed = (size, theme), self._dressed(theme)
            self._picture = thumbnail(self.level, size, dressed, is_lit=bool(self.record))
            if self.record:
                stretches = weave_one(self.level, self.record).stretches
                with_thread(self._picture, self.level.maze, stretches, theme.thread)

    def draw(self, canvas: Canvas, rect: Rect, has_focus: bool) -> None:
        theme = canvas.theme
        dressed = self._dressed(canvas.theme)
        if self.label:
            colour = mix(dressed.wall, theme.text, 0.45)
            corner = rect.left, rect.top - canvas.px(11)
            font = canvas.label._replace(size=max(12, canvas.px(13)))
            canvas.text(str(self.label), font, colour, canvas.px(_PITCH + 10), bottomleft=corner)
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
        if self.record:
            earned = [star < self.record.stars for star in range(3)]
            canvas.stars(earned, 15, midtop=(rect.centerx, rect.bottom + canvas.px(6)))
        if self.is_current:
            ball = sprites.ball(theme, canvas.px(28), 0)
            corner = rect.right - canvas.px(5), rect.top + canvas.px(5)
            canvas.surface.blit(ball, ball.get_rect(center=corner))


@dataclass(eq=False)
class LevelMap(Shelf):
    """The levels in rows that run to and fro, with the thread laid as far as the ball."""

    lines: list[list[Tile]] = field(default_factory=list)

    @property
    def current_tile(self) -> Tile | None:
        """The one that has the ball, or else the first."""
        tiles = [tile for line in self.lines for tile in line]
        return next((tile for tile in tiles if tile.is_current), tiles[0] if tiles else None)

    @property
    def star_count(self) -> str:
        """The stars that have been earned, and how many there are."""
        earned = sum(tile.record.stars for tile in self.cards if tile.record)
        return f"{earned} / {3 * sum(tile.number is not None for tile in self.cards)}"

    def first_of(self, chapter: str) -> Card | None:
        return next((it for it in self.cards if it.level and it.level.chapter == chapter), None)

    def heading(self, card: Card | None) -> tuple[str, str]:
        if not card:
            return "", ""
        best = say("figure.best", moves=card.record.moves) if card.record else card.remark
        return card.full_title, str(card.problem or best)

    def indent(self, canvas: Canvas) -> int:
        return canvas.px(_BEND)

    def beside(self, card: Card, way: Direction) -> Card | None:
        """Return the nearest one that way on screen, or None to the left of a row."""
        down, right = way.shift
        row = self._row_of(card) + down
        x = card.rect.x
        near = [it for it in self.cards if self._row_of(it) == row]
        near = [it for it in near if not right or (it.rect.x - x) * right > 0]
        at_the_edge = None if way == Direction.LEFT else card
        return min(near, key=lambda it: abs(it.rect.x - x), default=at_the_edge)

    def _row_of(self, card: Card) -> int:
        return card.rect.centery // self._row_pitch

    def _room_for(self, card: Card) -> Rect:
        top = self._row_of(card) * self._row_pitch
        return Rect(card.rect.x, top, card.rect.width, self._row_pitch)

    def _lay_out(self, canvas: Canvas, area: Rect) -> int:
        width, height = map(canvas.px, _TILE)
        bend = canvas.px(_BEND)
        span = area.width - 2 * bend - width
        row = 0
        across = max(2, min(span // canvas.px(_PITCH) + 1, _MOST_ACROSS))
        self._row_pitch = canvas.px(_ROW_PITCH)
        for line in self.lines:
            for number, tile in enumerate(line):
                down, col = divmod(number, across)
                col = across - 1 - col if down % 2 else col
                top = (row + down) * self._row_pitch + canvas.px(_LABEL + col % 2 * _WAVE - 2)
                tile.rect = Rect(bend + col * (span // (across - 1)), top, width, height)
            row += -(-len(line) // across)
        return row * self._row_pitch + canvas.px(6)

    def _draw_under(self, canvas: Canvas, shift: tuple[int, int]) -> None:
        for line in self.lines:
            for before, after in pairwise(line):
                one, other = before.rect.move(shift), after.rect.move(shift)
                if one.union(other).colliderect(canvas.surface.get_clip()):
                    is_laid = bool(before.record) and bool(
                        after.record or after.is_current or after.emblem
                    )
                    picture, left, top = _thread(canvas, one, other, _wool(canvas.theme, is_laid))
                    canvas.surface.blit(picture, (one.centerx + left, one.centery + top))


def _wool(theme: Theme, is_laid: bool) -> yarn.Yarn:
    return (
        yarn.Yarn(theme.thread) if is_laid else yarn.Yarn(theme.quiet, is_dotted=True, strength=130)
    )


def _thread(
    canvas: Canvas, one: Rect, other: Rect, wool: yarn.Yarn
) -> tuple[pygame.Surface, int, int]:
    """Return the thread from one tile to the next, counted from the middle of the first."""
    x = other.centerx - one.centerx
    y = other.centery - one.centery
    half = one.width // 2
    if x:
        side = 1 if x > 0 else -1
        points = (side * half, 0), (x / 2, 0), (x / 2, y), (x - side * half, y)
    else:
        side = 1 if one.centerx > canvas.surface.get_clip().centerx else -1
        reach = side * (half + canvas.px(_BEND + 2))
        points = (side * half, 0), (reach, 0), (reach, y), (side * half, y)
    return yarn.along(wool, tuple((*it, canvas.px(_YARN_SIZE)) for it in yarn.curve(*points)))
