"""Reading, generating and solving, beside the peers and at two sizes."""

import ctypes
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from subprocess import CalledProcessError, TimeoutExpired

from benchmarks.peers import with_tcod
from benchmarks.table import Row, best_time, peak_kilobytes, python
from game.files import data_folder
from game.formats import Level, read_bytes, write_level
from game.maze import Maze
from game.maze.codes import DIFFICULTIES, KINDS, PuzzleCode
from game.maze.generators import Recipe, generate
from game.maze.puzzles import make_puzzle
from game.solver import shortest_route

_IN_MAZELIB = {
    "backtracker": "BacktrackingGenerator",
    "prim": "Prims",
    "kruskal": "Kruskal",
    "wilson": "Wilsons",
    "eller": "Ellers",
    "division": "Division",
}
_PATIENCE_SECONDS = 15


def _maze(side: int) -> Maze:
    return generate(Recipe(side, side, seed=1))


def _moves(grid: Maze) -> int:
    """From the bare grid: the table of moves is built anew each time."""
    maze = Maze(grid.rows, grid.cols, grid.cells)
    return len(shortest_route(maze, maze.graph.start) or ()) - 1


def solving() -> Iterator[Row]:
    path, maze = data_folder() / "solve.txt", _maze(1001)
    path.write_text(write_level(Level(maze)))
    ours = best_time(partial(python, "main.py", "solve", path))
    for peer in "pathfinding", "networkx":
        run = partial(python, "-m", "benchmarks.peers", peer, path)
        assert int(run()) == _moves(maze)
        theirs = best_time(run, 3)
        measured = f"{ours:.2f} s, `{peer}` {theirs:.2f} s: {theirs / ours:.1f}×"
        yield Row("`solve`, file to answer, 1001×1001", measured, "8× as fast", theirs >= 8 * ours)

    maze = _maze(2001)
    lines = maze.lines()
    assert with_tcod(lines) == _moves(maze)
    ours, theirs = best_time(partial(_moves, maze)), best_time(partial(with_tcod, lines))
    measured = f"{ours:.2f} s, `tcod` {theirs:.2f} s: {ours / theirs:.1f}×"
    yield Row("Grid to shortest route, 2001×2001", measured, "within 4×", ours <= 4 * theirs)


def _mazelib_seconds(name: str) -> float | None:
    """None if it has not finished when our patience has."""
    code = (
        f"from mazelib.generate.{name} import {name} as Generator; import time;"
        "began = time.perf_counter(); Generator(250, 250).generate();"
        "print(time.perf_counter() - began)"
    )
    try:
        first = float(python("-c", code, timeout=_PATIENCE_SECONDS))
    except TimeoutExpired:
        return None
    return min([first, *(float(python("-c", code)) for _ in range(2 * (first < 5)))])


def generating() -> Iterator[Row]:
    for algorithm, name in _IN_MAZELIB.items():
        ours = best_time(partial(generate, Recipe(501, 501, algorithm, 1)))
        what = f"`{algorithm}`, 501×501"
        try:
            theirs = (finished := _mazelib_seconds(name)) or _PATIENCE_SECONDS
        except CalledProcessError:
            yield Row(what, f"{ours:.3f} s, `mazelib` fails at this size", "5× as fast", False)
            continue
        over = "" if finished else "over "
        measured = f"{ours:.3f} s, `mazelib` {over}{theirs:.2f} s: {over}{theirs / ours:.1f}×"
        has_target = algorithm != "division"  # both run the same loop, one turn for each wall
        yield (
            Row(what, measured, "5× as fast", theirs >= 5 * ours)
            if has_target
            else Row(what, measured)
        )


def _task(name: str, side: int, text: bytes) -> Callable[[], object]:
    if name == "reading":
        return partial(read_bytes, text)
    if name == "generating":
        return partial(_maze, side)
    return partial(_moves, Maze(side, side, b"".join(text.split())))


def print_added_memory(name: str, side: int, path: str) -> None:
    """For a fresh process: how far a task raises its peak, in kilobytes."""
    task = _task(name, side, Path(path).read_bytes())
    ctypes.CDLL(None).malloc_trim(0)  # or the task would reuse what setting it up has freed
    Path("/proc/self/clear_refs").write_text("5")  # starts the peak afresh
    before = peak_kilobytes()
    task()
    print(peak_kilobytes() - before)


def scaling() -> Iterator[Row]:
    paths = {side: data_folder() / f"{side}.txt" for side in (633, 2001)}
    for side, path in paths.items():
        path.write_text(write_level(Level(_maze(side))))
    for name in "reading", "generating", "solving":
        times, sizes = [], []
        for side, path in paths.items():
            times.append(best_time(_task(name, side, path.read_bytes())))
            call = f"print_added_memory({name!r}, {side}, {str(path)!r})"
            sizes.append(int(python("-c", f"from benchmarks.algorithms import *; {call}")))
        time, memory = times[1] / times[0], sizes[1] / sizes[0]
        measured = f"{time:.1f}× the time, {memory:.1f}× the memory"
        yield Row(f"Ten times the cells: {name}", measured, "at most 13×", max(time, memory) <= 13)


def puzzles() -> Iterator[Row]:
    codes = [
        PuzzleCode(kind, rank, seed)
        for kind in KINDS
        for rank in DIFFICULTIES
        for seed in range(20)
    ]
    seconds, code = max((best_time(partial(make_puzzle, code), 1), str(code)) for code in codes)
    measured = f"{seconds:.2f} s, for {code}"
    yield Row(f"The slowest of {len(codes)} endless puzzles", measured, "3 s", seconds <= 3)
