import os
import subprocess
import sys
from dataclasses import replace

import pytest
from samples import PROJECT

from game.cli import commands, common

MAIN = PROJECT / "main.py"
DIGITS = """\
1111111111    1111111111
1010100001    1210100001
1010101101    1210101101
1010111001    1210111001
1010000011    1212222211
1000111001    1222111221
1111111111    1111111111
"""
GAPS = """\
############    ############
#...#......#    #XXX#XXXXXX#
..#.#.####.#    XX#X#X####X#
###.#....#.#    ###X#XXXX#X#
#....###.#..    #..XX###X#XX
####.#.#.#.#    ####X#.#X#.#
#..#.#.#.#.#    #..#X#.#X#.#
##.#.#.#.#.#    ##.#X#.#X#.#
#........#.#    #...XXXXX#.#
######.###.#    ######.###.#
#......#...#    #......#...#
############    ############
"""
ROOM = "S....\n.....\n.....\n....E\n"


def run_main(*arguments, cwd, without=(), python=()):
    environment = {name: value for name, value in os.environ.items() if name not in without}
    command = [sys.executable, *python, MAIN, *arguments]
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, timeout=60)


@pytest.mark.parametrize(
    ("sides", "options", "summary"),
    [
        (DIGITS, "--solver mark --start 5,8 --exit 1,1", "1 route, 13 moves"),
        (GAPS, "--solver all --order right,down,left,up", "1 route, 35 moves"),
    ],
)
def test_the_classics_print_as_they_always_have(clew, sides, options, summary):
    given, expected = zip(*(line.split() for line in sides.splitlines()), strict=True)
    result = clew("solve", "-", *options.split(), text="\n".join(given))
    *picture, last = result.out.splitlines()
    assert (result.status, tuple(picture)) == (0, expected)
    assert last.startswith(summary)


def test_json_lists_only_the_cell_that_a_portal_lands_on(solve):
    answer = solve("keys: a\nportals: 1\n\n#########\n#S..#1.a#\n#.#1#####\n#...A..E#\n#########\n")
    assert answer["routes"][0][:5] == [[1, 1], [1, 2], [1, 3], [1, 5], [1, 6]]
    del answer["routes"]
    assert answer == {
        "unit": "cells",
        "rows": 5,
        "cols": 9,
        "start": [1, 1],
        "exits": [[3, 7]],
        "solver": "shortest",
        "complete": True,
        "shortest": 12,
        "calls": 13,
        "max_depth": 13,
        "status": 0,
        "err": "",
    }


def test_the_level_names_the_solver_unless_an_option_does(solve):
    assert solve("solver: mark\n" + ROOM)["solver"] == "mark"
    assert solve("solver: mark\n" + ROOM, "--solver", "stack")["solver"] == "stack"
    assert solve(ROOM, "--solver", "first")["shortest"] == 7


def test_all_stops_at_a_hundred_routes_and_says_so(solve, clew):
    limited, whole = solve(ROOM, "--solver", "all"), solve(ROOM, "--solver", "all", "--limit", "0")
    assert (len(limited["routes"]), limited["complete"]) == (100, False)
    assert (len(whole["routes"]), whole["complete"]) == (976, True)
    printed = clew("solve", "-", "--solver", "all", text=ROOM).out
    assert printed.count("\n\n") == 99
    assert "stopped at the limit of 100 routes" in printed


def test_no_route_is_status_one(clew):
    result = clew("solve", "-", text="S#E")
    assert (result.status, result.out.splitlines()[1][:8]) == (1, "no route")


def test_a_search_stopped_with_no_answer_is_status_two(clew, monkeypatch):
    monkeypatch.setattr(commands, "plan_of", lambda *a: replace(common.plan_of(*a), step_limit=99))
    result = clew("solve", "-", "--forget", "--solver", "first", text="S...#E\n....##\n....##")
    assert result.status == 2
    assert "stopped at the limit of 99 steps" in result.out


@pytest.mark.parametrize(
    "options", ["--order up,up", "--start 1", "--limit -1", "--solver best", "--exit 9,9", "--what"]
)
def test_a_bad_option_is_one_line_and_status_two(clew, options):
    result = clew("solve", "-", *options.split(), text=ROOM)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)


def test_solve_runs_from_any_folder_without_importing_pygame(tmp_path):
    (tmp_path / "maze.txt").write_text(ROOM)
    result = run_main("solve", "maze.txt", cwd=tmp_path, python=["-X", "importtime"])
    assert b"1 route, 7 moves" in result.stdout
    assert b"game.solver" in result.stderr
    assert b"pygame" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_no_display_gives_a_message(tmp_path):
    hidden = ["SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"]
    result = run_main(cwd=tmp_path, without=hidden)
    assert result.returncode == 2
    assert b"clew solve" in result.stderr


@pytest.mark.parametrize(("light", "status"), [(0, 2), (1, 0), (30, 0), (31, 2)])
def test_light_is_from_1_to_30(clew, light, status):
    assert clew("solve", "-", text=f"light: {light}\n\nS..E").status == status
