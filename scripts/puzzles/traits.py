"""Names what happens along a route, so that a search can ask for an idea."""

from itertools import groupby

from game.maze import EXIT, Direction, Maze
from game.maze.rules import Blocked, Fields, Rules
from scripts.puzzles.measure import Solution
from scripts.puzzles.parts import is_on_border

_BRAKES = {
    Blocked.LOCKED: "door brake",
    Blocked.ARROW: "arrow brake",
    Blocked.ACTOR: "minotaur brake",
    Blocked.OVERFLOW: "shut box brake",
}


def traits_of(maze: Maze, rules: Rules, solution: Solution) -> set[str]:
    """Return the names of all that happens. Those that happen in a copy are named twice."""
    found: set[str] = set()
    every_state = solution.states[:1]
    for at, way in enumerate(solution.ways):
        passed = [solution.states[at]]
        rules.move(passed[0], way, passed)
        passed.append(solution.states[at + 1])
        every_state += passed[1:]
        happened = _traits_of_move(maze, rules, passed, way)
        found |= happened
        if passed[-1][3]:
            found |= {f"{trait} in a copy" for trait in happened}
    return found | _traits_of_dives([state[3] for state in every_state])


def _traits_of_move(maze: Maze, rules: Rules, passed: list[Fields], way: Direction) -> set[str]:
    _, keys_before, minotaur_before, boxes_before = passed[0]
    cell, keys, minotaur, boxes = passed[-1]
    facts = {
        "key": keys != keys_before,
        "door": maze.is_door(cell),
        "portal": cell in maze.twins,
        "long fall": len(boxes) >= len(boxes_before) + 2,
        "long climb": len(boxes) <= len(boxes_before) - 2,
        "box to box": len(boxes) == len(boxes_before) and boxes != boxes_before,
        "minotaur on a gate": minotaur is not None and is_on_border(maze, minotaur),
        "minotaur on the exit": minotaur is not None and maze.cells[minotaur] == EXIT,
    }
    happened = {trait for trait, is_so in facts.items() if is_so}
    if chr(maze.cells[cell]) == "~":
        stopped_by = rules.move((cell, keys, minotaur_before, boxes), way)
        if isinstance(stopped_by, Blocked) and stopped_by in _BRAKES:
            happened.add(_BRAKES[stopped_by])
    return happened


def _traits_of_dives(copies: list[tuple[int, ...]]) -> set[str]:
    dives = sum(is_inside for is_inside, _ in groupby(map(bool, copies)))
    deepest = max(map(len, copies))
    facts = {
        "dive": dives >= 1,
        "two dives": dives >= 2,
        "two deep": deepest >= 2,
        "three deep": deepest >= 3,
        "both boxes": len({box for boxes in copies for box in boxes}) >= 2,
    }
    return {trait for trait, is_so in facts.items() if is_so}
