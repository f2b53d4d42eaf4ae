"""How the screens lead to one another, and the commands that work on all of them.

A screen that the first frame does not need is imported when it is first shown.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from game import files
from game.editor.document import Document, own_levels
from game.editor.draft import blank_level
from game.formats import NO_OPTIONS, Options, Reading, read_file, read_text
from game.maze import Direction, Position
from game.maze.generators import MAX_SEED, Recipe, fresh_seed
from game.play.puzzle import Puzzle, generated_level
from game.render.theme import THEMES
from game.saves.catalog import Catalog, Entry
from game.saves.progress import Progress, Record
from game.saves.settings import Settings
from game.saves.store import Tell
from game.strings import Message, joined, printable, say
from game.terminal import warn
from game.ui.clipboard import pasted_text
from game.ui.screen import Screen
from game.ui.screens.help import Help
from game.ui.screens.play import PlayScreen
from game.ui.screens.result import Result
from game.ui.sound import Speaker
from game.ui.stack import ScreenStack
from game.ui.widgets.dialogs import work
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row
from game.ui.window import Window


@dataclass
class Flow:
    stack: ScreenStack
    window: Window
    folder: Path
    settings: Settings
    progress: Progress
    speaker: Speaker
    tell: Tell

    def __post_init__(self) -> None:
        self.has_quit = False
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
        self._options, self._forgets = Options(solver=options.solver, order=options.order), forget

        def start_watching() -> None:
            if watch and isinstance(play := self.stack.top, PlayScreen):
                play.do_auto_solve()
                if play.puzzle.caption:  # it would otherwise go unread
                    self.stack.toast(play.puzzle.caption)

        if entry := self._catalog().to_reopen(self.progress.last_played):
            self._path = entry.path
            self.stack.show(self._play_screen(_puzzle_of(entry)))
        else:
            self.stack.show(self._levels_screen())
        if read:
            self._open(name, partial(read, options), start_watching)
        elif watch:
            start_watching()
        elif any((self.folder / "drafts").glob("*.json")):
            self.stack.toast(Message("editor.waiting"))

    # Commands that work on every screen

    def do_help(self) -> None:
        self.stack.push(Help(self.stack, self.stack.main.bindings))

    def do_full_screen(self) -> None:
        self.window.toggle_full_screen()

    def do_mute(self) -> None:
        self.settings.change("muted", not self.settings.muted)
        self.stack.toast(Message("sound.off" if self.settings.muted else "sound.on"))

    def do_zoom_in(self) -> None:
        if camera := self.stack.main.camera:
            camera.zoom(1)

    def do_zoom_out(self) -> None:
        if camera := self.stack.main.camera:
            camera.zoom(-1)

    def do_fit(self) -> None:
        if camera := self.stack.main.camera:
            camera.fit()

    def do_let_go(self, way: Direction) -> None:
        for screen in self.stack.screens:
            screen.let_go(way)

    def do_paste(self) -> None:
        self._open(say("open.pasted"), partial(read_text, pasted_text()))

    def do_open_file(self, path: Path) -> None:
        self._open(printable(path.name), partial(read_file, path))

    def do_quit(self) -> None:
        def stop() -> None:
            self.has_quit = True

        self._without_loss(stop)

    # Playing

    def play(self, puzzle: Puzzle) -> None:
        def show() -> None:
            self._path = puzzle.path
            self.stack.show(self._play_screen(puzzle))
            if puzzle.path:
                self.progress.set_last_played(puzzle.path.name, puzzle.level.maze)

        if puzzle.is_draft:
            self.stack.push(self._play_screen(puzzle))
        else:
            self._without_loss(show)

    def play_entry(self, entry: Entry) -> None:
        work(self.stack, "busy.opening", partial(_puzzle_of, entry), self.play)

    def pause(self, play: PlayScreen) -> None:
        from game.ui.screens.forms import export_menu, settings_menu

        stack, puzzle = self.stack, play.puzzle

        def restart() -> None:
            stack.pop()
            play.do_restart()

        def export() -> None:
            stack.push(export_menu(stack, puzzle, play.walk, THEMES[self.settings.theme]))

        def settings() -> None:
            stack.push(settings_menu(stack, self.settings, self.speaker, self.window))

        rows = [
            Row("menu.resume", stack.pop),
            Row("menu.restart", restart),
            Row("menu.levels", self.levels),
            Row("menu.endless", self.endless),
            Row("menu.edit", play.do_edit),
            Row("menu.editor", self.editor),
            Row("menu.open", self._how_to_open),
        ]
        if (reading := puzzle.reading) and not reading.source.sheet.is_level_file:
            rows.append(Row("menu.reread", partial(self._read_another_way, puzzle.name, reading)))
        rows += [
            Row("menu.export", export),
            Row("menu.settings", settings),
            Row("menu.help", self.do_help),
            Row("menu.quit", self.do_quit),
        ]
        stack.push(Menu(stack, Message("menu.paused"), rows))

    def finish(self, play: PlayScreen) -> None:
        puzzle, walk = play.puzzle, play.walk
        earlier, go_on = self.progress.record(walk.maze), partial(self.next_level, puzzle)
        if puzzle.is_draft:
            onward = [Row("result.back_to_editor", go_on)]
        else:
            self.progress.add_record(walk.maze, Record(sum(walk.stars(puzzle.par)), walk.moves))
            onward = [Row("menu.levels", self.levels)]
            if puzzle.recipe or self._entry_after(puzzle):
                onward.insert(0, Row("result.next", go_on))
        self.stack.push(Result(self.stack, play, onward, earlier, self.settings.reduced_motion))

    def watch(self, puzzle: Puzzle, start: Position) -> None:
        from game.ui.screens.watch import WatchScreen

        plan, asked = puzzle.plan, self._options
        solver, order = asked.solver or plan.solver, asked.order or plan.order
        plan = replace(plan, solver=solver, order=order, forget=self._forgets)
        self.stack.push(
            WatchScreen(self.stack, self, puzzle, start, plan, self.settings, self.speaker)
        )

    def next_level(self, puzzle: Puzzle) -> None:
        if puzzle.is_draft:
            self.stack.keep_only(2)  # the editor lies just above the first screen
        elif puzzle.recipe:
            self._generate(replace(puzzle.recipe, seed=(puzzle.recipe.seed + 1) % (MAX_SEED + 1)))
        elif entry := self._entry_after(puzzle):
            self.play_entry(entry)
        else:
            self.levels()

    def levels(self) -> None:
        work(self.stack, "busy.opening", self._levels_screen, self.stack.push)

    def endless(self) -> None:
        from game.ui.screens.forms import recipe_menu

        recipe = replace(self._recipe, seed=fresh_seed())
        self.stack.push(recipe_menu(self.stack, "endless.play", recipe, self._generate))

    # Editing

    def edit(self, puzzle: Puzzle) -> None:
        """The user's own level is edited in place; any other is saved as a copy."""
        path = (
            puzzle.path if puzzle.path and puzzle.path.parent == own_levels(self.folder) else None
        )
        if not (path and (document := Document.of_file(self.folder, path.name))):
            title = puzzle.level.title or {"": puzzle.title}
            self.open_editor(Document(self.folder, replace(puzzle.level, title=title)))
            return
        drafts = [draft for draft in self._drafts() if draft.file == path.name]
        resumed = next((draft for draft in drafts if draft.origin == document.origin), None)
        self.open_editor(resumed or document)
        if drafts and not resumed:
            self.stack.toast(Message("editor.older_draft"))

    def editor(self) -> None:
        """The newest unsaved draft, or else a new level."""
        if drafts := self._drafts():
            self.open_editor(drafts[0])
        else:
            self.new_level()

    def new_level(self) -> None:
        self.open_editor(Document(self.folder, blank_level()))

    def open_editor(self, document: Document) -> None:
        from game.ui.screens.editor import EditorScreen

        def show() -> None:
            self.stack.keep_only(1)
            self.stack.push(EditorScreen(self.stack, self, document))

        self._without_loss(show)

    def leave_editor(self, document: Document) -> None:
        """Back to the game; if its level has just been saved anew, to that."""

        def leave() -> None:
            self.stack.keep_only(1)
            if (file := document.file) and self._path == own_levels(self.folder) / file:
                entry, play = Entry(self._path, None), self.stack.top
                if (
                    entry.level
                    and isinstance(play, PlayScreen)
                    and entry.level != play.puzzle.level
                ):
                    self.play_entry(entry)
            if not document.is_saved and not document.trouble:
                self.stack.toast(Message("editor.kept"))

        self._without_loss(leave)

    def _without_loss(self, then: Callable[[], object]) -> None:
        """Do something that closes the editor. If its draft cannot be kept, ask first."""
        stack = self.stack
        if not (trouble := next(filter(None, (each.keep_work() for each in stack.screens)), None)):
            then()
            return
        if self._question in stack.screens:
            stack.screens.remove(self._question)

        def go_on() -> None:
            stack.pop()
            then()

        rows = [Row("menu.cancel", stack.pop), Row("editor.discard", go_on)]
        self._question = Menu(stack, Message("editor.discard_question"), rows, trouble)
        stack.push(self._question)

    # Opening other people's mazes

    def _how_to_open(self) -> None:
        rows = [Row("open.paste", self.do_paste), Row("menu.close", self.stack.pop)]
        self.stack.push(Menu(self.stack, Message("menu.open"), rows, Message("open.how")))

    def _open(
        self, name: str, read: Callable[[], Reading], then: Callable[[], None] = lambda: None
    ) -> None:
        from game.ui.opening import Opening

        def play(puzzle: Puzzle) -> None:
            if puzzle.inferred:
                warn(joined(puzzle.inferred))
            self.play(puzzle)
            then()

        Opening(self.stack, name, play).attempt(read)

    def _read_another_way(self, name: str, reading: Reading) -> None:
        from game.ui.opening import Opening

        maze = reading.level.maze
        options = Options(
            maze.row_col(maze.start), tuple(map(maze.row_col, maze.exits)), reading.wall
        )
        self.stack.close_dialogs()
        Opening(self.stack, name, self.play).preview(
            reading.source, options, Message("open.as_read")
        )

    def _play_screen(self, puzzle: Puzzle) -> PlayScreen:
        return PlayScreen(self.stack, self, puzzle, self.settings, self.speaker)

    def _levels_screen(self) -> Screen:
        from game.ui.screens.levels import LevelsScreen

        return LevelsScreen(
            self.stack, self, self._catalog(), self.progress, self._drafts(), self._path
        )

    def _catalog(self) -> Catalog:
        return Catalog(files.LEVELS, own_levels(self.folder))

    def _drafts(self) -> list[Document]:
        return Document.unsaved(self.folder, self.tell)

    def _entry_after(self, puzzle: Puzzle) -> Entry | None:
        return self._catalog().after(puzzle.path) if puzzle.path else None

    def _generate(self, recipe: Recipe) -> None:
        def play(puzzle: Puzzle) -> None:
            self._recipe = recipe
            self.play(puzzle)

        work(
            self.stack,
            "busy.generating",
            lambda: Puzzle(generated_level(recipe), recipe=recipe),
            play,
        )


def _puzzle_of(entry: Entry) -> Puzzle:
    assert entry.level is not None
    return Puzzle(entry.level, entry.path.stem, entry.path, entry.number)
