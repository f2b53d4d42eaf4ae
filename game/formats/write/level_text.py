"""A level as the text of a level file."""

import json

from game.formats.level import Level, Translations
from game.maze import order_text

SPREADSHEET_PADDING = ",;"  # what a spreadsheet adds to the end of a short line


def write_level(level: Level) -> str:
    """Return the text of a level's file."""
    maze = level.maze
    settings = {
        "chapter": as_value(level.chapter) if level.chapter else "",
        "solver": level.solver.name if level.solver else "",
        "order": order_text(level.order) if level.order else "",
        "light": level.light,
        "rules": " ".join(sorted(maze.rules)),
        "depth": maze.depth if "boxes" in maze.rules else "",
        "keys": " ".join(maze.keys),
        "portals": " ".join(maze.portals),
    }
    named = [*_text_lines("title", level.title), *_text_lines("about", level.about)]
    named += _text_lines("idea", level.idea)
    named += ["idea.at: {},{}".format(*level.idea_at)] if level.idea_at else []
    named += [f"{name}: {value}" for name, value in settings.items() if value]
    named += level.notes
    header = [*named, ""] if named else []
    return "\n".join(header + maze.lines()) + "\n"


def _text_lines(name: str, text: Translations) -> list[str]:
    return [
        f"{name}.{language}: {as_value(words)}" if language else f"{name}: {as_value(words)}"
        for language, words in text.items()
    ]


def as_value(text: str) -> str:
    """Return text as it is, or in quotes where a line could not hold it as it is."""
    if not text.isprintable():
        return json.dumps(text)
    is_plain = text == text.strip().rstrip(SPREADSHEET_PADDING) and not text.startswith('"')
    return text if is_plain else json.dumps(text, ensure_ascii=False)
