"""Home, and what it leads to: the levels, the endless mazes, the settings and the ending."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.files import level_files
from game.machine import machine
from game.maze.generators import fresh_seed
from game.saves.catalog import Catalog, Entry
from game.strings import Message, say
from game.ui.flow.context import Context
from game.ui.flow.deleting import Deleting
from game.ui.flow.editing import Editing
from game.ui.flow.opening import Opening
from game.ui.flow.playing import Playing
from game.ui.screens.play import PlayScreen
from game.ui.widgets.dialogs import work

if TYPE_CHECKING:
    from game.ui.home.screen import HomeScreen


class _NextToPlay(NamedTuple):
    """What Continue plays."""

    title: Callable[[], str]
    play: Callable[[], None]
    entry: Entry | None = None


@dataclass
class Choosing:
    context: Context
    playing: Playing
    editing: Editing
    opening: Opening
    show_settings: Callable[[], None]
    quit: Callable[[], None]

    def __post_init__(self) -> None:
        self._stack = self.context.stack
        self.deleting = Deleting(self._stack, self.context.folder, self._show_own_levels)
        self._open_chapters: set[str] = set()
        self._own_files: list[Path] = []  # as Home last showed them

    def go_home(self) -> None:
        from game.ui.home.screen import HomeScreen

        def show(home: HomeScreen) -> None:
            self._stack.close_dialogs()
            self._stack.push(home)

        if not isinstance(self._stack.main, HomeScreen):  # as it is after seeing the ending again
            work(self._stack, "busy.opening", self.home_screen, show)

    def refresh_home(self) -> None:
        """Make Home again, if it is open, so that it shows what has changed."""
        from game.ui.home.screen import HomeScreen

        if stale := self._stack.find(HomeScreen):
            fresh = self.home_screen()
            fresh.open_door(stale.door_name)
            self._stack.replace(stale, fresh)

    def follow_other_games(self) -> None:
        """Show what another tab or window has stored."""
        has_other_levels = level_files(self.context.own_folder) != self._own_files
        if self.context.progress.refresh() or has_other_levels:
            self.refresh_home()

    def show_ending(self) -> None:
        from game.play.tapestry import Patch, weave
        from game.ui.screens.ending import EndingScreen

        def show(patches: list[Patch]) -> None:
            is_still = self.context.settings.reduced_motion
            self._stack.push(EndingScreen(self._stack, patches, self.go_home, is_still))

        levels = [entry.level for entry in self.context.catalog().main_line if entry.level]
        work(self._stack, "busy.opening", partial(weave, levels, self.context.progress), show)

    def show_calendar(self, days_back: int = 0) -> None:
        from game.ui.screens.calendar import CalendarScreen

        day = date.today() - timedelta(days_back)
        progress = self.context.progress
        self._stack.push(CalendarScreen(self._stack, progress, self.playing.play_day, day))

    def choose_difficulty(self, kind: str) -> None:
        from game.ui.screens.forms import difficulty_menu

        self._stack.push(difficulty_menu(self._stack, kind, self.playing.generate))

    def ask_for_code(self) -> None:
        from game.ui.screens.forms import code_menu

        self._stack.push(code_menu(self._stack, self.playing.generate))

    def ask_for_recipe(self) -> None:
        from game.ui.screens.forms import recipe_menu

        recipe = replace(self.playing.last_recipe, seed=fresh_seed())
        self._stack.push(recipe_menu(self._stack, "endless.play", recipe, self.playing.generate))

    def home_screen(self) -> "HomeScreen":
        from game.ui.home import shelves
        from game.ui.home.screen import Door, HomeScreen
        from game.ui.home.tiles import star_count

        catalog = self.context.catalog()
        progress = self.context.progress
        play_entry = self.playing.play_entry
        upcoming = self._next_to_play(catalog)
        levels = shelves.level_map(
            play_entry, self.show_ending, catalog, progress, upcoming.entry, self._open_chapters
        )
        own_levels = shelves.own_shelf(play_entry, self.editing, self.deleting, catalog, progress)
        days_solved = partial(say, "endless.days", days=len(progress.days))
        current = levels.current_tile
        doors = [
            Door(Message("home.continue"), levels, upcoming.play, current, upcoming.title),
            Door(Message("endless.today"), levels, self._play_today, current, days_solved),
            Door(Message("home.levels"), levels, card=current),
            Door(Message("menu.endless"), shelves.endless_shelf(self, catalog)),
            Door(Message("chapter.own"), own_levels),
            Door(Message("menu.open"), levels, self.opening.offer_ways, current),
            Door(Message("chapter.classroom"), levels, card=levels.fold_of("classroom")),
            Door(Message("menu.settings"), levels, self.show_settings, current),
        ]
        if not machine.address:  # a page cannot close itself
            doors.append(Door(Message("menu.quit"), levels, self.quit, current))
        self._own_files = [entry.path for entry in catalog.own]
        return HomeScreen(
            self._stack,
            doors,
            progress.days,
            self.show_calendar,
            star_count(levels.main_line),
            self.deleting.undo,
        )

    def _next_to_play(self, catalog: Catalog) -> _NextToPlay:
        """Return the walk in hand, or else the next maze that has not been finished."""
        progress = self.context.progress
        play = self._stack.find(PlayScreen)
        if play and not play.walk.is_out and (play.walk.moves or not progress.record(play.level)):
            resume = partial(self._stack.back_to, play)
            return _NextToPlay(lambda: play.puzzle.title, resume, catalog.at(play.puzzle.path))
        if play and play.puzzle.spec and not play.puzzle.day:
            another = partial(self.playing.next_level, play.puzzle)
            return _NextToPlay(partial(say, "menu.endless"), another)
        if entry := catalog.next_unplayed(progress, play.puzzle.path if play else None):
            return _NextToPlay(lambda: entry.title, partial(self.playing.play_entry, entry), entry)
        if date.today() in progress.days:
            return _NextToPlay(partial(say, "menu.endless"), partial(self.choose_difficulty, "ice"))
        return _NextToPlay(partial(say, "endless.today"), self._play_today)

    def _play_today(self) -> None:
        self.playing.play_day(date.today())

    def _show_own_levels(self) -> None:
        """Go to the user's levels. A walk in one that has been deleted is left."""
        play = self._stack.find(PlayScreen)
        if play and not (play.puzzle.path and not play.puzzle.path.exists()):
            self._stack.back_to(play)
        else:
            self._stack.close_all()
        home = self.home_screen()
        home.open_door("chapter.own")
        self._stack.push(home)
