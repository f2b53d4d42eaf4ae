"""The list of levels, by chapter, with the user's own at the end."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Protocol

from pygame import Rect

from game.editor.document import Document
from game.editor.draft import blank_level
from game.formats import Level
from game.maze import Direction
from game.maze.generators import Recipe, generate
from game.render.canvas import Canvas
from game.saves.catalog import Catalog, Entry, title_of
from game.saves.progress import Progress
from game.strings import Refusal, has_words, printable, say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import MARGIN, WORK_A_FRAME, Pixel, Screen, Stage
from game.ui.widgets.bars import above_key_bar, draw_key_bar
from game.ui.widgets.cards import Card
from game.ui.widgets.dialogs import notice

_ROWS_A_PAGE = 3


class LevelsLinks(Protocol):
    def play_entry(self, entry: Entry) -> None: ...

    def endless(self) -> None: ...

    def new_level(self) -> None: ...

    def open_editor(self, document: Document) -> None: ...


class LevelsScreen(Screen):
    def __init__(
        self,
        stage: Stage,
        links: LevelsLinks,
        catalog: Catalog,
        progress: Progress,
        drafts: list[Document],
        current: Path | None,
    ) -> None:
        super().__init__(stage)
        self._links, self._progress, self._own_folder = links, progress, catalog.own_folder
        self._sections: dict[str, list[Card]] = {}
        shipped = [entry for entry in catalog.entries if entry.number]
        cards = {entry.path: self._card(entry) for entry in catalog.entries}
        chapter = ""
        for entry in shipped:  # a broken level stays among its neighbours
            chapter = entry.level.chapter if entry.level else chapter
            self._sections.setdefault(_chapter_name(chapter), []).append(cards[entry.path])
        self._sections.setdefault(_chapter_name(""), []).append(_endless_card(links))
        own = [cards[entry.path] for entry in catalog.entries if not entry.number]
        self._sections.setdefault(say("chapter.own"), []).extend(own + _editor_cards(links, drafts))

        self._cards = [card for section in self._sections.values() for card in section]
        self._focus = cards[current] if current in cards else self._cards[0]
        records = [cards[entry.path].record for entry in shipped]
        self._stars = f"{sum(record.stars for record in records if record)} / {3 * len(shipped)}"
        self._area = Rect(0, 0, 0, 0)
        self._scrolled = 0
        self._follows_focus = self._has_unpainted = True

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.CHOOSING

    def do_open(self) -> None:
        self._focus.action()

    def do_choose(self, way: Direction) -> None:
        down, right = way.shift
        along = self._cards[(self._cards.index(self._focus) + right) % len(self._cards)]
        self._show(self._card_in_next_row(down > 0) if down else along)

    def do_page_up(self) -> None:
        for _ in range(_ROWS_A_PAGE):
            self.do_choose(Direction.UP)

    def do_page_down(self) -> None:
        for _ in range(_ROWS_A_PAGE):
            self.do_choose(Direction.DOWN)

    def do_first(self) -> None:
        self._show(self._cards[0])

    def do_last(self) -> None:
        self._show(self._cards[-1])

    def do_point(self, pixel: Pixel) -> None:
        self._focus = self._card_at(pixel) or self._focus

    def do_click(self, pixel: Pixel) -> None:
        if card := self._card_at(pixel):
            self._focus = card
            card.action()

    def do_scroll(self, notches: int, pixel: Pixel) -> None:
        self._scrolled -= notches * self._area.height // 5

    def update(self, seconds: float) -> bool:
        return self._has_unpainted

    def draw(self, canvas: Canvas) -> None:
        theme, margin, middle = canvas.theme, canvas.px(MARGIN), canvas.px(31)
        canvas.text(say("menu.levels"), canvas.heading, theme.text, midleft=(margin, middle))
        total = canvas.text(
            self._stars, canvas.body, theme.quiet, midright=(canvas.rect.right - margin, middle)
        )
        canvas.stars([True], 20, midright=(total.left - canvas.px(8), middle))
        self.buttons = draw_key_bar(canvas, self.bindings)
        top, bottom = canvas.px(56), above_key_bar(canvas)
        area = Rect(margin, top, canvas.rect.width - 2 * margin, bottom - top)
        self._follows_focus |= area != self._area
        self._area = area
        headings, height = self._lay_out(canvas)
        if self._follows_focus:
            focus, self._follows_focus = self._focus.rect, False
            self._scrolled = max(self._scrolled, focus.bottom + canvas.px(12) - area.height)
            self._scrolled = min(self._scrolled, focus.top - canvas.px(44))
        self._scrolled = max(0, min(self._scrolled, height - area.height))

        canvas.surface.set_clip(area)
        shift = area.left, area.top - self._scrolled
        for name, y in headings.items():
            self._draw_heading(canvas, name, y + shift[1])
        painting_seconds, self._has_unpainted = 0.0, False
        for card in self._cards:
            if (rect := card.rect.move(shift)).colliderect(area):
                if painting_seconds < 2 * WORK_A_FRAME:  # the rest wait for the next frame
                    began = perf_counter()
                    card.paint(canvas)
                    painting_seconds += perf_counter() - began
                else:
                    self._has_unpainted = True
                card.draw(canvas, rect, card is self._focus)
        canvas.surface.set_clip(None)
        if height > area.height:
            canvas.scroll_bar(area.move(canvas.px(10), 0), self._scrolled, area.height, height)

    def _show(self, card: Card) -> None:
        self._focus, self._follows_focus = card, True

    def _card(self, entry: Entry) -> Card:
        if isinstance(loaded := entry.loaded, Refusal):
            explain = partial(notice, self.stage, loaded, "levels.broken")
            return Card(entry.title, explain, number=entry.number, problem=loaded)
        record = self._progress.record(loaded.maze)
        return Card(
            entry.title, partial(self._links.play_entry, entry), entry.level, entry.number, record
        )

    def _lay_out(self, canvas: Canvas) -> tuple[dict[str, int], int]:
        """Place the cards. Gives the middle of each heading, and the height of the whole."""
        gap, heading = canvas.px(12), canvas.px(40)
        across = max(1, (self._area.width + gap) // (canvas.px(172) + gap))
        width = (self._area.width + gap) // across - gap
        height, y, headings = width * 3 // 5 + canvas.px(58), 0, {}
        for name, cards in self._sections.items():
            headings[name] = y + heading // 2
            for number, card in enumerate(cards):
                row, col = divmod(number, across)
                card.rect = Rect(
                    col * (width + gap), y + heading + row * (height + gap), width, height
                )
            y = cards[-1].rect.bottom + gap
        return headings, y

    def _draw_heading(self, canvas: Canvas, name: str, middle: int) -> None:
        area, theme = self._area, canvas.theme
        rect = canvas.text(name, canvas.strong, theme.text, area.width, midleft=(area.left, middle))
        if name == say("chapter.own"):
            left, folder = rect.right + canvas.px(14), str(self._own_folder)
            canvas.text(
                folder, canvas.small, theme.quiet, area.right - left, midleft=(left, middle)
            )

    def _card_at(self, pixel: Pixel) -> Card | None:
        spot = pixel[0] - self._area.left, pixel[1] - self._area.top + self._scrolled
        under = (card for card in self._cards if card.rect.collidepoint(spot))
        return next(under, None) if self._area.collidepoint(pixel) else None

    def _card_in_next_row(self, down: bool) -> Card:
        here = self._focus.rect
        beyond = [card for card in self._cards if (card.rect.y - here.y) * (1 if down else -1) > 0]
        return min(
            beyond,
            key=lambda card: (abs(card.rect.y - here.y), abs(card.rect.x - here.x)),
            default=self._focus,
        )


def _chapter_name(chapter: str) -> str:
    key = f"chapter.{chapter.lower().replace(' ', '_') or 'more'}"
    return say(key) if has_words(key) else printable(chapter)


def _endless_card(links: LevelsLinks) -> Card:
    sample = Level(generate(Recipe(15, 25, "wilson")))
    return Card(say("menu.endless"), links.endless, sample, remark=say("levels.endless"))


def _editor_cards(links: LevelsLinks, drafts: list[Document]) -> list[Card]:
    cards = []
    for document in drafts:
        level, resume = document.draft.level, partial(links.open_editor, document)
        cards.append(
            Card(title_of(level, say("untitled")), resume, level, remark=say("levels.draft"))
        )
    return [
        *cards,
        Card(say("menu.new_level"), links.new_level, blank_level(), remark=say("levels.new")),
    ]
