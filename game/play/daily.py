"""The puzzle of each day, from a list that was chosen beforehand, and the streak of days."""

import re
import time
from collections.abc import Container, Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cache

from game.files import DAILY_PUZZLES
from game.formats import Level
from game.maze import Maze
from game.maze.codes import FIRST_LISTED_DAY, PuzzleCode
from game.strings import Refusal, in_each_language, say

DATE = re.compile(r"(\d{4})[-/._ \u2010-\u2013](\d\d?)[-/._ \u2010-\u2013](\d\d?)")
_FURTHEST_AHEAD = timedelta(hours=14)  # of any time zone
_FEATURES = "ice", "minotaur", "arrows", "boxes", "keys", "portals"
# The chapter whose colours each weekday has, from Monday.
_CHAPTERS = "ice", "the minotaur", "further in", "crossroads", "portals", "the lair", "finale"


@dataclass(frozen=True)
class ListedDay:
    """A day whose puzzle is in the list."""

    day: date

    def __str__(self) -> str:
        return str(self.day)

    @property
    def number(self) -> int:
        return (self.day - FIRST_LISTED_DAY).days + 1

    @property
    def maze(self) -> Maze:
        """Its puzzle. A part of the list that runs out begins again, mirrored every other time."""
        first = max(first for first in _parts() if first <= self.day)
        lines = _parts()[first]
        rounds, place = divmod((self.day - first).days, len(lines))
        maze = _maze_of(lines[place])
        return mirrored(maze) if rounds % 2 else maze

    @property
    def level(self) -> Level:
        maze = self.maze
        day = self.day
        title = {}
        for code, months in in_each_language("daily.months").items():
            blanks = {"day": day.day, "month": months.split()[day.month - 1], "year": day.year}
            title[code] = in_each_language("daily.title", number=self.number, **blanks)[code]
        rules = [in_each_language(f"daily.rule.{name}") for name in _features(maze)]
        about = {code: "".join(rule[code] for rule in rules).strip() for code in title}
        return Level(maze, title, about, _CHAPTERS[day.weekday()])


def puzzle_of(day: date) -> ListedDay | PuzzleCode:
    """Return what names a day's puzzle. Before the list began, that is a code."""
    return ListedDay(day) if day >= FIRST_LISTED_DAY else PuzzleCode.of_day(day)


def kind_of(day: date) -> str:
    """Return what a day's puzzle has in it, in a few words."""
    if isinstance(spec := puzzle_of(day), PuzzleCode):
        return say(f"kind.{spec.kind}")
    words = " + ".join(say(f"daily.has.{name}") for name in _features(spec.maze))
    return words[0].upper() + words[1:]


def read_date(text: str) -> date | None:
    """Return the date that a text is, year first and with any separator, or else None."""
    if not (found := DATE.fullmatch(text.strip())):
        return None
    try:
        return date(*map(int, found.groups()))
    except ValueError:
        raise Refusal("daily.no_such_date", text=found[0]) from None


def has_come(day: date) -> bool:
    """Tell whether a day counts yet: it is no later than tomorrow, or has begun somewhere."""
    now = datetime.fromtimestamp(time.time(), UTC)
    return day <= max(date.today() + timedelta(1), (now + _FURTHEST_AHEAD).date())


def streak(solved: Container[date]) -> int:
    """Return how many days in a row are solved. It is not broken until today is over."""
    last = date.today() if date.today() in solved else date.today() - timedelta(1)
    days = 0
    while last - timedelta(days) in solved:
        days += 1
    return days


def minutes_to_midnight() -> int:
    midnight = datetime.combine(date.today() + timedelta(1), datetime.min.time())
    return 1 + int(midnight.timestamp() - time.time()) // 60


def mirrored(maze: Maze) -> Maze:
    """Return a maze with left and right exchanged."""
    cells = "".join(line[::-1] for line in maze.lines())
    return maze.with_cells(cells.translate(str.maketrans("<>", "><")).encode())


def listed_puzzles() -> list[Maze]:
    return [_maze_of(line) for lines in _parts().values() for line in lines]


def as_list(first: date, mazes: Iterable[Maze]) -> str:
    """Return the text of a part of the list, which begins on some date."""
    lines = ([",".join(sorted(it.rules)), str(it.depth), *it.lines()] for it in mazes)
    return f"from {first}\n" + "".join(" ".join(words) + "\n" for words in lines)


@cache
def _parts() -> dict[date, list[str]]:
    """Return the lines of each part of the list, by its first date."""
    _, *parts = DAILY_PUZZLES.read_text(encoding="utf-8").split("\nfrom ")
    return {date.fromisoformat(first): lines for first, *lines in map(str.splitlines, parts)}


def _maze_of(line: str) -> Maze:
    rules, depth, *rows = line.split()
    cells = "".join(rows).encode()
    return Maze(len(rows), len(rows[0]), cells, frozenset(rules.split(",")), int(depth))


def _features(maze: Maze) -> list[str]:
    has = {*maze.rules, "keys" if maze.keys else "", "portals" if maze.portals else ""}
    return [name for name in _FEATURES if name in has]
