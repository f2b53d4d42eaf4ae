"""A maze with its title and whatever else a level file says of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game.maze import Maze, Order
from game.solver import Solver
from game.strings import language

if TYPE_CHECKING:
    from game.formats.picture.ink.overlay import Overlay

Translations = Mapping[str, str]  # by language code; "" is the untranslated text

MAX_LIGHT = 30


def translated(text: Translations) -> str:
    return text.get(language()) or text.get("", "")


@dataclass(frozen=True)
class Level:
    maze: Maze
    title: Translations = field(default_factory=dict)
    about: Translations = field(default_factory=dict)
    chapter: str = ""
    solver: Solver | None = None
    order: Order | None = None
    light: int | None = None  # how far the player sees; None in daylight
    notes: tuple[str, ...] = ()  # the file's other lines, which saving keeps
    overlay: "Overlay | None" = None  # if its cells were laid over a picture
