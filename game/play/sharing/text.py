"""A few lines that tell a friend which maze was played, and how well, and give nothing away."""

import re
from collections.abc import Iterable

from game.formats import write_level
from game.maze.codes import PuzzleCode
from game.play.daily import DATE, ListedDay
from game.play.puzzle import Puzzle, Spec, name_of, parse_spec
from game.play.sharing.chat import level_in_message
from game.play.sharing.links import holds_a_level, level_in, link_to_level, link_to_name, name_in
from game.play.walk import Walk
from game.saves.catalog import Catalog, Entry
from game.saves.progress import Progress
from game.saves.stories import Effort, SolveStory
from game.strings import TABLES, Refusal, printable, say

_HEADING = re.compile(
    r"(?m)^(?!title|about|idea)(?P<prefix>.{0,1000}?)(?<![A-Za-z])Clew[:：] *"
    r"(?P<name>[^★☆\n]+?)\s*(?=[★☆]|https?:|$)"
)
_LINK = re.compile(r"https?://[^\s#]+#([A-Za-z0-9%+=~_.'’-]+|\w+)")
_A_DAYS_RESULT = re.compile(rf"({DATE.pattern})\s*[★🧶]")  # which has lost its heading
_GRID = re.compile(r"(?m)^[#.SE]{3}|##|^[\[{]*[01][01, ]{4}|\+--|^title:")
_OWN = tuple(table["share.own"] for table in TABLES.values())
# A longer text is taken for a file, and not for a friend's message.
_LONGEST_MESSAGE, _MOST_LINES = 20_000, 6


def holds_the_maze(puzzle: Puzzle) -> bool:
    """Tell whether its whole text must be shared, since no name would find it."""
    return not (puzzle.spec or puzzle.number)


def shared_text(puzzle: Puzzle, walk: Walk, progress: Progress, address: str) -> str:
    """Return the lines to share. On a site, which has an `address`, they end with a link."""
    name = name_of(puzzle.spec) if puzzle.spec else puzzle.title
    lines = [f"Clew: {say('share.own') if holds_the_maze(puzzle) else name}"]
    if isinstance(puzzle.spec, ListedDay):
        lines = [f"Clew: {say('daily.number', number=puzzle.spec.number)} · {name}"]
    if puzzle.day:
        lines += _result_of_a_day(puzzle.par or 0, walk, progress.stories.get(puzzle.day))
    elif walk.is_out:
        stars = _stars(walk.stars(puzzle.par))
        lines.append(say("share.result", stars=stars, moves=walk.moves, par=puzzle.par))
    text = write_level(puzzle.level) if holds_the_maze(puzzle) else ""
    lasting_name = name if puzzle.spec else puzzle.level.title.get("", name)
    if address and (link := link_to_level(text) if text else link_to_name(lasting_name)):
        lines.append(f"{address}#{link}")
    elif text:
        lines += ["", text]
    return "\n".join(lines)


def effort_in_words(effort: Effort) -> list[str]:
    restarts = say("story.restarts", count=effort.restarts)
    undos = say("story.undos", count=effort.undos)
    return [restarts, undos, say("story.helped" if effort.helped else "story.unaided")]


def _result_of_a_day(par: int, walk: Walk, story: SolveStory | None) -> list[str]:
    """Return the story of the first solve, or just the moves of a day that has none."""
    if story is None:
        return [f"🧶 {say('story.moves', moves=walk.moves, par=par)}"] if walk.is_out else []
    stars = _stars(story.stars(par))
    emoji = "🔁", "👣", "💡" if story.effort.helped else "🧠"
    effort = map(" ".join, zip(emoji, effort_in_words(story.effort), strict=True))
    return [say("share.result", stars=stars, moves=story.moves, par=par), "  ".join(effort)]


def _stars(earned: Iterable[bool]) -> str:
    return "".join("★" if is_earned else "☆" for is_earned in earned)


def maze_in(text: str, catalog: Catalog) -> Spec | Entry | str:
    """Return what pasted text names, or else the part of it that should hold a maze."""
    text = text.replace("\r\n", "\n")
    message = text[:_LONGEST_MESSAGE]
    heading = [None, *_HEADING.finditer(message)][-1]  # a reply may quote an earlier one
    link = _LINK.search(message, heading.start() if heading else 0)
    if heading and heading["name"].startswith(_OWN):
        if link and holds_a_level(link[1]):
            return maze_at(link[1], catalog)
        return level_in_message(text[heading.start("name") :], heading["prefix"])
    if heading and not link:
        day = DATE.search(heading["name"])  # a day's number stands before it
        if found := _named(heading["name"], catalog) or (day and parse_spec(day[0])):
            return found
    if _GRID.search(_LINK.sub("", message)) or text != message:
        return text
    return _in_plain_words(
        text, heading["name"] if heading else "", link[1] if link else "", catalog
    )


def maze_at(link: str, catalog: Catalog) -> Spec | Entry | str:
    """Return what a link names, or the text of the level that it holds."""
    name = name_in(link)
    if holds_a_level(name):
        return level_in(name)
    if not (found := _named(name.rstrip(".'"), catalog)):
        raise _unknown(name)
    return found


def _in_plain_words(text: str, title: str, link: str, catalog: Catalog) -> Spec | Entry | str:
    """Return what a text with no grid names. A long one may yet be a maze of some other kind."""
    try:
        if link:
            return maze_at(link, catalog)
        if title:
            raise _unknown(title)
    except Refusal:
        if text.strip().count("\n") < _MOST_LINES:
            raise
    if (day := _A_DAYS_RESULT.search(text)) and (found := parse_spec(day[1])):
        return found
    name = text.strip()
    return (PuzzleCode.read(name) if "\n" in name else _named(name, catalog)) or text


def _unknown(name: str) -> Refusal:
    return Refusal("share.unknown", name=printable(name)[:80])


def _named(name: str, catalog: Catalog) -> Spec | Entry | None:
    titled = (
        entry
        for entry in catalog.entries
        if entry.is_shipped
        and entry.level
        and _folded(name) in map(_folded, entry.level.title.values())
    )
    return parse_spec(name) or next(titled, None)


def _folded(title: str) -> str:
    """Return only the letters of a title. A chat may change the case, or curl an apostrophe."""
    return re.sub(r"\W", "", title.casefold())
