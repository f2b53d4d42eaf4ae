"""A level made ready to play, and where it came from."""

import re
from dataclasses import astuple, dataclass
from datetime import date
from pathlib import Path

from game.formats import Level, Reading, translated
from game.maze import DEFAULT_ORDER
from game.maze.codes import KINDS, PuzzleCode
from game.maze.generators import GENERATORS, Recipe, generate
from game.play.daily import ListedDay, has_come, puzzle_of, read_date
from game.saves.catalog import Entry, title_of
from game.solver import FIRST, Plan, par
from game.strings import Message, Refusal, in_each_language, joined, printable, say

Spec = PuzzleCode | Recipe | ListedDay  # all that decides a maze that has no file

WATCHED_ROUTES = 10_000  # where `all` stops when it is watched: more than anyone could browse
# The chapter whose colours each kind of endless puzzle has.
CHAPTERS = {kind: kind for kind in KINDS} | {
    "maze": "loops",
    "dark": "the dark",
    "minotaur": "the minotaur",
}


@dataclass
class Puzzle:
    """A level with its par. Making one floods the maze, so a large one is made in a job."""

    level: Level
    name: str = ""  # shown where the level has no title
    path: Path | None = None  # of a level in the catalog
    number: int | None = None
    spec: Spec | None = None
    reading: Reading | None = None  # of a file that was opened or pasted
    is_draft: bool = False

    def __post_init__(self) -> None:
        self.par = par(self.level.maze)
        self.is_lesson = self.level.chapter.lower() == "classroom"
        self.has_numbers = self.is_lesson  # on its rows and columns

    @classmethod
    def of_entry(cls, entry: Entry) -> "Puzzle":
        """Return a level of the catalog, or raise the reason why it cannot be played."""
        if isinstance(entry.loaded, Refusal):
            raise entry.loaded
        return cls(entry.loaded, entry.path.stem, entry.path, entry.number)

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
        if self.day and not has_come(self.day):
            return say("daily.not_yet") + about
        if self.day and isinstance(self.spec, PuzzleCode):
            return say("endless.of_day", day=self.day) + about
        return joined([about, *self.inferred])

    @property
    def idea(self) -> str:
        return printable(translated(self.level.idea)).strip()

    @property
    def day(self) -> date | None:
        """The day whose puzzle it is, if any."""
        return self.spec.day if isinstance(self.spec, PuzzleCode | ListedDay) else None

    @property
    def plan(self) -> Plan:
        level = self.level
        return Plan(level.solver or FIRST, level.order or DEFAULT_ORDER, False, WATCHED_ROUTES)


def generated_level(spec: Spec) -> Level:
    """Make an endless maze, or a day's puzzle.

    Its title holds all that decides it, so that a friend can make the same maze.
    """
    if isinstance(spec, ListedDay):
        return spec.level
    if isinstance(spec, PuzzleCode):
        from game.maze.puzzles import light_of, make_puzzle  # not needed to start

        about = in_each_language(f"about.{spec.kind}")
        return Level(
            make_puzzle(spec), {"": str(spec)}, about, CHAPTERS[spec.kind], light=light_of(spec)
        )
    rows, cols = spec.size
    key = "endless.name_with_loops" if spec.loops else "endless.name"
    blanks = {"rows": rows, "cols": cols, "seed": spec.seed, "loops": spec.loops}
    return Level(generate(spec), in_each_language(key, algorithm=spec.algorithm, **blanks))


def name_of(spec: Spec) -> str:
    """Return the name of a maze that has no file, which `parse_spec` reads."""
    return " ".join(map(str, astuple(spec))) if isinstance(spec, Recipe) else str(spec)


def parse_spec(name: str) -> Spec | None:
    """Return the code, the recipe or the day that a name stands for, if it stands for one."""
    pattern = rf"(\d{{1,9}}) (\d{{1,9}}) ({'|'.join(GENERATORS)}) (\d{{1,9}}) (\d\d?|100)"
    if found := re.fullmatch(pattern, name):
        return Recipe(int(found[1]), int(found[2]), found[3], int(found[4]), int(found[5]))
    return puzzle_of(day) if (day := read_date(name)) else PuzzleCode.read(name)
