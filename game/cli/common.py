"""What the commands share: reading the maze that was named, and showing progress."""

import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.formats import Level, Options, Reading, bounded_read, read_bytes, read_file
from game.jobs import Job
from game.maze import DEFAULT_ORDER
from game.solver import Plan
from game.solver.trace import FINDS_MANY
from game.strings import joined, printable, say

ROUTE, NO_ROUTE, BAD_INPUT = 0, 1, 2
DEFAULT_ROUTE_LIMIT = 100

Made = TypeVar("Made")


def options_of(arguments: Namespace) -> Options:
    exits = tuple(arguments.exit or ())
    return Options(arguments.start, exits, arguments.wall, arguments.solver, arguments.order)


def plan_of(arguments: Namespace, level: Level, default_solver: str) -> Plan:
    solver, limit = level.solver or default_solver, arguments.limit
    if limit is None:
        limit = DEFAULT_ROUTE_LIMIT if solver == "all" else 0
    limit = limit if solver in FINDS_MANY else 0
    return Plan(solver, level.order or DEFAULT_ORDER, arguments.forget, limit)


def read(arguments: Namespace) -> Reading:
    """The maze, with what was inferred about it said on standard error."""
    options = options_of(arguments)
    if arguments.file == "-":
        reading = read_bytes(bounded_read(sys.stdin.buffer), options)
    else:
        reading = with_progress("busy.opening", lambda: read_file(Path(arguments.file), options))
    if reading.inferred:
        warn(joined(reading.inferred))
    return reading


def warn(words: str) -> None:
    print(f"clew: {printable(words)}", file=sys.stderr)


def with_progress(label: str, work: Callable[[], Made]) -> Made:
    """On a terminal, work that takes a while shows how far it is."""
    if not sys.stderr.isatty():
        return work()
    job, turns = Job(work), 0
    try:
        while not job.advance(0.25):
            turns += 1
            how_far = "." * (turns % 4) if job.share_done is None else f"{job.share_done:.0%}"
            print(f"\r{say(label)} {how_far}\x1b[K", end="", file=sys.stderr, flush=True)
    finally:
        if turns:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
    return job.result()
