"""`check --model` marks a class against the teacher's own answer."""

import csv
import json
import re
import textwrap

import pytest
from samples import CALL, MINE, PROJECT

GRID = MINE[: MINE.index("def solve")]
AFRESH = f"""def solve(row, col):
    global maze
    {GRID[GRID.index("maze = ") :].strip()}
    return go(row, col)
"""
ITERATIVE = f"""{GRID}
def solve(r, c):
    todo = [(r, c)]
    while todo:
        r, c = todo.pop()
        if 0 <= r < 5 and 0 <= c < 7 and maze[r][c] == 0:
            maze[r][c] = 2
            todo += [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]
    return maze[4][6] == 2
"""
ROUTES = f"""{GRID}
def find(grid, start):
    return walk(grid, *start)
def walk(grid, r, c):
    if not (0 <= r < 5 and 0 <= c < 7) or grid[r][c]:
        return None
    grid[r][c] = 2
    if (r, c) == (4, 6):
        return [(r, c)]
    for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
        if rest := walk(grid, r + down, c + right):
            return [(r, c), *rest]
print(find(maze, (0, 0)))
"""
SHORTEST = (
    ROUTES.replace("    for down", "    best = []\n    for down")
    .replace(
        "return [(r, c), *rest]",
        "best.append([(r, c), *rest])\n    grid[r][c] = 0\n"
        "    return min(best, key=len, default=None)",
    )
    .replace("        return [(r, c)]", "        grid[r][c] = 0\n        return [(r, c)]")
)


@pytest.fixture
def mark(clew, tmp_path):
    def run(model, texts, *options):
        (folder := tmp_path / "class").mkdir(exist_ok=True)
        for name, text in {"model": model, **texts}.items():
            (folder / f"{name}.py").write_text(text, encoding="utf-8")
        (folder / "notes.txt").write_text("no program")
        result = clew("check", folder, "--model", folder / "model.py", *options)
        if "--json" in options and result.out:
            rows = json.loads(result.out)
            result.rows = {re.split(r"[/\\]", it["file"])[-1][:-3]: it for it in rows}
        return result

    return run


def test_any_right_submission_passes(mark):
    seen = "seen = [[it == 1 for it in row] for row in maze]\ndef solve"
    texts = {
        "iterative": ITERATIVE,
        "uncalled": MINE.replace(CALL, ""),
        "waits": MINE + "input()\nprint(1 / 0)",
        "afresh": MINE.replace("solve(", "go(").replace("print(go(0, 0))", AFRESH),
        "marked": MINE.replace("1, 0, 0],\n]", "1, 0, 9],\n]")
        .replace("!= 0", "in (1, 2)")
        .replace("(row, col) == (4, 6)", "maze[row][col] == 9"),
        "renamed": MINE.replace("maze", "grid"),
        "smaller": MINE.replace("    [0, 0, 1, 0, 1, 0, 0],\n", ""),
        "derived": MINE.replace("maze[row][col]", "seen[row][col]").replace("def solve", seen),
    }
    result = mark(MINE, texts, "--json")
    assert {name: it["verdict"] for name, it in result.rows.items()} == dict.fromkeys(texts, "pass")
    assert [name for name, it in result.rows.items() if not it["recursive"]] == ["iterative"]
    assert (result.status, {it["right"] for it in result.rows.values()}) == (0, {60})


def test_each_wrong_submission_has_a_fault_of_its_kind(mark):
    easier = MINE.replace("[1, 0, 1, 0, 1, 1, 0]", "[0] * 7").replace(
        "solve(row - 1, col)", "False"
    )
    texts = {
        "blank": (GRID + "def solve(row, col): ...", "wrong_answer"),
        "yes": (GRID + "def solve(row, col): return True", "wrong_answer"),
        "easier": (easier, "wrong_answer"),
        "exit": (MINE.replace("(4, 6)", "(2, 3)"), "wrong_answer"),
        "loops": (ITERATIVE.replace("maze[r][c] = 2", "todo = todo[-3:]"), "endless"),
        "crashes": (MINE.replace("row < 5", "row < 6"), "crash"),
        "syntax": (MINE.replace("!= 0:", "!= 0"), "unreadable"),
        "unnamed": (MINE.replace("solve", "search"), "no_function"),
    }
    rows = mark(MINE, {name: text for name, (text, _) in texts.items()}, "--json").rows
    kinds = {name: [fault["kind"] for fault in it["faults"]] for name, it in rows.items()}
    assert [name for name, (_, kind) in texts.items() if kind not in kinds[name]] == []
    fault = rows["easier"]["faults"][0]
    assert "returns False, and the model returns True" in fault["message"]
    assert ("goes up" in fault["message"], fault["line"] > 20) == (True, True)


def test_any_valid_route_will_do_unless_the_models_are_shortest(mark):
    texts = {
        "other": ROUTES.replace("(1, 0), (0, 1), (-1, 0)", "(-1, 0), (0, 1), (1, 0)"),
        "shortest": SHORTEST,
        "backwards": ROUTES.replace("[(r, c), *rest]", "[*rest, (r, c)]"),
        "gap": ROUTES.replace("[(r, c), *rest]", "[(r, c)] * (r != 2) + rest"),
    }
    for model, passed in (ROUTES, ["other", "shortest"]), (SHORTEST, ["shortest"]):
        rows = mark(model, texts, "--json").rows
        assert [name for name, it in rows.items() if it["verdict"] != "fault"] == passed


def test_an_object_is_made_as_the_model_makes_it(mark):
    body = MINE[MINE.index("def solve") : MINE.index(CALL)]
    body = body.replace(" solve(", " self.solve(").replace("def self.solve(", "def solve(self, ")
    made = "def __init__(self, grid):\n    self.maze = grid\n" + body.replace("maze", "self.maze")
    uncalled = f"{GRID}class Maze:\n{textwrap.indent(made, '    ')}"
    texts = {"uncalled": uncalled, "tests": uncalled + "Maze([[1]]).solve(0, 0)"}
    assert mark(uncalled + "print(Maze(maze).solve(0, 0))", texts).status == 0


def test_a_model_that_is_wrong_is_refused(mark):
    result = mark(MINE.replace("solve(row - 1, col)", "False"), {"mine": MINE})
    assert (result.status, result.out, "model is itself wrong" in result.err) == (2, "", True)


def test_the_mark_sheet_keeps_text_as_text_and_replaces_no_file(mark, clew, tmp_path, monkeypatch):
    result = mark(MINE, {"=1+1": MINE, "李": MINE.replace("row < 5", "row < 6")})
    assert result.out.endswith("2 programs: 1 passed, 1 with a fault, 0 not checked\n")
    monkeypatch.chdir(tmp_path / "class")
    command = "check", "*.py", "--model", "model.py", "-o", (sheet := tmp_path / "marks.csv")
    assert clew(*command).status == 1
    rows = list(csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines()))
    assert [(it["file"], it["verdict"], it["fault"], it["line"]) for it in rows] == [
        ("'=1+1.py", "pass", "", ""),
        ("李.py", "fault", "crash", "16"),
    ]
    assert "--force" in clew(*command).err


def test_the_homework_in_the_manual_is_marked_as_it_says(mark):
    manual = (PROJECT / "docs" / "teaching.md").read_text(encoding="utf-8")
    handout, answer = re.findall(r"(?s)```python\n(.*?)```", manual)
    model = re.sub(r"(?s)def solve.*\n\n\n", lambda _: answer + "\n", handout)
    rows = mark(model, {"blank": handout, "right": model}, "--json").rows
    assert [it["verdict"] for it in rows.values()] == ["fault", "pass"]


def test_the_start_is_varied_and_a_mark_on_the_usual_one_does_no_harm(mark):
    fixed = MINE.replace("solve(", "go(").replace(
        "print(go(0, 0))", "def solve(r, c): return go({})"
    )
    looks_first = f"""{GRID}
def solve(r, c):
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < 5 and 0 <= b < 7 and not maze[a][b]:
            maze[a][b] = 2
            if (a, b) == (4, 6) or solve(a, b):
                return True
    return False
maze[0][0] = 2
print(solve(0, 0))
"""
    texts = {"ignores": fixed.format("0, 0"), "swaps": fixed.format("c, r"), "marks": looks_first}
    texts["tests"] = MINE.replace("= 2", "= MARK").replace(
        CALL, "if not (maze[0][1] and maze[1][0]):\n    MARK = 2\n    " + CALL
    )
    rows = mark(MINE, texts, "--json").rows
    assert [rows[it]["verdict"] for it in texts] == ["fault", "fault", "pass", "pass"]
    assert "called with the start (" in rows["ignores"]["faults"][0]["message"]
    texts = {"ignores": ROUTES.replace("*start", "0, 0")}
    assert mark(ROUTES, texts, "--json").rows["ignores"]["verdict"] == "fault"


def test_marks_are_judged_only_if_the_model_leaves_its_route_too(mark):
    last = "    return solve(row, col - 1)\n"
    gap = MINE.replace(last, "    maze[row][col] = 3\n" + last)
    whole = MINE.replace(
        last,
        "    if solve(row, col - 1): return True\n    maze[row][col] = 0\n    return False\n",
    )
    texts = {"gap": gap, "plain": MINE, "whole": whole}
    assert [it["judged"] for it in mark(MINE, texts, "--json").rows.values()] == [["result"]] * 3
    rows = mark(whole, texts, "--json").rows
    assert [it["judged"] for it in rows.values()] == [[], ["result"], ["result", "marks"]]
    assert [(it["kind"], bool(it["line"])) for it in rows["gap"]["faults"]] == [
        ("broken_route", True)
    ]


def test_a_generator_that_calls_itself_is_recursion(mark):
    text = f"""{GRID}
def cells(r, c):
    if 0 <= r < 5 and 0 <= c < 7 and not maze[r][c]:
        maze[r][c] = 2
        yield r, c
        for near in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            yield from cells(*near)
def solve(r, c):
    return (4, 6) in cells(r, c)
"""
    assert mark(MINE, {"mine": text}, "--json").rows["mine"]["recursive"]


def test_a_submission_in_another_language_is_told_so(clew):
    examples = PROJECT / "examples"
    result = clew("check", examples / "my_maze.c", "--model", examples / "my_maze.py")
    assert (result.status, "it is in C, and the model is in Python" in result.out) == (2, True)
