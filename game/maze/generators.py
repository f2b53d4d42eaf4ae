"""Endless mazes. Rooms lie at odd rows and columns; a generator opens the walls between them.

Only `Random.random` is used: it alone gives the same numbers on every Python.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.jobs import checkpoint
from game.maze.grid import EXIT, FLOOR, START, WALL, Cell, check_size
from game.maze.maze import Maze
from game.strings import Refusal

Chance = Callable[[], float]

_UNJOINED, _FRONTIER = b"?!"
_ROOMS_A_CHECKPOINT = 1024


class _Site:
    """A grid of walls with every room still to be joined.

    A spare row at the end makes a look past any edge land on a wall, with no test for it.
    """

    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        self.room_count = (rows // 2) * (cols // 2)
        self.strides = (-cols, cols, -1, 1)
        solid = bytes([WALL]) * cols
        rooms = bytes([WALL, _UNJOINED]) * (cols // 2) + bytes([WALL])
        self.cells = bytearray((solid + rooms) * (rows // 2) + solid * 2)

    def room_rows(self) -> list[range]:
        cols = self.cols
        return [range(at + 1, at + cols, 2) for at in range(cols, self.rows * cols, 2 * cols)]

    def any_room(self, chance: Chance) -> Cell:
        row, col = divmod(int(chance() * self.room_count), self.cols // 2)
        return (2 * row + 1) * self.cols + 2 * col + 1

    def inner_walls(self) -> list[Cell]:
        """Return the cells that lie between two rooms, open or not."""
        between: list[Cell] = []
        for row in range(1, self.rows - 1):
            checkpoint()
            between += range(row * self.cols + 1 + row % 2, (row + 1) * self.cols - 1, 2)
        return between

    def open_rooms(self) -> None:
        self.cells = self.cells.replace(bytes([_UNJOINED]), bytes([FLOOR]))


def backtracker(site: _Site, chance: Chance) -> None:
    """Wander until stuck, then back up: long winding corridors."""
    cells = site.cells
    up, down, left, right = (2 * stride for stride in site.strides)
    here = site.any_room(chance)
    cells[here] = FLOOR
    forks: list[Cell] = []
    for joined in range(1, site.room_count):
        if not joined % _ROOMS_A_CHECKPOINT:
            checkpoint(joined / site.room_count)
        while True:
            free = []
            for leap in (up, down, left, right):
                if cells[here + leap] == _UNJOINED:
                    free.append(leap)
            if free:
                break
            here = forks.pop()
        if len(free) > 1:
            forks.append(here)
        leap = free[int(chance() * len(free))]
        cells[here + leap // 2] = cells[here + leap] = FLOOR
        here += leap


def prim(site: _Site, chance: Chance) -> None:
    """Grow from anywhere on the edge of what is joined: many short dead ends."""
    cells = site.cells
    leaps = [2 * stride for stride in site.strides]
    frontier = [site.any_room(chance)]
    for joined in range(site.room_count):
        if not joined % _ROOMS_A_CHECKPOINT:
            checkpoint(joined / site.room_count)
        pick = int(chance() * len(frontier))
        here = frontier[pick]
        frontier[pick] = frontier[-1]
        frontier.pop()
        cells[here] = FLOOR
        ways_in = []
        for leap in leaps:
            if (state := cells[here + leap]) == FLOOR:
                ways_in.append(leap)
            elif state == _UNJOINED:
                cells[here + leap] = _FRONTIER
                frontier.append(here + leap)
        if ways_in:
            cells[here + ways_in[int(chance() * len(ways_in))] // 2] = FLOOR


def kruskal(site: _Site, chance: Chance) -> None:
    """Open walls in any order, unless their two sides are already joined."""
    site.open_rooms()
    cells = site.cells
    cols = site.cols
    walls = site.inner_walls()
    leader = [0] * len(cells)  # 0 for the room that leads its group
    for left in range(len(walls), 0, -1):
        if not left % _ROOMS_A_CHECKPOINT:
            checkpoint(1 - left / len(walls))
        pick = int(chance() * left)
        wall = walls[pick]
        walls[pick] = walls[left - 1]
        stride = 1 if wall // cols % 2 else cols
        one, other = _group(leader, wall - stride), _group(leader, wall + stride)
        if one != other:
            leader[max(one, other)] = min(one, other)
            cells[wall] = FLOOR


def _group(leader: list[int], member: int) -> int:
    """Return the leader of a member's group. Members passed on the way are moved nearer to it."""
    while above := leader[member]:
        if not (higher := leader[above]):
            return above
        leader[member] = member = higher
    return member


def wilson(site: _Site, chance: Chance) -> None:
    """Walk at random until the maze is met, and keep the walk less its loops: no bias."""
    cells = site.cells
    leaps = [2 * stride for stride in site.strides]
    cells[site.any_room(chance)] = FLOOR
    left_by = [0] * len(cells)
    for number, rooms in enumerate(site.room_rows()):
        for room in rooms:
            here = room
            while cells[here] == _UNJOINED:
                checkpoint(2 * number / site.rows)
                for _ in range(_ROOMS_A_CHECKPOINT):
                    leap = leaps[int(chance() * 4)]
                    if (state := cells[here + leap]) != WALL:
                        left_by[here] = leap
                        here += leap
                        if state == FLOOR:
                            break
            here = room
            while cells[here] == _UNJOINED:
                cells[here] = cells[here + left_by[here] // 2] = FLOOR
                here += left_by[here]


def eller(site: _Site, chance: Chance) -> None:
    """Build a row at a time, knowing only which rooms of that row are already joined."""
    site.open_rooms()
    cells = site.cells
    room_rows = site.room_rows()
    leader = [0] * len(cells)
    for number, rooms in enumerate(room_rows, 1):
        checkpoint(number / len(room_rows))
        is_last = number == len(room_rows)
        for room in rooms[1:]:
            if is_last or chance() < 0.5:
                one, other = _group(leader, room - 2), _group(leader, room)
                if one != other:
                    leader[max(one, other)] = min(one, other)
                    cells[room - 1] = FLOOR
        if is_last:
            return
        groups: dict[int, list[Cell]] = {}
        for room in rooms:
            groups.setdefault(_group(leader, room), []).append(room)
        for group, members in groups.items():
            certain = members[int(chance() * len(members))]
            for room in members:
                if room == certain or chance() < 0.3:
                    cells[room + site.cols] = FLOOR
                    leader[room + 2 * site.cols] = group


def division(site: _Site, chance: Chance) -> None:
    """Split a hall by a wall with one gap, then split each half: long straight walls."""
    cells = site.cells
    cols = site.cols
    for row in range(1, site.rows - 1):
        cells[row * cols + 1 : (row + 1) * cols - 1] = bytes([FLOOR]) * (cols - 2)
    # The bytes for each length of wall, made once: a slice takes a bytearray fastest.
    walls = [bytearray([WALL]) * (2 * rooms - 1) for rooms in range(min(site.rows, cols) // 2 + 1)]
    halls = [(cols + 1, site.rows // 2, cols // 2)]  # first room, rooms down, rooms across
    splits = 0
    while halls:
        corner, high, wide = halls.pop()
        while high > 1 and wide > 1:  # go on with the second half; the first waits
            if not (splits := splits + 1) % _ROOMS_A_CHECKPOINT:
                checkpoint(min(1, 2 * splits / site.room_count))
            if high > wide or (high == wide and chance() < 0.5):
                cut = 1 + int(chance() * (high - 1))
                if cut > 1:
                    halls.append((corner, cut, wide))
                corner = corner + 2 * cut * cols
                high = high - cut
                first = corner - cols
                cells[first : first + 2 * wide - 1] = walls[wide]
                cells[first + 2 * int(chance() * wide)] = FLOOR
            else:
                cut = 1 + int(chance() * (wide - 1))
                if cut > 1:
                    halls.append((corner, high, cut))
                corner = corner + 2 * cut
                wide = wide - cut
                first = corner - 1
                cells[first : first + (2 * high - 1) * cols : cols] = walls[high]
                cells[first + 2 * cols * int(chance() * high)] = FLOOR


GENERATORS = {
    generator.__name__: generator
    for generator in (backtracker, prim, kruskal, wilson, eller, division)
}
MAX_SEED = 999_999_999


@dataclass(frozen=True)
class Recipe:
    """All that decides a maze. An even size is rounded up."""

    rows: int
    cols: int
    algorithm: str = "backtracker"
    seed: int = 0
    loops: int = 0  # the percentage of the walls left between rooms that is opened

    @property
    def size(self) -> tuple[int, int]:
        return self.rows | 1, self.cols | 1


def fresh_seed() -> int:
    """Return a seed short enough to tell a friend."""
    return Random().randrange(100_000)


def generate(recipe: Recipe) -> Maze:
    """Return a maze with its start and exit in opposite corners."""
    rows, cols = recipe.size
    if min(rows, cols) < 3 or max(rows, cols) < 5:
        raise Refusal("generate.too_small")
    check_size(rows, cols)
    site = _Site(rows, cols)
    chance = Random(recipe.seed).random
    GENERATORS[recipe.algorithm](site, chance)
    if recipe.loops:
        _open_loops(site, chance, recipe.loops)
    site.cells[cols + 1] = START
    site.cells[(rows - 1) * cols - 2] = EXIT
    return Maze(rows, cols, bytes(site.cells[: rows * cols]))


def _open_loops(site: _Site, chance: Chance, percent: int) -> None:
    """Open exactly that share of the walls between rooms, each with the same chance."""
    standing = (site.rows // 2 - 1) * (site.cols // 2 - 1)
    wanted = -(-standing * percent // 100)
    for count, wall in enumerate(site.inner_walls()):
        if not count % (4 * _ROOMS_A_CHECKPOINT):
            checkpoint()
        if site.cells[wall] == WALL:
            if chance() * standing < wanted:
                site.cells[wall] = FLOOR
                wanted -= 1
            standing -= 1
