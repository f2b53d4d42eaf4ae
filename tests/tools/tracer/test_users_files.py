"""After `trace` or `check`, no file of the user's has changed."""

import pytest
from samples import MINE

from game.tools.tracer.request import Request
from game.tools.tracer.tracing import trace

HEAD = MINE[: MINE.index("print(solve")]
READS = "maze = [[int(it) for it in line.split()] for line in open('maze.txt')]\n"
GRID = "0 0 1 0 0 0 0\n1 0 1 0 1 1 0\n0 0 0 0 1 0 0\n0 1 1 0 1 0 1\n0 0 1 0 1 0 0\n"
SAVES = "    for row in maze:\n        print(*row, file=file)\n"


@pytest.fixture
def home(tmp_path):
    (home := tmp_path / "home").mkdir()
    (home / "maze.txt").write_text(GRID)
    (home / "notes").mkdir()
    (home / "notes" / "old.txt").write_text("kept")
    return home


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("command", ["trace", "check"])
@pytest.mark.parametrize(
    "ending",
    [
        "with open('maze.txt', 'w') as file:\n    print(solve(0, 0))\n" + SAVES,
        "try:\n    print(solve(0, 0))\nexcept:\n    pass\nif file := open('maze.txt', 'w'):\n"
        + SAVES,
        "import os, shutil\nos.remove('maze.txt')\nshutil.rmtree('notes')\nprint(solve(0, 0))",
        "import os\nos.chdir('notes')\nos.mkdir('new')\nprint(solve(0, 0))",
        "open(__file__, 'w')\nprint(solve(0, 0))",
    ],
    ids=range(5),
)
def test_a_program_changes_only_copies_which_are_fresh_in_each_run(clew, home, command, ending):
    (home / "mine.py").write_text(HEAD + READS + ending)
    before = contents(home)
    result = clew(command, home / "mine.py", "--json")
    assert (result.status, contents(home)) == (0, before)


@pytest.mark.parametrize(
    "change",
    [
        "open(PATH, 'a').write('x')",
        "os.remove(PATH)",
        "os.replace('maze.txt', PATH)",
        "shutil.copy('maze.txt', PATH)",
        "shutil.rmtree(os.path.dirname(PATH))",
        "pathlib.Path(PATH).write_text('')",
    ],
)
def test_a_change_anywhere_else_is_stopped_before_it_happens(clew, home, change):
    path = str(home / "notes" / "old.txt")
    change = f"try:\n    {change.replace('PATH', repr(path))}\nexcept:\n    pass\n"
    (home / "mine.py").write_text(f"import os, pathlib, shutil\n{change}{MINE}")
    before = contents(home)
    result = clew("check", home / "mine.py")
    assert (result.status, contents(home)) == (2, before)
    assert "was stopped before it changed" in result.out


def test_the_files_that_it_wrote_are_named(clew, home):
    (home / "mine.py").write_text(MINE + "open('result.txt', 'w').write('done')")
    assert "copies of result.txt, which were thrown away" in clew("check", home / "mine.py").out


def test_files_that_it_names_are_copied_even_from_a_huge_folder(clew, home):
    for number in range(300):
        (home / f"a{number}.txt").write_text("")
    (home / "code").mkdir()
    (home / "code" / "mine.py").write_text(MINE + READS.replace("maze.txt", "../maze.txt"))
    (home / "mine.py").write_text(MINE + READS)
    for path in home / "mine.py", home / "code" / "mine.py":
        assert "raised" not in clew("trace", path, "--json").err


def test_a_maze_is_read_by_its_whole_path_after_a_change_of_folder(clew, home):
    reads = f"import os\nos.chdir({str(home / 'notes')!r})\n" + READS
    text = HEAD + reads.replace("'maze.txt'", repr(str(home / "maze.txt"))) + "print(solve(0, 0))"
    (path := home.parent / "mine.py").write_text(text)
    assert clew("check", path).status == 0
    assert trace(Request(path)).sources["mine.py"].text.replace("\\\\", "\\") == text.replace(
        "\\\\", "\\"
    )
