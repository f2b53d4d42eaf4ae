"""The breadth-first flood that guides `shortest`."""

from array import array
from dataclasses import dataclass

from game.jobs import checkpoint
from game.maze import DEFAULT_ORDER, Graph, Maze, Order, Position

_POSITIONS_A_CHECKPOINT = 1500


@dataclass(frozen=True)
class Flood:
    reached: "array[Position]"  # nearest first
    ring_ends: "array[int]"  # `reached[: ring_ends[n]]` are within n moves
    on_route: bytearray  # by position; all 0 if no exit was reached
    moves: int | None  # the fewest to an exit


def zeros(count: int) -> "array[int]":
    """Return an array of zeros, made a slice at a time: 16 MB at once can take a whole frame."""
    numbers = array("i")
    while len(numbers) < count:
        checkpoint()
        numbers.frombytes(bytes(numbers.itemsize * min(count - len(numbers), 1 << 17)))
    return numbers


def flood(graph: Graph, start: Position, order: Order = DEFAULT_ORDER) -> Flood:
    """Spread from `start`, a move at a time, as far as the nearest exit.

    It goes forwards because keys and portals make moves that cannot be reversed. Of several
    shortest routes it keeps the one that `order` prefers.
    """
    pattern_at = graph.table.pattern_at
    moves = graph.table.in_order(order)
    exits = graph.exits
    came_by = zeros(graph.count)
    came_by[start] = 1
    ring = [start]
    reached = array("i", ring)
    ring_ends = array("i", [1])
    next_checkpoint = 0
    while ring and exits.isdisjoint(ring):
        inner = ring
        ring = []
        for here in inner:
            for move in moves[pattern_at[here]]:
                if not came_by[there := here + move]:
                    came_by[there] = move
                    ring.append(there)
        reached.fromlist(ring)
        ring_ends.append(count := len(reached))
        if count > next_checkpoint:
            next_checkpoint = count + _POSITIONS_A_CHECKPOINT
            checkpoint(min(1, 2 * count / graph.count))  # about half of a maze is wall

    on_route = bytearray(graph.count)
    if not ring:
        return Flood(reached, ring_ends[:-1], on_route, None)
    here = next(position for position in ring if position in exits)
    for count in range(len(ring_ends)):
        if not count % _POSITIONS_A_CHECKPOINT:
            checkpoint()
        on_route[here] = 1
        here -= came_by[here]
    return Flood(reached, ring_ends, on_route, len(ring_ends) - 1)


class Reach:
    """A flood laid out for drawing."""

    def __init__(self, maze: Maze, spread: Flood) -> None:
        self.graph = maze.graph
        self.shades = bytearray(maze.size)  # by cell: 0 if not reached, then 1 (near) to 255 (far)
        self.rings = zeros(maze.graph.count)  # by position: 1 + the moves to it, or 0
        ring = 0
        ring_count = len(spread.ring_ends)
        self.ring_count = ring_count
        cells = maze.graph.cells(spread.reached)
        for count, (position, cell) in enumerate(zip(spread.reached, cells, strict=True)):
            if not count % _POSITIONS_A_CHECKPOINT:
                checkpoint()
            if count == spread.ring_ends[ring]:
                ring += 1
            self.rings[position] = ring + 1
            if not self.shades[cell]:
                self.shades[cell] = self.shade_of(ring)

    def shade_of(self, ring: int) -> int:
        return 1 + 254 * ring // self.ring_count
