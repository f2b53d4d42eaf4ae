"""Opens the game for a benchmark, presses its keys and times its frames."""

import gc
from functools import cache
from time import perf_counter

import pygame

from game import jobs
from game.files import data_folder
from game.formats import Level
from game.maze.generators import Recipe, generate
from game.play.puzzle import Puzzle
from game.ui.app import App
from game.ui.screens.play import PlayScreen
from game.ui.screens.search import SearchScreen
from game.ui.tones import SOUNDS

SMALL, LARGE = 41, 2001
_ZOOMED_CELL = 32


@cache
def square_puzzle(side: int) -> Puzzle:
    return Puzzle(Level(generate(Recipe(side, side, seed=1))))


def open_game(puzzle: Puzzle, size: tuple[int, int] = (1280, 720)) -> tuple[App, PlayScreen]:
    while jobs.wind_down(1):
        pass
    gc.collect()  # the last measurement's game
    (data_folder() / "walks.json").unlink(missing_ok=True)  # or its walk would be resumed
    app = App(data_folder())
    pygame.display.set_mode(size, pygame.RESIZABLE)
    app.flow.playing.play(puzzle)
    screen = app.stack.top
    assert isinstance(screen, PlayScreen)
    app.frame(0)
    for _ in SOUNDS:
        app.speaker.prepare()
    return app, screen


def tap(key: int, modifiers: int = 0) -> None:
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        pygame.event.post(pygame.event.Event(kind, key=key, scancode=0, mod=modifiers))


def time_frame(app: App) -> float:
    """The milliseconds of work in one frame."""
    began = perf_counter()
    app.frame(1 / 60)
    return 1000 * (perf_counter() - began)


def zoom(app: App, is_zoomed: bool) -> None:
    tap(pygame.K_0)
    app.frame(0)
    screen = app.stack.top
    assert isinstance(screen, PlayScreen | SearchScreen)
    while is_zoomed and screen.board.camera.focus.size < _ZOOMED_CELL:
        tap(pygame.K_PLUS)
        app.frame(0)


def watch(side: int, is_zoomed: bool, is_searched: bool) -> tuple[App, SearchScreen]:
    app, _ = open_game(square_puzzle(side))
    app.settings.shows_code = True
    tap(pygame.K_SPACE)
    zoom(app, is_zoomed)
    screen = app.stack.top
    assert isinstance(screen, SearchScreen)
    while is_searched and not screen.playback.job.advance(1):
        pass
    for _ in range(20):
        tap(pygame.K_UP)
    app.frame(0)
    return app, screen
