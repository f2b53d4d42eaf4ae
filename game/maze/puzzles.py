"""Endless puzzles: a short code names one, and a search with a fixed number of tries finds it.

The search changes a grid a little at a time, and keeps each change that does not make the puzzle
easier. It uses whole numbers and `Random.random` alone, so a code means the same on every machine.
"""

from random import Random

from game.jobs import checkpoint
from game.maze.codes import DIFFICULTIES, KINDS, PuzzleCode
from game.maze.generators import Chance
from game.maze.maze import Maze
from game.maze.puzzle_kinds import DESIGNS, Design
from game.strings import Refusal

_ROUNDS = 3  # a round that ends well short of its goal is followed by a fresh one, up to this many
_MOST_ROUNDS = 20  # for the rare code whose first rounds end far too easy
_SLACK = 4  # now and then a slightly easier grid is kept, so that the search does not get stuck


def light_of(code: PuzzleCode) -> int | None:
    return DESIGNS[code.kind][DIFFICULTIES.index(code.difficulty)].light


def make_puzzle(code: PuzzleCode) -> Maze:
    """Return the maze that a code names."""
    rank = DIFFICULTIES.index(code.difficulty)
    design = DESIGNS[code.kind][rank]
    chance = Random(100 * code.seed + 10 * KINDS.index(code.kind) + rank).random
    found: list[tuple[int, Maze]] = []
    for rounds in range(1, _MOST_ROUNDS + 1):
        found.append(_climb(design, chance))
        hardness, best = max(found, key=lambda each: each[0])
        if hardness > design.goal * (2 if rounds >= _ROUNDS else 4) // 5:
            return design.tidied(best)
    raise Refusal("generate.no_puzzle", code=code)


def _climb(design: Design, chance: Chance) -> tuple[int, Maze]:
    """Return the hardest grid that one round meets, and its hardness."""
    best = current = design.first(chance)
    hardest = design.hardness(best)
    for tried in range(design.tries):
        if hardest >= design.goal:
            break
        checkpoint()
        changed = design.changed(current, chance)
        slack = _SLACK if tried % 4 == 0 else 0
        if changed != current and (hardness := design.hardness(changed)) >= hardest - slack:
            current = changed
            if hardness >= hardest:
                best = changed
                hardest = hardness
    return hardest, best
