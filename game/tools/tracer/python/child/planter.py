"""Put another maze in place of a program's own, as soon as the program has made its own.

Whatever it then makes from its grid, such as a `visited` with the walls filled in, is made from
the new maze.
"""

from ast import literal_eval
from contextlib import suppress
from typing import Any

from game.tools.tracer.log import Planting
from game.tools.tracer.python.child.holders import LiveTable, Scope, find_tables
from game.tools.tracer.python.child.seeing import as_code

_MOST_LOOKS = 20_000  # lines; a grid that takes longer to make is replaced as its search begins
_LOOKS_AGAIN = 40


class Planter:
    def __init__(self, planting: Planting, due: int | None) -> None:
        """`due` is the line, counted as they run, at which an earlier run had made its grid."""
        self.due = due
        self.is_looking = due != 0
        self.has_planted = False
        self._planting = planting
        self._last_look = 0

    def look_again(self, lines_run: int) -> None:
        """A function that Clew calls may begin by making the maze afresh."""
        self.is_looking = True
        self._last_look = lines_run + _LOOKS_AGAIN

    def look(self, lines_run: int, frame: Any) -> None:
        if self._last_look:
            has_planted = self.plant([frame.f_locals, frame.f_globals])
            self.is_looking = not has_planted and lines_run < self._last_look
            return
        if self.due is None and lines_run > _MOST_LOOKS:
            self.due = 0
        elif self.due in (None, lines_run) and self.plant([frame.f_locals, frame.f_globals]):
            self.due = lines_run
        self.is_looking = self.due is None or lines_run < self.due

    def plant(self, scopes: list[Scope]) -> bool:
        """Overwrite each table that shows the program's own maze. Tell whether there was one."""
        has_planted = False
        for table in find_tables(scopes):
            if spelling := self._spelling(table):
                has_planted = self.has_planted = True
                table.overwrite([[spelling[it] for it in row] for row in self._planting.new])
        return has_planted

    def is_in(self, scopes: list[Scope]) -> bool:
        """Tell whether the grid is just as it was asked for."""
        named = [it for it in find_tables(scopes) if it.name == self._planting.grid]
        return any(it.logged().values == self._planting.new for it in named)

    def _spelling(self, table: LiveTable) -> dict[str, Any] | None:
        """Return the table's value for each of the maze's, if it is the maze in other values."""
        own = self._planting.own
        spelling = dict[str, Any]()
        if list(map(len, table.now)) != list(map(len, own)):
            return None
        for texts, values in zip(own, table.now, strict=True):
            for text, value in zip(texts, values, strict=True):
                if spelling.setdefault(text, value) != value:
                    return None
        wanted = {text for row in self._planting.new for text in row}
        if all(text == as_code(value) for text, value in spelling.items()):
            if len(spelling) == 1 and table.name != self._planting.grid:
                return None  # any table of zeros looks like a maze with no walls
            with suppress(ValueError, SyntaxError):
                spelling |= {text: literal_eval(text) for text in wanted - spelling.keys()}
        elif len(set(spelling.values())) == 1 or table.logged().values == self._planting.new:
            return None
        return spelling if wanted <= spelling.keys() else None
