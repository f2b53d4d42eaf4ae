"""The keys of the importer's screens."""

from game.ui.bindings import HELP, NUMBERS, Binding, single_key

PREVIEWING = [
    Binding("Arrows", "cursor", {"way": "move_cursor"}, 3, repeats=True),
    single_key("Space", "tick", 2),
    single_key("I", "ice", 3),
    single_key("Enter", "pick", 2),
    single_key("Tab", "next_maze"),
    single_key("K", "follow_ink"),
    NUMBERS,
    single_key("P", "play", 1),
    HELP,
    single_key("Esc", "back", 1),
]
INKING = [
    Binding("Arrows", "cursor", {"way": "move_cursor"}, 4, repeats=True),
    single_key("Enter", "use_tool", 4),
    Binding("1–3", "ink_tool", {"digit": "tool"}),
    Binding("[ ]", "ink", {"[": "weaker", "]": "stronger"}, repeats=True),
    Binding("U", "undo", {"u": "undo", "ctrl+z": "undo"}, 2),
    Binding("Y", "redo", {"y": "redo", "ctrl+y": "redo", "shift+ctrl+z": "redo"}, 3),
    single_key("I", "invert"),
    single_key("P", "play", 1),
    HELP,
    single_key("Esc", "back", 1),
]
