"""The player's threads through the levels, for the map and the ending."""

from collections.abc import Iterable
from typing import NamedTuple

from game.formats import Level
from game.jobs import checkpoint
from game.maze import Event, Maze, Move
from game.maze.directions import ways_from_text
from game.saves.progress import Progress, Record
from game.solver import shortest_route

Stretch = list[tuple[float, float]]  # rows and columns; a portal begins a new stretch


class Patch(NamedTuple):
    level: Level
    record: Record | None  # None for a level that has not been finished
    stretches: list[Stretch]


def weave(levels: Iterable[Level], progress: Progress) -> list[Patch]:
    return [weave_one(level, progress.record(level)) for level in levels]


def weave_one(level: Level, record: Record | None) -> Patch:
    checkpoint()
    moves = _moves(level.maze, record.thread) if record else []
    return Patch(level, record, _stretches(level.maze, moves))


def _moves(maze: Maze, thread: str) -> list[Move]:
    """Return the moves of a record's thread, or those of a shortest route if it has none."""
    graph = maze.graph
    moves = list[Move]()
    for way in ways_from_text(thread):
        if isinstance(move := graph.move(moves[-1].to if moves else graph.start, way), Move):
            moves.append(move)
    if moves:
        return moves
    route = list(shortest_route(maze, graph.start) or ())
    return list(map(graph.move_between, route, route[1:]))


def _stretches(maze: Maze, moves: list[Move]) -> list[Stretch]:
    stretches: list[Stretch] = [[maze.row_col(maze.start)]] if moves else []
    for move in moves:
        *passed, last = (maze.spot(place)[:2] for place in move.path[1:])
        stretches[-1] += passed
        if Event.USED_PORTAL in move.events:
            stretches.append([])
        stretches[-1].append(last)
    return stretches
