"""Which two numbers of a recursion are its cell: those that change by one step at each call."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, islice

from game.tools.tracer.log import Call, Facts, Recursion, RowCol
from game.tools.tracer.values import Variables, numbers_in, numbers_of

CellKeys = tuple[str, str]  # as the program would write them: "row", or "path[-1][0]"

_SAMPLE = 400  # calls
_SHARE_OF_STEPS = 0.9  # the rest may be portals
_MAKER = re.compile(
    "gen|carv|creat|build|make|break|dig|(print|show|display|draw)_?(maze|grid|board)$",
    re.IGNORECASE,
)
_CHANCE = {"shuffle", "choice", "randint", "randrange", "random", "sample"}


@dataclass(slots=True, eq=False)
class Visit:
    """A call of the solver."""

    number: int  # among all the calls of the search
    call: Call
    cell: RowCol
    parent: "Visit | None"
    depth: int
    children: "list[Visit]" = field(default_factory=list)

    @property
    def way(self) -> RowCol:
        """The change of row and of column from its caller."""
        row, col = self.parent.cell if self.parent else self.cell
        return self.cell[0] - row, self.cell[1] - col

    @property
    def goes_on(self) -> bool:
        return any(child.cell != self.cell for child in self.children)


def gone_on_from(visits: list[Visit]) -> set[RowCol]:
    return {visit.cell for visit in visits if visit.goes_on}


def is_a_maker(facts: Facts, function: str) -> int:
    """Return how much it looks like a function that makes or prints a maze: 0 for not at all."""
    by_name = 2 if _MAKER.search(function) else 0
    return by_name + bool(_CHANCE.intersection(facts.reached_from(function)))


def find_keys(search: Recursion) -> CellKeys | str:
    """Return the two numbers, or else the reason that there are none."""
    links = list(islice(_links(search), _SAMPLE))
    numbers = {number: numbers_of(call.arguments) for number, call, _ in links}
    # A first call with no cell finds the start, and is where the call that it makes is.
    first = numbers[links[1][0]] if len(links) > 1 else {}
    numbers[0] = first | numbers_of(search.calls[0].arguments | search.defaults)
    names = [name for name in numbers[0] if all(name in each for each in numbers.values())]
    pairs = sorted(combinations(names, 2), key=lambda it: names.index(it[1]) - names.index(it[0]))
    if len(links) == 1 and pairs:
        return pairs[0]
    best = None
    best_rank = False, 0
    has_leaps = False
    for one, other in pairs:
        cells = {number: (each[one], each[other]) for number, each in numbers.items()}
        moves = {(cells[above], cells[number]) for number, _, above in links[1:]}
        shifts = [(to[0] - at[0], to[1] - at[1]) for at, to in moves if at != to]
        straight = [shift for shift in shifts if 0 in shift]
        steps = sum(abs(down + right) == 1 for down, right in straight)
        # A counter of depth always adds 1, and must not pass for half of a diagonal move.
        is_counter = any(len(set(axis)) == 1 for axis in zip(*shifts, strict=True))
        slants = 0 if is_counter else sum(abs(down * right) == 1 for down, right in shifts)
        rank = _are_named_as_a_pair(one, other), steps
        if steps and rank > best_rank and steps + slants >= _SHARE_OF_STEPS * len(shifts):
            best = one, other
            best_rank = rank
        is_flat = any(down for down, _ in straight) and any(right for _, right in straight)
        has_leaps |= is_flat and len(straight) >= _SHARE_OF_STEPS * len(shifts)
    if best:
        return best
    if has_leaps:
        return "leaps"
    if pairs and all(each == numbers[0] for each in numbers.values()) and search.ending:
        return pairs[0]  # it calls itself for ever on one cell
    arguments = search.calls[0].arguments.values()
    is_in_object = any(isinstance(it, dict) and it.get("attributes") for it in arguments)
    return "in_object" if is_in_object else "no_cell"


def _are_named_as_a_pair(one: str, other: str) -> bool:
    """Tell whether their names go together, as `at_x` and `at_y` do."""
    endings = ("x", "y"), ("y", "x"), ("row", "col"), ("r", "c"), ("i", "j"), ("[0]", "[1]")
    one, other = one.lower(), other.lower()
    return any(one.endswith(a) and one.removesuffix(a) + b == other for a, b in endings)


def visits_of(search: Recursion, keys: CellKeys, start: RowCol | None = None) -> list[Visit]:
    """The first key is the row. A call that lacks the numbers is where its caller is."""
    links = list(_links(search))
    visits = dict[int, Visit]()
    firsts = [
        search.calls[0].arguments | search.defaults,
        *(it.arguments for _, it, _ in links[:2]),
    ]
    start = next(filter(None, (_cell_in(it, keys) for it in firsts)), start) or (0, 0)
    for number, call, above in links:
        parent = visits.get(above)
        cell = _cell_in(call.arguments, keys) or (parent.cell if parent else start)
        visits[number] = Visit(number, call, cell, parent, parent.depth + 1 if parent else 1)
        if parent:
            parent.children.append(visits[number])
    return list(visits.values())


def stack_of(newest: Visit) -> list[Visit]:
    stack = [newest]
    while parent := stack[-1].parent:
        stack.append(parent)
    return stack[::-1]


@cache
def _names_in(keys: CellKeys) -> frozenset[str]:
    """Return the arguments that hold the two numbers."""
    return frozenset(re.split(r"[.\[]", key)[0] for key in keys)


def _cell_in(found: Variables, keys: CellKeys) -> RowCol | None:
    if keys[0] not in found or keys[1] not in found:
        names = _names_in(keys)
        found = {key: n for name in names for key, n in numbers_in(name, found.get(name))}
    row, col = found.get(keys[0]), found.get(keys[1])
    return (row, col) if type(row) is int and type(col) is int else None


def _links(search: Recursion) -> Iterator[tuple[int, Call, int]]:
    """Yield each call of the search's own function, with the number of the one that it is under."""
    function = search.calls[0].function
    nearest = {-1: -1}
    for number, call in enumerate(search.calls):
        nearest[number] = nearest[call.caller]
        if call.function is function:
            yield number, call, nearest[number]
            nearest[number] = number
