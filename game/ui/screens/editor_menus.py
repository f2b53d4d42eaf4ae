"""The editor's forms."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.editor.document import Document
from game.editor.draft import SMALLEST, Draft, resized
from game.formats import MAX_LIGHT, Level, translated
from game.formats.level import Translations
from game.maze import MAX_POSITIONS, Maze, RowCol
from game.maze.generators import Recipe, fresh_seed, generate
from game.strings import Message, language, printable, say
from game.ui.screen import Stage
from game.ui.screens.forms import recipe_menu
from game.ui.widgets.dialogs import work
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Choice, Field, Number, Row


def details_menu(stage: Stage, document: Document) -> Menu:
    level = document.draft.level
    sides = range(SMALLEST, MAX_POSITIONS // SMALLEST)
    title = Field("field.title", translated(level.title))
    rows, cols = (
        Number("field.rows", level.maze.rows, sides),
        Number("field.cols", level.maze.cols, sides),
    )
    light = Choice(
        "field.light",
        (None, *range(1, MAX_LIGHT + 1)),
        level.light,
        lambda cells: say("field.light_cells", cells=cells) if cells else say("field.daylight"),
    )

    depth = Choice("field.depth", range(1, 10), level.maze.depth)

    def apply(maze: Maze) -> None:
        titles = _rewritten(level.title, title.text, document)
        document.draft.commit(
            replace(level, maze=replace(maze, depth=depth.value), title=titles, light=light.value)
        )
        stage.close_dialogs()

    def resize() -> Maze:
        is_same = (rows.text, cols.text) == (str(level.maze.rows), str(level.maze.cols))
        return level.maze if is_same else resized(level.maze, rows.value, cols.value)

    done = Row("editor.apply", lambda: work(stage, "busy.generating", resize, apply))
    menu = Menu(
        stage,
        Message("editor.details"),
        [
            title,
            rows,
            cols,
            light,
            *([depth] if "boxes" in level.maze.rules else []),
            done,
            Row("menu.cancel", stage.pop),
        ],
    )
    menu.width = 500
    return menu


def idea_menu(stage: Stage, document: Document, cursor: RowCol) -> Menu:
    """Return the form for the sentence that the first hint gives, and the cell that it marks."""
    level = document.draft.level
    sentence = Field("field.idea", translated(level.idea))
    cells = list(dict.fromkeys([None, level.idea_at, cursor]))

    def words(cell: RowCol | None) -> str:
        key = "field.at_cursor" if cell == cursor else "field.at_cell"
        return say(key, cell="{},{}".format(*cell)) if cell else say("field.no_mark")

    mark = Choice("field.mark", cells, level.idea_at, words)

    def apply() -> None:
        text = sentence.text.strip()
        idea = _rewritten(level.idea, text, document) if text else {}
        document.draft.commit(replace(level, idea=idea, idea_at=mark.value if text else None))
        document.idea_fits = level.maze
        stage.close_dialogs()

    rows = [sentence, mark, Row("editor.apply", apply), Row("menu.cancel", stage.pop)]
    menu = Menu(stage, Message("editor.idea"), rows, Message("editor.idea_note"))
    menu.width = 700
    return menu


def ask_about_idea(
    stage: Stage, document: Document, cursor: RowCol, then: Callable[[], None]
) -> None:
    """Go on with something, after asking whether to keep an idea whose grid has changed."""
    level = document.draft.level

    def answer(kept: Level) -> None:
        document.draft.commit(kept)
        document.idea_fits = level.maze
        stage.close_dialogs()
        then()

    def rewrite() -> None:
        stage.close_dialogs()
        stage.push(idea_menu(stage, document, cursor))

    if not document.has_a_doubtful_idea:
        then()
        return
    rows = [
        Row("editor.keep_idea", partial(answer, level)),
        Row("editor.rewrite_idea", rewrite),
        Row("editor.drop_idea", partial(answer, replace(level, idea={}, idea_at=None))),
        Row("menu.cancel", stage.pop),
    ]
    note = Message("editor.old_idea", idea=printable(translated(level.idea)))
    stage.push(Menu(stage, Message("editor.idea_question"), rows, note))


def _rewritten(old: Translations, text: str, document: Document) -> Translations:
    """Return some words as the user has typed them.

    The user's own translations stay. Those of a copied level would speak of another maze.
    """
    if text == translated(old):
        return old
    shown = language() if old.get(language()) else ""
    return {**old, shown: text} if document.file else {"": text}


def fill_menu(stage: Stage, draft: Draft) -> Menu:
    def fill(maze: Maze) -> None:
        draft.commit(replace(draft.level, maze=maze))
        stage.close_dialogs()

    def begin(recipe: Recipe) -> None:
        work(stage, "busy.generating", lambda: generate(recipe), fill)

    recipe = Recipe(draft.level.maze.rows | 1, draft.level.maze.cols | 1, seed=fresh_seed())
    menu = recipe_menu(stage, "editor.fill_now", recipe, begin)
    menu.title = Message("editor.fill")
    menu.note = None
    return menu
