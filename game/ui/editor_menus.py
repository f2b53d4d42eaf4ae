"""The editor's menu and forms."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.editor.document import own_levels
from game.editor.draft import SMALLEST, resized
from game.formats import MAX_LIGHT, translated
from game.maze import MAX_POSITIONS, Maze
from game.maze.generators import Recipe, fresh_seed, generate
from game.strings import Message, language, say
from game.ui.menu import Menu
from game.ui.menus import recipe_menu
from game.ui.rows import Choice, Field, Number, Row

if TYPE_CHECKING:
    from game.ui.editor_screen import EditorScreen


def editor_menu(editor: "EditorScreen") -> Menu:
    app, document = editor.app, editor.document

    def leave() -> None:
        app.go.leave_editor(document)
        if not document.is_saved and not document.trouble:
            app.toast(Message("editor.kept"))

    def discard() -> None:
        rows = [Row("menu.cancel", app.pop), Row("editor.discard", really_discard)]
        app.push(Menu(app, Message("editor.discard_question"), rows))

    def really_discard() -> None:
        document.discard()
        app.go.leave_editor(document)

    rows = [
        Row("menu.resume", app.pop),
        Row("editor.save", editor.save),
        *([Row("editor.save_copy", lambda: editor.save(as_copy=True))] if document.file else []),
        Row("editor.details", lambda: app.push(details_menu(editor))),
        Row("editor.fill", lambda: app.push(fill_menu(editor))),
        Row("menu.new_level", app.go.new_level),
        *([] if document.is_saved else [Row("editor.discard", discard)]),
        Row("editor.leave", lambda: app.go.without_loss(leave)),
    ]
    note = Message("editor.folder", path=own_levels(app.folder))
    return Menu(app, Message("menu.editor"), rows, note)


def details_menu(editor: "EditorScreen") -> Menu:
    app, level, sides = editor.app, editor.draft.level, range(SMALLEST, MAX_POSITIONS // SMALLEST)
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

    def apply(maze: Maze) -> None:
        titles = level.title
        if title.text != translated(titles):
            # The user's own translations stay. Those of a copied level would name another maze.
            shown = language() if titles.get(language()) else ""
            titles = {**titles, shown: title.text} if editor.document.file else {"": title.text}
        editor.draft.commit(replace(level, maze=maze, title=titles, light=light.value))
        app.close_dialogs()

    def resize() -> Maze:
        is_same = (rows.text, cols.text) == (str(level.maze.rows), str(level.maze.cols))
        return level.maze if is_same else resized(level.maze, rows.value, cols.value)

    done = Row("editor.apply", lambda: app.go.work("busy.generating", resize, apply))
    menu = Menu(
        app,
        Message("editor.details"),
        [title, rows, cols, light, done, Row("menu.cancel", app.pop)],
    )
    menu.width = 500
    return menu


def fill_menu(editor: "EditorScreen") -> Menu:
    app, draft = editor.app, editor.draft

    def fill(maze: Maze) -> None:
        draft.commit(replace(draft.level, maze=maze))
        app.close_dialogs()

    def begin(recipe: Recipe) -> None:
        app.go.work("busy.generating", lambda: generate(recipe), fill)

    recipe = Recipe(editor.maze.rows | 1, editor.maze.cols | 1, seed=fresh_seed())
    menu = recipe_menu(app, "editor.fill_now", recipe, begin)
    menu.title, menu.note = Message("editor.fill"), None
    return menu
