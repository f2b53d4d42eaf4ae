"""What the user says about a file. It overrides what the file says."""

import shlex
from dataclasses import dataclass
from typing import NamedTuple

from game.maze import Order, RowCol
from game.solver import Solver

MAX_FILE_BYTES = 32 * 1024 * 1024
INK_STRENGTHS = range(1, 100)


class Stroke(NamedTuple):
    """A line that the user has drawn on a picture, or rubbed out of it. It is in pixels."""

    points: tuple[tuple[float, float], ...]  # rows and columns
    width: float
    is_wall: bool


@dataclass(frozen=True)
class Options:
    start: RowCol | None = None
    exits: tuple[RowCol, ...] = ()
    wall: str | None = None
    solver: Solver | None = None
    order: Order | None = None
    will_play: bool = True  # if not, its graph is not built, and so may turn out too large
    ice: str = ""
    maze: int | None = None  # which of the file's mazes, counted from 1
    pixels: bool = False  # follow a picture's ink; the ends are then pixels
    box: tuple[int, int, int, int] | None = None  # top, left, bottom and right of a picture's maze
    ink: int | None = None  # how much darker than its paper a wall must be, in hundredths
    strokes: tuple[Stroke, ...] = ()

    @property
    def settles_everything(self) -> bool:
        return self.wall is not None and self.start is not None and bool(self.exits)

    @property
    def changes_the_maze(self) -> bool:
        """Tell whether they say anything of the walls or the ends, or of which maze is meant."""
        return bool(self.as_typed() or self.pixels)

    def as_typed(self) -> str:
        """Return them as they would be given on the command line."""
        words = [f"--maze {self.maze}"] if self.maze else []
        words += [_typed("--wall", self.wall)] if self.wall is not None else []
        words += [_typed("--ice", self.ice)] if self.ice else []
        words += ["--start {},{}".format(*self.start)] if self.start else []
        return " ".join(words + ["--exit {},{}".format(*cell) for cell in self.exits])


NO_OPTIONS = Options()
UNPLAYED = Options(will_play=False)


def _typed(option: str, symbols: str) -> str:
    quoted = shlex.quote(symbols) if set(symbols) & set('"$`\\!') else f'"{symbols}"'
    return option + ("=" if symbols.startswith("-") else " ") + quoted
