"""Pick the recursion that solves a maze, and put together all that was worked out about it."""

from dataclasses import dataclass

from game.strings import Message, Refusal
from game.tools.tracer.infer.advice import obstacle, why_no_search
from game.tools.tracer.infer.cells import CellKeys, Visit, find_keys, is_a_maker, visits_of
from game.tools.tracer.infer.exits import ExitFinder, FoundExits
from game.tools.tracer.infer.grid import SearchedGrid, find_grid
from game.tools.tracer.infer.walls import Terrain, find_terrain
from game.tools.tracer.log import Facts, Log, Recursion, RowCol
from game.tools.tracer.request import Request

_SURELY_A_MAKER = 2


class _HasNoCell(Refusal):
    """A recursion has no arguments that move as a cell would, so it may be no search."""


@dataclass
class Inference:
    log: Log
    search: Recursion
    keys: CellKeys  # the row first
    is_swapped: bool  # the program has the column first
    visits: list[Visit]
    ground: SearchedGrid
    terrain: Terrain
    exits: FoundExits

    @property
    def function(self) -> str:
        return self.search.function.name

    @property
    def facts(self) -> Facts:
        return self.log.sources[self.search.function.file]

    @property
    def start(self) -> RowCol:
        return self.visits[0].cell

    @property
    def tables_of_one_row(self) -> list[str]:
        return [table.name for table in self.search.tables if table.has_one_row]

    def wall_cells(self) -> frozenset[RowCol]:
        closed = (*self.terrain.walls, None)
        return frozenset(cell for cell in self.ground.cells if self.ground.at(cell) in closed)

    def notes(self) -> list[Message]:
        walls = self.wall_cells()
        ends = [("trace.exit_on_wall", cell) for cell in self.exits.cells if self.exits.is_sure]
        ends.append(("trace.start_on_wall", self.start))
        return [Message(key, cell=cell) for key, cell in ends if cell in walls]


def understand(log: Log, request: Request) -> Inference:
    if log.ending and log.ending.cause == "elsewhere":
        raise obstacle(log.ending)
    refusals = []
    for likeness, search in _candidates(log):
        facts = log.sources[search.function.file]
        unused = (it for it in facts.routines if facts.is_recursive(it) and it not in log.counts)
        has_solver = any(not is_a_maker(facts, name) for name in unused)
        if likeness >= _SURELY_A_MAKER and has_solver and not request.function:
            break  # it only made the maze
        try:
            return _inference(log, search, request)
        except Refusal as refusal:
            refusals.append(refusal)
            if not likeness and (not isinstance(refusal, _HasNoCell) or request.function):
                break  # a function that makes the maze must not stand in for it
    is_telling = [it for it in refusals if not isinstance(it, _HasNoCell)]
    raise (
        next(iter(is_telling), None)
        or why_no_search(log, request)
        or next(iter(refusals), Refusal("trace.no_recursion"))
    )


def _inference(log: Log, search: Recursion, request: Request) -> Inference:
    if isinstance(keys := find_keys(search), str):
        kind = _HasNoCell if keys == "no_cell" else Refusal
        raise kind(f"trace.{keys}", function=search.function.name)
    facts = log.sources[search.function.file]
    visits = visits_of(search, keys)
    ground, is_swapped = find_grid(search, keys, visits, facts)
    if is_swapped:
        visits = visits_of(search, keys := (keys[1], keys[0]))
    exits = ExitFinder(search, facts, ground, keys, is_swapped, visits).find()
    if request.exits:
        exits = _asked_exits(request.exits, ground, exits)
    terrain = find_terrain(ground, visits, exits.cells, request.wall)
    return Inference(log, search, keys, is_swapped, visits, ground, terrain, exits)


def _asked_exits(cells: tuple[RowCol, ...], ground: SearchedGrid, found: FoundExits) -> FoundExits:
    for row, col in cells:
        if ground.at((row, col)) is None:
            end = Message("read.the_exit")
            size = {"rows": ground.rows, "cols": ground.cols}
            raise Refusal("read.end_outside", line=None, end=end, row=row, col=col, **size)
    return FoundExits(list(cells), True, found.yes_line if set(found.cells) <= set(cells) else None)


def _candidates(log: Log) -> list[tuple[int, Recursion]]:
    """Return a recursion of each function. Those most like a maker of mazes come last."""
    chosen: dict[str, Recursion] = {}
    for search in log.recursions:
        if search.calls and (search.function.name not in chosen or search.has_recursed):
            chosen[search.function.name] = search
    found = [(is_a_maker(log.sources[it.function.file], name), it) for name, it in chosen.items()]
    return sorted(found, key=lambda each: (each[0], not each[1].has_recursed))
