"""How the screens lead to one another. They meet only here.

A screen that the first frame does not need is imported when it is first shown.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game import files
from game.editor.document import Document, own_levels
from game.editor.draft import blank_level
from game.formats import NO_OPTIONS, Options, Reading, read_file, read_text
from game.jobs import Job
from game.maze import Maze, Position
from game.maze.generators import MAX_SEED, Recipe, fresh_seed
from game.play.catalog import Catalog, Entry
from game.play.progress import Record
from game.play.puzzle import Puzzle, generated_level
from game.solver import Plan
from game.strings import Message, Refusal, failure, joined, printable, say
from game.terminal import warn
from game.ui.clipboard import pasted_text
from game.ui.help_screen import Help
from game.ui.menu import Busy, Menu
from game.ui.play_screen import PlayScreen
from game.ui.result import Result
from game.ui.rows import Row
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

Made = TypeVar("Made")

_UNNOTICED_SECONDS = 0.04  # work that ends within this needs no dialog


class Flow:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._recipe = Recipe(21, 35)
        self._path: Path | None = None  # of the level being played
        self._options = NO_OPTIONS  # the solver and the order from the command line
        self._forgets = False
        self._question: Menu | None = None  # whether to lose a draft

    def begin(
        self,
        name: str = "",
        read: Callable[[Options], Reading] | None = None,
        options: Options = NO_OPTIONS,
        watch: bool = False,
        forget: bool = False,
    ) -> None:
        """The first screen: the maze that `read` gives, or else the level last played."""
        app = self._app
        self._options, self._forgets = Options(solver=options.solver, order=options.order), forget

        def start_watching() -> None:
            if watch and isinstance(play := app.screen, PlayScreen):
                play.auto_solve()
                if play.puzzle.caption:  # it would otherwise go unread
                    app.toast(play.puzzle.caption)

        if entry := self._catalog().to_reopen(app.progress.last_played):
            self._path = entry.path
            app.show(PlayScreen(app, _puzzle_of(entry)))
        else:
            app.show(self._levels_screen())
        if read:
            self._open(name, read, options, start_watching)
        elif watch:
            start_watching()
        elif any((app.folder / "drafts").glob("*.json")):
            app.toast(Message("editor.waiting"))

    def work(
        self,
        label: str,
        make: Callable[[], Made],
        then: Callable[[Made], object],
        otherwise: Callable[[Refusal], object] | None = None,
    ) -> None:
        """Make something, with progress shown if it takes long, then use it."""

        def finish(job: Job[Made]) -> None:
            try:
                made = job.result()
            except (Refusal, MemoryError) as error:
                (otherwise or self.notice)(failure(error))
            else:
                then(made)

        if (job := Job(make)).advance(_UNNOTICED_SECONDS):
            finish(job)
        else:
            self._app.push(Busy(self._app, Message(label), job, finish))

    def notice(self, message: Message | Refusal, title: str = "notice.title") -> None:
        menu = Menu(self._app, Message(title), [Row("menu.close", self._app.pop)], message)
        menu.width = 560
        self._app.push(menu)

    def help(self) -> None:
        self._app.push(Help(self._app))

    def play(self, puzzle: Puzzle) -> None:
        screen = PlayScreen(self._app, puzzle)
        if puzzle.is_draft:
            self._app.push(screen)
            return

        def show() -> None:
            self._path = puzzle.path
            self._app.show(screen)
            if puzzle.path:
                self._app.progress.set_last_played(puzzle.path.name, puzzle.level.maze)

        self.without_loss(show)

    def without_loss(self, then: Callable[[], object]) -> None:
        """Do something that closes the editor. If its draft cannot be kept, ask first."""
        app = self._app
        if not (trouble := next(filter(None, (s.keep_work() for s in app.screens)), None)):
            then()
            return
        if self._question in app.screens:
            app.screens.remove(self._question)

        def go_on() -> None:
            app.pop()
            then()

        rows = [Row("menu.cancel", app.pop), Row("editor.discard", go_on)]
        self._question = Menu(app, Message("editor.discard_question"), rows, trouble)
        app.push(self._question)

    def play_entry(self, entry: Entry) -> None:
        self.work("busy.opening", lambda: _puzzle_of(entry), self.play)

    def pause(self, play: PlayScreen) -> None:
        from game.ui.menus import pause_menu

        self._app.push(pause_menu(play))

    def result(self, play: PlayScreen, earlier: Record | None) -> None:
        self._app.push(Result(play, earlier))

    def watch(self, puzzle: Puzzle, start: Position) -> None:
        from game.ui.watch_screen import WatchScreen

        plan, asked = puzzle.plan, self._options
        solver, order = asked.solver or plan.solver, asked.order or plan.order
        plan = replace(plan, solver=solver, order=order, forget=self._forgets)
        self._app.push(WatchScreen(self._app, puzzle, start, plan))

    def compare(self, maze: Maze, start: Position, plan: Plan) -> None:
        from game.ui.compare import Comparison

        self._app.push(Comparison(self._app, maze, start, plan))

    def entry_after(self, puzzle: Puzzle) -> Entry | None:
        return self._catalog().after(puzzle.path) if puzzle.path else None

    def next_level(self, puzzle: Puzzle) -> None:
        if puzzle.is_draft:
            while len(self._app.screens) > 2:  # the editor lies just above the first screen
                self._app.pop()
        elif puzzle.recipe:
            self._generate(replace(puzzle.recipe, seed=(puzzle.recipe.seed + 1) % (MAX_SEED + 1)))
        elif entry := self.entry_after(puzzle):
            self.play_entry(entry)
        else:
            self.levels()

    def levels(self) -> None:
        self.work("busy.opening", self._levels_screen, self._app.push)

    def endless(self) -> None:
        from game.ui.menus import recipe_menu

        recipe = replace(self._recipe, seed=fresh_seed())
        self._app.push(recipe_menu(self._app, "endless.play", recipe, self._generate))

    def open_file(self, path: Path) -> None:
        self._open(printable(path.name), partial(read_file, path))

    def paste(self) -> None:
        self._open(say("open.pasted"), partial(read_text, pasted_text()))

    def how_to_open(self) -> None:
        rows = [Row("open.paste", self.paste), Row("menu.close", self._app.pop)]
        self._app.push(Menu(self._app, Message("menu.open"), rows, Message("open.how")))

    def read_another_way(self, name: str, reading: Reading) -> None:
        from game.ui.opening import Opening

        maze = reading.level.maze
        exits = tuple(map(maze.row_col, maze.exits))
        options = Options(maze.row_col(maze.start), exits, reading.wall)
        self._app.close_dialogs()
        Opening(self._app, name, self.play).preview(
            reading.lifted, options, Message("open.as_read")
        )

    def edit(self, play: PlayScreen) -> None:
        """The user's own level is edited in place; any other is saved as a copy."""
        app, puzzle = self._app, play.puzzle
        play.walk.helped = True  # the editor shows the route
        path = puzzle.path if puzzle.path and puzzle.path.parent == own_levels(app.folder) else None
        if not (path and (document := Document.of_file(app.folder, path.name))):
            title = puzzle.level.title or {"": puzzle.title}
            self.open_editor(Document(app.folder, replace(puzzle.level, title=title)))
            return
        drafts = [d for d in Document.unsaved(app.folder, app.tell) if d.file == path.name]
        resumed = next((draft for draft in drafts if draft.origin == document.origin), None)
        self.open_editor(resumed or document)
        if drafts and not resumed:
            app.toast(Message("editor.older_draft"))

    def editor(self) -> None:
        """The newest unsaved draft, or else a new level."""
        if drafts := Document.unsaved(self._app.folder, self._app.tell):
            self.open_editor(drafts[0])
        else:
            self.new_level()

    def new_level(self) -> None:
        self.open_editor(Document(self._app.folder, blank_level()))

    def open_editor(self, document: Document) -> None:
        from game.ui.editor_screen import EditorScreen

        def show() -> None:
            while len(self._app.screens) > 1:
                self._app.pop()
            self._app.push(EditorScreen(self._app, document))

        self.without_loss(show)

    def leave_editor(self, document: Document) -> None:
        """Back to the game; if its level has just been saved anew, to that."""
        app = self._app
        app.close_dialogs()
        app.pop()
        if (file := document.file) and self._path == own_levels(app.folder) / file:
            entry, play = Entry(self._path, None), app.screen
            if entry.level and isinstance(play, PlayScreen) and entry.level != play.puzzle.level:
                self.play_entry(entry)

    def _levels_screen(self) -> Screen:
        from game.ui.levels_screen import LevelsScreen

        return LevelsScreen(self._app, self._catalog(), self._path)

    def _open(
        self,
        name: str,
        read: Callable[[Options], Reading],
        options: Options = NO_OPTIONS,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        from game.ui.opening import Opening

        def play(puzzle: Puzzle) -> None:
            if puzzle.inferred:
                warn(joined(puzzle.inferred))
            self.play(puzzle)
            then()

        Opening(self._app, name, play).attempt(partial(read, options))

    def _catalog(self) -> Catalog:
        return Catalog(files.LEVELS, own_levels(self._app.folder))

    def _generate(self, recipe: Recipe) -> None:
        def play(puzzle: Puzzle) -> None:
            self._recipe = recipe
            self.play(puzzle)

        self.work("busy.generating", lambda: Puzzle(generated_level(recipe), recipe=recipe), play)


def _puzzle_of(entry: Entry) -> Puzzle:
    assert entry.level is not None
    return Puzzle(entry.level, entry.path.stem, entry.path, entry.number)
