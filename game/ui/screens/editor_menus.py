"""The editor's forms."""

from dataclasses import replace

from game.editor.document import Document
from game.editor.draft import SMALLEST, Draft, resized
from game.formats import MAX_LIGHT, translated
from game.maze import MAX_POSITIONS, Maze
from game.maze.generators import Recipe, fresh_seed, generate
from game.strings import Message, language, say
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
        titles = level.title
        if title.text != translated(titles):
            # The user's own translations stay. Those of a copied level would name another maze.
            shown = language() if titles.get(language()) else ""
            titles = {**titles, shown: title.text} if document.file else {"": title.text}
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
