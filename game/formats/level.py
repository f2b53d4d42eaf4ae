"""A maze with its title and whatever else a level file says of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from game.maze import Cell, Maze, Order, RowCol
from game.solver import Solver
from game.strings import language

if TYPE_CHECKING:
    from PIL.Image import Image

Translations = Mapping[str, str]  # by language code; "" is the untranslated text

MAX_LIGHT = 30


def translated(text: Translations) -> str:
    return text.get(language()) or text.get("", "")


class Overlay(Protocol):
    """Where a maze's cells lie on the picture that it was read from."""

    @property
    def size(self) -> RowCol: ...  # of the picture, in pixels

    def pixel_of(self, cell: Cell) -> RowCol: ...

    def line(self, route: Sequence[Cell]) -> list[RowCol]:
        """Return the pixels at which a route bends."""

    def with_route(self, route: Sequence[Cell]) -> "Image":
        """Return the picture with a route drawn on it."""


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
    idea: Translations = field(default_factory=dict)  # the sentence that the first hint gives
    idea_at: RowCol | None = None  # the cell that is marked with it
    overlay: Overlay | None = None  # if its cells were laid over a picture
