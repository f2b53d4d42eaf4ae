"""What the home screen offers: the chapters, the endless mazes, and the user's own levels."""

import calendar
from collections.abc import Collection
from datetime import date
from functools import partial
from typing import Protocol

from pygame import Rect

from game.editor.document import Document
from game.editor.draft import blank_level
from game.formats import Level
from game.maze.codes import KINDS, Code
from game.maze.generators import Recipe, generate
from game.play.puzzle import CHAPTERS
from game.render.art import sprites
from game.render.canvas import Canvas
from game.saves.catalog import Catalog, Entry, title_of
from game.saves.progress import Progress
from game.strings import Refusal, has_words, printable, say
from game.ui.widgets.cards import Card
from game.ui.widgets.shelf import Shelf


class HomeLinks(Protocol):
    def play_entry(self, entry: Entry) -> None: ...

    def make(self, wish: Code | Recipe) -> None: ...

    def choose_difficulty(self, kind: str) -> None: ...

    def ask_for_code(self) -> None: ...

    def custom_maze(self) -> None: ...

    def ending(self) -> None: ...


class EditorLinks(Protocol):
    def new_level(self) -> None: ...

    def open_editor(self, document: Document) -> None: ...


def chapter_shelves(links: HomeLinks, catalog: Catalog, progress: Progress) -> list[Shelf]:
    shelves = []
    for chapter, entries in catalog.chapters.items():
        cards = [_card(links, entry, progress) for entry in entries]
        stars = sum(card.record.stars for card in cards if card.record), 3 * len(cards)
        if cards[-1].record and catalog.is_the_last(entries[-1].path):
            cards.append(
                Card(say("home.ending"), links.ending, remark=say("home.again"), emblem=_ball)
            )
        key = f"chapter.{chapter.replace(' ', '_') or 'more'}"
        name = say(key) if has_words(key) else printable(chapter.title())
        shelves.append(Shelf(name, cards, chapter, stars=stars))
    return shelves


def endless_shelf(links: HomeLinks, catalog: Catalog, progress: Progress) -> Shelf:
    cards = [
        Card(
            say("endless.today"),
            lambda: links.make(Code.of_day(date.today())),
            remark=say("endless.days", days=len(progress.days)),
            emblem=partial(_month, progress.days),
        )
    ]
    for kind in KINDS:
        sample = next((entry.level for entry in catalog.chapters.get(CHAPTERS[kind], [])), None)
        choose = partial(links.choose_difficulty, kind)
        cards.append(Card(say(f"kind.{kind}"), choose, sample, remark=say("endless.ranks")))
    plain = Level(generate(Recipe(15, 25, "wilson")))
    cards += [
        Card(say("endless.enter"), links.ask_for_code, remark=say("endless.friend"), emblem=_code),
        Card(say("endless.custom"), links.custom_maze, plain, remark=say("levels.endless")),
    ]
    return Shelf(say("menu.endless"), cards)


def own_shelf(
    links: HomeLinks,
    editor: EditorLinks,
    catalog: Catalog,
    progress: Progress,
    drafts: list[Document],
) -> Shelf:
    cards = [Card(say("menu.new_level"), editor.new_level, blank_level(), remark=say("levels.new"))]
    for document in drafts:
        level, resume = document.draft.level, partial(editor.open_editor, document)
        title = title_of(level, say("untitled"))
        cards.append(Card(title, resume, level, remark=say("levels.draft")))
    cards += [_card(links, entry, progress) for entry in catalog.own]
    return Shelf(say("chapter.own"), cards, remark=str(catalog.own_folder))


def _card(links: HomeLinks, entry: Entry, progress: Progress) -> Card:
    play = partial(links.play_entry, entry)
    if isinstance(loaded := entry.loaded, Refusal):
        return Card(entry.title, play, number=entry.number, problem=loaded)
    return Card(entry.title, play, loaded, entry.number, progress.record(loaded))


def _month(solved: Collection[date], canvas: Canvas, area: Rect) -> None:
    """A square for each day of this month, lit if its puzzle is solved."""
    today = date.today()
    theme, weeks = canvas.theme, calendar.monthcalendar(today.year, today.month)
    pitch = min(area.width // 7, area.height // len(weeks))
    left, top = area.centerx - 7 * pitch // 2, area.centery - len(weeks) * pitch // 2
    for row, week in enumerate(weeks):
        for col, day in filter(lambda each: each[1], enumerate(week)):
            face = theme.raised if day <= today.day else theme.panel
            if today.replace(day=day) in solved:
                face = theme.thread
            square = Rect(left + col * pitch, top + row * pitch, pitch - 2, pitch - 2)
            canvas.edged_box(square, face, theme.text if day == today.day else face, 4)


def _code(canvas: Canvas, area: Rect) -> None:
    canvas.text("ice-hard-4821", canvas.mono, canvas.theme.accent, center=area.center)


def _ball(canvas: Canvas, area: Rect) -> None:
    ball = sprites.ball(canvas.theme, area.height * 2 // 3, 0)
    canvas.surface.blit(ball, ball.get_rect(center=area.center))
