"""The shortest route through a draft, or why there is none."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.jobs import paced
from game.maze import Cell, Direction, Maze, Position
from game.recording.marks import route_marks
from game.solver import SHORTEST, Plan, solve
from game.solver.flood import Reach
from game.strings import Message, Refusal


@dataclass(frozen=True)
class Verdict:
    message: Message
    is_good: bool = False
    marks: bytearray | None = None
    route: Sequence[Position] = ()
    reach: Reach | None = None
    blamed: Cell | None = None


def judge(maze: Maze) -> Verdict:
    """Return a draft's shortest route, or what stands in its way."""
    if problem := maze.flaw:
        return Verdict(problem.message, blamed=problem.cell)
    try:
        trace = solve(maze, Plan(SHORTEST))
    except Refusal as too_large:
        return Verdict(too_large.cause)
    is_sealed = bool(maze.boxes) and not maze.gates
    if route := next(trace.routes(), None):
        message = Message("editor.no_gates" if is_sealed else "editor.par", moves=len(route) - 1)
        return Verdict(message, True, route_marks(maze.graph, route), route)
    assert trace.flood is not None
    reach = Reach(maze, trace.flood)
    for letter in maze.keys:
        has_key = any(reach.shades[cell] for cell in paced(maze.find(letter)))
        doors = paced(maze.find(letter.upper()))
        if not has_key and any(_is_met(maze, reach, door) for door in doors):
            cause = "editor.key_out_of_reach" if ord(letter) in maze.cells else "editor.no_key"
            return Verdict(Message(cause, door=letter.upper(), key=letter), reach=reach)
    return Verdict(Message("editor.no_gates" if is_sealed else "editor.no_route"), reach=reach)


def _is_met(maze: Maze, reach: Reach, door: int) -> bool:
    """Tell whether the flood came up to a door."""
    sides = (maze.beside(door, way) for way in Direction)
    return any(cell is not None and reach.shades[cell] for cell in sides)
