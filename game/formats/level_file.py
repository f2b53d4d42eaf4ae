"""Read Clew's own level file: `name: value` lines, then the grid. Nothing here is guessed."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.formats.level import MAX_LIGHT, Level
from game.formats.write.level_text import SPREADSHEET_PADDING, as_value
from game.maze import MAX_KEYS, Maze, Order, RowCol, check_size, parse_order
from game.maze.grid import KEY_LETTERS, PORTAL_DIGITS, RULE_SYMBOLS, USUAL_DEPTH
from game.solver import SOLVERS, Solver
from game.strings import Refusal, Unplayable, listed

_NAMED_LINE = re.compile(
    r"^[ \t]*+(title|about|idea|(?:chapter|solver|order|light|keys|portals|rules|depth)(?!\.))"
    r"(?:\.([a-z_-]++))?[ \t]*+[:：](.*)",
    re.IGNORECASE | re.MULTILINE | re.ASCII,
)
_WITH_BOXES = re.compile(r"(?im)^[ \t]*+rules[ \t]*+[:：].*boxes")
_QUOTED = re.compile(r'"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+"')
# A named line that gives no wall and no cell, and so cannot change what the grid means.
_NOTE = r"note: .*+|[^\W\d][\w .-]{0,40}+[:：](?!.*\d[ ,]++\d)[^#\n]*+"
_NOTES_ABOVE = re.compile(rf"(?:\n*+(?:{_NOTE})(?=\n))++\n\n")


@dataclass
class Header:
    """What the named lines of a level file say."""

    title: dict[str, str] = field(default_factory=dict)
    about: dict[str, str] = field(default_factory=dict)
    idea: dict[str, str] = field(default_factory=dict)
    idea_at: RowCol | None = None
    chapter: str = ""
    solver: Solver | None = None
    order: Order | None = None
    light: int | None = None
    keys: str = ""
    portals: str = ""
    rules: frozenset[str] = frozenset()
    depth: int = USUAL_DEPTH
    rules_line: int | None = None

    @property
    def declared(self) -> str:
        """The symbols to which it gives a meaning."""
        of_rules = "".join(RULE_SYMBOLS[rule] for rule in self.rules)
        return self.keys + self.keys.upper() + self.portals + of_rules

    def maze(self, rows: int, cols: int, cells: bytes) -> Maze:
        return Maze(rows, cols, cells, self.rules, self.depth)

    def level(self, maze: Maze, notes: tuple[str, ...]) -> Level:
        if self.idea_at and (self.idea_at[0] >= maze.rows or self.idea_at[1] >= maze.cols):
            raise Refusal("read.bad_idea_cell", text="{},{}".format(*self.idea_at))
        texts = self.title, self.about, self.chapter
        settings = self.solver, self.order, self.light
        return Level(maze, *texts, *settings, notes, self.idea, self.idea_at)

    def take(self, name: str, language: str, value: str) -> None:
        """Note the value of one named line, or refuse it."""
        match name:
            case "title":
                self.title[language] = value
            case "about":
                self.about[language] = value
            case "idea" if language == "at":
                self.idea_at = _cell(value)
            case "idea":
                self.idea[language] = value
            case "chapter":
                self.chapter = value
            case "order":
                self.order = parse_order(value)
            case "solver":
                self.solver = _solver(value)
            case "light":
                self.light = _light(value)
            case "rules":
                self.rules = _rules(value)
            case "depth":
                self.depth = _depth(value)
            case "keys":
                self.keys = _keys(value)
            case "portals":
                self.portals = _portals(value)


class GridRows(NamedTuple):
    """The rows of a file's grid, with the number of the line that each is on."""

    texts: list[str]
    line_numbers: range


def read_level(text: str, will_play: bool = True) -> Level | None:
    """Return the level in a level file, or None if the text is of some other kind."""
    header, rest = take_header(text)
    if not (rows := rows_in(rest, header.declared)):
        return None
    check_size(len(rows.texts), len(rows.texts[0]))
    maze = header.maze(len(rows.texts), len(rows.texts[0]), "".join(rows.texts).encode())
    if len(maze.twins) != 2 * len(maze.portals):
        return None
    check_size(maze.rows, maze.cols, len(maze.keys))
    check_rules(maze, header, rows.line_numbers, will_play)
    notes, _ = _split(rest)
    return header.level(maze, notes_in(notes.split("\n")))


def take_header(text: str) -> tuple[Header, str]:
    """Return what the named lines say, and the text with those lines left empty."""
    header = Header()

    def take(named: re.Match[str]) -> str:
        name = named[1].lower()
        value = named[3].strip().rstrip(SPREADSHEET_PADDING)
        if _is_only_a_note(name, value, text):
            return named[0]
        if _QUOTED.fullmatch(value):
            value = json.loads(value)
        try:
            header.take(name, (named[2] or "").lower(), value)
        except Refusal as refusal:
            refusal.line = text.count("\n", 0, named.start()) + 1
            raise
        if name == "rules":
            header.rules_line = text.count("\n", 0, named.start()) + 1
        return ""

    rest = _NAMED_LINE.sub(take, text) if ":" in text or "：" in text else text
    if twice := [symbol for symbol in header.declared if header.declared.count(symbol) > 1]:
        raise Refusal("read.two_meanings", line=header.rules_line, symbol=twice[0])
    return header, rest


def _is_only_a_note(name: str, value: str, text: str) -> bool:
    """Tell whether a named line is a remark, such as "Rules: get to the exit".

    A depth means something only with boxes.
    """
    if name == "depth":
        return not _WITH_BOXES.search(text)
    words = set(re.findall(r"\w+", value.lower()))
    is_a_sentence = len(words) > 2 or not value.isascii()
    return name == "rules" and is_a_sentence and not words & RULE_SYMBOLS.keys()


def rows_in(text: str, declared: str) -> GridRows | None:
    """Return the grid of a text with no header left, if that is just as Clew writes one."""
    notes, grid = _split(text)
    if not (grid.isascii() and grid.count("S") == 1 and "E" in grid):
        return None
    if grid.encode().translate(None, f"#.SE\n{declared}".encode()):
        return None
    rows = grid.split("\n")
    if len(set(map(len, rows))) > 1:
        return None
    first_line = text.count("\n", 0, text.index(grid, len(notes))) + 1
    return GridRows(rows, range(first_line, first_line + len(rows)))


def _split(text: str) -> tuple[str, str]:
    """Return the notes and the grid of a text whose known lines have been taken out."""
    notes = above[0] if (above := _NOTES_ABOVE.match(text)) else ""
    return notes, text[len(notes) :].strip("\n")


def notes_in(lines: Iterable[str]) -> tuple[str, ...]:
    """Return the lines that say something, as a level file can hold them."""
    said = (line.strip().rstrip(SPREADSHEET_PADDING) for line in lines)
    return tuple(_as_note(line) for line in said if any(map(str.isalpha, line)))


def _as_note(line: str) -> str:
    is_named = line.isprintable() and re.fullmatch(_NOTE, line) and not _NAMED_LINE.match(line)
    return line if is_named else f"note: {as_value(line)}"


def read_unfinished(text: str) -> Level:
    """Read what `write_level` wrote, though it may lack a start, an exit or a portal's twin."""
    header, text = take_header(text)
    notes, grid = _split(text)
    rows = grid.split("\n")
    maze = header.maze(len(rows), len(rows[0]), "".join(rows).encode())
    strangers = maze.cells.translate(None, f"#.SE{header.declared}".encode())
    if strangers or not maze.size or {len(row) for row in rows} != {maze.cols}:
        raise Refusal("read.no_maze")
    check_size(maze.rows, maze.cols, len(maze.keys))
    return header.level(maze, notes_in(notes.split("\n")))


def check_rules(maze: Maze, header: Header, line_numbers: Sequence[int], will_play: bool) -> None:
    """Refuse a maze that breaks its rules.

    Its graph is built now, so that whatever is accepted can be played.
    """
    if not maze.rules:
        return
    if flaw := maze.flaw:
        line = header.rules_line
        if flaw.cell is not None:
            line = line_numbers[flaw.cell // maze.cols] if line_numbers else None
        raise Unplayable(flaw.message.key, line=line, **flaw.message.values)
    try:
        _ = will_play and maze.graph
    except Refusal as refusal:
        refusal.line = header.rules_line
        raise


def _words(value: str) -> list[str]:
    return re.findall(r"[^\s,;]+", value.lower())


def _cell(value: str) -> RowCol:
    if not (found := re.fullmatch(r"\(?(\d{1,7})[\s,，;]+(\d{1,7})\)?", value)):
        raise Refusal("read.bad_idea_cell", text=value[:40])
    return int(found[1]), int(found[2])


def _solver(value: str) -> Solver:
    if value.lower() not in SOLVERS:
        raise Refusal("read.bad_solver", text=value[:40], names=listed(SOLVERS))
    return SOLVERS[value.lower()]


def _light(value: str) -> int:
    if not (re.fullmatch(r"\d{1,3}", value) and 1 <= int(value) <= MAX_LIGHT):
        raise Refusal("read.bad_light", text=value[:40], limit=MAX_LIGHT)
    return int(value)


def _rules(value: str) -> frozenset[str]:
    if unknown := [word for word in _words(value) if word not in RULE_SYMBOLS]:
        raise Refusal("read.bad_rule", text=unknown[0][:40], names=listed(RULE_SYMBOLS))
    return frozenset(_words(value))


def _depth(value: str) -> int:
    if not re.fullmatch("[1-9]", value):
        raise Refusal("read.bad_depth", text=value[:40])
    return int(value)


def _keys(value: str) -> str:
    letters = set("".join(_words(value)))
    if len(letters) > MAX_KEYS or letters - set(KEY_LETTERS):
        raise Refusal("read.bad_keys", text=value[:40], limit=MAX_KEYS)
    return "".join(sorted(letters))


def _portals(value: str) -> str:
    digits = set("".join(_words(value)))
    if digits - set(PORTAL_DIGITS):
        raise Refusal("read.bad_portals", text=value[:40])
    return "".join(sorted(digits))
