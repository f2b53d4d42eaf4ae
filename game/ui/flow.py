"""How the screens lead to one another, and the commands that work on all of them.

A screen that the first frame does not need is imported when it is first shown.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from game.files import level_files, own_levels
from game.formats import NO_OPTIONS, Options, Reading, read_file, read_text
from game.machine import machine
from game.machine.window import Window
from game.maze import Direction, Position
from game.maze.codes import Code
from game.maze.generators import MAX_SEED, Recipe
from game.play.attempt import note_the_win
from game.play.puzzle import Puzzle, name_of, wish_named
from game.render.theme import THEMES
from game.saves.catalog import Catalog, Entry
from game.saves.progress import Progress
from game.saves.progress_file import ProgressFile, holds_progress
from game.saves.settings import Settings
from game.saves.store import Tell
from game.saves.walks import Walks
from game.strings import Message, Refusal, joined, printable, say
from game.terminal import warn
from game.tracer.request import SUFFIXES
from game.ui.choosing import Choosing
from game.ui.editing import Editing
from game.ui.screen import Screen
from game.ui.screens.help import Help
from game.ui.screens.play import PlayScreen
from game.ui.sound import Speaker
from game.ui.stack import ScreenStack
from game.ui.transfer import ProgressTransfer
from game.ui.widgets.dialogs import notice, work
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row

_RECORDS_WORTH_KEEPING = 3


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
        self.walks = Walks(self.folder, self.tell)
        self._editing = Editing(self.stack, self, self.folder, self.tell)
        self._choosing = Choosing(self.stack, self, self._editing, self.progress, self.settings)
        file = ProgressFile(self.folder, self.progress, self.walks)
        self._transfer = ProgressTransfer(self.stack, file, self._choosing.refresh_home)
        self._options = NO_OPTIONS  # the solver and the order from the command line
        self._forgets = False

    def begin(
        self,
        name: str = "",
        read: Callable[[Options], Reading] | None = None,
        options: Options = NO_OPTIONS,
        watch: bool = False,
        forget: bool = False,
        code: Code | None = None,
        is_paused: bool = False,
    ) -> None:
        """The first screen: the maze that `read` or `code` gives, or else the one last played."""
        self._options, self._forgets = Options(solver=options.solver, order=options.order), forget

        def start_watching() -> None:
            if watch and isinstance(play := self.stack.top, PlayScreen):
                play.watch_from_the_start()
                if is_paused:
                    self.stack.top.hold_still()
                if play.puzzle.caption:  # it would otherwise go unread
                    self.stack.toast(play.puzzle.caption)

        first: Screen | None = None
        if entry := self._choosing.catalog().to_reopen(self.progress.last_played):
            with suppress(Refusal):  # it has grown too large since then
                first = self._play_screen(_puzzle_of(entry))
        self.stack.show(first or self._choosing.home_screen())
        if read:
            self._open(name, partial(read, options), start_watching)
        elif wish := code or wish_named(self.progress.endless):
            self._choosing.make(wish, start_watching)
        elif watch:
            start_watching()
        elif any((self.folder / "drafts").glob("*.json")):
            self.stack.toast(Message("editor.waiting"))

    def begin_at_home(self) -> None:
        self.stack.show(self._choosing.home_screen())

    # Commands that work on every screen

    def do_help(self) -> None:
        self.stack.push(Help(self.stack, self.stack.main.bindings))

    def do_full_screen(self) -> None:
        is_wanted = not self.window.is_full_screen
        self.window.set_full_screen(is_wanted)
        self.settings.change("is_full_screen", is_wanted)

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
        from game.play.sharing import maze_in

        self._play_shared(partial(maze_in, machine.pasted_text()))

    def do_open_link(self, link: str) -> None:
        from game.play.sharing import maze_at

        self.stack.close_dialogs()
        self._play_shared(partial(maze_at, link), link)

    def do_open_file(self, path: Path) -> None:
        read = partial(self._open, printable(path.name), partial(read_file, path))
        if holds_progress(path):
            self._transfer.merge(path)
        elif path.suffix.lower() in SUFFIXES:
            from game.ui.tracing import ProgramOpener

            ProgramOpener(self.stack, self.settings, self.speaker).ask(path, read)
        else:
            read()

    def do_refresh(self) -> None:
        """Show what another tab or window has stored."""
        self._choosing.follow_other_games()

    def do_quit(self) -> None:
        def stop() -> None:
            self.has_quit = True

        self._editing.without_loss(stop)

    def warn_once_of_forgetting(self) -> None:
        """If the browser may clear what the player has made, say so."""
        if self.settings.knows_browser_may_forget or not machine.may_forget():
            return
        has_levels = bool(level_files(own_levels(self.folder)))
        if has_levels or self.progress.record_count >= _RECORDS_WORTH_KEEPING:
            self.settings.change("knows_browser_may_forget", True)
            self._transfer.warn_of_forgetting()

    # Playing

    def play(self, puzzle: Puzzle) -> None:
        def show() -> None:
            self.stack.keep_only(0)  # the walk that is left may be the one that is resumed
            self.stack.show(self._play_screen(puzzle))
            self.window.set_link("")
            if puzzle.made_from:
                self.progress.set_endless(name_of(puzzle.made_from))
            if puzzle.path:
                self.progress.set_last_played(puzzle.path.name, puzzle.level.maze)

        if puzzle.is_draft:
            self.stack.push(self._play_screen(puzzle))
        else:
            self._editing.without_loss(show)

    def play_entry(self, entry: Entry) -> None:
        work(
            self.stack,
            "busy.opening",
            partial(_puzzle_of, entry),
            self.play,
            partial(self._editing.explain, entry.path),
        )

    def pause(self, play: PlayScreen) -> None:
        from game.ui.screens.forms import export_menu

        stack, puzzle = self.stack, play.puzzle

        def closing(action: Callable[[], None]) -> None:
            stack.pop()
            action()

        def export() -> None:
            stack.push(export_menu(stack, puzzle, play.walk, THEMES[self.settings.theme]))

        rows = [
            Row("menu.resume", stack.pop),
            Row("menu.restart", partial(closing, play.do_restart)),
            Row("menu.home", self._choosing.home),
            Row("menu.edit", play.do_edit),
        ]
        if (reading := puzzle.reading) and not (reading.grid and reading.grid.sheet.is_level_file):
            rows.append(Row("menu.reread", partial(self._read_another_way, puzzle.name, reading)))
        if puzzle.path and self._editing.is_own(puzzle.path):
            rows.append(Row("levels.delete", partial(self.delete_level, puzzle.path)))
        rows += [
            Row("menu.share", partial(closing, play.do_share)),
            Row("menu.export", export),
            Row("help.title", self.do_help),
        ]
        stack.push(Menu(stack, Message("menu.paused"), rows))

    def show_settings(self) -> None:
        from game.ui.screens.forms import settings_menu

        links = self.window, self.do_full_screen, self._transfer.offer
        self.stack.push(settings_menu(self.stack, self.settings, self.speaker, *links))

    def finish(self, play: PlayScreen) -> None:
        from game.ui.screens.result import Result

        def save_gif() -> None:
            from game.ui.screens.forms import walk_gif_menu

            theme = THEMES[self.settings.theme]
            self.stack.push(walk_gif_menu(self.stack, puzzle, play.walk, theme))

        puzzle, is_still = play.puzzle, self.settings.reduced_motion
        go_on = partial(self.next_level, puzzle)
        if puzzle.is_draft:
            back = Row("result.back_to_editor", go_on)
            self.stack.push(Result(self.stack, play, back, None, None, is_still, save_gif))
            return
        earlier, catalog = self.progress.record(play.level), self._choosing.catalog()
        note_the_win(self.progress, puzzle, play.walk)
        onward = Row("menu.home", self._choosing.home)
        if puzzle.made_from or (puzzle.path and catalog.after(puzzle.path)):
            onward = Row("result.next", go_on)
        elif puzzle.path and catalog.is_the_last(puzzle.path):
            onward = Row("home.ending", self._choosing.ending)
        self.stack.push(
            Result(self.stack, play, onward, self._choosing.home, earlier, is_still, save_gif)
        )

    def watch(
        self, puzzle: Puzzle, start: Position, leave_hint: Callable[[], None] = lambda: None
    ) -> None:
        from game.ui.screens.watch import WatchScreen

        plan, asked = puzzle.plan, self._options
        solver, order = asked.solver or plan.solver, asked.order or plan.order
        plan = replace(plan, solver=solver, order=order, forget=self._forgets)
        screen = WatchScreen(
            self.stack, self, puzzle, start, plan, self.settings, self.speaker, leave_hint
        )
        screen.shows_code = self.settings.shows_code or puzzle.is_lesson or bool(asked.solver)
        if not (puzzle.made_from or (puzzle.path and self._choosing.catalog().after(puzzle.path))):
            screen.onward = "back" if puzzle.is_draft else "home"
        self.stack.push(screen)

    def next_level(self, puzzle: Puzzle) -> None:
        if puzzle.is_draft:
            self.stack.keep_only(2)  # the editor lies just above the first screen
        elif wish := puzzle.made_from:
            self._choosing.make(replace(wish, seed=(wish.seed + 1) % (MAX_SEED + 1)))
        elif puzzle.path and (entry := self._choosing.catalog().after(puzzle.path)):
            self.play_entry(entry)
        else:
            self._choosing.home()

    def edit(self, puzzle: Puzzle) -> None:
        self._editing.edit(puzzle)

    def delete_level(self, path: Path) -> None:
        self._choosing.deleting.delete(path)

    def reload(self, path: Path) -> None:
        """If the level being played has just been saved anew, play that."""
        entry, play = Entry(path), self.stack.top
        is_in_play = isinstance(play, PlayScreen) and play.puzzle.path == path
        if is_in_play and entry.level and entry.level != play.level:
            self.play_entry(entry)

    # Opening other people's mazes

    def how_to_open(self) -> None:
        paste = Row("open.paste", machine.ask_to_paste or self.do_paste)
        rows = [paste, Row("menu.close", self.stack.pop)]
        if machine.pick_file:
            rows.insert(0, Row("open.pick", machine.pick_file))
        note = Message("open.how_on_site" if machine.pick_file else "open.how")
        self.stack.push(Menu(self.stack, Message("menu.open"), rows, note))

    def _play_shared(
        self, find: Callable[[Catalog], Code | Recipe | Entry | str], link: str = ""
    ) -> None:
        """A level that came in a link keeps it in the address, so that a reload finds it again."""
        try:
            found = find(self._choosing.catalog())
        except Refusal as refusal:
            notice(self.stack, refusal, "open.failed")
            return
        match found:
            case str():
                keep_link = partial(self.window.set_link, link)
                self._open(say("open.pasted"), partial(read_text, found), keep_link)
            case Entry():
                self.play_entry(found)
            case _:
                self._choosing.make(found)

    def _open(
        self, name: str, read: Callable[[], Reading], then: Callable[[], None] = lambda: None
    ) -> None:
        from game.ui.opening import Opening

        def play(puzzle: Puzzle) -> None:
            if puzzle.inferred:
                warn(joined(puzzle.inferred))
            if entry := self._choosing.catalog().find(name, puzzle.level):
                puzzle.path, puzzle.number = entry.path, entry.number
            self.play(puzzle)
            then()

        Opening(self.stack, name, play).attempt(read)

    def _read_another_way(self, name: str, reading: Reading) -> None:
        from game.ui.opening import Opening

        self.stack.close_dialogs()
        Opening(self.stack, name, self.play).reread(reading)

    def _play_screen(self, puzzle: Puzzle) -> PlayScreen:
        return PlayScreen(self.stack, self, puzzle, self.settings, self.speaker, self.walks)


def _puzzle_of(entry: Entry) -> Puzzle:
    if isinstance(entry.loaded, Refusal):
        raise entry.loaded
    return Puzzle(entry.loaded, entry.path.stem, entry.path, entry.number)
