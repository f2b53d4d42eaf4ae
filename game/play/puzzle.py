"""A level made ready to play, and where it came from."""

import re
from dataclasses import astuple, dataclass
from datetime import date, timedelta
from pathlib import Path

from game.formats import Level, Reading, translated
from game.maze import DEFAULT_ORDER
from game.maze.codes import KINDS, Code
from game.maze.generators import GENERATORS, Recipe, generate
from game.saves.catalog import title_of
from game.solver import FIRST, Plan, par
from game.strings import Message, in_each_language, joined, printable, say

WATCHED_ROUTES = 10_000  # where `all` stops when it is watched: more than anyone could browse
# The chapter whose colours each kind of endless puzzle has.
CHAPTERS = {kind: kind for kind in KINDS} | {
    "maze": "loops",
    "dark": "the dark",
    "minotaur": "the minotaur",
}


@dataclass
class Puzzle:
    """Making one floods the maze, so a large one is made in a job."""

    level: Level
    name: str = ""  # shown where the level has no title
    path: Path | None = None  # of a level in the catalog
    number: int | None = None
    made_from: Code | Recipe | None = None  # of an endless maze
    reading: Reading | None = None  # of a file that was opened or pasted
    is_draft: bool = False

    def __post_init__(self) -> None:
        self.par = par(self.level.maze)
        self.is_lesson = self.level.chapter.lower() == "classroom"
        self.has_numbers = self.is_lesson  # on its rows and columns

    @property
    def inferred(self) -> tuple[Message, ...]:
        return self.reading.inferred if self.reading else ()

    @property
    def title(self) -> str:
        return title_of(self.level, self.name or say("untitled"))

    @property
    def caption(self) -> str:
        if self.is_draft:
            return say("editor.trying")
        about = printable(translated(self.level.about))
        key = "endless.of_day" if self.has_come else "endless.of_later_day"
        return (say(key, day=self.day) if self.day else "") + joined([about, *self.inferred])

    @property
    def day(self) -> date | None:
        """The day whose puzzle it is, if any."""
        return self.made_from.day if isinstance(self.made_from, Code) else None

    @property
    def has_come(self) -> bool:
        """For a friend in a later time zone, it is already tomorrow."""
        return self.day is not None and self.day <= date.today() + timedelta(days=1)

    @property
    def plan(self) -> Plan:
        level = self.level
        return Plan(level.solver or FIRST, level.order or DEFAULT_ORDER, False, WATCHED_ROUTES)


def generated_level(wish: Code | Recipe) -> Level:
    """Its title holds all that decides it, so that a friend can make the same maze."""
    if isinstance(wish, Code):
        from game.maze.puzzles import light_of, make_puzzle  # not needed to start

        about = in_each_language(f"about.{wish.kind}")
        return Level(
            make_puzzle(wish), {"": str(wish)}, about, CHAPTERS[wish.kind], light=light_of(wish)
        )
    rows, cols = wish.size
    key = "endless.name_with_loops" if wish.loops else "endless.name"
    blanks = {"rows": rows, "cols": cols, "seed": wish.seed, "loops": wish.loops}
    return Level(generate(wish), in_each_language(key, algorithm=wish.algorithm, **blanks))


def name_of(wish: Code | Recipe) -> str:
    """What `wish_named` reads."""
    return str(wish) if isinstance(wish, Code) else " ".join(map(str, astuple(wish)))


def wish_named(name: str) -> Code | Recipe | None:
    pattern = rf"(\d{{1,9}}) (\d{{1,9}}) ({'|'.join(GENERATORS)}) (\d{{1,9}}) (\d\d?|100)"
    if found := re.fullmatch(pattern, name):
        return Recipe(int(found[1]), int(found[2]), found[3], int(found[4]), int(found[5]))
    return Code.read(name)
