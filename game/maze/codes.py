"""The short code that names an endless puzzle, such as `ice-hard-4821`."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from game.maze.generators import MAX_SEED

KINDS = "maze", "keys", "portals", "dark", "arrows", "ice", "minotaur", "boxes"
DIFFICULTIES = "easy", "medium", "hard"

FIRST_LISTED_DAY = date(2027, 1, 1)  # each day before it has a code for its puzzle
_DIFFICULTY_BY_WEEKDAY = "easy", "easy", "medium", "medium", "medium", "hard", "hard"


@dataclass(frozen=True)
class PuzzleCode:
    """All that decides a puzzle."""

    kind: str
    difficulty: str
    seed: int

    def __str__(self) -> str:
        return f"{self.kind}-{self.difficulty}-{self.seed}"

    @classmethod
    def read(cls, text: str) -> "PuzzleCode | None":
        """Return the code in a text, in any letter case and with any separator, or else None."""
        pattern = r"\W*({})[\W_]*({})[\W_]*(\d{{1,12}})\W*"
        pattern = pattern.format("|".join(KINDS), "|".join(DIFFICULTIES))
        found = re.fullmatch(pattern, text.strip()[:100].lower())
        if not found or int(found[3]) > MAX_SEED:
            return None
        return cls(found[1], found[2], int(found[3]))

    @classmethod
    def of_day(cls, day: date) -> "PuzzleCode":
        """Return the code of an early day's puzzle. The kinds take turns; the week grows harder."""
        kind = KINDS[day.toordinal() % len(KINDS)]
        return cls(kind, _DIFFICULTY_BY_WEEKDAY[day.weekday()], int(f"{day:%Y%m%d}"))

    @property
    def day(self) -> date | None:
        """The day whose puzzle it is, if any."""
        with suppress(ValueError):
            day = date.fromisoformat(str(self.seed))
            return day if day < FIRST_LISTED_DAY and self == self.of_day(day) else None
        return None
