"""Begin a level, and go on from it: to its menu, to auto-solve, to its result and to the next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from game.formats import NO_OPTIONS
from game.maze import Position
from game.maze.codes import PuzzleCode
from game.maze.generators import MAX_SEED, Recipe
from game.play.attempt import record_win
from game.play.puzzle import Puzzle, generated_level, name_of
from game.render.theme import THEMES
from game.saves.catalog import Entry
from game.strings import Message, Refusal
from game.ui.flow.context import Context
from game.ui.flow.guard import without_loss
from game.ui.screens.help import Help
from game.ui.screens.play import PlayScreen
from game.ui.widgets.dialogs import work
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row


class Elsewhere(Protocol):
    """The rest of the game, as a level leads to it."""

    def go_home(self) -> None: ...

    def show_ending(self) -> None: ...

    def edit(self, puzzle: Puzzle) -> None: ...

    def back_to_editor(self) -> None: ...

    def delete_level(self, path: Path) -> None: ...

    def explain_broken(self, path: Path, refusal: Refusal) -> None: ...

    def read_another_way(self, puzzle: Puzzle) -> None: ...


class Playing:
    def __init__(self, context: Context, elsewhere: Elsewhere) -> None:
        self.asked_for = NO_OPTIONS  # the solver and the order from the command line
        self.forgets = False  # the same, for `--forget`
        self.last_recipe = Recipe(21, 35)  # the form for a generated maze begins with it
        self._context = context
        self._stack = context.stack
        self._elsewhere = elsewhere

    def screen_for(self, puzzle: Puzzle) -> PlayScreen:
        context = self._context
        return PlayScreen(
            self._stack, self, puzzle, context.settings, context.speaker, context.walks
        )

    def play(self, puzzle: Puzzle) -> None:
        """Play a puzzle in place of all else. A draft is tried on top of its editor."""
        if puzzle.is_draft:
            self._stack.push(self.screen_for(puzzle))
        else:
            without_loss(self._stack, partial(self._begin, puzzle))

    def play_entry(self, entry: Entry) -> None:
        """Play a level of the catalog, or say why it cannot be played."""
        explain = partial(self._elsewhere.explain_broken, entry.path)
        work(self._stack, "busy.opening", partial(Puzzle.of_entry, entry), self.play, explain)

    def generate(self, spec: PuzzleCode | Recipe, then: Callable[[], None] = lambda: None) -> None:
        """Make an endless maze, and play it."""

        def make() -> Puzzle:
            return Puzzle(generated_level(spec), spec=spec)

        def play(puzzle: Puzzle) -> None:
            if isinstance(spec, Recipe):
                self.last_recipe = spec
            self.play(puzzle)
            then()

        work(self._stack, "busy.generating", make, play)

    def next_level(self, puzzle: Puzzle) -> None:
        """Go on from a puzzle that is over."""
        if puzzle.is_draft:
            self._elsewhere.back_to_editor()
        elif spec := puzzle.spec:
            self.generate(replace(spec, seed=(spec.seed + 1) % (MAX_SEED + 1)))
        elif entry := self._entry_after(puzzle):
            self.play_entry(entry)
        else:
            self._elsewhere.go_home()

    def edit(self, puzzle: Puzzle) -> None:
        self._elsewhere.edit(puzzle)

    def pause(self, play: PlayScreen) -> None:
        """Open the menu of a level."""
        from game.ui.screens.forms import export_menu

        stack = self._stack
        puzzle = play.puzzle

        def closing(action: Callable[[], None]) -> None:
            stack.pop()
            action()

        def export() -> None:
            theme = THEMES[self._context.settings.theme]
            stack.push(export_menu(stack, puzzle, play.walk, theme))

        rows = [
            Row("menu.resume", stack.pop),
            Row("menu.restart", partial(closing, play.do_restart)),
            Row("menu.home", self._elsewhere.go_home),
            Row("menu.edit", play.do_edit),
        ]
        if puzzle.reading and puzzle.reading.has_other_readings:
            rows.append(Row("menu.reread", partial(self._elsewhere.read_another_way, puzzle)))
        if puzzle.path and puzzle.path.parent == self._context.own_folder:
            rows.append(Row("levels.delete", partial(self._elsewhere.delete_level, puzzle.path)))
        rows += [
            Row("menu.share", partial(closing, play.do_share)),
            Row("menu.export", export),
            Row("help.title", lambda: stack.push(Help(stack, play.bindings))),
        ]
        stack.push(Menu(stack, Message("menu.paused"), rows))

    def auto_solve(self, puzzle: Puzzle, start: Position, walk: PlayScreen | None = None) -> None:
        """Show a search from a position. `walk` is the screen of a player who stands there."""
        from game.ui.screens.search import SearchScreen

        plan = replace(
            puzzle.plan,
            solver=self.asked_for.solver or puzzle.plan.solver,
            order=self.asked_for.order or puzzle.plan.order,
            forget=self.forgets,
        )
        settings = self._context.settings
        screen = SearchScreen(
            self._stack, self, puzzle, start, plan, settings, self._context.speaker, walk
        )
        screen.show_code(settings.shows_code or puzzle.is_lesson or bool(self.asked_for.solver))
        if not (puzzle.spec or self._entry_after(puzzle)):
            screen.onward_words = "back" if puzzle.is_draft else "home"
        self._stack.push(screen)

    def finish(self, play: PlayScreen) -> None:
        """Record a win, and show its result."""
        from game.ui.screens.result import ResultScreen

        puzzle = play.puzzle
        earlier = None
        if not puzzle.is_draft:
            earlier = self._context.progress.record(play.level)
            record_win(self._context.progress, puzzle, play.walk)
        go_home = None if puzzle.is_draft else self._elsewhere.go_home
        is_still = self._context.settings.reduced_motion
        save_gif = partial(self._offer_gif, play)
        onward = self._onward_row(puzzle)
        self._stack.push(
            ResultScreen(self._stack, play, onward, go_home, earlier, is_still, save_gif)
        )

    def _begin(self, puzzle: Puzzle) -> None:
        self._stack.close_all()  # first, since the walk that is left may be the one to resume
        self._stack.push(self.screen_for(puzzle))
        self._context.window.set_link("")
        if puzzle.spec:
            self._context.progress.set_endless(name_of(puzzle.spec))
        if puzzle.path:
            self._context.progress.set_last_played(puzzle.path.name, puzzle.level.maze)

    def _entry_after(self, puzzle: Puzzle) -> Entry | None:
        return self._context.catalog().after(puzzle.path) if puzzle.path else None

    def _onward_row(self, puzzle: Puzzle) -> Row:
        """Return the first row of a result's card, which Enter chooses."""
        go_on = partial(self.next_level, puzzle)
        if puzzle.is_draft:
            return Row("result.back_to_editor", go_on)
        if puzzle.spec or self._entry_after(puzzle):
            return Row("result.next", go_on)
        if puzzle.path and self._context.catalog().is_the_last(puzzle.path):
            return Row("home.ending", self._elsewhere.show_ending)
        return Row("menu.home", self._elsewhere.go_home)

    def _offer_gif(self, play: PlayScreen) -> None:
        from game.ui.screens.forms import walk_gif_menu

        theme = THEMES[self._context.settings.theme]
        self._stack.push(walk_gif_menu(self._stack, play.puzzle, play.walk, theme))
