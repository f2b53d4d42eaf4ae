"""The most memory that auto-solve takes, measured in fresh processes."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from benchmarks.driving import LARGE, square_puzzle, tap, time_frame, watch
from benchmarks.table import Row, peak_kilobytes, python
from game.files import data_folder
from game.formats import Level, write_level
from game.maze.generators import Recipe, generate
from game.solver import SOLVERS

_WATCH_TO_THE_END = """
import os, sys
sys.modules['numpy'] = None
import pygame
from benchmarks.table import peak_kilobytes
from game.cli import main
def flip():
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_END))
    if 'route found' in pygame.display.get_caption()[0]:
        print(peak_kilobytes(), flush=True)
        os._exit(0)
pygame.display.flip = flip
main([sys.argv[1], '--watch', '--solver', 'first'])
"""


_SEARCH_AGAIN_AND_AGAIN = """
import sys
sys.modules['numpy'] = None
from benchmarks.memory import print_peak_after_searches
print_peak_after_searches(sys.argv[1], int(sys.argv[2]))
"""


def print_peak_after_searches(first_solver: str, count: int) -> None:
    """For a fresh process. Some searches are left at once, some halfway and some at their end."""
    puzzle = square_puzzle(LARGE)
    puzzle.level = replace(puzzle.level, solver=SOLVERS[first_solver])
    app, screen = watch(LARGE, is_zoomed=False, is_searched=True)
    for number in range(1, count):
        tap(pygame.K_TAB)
        for _ in range(number % 7 * 10):
            time_frame(app)
        while number % 11 == 0 and not screen.playback.job.advance(1):
            pass
    print(peak_kilobytes())


def memory() -> Iterator[Row]:
    path, peaks = data_folder() / "large.txt", []
    for seed in (1, 2, 3):  # the backtracker's corridors make the deepest stacks
        path.write_text(write_level(Level(generate(Recipe(LARGE, LARGE, seed=seed)))))
        peaks.append(int(python("-c", _WATCH_TO_THE_END, path)) * 1024 / 1e6)
    what = "Peak memory, auto-solve of 2001×2001, worst of 3 seeds"
    yield Row(what, f"{max(peaks):.0f} MB")

    def peak(solver: str, count: int) -> float:
        return int(python("-c", _SEARCH_AGAIN_AND_AGAIN, solver, str(count))) * 1024 / 1e6

    one, many = max(peak(solver, 1) for solver in SOLVERS), peak("first", 100)
    measured = f"{many:.0f} MB, the largest single search {one:.0f} MB: {many / one:.2f}×"
    yield Row("Peak memory after 100 searches of 2001×2001", measured, "1.5×", many <= 1.5 * one)
