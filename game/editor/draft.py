"""A level being drawn. Undo is a list of what it has been, and an index."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.formats import Level
from game.jobs import checkpoint
from game.maze import EXIT, FLOOR, MAX_KEYS, START, WALL, Cell, Maze, check_size
from game.maze.grid import ACTOR_RULES, RULE_SYMBOLS
from game.strings import Refusal

SMALLEST = 3


class _Version(NamedTuple):
    """A level with its cells packed, so that a thousand edits of a huge maze stay small."""

    level: Level
    packed_cells: bytes


def blank_level(rows: int = 11, cols: int = 17) -> Level:
    inside = bytes([WALL, *[FLOOR] * (cols - 2), WALL]) * (rows - 2)
    cells = bytearray(bytes([WALL]) * cols + inside + bytes([WALL]) * cols)
    cells[cols + 1] = START
    cells[-cols - 2] = EXIT
    return Level(Maze(rows, cols, bytes(cells)))


class Draft:
    """A level that is being drawn. Its maze may lack a start, an exit or a portal's twin."""

    def __init__(self, level: Level) -> None:
        self.level = self._committed = level
        self._versions = [_packed(level)]
        self._at = 0
        self._newest_portals: dict[str, Cell] = {}

    def paint(self, where: Sequence[Cell], symbol: str) -> None:
        """Put a symbol on some cells.

        There is one start, one actor of a kind and two portals of a kind, so an earlier one may
        move.
        """
        old = self.level.maze
        if not (where := [cell for cell in where if old.cells[cell] != ord(symbol)]):
            return
        cells = bytearray(old.cells)
        if ord(symbol) == START or any(
            symbol == RULE_SYMBOLS[it] for it in old.rules & set(ACTOR_RULES)
        ):
            cells = cells.replace(symbol.encode(), b".")
        elif symbol.isdigit():
            if len(pair := list(old.find(symbol))) == 2:  # the older one moves
                cells[pair[1] if pair[0] == self._newest_portals.get(symbol) else pair[0]] = FLOOR
            self._newest_portals[symbol] = where[-1]
        for cell in where:
            cells[cell] = ord(symbol)
        maze = _with_its_rules(old, symbol, bytes(cells))
        if len(maze.keys) > MAX_KEYS:
            raise Refusal("editor.too_many_keys", limit=MAX_KEYS)
        check_size(maze.rows, maze.cols, len(maze.keys))
        self.level = replace(self.level, maze=maze)

    def commit(self, level: Level | None = None) -> None:
        """End a stroke, or take a whole new level: either is one thing to undo."""
        self.level = _with_its_mark_inside(level or self.level)
        if self.level != self._committed:
            self._at += 1
            self._versions[self._at :] = [_packed(self.level)]
            self._committed = self.level

    def take_back_stroke(self) -> None:
        self.level = self._committed

    def undo(self) -> bool:
        return self._move(-1)

    def redo(self) -> bool:
        return self._move(1)

    def _move(self, change: int) -> bool:
        self.commit()
        if not 0 <= self._at + change < len(self._versions):
            return False
        self._at += change
        level, packed = self._versions[self._at]
        maze = level.maze.with_cells(zlib.decompress(packed))
        self.level = self._committed = replace(level, maze=maze)
        return True


def _with_its_mark_inside(level: Level) -> Level:
    """Return a level without the mark of its idea, if that cell has been cut off."""
    row, col = level.idea_at or (0, 0)
    is_inside = row < level.maze.rows and col < level.maze.cols
    return level if is_inside else replace(level, idea_at=None)


def _with_its_rules(old: Maze, symbol: str, cells: bytes) -> Maze:
    """Return the maze with new cells, and with just the rules whose symbols are among them."""
    added = {rule for rule, symbols in RULE_SYMBOLS.items() if symbol in symbols} - old.rules
    if clash := [s for rule in added for s in RULE_SYMBOLS[rule] if s.lower() in old.keys]:
        raise Refusal("read.two_meanings", symbol=clash[0])
    rules = [rule for rule in old.rules | added if any(ord(s) in cells for s in RULE_SYMBOLS[rule])]
    return replace(old, cells=cells, rules=frozenset(rules))


def resized(maze: Maze, rows: int, cols: int) -> Maze:
    """Keep what fits from the top left. A wall along the right or the bottom moves with it."""
    check_size(rows, cols, len(maze.keys))
    lines = maze.lines()
    if rows < maze.rows:  # first, so that a long thin maze is never made long and wide
        lines[rows - 1 :] = [lines[rows - 1] if lines[-1].strip("#") else lines[-1]]
    text = "".join(_stretched(lines, cols))
    columns = _stretched([text[col::cols] for col in range(cols)], rows)
    text = "".join(columns)
    cells = "".join(text[row::rows] for row in range(rows)).encode()
    return replace(maze, rows=rows, cols=cols, cells=cells)


def _packed(level: Level) -> _Version:
    maze = level.maze
    hollow = replace(level, maze=maze.with_cells(b""))
    return _Version(hollow, zlib.compress(maze.cells, 1))


def _stretched(lines: list[str], length: int) -> list[str]:
    """Return lines that are cut or padded to a length, and that keep a wall at their end."""
    has_wall_at_end = all(line.endswith("#") for line in lines)
    stretched = []
    for number, line in enumerate(lines):
        checkpoint()
        is_frame = number in (0, len(lines) - 1) and not line.strip("#")
        body = line[:-1] if has_wall_at_end else line
        body = body.ljust(length, "#" if is_frame else ".")[:length]
        stretched.append(body[:-1] + "#" if has_wall_at_end else body)
    return stretched
