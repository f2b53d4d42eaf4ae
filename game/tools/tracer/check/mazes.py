"""Other mazes of a program's own size, with its own ends and its own frame."""

from collections.abc import Callable, Collection, Iterator
from copy import copy
from dataclasses import dataclass
from functools import partial
from itertools import combinations, count, pairwise, product
from random import Random

from game.tools.tracer.infer.grid import beside
from game.tools.tracer.log import RowCol
from game.tools.tracer.request import STRAIGHT, Shift
from game.tools.tracer.results import MazeRows

WallCells = frozenset[RowCol]  # the cells that are walls

_MOST_GAPS = 2  # in a frame, besides the ends
_FEW_CELLS = 7  # with no more free cells than this, every maze is tried
_SMALL = 40  # open cells
_STEPS_TO_FIND_A_ROUTE = 12_000


@dataclass
class Plot:
    rows: int
    cols: int
    start: RowCol
    exits: list[RowCol]
    own: WallCells
    unusable: WallCells  # past the end of a short row

    def __post_init__(self) -> None:
        self.cells = {(row, col) for row in range(self.rows) for col in range(self.cols)}
        ends = {self.start, *self.exits}
        corners = set(product((0, self.rows - 1), (0, self.cols - 1)))
        sides = [
            {cell for cell in self.cells if cell[axis] == at} - (ends - corners)
            for axis, size in enumerate((self.rows, self.cols))
            for at in (0, size - 1)
        ]
        border = set().union(*sides) - ends
        gaps = len(border - self.own)
        is_framed = gaps <= _MOST_GAPS and gaps < len(border) / 5 and ends.isdisjoint(corners)
        is_inland = 0 < self.start[0] < self.rows - 1 and 0 < self.start[1] < self.cols - 1
        is_shut_in = is_inland and border.isdisjoint(self.flood(self.own))
        walled = (side for side in sides if side <= self.own - ends)
        kept = border if is_shut_in or is_framed else set().union(*walled)
        self.frame = (self.unusable | (kept if is_shut_in else self.own & kept)) - ends
        self.free = sorted(self.cells - kept - ends - self.unusable)

    def starting_at(self, start: RowCol) -> "Plot":
        """Return the plot with another start. The old one stays floor."""
        moved = copy(self)
        moved.start = start
        moved.free = [cell for cell in self.free if cell != start]
        return moved

    def begins_in_a_dead_end(self, walls: WallCells, ways: frozenset[Shift]) -> bool:
        """Tell whether just one move leads to the start, so that no route passes through it."""
        row, col = self.start
        near = {(row + by * down, col + by * right) for down, right in ways for by in (-1, 1)}
        return len(near & self.cells - walls) == 1

    def drawing(self, walls: WallCells) -> MazeRows:
        symbols = dict.fromkeys(walls, "#") | dict.fromkeys(self.exits, "E") | {self.start: "S"}
        return tuple(
            "".join(symbols.get((row, col), ".") for col in range(self.cols))
            for row in range(self.rows)
        )

    def walls_in(self, drawing: MazeRows) -> WallCells | None:
        """Return the walls of a drawing, or None if it is not a maze of this plot."""
        symbols = {(r, c): it for r, row in enumerate(drawing) for c, it in enumerate(row)}
        walls = frozenset(cell for cell, symbol in symbols.items() if symbol == "#")
        return walls if self.drawing(walls) == drawing else None

    def flood(self, walls: WallCells, ways: Collection[Shift] = STRAIGHT) -> dict[RowCol, RowCol]:
        """Return each cell that can be reached, nearest first, with the cell before it."""
        came_from = {self.start: self.start}
        reached = [self.start]
        ways = sorted(ways)
        for cell in reached:
            for down, right in ways if cell not in self.exits else ():
                near = cell[0] + down, cell[1] + right
                if near in self.cells and near not in came_from and near not in walls:
                    came_from[near] = cell
                    reached.append(near)
        return came_from

    def route(self, walls: WallCells, ways: Collection[Shift] = STRAIGHT) -> list[RowCol]:
        """Return a shortest route, which is empty if there is none."""
        came_from = self.flood(walls, ways)
        route = [cell for cell in came_from if cell in self.exits][:1]
        while route and route[-1] != self.start:
            route.append(came_from[route[-1]])
        return route[::-1]

    def needs(self, walls: WallCells, ways: frozenset[Shift]) -> set[Shift]:
        """Return the ways that every route must go."""
        used = set(ways_along(self.route(walls, ways)))
        return {way for way in used if not self.route(walls, ways - {way})}

    def is_small(self, walls: WallCells) -> bool:
        """Tell whether it has so few cells, and no loops, that no sound search of it is long."""
        reached = self.flood(walls)
        links = sum(near in reached for cell in reached for near in beside(cell)) // 2
        return links < len(reached) <= _SMALL

    def mazes(self, seed: int) -> Iterator[WallCells]:
        """Yield the mazes that are built on purpose, and then several kinds by turns."""
        if len(self.free) <= _FEW_CELLS:
            for size in range(len(self.free) + 1):
                yield from map(self.frame.union, combinations(self.free, size))
            return
        builder = _Builder(self, Random(seed))
        yield from builder.purposeful()
        for turn in count():
            yield from builder.assorted(turn)


def ways_along(route: list[RowCol]) -> list[Shift]:
    return [(to[0] - at[0], to[1] - at[1]) for at, to in pairwise(route)]


def _goes(way: Shift, route: list[RowCol]) -> bool:
    return way in ways_along(route)


def _runs_along(axis: int, side: int, route: list[RowCol]) -> bool:
    return sum(cell[axis] == side for cell in route[1:-1]) > 1


class _Builder:
    def __init__(self, plot: Plot, chance: Random) -> None:
        self._plot = plot
        self._chance = chance
        self._free = frozenset(plot.free)
        self._stops = chance.sample(plot.free, len(plot.free))  # a route passes each in turn

    def purposeful(self) -> Iterator[WallCells]:
        """Yield an open field, then corridors that go each way, along each side, and far."""
        plot = self._plot
        yield plot.frame
        routes = [self._route(partial(_goes, way), way) for way in sorted(STRAIGHT)]
        for axis, pick in product((0, 1), (min, max)):
            side = pick(cell[axis] for cell in plot.free)
            routes.append(self._route(partial(_runs_along, axis, side)))
        routes.append(max(self._wanderings(), key=len, default=[]))
        for route in filter(None, routes):
            yield self._walls(route)
            yield self._walls(self._branched(route))

    def assorted(self, turn: int) -> Iterator[WallCells]:
        chance = self._chance
        stop = self._stops[turn % len(self._stops)]
        winding = self._route(lambda it: stop in it, effort=0.05) or self._route(bool, effort=0.2)
        for route in winding, self._direct():
            dug = self._branched(route)
            yield self._walls(dug)
            yield self._walls(dug - set(chance.sample(route[1:-1], len(route) > 2)))  # a near miss
        looped = self._walls(self._branched(winding).union(chance.sample(self._stops, 3)))
        yield looped
        yield self._cut(looped)
        share = chance.uniform(0.2, 0.45)
        yield self._walls([cell for cell in self._stops if chance.random() > share])

    def _walls(self, dug: Collection[RowCol]) -> WallCells:
        return self._plot.frame | self._free.difference(dug)

    def _route(
        self,
        is_wanted: Callable[[list[RowCol]], bool],
        liked: Shift | None = None,
        effort: float = 1,
    ) -> list[RowCol]:
        return next(filter(is_wanted, self._wanderings(liked, effort)), [])

    def _wanderings(self, liked: Shift | None = None, effort: float = 1) -> Iterator[list[RowCol]]:
        """Yield corridors that wander to an exit and never touch themselves."""
        plot = self._plot
        chance = self._chance
        steps = effort * _STEPS_TO_FIND_A_ROUTE
        while steps > 0:
            thread = [plot.start]
            on_thread = {plot.start}
            tried = {plot.start}
            while thread:
                steps -= 1
                row, col = thread[-1]
                if ends := [it for it in beside((row, col)) if it in plot.exits]:
                    yield [*thread, ends[0]]
                    break
                ahead = [
                    it
                    for it in beside((row, col))
                    if it in plot.cells and it not in tried and it not in plot.frame
                    if len(on_thread.intersection(beside(it))) == 1
                ]
                if liked and (row + liked[0], col + liked[1]) in ahead and chance.random() < 0.5:
                    ahead = [(row + liked[0], col + liked[1])]
                if ahead:
                    thread.append(cell := chance.choice(ahead))
                    on_thread.add(cell)
                    tried.add(cell)
                else:
                    on_thread.remove(thread.pop())

    def _direct(self) -> list[RowCol]:
        """Return a route that only ever nears an exit, for a program that goes only two ways."""
        plot = self._plot
        chance = self._chance
        route = [plot.start]
        end = chance.choice(plot.exits)
        lean = chance.uniform(0.15, 0.85)
        while (here := route[-1]) != end:
            down, right = ((to > at) - (to < at) for at, to in zip(here, end, strict=True))
            ahead = [(here[0] + down, here[1]), (here[0], here[1] + right)]
            if not (ahead := [it for it in ahead if it != here and it not in plot.frame]):
                break
            route.append(ahead[-1] if chance.random() < lean else ahead[0])
        return route

    def _branched(self, route: list[RowCol]) -> set[RowCol]:
        """Add dead ends, which make no other route."""
        dug = {self._plot.start, *self._plot.exits, *route}
        growing = [self._plot.start, *route[:-1]]
        self._chance.shuffle(growing)
        while growing:
            ahead = [it for it in beside(growing[-1]) if it in self._free and it not in dug]
            if ahead := [it for it in ahead if len(dug.intersection(beside(it))) == 1]:
                growing.append(self._chance.choice(ahead))
                dug.add(growing[-1])
            else:
                growing.pop()
        return dug

    def _cut(self, walls: WallCells) -> WallCells:
        """Wall up cells of the shortest route until there is no route."""
        while cells := [it for it in self._plot.route(walls) if it in self._free]:
            walls |= {self._chance.choice(cells)}
        return walls
