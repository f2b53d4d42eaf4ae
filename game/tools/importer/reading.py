"""What reading a file gives: a level, or else a question for the user."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from game.formats.options import NO_OPTIONS, Options
from game.formats.reading import Question, Reading
from game.maze import Ground, Maze, RowCol
from game.strings import Message, Refusal, joined, listed, printable, say
from game.tools.importer.sheet import Sheet

_MOST_LISTED = 8  # symbols or lines


class FoundGrid(Protocol):
    """A grid as its file has it, which can be read in more than one way."""

    @property
    def sheet(self) -> Sheet: ...

    @property
    def declared(self) -> str: ...  # the symbols that its header gives a meaning

    @property
    def left_out(self) -> Sequence[int]: ...  # lines that look like data, and are no part of it

    @property
    def mazes(self) -> Sequence["FoundGrid"]: ...  # all those of its file, if there are several

    def read(self, options: Options) -> "Imported": ...

    def walled(self, wall: str, ice: str = "") -> Maze: ...

    def first_guess(self, options: Options) -> Options: ...


class Look(NamedTuple):
    """What the preview of a picture shows."""

    ground: Ground  # the whole picture, with what was taken for walls
    options: Options  # with what Clew chose for those that were left open
    remark: Message | Refusal
    route: Sequence[RowCol] = ()  # in pixels


class FoundPicture(Protocol):
    """A picture whose ink can be followed."""

    @property
    def size(self) -> RowCol: ...

    def read(self, options: Options) -> "Imported": ...

    def sketch(self, options: Options) -> Ground: ...

    def look(self, options: Options) -> Look: ...


@dataclass(frozen=True)
class Imported(Reading):
    """The reading of someone else's file, with all that it takes to read that another way."""

    options: Options = NO_OPTIONS  # those that give this reading
    grid: FoundGrid | None = None
    drawing: FoundPicture | None = None  # if the file is a picture

    @property
    def has_other_readings(self) -> bool:
        return not (self.grid and self.grid.sheet.is_level_file)


class Suggestion(NamedTuple):
    """A reading for which the file gives evidence, and which has a route."""

    options: Options
    left_out: Sequence[int]


class Unsure(Question):
    """There is a grid or a picture, but not one sure reading of it."""

    def __init__(
        self,
        doubt: Refusal,
        options: Options,
        grid: FoundGrid | None = None,
        suggestions: Sequence[Suggestion] = (),
        drawing: FoundPicture | None = None,
    ) -> None:
        """`options` are the likeliest, from which a preview can begin."""
        super().__init__(doubt.cause.key, line=doubt.line, **doubt.cause.values)
        self.doubt = doubt
        self.options = options
        self.grid = grid
        self.suggestions = suggestions
        self.drawing = drawing

    def __str__(self) -> str:
        parts = [super().__str__(), _symbols_found(self.grid.sheet) if self.grid else ""]
        for number, (options, left_out) in enumerate(self.suggestions):
            key = "read.or_try" if number else "read.try"
            parts.append(say(key, options=options.as_typed()) + _leaving_out(left_out))
        if self.drawing and self.grid and not self.options.pixels:
            parts.append(say("read.try_pixels"))
        if not self.suggestions:
            parts.append(say("read.by_eye"))
        return printable(joined(parts))


def lines_left_out(lines: Sequence[int]) -> Message:
    shown = listed(lines[:_MOST_LISTED]) + ("…" if len(lines) > _MOST_LISTED else "")
    return Message("read.left_line" if len(lines) == 1 else "read.left_lines", lines=shown)


def _leaving_out(lines: Sequence[int]) -> str:
    return say("read.aside", words=lines_left_out(lines)) if lines else ""


def _symbols_found(sheet: Sheet) -> str:
    counts = sorted(((sheet.text.count(it), it) for it in sheet.symbols[:100]), reverse=True)
    found = [f"“{sheet.names.name_of(it)[:20]}” ×{count:,}" for count, it in counts[:_MOST_LISTED]]
    more = ["…"] if len(counts) > _MOST_LISTED else []
    return say("read.symbols", rows=len(sheet.rows), cols=sheet.cols, found=listed(found + more))
