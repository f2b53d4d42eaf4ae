"""Other mazes of a program's own size, with its own ends and its own frame."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from random import Random

from game.tracer.infer.grid import beside
from game.tracer.results import RowCol

Walls = frozenset[RowCol]

_MOST_GAPS = 2  # in a frame, besides the ends


@dataclass
class Plot:
    rows: int
    cols: int
    start: RowCol
    exits: list[RowCol]
    own: Walls
    unusable: Walls  # past the end of a short row

    def __post_init__(self) -> None:
        self.cells = [(row, col) for row in range(self.rows) for col in range(self.cols)]
        ends = {self.start, *self.exits}
        sides = [
            {cell for cell in self.cells if cell[axis] == at} - ends
            for axis, size in enumerate((self.rows, self.cols))
            for at in (0, size - 1)
        ]
        border = set().union(*sides)
        gaps = len(border - self.own)
        is_framed = gaps <= _MOST_GAPS and gaps < len(border) / 5
        is_shut_in = border.isdisjoint(self.distances(self.own))
        kept = (
            border
            if is_shut_in or is_framed
            else set().union(*(side for side in sides if side <= self.own))
        )
        self.frame = (self.unusable | (kept if is_shut_in else self.own & kept)) - ends
        self.free = [cell for cell in self.cells if cell not in kept | ends | self.unusable]

    def text(self, walls: Walls) -> tuple[str, ...]:
        symbols = dict.fromkeys(walls, "#") | dict.fromkeys(self.exits, "E") | {self.start: "S"}
        return tuple(
            "".join(symbols.get((row, col), ".") for col in range(self.cols))
            for row in range(self.rows)
        )

    def walls_in(self, text: tuple[str, ...]) -> Walls:
        return frozenset(cell for cell in self.cells if text[cell[0]][cell[1]] == "#")

    def distances(self, walls: Collection[RowCol], has_slants: bool = False) -> dict[RowCol, int]:
        """To each cell that can be reached without passing an exit."""
        distances, reached = {self.start: 0}, [self.start]
        for row, col in reached:
            slants = [(row + a, col + b) for a in (-1, 1) for b in (-1, 1)] if has_slants else []
            for near in beside((row, col)) + slants if (row, col) not in self.exits else ():
                is_inside = 0 <= near[0] < self.rows and 0 <= near[1] < self.cols
                if (
                    is_inside
                    and near not in distances
                    and (near not in walls or near in self.exits)
                ):
                    distances[near] = distances[row, col] + 1
                    reached.append(near)
        return distances

    def has_route(self, walls: Collection[RowCol], has_slants: bool = False) -> bool:
        return not self.distances(walls, has_slants).keys().isdisjoint(self.exits)

    def mazes(self, seed: int) -> Iterator[Walls]:
        """By turns: winding corridors, the same with loops, scattered walls, and no route."""
        chance = Random(seed)
        while True:
            yield self._corridors(chance, 0)
            yield self._corridors(chance, chance.randint(1, 4))
            share = chance.uniform(0.2, 0.45)
            yield self.frame | {cell for cell in self.free if chance.random() < share}
            yield self._cut(self._corridors(chance, 2), chance)

    def _corridors(self, chance: Random, loops: int) -> Walls:
        closed, dug = set(self.free), {self.start}
        thread = [self.start]
        while thread:
            ahead = [
                it
                for it in beside(thread[-1])
                if it in closed and len(dug.intersection(beside(it))) == 1
            ]
            if ahead:
                thread.append(cell := chance.choice(ahead))
                closed.remove(cell)
                dug.add(cell)
            else:
                thread.pop()
        for end in self.exits:
            if dug.isdisjoint(beside(end)) and (
                ways_in := [it for it in beside(end) if it in closed]
            ):
                closed.remove(chance.choice(ways_in))
        standing = [cell for cell in self.free if cell in closed]
        return self.frame | closed.difference(chance.sample(standing, min(loops, len(standing))))

    def _cut(self, walls: Walls, chance: Random) -> Walls:
        """Wall up every cell at one distance from the start."""
        distances = self.distances(walls)
        nearest = min((distances[cell] for cell in self.exits if cell in distances), default=0)
        ring = chance.randint(max(1, nearest // 3), max(1, nearest - 1))
        return walls | {cell for cell in self.free if distances.get(cell) == ring}
