"""A section of the home screen: its cards in rows, which scroll if they must."""

from dataclasses import dataclass
from time import perf_counter

from pygame import Rect

from game.maze import Direction
from game.render.canvas import Canvas
from game.strings import Message
from game.ui.home.cards import Card
from game.ui.screen import WORK_A_FRAME, Pixel

_NARROWEST_CARD, _WIDEST_CARD = 186, 480


@dataclass(eq=False)
class Shelf:
    name: Message
    cards: list[Card]
    remark: str = ""

    def __post_init__(self) -> None:
        self.has_unpainted = True
        self._area = Rect(0, 0, 0, 0)
        self._across = 1
        self._scrolled = 0
        self._row_pitch = 1
        self._followed: object = None
        self._height = 1  # of all the cards
        self._bar = Rect(0, 0, 0, 0)  # where the scroll bar can be taken hold of
        self._grip: int | None = None  # how far below the top of the bar's thumb it is held

    def heading(self, card: Card | None) -> tuple[str, str]:
        """Return the two lines that stand above it while a card is chosen."""
        return str(self.name), self.remark

    def indent(self, canvas: Canvas) -> int:
        return 0

    def cards_in_view(self) -> list[Card]:
        seen = Rect(0, self._scrolled, self._area.width, self._area.height)
        return [card for card in self.cards if seen.collidepoint(card.rect.center)]

    def card_at(self, pixel: Pixel) -> Card | None:
        spot = pixel[0] - self._area.left, pixel[1] - self._area.top + self._scrolled
        under = (card for card in self.cards if card.rect.collidepoint(spot))
        return next(under, None) if self._area.collidepoint(pixel) else None

    def beside(self, card: Card, way: Direction) -> Card | None:
        """Return the next card that way, or None to the left of the first column."""
        number = self.cards.index(card)
        down, right = way.shift
        if way == Direction.LEFT and not number % self._across:
            return None
        number += right + down * self._across
        return card if number < 0 else self.cards[min(number, len(self.cards) - 1)]

    def scroll(self, notches: int) -> None:
        self.slide(notches * self._area.height // 5)

    def slide(self, down: int) -> None:
        self._scrolled -= down

    def take_bar(self, pixel: Pixel) -> bool:
        """Take hold of the scroll bar, if it is under a pixel. Beside its thumb, jump there."""
        if not self._bar.collidepoint(pixel):
            return False
        thumb = self._bar.height**2 // self._height
        grip = pixel[1] - self._bar.top - self._scrolled * self._bar.height // self._height
        self._grip = grip if 0 <= grip <= thumb else thumb // 2
        self.drag_bar(pixel)
        return True

    def drag_bar(self, pixel: Pixel) -> None:
        if self._grip is not None and self._bar.height:
            top = pixel[1] - self._grip - self._bar.top
            self._scrolled = top * self._height // self._bar.height

    def drop_bar(self) -> None:
        self._grip = None

    def draw(self, canvas: Canvas, area: Rect, focus: Card | None, followed: Card | None) -> None:
        """Draw the cards, and scroll to the one that is `followed` whenever that changes."""
        self._area, height = area, self._lay_out(canvas, area)
        if followed and followed in self.cards and self._followed != (followed, area.size, height):
            room = self._room_for(followed)
            lowest = (
                room.bottom - area.height + min(room.height, area.height - room.height) * 2 // 3
            )
            self._scrolled = min(max(self._scrolled, lowest), room.top)
        self._followed = followed, area.size, height
        self._scrolled = max(0, min(self._scrolled, height - area.height))
        canvas.surface.set_clip(area)
        self._draw_under(canvas, (area.left, area.top - self._scrolled))
        painting_seconds = 0.0
        self.has_unpainted = False
        for card in self.cards:
            rect = card.rect.move(area.left, area.top - self._scrolled)
            if rect.inflate(0, rect.height).colliderect(area):
                if painting_seconds < 2 * WORK_A_FRAME:  # the rest wait for the next frame
                    began = perf_counter()
                    card.paint(canvas)
                    painting_seconds += perf_counter() - began
                else:
                    self.has_unpainted = True
                card.draw(canvas, rect, card is focus)
        canvas.surface.set_clip(None)
        self._height = height
        self._bar = Rect(area.right, area.top, canvas.px(22), area.height * (height > area.height))
        if self._bar:
            canvas.scroll_bar(area.move(canvas.px(8), 0), self._scrolled, area.height, height)

    def _room_for(self, card: Card) -> Rect:
        """Return what must be in view with a card."""
        return card.rect

    def _draw_under(self, canvas: Canvas, shift: tuple[int, int]) -> None:
        """Draw what lies behind the cards."""

    def _lay_out(self, canvas: Canvas, area: Rect) -> int:
        """Place the largest cards that all fit, or else the smallest. Return their whole height."""
        gap = canvas.px(12)
        words = canvas.px(58)
        fewest = max(1, round(area.width / canvas.px(_WIDEST_CARD) + 0.49))
        most = max(fewest, (area.width + gap) // (canvas.px(_NARROWEST_CARD) + gap))
        for across in range(fewest, most + 1):
            width = (area.width + gap) // across - gap
            room = (area.height + gap) // -(-len(self.cards) // across) - gap - words
            height = words + min(max(room, width * 9 // 20), width * 7 // 10)
            if height <= words + room:
                break
        for number, card in enumerate(self.cards):
            row, col = divmod(number, across)
            card.rect = Rect(col * (width + gap), row * (height + gap), width, height)
        self._across = across
        return self.cards[-1].rect.bottom
