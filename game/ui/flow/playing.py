"""Begin a level, and go on from it: to its menu, to auto-solve, to its result and to the next."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Protocol

from game.formats import NO_OPTIONS
from game.machine import machine
from game.maze import Position
from game.maze.codes import PuzzleCode
from game.maze.generators import MAX_SEED, Recipe
from game.play.attempt import Attempt, record_win
from game.play.daily import puzzle_of
from game.play.puzzle import Puzzle, Spec, generated_level, name_of
from game.play.walk import Aid
from game.render.theme import THEMES
from game.saves.catalog import Entry
from game.saves.progress import Record
from game.strings import Message, Refusal
from game.ui.flow.context import Context
from game.ui.flow.guard import without_loss
from game.ui.screens.help import Help
from game.ui.screens.play import PlayScreen
from game.ui.widgets.dialogs import tell_of, work
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row

_OPENING_LEVELS = 8


class Elsewhere(Protocol):
    """The rest of the game, as a level leads to it."""

    def go_home(self) -> None: ...

    def show_ending(self) -> None: ...

    def show_calendar(self) -> None: ...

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
        attempt = Attempt(puzzle, context.walks, context.progress)
        is_newcomer = not (context.progress.record_count or puzzle.is_draft)
        return PlayScreen(
            self._stack, self, puzzle, context.settings, context.speaker, attempt, is_newcomer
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

    def generate(self, spec: Spec, then: Callable[[], None] = lambda: None) -> None:
        """Make an endless maze or a day's puzzle, and play it."""

        def make() -> Puzzle:
            return Puzzle(generated_level(spec), spec=spec)

        def play(puzzle: Puzzle) -> None:
            if isinstance(spec, Recipe):
                self.last_recipe = spec
            self.play(puzzle)
            then()

        work(self._stack, "busy.generating", make, play)

    def play_day(self, day: date) -> None:
        self.generate(puzzle_of(day))

    def next_level(self, puzzle: Puzzle) -> None:
        """Go on from a puzzle that is over."""
        if puzzle.is_draft:
            self._elsewhere.back_to_editor()
        elif isinstance(spec := puzzle.spec, PuzzleCode | Recipe) and not puzzle.day:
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
        if not self._has_a_next(puzzle):
            screen.onward_words = "back" if puzzle.is_draft else "home"
        self._stack.push(screen)

    def share(self, play: PlayScreen) -> None:
        from game.play.sharing.text import holds_the_maze, shared_text  # not needed to start

        if holds_the_maze(play.puzzle) and not play.walk.is_out:
            play.walk.use(Aid.EXPORT_OF_MAZE)
        text = shared_text(play.puzzle, play.walk, self._context.progress, machine.address)
        tell_of(self._stack, machine.share_text(text), "share.copied")

    def finish(self, play: PlayScreen) -> None:
        """Record a win, and show its result."""
        from game.ui.screens.daily_result import DailyResultScreen
        from game.ui.screens.result import ResultScreen

        puzzle = play.puzzle
        progress = self._context.progress
        earlier = None
        if not puzzle.is_draft:
            earlier = progress.record(play.level)
            record_win(progress, puzzle, play.walk)
        go_home = self._elsewhere.back_to_editor if puzzle.is_draft else self._elsewhere.go_home
        is_still = self._context.settings.reduced_motion
        share = Row("menu.share", partial(self.share, play))
        again = Row("result.again", lambda: card.do_try_again())
        if puzzle.day:
            rows = [share, self._row_after_a_day(), again]
            card: ResultScreen = DailyResultScreen(
                self._stack, play, rows, go_home, is_still, progress
            )
        else:
            gif = Row("result.gif", partial(self._offer_gif, play))
            rows = [self._onward_row(puzzle), again, share, gif]
            note = self._invitation(puzzle) or _beside_the_best(play.walk.moves, earlier)
            card = ResultScreen(self._stack, play, rows, go_home, is_still, note)
        self._stack.push(card)

    def _row_after_a_day(self) -> Row:
        if date.today() in self._context.progress.days:
            return Row("daily.calendar", self._elsewhere.show_calendar)
        return Row("endless.today", lambda: self.play_day(date.today()))

    def _invitation(self, puzzle: Puzzle) -> Message | None:
        """Return word of the daily puzzle, once, for a player who has finished the opening."""
        settings = self._context.settings
        if settings.knows_of_daily_puzzle or not puzzle.number:
            return None
        catalog = self._context.catalog()
        if catalog.at(puzzle.path) not in catalog.main_line[_OPENING_LEVELS - 1 :]:
            return None
        settings.change("knows_of_daily_puzzle", True)
        return Message("daily.invite")

    def _begin(self, puzzle: Puzzle) -> None:
        self._stack.close_all()  # first, since the walk that is left may be the one to resume
        self._stack.push(self.screen_for(puzzle))
        self._context.window.set_link("")
        if puzzle.spec:
            self._context.progress.set_endless(name_of(puzzle.spec))
        if puzzle.path:
            self._context.progress.set_last_played(puzzle.path.name, puzzle.level.maze)

    def _has_a_next(self, puzzle: Puzzle) -> bool:
        return bool((puzzle.spec and not puzzle.day) or self._entry_after(puzzle))

    def _entry_after(self, puzzle: Puzzle) -> Entry | None:
        return self._context.catalog().after(puzzle.path) if puzzle.path else None

    def _onward_row(self, puzzle: Puzzle) -> Row:
        """Return the first row of a result's card, which Enter chooses."""
        go_on = partial(self.next_level, puzzle)
        if puzzle.is_draft:
            return Row("result.back_to_editor", go_on)
        if self._has_a_next(puzzle):
            return Row("result.next", go_on)
        if puzzle.path and self._context.catalog().is_the_last(puzzle.path):
            return Row("home.ending", self._elsewhere.show_ending)
        return Row("menu.home", self._elsewhere.go_home)

    def _offer_gif(self, play: PlayScreen) -> None:
        from game.ui.screens.forms import walk_gif_menu

        theme = THEMES[self._context.settings.theme]
        self._stack.push(walk_gif_menu(self._stack, play.puzzle, play.walk, theme))


def _beside_the_best(moves: int, earlier: Record | None) -> Message | None:
    if earlier is None:
        return None
    return Message(
        "result.new_best" if moves < earlier.moves else "result.best", moves=earlier.moves
    )
