"""Small changes are made to sound solvers. None that is wrong in plain Python gets a pass."""

import ast
import json
import os
import sys
from contextlib import suppress
from itertools import islice, pairwise
from random import Random

import pytest
from textbook import Textbook

# Set CLEW_MUTANTS to try more of them.
MUTANTS = int(os.environ.get("CLEW_MUTANTS", "8"))
OWN = [[0, 0, 1, 0, 0], [1, 0, 1, 0, 1], [0, 0, 0, 0, 0], [0, 1, 1, 0, 1], [0, 0, 1, 0, 0]]
SOLVERS = {
    "calls first": """
def solve(r, c):
    if r < 0 or c < 0 or r >= 5 or c >= 5:
        return False
    if maze[r][c] != 0:
        return False
    if r == 4 and c == 4:
        return True
    maze[r][c] = 2
    return solve(r + 1, c) or solve(r, c + 1) or solve(r - 1, c) or solve(r, c - 1)
def answer():
    return solve(0, 0)
""",
    "looks first": """
def is_free(r, c, seen):
    return 0 <= r < 5 and 0 <= c < 5 and maze[r][c] == 0 and not seen[r][c]
def solve(r, c, seen):
    if (r, c) == (4, 4):
        return True
    seen[r][c] = True
    for down, right in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if is_free(r + down, c + right, seen):
            if solve(r + down, c + right, seen):
                return True
    return False
def answer():
    if solve(0, 0, [[False] * 5 for _ in maze]):
        return True
    return False
""",
    "returns a route": """
seen = set()
def solve(r, c):
    if not (0 <= r < 5 and 0 <= c < 5) or maze[r][c] == 1 or (r, c) in seen:
        return None
    seen.add((r, c))
    if (r, c) == (4, 4):
        return [(r, c)]
    for cell in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
        rest = solve(*cell)
        if rest is not None:
            return [(r, c)] + rest
    return None
def answer():
    return solve(0, 0)
""",
    "fills a route": """
path = []
def solve(r, c):
    if r not in range(5) or c not in range(5) or maze[r][c] > 0:
        return False
    maze[r][c] = 2
    path.append((r, c))
    if (r, c) == (4, 4):
        return True
    if solve(r, c + 1) or solve(r + 1, c) or solve(r, c - 1) or solve(r - 1, c):
        return True
    path.pop()
    return False
def answer():
    return path if solve(0, 0) else []
""",
}
SWAPS = {
    ast.Lt: [ast.LtE, ast.GtE],
    ast.LtE: [ast.Lt, ast.Gt],
    ast.Gt: [ast.GtE, ast.LtE],
    ast.GtE: [ast.Gt, ast.Lt],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.IsNot: [ast.Is],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
}


def replacements(part):
    if type(part) in SWAPS:
        yield from (kind() for kind in SWAPS[type(part)])
    elif isinstance(part, ast.Constant) and type(part.value) is bool:
        yield ast.Constant(not part.value)
    elif isinstance(part, ast.Constant) and part.value in (1, 5):  # a 0 or a 4 could be an end
        yield ast.Constant(part.value - 1)
    elif isinstance(part, ast.BoolOp):
        for at in range(len(part.values)):
            rest = part.values[:at] + part.values[at + 1 :]
            yield ast.BoolOp(part.op, rest) if len(rest) > 1 else rest[0]
    elif isinstance(part, ast.stmt) and not isinstance(part, ast.FunctionDef):
        yield ast.Pass()
        if isinstance(part, ast.Return):
            yield ast.Expr(part.value)


def mutants(text):
    tree = ast.parse(text)
    for node in list(ast.walk(tree)):
        for name, value in ast.iter_fields(node):
            holder = value if isinstance(value, list) else vars(node)
            for key in range(len(value)) if isinstance(value, list) else [name]:
                for other in replacements(old := holder[key]):
                    holder[key] = other
                    yield ast.unparse(tree)
                    holder[key] = old


def program(solver, maze):
    return f"maze = {maze}\n{solver}\nresult = answer()\nprint(result)\n"


def is_wrong(solver, maze):
    found, calls = {"print": lambda _: None}, iter(range(20_000))
    drawn = ["".join(".#"[cell] for cell in row) for row in maze]
    drawn = ["S" + drawn[0][1:], *drawn[1:-1], drawn[-1][:-1] + "E"]
    with suppress(Exception):
        sys.setprofile(lambda *_: next(calls))  # so that a search with no end raises
        try:
            exec(program(solver, maze), found)
        finally:
            sys.setprofile(None)
        cells = found["result"] if isinstance(found["result"], list) else []
        has_jump = any(abs(a - c) + abs(b - d) != 1 for (a, b), (c, d) in pairwise(cells))
        return has_jump or bool(found["result"]) != (Textbook(drawn).fewest_moves() is not None)
    return True


def mazes(chance):
    yield OWN
    yield [[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0], [1, 1, 1, 1, 0], [1, 1, 1, 1, 0]]
    yield [[0, 0, 0, 1, 1], [1, 1, 0, 1, 1], [0, 0, 0, 1, 1], [0, 1, 1, 1, 1], [0, 0, 0, 0, 0]]
    for _ in range(400):
        maze = [[int(chance.random() < 0.3) for _ in range(5)] for _ in range(5)]
        maze[0][0] = maze[4][4] = 0
        yield maze


@pytest.mark.parametrize("name", SOLVERS)
def test_no_mutant_that_is_wrong_gets_a_pass(clew, tmp_path, name):
    chance, sound = Random(name), SOLVERS[name]
    tried = list(mazes(chance))
    assert not any(is_wrong(sound, maze) for maze in tried)
    changed = sorted(set(mutants(sound)))
    wrong = (
        it for it in chance.sample(changed, len(changed)) if any(is_wrong(it, m) for m in tried)
    )
    for number, solver in enumerate(texts := [sound, *islice(wrong, MUTANTS)]):
        (tmp_path / f"{number:03}.py").write_text(program(solver, OWN))
    verdicts = [it["verdict"] for it in json.loads(clew("check", tmp_path, "--json").out)]
    print(name, len(changed), {it: verdicts[1:].count(it) for it in verdicts})
    assert [text for text, it in zip(texts, verdicts, strict=True) if it == "pass"] == [sound]
