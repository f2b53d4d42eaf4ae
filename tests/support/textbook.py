"""The rules and the searches written a second time, plainly, to hold the real ones against."""

from collections import deque

from hypothesis import strategies as st

from game.maze import Direction, Maze

SHIFTS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def maze_of(text):
    lines = text.split() if isinstance(text, str) else text
    return Maze(len(lines), len(lines[0]), "".join(lines).encode())


class Textbook:
    """A state is a cell and the keys held. Every search here forgets its dead ends."""

    def __init__(self, lines, order=tuple(SHIFTS)):
        self.grid = {(r, c): s for r, line in enumerate(lines) for c, s in enumerate(line)}
        self.order = order
        self.start = next(cell for cell, symbol in self.grid.items() if symbol == "S"), ""
        self.routes, self.calls = [], 0

    def moves(self, state):
        (row, col), keys = state
        for way in self.order:
            cell = row + SHIFTS[way][0], col + SHIFTS[way][1]
            symbol = self.grid.get(cell, "#")
            if symbol == "#" or (symbol in "ABCD" and symbol.lower() not in keys):
                continue
            if symbol.isdigit():
                cell = next(c for c, other in self.grid.items() if other == symbol and c != cell)
            yield cell, "".join(sorted({*keys, symbol})) if symbol in "abcd" else keys

    def fewest_moves(self, start=None):
        distance = {start or self.start: 0}
        queue = deque(distance)
        while queue:
            if self.grid[(state := queue.popleft())[0]] == "E":
                return distance[state]
            for other in self.moves(state):
                if other not in distance:
                    distance[other] = distance[state] + 1
                    queue.append(other)
        return None

    def search(self, solver, state=None, path=(), marked=None):
        state, marked = state or self.start, set() if marked is None else marked
        self.calls += 1
        if self.calls > 3000:
            raise OverflowError
        path = (*path, state[0])
        if self.grid[state[0]] == "E":
            self.routes.append(list(path))
            return True
        marked.add(state)
        found = False
        for other in self.moves(state):
            if other not in marked and self.search(solver, other, path, marked):
                found = True
                if solver in ("first", "stack"):
                    break
        if solver == "all" or not found:
            marked.remove(state)
        return found


@st.composite
def grids(draw, rules=True, largest=5):
    """Small grids with loops and rooms, and perhaps keys, doors and portals."""
    rows, cols = draw(st.integers(1, largest)), draw(st.integers(2, largest))
    random = draw(st.randoms(use_true_random=True))
    cells = random.choices(".#", [3, draw(st.sampled_from([0.3, 1, 2]))], k=rows * cols)
    extras = ["E", "aA", "bB", "A", "a", "11", "22"] if rules else ["E"]
    free = random.sample(range(rows * cols), rows * cols)
    for group in ["SE", *draw(st.lists(st.sampled_from(extras), unique=True, max_size=4))]:
        if len(group) <= len(free):
            for symbol in group:
                cells[free.pop()] = symbol
    return ["".join(cells[at : at + cols]) for at in range(0, rows * cols, cols)]


orders = st.permutations(list(Direction)).map(tuple)
