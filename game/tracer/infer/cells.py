"""Which two numbers of a recursion are its cell: those that change by one step at each call."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, islice

from game.tracer.results import Call, RowCol
from game.tracer.run.recorder import Search
from game.tracer.run.source import Source
from game.tracer.values import Seen, numbers_in, numbers_of

Keys = tuple[str, str]  # as the program would write them: "row", or "path[-1][0]"

_SAMPLE = 400  # calls
_SHARE_OF_STEPS = 0.9  # the rest may be portals
_MAKER = re.compile("gen|carv|creat|build|make|break|dig", re.IGNORECASE)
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


def gone_on_from(visits: list[Visit]) -> set[RowCol]:
    return {visit.cell for visit in visits if visit.children}


def is_a_maker(source: Source, function: str) -> int:
    """How much it looks like a function that makes a maze: 0 for not at all."""
    by_name = 2 if _MAKER.search(function) else 0
    return by_name + bool(source.reached_from(function) & _CHANCE)


def find_keys(search: Search) -> Keys | str:
    """The two numbers, or else the reason that there are none."""
    links = list(islice(_links(search), _SAMPLE))
    numbers = {
        number: numbers_of(call.arguments | (call.defaults or {})) for number, call, _ in links
    }
    names = [name for name in numbers[0] if all(name in each for each in numbers.values())]
    pairs = sorted(combinations(names, 2), key=lambda it: names.index(it[1]) - names.index(it[0]))
    if len(links) == 1 and pairs:
        return pairs[0]
    best, best_rank, has_leaps = None, (False, 0), False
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
            best, best_rank = (one, other), rank
        is_flat = any(down for down, _ in straight) and any(right for _, right in straight)
        has_leaps |= is_flat and len(straight) >= _SHARE_OF_STEPS * len(shifts)
    if best:
        return best
    if has_leaps:
        return "leaps"
    if pairs and all(each == numbers[0] for each in numbers.values()) and search.ending:
        return pairs[0]  # it calls itself for ever on one cell
    arguments = search.calls[0].arguments.values()
    return (
        "in_object"
        if any(isinstance(it, Seen) and it.attributes for it in arguments)
        else "no_cell"
    )


def _are_named_as_a_pair(one: str, other: str) -> bool:
    """As `at_x` and `at_y` are."""
    endings = ("x", "y"), ("y", "x"), ("row", "col"), ("r", "c"), ("i", "j"), ("[0]", "[1]")
    one, other = one.lower(), other.lower()
    return any(one.endswith(a) and one.removesuffix(a) + b == other for a, b in endings)


def visits_of(search: Search, keys: Keys, start: RowCol = (0, 0)) -> list[Visit]:
    """The first key is the row. A call that lacks the numbers is where its caller is."""
    visits: dict[int, Visit] = {}
    for number, call, above in _links(search):
        parent = visits.get(above)
        cell = cell_of(call, keys) or (parent.cell if parent else start)
        visits[number] = Visit(number, call, cell, parent, parent.depth + 1 if parent else 1)
        if parent:
            parent.children.append(visits[number])
    return list(visits.values())


@cache
def names_in(keys: Keys) -> frozenset[str]:
    """The arguments that hold the two numbers."""
    return frozenset(re.split(r"[.\[]", key)[0] for key in keys)


def cell_of(call: Call, keys: Keys) -> RowCol | None:
    found = call.arguments | call.defaults if call.defaults else call.arguments
    if keys[0] not in found or keys[1] not in found:
        names = names_in(keys)
        found = {key: n for name in names for key, n in numbers_in(name, found.get(name))}
    row, col = found.get(keys[0]), found.get(keys[1])
    return (row, col) if type(row) is int and type(col) is int else None


def _links(search: Search) -> Iterator[tuple[int, Call, int]]:
    """Each call of the search's own function, with the number of the one that it is under."""
    function, nearest = search.calls[0].function, {-1: -1}
    for number, call in enumerate(search.calls):
        nearest[number] = nearest[call.caller]
        if call.function is function:
            yield number, call, nearest[number]
            nearest[number] = number
