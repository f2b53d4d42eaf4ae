"""What reading a file gives: a level, or else a question for the user."""

from dataclasses import dataclass

from game.formats.level import Level
from game.strings import Message, Refusal


@dataclass(frozen=True)
class Spelling:
    """How to print the maze as its file wrote it."""

    symbols: str  # one character a cell, in reading order
    route_mark: str = "X"
    widths: tuple[int, int] = (1, 1)  # of the even and of the odd columns
    separator: str = ""


@dataclass(frozen=True)
class Reading:
    level: Level
    spelling: Spelling
    inferred: tuple[Message, ...] = ()  # what the file did not say outright

    @property
    def has_other_readings(self) -> bool:
        """Tell whether the user could have the file read in another way."""
        return False


class Question(Refusal):
    """A file holds a maze, but the user must say how to read it."""
