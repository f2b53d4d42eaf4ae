"""What the commands share: reading the maze that was named, and showing progress."""

import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.formats import MAX_FILE_BYTES, Level, Options, Reading, read_bytes, read_file
from game.jobs import Job
from game.maze import DEFAULT_ORDER
from game.solver import SOLVERS, Plan, Solver
from game.strings import joined, say
from game.terminal import is_terminal, read_input, warn, write_aside

ROUTE, NO_ROUTE, BAD_INPUT = 0, 1, 2
DEFAULT_ROUTE_LIMIT = 100

Made = TypeVar("Made")


def options_of(arguments: Namespace) -> Options:
    return Options(
        arguments.start,
        tuple(arguments.exit or ()),
        arguments.wall,
        SOLVERS.get(arguments.solver),
        arguments.order,
        ice=arguments.ice,
        maze=arguments.maze,
        pixels=bool(arguments.pixels or arguments.box or arguments.ink),
        box=arguments.box,
        ink=arguments.ink,
    )


def plan_of(arguments: Namespace, level: Level, default_solver: Solver) -> Plan:
    solver = level.solver or default_solver
    limit = arguments.limit
    if limit is None:
        limit = DEFAULT_ROUTE_LIMIT if solver.frees_routes else 0
    return Plan(solver, level.order or DEFAULT_ORDER, arguments.forget, limit)


def read(arguments: Namespace) -> Reading:
    """Read the maze that was named, and say on standard error what was inferred about it."""
    options = options_of(arguments)
    if arguments.file == "-":
        reading = read_bytes(piped_in(), options)
    else:
        reading = with_progress("busy.opening", lambda: read_file(Path(arguments.file), options))
    if reading.inferred:
        warn(joined(reading.inferred))
    return reading


def piped_in() -> bytes:
    """Return standard input, or enough of it to know that it is past the limit."""
    return read_input(MAX_FILE_BYTES + 1)


def with_progress(label: str, work: Callable[[], Made]) -> Made:
    """Do some work and return its result. On a terminal, show how far it has got."""
    if not is_terminal(sys.stderr):
        return work()
    job = Job(work)
    turns = 0
    try:
        while not job.advance(0.25):
            turns += 1
            how_far = "." * (turns % 4) if job.share_done is None else f"{job.share_done:.0%}"
            write_aside(f"\r{say(label)} {how_far}\x1b[K")
    finally:
        if turns:
            write_aside("\r\x1b[K")
    return job.result()
