"""What a player feels: frames, launch, hints and rest, through the game's own loop."""

import itertools
import shutil
import statistics
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter, process_time

import pygame

from benchmarks.driving import LARGE, SMALL, open_game, square_puzzle, tap, time_frame, watch, zoom
from benchmarks.table import Row, best_time, python
from game.editor.document import Document
from game.editor.draft import Draft, blank_level
from game.files import LEVELS, data_folder, own_levels
from game.formats import Level, read_file, write_level
from game.maze import Direction
from game.maze.generators import Recipe, generate
from game.play.puzzle import Puzzle
from game.saves.catalog import Entry
from game.solver import shortest_route
from game.ui.app import App
from game.ui.home.screen import HomeScreen
from game.ui.screens.play import PlayScreen
from game.ui.screens.search import SearchScreen

_ONE_FRAME = 1000 / 60  # milliseconds
_FRAMES, _MOVES_A_LEVEL, _FRAMES_A_MOVE = 600, 60, 20
_ARROWS = pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT


def _main_line() -> Iterator[Puzzle]:
    return (Puzzle(read_file(path).level) for path in sorted(LEVELS.glob("main-line/*")))


def _walking(side: int, is_zoomed: bool) -> list[float]:
    app, screen = open_game(square_puzzle(side))
    zoom(app, is_zoomed)
    maze, times = screen.maze, []
    route = list(shortest_route(maze, maze.graph.start) or ())[:-1]
    for before, after in itertools.islice(itertools.pairwise(route), _FRAMES // 3):
        tap(_ARROWS[maze.graph.way_between(before, after)])
        times += [time_frame(app) for _ in range(3)]
    return times


def _top_speed(side: int, is_zoomed: bool, is_searched: bool = True) -> list[float]:
    app, screen = watch(side, is_zoomed, is_searched)
    times = []
    for _ in range(_FRAMES):
        if screen.playback.is_over:
            tap(pygame.K_SPACE)
        times.append(time_frame(app))
    screen.close()
    return times


def _dragging(side: int, is_zoomed: bool) -> list[float]:
    app, screen = watch(side, is_zoomed, is_searched=True)
    graph, times = screen.timeline.area, []
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=graph.center, button=1))
    for frame in range(_FRAMES):
        x = graph.left + abs(frame * 17 % (2 * graph.width) - graph.width)
        pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=(x, graph.centery)))
        times.append(time_frame(app))
    return times


def _p99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[-1]


def frames() -> Iterator[Row]:
    doings: dict[str, Callable[[int, bool], list[float]]] = {
        "walking": _walking,
        "auto-solve at top speed": _top_speed,
        "dragging the timeline": _dragging,
    }
    for (name, doing), is_zoomed in itertools.product(doings.items(), (True, False)):
        what = f"{name}, {'zoomed in' if is_zoomed else 'whole'}"
        small, large = doing(SMALL, is_zoomed), doing(LARGE, is_zoomed)
        worst = _p99(small), _p99(large)
        measured = "{:.1f} ms small, {:.1f} ms large".format(*worst)
        yield Row(f"Frame, 99th percentile: {what}", measured, "16.7 ms", max(worst) < _ONE_FRAME)
    busy = max(_p99(_top_speed(LARGE, is_zoomed, False)) for is_zoomed in (True, False))
    what = "Frame, 99th percentile: top speed while the large search still runs"
    yield Row(what, f"{busy:.1f} ms", "16.7 ms", busy < _ONE_FRAME)


def _played(puzzle: Puzzle, size: tuple[int, int]) -> Iterator[tuple[float, bool]]:
    """Yield each frame of a walk with a hint showing, and whether the view zoomed in it."""
    app, screen = open_game(puzzle, size)
    graph = screen.maze.graph
    route = list(shortest_route(screen.maze, graph.start) or ())[:-1]
    screen.hint.ask(whole_route=False)
    for before, after in itertools.islice(itertools.pairwise(route), _MOVES_A_LEVEL):
        tap(_ARROWS[graph.way_between(before, after)])
        for _ in range(_FRAMES_A_MOVE):
            yield time_frame(app), bool(screen.board.view and screen.board.view.is_zooming)


def _frame_row(what: str, times: list[float], target: float = 12) -> Row:
    median, worst = statistics.median(times), _p99(times)
    measured = f"median {median:.1f} ms, 99% under {worst:.1f} ms"
    return Row(f"Frame: {what}", measured, f"99% under {target:.3g} ms", worst < target)


def main_line() -> Iterator[Row]:
    for size, target in ((1280, 720), 12), ((1920, 1080), _ONE_FRAME):
        played = [frame for puzzle in _main_line() for frame in _played(puzzle, size)]
        searched, walked = [], []
        for puzzle in _main_line():
            app, _ = open_game(puzzle, size)
            app.settings.shows_code = False
            tap(pygame.K_SPACE)
            searched += [time_frame(app) for _ in range(120)]
            tap(pygame.K_RETURN)
            walked += [time_frame(app) for _ in range(180)]
        doings = {
            "walking": [ms for ms, _ in played],
            "zooming": [ms for ms, is_zooming in played if is_zooming],
            "the search": searched,
            "the way": walked,
        }
        for doing, times in doings.items():
            yield _frame_row("{}, at {}×{}".format(doing, *size), times, target)


def chase() -> Iterator[Row]:
    app, _ = open_game(Puzzle(_minotaur_level(1)))
    app.settings.shows_code = True
    for key in pygame.K_SPACE, pygame.K_TAB, pygame.K_RETURN:
        tap(key)
        app.frame(0)
    screen, times = app.stack.top, []
    assert isinstance(screen, SearchScreen)
    while not screen.playback.is_over:
        app.frame(1 / 60)
    for _ in range(_FRAMES):
        app.stack.is_stale = True
        times.append(time_frame(app))
    yield _frame_row("a 61×61 Minotaur maze after Space, Tab and Enter", times)


def opening() -> Iterator[Row]:
    app, _ = open_game(square_puzzle(SMALL))

    def show(path: Path) -> None:
        app.flow.playing.play_entry(Entry(path, True))
        app.frame(0)
        while not isinstance(app.stack.top, PlayScreen):
            app.frame(0)

    slowest = max(best_time(partial(show, path), 1) for path in LEVELS.rglob("*.txt"))
    yield Row("Opening the slowest shipped level", f"{slowest:.3f} s", "0.2 s", slowest < 0.2)


def _minotaur_level(seed: int) -> Level:
    maze = generate(Recipe(61, 61, "kruskal", seed, loops=60))
    cells = bytearray(maze.cells)
    cells[31 * 61 + 31] = ord("M")
    return Level(replace(maze, cells=bytes(cells), rules=frozenset(["minotaur"])))


def home() -> Iterator[Row]:
    (folder := own_levels(data_folder())).mkdir(exist_ok=True)
    for seed in range(20):
        (folder / f"{seed}.txt").write_text(write_level(_minotaur_level(seed)))
    app, _ = open_game(square_puzzle(SMALL))

    def show() -> None:
        app.stack.back_to(app.stack.screens[0])
        for key in pygame.K_ESCAPE, pygame.K_DOWN, pygame.K_DOWN, pygame.K_RETURN:
            tap(key)
        while not isinstance(app.stack.top, HomeScreen):
            app.frame(0)

    seconds = best_time(show, 3)
    shutil.rmtree(folder)
    yield Row("Home, with twenty 61×61 Minotaur levels", f"{seconds:.2f} s", "0.3 s", seconds < 0.3)


def editing() -> Iterator[Row]:
    draft = Draft(blank_level(1001, 1001))
    draft.paint([row * 1001 + col for row in range(5, 995) for col in range(5, 995)], "@")
    app, _ = open_game(square_puzzle(SMALL))
    began = perf_counter()
    app.flow.editing.open_editor(Document(data_folder(), draft.level))
    longest = max([1000 * (perf_counter() - began), *(time_frame(app) for _ in range(60))])
    yield Row(
        "Longest frame, a huge box in the editor", f"{longest:.0f} ms", "no stall", longest < 200
    )


def skipping() -> Iterator[Row]:
    app, screen = watch(LARGE, is_zoomed=False, is_searched=False)
    began = perf_counter()
    tap(pygame.K_RETURN)
    while not screen.playback.is_over:
        time_frame(app)
    seconds, steps = perf_counter() - began, len(screen.playback.recording)
    yield Row(
        f"Skipping to the end of {steps:,} steps", f"{seconds:.1f} s", "under 15 s", seconds < 15
    )


def launch() -> Iterator[Row]:
    # pygame imports numpy where it finds it; the peers bring it, and a player would not have it.
    until_shown = (
        "import os, sys; sys.modules['numpy'] = None; import pygame;"
        "flip = pygame.display.flip; pygame.display.flip = lambda: (flip(), os._exit(0));"
    )
    bare = "pygame.display.init(); pygame.display.set_mode((1280, 720)); pygame.display.flip()"
    clew = "from game.cli import main; main([])"
    runs = [partial(python, "-c", until_shown + code) for code in (bare, clew)]
    turns = [[best_time(run, 1) for run in runs] for _ in range(30)]  # so both meet the same noise
    theirs, ours = map(min, zip(*turns, strict=True))
    measured = f"{ours:.3f} s, bare window {theirs:.3f} s: {ours / theirs:.2f}×"
    yield Row("Launch to the first frame", measured)


def _frames_to_hint(app: App, screen: PlayScreen) -> list[float]:
    if screen.puzzle.idea:
        tap(pygame.K_h)
        time_frame(app)
    tap(pygame.K_h)
    shown_to, times = screen.hint.shown_to, [time_frame(app)]
    while screen.hint.shown_to == shown_to:
        times.append(time_frame(app))
    return times


def hints() -> Iterator[Row]:
    waits = [_frames_to_hint(*open_game(puzzle)) for puzzle in _main_line()]
    count, longest = max(map(len, waits)), max(map(max, waits))
    measured = f"frame {count}, of at most {longest:.1f} ms"
    yield Row(
        "H, on the main line", measured, "the next frame", count == 1 and longest < _ONE_FRAME
    )

    app, screen = open_game(square_puzzle(LARGE))
    times = _frames_to_hint(app, screen)
    measured = f"{len(times)} frames, the longest {max(times):.1f} ms"
    yield Row("H, 2001×2001", measured, "no stall", max(times) < _ONE_FRAME)
    assert screen.hint.hinted is not None
    for before, after in itertools.pairwise(screen.hint.hinted.positions[:40]):
        tap(_ARROWS[screen.maze.graph.way_between(before, after)])
        time_frame(app)
    times = _frames_to_hint(app, screen)
    measured = f"frame {len(times)}, of {max(times):.1f} ms"
    yield Row("H again along the hinted way", measured, "the next frame", len(times) == 1)


def idle() -> Iterator[Row]:
    app, screen = open_game(square_puzzle(SMALL))
    tap(_ARROWS[next(way for way in Direction if screen.walk.can_go(way))])  # starts the clock
    for _ in range(60):
        time_frame(app)
    pygame.time.set_timer(pygame.QUIT, 10_000, 1)
    began, used = perf_counter(), process_time()
    app.run()
    share = (process_time() - used) / (perf_counter() - began)
    yield Row("Nothing moves but the clock", f"{share:.1%} of a core", "under 2%", share < 0.02)
