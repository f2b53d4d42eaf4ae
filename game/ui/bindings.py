"""Which key gives which command. The bar of keys and the help screen are drawn from these tables.

A screen carries out the command `hint` with its method `do_hint`. The key `way` stands for an arrow
or W, A, S or D, and its command is given the direction. The key `digit` is the same for 1 to 9.
"""

from typing import NamedTuple


class Binding(NamedTuple):
    cap: str  # what its key cap says
    words: str  # the string `key.<words>` is for the bar, `help.<words>` for the help screen
    commands: dict[str, str]  # by keys, such as "shift+h"
    rank: int = 0  # the bar keeps the lowest ranks when it is short; 0 is never in it
    repeats: bool = False
    when_held: str = ""  # the command of its repeats, if that is another


def _one(cap: str, command: str, rank: int = 0, repeats: bool = False) -> Binding:
    return Binding(cap, command, {cap.lower(): command}, rank, repeats)


_HELP = Binding("F1", "help", {"f1": "help", "?": "help"}, 1)
_NUMBERS = _one("G", "numbers")

EVERYWHERE = [
    _HELP,
    _one("F11", "full_screen"),
    _one("M", "mute"),
    Binding("+ / −", "zoom", {"+": "zoom_in", "-": "zoom_out"}, repeats=True),
    _one("0", "fit"),
    _one("Ctrl+V", "paste"),
]
PLAYING = [
    Binding("Arrows", "walk", {"way": "walk"}),
    Binding("Shift", "run", {"shift+way": "run"}),
    _one("H", "hint", 1),
    _one("Shift+H", "whole_route"),
    _one("Space", "auto_solve", 1),
    Binding("U", "undo", {"u": "undo", "ctrl+z": "undo"}, 2, repeats=True, when_held="undo_more"),
    Binding("Ctrl+Y", "redo", {"ctrl+y": "redo", "shift+ctrl+z": "redo"}, repeats=True),
    _one("R", "restart"),
    _one("Enter", "take_back"),
    _one("E", "edit"),
    _one("Ctrl+C", "share"),
    _NUMBERS,
    _one("Esc", "menu", 1),
]
_STEPPING = [
    _one("Space", "pause", 1),
    Binding("← →", "step", {"left": "step_back", "right": "step_on"}, 1, repeats=True),
    Binding("Shift+→", "finish_call", {"shift+right": "finish_call"}, repeats=True),
    Binding("↑ ↓", "speed", {"up": "faster", "down": "slower"}, 3),
    _one("Home", "to_start"),
]
_LEAVING = [
    _NUMBERS._replace(rank=8),
    Binding("Enter", "to_end", {"enter": "to_end", "end": "to_end"}, 1),
    _HELP,
    _one("Esc", "back", 1),
]
WATCHING = [
    *_STEPPING,
    Binding(
        "PgUp PgDn",
        "routes",
        {
            "pageup": "route_before",
            "[": "route_before",
            "pagedown": "next_route",
            "]": "next_route",
        },
        repeats=True,
    ),
    _one("Tab", "next_solver", 2),
    _one("O", "next_order", 5),
    _one("C", "code", 2),
    _one("L", "textbook", 4),
    _one("F", "forget", 7),
    _one("T", "table", 6),
    *_LEAVING,
]
# With the code shut, the bar has only these, though every key above still works.
WATCHING_PLAINLY = [
    _one("Space", "pause", 1),
    Binding("Enter", "skip", {"enter": "to_end"}, 1),
    Binding("C", "show_code", {"c": "code"}, 1),
    _one("Esc", "back", 1),
]
_BY_LINES = [
    *_STEPPING,
    Binding("PgUp PgDn", "clicker", {"pageup": "step_back", "pagedown": "step_on"}, repeats=True),
    Binding("[ ]", "exits", {"[": "route_before", "]": "next_route"}, repeats=True),
    _one("C", "code", 4),
]
TEXTBOOK = [
    *_BY_LINES,
    _one("Tab", "next_solver", 2),
    _one("O", "next_order", 5),
    *_LEAVING[:-1],
    Binding("Esc", "back", {"esc": "back", "l": "back"}, 1),
]
TRACING = [*_BY_LINES, _one("R", "run_again", 1), *_LEAVING]
EDITING = [
    Binding("Arrows", "cursor", {"way": "move_cursor"}, repeats=True),
    _one("Enter", "place", 3),
    Binding("Shift", "draw", {"shift+way": "draw"}, 5, repeats=True),
    Binding("Del", "erase", {"delete": "erase", "backspace": "erase"}),
    Binding("1–9", "tool", {"digit": "tool"}),
    Binding("N, B", "more_tools", {"n": "tool_n", "b": "tool_b"}),
    _one("P", "play", 1),
    _one("Space", "auto_solve", 1),
    _one("T", "details", 2),
    _one("G", "generate", 4),
    Binding("U", "undo", {"u": "undo", "ctrl+z": "undo"}, 3, repeats=True),
    Binding("Y", "redo", {"y": "redo", "ctrl+y": "redo", "shift+ctrl+z": "redo"}, repeats=True),
    _one("Ctrl+S", "save", 1),
    _one("Ctrl+C", "copy"),
    _HELP,
    _one("Esc", "menu", 1),
]
CHOOSING = [
    Binding(
        "Arrows",
        "choose",
        {
            "way": "choose",
            "pageup": "page_up",
            "pagedown": "page_down",
            "home": "first",
            "end": "last",
        },
        1,
        repeats=True,
    ),
    Binding("Enter", "open", {"enter": "open", "space": "open"}, 1),
    _one("Delete", "delete_level"),
    Binding("U", "undo_deletion", {"u": "undo_deletion", "ctrl+z": "undo_deletion"}),
    _HELP,
    _one("Esc", "back", 1),
]
FINISHING = [
    Binding(
        "Arrows", "choose", {"way": "choose", "tab": "next", "shift+tab": "previous"}, repeats=True
    ),
    Binding("Enter", "accept", {"enter": "accept", "space": "accept"}, 1),
    _one("R", "try_again", 1),
    _one("C", "compare", 1),
    _one("Ctrl+C", "share"),
    _NUMBERS,
    _HELP,
    _one("Esc", "home", 1),
]
ENDING = [Binding("Enter", "home", {"enter": "home", "space": "home", "esc": "home"}, 1)]
PREVIEWING = [
    Binding("Arrows", "cursor", {"way": "move_cursor"}, 3, repeats=True),
    _one("Space", "tick", 2),
    _one("I", "ice", 3),
    _one("Enter", "pick", 2),
    _one("Tab", "next_maze"),
    _one("K", "follow_ink"),
    _NUMBERS,
    _one("P", "play", 1),
    _HELP,
    _one("Esc", "back", 1),
]
INKING = [
    Binding("Arrows", "cursor", {"way": "move_cursor"}, 4, repeats=True),
    _one("Enter", "use_tool", 4),
    Binding("1–3", "ink_tool", {"digit": "tool"}),
    Binding("[ ]", "ink", {"[": "weaker", "]": "stronger"}, repeats=True),
    Binding("U", "undo", {"u": "undo", "ctrl+z": "undo"}, 2),
    Binding("Y", "redo", {"y": "redo", "ctrl+y": "redo", "shift+ctrl+z": "redo"}, 3),
    _one("I", "invert"),
    _one("P", "play", 1),
    _HELP,
    _one("Esc", "back", 1),
]

MENU = [
    Binding(
        "Arrows", "choose", {"way": "choose", "tab": "next", "shift+tab": "previous"}, repeats=True
    ),
    Binding("Enter", "open", {"enter": "accept", "space": "accept"}),
    _one("Esc", "back"),
]
TYPING = [
    Binding(
        "Arrows",
        "cursor",
        {"backspace": "backspace", "delete": "delete", "home": "line_start", "end": "line_end"},
        repeats=True,
    ),
    Binding("Ctrl+V", "paste", {"ctrl+v": "paste_text"}),
    *MENU,
]


def closed_by(*keys: str) -> list[Binding]:
    """For a dialog that the key which opened it also closes."""
    return [*MENU, Binding("Esc", "back", dict.fromkeys(keys, "back"))]
