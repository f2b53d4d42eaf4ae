"""`check` names each fault, and accuses no sound program."""

import json
import sys
from dataclasses import replace

import pytest
from students import Student
from test_trace import MINE, PROJECT, SHAPES
from textbook import Textbook

HASHES = Student("tuple", "global", "strings", "#", " ", "value", "path", marks="set")
METHOD = Student(
    "x first", "self", wall=0, floor=1, exit="variable", checks="before", marks="array"
)
FILLING = Student(home="closure", exit="argument", returns="fills", marks="list")
# For each fault: three programs to plant it in, and a piece of the line that is to blame.
PLANTED = {
    "endless": ([Student(), HASHES, METHOD], "solve("),
    "answer_lost": ([Student(), HASHES, METHOD], "solve("),
    "missed_route": ([Student(), HASHES, METHOD], "def solve"),
    "false_route": ([Student(), FILLING, METHOD], "return True"),
    "through_wall": (
        [HASHES, replace(METHOD, wall="#", floor="."), replace(FILLING, wall="#", floor=" ")],
        "solve(",
    ),
    "wraps_round": ([Student(), FILLING, METHOD], "solve("),
    "broken_route": ([FILLING, HASHES, replace(METHOD, returns="fills")], ""),
    "crash": ([Student(), FILLING, METHOD], "maze["),
}


@pytest.fixture
def check(clew, tmp_path):
    def run(texts, *options):
        for number, text in enumerate(texts):
            (tmp_path / f"{number}.py").write_text(text, encoding="utf-8")
        result = clew("check", tmp_path / "*.py", "--json", *options)
        return result.status, json.loads(result.out)

    return run


def test_no_sound_program_is_accused(check):
    _, results = check([student.text() for student in SHAPES if student.marks != "none"])
    assert [(it["faults"], it["refused"], it["mazes"]) for it in results] == [([], None, 200)] * 8


@pytest.mark.parametrize("kind", PLANTED)
def test_each_fault_is_named_with_its_line_and_a_small_maze(check, kind):
    students, blamed = PLANTED[kind]
    texts = [replace(student, fault=kind).text() for student in students]
    status, results = check(texts)
    assert status == 1
    for text, result in zip(texts, results, strict=True):
        fault = result["faults"][0]
        assert fault["kind"] == kind
        assert blamed in text.splitlines()[fault["line"] - 1]
        assert fault["message"].startswith(f"Line {fault['line']}: ")
        assert "".join(fault["maze"]).count(".") < 20
        if kind in ("missed_route", "false_route"):
            assert (Textbook(fault["maze"]).fewest_moves() is None) == (kind == "false_route")


def test_moving_only_right_and_down_is_said_to_be_often_the_assignment(check):
    _, (result,) = check([Student(marks="none").text()])
    assert "often the assignment" in result["faults"][0]["message"]


def test_a_finding_that_rests_on_a_guess_is_a_question(check):
    text = Student(fault="through_wall").text()
    status, (result,) = check([text])
    assert (status, result["faults"], "--wall" in result["refused"]) == (2, [], True)
    status, (result,) = check([text], "--wall", "1")
    assert (status, result["faults"][0]["kind"]) == (1, "through_wall")


def test_counting_routes_with_no_use_for_the_answer_is_no_fault(check):
    text = MINE.replace(
        "    if solve(row, col + 1):\n        return True",
        "    if solve(row, col + 1):\n        print(1)",
    )
    assert check([text.replace("print(solve(0, 0))", "solve(0, 0)")])[0] == 0


def solver(at_exit, blocked, passing_on, extra=""):
    """The sound example's maze, with other answers."""
    head = MINE[: MINE.index("def solve")]
    return f"""{head}
def solve(row, col, depth=0):
    if not (0 <= row < 5 and 0 <= col < 7) or maze[row][col] != 0{extra}:
        return {blocked}
    if (row, col) == (4, 6):
        return {at_exit}
    maze[row][col] = 2
    for move in (1, 0), (0, 1), (-1, 0), (0, -1):
        answer = solve(row + move[0], col + move[1], depth + 1)
        if {passing_on}
    return {blocked}
print(solve(0, 0))
"""


def test_unusual_answers_and_a_limit_of_depth_are_no_faults(check, clew, tmp_path):
    moves = solver("[]", "None", "answer is not None:\n            return [move] + answer")
    trapped = solver("False", "True", "not answer:\n            return False")
    limited = solver("True", "False", "answer:\n            return True", " or depth > 16")
    status, results = check([moves, trapped, limited])
    assert (status, [result["faults"] for result in results]) == (0, [[], [], []])
    for name in "0.py", "1.py":
        assert json.loads(clew("trace", tmp_path / name, "--json").out)["exits"] == [[4, 6]]


def test_one_program_that_crashes_or_eats_memory_does_not_stop_the_class(clew, tmp_path):
    greedy = (
        "text = bytearray(1 << 40)"
        if sys.platform == "win32"
        else "text = 'x'\nwhile True: text += text"
    )
    for name, text in {"a": greedy, "b": "import os; os._exit(1)", "c": MINE}.items():
        (tmp_path / f"{name}.py").write_text(text)
    result = clew("check", *sorted(tmp_path.glob("*.py")), tmp_path / "d.py")
    rows = ["memory", "ended Python", "no fault was found in 200 mazes", "no such file"]
    assert [words in row for words, row in zip(rows, result.out.splitlines(), strict=True)] == [
        True
    ] * 4
    assert (result.status, "correct" in result.out) == (2, False)


def test_watch_opens_the_failing_maze_at_the_step_that_goes_wrong(clew, monkeypatch):
    seen = []

    def look(app):
        app.frame(1)
        seen.extend(words for words, _ in app.canvas.written)
        app.stack.keep_only(0)

    monkeypatch.setattr("game.ui.app.App.run", look)
    result = clew("check", PROJECT / "examples" / "lost_answer.py", "--watch")
    told = "Line 25: the call on the exit returned True, but this line drops that answer."
    assert (result.status, told in result.out, told in " ".join(seen)) == (1, True, True)
    assert "Paused" in seen
