"""The pause menu, and the forms that it leads to."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import platformdirs

from game.files import file_stem, free_path, write_file
from game.maze import MAX_POSITIONS
from game.maze.generators import GENERATORS, MAX_SEED, Recipe, fresh_seed
from game.play.settings import CHOICES
from game.solver import SOLVERS
from game.strings import Message, say, use_language
from game.ui.menu import Menu
from game.ui.rows import Choice, Field, Number, Row

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.play_screen import PlayScreen


def pause_menu(play: "PlayScreen") -> Menu:
    app, go = play.app, play.app.go

    def restart() -> None:
        app.pop()
        play.restart()

    rows = [
        Row("menu.resume", app.pop),
        Row("menu.restart", restart),
        Row("menu.levels", go.levels),
        Row("menu.endless", go.endless),
        Row("menu.edit", lambda: go.edit(play)),
        Row("menu.editor", go.editor),
        Row("menu.open", go.how_to_open),
        Row("menu.export", lambda: app.push(export_menu(play))),
        Row("menu.settings", lambda: app.push(settings_menu(app))),
        Row("menu.help", go.help),
        Row("menu.quit", app.quit),
    ]
    if (reading := play.puzzle.reading) and not reading.lifted.sheet.is_level_file:
        rows.insert(7, Row("menu.reread", partial(go.read_another_way, play.puzzle.name, reading)))
    return Menu(app, Message("menu.paused"), rows)


def settings_menu(app: "App") -> Menu:
    def change(name: str, value: object) -> None:
        app.settings.change(name, value)
        use_language(app.settings.language)
        if name in ("volume", "muted"):
            app.speaker.play("key")

    words: dict[str, Callable[[Any], str]] = {
        "language": lambda code: say(f"language.{code}"),
        "theme": lambda name: say(f"theme.{name}"),
        "volume": "{}%".format,
        "muted": yes_or_no,
        "walking_speed": lambda speed: say("settings.cells_a_second", speed=speed),
        "reduced_motion": yes_or_no,
    }
    rows: list[Row] = [
        Choice(
            f"settings.{name}",
            values,
            getattr(app.settings, name),
            words[name],
            partial(change, name),
        )
        for name, values in CHOICES.items()
    ]
    window = app.window
    rows.append(
        Choice(
            "settings.full_screen",
            (False, True),
            window.is_full_screen,
            lambda _: yes_or_no(window.is_full_screen),
            lambda _: window.toggle_full_screen(),
        )
    )
    return Menu(app, Message("menu.settings"), [*rows, Row("menu.close", app.pop)])


def yes_or_no(value: bool) -> str:
    return say("yes" if value else "no")


def recipe_menu(app: "App", verb: str, recipe: Recipe, then: Callable[[Recipe], None]) -> Menu:
    """The form for a generated maze. `verb` is the label of its button."""
    sides = range(3, MAX_POSITIONS // 3, 2)
    algorithm = Choice("endless.algorithm", list(GENERATORS), recipe.algorithm)
    rows, cols = Number("field.rows", recipe.rows, sides), Number("field.cols", recipe.cols, sides)
    loops = Number("endless.loops", recipe.loops, range(0, 101, 5))
    seed = Number("endless.seed", recipe.seed, range(MAX_SEED + 1))

    def another_seed() -> None:
        seed.is_selected = True
        seed.type(str(fresh_seed()), True)

    def make() -> None:
        then(Recipe(rows.value, cols.value, algorithm.value, seed.value, loops.value))

    form = [algorithm, rows, cols, loops, seed, Row(verb, make)]
    form += [Row("endless.another_seed", another_seed), Row("menu.cancel", app.pop)]
    menu = Menu(app, Message("menu.endless"), form, Message("endless.note"))
    menu.focus = form.index(seed) + 1
    return menu


def export_menu(play: "PlayScreen") -> Menu:
    from game.render.export import FORMATS, export  # Pillow is slow to import

    app, puzzle = play.app, play.puzzle
    documents = platformdirs.user_documents_path()
    kind = Choice("export.kind", FORMATS, FORMATS[0], lambda suffix: say(f"export{suffix}"))
    solved = Choice("export.solved", (False, True), False, yes_or_no)
    solver = Choice("export.solver", list(SOLVERS), puzzle.plan.solver)
    folder = Field("export.folder", str(documents if documents.is_dir() else Path.home()), 1000)

    def write() -> Path:
        plan = replace(puzzle.plan, solver=solver.value if kind.value == ".gif" else "shortest")
        data, _ = export(puzzle.level, kind.value, solved.value, plan, app.theme)
        name = file_stem(puzzle.title) + kind.value
        path = free_path(Path(os.path.expanduser(folder.text), name).absolute())  # noqa: PTH111 (never raises)
        write_file(path, data, replace=False)
        return path

    def done(path: Path) -> None:
        if solved.value or kind.value == ".gif" or puzzle.level.light:
            play.walk.helped = True
        app.close_dialogs()
        app.go.notice(Message("export.done", path=path), "menu.export")

    def begin() -> None:
        app.go.work("busy.exporting", write, done)

    rows = [kind, solved, solver, folder, Row("export.write", begin), Row("menu.cancel", app.pop)]
    menu = Menu(app, Message("menu.export"), rows)
    menu.width = 520
    return menu
