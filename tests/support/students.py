"""Programs as students write them, put together from the ways in which they differ."""

import re
import textwrap
from dataclasses import dataclass

MAZE = ["S.#...", "..#.#.", "#...#.", "..#...", "#.##.E"]
FRAMED = ["########", *(f"#{row}#" for row in MAZE), "########"]
EDGE = ["########", "#S.#...#", "#..#.#.#", "##...#.E", "#..#...#", "########"]

# How a cell is received, and how it is passed on.
CELLS = {
    "row first": ("r, c", "", "{r}, {c}"),
    "x first": ("c, r", "", "{c}, {r}"),
    "tuple": ("pos", "r, c = pos", "({r}, {c})"),
    "path": ("trail", "r, c = trail[-1]", "trail + [({r}, {c})]"),
    "object": ("point", "r, c = point.r, point.c", "Point({r}, {c})"),
    "self": ("", "r, c = self.r, self.c", ""),
}
# Whether a cell is marked, how it is marked, and what that needs.
MARKS = {
    "grid": ("CELL == MARK", "CELL = MARK", ""),
    "array": ("seen[r][c]", "seen[r][c] = True", "seen = [[False] * COLS for _ in range(ROWS)]"),
    "set": ("(r, c) in seen", "seen.add((r, c))", "seen = set()"),
    "list": ("[r, c] in seen", "seen.append([r, c])", "seen = []"),
    "none": ("False", "pass", ""),
}
EXITS = {
    "value": "CELL == EXIT",
    "corner": "r == len(GRID) - 1 and c == len(GRID[0]) - 1",
    "argument": "(r, c) == goal",
    "variable": "r == end_row and c == end_col",
    "edge": "r in (0, ROWS - 1) or c in (0, COLS - 1)",
}
# At the exit, at a dead end, and what is done with a call's answer.
ANSWERS = {
    "boolean": ("True", "False", "if CALL:\n    return True"),
    "nothing": ("print('out')", "", "CALL"),
    "path": ("[(r, c)]", "None", "rest = CALL\nif rest:\n    return [(r, c)] + rest"),
    "number": ("1", "0", "total += CALL"),
    "mixture": ("[(r, c)]", "False", "rest = CALL\nif rest:\n    return [(r, c), *rest]"),
    "fills": ("True", "False", "if CALL:\n    return True"),
}
COUNTER = """
import sys, json
calls, depth, deepest = 0, 0, 0
def count(frame, event, _):
    global calls, depth, deepest
    if frame.f_code.co_name == "solve" and event in ("call", "return"):
        depth += 1 if event == "call" else -1
        calls, deepest = calls + (event == "call"), max(deepest, depth)
sys.setprofile(count)
try:
    exec(program, {"__name__": "__main__", "print": lambda *_: None})
finally:
    sys.setprofile(None)
"""


@dataclass(frozen=True)
class Student:
    cell: str = "row first"
    home: str = "argument"  # of the grid: or "global", "self" or "closure"
    rows: str = "lists"  # or "strings", "objects" or "numpy"
    wall: object = 1
    floor: object = 0
    exit: str = "corner"
    returns: str = "boolean"
    checks: str = "after"  # the call; or "before"
    marks: str = "grid"
    fault: str = ""

    @property
    def maze(self):
        return EDGE if self.exit == "edge" else FRAMED if self.wall == "#" else MAZE

    def find(self, symbol):
        return list(divmod("".join(self.maze).index(symbol), len(self.maze[0])))

    def counted(self):
        """Its calls and its deepest stack, by a counter that shares nothing with the tracer."""
        found = {"program": self.text()}
        exec(COUNTER, found)
        return found["calls"], found["deepest"]

    def text(self):
        is_text = isinstance(self.wall, str)
        values = {
            "#": self.wall,
            "E": ("E" if is_text else 9) if self.exit == "value" else self.floor,
        }
        grid = [[values.get(symbol, self.floor) for symbol in row] for row in self.maze]
        made = {
            "lists": repr(grid),
            "strings": repr(["".join(map(str, row)) for row in grid]),
            "objects": f"[[Square(it) for it in row] for row in {grid}]",
            "numpy": f"numpy.array({grid})",
        }[self.rows]
        (end_row, end_col), (row, col) = self.find("E"), self.find("S")
        head = [
            "import numpy" if self.rows == "numpy" else "",
            "class Point:\n    def __init__(self, r, c):\n        self.r, self.c = r, c",
            "class Square:\n    def __init__(self, kind):\n        self.kind = kind",
            f"ROWS, COLS, end_row, end_col = {len(grid)}, {len(grid[0])}, {end_row}, {end_col}",
            f"WALL, EXIT, MARK = {self.wall!r}, {values['E']!r}, {'*' if is_text else 7!r}",
            MARKS[self.marks][2],
            "path = []",
        ]
        first = (
            f"[({row}, {col})]" if self.cell == "path" else CELLS[self.cell][2].format(r=row, c=col)
        )
        begin = f"print({self._call(first, '(end_row, end_col)')})"
        begin = begin.removeprefix("print") if self.returns == "nothing" else begin
        if self.home == "self":
            setup = f"def __init__(self):\n    self.maze, self.r, self.c = {made}, {row}, {col}\n"
            parts = [
                "class Solver:",
                _indented(setup + self._solver()),
                begin.replace("self.", "Solver()."),
            ]
        elif self.home == "closure":
            parts = ["def main(maze):", _indented(f"{self._solver()}\n{begin}"), f"main({made})"]
        else:
            parts = [f"maze = {made}", self._solver(), begin]
        return "\n".join([*head, *parts]) + "\n"

    def _call(self, cell, goal="goal"):
        arguments = [
            "maze" if self.home == "argument" else "",
            cell,
            goal if self.exit == "argument" else "",
        ]
        return (
            f"{'self.' if self.home == 'self' else ''}solve({', '.join(filter(None, arguments))})"
        )

    def _solver(self):
        parameters, unpacking, passing = CELLS[self.cell]
        is_marked, mark, _ = MARKS["none" if self.fault == "endless" else self.marks]
        yes, no, use = ANSWERS[self.returns]
        outside = {"wraps_round": "r >= ROWS or c >= COLS", "crash": "r < 0 or c < 0"}
        tests = [outside.get(self.fault, "not (0 <= r < ROWS and 0 <= c < COLS)")]
        tests += ["False" if self.fault == "through_wall" else "CELL == WALL", is_marked]
        blocked = " or ".join(tests)
        ways = [(1, 0), (0, 1), (-1, 0), (0, -1)]
        ways = (
            ways[:2] if self.marks == "none" else ways[:3] if self.fault == "missed_route" else ways
        )
        step = use if self.fault != "answer_lost" else "CALL"
        step = step.replace("CALL", self._call(passing.format(r="r + down", c="c + right")))
        if self.cell == "self":
            step = f"self.r, self.c = r + down, c + right\n{step}"
        if self.checks == "before":
            ahead = blocked.replace(
                "CELL", "GRID[r][c]" + (".kind" if self.rows == "objects" else "")
            )
            ahead = re.sub(r"\bc\b", "(c + right)", re.sub(r"\br\b", "(r + down)", ahead))
            step = f"if {ahead}:\n    continue\n{step}"
        fills = self.returns == "fills"
        if self.fault == "broken_route" and not fills:
            step = step.replace("if rest:", "if rest and down:\n    return rest\nif rest:")
        body = [
            unpacking,
            f"if {blocked}:\n    return {no}" if self.checks == "after" else "",
            "path.append((r, c))" if fills else "",
            f"if {EXITS[self.exit]}:\n    return {yes}",
            mark,
            "total = 0" if self.returns == "number" else "",
            f"for down, right in {ways}:\n{_indented(step)}",
            "path.pop()" if fills and self.fault != "broken_route" else "",
            "return True" if self.fault == "false_route" else "",
            f"return {'total' if self.returns == 'number' else no}",
        ]
        header = self._call(parameters).replace("self.solve(", "solve(self, ")
        text = f"def {header}:\n" + _indented("\n".join(filter(None, body)))
        text = text.replace("CELL", "GRID[r][c]" + (".kind" if self.rows == "objects" else ""))
        return text.replace("GRID", "self.maze" if self.home == "self" else "maze")


def _indented(text):
    return textwrap.indent(text, "    ")


SHAPES = [
    Student(),
    Student("x first", "global", wall=0, floor=1, exit="value", returns="nothing", marks="array"),
    Student(
        "tuple", rows="strings", wall="#", floor=" ", exit="argument", returns="path", marks="set"
    ),
    Student(
        "path", "closure", wall=2, exit="variable", returns="mixture", checks="before", marks="list"
    ),
    Student("self", "self", wall="X", floor=".", exit="value", returns="number"),
    Student("object", rows="objects", wall=True, floor=False, returns="fills", marks="set"),
    Student(checks="before", returns="number", marks="none"),
    Student(home="global", wall="o", floor=" ", exit="edge", checks="before"),
    Student("x first", "self", wall="+", floor=" ", exit="variable", returns="fills"),
]
