"""A few lines that tell a friend which maze was played, and how well, and give nothing away."""

import re

from game.formats import write_level
from game.maze.codes import Code
from game.maze.generators import Recipe
from game.play.links import holds_a_level, level_in, link_to_level, link_to_name, name_in
from game.play.puzzle import Puzzle, name_of, wish_named
from game.play.walk import Walk
from game.saves.catalog import Catalog, Entry
from game.strings import TABLES, Refusal, printable, say

_HEADING = re.compile(r"(?m)^(?!title|about).{0,1000}?\bClew: *([^★☆\n]+?)\s*(?=[★☆]|$)")
# Stars, and two numbers with their words: on a line of their own, or run into the next.
_RESULT = re.compile(r"\s*(?:\W{0,3}[★☆]{3} \d[\d,]*\D+\d[\d,]*(?: 步)?)?\s*")
_LINK = re.compile(r"https?://[^\s#]+#([!-~’]+|\S+)")
_GRID = re.compile(r"(?m)^[#.SE]{3}|##|^[\[{]*[01][01, ]{4}|\+--|^title:")
_ROW = re.compile(r"\S*[#.~@]\S*|[SE]+")
_HEADER_KEY = re.compile(
    r" (?=(?:title|about|chapter|solver|order|light|rules|depth|keys|portals|note)(?:\.\w+)?: )"
)
_AFTER_A_LINK = ".,;:!?)]>\"'"
# A longer text is taken for a file, and not for a friend's message.
_LONGEST_MESSAGE, _MOST_LINES = 10_000, 6


def holds_the_maze(puzzle: Puzzle) -> bool:
    """Tell whether its whole text must be shared, since no name would find it."""
    return not (puzzle.made_from or puzzle.number)


def shared_text(puzzle: Puzzle, walk: Walk, address: str) -> str:
    """On a site, which has an `address`, it ends with a link, if the maze fits in one."""
    name = name_of(puzzle.made_from) if puzzle.made_from else puzzle.title
    lines = [f"Clew: {say('share.own') if holds_the_maze(puzzle) else name}"]
    if walk.is_out:
        stars = "".join("★" if is_earned else "☆" for is_earned in walk.stars(puzzle.par))
        lines.append(say("share.result", stars=stars, moves=walk.moves, par=puzzle.par))
    text = write_level(puzzle.level) if holds_the_maze(puzzle) else ""
    lasting_name = name if puzzle.made_from else puzzle.level.title.get("", name)
    if address and (link := link_to_level(text) if text else link_to_name(lasting_name)):
        lines.append(f"{address}#{link}")
    elif text:
        lines += ["", text]
    return "\n".join(lines)


def maze_in(text: str, catalog: Catalog) -> Code | Recipe | Entry | str:
    """Return what pasted text names, or else the part of it that should hold a maze."""
    text = text.replace("\r\n", "\n")
    message = text[:_LONGEST_MESSAGE]
    heading, link = _HEADING.search(message), _LINK.search(message)
    if heading and (after := _after_own_heading(text[heading.start(1) :])) is not None:
        link = _LINK.match(after)
        return maze_at(link[1], catalog) if link else _as_lines(after)
    if heading and not link and (found := _named(heading[1], catalog)):
        return found
    if _GRID.search(_LINK.sub("", message)) or text != message:
        return text
    try:
        if link:
            return maze_at(link[1], catalog)
        if heading:
            raise _unknown(heading[1])
    except Refusal:
        if text.strip().count("\n") < _MOST_LINES:
            raise
    return (Code.read(text) if "\n" in text.strip() else _named(text.strip(), catalog)) or text


def maze_at(link: str, catalog: Catalog) -> Code | Recipe | Entry | str:
    """Return what a link names, or the text of the level that it holds."""
    name = name_in(link)
    if holds_a_level(name):
        return level_in(name)
    if not (found := _named(name, catalog) or _named(name.rstrip(_AFTER_A_LINK), catalog)):
        raise _unknown(name)
    return found


def _unknown(name: str) -> Refusal:
    return Refusal("share.unknown", name=printable(name)[:80])


def _after_own_heading(text: str) -> str | None:
    """Return what follows "a maze of my own" and its result, if the text begins so."""
    for table in TABLES.values():
        if text.startswith(table["share.own"]):
            return _RESULT.sub("", text.removeprefix(table["share.own"]), count=1)
    return None


def _as_lines(level: str) -> str:
    """Return a level's text with its lines put back, if a chat has run them into one."""
    words = level.split()
    if "\n" in level.strip() or not words:
        return level
    rows: list[str] = []
    width = len(words[-1])
    while words and len(words[-1]) == width and _ROW.fullmatch(words[-1]):
        rows.insert(0, words.pop())
    header = _HEADER_KEY.sub("\n", " ".join(words))
    return "\n".join([header, "", *rows])


def _named(name: str, catalog: Catalog) -> Code | Recipe | Entry | None:
    titled = (
        entry
        for entry in catalog.entries
        if entry.is_shipped
        and entry.level
        and _folded(name) in map(_folded, entry.level.title.values())
    )
    return wish_named(name) or next(titled, None)


def _folded(title: str) -> str:
    """A chat may change the case, or curl an apostrophe."""
    return re.sub(r"\W", "", title.casefold())
