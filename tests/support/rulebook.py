"""Arrows, ice, the Minotaur and boxes written a second time, plainly, from the manual."""

from collections import deque, namedtuple

from hypothesis import strategies as st
from textbook import SHIFTS

from game.maze import Maze

State = namedtuple("State", "cell keys minotaur boxes")
ARROWS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}
SYMBOLS = {"arrows": "^v<>", "ice": "~", "minotaur": "M", "boxes": "@"}


def puzzle_of(lines, depth=4):
    """It has the rules whose symbols are in it."""
    cells = "".join(lines)
    rules = frozenset(rule for rule, symbols in SYMBOLS.items() if set(symbols) & set(cells))
    return Maze(len(lines), len(lines[0]), cells.encode(), rules, depth)


def plus(cell, shift):
    return cell[0] + shift[0], cell[1] + shift[1]


def sign(number):
    return (number > 0) - (number < 0)


class Rulebook:
    def __init__(self, lines, depth=4):
        self.grid = {(r, c): s for r, line in enumerate(lines) for c, s in enumerate(line)}
        self.rows, self.cols, self.depth = len(lines), len(lines[0]), depth
        self.start = State(self.find("S")[0], "", next(iter(self.find("M")), None), ())
        self.boxes = []
        for top, left in self.find("@"):
            if "@" not in (self.grid[top - 1, left], self.grid[top, left - 1]):
                height = next(n for n in range(99) if self.grid[top + n, left] != "@")
                width = next(n for n in range(99) if self.grid[top, left + n] != "@")
                self.boxes.append((top, left, height, width))
        self.gates = {
            shift: [c for c, s in self.grid.items() if s != "#" and plus(c, shift) not in self.grid]
            for shift in SHIFTS.values()
        }

    def find(self, symbol):
        return [cell for cell, found in self.grid.items() if found == symbol]

    def is_out(self, state):
        return self.grid[state.cell] == "E" and not state.boxes

    def moves(self, state):
        if self.is_out(state) or state.cell == state.minotaur:
            return {}
        moves = {way: self.move(state, shift) for way, shift in SHIFTS.items()}
        return {way: after for way, after in moves.items() if after not in (None, state)}

    def move(self, state, shift):
        if (state := self.step(state, shift)) is None:
            return None
        while self.grid[state.cell] == "~" and self.step(state, shift):
            state = self.step(state, shift)
        state = state._replace(cell=self.landing(state.cell))
        if state.minotaur and not self.is_out(state):
            state = self.chase(self.chase(state))
        return state

    def landing(self, cell):
        if not self.grid[cell].isdigit():
            return cell
        return next(twin for twin in self.find(self.grid[cell]) if twin != cell)

    def step(self, state, shift):
        cell, boxes, back = plus(state.cell, shift), state.boxes, (-shift[0], -shift[1])
        if cell not in self.grid:
            if not boxes:
                return None
            cell, boxes = plus(self.in_box(boxes[-1], state.cell), shift), boxes[:-1]
        if self.grid[cell] == "@":
            ways_in = [
                (gate, (*boxes, box))
                for box in range(len(self.boxes))
                for gate in self.gates[back]
                if self.in_box(box, gate) == cell
            ]
            if not ways_in or len(boxes) == self.depth:
                return None
            cell, boxes = ways_in[0]
        symbol = self.grid[cell]
        if symbol == "#" or (symbol in "ABCD" and symbol.lower() not in state.keys):
            return None
        if back in (ARROWS.get(symbol), ARROWS.get(self.grid[state.cell])):
            return None
        if state.minotaur in (cell, self.landing(cell)):
            return None
        keys = "".join(sorted({*state.keys, symbol})) if symbol in "abcd" else state.keys
        return State(cell, keys, state.minotaur, boxes)

    def in_box(self, box, gate):
        (top, left, h, w), (r, c) = self.boxes[box], gate
        return top + (2 * r + 1) * h // (2 * self.rows), left + (2 * c + 1) * w // (2 * self.cols)

    def chase(self, state):
        down, right = (sign(state.cell[axis] - state.minotaur[axis]) for axis in (0, 1))
        for shift in (0, right), (down, 0):
            cell = plus(state.minotaur, shift)
            if shift != (0, 0) and self.grid[cell] not in "#@ABCD":
                return state._replace(minotaur=cell)
        return state

    def fewest_moves(self):
        distance = {self.start: 0}
        queue = deque(distance)
        while queue:
            if self.is_out(state := queue.popleft()):
                return distance[state]
            for other in self.moves(state).values():
                if other not in distance:
                    distance[other] = distance[state] + 1
                    queue.append(other)
        return None


def state_of(graph, position):
    place = graph.place(position)
    minotaur = next((actor.path[-1] for actor in graph.actors(position)), None)
    return State(place[:2], graph.keys_held(position), minotaur and minotaur[:2], place.boxes)


@st.composite
def puzzles(draw, rules):
    """Small grids with all of those rules, and perhaps keys, doors and portals."""
    random = draw(st.randoms(use_true_random=True))
    rows, cols = (random.randint(5, 7) if "boxes" in rules else random.randint(3, 5) for _ in "rc")
    floors = "......#" + "~~~~" * ("ice" in rules) + random.choice("^v<>") * ("arrows" in rules)
    grid = {(r, c): random.choice(floors) for r in range(rows) for c in range(cols)}
    if "boxes" in rules:
        border = [(r, c) for r, c in grid if r in (0, rows - 1) or c in (0, cols - 1)]
        gates = []
        for side in SHIFTS.values():  # one a side, so that no two can fall in the same cell
            cells = [cell for cell in border if plus(cell, side) not in grid]
            gates.append(random.choice(cells[1:-1]))
        grid |= {cell: "#" for cell in border if cell not in gates}
        corners = [(1, 1), (rows - 3, cols - 3)] if rows == 7 else [(2, random.randint(1, 2))]
        for top, left in corners:
            height, width = random.randint(1, 2), random.randint(1, 2)
            grid |= {(top + r, left + c): "@" for r in range(height) for c in range(width)}
    free = [cell for cell, symbol in grid.items() if symbol != "@"]
    free.sort(key=lambda cell: (grid[cell] != "#", random.random()))
    needed = {"arrows": random.choice("^v<>"), "ice": "~", "minotaur": "M", "boxes": ""}
    extras = random.sample(["aA", "11", "E", "A", ""], 2)
    for symbol in "".join(["SE", *(needed[rule] for rule in rules), *extras]):
        grid[free.pop()] = symbol
    return ["".join(grid[r, c] for c in range(cols)) for r in range(rows)]
