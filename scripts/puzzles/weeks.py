"""Chooses the daily puzzles: a kind for each weekday, harder as the week goes on."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import count, islice

from game.files import LEVELS
from game.formats import read_file
from game.maze import Direction, Maze
from game.maze.boxes import Box
from game.play.daily import listed_puzzles, mirrored
from scripts.puzzles.measure import Explorer, par_of
from scripts.puzzles.search import Brief, find

Layout = tuple[tuple[int, int], tuple[Box, ...]]  # a size and its boxes

_ROOMS: list[Layout] = [((7, 8), ()), ((7, 9), ()), ((8, 8), ()), ((8, 9), ())]
_SQUARE: list[Layout] = [((9, 9), (Box(3, 3, 3, 3),))]
_HALLS: list[Layout] = [((7, 9), (Box(2, 3, 3, 3),)), ((7, 9), (Box(2, 2, 3, 3),))]
_TWO_BOXES: list[Layout] = [((7, 11), (Box(2, 2, 3, 3), Box(2, 6, 3, 3)))]
_ANY = 0, 0  # the size comes from a layout
# From Monday to Sunday.
WEEK: list[tuple[Brief, list[Layout]]] = [
    (Brief("ice", _ANY, (7, 10), "aA", traits=("door brake", "door"), most_luck=0.08), _ROOMS),
    (Brief("minotaur", _ANY, (15, 19), most_pieces=5, tries=2000), _ROOMS),
    (
        Brief("boxes ice", _ANY, (12, 17), "aA", depth=2, traits=("dive", "door"), most_luck=0.02),
        _SQUARE,
    ),
    (
        Brief(
            "boxes ice minotaur",
            _ANY,
            (12, 17),
            "aA",
            depth=1,
            traits=("dive", "door"),
            most_pieces=5,
            tries=2000,
            most_luck=0.02,
        ),
        _HALLS,
    ),
    (
        Brief("minotaur", _ANY, (14, 20), "11", traits=("portal",), most_pieces=3, tries=1500),
        _ROOMS,
    ),
    (
        Brief(
            "boxes minotaur", _ANY, (15, 22), "11", depth=1, traits=("dive", "portal"), tries=2000
        ),
        _HALLS,
    ),
    (
        Brief("boxes minotaur", _ANY, (22, 34), "aA", depth=1, traits=("both boxes", "door")),
        _TWO_BOXES,
    ),
]
_SEEDS_A_DAY = 1000  # so that an addition from a later date climbs from other seeds


def weeks_from(first: date, weeks: int) -> list[Maze]:
    """Return a puzzle for each day of so many weeks. None is in the game already."""
    levels = [read_file(path).level.maze for path in LEVELS.rglob("*.txt")]
    taken: set[object] = {outline(maze) for maze in levels + listed_puzzles() if maze.rules}
    weekdays = [(first + timedelta(days)).weekday() for days in range(len(WEEK))]
    search = partial(_puzzles_for, first.toordinal() * _SEEDS_A_DAY, weeks, taken)
    with ProcessPoolExecutor() as pool:
        return [maze for week in zip(*pool.map(search, weekdays), strict=True) for maze in week]


def outline(maze: Maze) -> tuple[frozenset[str], tuple[int, ...]]:
    """Return what is the same for two puzzles that are solved alike, even turned or mirrored."""
    solution = Explorer(maze).solve()
    ways = solution.ways if solution else []
    first_seen = list(dict.fromkeys(it for way in ways for it in (way, Direction(way).opposite)))
    return maze.rules, tuple(map(first_seen.index, ways))


def _puzzles_for(first_seed: int, weeks: int, taken: set[object], weekday: int) -> list[Maze]:
    return list(islice(_fresh_finds(first_seed, set(taken), weekday), weeks))


def _fresh_finds(first_seed: int, taken: set[object], weekday: int) -> Iterator[Maze]:
    brief, layouts = WEEK[weekday]
    for seed in count(first_seed):
        size, boxes = layouts[seed % len(layouts)]
        maze = find(replace(brief, size=size, boxes=boxes), seed)
        if maze and outline(maze) not in taken and par_of(mirrored(maze)) == par_of(maze):
            taken.add(outline(maze))
            yield maze
