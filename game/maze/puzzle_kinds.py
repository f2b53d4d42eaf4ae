"""For each kind of endless puzzle: how a grid begins, how it changes, and what makes it hard.

Changing anything here changes what every code means.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from typing import NamedTuple, TypeVar

from game.maze.boxes import Box
from game.maze.directions import Direction
from game.maze.generators import MAX_SEED, Chance, Recipe, generate
from game.maze.grid import FLOOR, RULE_SYMBOLS, USUAL_DEPTH, WALL, Cell
from game.maze.maze import Maze
from game.maze.rules import Fields, Rules

Item = TypeVar("Item")

UNFIT = 0  # a grid is no harder than this if it has no route, or does not need its rule
_NO_ROUTE = -10_000
_WAYS = tuple(Direction)
_BOX, _GATES = Box(3, 3, 5, 5), (1, 5, 9)  # a gate may lie in these rows and columns


class Explored(NamedTuple):
    route: list[Fields]  # a shortest one; empty if there is none
    reached: int  # the positions that are no further off than the exit

    @property
    def moves(self) -> int:
        return len(self.route) - 1


def explore(maze: Maze) -> Explored:
    """Search a grid breadth first. Building a graph for each try would take too long."""
    rules = Rules(maze, maze.boxes)
    states = [rules.first_state()]
    came_from: dict[Fields, Fields | None] = {states[0]: None}
    for state in states:
        if rules.is_out(state):
            route = [state]
            while before := came_from[route[-1]]:
                route.append(before)
            return Explored(route[::-1], len(states))
        for way in _WAYS:
            if type(after := rules.move(state, way)) is tuple and after not in came_from:
                came_from[after] = state
                states.append(after)
    return Explored([], len(states))


def _pick(items: Sequence[Item], chance: Chance) -> Item:
    return items[int(chance() * len(items))]


def _without(maze: Maze, symbols: str, instead: str = ".") -> Maze:
    """Return a maze with some symbols, and any rule of theirs, taken out."""
    cells = maze.cells.translate(bytes.maketrans(symbols.encode(), instead.encode() * len(symbols)))
    rules = frozenset(rule for rule in maze.rules if RULE_SYMBOLS[rule] != symbols)
    return Maze(maze.rows, maze.cols, cells, rules)


def _is_passage(maze: Maze, cell: Cell) -> bool:
    """Tell whether a cell lies between two rooms."""
    return sum(maze.row_col(cell)) % 2 == 1


def _round(maze: Maze, cell: Cell) -> tuple[Cell, ...]:
    """Return the four cells round one that is not on the border."""
    return cell - maze.cols, cell + maze.cols, cell - 1, cell + 1


def _walls_round(maze: Maze, cell: Cell) -> int:
    return sum(maze.cells[near] == WALL for near in _round(maze, cell))


@dataclass(frozen=True)
class Design:
    """One kind of puzzle at one difficulty."""

    rows: int
    cols: int
    goal: int  # the search stops at this hardness,
    tries: int  # or after this many changes
    things: str = ""  # symbols that the search places
    light: int | None = None

    def first(self, chance: Chance) -> Maze:
        """Return a grid for the search to begin with."""
        raise NotImplementedError

    def changed(self, maze: Maze, chance: Chance) -> Maze:
        """Return a grid with a small change."""
        raise NotImplementedError

    def hardness(self, maze: Maze) -> int:
        found = explore(maze)
        return self.hardness_of(maze, found) if found.route else _NO_ROUTE + found.reached

    def hardness_of(self, maze: Maze, found: Explored) -> int:
        """Score a grid that can be solved."""
        raise NotImplementedError

    def tidied(self, maze: Maze) -> Maze:
        return maze

    def _corridors(self, chance: Chance, loops: int = 0) -> Maze:
        return generate(Recipe(self.rows, self.cols, "wilson", int(chance() * MAX_SEED), loops))

    def _with_things(self, maze: Maze, chance: Chance) -> Maze:
        cells = bytearray(maze.cells)
        for symbol in self.things:
            spots = [cell for cell in self._spots(maze, symbol) if cells[cell] == maze.cells[cell]]
            cells[_pick(spots, chance)] = ord(symbol)
        return maze.with_cells(cells)

    def _with_a_thing_moved(self, maze: Maze, chance: Chance) -> Maze:
        symbol = _pick(self.things, chance)
        cells = bytearray(maze.cells)
        old = _pick(list(maze.find(symbol)), chance)
        new = _pick(self._spots(maze, symbol) or [old], chance)
        cells[old], cells[new] = cells[new], cells[old]
        return maze.with_cells(cells)

    def _spots(self, maze: Maze, symbol: str) -> list[Cell]:
        """Return the cells where a thing may go, which is any free room."""
        return [cell for cell in maze.find(".") if cell // maze.cols % 2 and cell % maze.cols % 2]


class Misleading(Design):
    """A plain maze, scored by the share of it that someone who heads for the exit walks in vain."""

    def first(self, chance: Chance) -> Maze:
        return self._corridors(chance, loops=3)

    def changed(self, maze: Maze, chance: Chance) -> Maze:
        return self.first(chance)

    def hardness_of(self, maze: Maze, found: Explored) -> int:
        seen = {maze.start}
        waiting = [(0, maze.start)]
        walked = 0
        while (cell := heappop(waiting)[1]) != maze.exits[0]:
            walked += 1
            for near in _round(maze, cell):
                if maze.cells[near] != WALL and near not in seen:
                    seen.add(near)
                    heappush(waiting, (-sum(maze.row_col(near)), near))  # the exit is bottom right
        return 1 + 200 * (walked - found.moves) // maze.size


class KeyMaze(Design):
    """A maze whose doors each guard the exit or a key, scored by what they add to par."""

    def first(self, chance: Chance) -> Maze:
        maze = self._corridors(chance)
        cells = bytearray(maze.cells)
        guarded = maze.exits[0]
        for key in self.things:
            came_from = _open_tree(maze, cells)
            passages = []
            while (guarded := came_from[guarded]) != maze.start:
                passages += [guarded] if _is_passage(maze, guarded) else []
            cells[_pick(passages[: len(passages) // 3 + 1], chance)] = ord(key.upper())
            free = [cell for cell in _open_tree(maze, cells) if cells[cell] == FLOOR]
            if not (dead_ends := [cell for cell in free if _walls_round(maze, cell) == 3]):
                return maze  # with no key it is unfit, and another is tried
            cells[guarded := _pick(dead_ends, chance)] = ord(key)
        return maze.with_cells(cells)

    def changed(self, maze: Maze, chance: Chance) -> Maze:
        return self.first(chance)

    def hardness_of(self, maze: Maze, found: Explored) -> int:
        unlocked = _without(maze, self.things + self.things.upper())
        return 100 * found.moves // explore(unlocked).moves - 100


def _open_tree(maze: Maze, cells: bytearray) -> dict[Cell, Cell]:
    """Return the cells that can be reached with no key, each with the one before it."""
    came_from = {maze.start: maze.start}
    reached = [maze.start]
    for cell in reached:
        for near in _round(maze, cell):
            if near not in came_from and chr(cells[near]) not in "#ABCD":
                came_from[near] = cell
                reached += [] if near in maze.exits else [near]
    return came_from


class PortalMaze(Design):
    """A maze that is cut into islands, scored by the number of portals on its route."""

    def first(self, chance: Chance) -> Maze:
        maze = self._corridors(chance)
        cells = bytearray(maze.cells)
        passages = [cell for cell in maze.find(".") if _is_passage(maze, cell)]
        on_route = [state[0] for state in explore(maze).route if state[0] in passages]
        for cut in range(len(self.things) // 2 + 1):
            cells[_pick(passages if cut % 2 else on_route, chance)] = WALL
        return self._with_things(maze.with_cells(cells), chance)

    def changed(self, maze: Maze, chance: Chance) -> Maze:
        return self._with_a_thing_moved(maze, chance)

    def hardness_of(self, maze: Maze, found: Explored) -> int:
        return 100 * sum(state[0] in maze.twins for state in found.route) + min(found.moves, 99)

    def _spots(self, maze: Maze, symbol: str) -> list[Cell]:
        rooms = super()._spots(maze, symbol)
        dead_ends = [cell for cell in rooms if _walls_round(maze, cell) == 3]
        return dead_ends if len(dead_ends) > len(self.things) else rooms


@dataclass(frozen=True)
class Hall(Design):
    """An open room. Its hardness is its par, with the moves that its rule adds counted twice."""

    rule: str = ""
    ground: str = ""  # the other symbols, each as often as it should be picked

    def first(self, chance: Chance) -> Maze:
        cells = bytearray([WALL]) * (self.rows * self.cols)
        for cell in self._inside:
            cells[cell] = ord(_pick(self.ground, chance))
        maze = Maze(self.rows, self.cols, bytes(cells), frozenset([self.rule]))
        return self._with_things(maze, chance)

    def changed(self, maze: Maze, chance: Chance) -> Maze:
        cell = _pick(self._inside, chance)
        cells = bytearray(maze.cells)
        if chr(cells[cell]) in self.things or chance() < 0.1:
            return self._with_a_thing_moved(maze, chance)
        cells[cell] = ord(_pick(self.ground, chance))
        return maze.with_cells(cells)

    def hardness_of(self, maze: Maze, found: Explored) -> int:
        added = self._moves_added(maze, found)
        return added + found.moves if added else UNFIT

    def tidied(self, maze: Maze) -> Maze:
        """Return the maze with wall in place of the floor that is walled off."""
        joined = [cell for symbol in self.things for cell in maze.find(symbol)]
        for cell in joined:
            round_about = _round(maze, cell)
            joined += [at for at in round_about if maze.cells[at] != WALL and at not in joined]
        return maze.with_cells(
            bytes(maze.cells[at] if at in joined else WALL for at in range(maze.size))
        )

    def _moves_added(self, maze: Maze, found: Explored) -> int:
        return found.moves - explore(_without(maze, RULE_SYMBOLS[self.rule])).moves

    @property
    def _inside(self) -> list[Cell]:
        rows, cols = range(1, self.rows - 1), range(1, self.cols - 1)
        return [row * self.cols + col for row in rows for col in cols]

    def _spots(self, maze: Maze, symbol: str) -> list[Cell]:
        return [cell for cell in self._inside if chr(maze.cells[cell]) not in self.things]


class Rink(Hall):
    """An ice rink, scored by its slides and then by its places to stop."""

    def hardness_of(self, maze: Maze, found: Explored) -> int:
        is_needed = self._moves_added(maze, found) != 0
        return 10 * found.moves + found.reached // 4 if is_needed else UNFIT


@dataclass(frozen=True)
class BoxMaze(Design):
    """A maze with a box, scored by the depth that it needs and then by its room to get lost in."""

    depth: int = 1

    def first(self, chance: Chance) -> Maze:
        cells = bytearray([WALL]) * (self.rows * self.cols)
        box = _BOX
        for row in range(1, self.rows, 2):
            cells[row * self.cols + 1 : (row + 1) * self.cols : 2] = b"." * (self.cols // 2)
        for cell in self._passages:
            cells[cell] = _pick(b"#.", chance)
        for row in range(box.top, box.top + box.height):
            first = row * self.cols + box.left
            cells[first : first + box.width] = b"@" * box.width
        maze = Maze(self.rows, self.cols, bytes(cells), frozenset(["boxes"]), self.depth)
        return self._with_things(maze, chance)

    def changed(self, maze: Maze, chance: Chance) -> Maze:
        if chance() < 0.15:
            return self._with_a_thing_moved(maze, chance)
        cells = bytearray(maze.cells)
        for cell in _pick(self._passages, chance), _pick(self._passages, chance):
            if cells[cell] in (WALL, FLOOR):
                cells[cell] = _pick(b"#.", chance)
        return maze.with_cells(cells)

    def hardness_of(self, maze: Maze, found: Explored) -> int:
        needed = max(len(state[3]) for state in found.route)
        while needed and explore(replace(maze, depth=needed - 1)).route:
            needed -= 1
        return 100 * needed + min((found.moves + found.reached // 2) // 2, 99) - 99

    def tidied(self, maze: Maze) -> Maze:
        """Return the maze with wall in place of the rooms that lead nowhere."""
        lone = [cell for cell in self._spots(maze, ".") if _walls_round(maze, cell) == 4]
        cells = bytes(WALL if at in lone else maze.cells[at] for at in range(maze.size))
        return replace(maze, cells=cells, depth=USUAL_DEPTH)

    @property
    def _passages(self) -> list[Cell]:
        rows, cols = self.rows, self.cols
        inner = [(r, c) for r in range(1, rows - 1) for c in range(1 + r % 2, cols - 1, 2)]
        gates = [(row, col) for row in (0, rows - 1) for col in _GATES]
        return [row * cols + col for row, col in inner + gates + [gate[::-1] for gate in gates]]


_ARROWS, _RINK = "....##^v<>^v<>", "~~~~~~#"

# Easy, medium and hard.
DESIGNS: dict[str, tuple[Design, Design, Design]] = {
    "maze": (Misleading(13, 19, 1, 0), Misleading(19, 31, 35, 40), Misleading(25, 41, 60, 120)),
    "keys": (
        KeyMaze(11, 17, 50, 30, "a"),
        KeyMaze(15, 23, 140, 40, "ab"),
        KeyMaze(17, 27, 340, 60, "abcd"),
    ),
    "portals": (
        PortalMaze(11, 17, 220, 200, "1122"),
        PortalMaze(15, 23, 450, 400, "11223344"),
        PortalMaze(19, 31, 780, 450, "1122334455667788"),
    ),
    "dark": (
        Misleading(11, 15, 1, 0, light=7),
        Misleading(15, 23, 30, 40, light=6),
        Misleading(19, 29, 55, 120, light=5),
    ),
    "arrows": (
        Hall(7, 9, 22, 600, "SE", rule="arrows", ground=_ARROWS),
        Hall(9, 11, 52, 1200, "SE", rule="arrows", ground=_ARROWS),
        Hall(11, 13, 96, 1600, "SE", rule="arrows", ground=_ARROWS),
    ),
    "ice": (
        Rink(8, 10, 60, 600, "SE", rule="ice", ground=_RINK),
        Rink(10, 13, 130, 1200, "SE", rule="ice", ground=_RINK),
        Rink(12, 15, 230, 2000, "SE", rule="ice", ground=_RINK),
    ),
    "minotaur": (
        Hall(7, 8, 15, 600, "SEM", rule="minotaur", ground="...#"),
        Hall(8, 10, 36, 1500, "SEM", rule="minotaur", ground="...#"),
        Hall(9, 11, 72, 2400, "SEM", rule="minotaur", ground="...#"),
    ),
    "boxes": (
        BoxMaze(11, 11, 22, 600, "SE", depth=1),
        BoxMaze(11, 11, 142, 1000, "SE", depth=2),
        BoxMaze(11, 11, 255, 750, "SE", depth=3),
    ),
}
