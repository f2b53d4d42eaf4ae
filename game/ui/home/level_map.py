"""The levels as a map, with one thread running through each line of them."""

import math
from dataclasses import dataclass, field
from itertools import pairwise

import pygame
from pygame import Rect

from game.maze import Direction
from game.render.art import yarn
from game.render.canvas import Canvas
from game.render.theme import Theme
from game.strings import say
from game.ui.home.cards import Card
from game.ui.home.shelf import Shelf
from game.ui.home.tiles import PITCH, Fold, Tile

_ROW_PITCH, _BEND = 170, 30  # the last is the room for the thread at a row's end
_TILE, _WAVE, _LABEL = (108, 82), 8, 30
_MOST_ACROSS = 6
_YARN_SIZE = 58  # of the cell that would have yarn this thick


@dataclass(eq=False)
class LevelMap(Shelf):
    """The levels in rows that run to and fro, with the thread laid as far as the ball."""

    main_line: list[Tile] = field(default_factory=list)
    folds: list[Fold] = field(default_factory=list)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._rooms: dict[Card, Rect] = {}  # the strip of the map that each card's row takes
        self._list_cards()

    @property
    def current_tile(self) -> Tile | None:
        """The one that has the ball, or else the first."""
        tiles = [tile for line in self._lines for tile in line]
        return next((tile for tile in tiles if tile.is_current), tiles[0] if tiles else None)

    def fold_of(self, chapter: str) -> Fold | None:
        return next((fold for fold in self.folds if fold.chapter == chapter), None)

    def toggle(self, fold: Fold) -> None:
        fold.is_open = not fold.is_open
        self._list_cards()

    def heading(self, card: Card | None) -> tuple[str, str]:
        """Return the words for a card or, once that has scrolled away, for the chapter in view."""
        in_view = self.cards_in_view()
        if card not in in_view and in_view:
            card = in_view[len(in_view) // 3]
            return str(card.chapter) if isinstance(card, Tile) else say("home.side_chapters"), ""
        if not card:
            return "", ""
        best = say("figure.best", moves=card.record.moves) if card.record else card.remark
        return card.full_title, str(card.problem or best)

    def indent(self, canvas: Canvas) -> int:
        return canvas.px(_BEND)

    def beside(self, card: Card, way: Direction) -> Card | None:
        """Return the nearest one that way on screen, or None to the left of a row."""
        down, right = way.shift
        tops = sorted({room.top for room in self._rooms.values()})
        row = tops.index(self._rooms[card].top) + down
        x = card.rect.x
        near = [it for it, room in self._rooms.items() if tops.index(room.top) == row]
        near = [it for it in near if not right or (it.rect.x - x) * right > 0]
        at_the_edge = None if way == Direction.LEFT else card
        return min(near, key=lambda it: abs(it.rect.x - x), default=at_the_edge)

    @property
    def _lines(self) -> list[list[Tile]]:
        return [self.main_line, *(fold.tiles for fold in self.folds if fold.is_open)]

    def _list_cards(self) -> None:
        self.cards = list(self.main_line)
        for fold in self.folds:
            self.cards += [fold, *fold.tiles] if fold.is_open else [fold]

    def _room_for(self, card: Card) -> Rect:
        """Return a card's row. With an open chapter's bar goes its first row."""
        room = self._rooms[card]
        is_open = isinstance(card, Fold) and card.is_open
        return room.union(self._rooms[self.cards[self.cards.index(card) + 1]]) if is_open else room

    def _lay_out(self, canvas: Canvas, area: Rect) -> int:
        self._rooms = {}
        bend = canvas.px(_BEND)
        gap = canvas.px(8)
        top = self._lay_out_line(canvas, area, self.main_line, 0) + 2 * gap
        for fold in self.folds:
            fold.rect = Rect(bend, top, area.width - 2 * bend, canvas.button_height)
            self._rooms[fold] = fold.rect
            top = fold.rect.bottom + gap
            if fold.is_open:
                top = self._lay_out_line(canvas, area, fold.tiles, top - 2 * gap) + gap
        return top

    def _lay_out_line(self, canvas: Canvas, area: Rect, line: list[Tile], top: int) -> int:
        """Place some tiles in rows from `top`, and return where they end."""
        width, height = map(canvas.px, _TILE)
        bend = canvas.px(_BEND)
        span = area.width - 2 * bend - width
        across = max(2, min(span // canvas.px(PITCH) + 1, _MOST_ACROSS))
        pitch = canvas.px(_ROW_PITCH)
        for number, tile in enumerate(line):
            row, col = divmod(number, across)
            col = across - 1 - col if row % 2 else col
            room = self._rooms[tile] = Rect(0, top + row * pitch, area.width, pitch)
            corner = bend + col * (span // (across - 1)), canvas.px(_LABEL + col % 2 * _WAVE)
            tile.rect = Rect(corner, (width, height)).move(room.topleft)
        return top + math.ceil(len(line) / across) * pitch

    def _draw_under(self, canvas: Canvas, shift: tuple[int, int]) -> None:
        for line in self._lines:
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
