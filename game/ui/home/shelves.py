"""What the home screen offers: the map, the endless mazes, and the user's own levels."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from pygame import Rect

from game.editor.document import Document
from game.editor.draft import blank_level
from game.formats import Level
from game.machine import machine
from game.maze.codes import KINDS
from game.maze.generators import Recipe, generate
from game.play.puzzle import CHAPTERS
from game.render.art import sprites
from game.render.canvas import Canvas
from game.saves.catalog import Catalog, Entry, title_of
from game.saves.progress import Progress
from game.strings import Message, Refusal, has_words, printable, say
from game.ui.home.cards import Card
from game.ui.home.level_map import LevelMap
from game.ui.home.shelf import Shelf
from game.ui.home.tiles import Fold, Tile

PlayEntry = Callable[[Entry], None]
AnyCard = TypeVar("AnyCard", bound=Card)


class EndlessLinks(Protocol):
    def choose_difficulty(self, kind: str) -> None: ...

    def ask_for_code(self) -> None: ...

    def ask_for_recipe(self) -> None: ...


class DraftLinks(Protocol):
    def drafts(self) -> list[Document]: ...

    def new_level(self) -> None: ...

    def open_editor(self, document: Document) -> None: ...


class DeletingLinks(Protocol):
    @property
    def deleted(self) -> list[Path]: ...

    def delete(self, path: Path) -> None: ...

    def offer_deleted(self) -> None: ...


def level_map(
    play: PlayEntry,
    show_ending: Callable[[], None],
    catalog: Catalog,
    progress: Progress,
    now: Entry | None,
    opened: set[str],
) -> LevelMap:
    """Return the map of the shipped levels, with the ball on the one to be played `now`.

    The side chapters are folded, but for that one's and those that are `opened`.
    """
    main_line: list[Tile] = []
    folds: list[Fold] = []

    def toggle(chapter: str) -> None:
        fold = next(fold for fold in folds if fold.chapter == chapter)
        levels.toggle(fold)
        (opened.add if fold.is_open else opened.discard)(chapter)

    for chapter, entries in catalog.chapters.items():
        tiles = [_card(Tile, play, entry, progress) for entry in entries]
        key = f"chapter.{chapter.replace(' ', '_') or 'more'}"
        name = Message(key) if has_words(key) else printable(chapter.title())
        for entry, tile in zip(entries, tiles, strict=True):
            tile.is_current = entry is now
            tile.chapter = name
        if entries[0] in catalog.main_line:
            tiles[0].begins_chapter = True
            main_line += tiles
        else:
            fold = Fold(partial(str, name), partial(toggle, chapter), entries[0].level)
            fold.chapter = chapter
            fold.tiles = tiles
            fold.is_open = chapter in opened or now in entries
            fold.remark = Message("home.side_chapter", levels=len(tiles))
            folds.append(fold)
    if main_line and main_line[-1].record:
        ending = partial(say, "home.ending")
        main_line.append(
            Tile(
                ending,
                show_ending,
                chapter=main_line[-1].chapter,
                remark=Message("home.again"),
                emblem=_ball,
            )
        )
    levels = LevelMap(Message("menu.home"), [], main_line=main_line, folds=folds)
    return levels


def endless_shelf(links: EndlessLinks, catalog: Catalog) -> Shelf:
    cards = []
    for kind in KINDS:
        sample = next((entry.level for entry in catalog.chapters.get(CHAPTERS[kind], [])), None)
        choose = partial(links.choose_difficulty, kind)
        cards.append(_offer(f"kind.{kind}", choose, sample, "endless.ranks"))
    code = _offer("endless.enter", links.ask_for_code, None, "endless.friend")
    code.emblem = _code
    plain = Level(generate(Recipe(15, 25, "wilson")))
    cards += [code, _offer("endless.custom", links.ask_for_recipe, plain, "levels.endless")]
    return Shelf(Message("menu.endless"), cards)


def own_shelf(
    play: PlayEntry,
    editor: DraftLinks,
    deleting: DeletingLinks,
    catalog: Catalog,
    progress: Progress,
) -> Shelf:
    cards = [_offer("menu.new_level", editor.new_level, blank_level(), "levels.new")]
    for document in editor.drafts():
        level = document.draft.level
        resume = partial(editor.open_editor, document)
        title = partial(title_of, level, say("untitled"))
        cards.append(Card(title, resume, level, remark=Message("levels.draft")))
    for entry in catalog.own:
        cards.append(_card(Card, play, entry, progress))
        cards[-1].delete = partial(deleting.delete, entry.path)
    if deleting.deleted:
        cards.append(_offer("levels.trash", deleting.offer_deleted, None, "levels.can_come_back"))
        cards[-1].emblem = partial(_count, len(deleting.deleted))
    where = say("editor.in_browser") if machine.address else str(catalog.own_folder)
    return Shelf(Message("chapter.own"), cards, remark=where)


def _offer(title: str, action: Callable[[], None], level: Level | None, remark: str) -> Card:
    return Card(partial(say, title), action, level, remark=Message(remark))


def _card(kind: type[AnyCard], play: PlayEntry, entry: Entry, progress: Progress) -> AnyCard:
    action = partial(play, entry)
    if isinstance(loaded := entry.loaded, Refusal):
        return kind(lambda: entry.title, action, number=entry.number, problem=loaded)
    return kind(lambda: entry.title, action, loaded, entry.number, progress.record(loaded))


def _code(canvas: Canvas, area: Rect) -> None:
    canvas.text("ice-hard-4821", canvas.mono, canvas.theme.accent, center=area.center)


def _count(count: int, canvas: Canvas, area: Rect) -> None:
    large = canvas.heading._replace(size=area.height // 2)
    canvas.text(str(count), large, canvas.theme.faint, center=area.center)


def _ball(canvas: Canvas, area: Rect) -> None:
    ball = sprites.ball(canvas.theme, area.height * 2 // 3, 0)
    canvas.surface.blit(ball, ball.get_rect(center=area.center))
