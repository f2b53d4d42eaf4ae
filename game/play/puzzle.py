"""A level made ready to play, and where it came from."""

from dataclasses import dataclass
from pathlib import Path

from game.formats import Level, Reading, translated
from game.maze import DEFAULT_ORDER
from game.maze.generators import Recipe, generate
from game.saves.catalog import title_of
from game.solver import FIRST, Plan, par
from game.strings import TABLES, Message, joined, printable, say

WATCHED_ROUTES = 10_000  # where `all` stops when it is watched: more than anyone could browse


@dataclass
class Puzzle:
    """Making one floods the maze, so a large one is made in a job."""

    level: Level
    name: str = ""  # shown where the level has no title
    path: Path | None = None  # of a level in the catalog
    number: int | None = None
    recipe: Recipe | None = None
    reading: Reading | None = None  # of a file that was opened or pasted
    is_draft: bool = False

    def __post_init__(self) -> None:
        self.par = par(self.level.maze)

    @property
    def inferred(self) -> tuple[Message, ...]:
        return self.reading.inferred if self.reading else ()

    @property
    def title(self) -> str:
        return title_of(self.level, self.name or say("untitled"))

    @property
    def caption(self) -> str:
        about = printable(translated(self.level.about))
        return joined([about, *self.inferred])

    @property
    def plan(self) -> Plan:
        level = self.level
        return Plan(level.solver or FIRST, level.order or DEFAULT_ORDER, False, WATCHED_ROUTES)


def generated_level(recipe: Recipe) -> Level:
    """Its title holds the whole recipe, so that a friend can make the same maze."""
    rows, cols = recipe.size
    blanks = {"rows": rows, "cols": cols, "seed": recipe.seed, "loops": recipe.loops}
    key = "endless.name_with_loops" if recipe.loops else "endless.name"
    titles = {
        "" if code == "en" else code: table[key].format(algorithm=recipe.algorithm, **blanks)
        for code, table in TABLES.items()
    }
    return Level(generate(recipe), titles)
