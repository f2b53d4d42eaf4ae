"""The game's home: what to do down one side, and the map of the levels beside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pygame import Rect

from game.maze import Direction
from game.render.art import sprites
from game.render.canvas import Canvas
from game.render.theme import DARK, mix
from game.strings import Message, say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.home import today
from game.ui.home.cards import Card
from game.ui.home.shelf import Shelf
from game.ui.screen import MARGIN, Pixel, Screen, Stage
from game.ui.widgets.bars import above_key_bar, draw_key_bar

_SIDE_WIDTH, _CONTINUE_HEIGHT, _ROW_PITCH = 264, 68, 44


@dataclass(eq=False)
class Door:
    """A row at the side. It does something, or else leads to a card on a shelf."""

    words: Message
    shelf: Shelf
    action: Callable[[], object] | None = None
    card: Card | None = None  # in view while the row is chosen
    remark: Callable[[], str] = str
    rect: Rect = field(default_factory=lambda: Rect(0, 0, 0, 0))


class HomeScreen(Screen):
    def __init__(self, stage: Stage, doors: list[Door], daily: today.Today, stars: str) -> None:
        """The first two doors are Continue and today's puzzle."""
        super().__init__(stage)
        self._doors, self._door, self._daily, self._stars = doors, doors[0], daily, stars
        self._card: Card | None = None  # None while the focus is at the side
        self._is_pointed_at = False  # then the shelf must not scroll under the pointer

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.CHOOSING

    @property
    def window_title(self) -> str:
        return say("menu.home")

    @property
    def shelf(self) -> Shelf:
        return self._door.shelf

    def do_open(self) -> None:
        if self._card:
            self._card.action()
        elif self._door.action:
            self._door.action()
        else:
            self._enter_shelf()

    def do_choose(self, way: Direction) -> None:
        (down, right), self._is_pointed_at = way.shift, False
        if self._card:
            self._card = self.shelf.beside(self._card, way)
        elif down:
            self._go_to(self._doors[(self._doors.index(self._door) + down) % len(self._doors)])
        elif self._door is self._doors[1] and self._daily.days_back >= right:
            self._daily.days_back -= right
        elif right > 0:
            self._enter_shelf()

    def do_page_up(self) -> None:
        self._turn(Direction.UP)

    def do_page_down(self) -> None:
        self._turn(Direction.DOWN)

    def do_first(self) -> None:
        self._go_to(self._doors[0])

    def do_last(self) -> None:
        self._card, self._is_pointed_at = self.shelf.cards[-1], False

    def do_point(self, pixel: Pixel) -> None:
        if card := self.shelf.card_at(pixel):
            self._card, self._is_pointed_at = card, True

    def do_click(self, pixel: Pixel) -> None:
        if card := self.shelf.card_at(pixel):
            self.do_point(pixel)
            card.action()
        elif door := next((it for it in self._doors if it.rect.collidepoint(pixel)), None):
            self._go_to(door)
            if door.action and (door is not self._doors[1] or self._daily.click(pixel)):
                door.action()

    def do_scroll(self, notches: int, pixel: Pixel) -> None:
        self.shelf.scroll(notches)
        self.do_point(pixel)

    def update(self, seconds: float) -> bool:
        return self.shelf.has_unpainted

    def draw(self, canvas: Canvas) -> None:
        theme, margin, middle = canvas.theme, canvas.px(MARGIN), canvas.px(40)
        self.buttons = draw_key_bar(canvas, self.bindings)
        ball = sprites.ball(theme, canvas.px(40), 0)
        canvas.surface.blit(ball, ball.get_rect(midleft=(margin, middle)))
        large = canvas.heading._replace(size=canvas.px(34))
        canvas.text("Clew", large, theme.text, midleft=(margin + canvas.px(52), middle))
        star = canvas.stars([True], 24, midright=(canvas.rect.right - margin, middle))
        at = star.left - canvas.px(8), middle
        total = canvas.text(self._stars, canvas.strong, theme.text, midright=at)
        top = canvas.px(78)
        side = Rect(margin, top, canvas.px(_SIDE_WIDTH), above_key_bar(canvas) - top)
        self._draw_side(canvas, side)
        left = side.right + canvas.px(16)
        area = Rect(left, top, canvas.rect.right - margin - left, side.height)
        name, remark = self.shelf.heading(self._card or self._door.card)
        if self._door is self._doors[1] and not self._card:
            name, remark = str(self._door.words), self._door.remark()
        left, width = left + self.shelf.indent(canvas), total.left - left - canvas.px(44)
        named = canvas.text(name, canvas.heading, theme.text, width, midleft=(left, middle - 4))
        canvas.text(remark, canvas.small, theme.quiet, area.right - left, topleft=named.bottomleft)
        followed = None if self._is_pointed_at else self._card or self._door.card
        self.shelf.draw(canvas, area, self._card, followed)

    def _go_to(self, door: Door) -> None:
        self._door, self._card, self._is_pointed_at = door, None, False

    def _enter_shelf(self) -> None:
        self._card = self._door.card or self.shelf.cards[0]

    def _turn(self, way: Direction) -> None:
        if not self._card:
            self._enter_shelf()
        for _ in range(3):
            self.do_choose(way)

    def _draw_side(self, canvas: Canvas, area: Rect) -> None:
        theme, gap, (go_on, daily, *others) = canvas.theme, canvas.px(10), self._doors
        focus = None if self._card else self._door
        go_on.rect = Rect(area.topleft, (area.width, canvas.px(_CONTINUE_HEIGHT)))
        canvas.box(go_on.rect, theme.ball if focus is go_on else theme.raised, 12)
        ink = DARK.background if focus is go_on else theme.text
        left, width = area.left + canvas.px(16), area.width - canvas.px(32)
        at = left, area.top + canvas.px(24)
        said = canvas.text(str(go_on.words), canvas.heading, ink, midleft=at)
        canvas.text(go_on.remark(), canvas.small, ink, width, topleft=said.bottomleft)
        daily.rect = Rect(area.left, go_on.rect.bottom + gap, area.width, canvas.px(today.HEIGHT))
        self._daily.draw(canvas, daily.rect, focus is daily)
        top = daily.rect.bottom + gap
        pitch = min(canvas.px(_ROW_PITCH), (area.bottom - top) // len(others))
        for number, door in enumerate(others):
            door.rect = Rect(area.left, top + number * pitch, area.width, pitch - 2)
            if door is focus:
                canvas.edged_box(door.rect, mix(theme.panel, theme.thread, 0.13), theme.thread)
            elif door is self._door and not door.action:
                canvas.box(door.rect, theme.raised)
            colour, font = theme.accent if door is focus else theme.text, canvas.body
            canvas.text(str(door.words), font, colour, width, midleft=(left, door.rect.centery))
