"""The keys of the screens that step through a program."""

from game.ui.bindings import LEAVING, STEPPING, Binding, single_key

_BY_LINES = [
    *STEPPING,
    Binding("PgUp PgDn", "clicker", {"pageup": "step_back", "pagedown": "step_on"}, repeats=True),
    Binding("[ ]", "exits", {"[": "route_before", "]": "next_route"}, repeats=True),
    single_key("C", "code", 4),
]
TEXTBOOK = [
    *_BY_LINES,
    single_key("Tab", "next_solver", 2),
    single_key("O", "next_order", 5),
    *LEAVING[:-1],
    Binding("Esc", "back", {"esc": "back", "l": "back"}, 1),
]
TRACING = [*_BY_LINES, single_key("R", "run_again", 1), *LEAVING]
