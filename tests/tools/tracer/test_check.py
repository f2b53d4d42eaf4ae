"""`check` names each fault, and accuses no sound program."""

import json
import re
import subprocess
import sys
from bisect import bisect_left
from dataclasses import replace

import pytest
from driver import Player
from samples import CALL, MINE, PROJECT
from students import SHAPES, Student
from textbook import Textbook

FLAG = "    global found\n    found = (row, col) == (4, 6)\n"
HASHES = Student("tuple", "global", "strings", "#", " ", "value", "path", marks="set")
METHOD = Student(
    "x first", "self", wall=0, floor=1, exit="variable", checks="before", marks="array"
)
FILLING = Student(home="closure", exit="argument", returns="fills", marks="list")
# For each fault: three programs to plant it in, and a piece of the line that is to blame.
PLANTED = {
    "endless": ([Student(), HASHES, METHOD], "solve("),
    "answer_lost": ([Student(), HASHES, METHOD], "solve("),
    "missed_route": ([Student(), HASHES, METHOD], "return "),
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
    assert [(it["verdict"], it["refused"]) for it in results] == [("pass", None)] * 8
    assert {(it["mazes"], it["decided"], it["right"], it["recursive"]) for it in results} == {
        (60, 60, 60, True)
    }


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


def test_a_program_that_goes_two_ways_is_asked_about_and_both_answers_work(check):
    text = Student(marks="none").text()
    status, (result,) = check([text])
    two, four = re.findall(r"--moves ([a-z,]+[a-z])", result["refused"])
    assert (status, two, check([text], "--moves", two)[0]) == (2, "right,down", 0)
    assert check([text], "--moves", four)[1][0]["faults"][0]["kind"] == "missed_route"
    status, (result,) = check([text.replace("c < COLS", "c < COLS - (r < 2)")])
    assert (status, result["faults"][0]["kind"]) == (1, "missed_route")


def test_a_route_that_needs_a_move_up_is_built_even_in_a_small_maze(check):
    maze = [[0, 1, 1, 1, 1], [0, 0, 0, 1, 1], [1, 1, 0, 0, 1], [1, 1, 1, 0, 0], [1, 1, 1, 1, 0]]
    text = f"maze = {maze}\n" + MINE[MINE.index("def solve") :].replace("7", "5").replace("6", "4")
    _, (sound, never_up) = check([text, text.replace("solve(row - 1, col)", "False")])
    assert (sound["verdict"], never_up["verdict"]) == ("pass", "fault")
    assert "never tries going up" in never_up["faults"][0]["message"]


@pytest.mark.parametrize(
    ("old", "new", "kind", "blamed"),
    [
        (
            "if not (0 <= row < 5 and 0 <= col < 7):\n        return False",
            "assert 0 <= row < 5 and 0 <= col < 7",
            "crash",
            "assert",
        ),
        ("return solve(row, col - 1)", "raise NotImplementedError", "crash", "raise"),
        (CALL, "print(1 / solve(0, 0))", "crash", "1 / solve"),
        (
            CALL,
            "def run():\n    solve(0, 0)\n    return True\nprint(run())",
            "false_route",
            "return True",
        ),
        (CALL, "def run():\n    solve(0, 0)\nprint(run())", "answer_lost", "solve(0, 0)"),
        ("6):\n        return True", "6):\n        return False", "missed_route", "return False"),
        (
            "    maze[row][col] = 2",
            "    if (row, col) == (1, 3):\n        return False\n    maze[row][col] = 2",
            "missed_route",
            "(1, 3)",
        ),
        ("= 2\n", "= 2\n    while row == 3 and col == 1:\n        row = 3\n", "endless", "row ="),
    ],
    ids=range(8),
)
def test_what_fails_in_plain_python_or_answers_wrongly_is_a_fault(check, old, new, kind, blamed):
    status, (result,) = check([text := MINE.replace(old, new)])
    fault = result["faults"][0]
    assert (status, result["verdict"], fault["kind"]) == (1, "fault", kind)
    assert blamed in text.splitlines()[fault["line"] - 1]


def test_the_limit_on_recursion_is_pythons_own(check, tmp_path):
    def corridor(length, call):
        return f"""import sys
sys.setrecursionlimit(120)
maze = [[0] * {length}, [1] * {length}]
def solve(r, c):
    if c == {length - 1} and r == 0:
        return True
    return maze[r][c] == 0 and {call}
print(solve(0, 0))
"""

    def is_too_deep(text):
        (path := tmp_path / "deep.txt").write_text(text)
        return bool(subprocess.run([sys.executable, path], capture_output=True).returncode)

    for call in "solve(r, c + 1)", "any(solve(r, c + n) for n in [1])":
        first = bisect_left(range(130), True, 30, key=lambda it: is_too_deep(corridor(it, call)))
        _, results = check([corridor(first - 1, call), corridor(first, call)])
        assert [[it["kind"] for it in result["faults"]] for result in results] == [[], ["crash"]]


def test_tables_that_are_made_from_the_grid_follow_the_new_maze(check):
    reads_copy = MINE.replace("maze[row][col] != 0", "BARRED").replace("maze[row][col] = 2", "MARK")
    table = "seen = [[it == 1 for it in row] for row in maze]"
    cells = "seen = {(r, c) for r in range(5) for c in range(7) if maze[r][c]}"
    kinds = [
        (table, "seen[row][col]", "seen[row][col] = True"),
        (cells, "(row, col) in seen", "seen.add((row, col))"),
    ]
    texts = [
        reads_copy.replace("def solve", f"{made}\ndef solve")
        .replace("BARRED", test)
        .replace("MARK", mark)
        for made, test, mark in kinds
    ]
    assert check(texts)[0] == 0


def test_a_program_may_test_its_own_maze_or_raise_to_say_no(check):
    endings = "assert solve(0, 0)", "if not solve(0, 0):\n    raise ValueError('no route')"
    assert check([MINE.replace(CALL, ending) for ending in endings])[0] == 0


def test_an_answer_is_used_by_a_one_line_if_and_a_lost_flag_is_no_pass(check):
    drops = MINE.replace("return solve(row, col - 1)", "solve(row, col - 1)")
    flag = MINE.replace("    if (row, col) == (4, 6):\n        return True\n", FLAG)
    flag = flag.replace("return True", "pass")
    texts = [
        drops.replace(CALL, "if solve(0, 0): print('yes')"),
        flag.replace(CALL, "solve(0, 0)\nprint('yes' if found else 'no')"),
    ]
    assert [it["verdict"] for it in check(texts)[1]] == ["fault", "not_checked"]


def test_a_start_that_is_found_with_row_and_column_swapped_is_no_pass(check):
    text = MINE.replace("[0, 0, 1, 0, 0, 0, 0]", "[5, 0, 1, 0, 0, 0, 0]").replace(
        "!= 0", "in (1, 2)"
    )
    finds = "r, c = divmod(sum(maze, []).index(5), 7)\nprint(solve({}))"
    _, results = check([text.replace(CALL, finds.format(it)) for it in ("r, c", "c, r")])
    assert [it["verdict"] for it in results] == ["pass", "not_checked"]


def test_a_finding_that_rests_on_a_guess_is_a_question(check):
    text = Student(fault="through_wall").text()
    status, (result,) = check([text])
    assert (status, result["faults"], "--wall" in result["refused"]) == (2, [], True)
    status, (result,) = check([text], "--wall", "1")
    assert (status, result["faults"][0]["kind"]) == (1, "through_wall")


def test_a_guessed_exit_is_asked_about_and_never_accused(check):
    text = MINE.replace("(row, col) == (4, 6)", "row * 7 + col == 7 * 9")
    status, (result,) = check([text])
    assert (status, result["faults"], "--exit" in result["refused"]) == (2, [], True)
    status, (result,) = check([text], "--exit", "4,6")
    assert (status, result["faults"][0]["kind"]) == (1, "missed_route")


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
    assert [result["verdict"] for result in results] == ["pass", "not_checked", "not_checked"]
    assert (status, "depends on depth" in results[2]["refused"]) == (2, True)
    for name in "0.py", "1.py":
        assert json.loads(clew("trace", tmp_path / name, "--json").out)["exits"] == [[4, 6]]


def test_one_program_that_crashes_or_eats_memory_does_not_stop_the_class(clew, tmp_path):
    greedy = "kept = []\nwhile True: kept.append('x' * (1 << 24))"
    for name, text in {"a": greedy, "b": "import os; os.kill(os.getpid(), 9)", "c": MINE}.items():
        (tmp_path / f"{name}.py").write_text(text)
    result = clew("check", *sorted(tmp_path.glob("*.py")), tmp_path / "d.py")
    rows = ["memory", "ended before", "right on 60 mazes", "no such file", "", "1 passed"]
    assert [words in row for words, row in zip(rows, result.out.splitlines(), strict=True)] == [
        True
    ] * 6
    assert (result.status, "correct" in result.out) == (2, False)


def test_watch_opens_the_failing_maze_at_the_step_that_goes_wrong(clew, monkeypatch):
    seen = []

    def look(app):
        app.frame(1)
        seen.extend(words for words, _ in app.canvas.written)
        app.stack.close_all()

    monkeypatch.setattr("game.ui.app.App.run", look)
    result = clew("check", PROJECT / "examples" / "lost_answer.py", "--watch")
    told = "Line 25: the call on the exit returned True, but this line drops that answer."
    assert (result.status, told in result.out, told in " ".join(seen)) == (1, True, True)
    assert "Paused" in seen


def test_after_r_the_window_says_whether_the_fault_is_gone(clew, monkeypatch, tmp_path):
    wrong = (PROJECT / "examples" / "lost_answer.py").read_text(encoding="utf-8")
    (path := tmp_path / "mine.py").write_text(wrong)
    said = []

    def play(app):
        player = Player.__new__(Player)
        player.app = app
        for text in wrong, MINE.replace("0 <= row", "-9 <= row"), MINE:
            path.write_text(text)
            player.press("r")
            said.append(player.words)
        app.stack.close_all()

    monkeypatch.setattr("game.ui.app.App.run", play)
    clew("check", path, "--watch")
    wanted = ["The fault is still there", "but here is another", "The fault is gone"]
    assert [words in screen for words, screen in zip(wanted, said, strict=True)] == [True] * 3


LAST_CALL = "    return solve(row, col - 1)\n"
TAKES_BACK = MINE.replace(
    LAST_CALL,
    "    if solve(row, col - 1):\n        return True\n    maze[row][col] = 3\n    return False\n",
)
LEAVES_A_GAP = MINE.replace(LAST_CALL, "    maze[row][col] = 3\n" + LAST_CALL)


@pytest.mark.all_mazes
def test_a_pass_names_what_was_judged(check, clew, tmp_path):
    unused = MINE.replace(CALL, "solve(0, 0)")
    _, results = check([MINE, unused, HASHES.text(), FILLING.text(), TAKES_BACK])
    assert [" ".join(it["judged"]) for it in results] == [
        *("result", "exit", "result route", "result route", "result marks")
    ]
    said = clew("check", tmp_path / "4.py", "-o", tmp_path / "marks.csv").out
    sheet = (tmp_path / "marks.csv").read_text(encoding="utf-8")
    words = "in what it returns and the marks that its search leaves; what it prints was not judged"
    assert (words in said, words in sheet, sheet.endswith(",result marks\n")) == (True,) * 3


def test_marks_that_leave_a_gap_are_a_broken_route(check):
    _, (result,) = check([LEAVES_A_GAP])
    (fault,) = result["faults"]
    assert (fault["kind"], result["judged"]) == ("broken_route", [])
    assert "= 3" in LEAVES_A_GAP.splitlines()[fault["line"] - 1]


def test_marks_that_are_not_meant_as_a_route_are_not_judged(check):
    def beside_the_maze(name, text):
        text = text.replace("] != 0", f"] or {name}[row][col]").replace(
            "maze[row][col] =", f"{name}[row][col] ="
        )
        return text.replace("def solve", f"{name} = [[0] * 7 for _ in maze]\ndef solve")

    shows_at_exit = LEAVES_A_GAP.replace("6):\n", "6):\n        print(maze)\n")
    distances = f"""{MINE[: MINE.index("def solve")]}
best = [[99] * 7 for _ in maze]
def solve(row, col, moves=0):
    if 0 <= row < 5 and 0 <= col < 7 and not maze[row][col] and moves < best[row][col]:
        best[row][col] = moves
        if (row, col) == (4, 6):
            return True
        ways = (1, 0), (0, 1), (-1, 0), (0, -1)
        return any([solve(row + down, col + right, moves + 1) for down, right in ways])
    return False
print(solve(0, 0))
"""
    upside_down = beside_the_maze("shown", TAKES_BACK).replace("shown[row]", "shown[4 - row]")
    _, results = check(
        [beside_the_maze("visited", LEAVES_A_GAP), shows_at_exit, distances, upside_down]
    )
    assert [it["judged"] for it in results] == [["result"]] * 4


def test_moves_that_add_up_in_a_loop_get_no_advice_that_would_pass_them(check):
    def adding_up(ways, test):
        loop = f"""    for down, right in {ways}:
        row += down
        col += right
        if {test}solve(row, col):
            return True
    return False
"""
        return MINE[: MINE.index("    if solve(")] + loop + CALL

    looks = "row < 5 and col < 7 and not maze[row][col] and "
    slanting, straight = "(1, 0), (0, 1), (-1, 0), (0, -1)", "(1, 0), (-1, 0), (0, 1), (0, -1)"
    texts = [adding_up(slanting, ""), adding_up(straight, ""), adding_up(slanting, looks)]
    _, results = check(texts)
    assert [it["verdict"] for it in results] == ["fault", "fault", "not_checked"]
    offered = re.findall(r"--moves ([a-z,-]+[a-z])", results[2]["refused"])
    assert [check(texts, "--moves", it)[1][2]["verdict"] for it in offered] == ["fault"] * 2


def test_a_generator_that_cannot_be_followed_still_counts_as_recursive(check):
    text = "def count(n):\n    yield from count(n - 1) if n else ()\nlist(count(3))"
    assert check([text])[1][0]["recursive"]
