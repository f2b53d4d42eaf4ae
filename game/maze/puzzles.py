"""Endless puzzles: a short code names one, and a search with a fixed number of tries finds it.

The search changes a grid a little at a time, and keeps each change that does not make the puzzle
easier. It uses whole numbers and `Random.random` alone, so a code means the same on every machine.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from random import Random

from game.jobs import checkpoint
from game.maze.generators import MAX_SEED, Chance
from game.maze.maze import Maze
from game.maze.puzzle_kinds import DESIGNS, UNFIT, Design
from game.strings import Refusal

KINDS = tuple(DESIGNS)
DIFFICULTIES = "easy", "medium", "hard"

_ROUNDS = 3  # a round that ends well short of its goal is followed by a fresh one, up to this many
_MOST_ROUNDS = 20  # for the rare code whose first rounds find no fit puzzle at all
_SLACK = 4  # now and then a slightly easier grid is kept, so that the search does not get stuck
_DIFFICULTY_BY_WEEKDAY = "easy", "easy", "medium", "medium", "medium", "hard", "hard"


@dataclass(frozen=True)
class Code:
    """All that decides a puzzle."""

    kind: str
    difficulty: str
    seed: int

    def __str__(self) -> str:
        return f"{self.kind}-{self.difficulty}-{self.seed}"

    @classmethod
    def read(cls, text: str) -> "Code | None":
        """In any letter case, and with any separator."""
        pattern = r"\W*({})[\W_]*({})[\W_]*(\d{{1,12}})\W*"
        pattern = pattern.format("|".join(KINDS), "|".join(DIFFICULTIES))
        found = re.fullmatch(pattern, text.strip()[:100].lower())
        if not found or int(found[3]) > MAX_SEED:
            return None
        return cls(found[1], found[2], int(found[3]))

    @classmethod
    def of_day(cls, day: date) -> "Code":
        """The kinds take turns, and the week grows harder."""
        kind = KINDS[day.toordinal() % len(KINDS)]
        return cls(kind, _DIFFICULTY_BY_WEEKDAY[day.weekday()], int(f"{day:%Y%m%d}"))

    @property
    def day(self) -> date | None:
        """The day whose puzzle it is, if any."""
        with suppress(ValueError):
            day = date.fromisoformat(str(self.seed))
            return day if self == self.of_day(day) else None
        return None

    @property
    def light(self) -> int | None:
        return DESIGNS[self.kind][DIFFICULTIES.index(self.difficulty)].light


def make_puzzle(code: Code) -> Maze:
    rank = DIFFICULTIES.index(code.difficulty)
    design = DESIGNS[code.kind][rank]
    chance = Random(100 * code.seed + 10 * KINDS.index(code.kind) + rank).random
    found: list[tuple[int, Maze]] = []
    for rounds in range(1, _MOST_ROUNDS + 1):
        found.append(_climb(design, chance))
        hardness, best = max(found, key=lambda each: each[0])
        if hardness > (UNFIT if rounds >= _ROUNDS else design.goal * 4 // 5):
            return design.tidied(best)
    raise Refusal("generate.no_puzzle", code=code)


def _climb(design: Design, chance: Chance) -> tuple[int, Maze]:
    """The hardest grid that one round meets, and its hardness."""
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
                best, hardest = changed, hardness
    return hardest, best
