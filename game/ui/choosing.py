"""What to play next: the home screen, the endless mazes, and the ending."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Protocol

from game import files
from game.maze.codes import Code
from game.maze.generators import Recipe, fresh_seed
from game.play.puzzle import Puzzle, generated_level
from game.saves.catalog import Catalog, Entry
from game.saves.progress import Progress
from game.saves.settings import Settings
from game.ui.editing import Editing
from game.ui.screen import Screen
from game.ui.screens.home import HomeScreen
from game.ui.screens.play import PlayScreen
from game.ui.stack import ScreenStack
from game.ui.widgets.dialogs import work


class PlayingLinks(Protocol):
    def play(self, puzzle: Puzzle) -> None: ...

    def play_entry(self, entry: Entry) -> None: ...

    def next_level(self, puzzle: Puzzle) -> None: ...


@dataclass
class Choosing:
    stack: ScreenStack
    links: PlayingLinks
    editing: Editing
    progress: Progress
    settings: Settings

    def __post_init__(self) -> None:
        self._recipe = Recipe(21, 35)

    def play_entry(self, entry: Entry) -> None:
        self.links.play_entry(entry)

    def home(self) -> None:
        def show(screen: Screen) -> None:
            self.stack.close_dialogs()
            self.stack.push(screen)

        if not isinstance(self.stack.main, HomeScreen):  # as it is after seeing the ending again
            work(self.stack, "busy.opening", self.home_screen, show)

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

    def home_screen(self) -> Screen:
        from game.ui.screens.shelves import chapter_shelves, endless_shelf, own_shelf

        catalog, progress, editing = self.catalog(), self.progress, self.editing
        endless = endless_shelf(self, catalog, progress)
        own = own_shelf(self, editing, catalog, progress, editing.drafts())
        shelves = [*chapter_shelves(self, catalog, progress), endless, own]
        play = next((each for each in self.stack.screens if isinstance(each, PlayScreen)), None)
        holding = (it for it in shelves for card in it.cards if play and card.level == play.level)
        current = endless if play and play.puzzle.made_from else next(holding, shelves[0])
        return HomeScreen(self.stack, shelves, current, partial(self._continue, play))

    def _continue(self, play: PlayScreen | None) -> None:
        """The walk in hand; or else the next level; or else the first that has no record."""
        if play and not play.walk.is_out:
            self.stack.keep_only(1)
            return
        catalog, path = self.catalog(), play.puzzle.path if play else None
        fresh = (it for it in catalog.entries if it.level and not self.progress.record(it.level))
        if play and play.puzzle.made_from:
            self.links.next_level(play.puzzle)
        elif entry := (path and catalog.after(path)) or next(fresh, None):
            self.play_entry(entry)
        else:
            self.make(Code.of_day(date.today()))

    def catalog(self) -> Catalog:
        return Catalog(files.LEVELS, files.own_levels(self.editing.folder))
