"""What real programs in C, C++ and Java do besides solving a maze."""

import os
import platform
import shutil
import subprocess
import sys

import pytest
from compiled import LITERAL, MAZE, SPACED, Pupil, needs, printed_by
from samples import PROJECT
from tour import drop

from game.tools.tracer import processes
from game.tools.tracer.request import Request
from game.tools.tracer.tracing import trace

C, CPP, JAVA = (
    (PROJECT / "examples" / name).read_text(encoding="utf-8")
    for name in ("my_maze.c", "my_maze.cpp", "MyMaze.java")
)
LAST_CALL = "    return solve(row, col - 1);\n"
EXIT_TEST = "    if (row == ROWS - 1 && col == COLS - 1)\n        return 1;\n"
MAIN = "int main(void) {\n"
pytestmark = [needs("c"), needs("cpp")]


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def faults_of(result):
    return [(it["kind"], it["line"]) for it in result["faults"]]


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("my_maze.c", []),
        ("off_the_edge.c", ["crash"]),
        ("my_maze.cpp", []),
        ("kept_dead_end.cpp", ["broken_route"]),
        pytest.param("MyMaze.java", [], marks=needs("java")),
        pytest.param("LostAnswer.java", ["answer_lost"], marks=needs("java")),
    ],
)
def test_the_examples_are_as_they_say(checked, name, kinds):
    result = checked(name, (PROJECT / "examples" / name).read_text(encoding="utf-8"))
    assert ([it["kind"] for it in result["faults"]], result["refused"]) == (kinds, None)


@pytest.mark.skipif(
    not shutil.which("clang") or sys.platform == "win32", reason="it needs a clang with unistd.h"
)
@pytest.mark.parametrize(
    "pupil", [Pupil("c", "pointers", "object"), Pupil("cpp", "vector", "object")], ids=str
)
def test_clang_is_used_if_it_is_named(checked, monkeypatch, pupil):
    monkeypatch.setenv("CC", "clang")
    monkeypatch.setenv("CXX", "clang++ -std=c++17")
    assert checked(pupil.file, pupil.text())["verdict"] == "pass"


def test_what_was_pasted_from_a_windows_course_is_mended_in_the_copy_and_said(clew, tmp_path):
    text = C.replace("    ", "\u3000\u3000").replace("There is a route.", "有路")
    text = "#include <windows.h>\n" + text.replace(
        MAIN, 'void main() {\nsystem("pause"); Sleep(99999);\n'
    )
    (tmp_path / "a.c").write_bytes(text.replace("return 0;\n}", "}").encode("gbk"))
    traced = trace(Request(tmp_path / "a.c"))
    assert traced.printed[-1][1] == "有路\n"
    assert "spaces plain" in str(traced.summary[-1])
    assert "skipped its pauses" in str(traced.summary[-1])


def test_a_test_of_the_mark_on_the_exit_is_understood(checked):
    text = C.replace(EXIT_TEST, "").replace(
        "    if (row < 0", "    if (maze[4][6] == 2)\n        return 1;\n    if (row < 0"
    )
    assert checked("a.c", text)["verdict"] == "pass"


COUNTED_FROM_ONE = """
#include <iostream>
#define rep(i, n) for (int i = 1; i <= n; i++)
using namespace std;
int n, m, k, ways, a[105][105];
bool vis[105][105];
int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
void dfs(int x, int y) {
    if (x == n && y == m) { ways++; return; }
    vis[x][y] = true;
    for (int d = 0; d < 4; d++) {
        int nx = x + dx[d], ny = y + dy[d];
        if (nx >= 1 && nx <= n && ny >= 1 && ny <= m && !a[nx][ny] && !vis[nx][ny]) dfs(nx, ny);
    }
    vis[x][y] = false;
}
int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    READ
    dfs(1, 1);
    cout << ways << endl;
}
"""


@pytest.mark.parametrize(
    ("reads", "given"),
    [
        ("rep(i, n) rep(j, m) cin >> a[i][j];", "3 5 0 0 1 0 0 0 1 0 0 0 0 0 0 0 0"),
        ("cin >> k; while (k--) { int x, y; cin >> x >> y; a[x][y] = 1; }", "3 5 2 1 3 2 2"),
    ],
)
def test_a_maze_that_counts_from_one_in_a_large_array_is_cropped(checked, tmp_path, reads, given):
    (tmp_path / "in.txt").write_text(given)
    text, options = COUNTED_FROM_ONE.replace("READ", reads), ("--input", tmp_path / "in.txt")
    assert checked("a.cpp", text, *options)["verdict"] == "pass"
    assert checked("a.cpp", text.replace("d < 4", "d < 3"), *options)["verdict"] == "fault"


def test_a_table_that_is_made_from_the_grid_follows_the_new_maze(checked):
    text = C.replace("int maze[", "const int maze[").replace(
        "int solve(", "char shut[ROWS][COLS];\nint solve("
    )
    text = text.replace("maze[row][col] != 0", "shut[row][col]").replace(
        "maze[row][col] = 2", "shut[row][col] = 2"
    )
    fills = "for (int at = 0; at < 35; at++) shut[at / 7][at % 7] = maze[at / 7][at % 7] * 9;\n"
    assert checked("a.c", text.replace(MAIN, MAIN + fills))["verdict"] == "pass"


OBJECTS = f"""
#include <bits/stdc++.h>
using namespace std;
struct Room {{ bool wall, seen; }};
class Maze {{
    vector<string> grid{{{", ".join(f'"{row}"' for row in MAZE)}}};
    vector<vector<bool>> visited{{5, vector<bool>(7)}};
    map<pair<int, int>, int> counts;
public:
    int solve();
}};
int Maze::solve() {{
    function<bool(pair<int, int>)> go = [&](pair<int, int> at) {{
        auto [r, c] = at;
        counts[{{r, c}}]++;
        if (r < 0 || r > 4 || c < 0 || c > 6 || grid[r][c] == '1' || visited[r][c]) return false;
        if (at.first == 4 && at.second == 6) return true;
        visited[r][c] = true;
        for (auto [down, right] : {{pair{{1, 0}}, {{0, 1}}, {{-1, 0}}, {{0, -1}}}})
            if (go({{r + down, c + right}})) return true;
        return false;
    }};
    return go({{0, 0}}) ? counts.size() : 0;
}}
int main() {{ cout << Maze().solve(); }}
"""


def test_a_lambda_in_a_class_is_followed(tmp_path):
    (path := tmp_path / "a.cpp").write_text(OBJECTS)
    traced = trace(Request(path))
    assert (len(traced.cells), traced.printed[-1][1]) == (39, printed_by(path))


def test_a_grid_of_structs_is_followed(checked):
    rooms = LITERAL.replace("0", "{0}").replace("1", "{1}")
    text = (
        C[: C.index("int maze[")]
        + f"struct {{ int wall, seen; }} maze[ROWS][COLS] = {rooms};\n"
        + C[C.index("int solve") :]
    )
    text = text.replace("maze[row][col] != 0", "maze[row][col].wall || maze[row][col].seen")
    assert checked("a.c", text.replace("[col] = 2", "[col].seen = 1"))["verdict"] == "pass"


@pytest.mark.parametrize(
    ("old", "new", "said", "line"),
    [
        ("col >= COLS", "col > COLS", "the index 7 in maze[row], whose size is 7", "if (maze[row]"),
        (LAST_CALL, "    if (solve(row, col - 1)) return 1;\n", "missing return", "}\n\nint main"),
        ("] = 2;", "] = 2 + *(int *)(long long)(row / 9);", "segmentation fault", "] = 2"),
        pytest.param(
            *("] = 2;", "] = 2 + 0 * row; volatile int it = 9 / col;", "division by zero", "] = 2"),
            marks=pytest.mark.skipif(
                platform.machine().lower() in ("arm64", "aarch64"), reason="ARM gives 0"
            ),
        ),
    ],
)
def test_a_crash_plays_up_to_its_line_and_is_named(checked, tmp_path, old, new, said, line):
    result = checked("a.c", text := C.replace(old, new))
    assert faults_of(result)[0] == ("crash", line_of(text, line))
    assert said in result["faults"][0]["message"]
    traced = trace(Request(tmp_path / "a.c"))
    assert traced.lines[-1] == traced.ending.line == line_of(text, line)


def test_a_function_whose_result_no_one_reads_may_lack_a_return(checked):
    text = CPP.replace("int main() {", "int greet() { std::cout << 1; }\nint main() { greet();")
    assert checked("a.cpp", text)["verdict"] == "pass"


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.c", C.replace("] = 2;", "] = two;"), f"refuses line {line_of(C, '] = 2;')} of a.c"),
        ("a.c", C.replace("] = 2;", "] = 2"), "the compiler refuses line"),
        ("a.c", '#include "other.h"\n' + C, "all in one file"),
        ("a.c", "int other(void);\n" + C.replace(MAIN, MAIN + "other();"), "all in one file"),
        (
            "a.c",
            "#define TRY(r, c) if (solve(r, c)) return 1\n"
            + C.replace(LAST_CALL, "TRY(row, col - 1); return 0;"),
            "macro TRY",
        ),
        (
            "a.c",
            C.replace("[ROWS][COLS]", "[35]")
            .replace("[row][col]", "[row * 7 + col]")
            .replace("    {", "")
            .replace("},\n", ",\n"),
            "no grid explains",
        ),
        ("a.c", C.replace("int solve(", "int clew_line;\nint solve("), "a limit of Clew’s"),
        ("a.c", Pupil("c", "global", maze_from="input").text(), "--input"),
        pytest.param(
            "A.java",
            JAVA.replace("= true;", "= 1;"),
            f"line {line_of(JAVA, '= true;')} of A.java",
            marks=needs("java"),
        ),
        pytest.param(
            "A.java",
            Pupil("java", "field", maze_from="input").text(),
            "--input",
            marks=needs("java"),
        ),
    ],
    ids=range(10),
)
def test_what_cannot_be_followed_is_refused_with_the_true_reason(
    checked, tmp_path, name, text, said
):
    (tmp_path / "other.h").write_text("")
    assert said in checked(name, text)["refused"]


def test_piped_input_is_read(clew, tmp_path):
    (tmp_path / "a.c").write_text(Pupil("c", "global", maze_from="input").text())
    assert '"calls": 39' in clew("trace", tmp_path / "a.c", "--json", text=SPACED).out


def test_a_file_beside_the_program_is_changed_only_in_a_copy(clew, tmp_path):
    (kept := tmp_path / "kept.txt").write_text("kept")
    (tmp_path / "a.c").write_text(C.replace(MAIN, MAIN + 'remove("kept.txt");'))
    assert "thrown away" in clew("trace", tmp_path / "a.c", "--json").err
    assert kept.read_text() == "kept"


def with_a_frame(text):
    """The maze is copied into a larger table before any other line runs."""
    each = "for (int r = 0; r < 5; r++) for (int c = 0; c < 7; c++)"
    fills = f"{each} framed[r + 1][c + 1] = maze[r][c];"
    text = text.replace("maze[row][col]", "framed[row + 1][col + 1]")
    if MAIN in text:
        text = text.replace("int solve(", "int framed[7][9];\nint solve(")
        return text.replace(MAIN, MAIN + fills)
    made = f"int[][] framed = new int[7][9]; {{ {fills} }}"
    return text.replace("boolean solve(", f"{made}\nboolean solve(")


def ignoring_its_start(text):
    head = "int" if MAIN in text else "boolean"
    main = MAIN if MAIN in text else "public static void main"
    text = text.replace("solve(", "go(").replace("go(0, 0)", "solve(0, 0)")
    return text.replace(main, f"{head} solve(int r, int c) {{ return go(0, 0); }}\n{main}")


@pytest.mark.parametrize(
    ("model", "text"),
    [("model.c", C), pytest.param("Model.java", JAVA, marks=needs("java"))],
    ids=["c", "java"],
)
def test_a_class_is_marked_against_a_model(clew, tmp_path, model, text):
    (folder := tmp_path / "class").mkdir()
    suffix, last = model[5:], "return solve(row, col - 1);"
    no, main = ("0", "int main") if suffix == ".c" else ("false", "    public static void main")
    handed_in = {
        "a": text.replace("{1, 0, 1, 0, 1, 1, 0}", "{0, 0, 0, 0, 0, 0, 0}"),
        "b": text.replace(last, f"return {no};"),
        "c": text[: text.index(main)] + "}" * (suffix != ".c"),
        "d": text.replace("solve(", "walk("),
        "e": text.replace(last, "return"),
        "f": text.replace("solve(0, 0)", "solve(4, 5)"),
        "g": with_a_frame(text),
        "h": ignoring_its_start(text),
    }
    for name, source in handed_in.items():
        (folder / (name + suffix)).write_text(source)
    (tmp_path / model).write_text(text)
    clew("check", folder, "--model", tmp_path / model, "-o", tmp_path / "marks.csv")
    rows = [it.split(",") for it in (tmp_path / "marks.csv").read_text("utf-8").splitlines()[1:]]
    assert [it[6] or it[1] for it in rows] == [
        "pass",
        "wrong_answer",
        "pass",
        "no_function",
        "unreadable",
        "pass",
        "pass",
        "wrong_answer",
    ]


def test_a_dropped_program_asks_and_is_stepped_with_its_own_values(start, tmp_path):
    player = start(size=(1280, 720))
    drop(
        player,
        tmp_path / "mine.cpp",
        CPP.replace("    path.push", "    int sum = row + col + 7;\n    path.push"),
    )
    player.click("Run it, and watch its search")
    player.press("home" + " right" * 5)
    assert "sum = 7" in player.words
    assert "maze[row][col] = '+';" in player.words
    player.press("end")
    assert "solve returned true" in player.words
    (tmp_path / "mine.cpp").write_text(CPP.replace("#.E", "##E").replace('#.#",', '###",'))
    player.press("r end")
    assert "solve returned false" in player.words


@pytest.mark.parametrize(("name", "said"), [("a.c", "no C or C++ compiler"), ("A.java", "a JDK")])
def test_with_no_compiler_it_says_what_to_install(checked, monkeypatch, name, said):
    monkeypatch.setenv("PATH", "")
    for variable in "CC", "JAVA_HOME":
        monkeypatch.delenv(variable, raising=False)
    assert said in checked(name, C)["refused"]


def test_the_game_starts_without_loading_the_parsers():
    code = "import sys, game.cli, game.ui.app, game.tools.tracer.ui.opening\n"
    code += "print('tree_sitter' in sys.modules)"
    said = subprocess.run([sys.executable, "-c", code], cwd=PROJECT, capture_output=True, text=True)
    assert said.stdout.split()[-1] == "False"


GO_ON = "go(r + 1, c); go(r, c + 1); go(r - 1, c); go(r, c - 1);"
OUTSIDE = "r < 0 || c < 0 || r > 4 || c > 6"
SOUND = {
    "the exit is noted by a helper": (
        "not_checked",
        f"""int open(int r, int c) {{
            if ({OUTSIDE} || maze[r][c]) return 0;
            return r == 4 && c == 6 ? routes++, 0 : 1; }}
        void go(int r, int c) {{
            if (!open(r, c)) return;
            maze[r][c] = 2; {GO_ON} }}
        int main() {{ go(0, 0); std::cout << routes; }}""",
    ),
    "the answer is an optional": (
        "pass",
        f"""std::optional<std::string> go(int r, int c, std::string way) {{
            if ({OUTSIDE} || maze[r][c]) return {{}};
            if (r == 4 && c == 6) return way;
            maze[r][c] = 2;
            if (auto it = go(r + 1, c, way + "D")) return it;
            if (auto it = go(r, c + 1, way + "R")) return it;
            if (auto it = go(r - 1, c, way + "U")) return it;
            return go(r, c - 1, way + "L"); }}
        int main() {{ std::cout << go(0, 0, "").value_or("none"); }}""",
    ),
    "an address is just past the end": (
        "pass",
        f"""int best[5][7];
        void go(int r, int c, int moves) {{
            if ({OUTSIDE} || maze[r][c] || best[r][c] <= moves) return;
            best[r][c] = moves;
            {GO_ON.replace(");", ", moves + 1);")} }}
        int main() {{
            std::fill(&best[0][0], &best[5][0], 99); go(0, 0, 0); std::cout << best[4][6]; }}""",
    ),
}


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_program_is_not_accused_for_its_manner(checked, name):
    heads = "".join(f"#include <{it}>\n" for it in ("algorithm", "iostream", "optional", "string"))
    result = checked("maze.cpp", f"{heads}int routes, maze[5][7] = {LITERAL};\n{SOUND[name][1]}")
    assert (result["verdict"], result["faults"]) == (SOUND[name][0], [])


def test_rows_that_an_initializer_leaves_out_are_searched_too(checked):
    text = Pupil("c", "global").text()
    text = text[: text.index("int main")] + 'int main(void) { printf("%d", solve(0, 0)); }'
    text = text.replace("maze[5][7];", f"maze[5][7] = {LITERAL.rpartition(', {')[0]}}};")
    assert checked("maze.c", text)["verdict"] == "pass"


def test_an_array_of_strings_that_is_passed_on_is_a_grid(checked):
    rows = ", ".join(f'"{row}"' for row in MAZE)
    text = f"""#include <iostream>
        void go(std::string maze[], int r, int c) {{
            if ({OUTSIDE} || maze[r][c] != '0') return;
            if (r == 4 && c == 6) {{ std::cout << "out"; return; }}
            maze[r][c] = '*'; {GO_ON.replace("go(", "go(maze, ")} }}
        int main() {{ std::string maze[] = {{{rows}}}; go(maze, 0, 0); }}"""
    assert checked("a.cpp", text)["judged"] == ["exit"]


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.c", C), pytest.param("A.java", JAVA, marks=needs("java"))],
    ids=["c", "java"],
)
def test_a_gap_in_the_marks_is_a_broken_route(checked, name, text):
    text = text.replace("visited[row][col] = true", "maze[row][col] = 2").replace(
        "== 1 ||", "> 0 ||"
    )
    result = checked(name, text := text.replace(LAST_CALL, "maze[row][col] = 3;\n" + LAST_CALL))
    assert faults_of(result) == [("broken_route", line_of(text, "] = 3;"))]


def test_the_header_of_everything_is_there_for_a_library_that_lacks_it(checked, monkeypatch):
    command = ["clang++", "-stdlib=libc++", "-fsyntax-only", "-x", "c++", "-include", "vector", "-"]
    has_it = shutil.which("clang++") and not subprocess.run(command, input=b"").returncode
    if not (has_it or os.environ.get("CLEW_ALL_COMPILERS")):
        pytest.skip("clang++ with libc++ is not installed")
    monkeypatch.setenv("CXX", "clang++ -stdlib=libc++")
    assert checked("a.cpp", "#include <bits/stdc++.h>\n" + CPP)["verdict"] == "pass"


@pytest.mark.skipif(os.name == "nt", reason="the stubs are shell scripts")
def test_the_stubs_of_a_mac_are_no_compilers(checked, tmp_path, monkeypatch):
    (stubs := tmp_path / "bin").mkdir()
    for name in "gcc", "clang", "javac", "java", "xcode-select":
        (stubs / name).write_text("#!/bin/sh\nexit 1\n")
        (stubs / name).chmod(0o755)
    monkeypatch.setattr(processes, "MAC_STUBS", stubs)
    monkeypatch.setattr(processes, "_HOMEBREW", [])
    monkeypatch.setattr(processes, "_HAS_JAVA", ("java",))
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("PATH", str(stubs))
    for variable in "CC", "JAVA_HOME":
        monkeypatch.delenv(variable, raising=False)
    assert "xcode-select --install" in checked("a.c", C)["refused"]
    assert "brew install openjdk" in checked("A.java", JAVA)["refused"]


def test_a_default_argument_may_follow_those_of_the_model(clew, tmp_path):
    for name, more in ("model.cpp", ""), ("mine.cpp", ", int depth = 0"):
        text = C.replace("int col) {", f"int col{more}) {{")
        if more:  # it also skips its set-up where the start is shut in
            text = text.replace("] = 2;", "] = *mark;").replace(
                "int solve(", "int *mark;\nint solve("
            )
            text = text.replace(
                MAIN, MAIN + "if (maze[0][1] && maze[1][0]) return 0; mark = new int(2);"
            )
        (tmp_path / name).write_text(text)
    assert clew("check", tmp_path / "mine.cpp", "--model", tmp_path / "model.cpp").status == 0
