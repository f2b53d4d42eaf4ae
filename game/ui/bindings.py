"""Which key gives which command. The bar of keys and the help screen are drawn from these tables.

A screen carries out the command `hint` with its method `do_hint`. The key `way` stands for an arrow
or W, A, S or D, and its command is given the direction. The key `digit` is the same for 1 to 9.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Binding(NamedTuple):
    cap: str  # what its key cap says
    words: str  # the string `key.<words>` is for the bar, `help.<words>` for the help screen
    commands: dict[str, str]  # by keys, such as "shift+h"
    rank: int = 0  # the bar keeps the lowest ranks when it is short; 0 is never in it
    repeats: bool = False
    when_held: str = ""  # the command of its repeats, if that is another

    @property
    def plain_commands(self) -> list[str]:
        """Its commands, unless they need to be told a direction or a digit."""
        needs_more = any(keys.endswith(("way", "digit")) for keys in self.commands)
        return [] if needs_more else list(dict.fromkeys(self.commands.values()))


def single_key(cap: str, command: str, rank: int = 0, repeats: bool = False) -> Binding:
    """Return the binding of one key, whose words have the name of its command."""
    return Binding(cap, command, {cap.lower(): command}, rank, repeats)


HELP = Binding("F1", "help", {"f1": "help", "?": "help"}, 1)
NUMBERS = single_key("G", "numbers")

EVERYWHERE = [
    HELP,
    single_key("F11", "full_screen"),
    single_key("M", "mute"),
    Binding("+ / −", "zoom", {"+": "zoom_in", "-": "zoom_out"}, repeats=True),
    single_key("0", "fit"),
    single_key("Ctrl+V", "paste"),
]
PLAYING = [
    Binding("Arrows", "walk", {"way": "walk"}),
    Binding("Shift", "run", {"shift+way": "run"}),
    single_key("H", "hint", 1),
    single_key("Shift+H", "whole_route"),
    single_key("Space", "auto_solve", 1),
    Binding("U", "undo", {"u": "undo", "ctrl+z": "undo"}, 2, repeats=True, when_held="undo_more"),
    Binding("Ctrl+Y", "redo", {"ctrl+y": "redo", "shift+ctrl+z": "redo"}, repeats=True),
    single_key("R", "restart", 3),
    single_key("Enter", "take_back"),
    single_key("E", "edit"),
    single_key("Ctrl+C", "share"),
    NUMBERS,
    single_key("Esc", "menu", 1),
]
STEPPING = [
    single_key("Space", "pause", 1),
    Binding("← →", "step", {"left": "step_back", "right": "step_on"}, 1, repeats=True),
    Binding("Shift+→", "finish_call", {"shift+right": "finish_call"}, repeats=True),
    Binding("↑ ↓", "speed", {"up": "faster", "down": "slower"}, 3),
    single_key("Home", "to_start"),
]
LEAVING = [
    NUMBERS._replace(rank=8),
    Binding("Enter", "to_end", {"enter": "to_end", "end": "to_end"}, 1),
    HELP,
    single_key("Esc", "back", 1),
]
WATCHING = [
    *STEPPING,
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
    single_key("Tab", "next_solver", 3),
    single_key("O", "next_order", 5),
    single_key("C", "code", 2),
    single_key("L", "textbook", 4),
    single_key("F", "forget", 7),
    single_key("T", "table", 6),
    *LEAVING,
]
# With the code shut, the bar has only these, though every key above still works.
WATCHING_PLAINLY = [
    single_key("Space", "pause", 1),
    Binding("Enter", "skip", {"enter": "to_end"}, 1),
    Binding("C", "show_code", {"c": "code"}, 1),
    single_key("Esc", "back", 1),
]
EDITING = [
    Binding("Arrows", "cursor", {"way": "move_cursor"}, repeats=True),
    single_key("Enter", "place", 3),
    Binding("Shift", "draw", {"shift+way": "draw"}, 5, repeats=True),
    Binding("Del", "erase", {"delete": "erase", "backspace": "erase"}),
    Binding("1–9", "tool", {"digit": "tool"}),
    Binding("N, B", "more_tools", {"n": "tool_n", "b": "tool_b"}),
    single_key("P", "play", 1),
    single_key("Space", "auto_solve", 2),
    single_key("T", "details", 2),
    single_key("H", "idea", 6),
    single_key("G", "generate", 4),
    Binding("U", "undo", {"u": "undo", "ctrl+z": "undo"}, 1, repeats=True),
    Binding("Y", "redo", {"y": "redo", "ctrl+y": "redo", "shift+ctrl+z": "redo"}, 7, repeats=True),
    single_key("Ctrl+S", "save", 1),
    single_key("Ctrl+C", "copy"),
    HELP,
    single_key("Esc", "menu", 1),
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
    single_key("Delete", "delete_level"),
    Binding("U", "undo_deletion", {"u": "undo_deletion", "ctrl+z": "undo_deletion"}),
    HELP,
    single_key("Esc", "back", 1),
]
CALENDAR = [
    Binding("Arrows", "choose", {"way": "choose"}, 1, repeats=True),
    Binding("Enter", "open", {"enter": "open", "space": "open"}, 1),
    Binding("PgUp PgDn", "month", {"pageup": "month_before", "pagedown": "next_month"}, 2),
    single_key("Esc", "back", 1),
]
FINISHING = [
    Binding(
        "Arrows", "choose", {"way": "choose", "tab": "next", "shift+tab": "previous"}, repeats=True
    ),
    Binding("Enter", "accept", {"enter": "accept", "space": "accept"}, 1),
    single_key("R", "try_again", 1),
    single_key("C", "compare", 1),
    single_key("Ctrl+C", "share"),
    NUMBERS,
    HELP,
    single_key("Esc", "home", 1),
]
ENDING = [Binding("Enter", "home", {"enter": "home", "space": "home", "esc": "home"}, 1)]
MENU = [
    Binding(
        "Arrows", "choose", {"way": "choose", "tab": "next", "shift+tab": "previous"}, repeats=True
    ),
    Binding("Enter", "open", {"enter": "accept", "space": "accept"}),
    single_key("Esc", "back"),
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
    """Return the keys of a dialog that the key which opened it also closes."""
    return [*MENU, Binding("Esc", "back", dict.fromkeys(keys, "back"))]


def reworded(keys: Sequence[Binding], words: Mapping[str, str]) -> list[Binding]:
    """Return some keys, with new words in place of the old ones that `words` names."""
    return [key._replace(words=words.get(key.words, key.words)) for key in keys]


def pause_words(is_over: bool, is_paused: bool) -> str:
    """Return the words for what Space would do now in auto-solve."""
    if is_over:
        return "again"
    return "go_on" if is_paused else "pause"
