"""What to play next: the home screen, the endless mazes, and the ending."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game import files
from game.machine import machine
from game.maze.codes import Code
from game.maze.generators import Recipe, fresh_seed
from game.play.puzzle import Puzzle, generated_level
from game.saves.catalog import Catalog, Entry
from game.saves.progress import Progress
from game.saves.settings import Settings
from game.strings import Message, say
from game.ui.deleting import Deleting
from game.ui.editing import Editing
from game.ui.screen import Screen
from game.ui.screens.play import PlayScreen
from game.ui.stack import ScreenStack
from game.ui.widgets.dialogs import work

if TYPE_CHECKING:
    from game.ui.home.screen import HomeScreen


class PlayingLinks(Protocol):
    def play(self, puzzle: Puzzle) -> None: ...

    def play_entry(self, entry: Entry) -> None: ...

    def next_level(self, puzzle: Puzzle) -> None: ...

    def how_to_open(self) -> None: ...

    def show_settings(self) -> None: ...

    def do_quit(self) -> None: ...


@dataclass
class Choosing:
    stack: ScreenStack
    links: PlayingLinks
    editing: Editing
    progress: Progress
    settings: Settings

    def __post_init__(self) -> None:
        self._recipe = Recipe(21, 35)
        self._own_files: list[Path] = []  # as Home last showed them
        self.deleting = Deleting(self.stack, self.editing.folder, self._show_own_levels)

    def play_entry(self, entry: Entry) -> None:
        self.links.play_entry(entry)

    def home(self) -> None:
        from game.ui.home.screen import HomeScreen

        def show(screen: Screen) -> None:
            self.stack.close_dialogs()
            self.stack.push(screen)

        if not isinstance(self.stack.main, HomeScreen):  # as it is after seeing the ending again
            work(self.stack, "busy.opening", self.home_screen, show)

    def refresh_home(self) -> None:
        """Make Home again, if it is open, so that it shows what has changed."""
        from game.ui.home.screen import HomeScreen

        for place, screen in enumerate(self.stack.screens):
            if isinstance(screen, HomeScreen):
                self.stack.screens[place] = fresh = self.home_screen()
                fresh.open_door(screen.door_name)

    def follow_other_games(self) -> None:
        own_files = files.level_files(files.own_levels(self.editing.folder))
        if self.progress.refresh() or own_files != self._own_files:
            self.refresh_home()

    def _show_own_levels(self) -> None:
        """Go to the user's levels. A walk in one that has been deleted is left."""
        play = self.stack.screens[0]
        path = play.puzzle.path if isinstance(play, PlayScreen) else None
        self.stack.keep_only(int(isinstance(play, PlayScreen) and (not path or path.exists())))
        self.stack.push(home := self.home_screen())
        home.open_door("chapter.own")

    def ending(self) -> None:
        from game.play.tapestry import Patch, weave
        from game.ui.screens.ending import EndingScreen

        def show(patches: list[Patch]) -> None:
            self.stack.push(
                EndingScreen(self.stack, patches, self.home, self.settings.reduced_motion)
            )

        levels = [entry.level for entry in self.catalog().main_line if entry.level]
        work(self.stack, "busy.opening", partial(weave, levels, self.progress), show)

    def make(self, wish: Code | Recipe, then: Callable[[], None] = lambda: None) -> None:
        def play(puzzle: Puzzle) -> None:
            self._recipe = wish if isinstance(wish, Recipe) else self._recipe
            self.links.play(puzzle)
            then()

        work(
            self.stack,
            "busy.generating",
            lambda: Puzzle(generated_level(wish), made_from=wish),
            play,
        )

    def choose_difficulty(self, kind: str) -> None:
        from game.ui.screens.forms import difficulty_menu

        self.stack.push(difficulty_menu(self.stack, kind, self.make))

    def ask_for_code(self) -> None:
        from game.ui.screens.forms import code_menu

        self.stack.push(code_menu(self.stack, self.make))

    def custom_maze(self) -> None:
        from game.ui.screens.forms import recipe_menu

        recipe = replace(self._recipe, seed=fresh_seed())
        self.stack.push(recipe_menu(self.stack, "endless.play", recipe, self.make))

    def home_screen(self) -> "HomeScreen":
        from game.ui.home.screen import Door, HomeScreen
        from game.ui.home.shelves import endless_shelf, level_map, own_shelf
        from game.ui.home.today import Today

        catalog, progress, editing = self.catalog(), self.progress, self.editing
        name, go_on, entry = self._next(catalog)
        levels, daily = level_map(self, catalog, progress, entry), Today(progress.days)
        tiles = [tile for line in levels.lines for tile in line]
        current = next((tile for tile in tiles if tile.is_current), tiles[0] if tiles else None)
        lesson = next((it for it in tiles if it.level and it.level.chapter == "classroom"), None)
        days_solved = partial(say, "endless.days", days=len(progress.days))

        def play_day() -> None:
            self.make(Code.of_day(daily.day))

        doors = [
            Door(Message("home.continue"), levels, go_on, current, name),
            Door(Message("endless.today"), levels, play_day, current, days_solved),
            Door(Message("menu.endless"), endless_shelf(self, catalog)),
            Door(
                Message("chapter.own"),
                own_shelf(self, editing, self.deleting, catalog, progress, editing.drafts()),
            ),
            Door(Message("menu.open"), levels, self.links.how_to_open, current),
            Door(Message("chapter.classroom"), levels, card=lesson),
            Door(Message("menu.settings"), levels, self.links.show_settings, current),
        ]
        if not machine.address:  # a page cannot close itself
            doors.append(Door(Message("menu.quit"), levels, self.links.do_quit, current))
        earned = sum(tile.record.stars for tile in tiles if tile.record)
        stars = f"{earned} / {3 * sum(tile.number is not None for tile in tiles)}"
        self._own_files = [entry.path for entry in catalog.own]
        return HomeScreen(self.stack, doors, daily, stars, self.deleting.undo)

    def _next(self, catalog: Catalog) -> tuple[Callable[[], str], Callable[[], None], Entry | None]:
        """Return what Continue plays: the walk in hand, the next level, or one with no record."""
        play = next((each for each in self.stack.screens if isinstance(each, PlayScreen)), None)
        puzzle = play.puzzle if play else None
        if play and puzzle and not play.walk.is_out:
            here = next((it for it in catalog.entries if it.path == puzzle.path), None)
            return lambda: puzzle.title, partial(self.stack.keep_only, 1), here
        if puzzle and puzzle.made_from and not puzzle.day:
            return partial(say, "menu.endless"), partial(self.links.next_level, puzzle), None
        fresh = (it for it in catalog.entries if it.level and not self.progress.record(it.level))
        if entry := (puzzle and puzzle.path and catalog.after(puzzle.path)) or next(fresh, None):
            return lambda: entry.title, partial(self.play_entry, entry), entry
        return partial(say, "endless.today"), lambda: self.make(Code.of_day(date.today())), None

    def catalog(self) -> Catalog:
        return Catalog(files.LEVELS, files.own_levels(self.editing.folder))
