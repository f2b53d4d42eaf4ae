"""The game's home: Continue and the chapters down one side, and the chosen one's levels beside."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.maze import Direction
from game.render import shapes
from game.render.art import sprites
from game.render.canvas import Canvas
from game.render.theme import DARK, chapter_theme, mix
from game.strings import say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import MARGIN, Pixel, Screen, Stage
from game.ui.widgets.bars import above_key_bar, draw_key_bar
from game.ui.widgets.cards import Card
from game.ui.widgets.shelf import Shelf

_SIDE_WIDTH, _ROW_PITCH = 236, 36


class HomeScreen(Screen):
    def __init__(
        self, stage: Stage, shelves: list[Shelf], current: Shelf, go_on: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._shelves, self._current, self._go_on = shelves, current, go_on
        self._row: Shelf | None = None  # None is Continue
        self._card: Card | None = None  # None while the focus is at the side
        self._rows: list[tuple[Rect, Shelf | None]] = []

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.CHOOSING

    @property
    def window_title(self) -> str:
        return say("menu.home")

    def do_open(self) -> None:
        if self._card:
            self._card.action()
        elif self._row:
            self._card = self._row.cards[0]
        else:
            self._go_on()

    def do_choose(self, way: Direction) -> None:
        if self._card:
            self._card = self._shelf.beside(self._card, way)
        elif way == Direction.RIGHT:
            self._row, self._card = self._shelf, self._shelf.cards[0]
        elif way != Direction.LEFT:
            self._turn(way.shift[0])

    def do_page_up(self) -> None:
        self._turn(-1)

    def do_page_down(self) -> None:
        self._turn(1)

    def do_first(self) -> None:
        self._row = self._card = None

    def do_last(self) -> None:
        self._row, self._card = self._shelves[-1], None

    def do_point(self, pixel: Pixel) -> None:
        if card := self._shelf.card_at(pixel):
            self._row, self._card = self._shelf, card

    def do_click(self, pixel: Pixel) -> None:
        if card := self._shelf.card_at(pixel):
            self.do_point(pixel)
            card.action()
        for rect, shelf in self._rows:
            if rect.collidepoint(pixel):
                self._row, self._card = shelf, None
                if shelf is None:
                    self._go_on()

    def do_scroll(self, notches: int, pixel: Pixel) -> None:
        self._shelf.scroll(notches)

    def update(self, seconds: float) -> bool:
        return self._shelf.has_unpainted

    def draw(self, canvas: Canvas) -> None:
        theme, margin, middle = canvas.theme, canvas.px(MARGIN), canvas.px(33)
        self.buttons, shelf = draw_key_bar(canvas, self.bindings), self._shelf
        ball = sprites.ball(theme, canvas.px(32), 0)
        canvas.surface.blit(ball, ball.get_rect(midleft=(margin, middle)))
        large = canvas.heading._replace(size=canvas.px(30))
        canvas.text("Clew", large, theme.text, midleft=(margin + canvas.px(42), middle))
        stars = [each.stars for each in self._shelves if each.stars]
        total = "{} / {}".format(*(sum(each[part] for each in stars) for part in (0, 1)))
        said = canvas.text(
            total, canvas.body, theme.quiet, midright=(canvas.rect.right - margin, middle)
        )
        star = canvas.stars([True], 20, midright=(said.left - canvas.px(8), middle))

        top = canvas.px(62)
        side = Rect(margin, top, canvas.px(_SIDE_WIDTH), above_key_bar(canvas) - top)
        self._draw_side(canvas, side)
        left = side.right + canvas.px(22)
        name = canvas.text(
            shelf.name, canvas.heading, theme.text, star.left - left, midleft=(left, middle)
        )
        area = Rect(left, top, canvas.rect.right - margin - left, side.height)
        if shelf.remark:
            canvas.text(
                shelf.remark, canvas.small, theme.quiet, area.width, topleft=name.bottomleft
            )
            area = Rect(left, top + canvas.px(12), area.width, area.height - canvas.px(12))
        shelf.draw(canvas, area, self._card)

    @property
    def _shelf(self) -> Shelf:
        return self._row or self._current

    def _turn(self, change: int) -> None:
        rows = [None, *self._shelves]
        self._row, self._card = rows[(rows.index(self._row) + change) % len(rows)], None

    def _draw_side(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        pitch = min(canvas.px(_ROW_PITCH), int(area.height / (len(self._shelves) + 1.6)))
        button = Rect(area.topleft, (area.width, pitch * 13 // 10))
        is_chosen = self._row is None
        canvas.box(button, theme.ball if is_chosen else theme.raised)
        ink = DARK.background if is_chosen else theme.text
        canvas.text(say("home.continue"), canvas.strong, ink, center=button.center)
        self._rows = [(button, None)]
        for number, shelf in enumerate(self._shelves):
            rect = Rect(area.left, area.top + pitch * 16 // 10 + number * pitch, area.width, pitch)
            self._rows.append((rect, shelf))
            self._draw_row(canvas, rect, shelf)

    def _draw_row(self, canvas: Canvas, rect: Rect, shelf: Shelf) -> None:
        theme, pad = canvas.theme, canvas.px(10)
        has_focus = shelf is self._row and not self._card
        if has_focus:
            canvas.edged_box(rect, mix(theme.panel, theme.thread, 0.13), theme.thread)
        elif shelf is self._shelf:
            canvas.box(rect, theme.raised)
        right = rect.right - pad
        if shelf.stars:
            dot = shapes.disc(canvas.px(12), chapter_theme(theme, shelf.chapter).wall)
            canvas.surface.blit(dot, dot.get_rect(midleft=(rect.left + pad, rect.centery)))
            star = canvas.stars([shelf.stars[0] > 0], 13, midright=(right, rect.centery))
            count = "{}/{}".format(*shelf.stars)
            at = star.left - pad // 2, rect.centery
            right = canvas.text(count, canvas.small, theme.quiet, midright=at).left
        left, font = rect.left + 3 * pad, canvas.body if shelf.stars else canvas.strong
        colour = theme.accent if has_focus else theme.text
        canvas.text(shelf.name, font, colour, right - left, midleft=(left, rect.centery))
