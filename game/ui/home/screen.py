"""The game's home: what to do down one side, and the map of the levels beside it."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field
from datetime import date

from pygame import Rect

from game.maze import Direction
from game.render.art import sprites
from game.render.canvas import Canvas, Room
from game.render.theme import DARK, mix
from game.strings import Message, say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.home import today
from game.ui.home.cards import Card
from game.ui.home.shelf import Shelf
from game.ui.home.tiles import Fold
from game.ui.screen import MARGIN, Command, Pixel, Screen, Stage
from game.ui.widgets.bars import above_key_bar, draw_key_bar

_SIDE_WIDTH, _WIDE_SIDE, _CONTINUE_HEIGHT, _ROW_PITCH, _THUMB_PITCH = 264, 350, 68, 44, 60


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
    stroke = "pan"
    has_buttons = False

    def __init__(
        self,
        stage: Stage,
        doors: list[Door],
        solved_days: Container[date],
        show_calendar: Callable[[int], None],
        stars: str,
        undo_deletion: Callable[[], None],
    ) -> None:
        """Make Home, whose first two doors are Continue and today's puzzle.

        `show_calendar` is told how many days back to begin.
        """
        super().__init__(stage)
        self._doors = doors
        self._door = doors[0]
        self._solved_days = solved_days
        self._show_calendar = show_calendar
        self._stars = stars
        self._undo_deletion = undo_deletion
        self._card: Card | None = None  # None while the focus is at the side
        self._is_pointed_at = False  # then the shelf must not scroll under the pointer

    @property
    def rooms(self) -> Sequence[Room]:
        return (395, 780), (780, 470)

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.CHOOSING

    @property
    def window_title(self) -> str:
        return say("menu.home")

    @property
    def shelf(self) -> Shelf:
        return self._door.shelf

    @property
    def door_name(self) -> str:
        """The key of the chosen door's words."""
        return self._door.words.key

    def open_door(self, name: str) -> None:
        self._go_to(next(door for door in self._doors if door.words.key == name))

    def do_delete_level(self) -> None:
        if self._card and self._card.delete:
            self._card.delete()

    def do_undo_deletion(self) -> None:
        self._undo_deletion()

    def do_calendar(self, days_back: int = 0) -> None:
        self._show_calendar(days_back)

    def do_open(self) -> None:
        if self._card:
            self._card.action()
        elif self._door.action:
            self._door.action()
        else:
            self._enter_shelf()

    def do_choose(self, way: Direction) -> None:
        down, right = way.shift
        self._is_pointed_at = False
        if self._card:
            self._card = self.shelf.beside(self._card, way)
        elif down:
            self._go_to(self._doors[(self._doors.index(self._door) + down) % len(self._doors)])
        elif self._door is self._doors[1] and right < 0:
            self.do_calendar(days_back=1)
        elif right > 0:
            self._enter_shelf()

    def do_page_up(self) -> None:
        self._turn(Direction.UP)

    def do_page_down(self) -> None:
        self._turn(Direction.DOWN)

    def do_first(self) -> None:
        self._go_to(self._doors[0])

    def do_last(self) -> None:
        self._card = self.shelf.cards[-1]
        self._is_pointed_at = False

    def do_point(self, pixel: Pixel) -> None:
        if card := self.shelf.card_at(pixel):
            self._card = card
            self._is_pointed_at = True

    def do_click(self, pixel: Pixel) -> None:
        if self.shelf.take_bar(pixel):
            return
        if card := self.shelf.card_at(pixel):
            self._card = card
            self._is_pointed_at = not isinstance(card, Fold)  # what it opens must come into view
            card.action()
        elif door := next((it for it in self._doors if it.rect.collidepoint(pixel)), None):
            self._go_to(door)
            if door.action:
                door.action()

    def do_drag(self, pixel: Pixel) -> None:
        self.shelf.drag_bar(pixel)

    def do_release(self) -> None:
        self.shelf.drop_bar()

    def do_scroll(self, notches: int, pixel: Pixel) -> None:
        self.shelf.scroll(notches)
        self.do_point(pixel)

    def do_pan(self, moved: Pixel) -> None:
        self.shelf.slide(moved[1])
        self._card = None
        self._is_pointed_at = True

    def update(self, seconds: float) -> bool:
        return self.shelf.has_unpainted

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        margin = canvas.px(MARGIN)
        middle = canvas.px(40)
        self.buttons = [] if canvas.is_touched else draw_key_bar(canvas, self.bindings)
        ball = sprites.ball(theme, canvas.px(40), 0)
        canvas.surface.blit(ball, ball.get_rect(midleft=(margin, middle)))
        large = canvas.heading._replace(size=canvas.px(34))
        canvas.text("Clew", large, theme.text, midleft=(margin + canvas.px(52), middle))
        star = canvas.stars([True], 24, midright=(canvas.rect.right - margin, middle))
        at = star.left - canvas.px(8), middle
        total = canvas.text(self._stars, canvas.strong, theme.text, midright=at)
        top = canvas.px(70 if canvas.is_short else 78)
        bottom = canvas.rect.bottom - canvas.px(10) if canvas.is_touched else above_key_bar(canvas)
        area = Rect(margin, top, canvas.rect.width - 2 * margin, bottom - top)
        if canvas.is_narrow:  # the shelf lies under the doors
            top = self._draw_side(canvas, area, 3) + canvas.px(68)
            right = area.right
            area = Rect(margin, top, area.width, bottom - top)
            middle = top - canvas.px(38)
        else:
            columns = 3 if canvas.is_short else 1
            width = canvas.px(_WIDE_SIDE if canvas.is_short else _SIDE_WIDTH)
            self._draw_side(canvas, Rect(area.topleft, (width, area.height)), columns)
            width = width + canvas.px(16)
            right = total.left - canvas.px(14)
            area = Rect(area.left + width, top, area.width - width, area.height)
        followed = None if self._is_pointed_at else self._card or self._door.card
        self.shelf.draw(canvas, area, self._card, followed)
        name, remark = self.shelf.heading(self._card or self._door.card)
        if self._door is self._doors[1] and not self._card:
            name = str(self._door.words)
            remark = self._door.remark()
        left = area.left + self.shelf.indent(canvas)
        at = left, middle - canvas.px(4)
        named = canvas.text(name, canvas.heading, theme.text, right - left, midleft=at)
        canvas.text(remark, canvas.small, theme.quiet, area.right - left, topleft=named.bottomleft)

    def _go_to(self, door: Door) -> None:
        if isinstance(door.card, Fold) and not door.card.is_open:
            door.card.action()
        self._door = door
        self._card = None
        self._is_pointed_at = False

    def _enter_shelf(self) -> None:
        card = self._door.card
        card = card.tiles[0] if isinstance(card, Fold) else card
        self._card = card if card in self.shelf.cards else self.shelf.cards[0]

    def _turn(self, way: Direction) -> None:
        if not self._card:
            self._enter_shelf()
        for _ in range(3):
            self.do_choose(way)

    def _draw_side(self, canvas: Canvas, area: Rect, columns: int) -> int:
        """Draw the doors, the plain ones in so many columns. Return where they end."""
        theme = canvas.theme
        gap = canvas.px(10)
        go_on, daily, *others = self._doors
        focus = None if self._card else self._door
        go_on.rect = Rect(area.topleft, (area.width, canvas.px(_CONTINUE_HEIGHT)))
        canvas.box(go_on.rect, theme.ball if focus is go_on else theme.raised, 12)
        ink = DARK.background if focus is go_on else theme.text
        left = area.left + canvas.px(16)
        width = area.width - canvas.px(32)
        at = left, area.top + canvas.px(24)
        said = canvas.text(str(go_on.words), canvas.heading, ink, midleft=at)
        canvas.text(go_on.remark(), canvas.small, ink, width, topleft=said.bottomleft)
        daily.rect = Rect(area.left, go_on.rect.bottom + gap, area.width, canvas.px(today.HEIGHT))
        week = today.draw_today(canvas, daily.rect, self._solved_days, focus is daily)
        self.buttons.append((week, Command("calendar")))
        top = daily.rect.bottom + gap
        rows = -(-len(others) // columns)
        across = (area.width + gap) // columns
        pitch = canvas.px(_THUMB_PITCH if canvas.is_touched or columns > 1 else _ROW_PITCH)
        pitch = min(pitch, (area.bottom - top) // rows)
        for number, door in enumerate(others):
            col, row = divmod(number, rows)
            door.rect = Rect(area.left + col * across, top + row * pitch, across - gap, pitch)
            door.rect.height -= 2 if columns == 1 else canvas.px(4)
            if door is focus:
                canvas.edged_box(door.rect, mix(theme.panel, theme.thread, 0.13), theme.thread)
            elif door is self._door and not door.action:
                canvas.box(door.rect, theme.raised)
            elif columns > 1:
                canvas.box(door.rect, mix(theme.panel, theme.raised, 0.5))
            colour = theme.accent if door is focus else theme.text
            font = canvas.body if columns == 1 else canvas.small
            if columns == 1:
                canvas.text(str(door.words), font, colour, width, midleft=(left, door.rect.centery))
            else:
                lines = font.wrap(str(door.words), door.rect.width - gap - canvas.px(6), 2)
                canvas.lines_in_middle(lines, font, colour, door.rect)
        return top + rows * pitch
