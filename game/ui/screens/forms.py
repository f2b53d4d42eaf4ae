"""The forms: settings, a generated maze, and an export."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.files import file_stem
from game.machine.window import Window
from game.maze import MAX_POSITIONS
from game.maze.codes import DIFFICULTIES, KINDS, PuzzleCode
from game.maze.generators import GENERATORS, MAX_SEED, Recipe, fresh_seed
from game.play.puzzle import Puzzle, Spec, parse_spec
from game.play.walk import Aid, Walk
from game.render.theme import Theme
from game.saves.settings import CHOICES, Settings
from game.solver import SHORTEST, SOLVERS
from game.strings import Message, Refusal, listed, say, use_language
from game.ui.screen import Stage
from game.ui.sound import Speaker
from game.ui.widgets.destination import Destination
from game.ui.widgets.dialogs import notice, work
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Choice, Field, Number, Row


def settings_menu(
    stage: Stage,
    settings: Settings,
    speaker: Speaker,
    window: Window,
    toggle_full_screen: Callable[[], None],
    move_progress: Callable[[], None],
) -> Menu:
    def change(name: str, value: object) -> None:
        settings.change(name, value)
        use_language(settings.language)
        if name in ("volume", "muted"):
            speaker.play("key")

    words: dict[str, Callable[[Any], str]] = {
        "language": lambda code: say(f"language.{code}"),
        "theme": lambda name: say(f"theme.{name}"),
        "text_size": lambda name: say(f"size.{name}"),
        "volume": "{}%".format,
        "muted": yes_or_no,
        "walking_speed": lambda speed: say("settings.cells_a_second", speed=speed),
        "reduced_motion": yes_or_no,
    }
    rows: list[Row] = [
        Choice(
            f"settings.{name}",
            values,
            getattr(settings, name),
            words[name],
            partial(change, name),
        )
        for name, values in CHOICES.items()
    ]
    rows.append(
        Choice(
            "settings.full_screen",
            (False, True),
            window.is_full_screen,
            lambda _: yes_or_no(window.is_full_screen),
            lambda _: toggle_full_screen(),
        )
    )
    rows += [Row("progress.title", move_progress), Row("menu.close", stage.pop)]
    return Menu(stage, Message("menu.settings"), rows)


def yes_or_no(value: bool) -> str:
    return say("yes" if value else "no")


def recipe_menu(stage: Stage, verb: str, recipe: Recipe, then: Callable[[Recipe], None]) -> Menu:
    """Return the form for a generated maze. `verb` is the label of its button."""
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
    form += [Row("endless.another_seed", another_seed), Row("menu.cancel", stage.pop)]
    menu = Menu(stage, Message("endless.form"), form, Message("endless.note"))
    menu.focus = form.index(seed) + 1
    return menu


def difficulty_menu(stage: Stage, kind: str, then: Callable[[PuzzleCode], None]) -> Menu:
    rows = [
        Row(f"difficulty.{difficulty}", partial(then, PuzzleCode(kind, difficulty, fresh_seed())))
        for difficulty in DIFFICULTIES
    ]
    rows.append(Row("menu.cancel", stage.pop))
    return Menu(stage, Message(f"kind.{kind}"), rows, Message(f"about.{kind}"))


def code_menu(stage: Stage, then: Callable[[Spec], None]) -> Menu:
    field = Field("endless.code", "", 60)

    def play() -> None:
        try:
            spec = parse_spec(field.text)
        except Refusal as refusal:
            menu.note = refusal
            return
        if spec:
            then(spec)
        else:
            menu.note = Refusal("endless.bad_code", kinds=listed(KINDS))

    rows = [field, Row("endless.play", play), Row("menu.cancel", stage.pop)]
    menu = Menu(stage, Message("endless.enter"), rows, Message("endless.code_note"))
    return menu


def export_menu(stage: Stage, puzzle: Puzzle, walk: Walk, theme: Theme) -> Menu:
    from game.render.export import FORMATS, export  # Pillow is slow to import

    kind = Choice("export.kind", FORMATS, FORMATS[0], lambda suffix: say(f"export{suffix}"))
    solved = Choice("export.solved", (False, True), False, yes_or_no)
    solver = Choice("export.solver", list(SOLVERS.values()), puzzle.plan.solver, lambda it: it.name)
    with_code = Choice("export.code", (False, True), False, yes_or_no)
    destination = Destination()

    def write() -> Message:
        plan = replace(puzzle.plan, solver=solver.value if kind.value == ".gif" else SHORTEST)
        data, _ = export(puzzle.level, kind.value, solved.value, plan, theme, with_code.value)
        return destination.write(file_stem(puzzle.title) + kind.value, data)

    def done(message: Message) -> None:
        walk.use(
            Aid.EXPORT_OF_ROUTE if solved.value or kind.value == ".gif" else Aid.EXPORT_OF_MAZE
        )
        stage.close_dialogs()
        notice(stage, message, "menu.export")

    def begin() -> None:
        work(stage, "busy.exporting", write, done)

    rows = [
        kind,
        solved,
        solver,
        with_code,
        *destination.rows,
        Row("export.write", begin),
        Row("menu.cancel", stage.pop),
    ]
    menu = Menu(stage, Message("menu.export"), rows)
    menu.width = 520
    return menu


def walk_gif_menu(stage: Stage, puzzle: Puzzle, walk: Walk, theme: Theme) -> Menu:
    from game.render.export import walk_gif

    destination = Destination()

    def write() -> Message:
        data = walk_gif(puzzle.level, walk.trail, theme)
        return destination.write(f"{file_stem(puzzle.title)}-walk.gif", data)

    def done(message: Message) -> None:
        stage.close_dialogs()
        notice(stage, message, "result.gif")

    save = Row("export.save", lambda: work(stage, "busy.exporting", write, done))
    rows = [*destination.rows, save, Row("menu.cancel", stage.pop)]
    menu = Menu(stage, Message("result.gif"), rows)
    menu.width = 520
    menu.focus = len(destination.rows)
    return menu
