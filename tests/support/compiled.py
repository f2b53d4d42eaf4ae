"""Solvers in C, C++ and Java, in the shapes in which students write them."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass

import pytest

MAZE = ["0010000", "1010110", "0000100", "0110101", "0010100"]
LITERAL = "{" + ", ".join("{" + ", ".join(row) + "}" for row in MAZE) + "}"
SPACED = "".join(" ".join(row) + "\n" for row in MAZE)
COMPILERS = {"c": "gcc", "cpp": "g++", "java": "javac"}
CALLS, DEPTH = 39, 17  # of a search that tries down, right, up and left

_SOLVER = """
@BOOL@ solve(@GRID@@CELL@) {
@UNPACK@
    if (r < 0 || r >= 5 || c < 0 || c >= 7) return @NO@;
    if (maze[r][c] != 0)
        return @NO@;
    if (r == 4 && c == 6) return @YES@;
    maze[r][c] = 2;
    @SAY@;
    if (solve(@PASS@@AT(r + 1, c)@) ||
        solve(@PASS@@AT(r, c + 1)@))
        return @YES@;
    if (solve(@PASS@@AT(r - 1, c)@)) return @YES@;
    return solve(@PASS@@AT(r, c - 1)@);
}
"""
FAULTS = {
    "crash": ("r >= 5", "r > 5"),
    "endless": ("    maze[r][c] = 2;\n", ""),
    "answer_lost": (
        "if (solve(@PASS@@AT(r - 1, c)@)) return @YES@;",
        "solve(@PASS@@AT(r - 1, c)@);",
    ),
    "missed_route": ("return solve(@PASS@@AT(r, c - 1)@);", "return @NO@;"),
    "false_route": ("c >= 7) return @NO@", "c >= 7) return c == 7 ? @YES@ : @NO@"),
}
_EACH = "for (int i = 0; i < 5; i++) for (int j = 0; j < 7; j++)"
_C_READS = {
    "source": f"int own[5][7] = {LITERAL}; {_EACH} maze[i][j] = own[i][j];",
    "input": f'{_EACH} scanf("%d", &maze[i][j]);',
    "file": f'FILE *file = fopen("maze.txt", "r"); {_EACH} fscanf(file, "%d", &maze[i][j]);',
}
_CPP_READS = _C_READS | {
    "input": f"{_EACH} cin >> maze[i][j];",
    "file": f'ifstream file("maze.txt"); {_EACH} file >> maze[i][j];',
}
_JAVA_READS = {
    "source": f"int[][] own = {LITERAL}; {_EACH} maze[i][j] = own[i][j];",
    "input": f"Scanner in = new Scanner(System.in); {_EACH} maze[i][j] = in.nextInt();",
    "file": f'Scanner in = new Scanner(new File("maze.txt")); {_EACH} maze[i][j] = in.nextInt();',
}
# For each place that the grid is kept: what stands outside `main`, what in it, and the parameter.
_C_GRIDS = {
    "global": ("int maze[5][7];", "", ""),
    "large": ("int maze[100][100];", "", ""),
    "argument": ("", "int maze[5][7];", "int maze[][7], "),
    "pointers": (
        "",
        "int **maze = (int **)malloc(5 * sizeof(int *));"
        " for (int i = 0; i < 5; i++) maze[i] = (int *)malloc(7 * sizeof(int));",
        "int **maze, ",
    ),
    "new": (
        "",
        "int **maze = new int*[5]; for (int i = 0; i < 5; i++) maze[i] = new int[7];",
        "int **maze, ",
    ),
    "vector": ("", "vector<vector<int>> maze(5, vector<int>(7));", "vector<vector<int>> &maze, "),
}
_JAVA_GRIDS = {
    "argument": ("", "int[][] maze = new int[5][7];", "int[][] maze, "),
    "field": ("static int[][] maze = new int[5][7];", "", ""),
    "large": ("static int[][] maze = new int[50][50];", "", ""),
}


def needs(language):
    """Skip a test if this computer lacks the compiler, unless every compiler is expected."""
    is_missing = not shutil.which(COMPILERS[language]) and not os.environ.get("CLEW_ALL_COMPILERS")
    return pytest.mark.skipif(is_missing, reason=f"{COMPILERS[language]} is not installed")


@dataclass(frozen=True)
class Pupil:
    language: str
    grid: str
    cell: str = "numbers"
    maze_from: str = "source"

    def __str__(self):
        return "-".join(vars(self).values())

    @property
    def file(self):
        return "Maze.java" if self.language == "java" else f"maze.{self.language}"

    def text(self, fault=None):
        is_java, is_object = self.language == "java", self.cell == "object"
        outside, inside, parameter = (_JAVA_GRIDS if is_java else _C_GRIDS)[self.grid]
        solver = _SOLVER.replace(*FAULTS[fault]) if fault else _SOLVER
        first = f"solve({'maze, ' * bool(parameter)}@AT(0, 0)@)"
        if is_java:
            reads = _JAVA_READS[self.maze_from]
            text = (
                "package school;\nimport java.io.*;\nimport java.util.*;\npublic class Maze {\n"
                "static class Cell { int x, y; Cell(int x, int y) { this.x = x; this.y = y; } }\n"
                f"{outside}{solver}public static void main(String[] given) throws Exception {{\n"
                f"{inside}\n{reads}\nSystem.out.println({first});\n}}\n}}\n"
            )
        else:
            is_cpp = self.language == "cpp"
            heads = ["iostream", "fstream", "vector"] * is_cpp + ["stdio.h", "stdlib.h"]
            text = (
                "".join(f"#include <{it}>\n" for it in heads)
                + "using namespace std;\n" * is_cpp
                + "typedef struct { int x, y; } Cell;\n"
                + "Cell cell(int x, int y) { Cell it = {x, y}; return it; }\n"
                + f"{outside}{solver}int main() {{\n{inside}\n"
                + f"{(_CPP_READS if is_cpp else _C_READS)[self.maze_from]}\n"
                + f'printf("%d\\n", {first});\nreturn 0;\n}}\n'
            )
        words = {
            "@BOOL@": {"c": "int", "cpp": "bool", "java": "static boolean"}[self.language],
            "@GRID@": parameter,
            "@PASS@": "maze, " * bool(parameter),
            "@CELL@": "Cell at" if is_object else "int r, int c",
            "@UNPACK@": "    int r = at.x, c = at.y;" * is_object,
            "@AT(": ("new Cell(" if is_java else "cell(") * is_object,
            ")@": ")" * is_object,
            "@NO@": "0" if self.language == "c" else "false",
            "@YES@": "1" if self.language == "c" else "true",
            "@SAY@": 'System.out.print(r + "," + c + " ")' if is_java else 'printf("%d,%d ", r, c)',
        }
        for mark, word in words.items():
            text = text.replace(mark, word)
        return text


def printed_by(path, given=""):
    """Compile and run a program as its author would."""
    folder = path.parent
    if path.suffix == ".py":
        command = [sys.executable, path.name]
    elif path.suffix == ".java":
        subprocess.run(["javac", "-d", "classes", path.name], cwd=folder, check=True)
        package = "school." * ("package school" in path.read_text())
        command = ["java", "-cp", "classes", package + path.stem]
    else:
        compiler = COMPILERS[path.suffix[1:]]
        subprocess.run(
            [
                compiler,
                "-w",
                *["-std=gnu++17"] * (compiler == "g++"),
                path.name,
                "-o",
                "original.exe",
            ],
            cwd=folder,
            check=True,
        )
        command = [folder / "original.exe"]
    return subprocess.run(command, cwd=folder, input=given, capture_output=True, text=True).stdout
