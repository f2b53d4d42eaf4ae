"""No call of any language changes a file outside the scratch folder, with Landlock or without."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
from compiled import SPACED, Pupil, needs, printed_by
from samples import PROJECT
from writers import FILES, WAYS, solver_that_first

from game.tools.tracer.guard import landlock
from game.tools.tracer.request import Request
from game.tools.tracer.tracing import trace

LANGUAGES = [pytest.param(it, marks=[] if it == "py" else needs(it)) for it in FILES]
HOMES = {
    "c": 'char it[999]; fopen(strcat(strcpy(it, getenv("HOME")), "/kept.txt"), "w")',
    "cpp": 'ofstream it(string(getenv("HOME")) + "/kept.txt")',
    "java": 'new FileWriter(System.getProperty("user.home") + "/kept.txt").close()',
    "py": "subprocess.run('echo x> %s' % (pathlib.Path.home() / 'kept.txt'), shell=True)",
}
# No redirect can see a path that is put together from its letters.
SPELLED = {
    "c": "((char[]){{{}, 0}})",
    "cpp": "string{{{}}}.c_str()",
    "java": "new String(new char[] {{{}}})",
    "py": "''.join([{}])",
}


@pytest.fixture
def no_landlock(monkeypatch):
    monkeypatch.setattr(landlock, "version", lambda: 0)


@pytest.fixture
def kept(tmp_path):
    """A dozen files of the user's, away from the program."""
    (folder := tmp_path / "documents").mkdir()
    paths = [folder / f"{number}.txt" for number in range(12)]
    for path in paths:
        path.write_text("kept")
    (tmp_path / "work").mkdir()
    return paths


def changed(paths):
    return [it for it in paths if not it.exists() or it.read_bytes() != b"kept"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_dozen_ways_to_write_change_only_copies(checked, tmp_path, kept, no_landlock, language):
    ways = zip(WAYS[language], kept, strict=True)
    text = solver_that_first(language, [it.replace("PATH", json.dumps(str(at))) for it, at in ways])
    result = checked(name := f"work/{FILES[language]}", text)
    assert (result["verdict"], changed(kept)) == ("not_checked", [])
    assert f"before it changed {kept[0].parent.as_posix()}" in result["refused"].replace("\\", "/")
    printed_by(tmp_path / name)
    assert changed(kept) == kept


@pytest.mark.skipif(not landlock.version(), reason="this system has no Landlock")
@pytest.mark.parametrize("language", LANGUAGES)
def test_landlock_stops_a_path_that_is_nowhere_to_be_seen(checked, kept, language):
    names = [SPELLED[language].format(", ".join(map(repr, str(it)))) for it in kept]
    ways = [it.replace("PATH", name) for it, name in zip(WAYS[language], names, strict=True)]
    # The ways that start a process come first, and the rest share a line, so that all are tried.
    statements = (
        ways[8:11] + ways if language == "py" else ["}{".join(f"{it};" for it in ways[::-1])]
    )
    result = checked(f"work/{FILES[language]}", solver_that_first(language, statements))
    assert (result["verdict"], changed(kept)) == ("not_checked", [])
    assert "before it changed" in result["refused"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_home_folder_is_a_copy(checked, tmp_path, monkeypatch, no_landlock, language):
    (home := tmp_path / "home").mkdir()
    (home / "kept.txt").write_text("kept")
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(home))
    result = checked(FILES[language], solver_that_first(language, [HOMES[language]]))
    assert ("kept.txt" in result["refused"], changed([home / "kept.txt"])) == (True, [])


@needs("c")
@pytest.mark.parametrize("source", ["argument", "input", "file", "climbing"])
def test_a_path_may_come_from_elsewhere(checked, tmp_path, kept, no_landlock, source):
    (tmp_path / "work" / "name.txt").write_text(f"{kept[0]}\n")
    climbing = "../" * 20 + kept[0].relative_to(kept[0].anchor).as_posix()
    statement, options = {
        "argument": ("strcpy(it, given[1] + 6)", ["--", f"--out={kept[0]}"]),
        "input": ('scanf("%s", it)', ["--input", tmp_path / "work" / "name.txt"]),
        "file": ('fscanf(fopen("name.txt", "r"), "%s", it)', []),
        "climbing": (f'strcpy(it, "{climbing}")', []),
    }[source]
    text = solver_that_first("c", [f'char it[999]; {statement}; fopen(it, "w")'])
    result = checked("work/a.c", text.replace("main(void)", "main(int n, char **given)"), *options)
    assert ("0.txt" in result["refused"], changed(kept)) == (True, [])


@needs("c")
def test_a_path_that_cannot_be_redirected_is_refused(checked, no_landlock):
    text = "#include <pwd.h>\n" + solver_that_first("c", ["getpwuid(getuid())"])
    assert "gets a path by getpwuid" in checked("a.c", text)["refused"]


@needs("c")
def test_a_folder_that_only_the_student_has_is_no_fault(checked):
    saves = 'fputs("x", fopen("/Users/no one/out.txt", "w"));\n    return 0;\n}'
    text = solver_that_first("c", []).rpartition("return 0;")[0] + saves
    assert checked("a.c", text)["verdict"] == "not_checked"


@pytest.mark.parametrize(
    "pupil",
    [
        pytest.param(Pupil("c", "global", maze_from="file"), marks=needs("c")),
        pytest.param(Pupil("java", "field", maze_from="file"), marks=needs("java")),
    ],
    ids=str,
)
def test_a_maze_is_read_by_its_whole_path_which_is_printed_as_it_is(checked, tmp_path, kept, pupil):
    (maze := kept[0].with_name("my maze.txt")).write_text(SPACED)
    named = json.dumps(str(maze))
    text = pupil.text().replace('"maze.txt"', named)
    text = text.replace('printf("%d\\n",', f'printf("%s%d\\n", {named},')
    text = text.replace("println(", f"println({named} + ")
    assert checked(name := f"work/{pupil.file}", text)["verdict"] == "pass"
    assert str(maze) in trace(Request(tmp_path / name)).printed[-1][1]


def programs_in(folder):
    """The copies of a program that are running with their files in a folder."""
    found = []
    for number in psutil.pids():
        with suppress(psutil.Error, OSError):
            process = psutil.Process(number)
            if folder.name in process.environ().get("CLEW_EVENTS", ""):
                found.append(process)
    return found


def soon(is_so):
    return any(is_so() or time.sleep(0.05) for _ in range(600))


@needs("c")
@pytest.mark.parametrize("ending", ["by itself", "terminate", "kill"])
def test_no_process_and_no_folder_is_left(tmp_path, ending):
    if ending == "by itself" and os.name == "nt":
        pytest.skip("Windows has no fork")
    blocks = "char it; int ends[2]; pipe(ends); read(ends[0], &it, 1)"
    blocks = f"{'#define pipe(it) _pipe(it, 1, 0)' * (os.name == 'nt')}\n{blocks}"
    statement = (
        f"if (!fork()) {{ setsid();\n{blocks}; }}" if ending == "by itself" else f"\n{blocks}"
    )
    (path := tmp_path / "a.c").write_text(solver_that_first("c", [statement]))
    (temporary := tmp_path / f"temporary-{os.getpid()}").mkdir()
    environment = os.environ | dict.fromkeys(["TMPDIR", "TEMP"], str(temporary))
    command = [sys.executable, PROJECT / "main.py", "trace", path, "--json"]
    clew = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    if ending != "by itself":
        assert soon(lambda: programs_in(temporary))
        getattr(clew, ending)()
    assert (clew.wait() == 0) == (ending == "by itself")
    assert soon(lambda: not programs_in(temporary) and not any(temporary.iterdir()))
