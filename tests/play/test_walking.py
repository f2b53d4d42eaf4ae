"""The mouse, runs, undo, resuming, help and its cost, and what happens at the exit."""

import json
from itertools import pairwise

import pygame
import pytest
from tour import level_text

from game.files import LEVELS
from game.render.theme import DARK
from game.saves.catalog import Catalog
from game.saves.keys import fingerprint
from game.solver import shortest_route
from game.strings import say

BEND = "S....#\n####.#\nE....#\n"
ROOMS = """\
#############
#S......#...#
#.......#...#
#...........#
###.#########
###........E#
#############
"""
DETOUR = ".....\nS###.\nE....\n"
DARK_HALL = "light: 2\n\nS.........E"


def test_a_click_walks_only_in_a_straight_line(start):
    player = start(BEND)
    player.drag(player.cell(2, 4))
    assert (player.where, "straight line" in player.words) == ((0, 0), True)
    player.drag(player.cell(2, 0))
    assert player.where == (0, 0)
    player.drag(player.cell(0, 3))
    assert (player.where, player.walk.moves) == ((0, 3), 3)
    player.press("u")
    assert player.where == (0, 0)


def test_a_drag_follows_the_corridor_and_never_finds_the_way(start):
    player = start(BEND)
    player.drag(player.cell(0, 0), player.cell(2, 4))
    assert player.where == (0, 0)
    player.drag(*(player.cell(*cell) for cell in [(0, 0), (0, 3), (1, 4), (2, 3), (2, 0)]))
    assert player.title.endswith("solved in 10 moves")


def test_a_click_on_ice_is_one_slide_and_a_click_leads_out_of_a_box(start):
    player = start("rules: ice\n\nS~~~.\n####E")
    player.drag(player.cell(0, 2), player.cell(0, 1))
    assert (player.where, player.walk.moves) == ((0, 4), 1)
    player = start(level_text("a-maze-inside"))
    graph = player.walk.graph
    for before, after in pairwise(shortest_route(player.walk.maze, graph.start)):
        player.wait(2, frame=0.1)
        (down, right), (row, col, _) = graph.way_between(before, after).shift, graph.place(before)
        player.drag(player.cell(row + down, col + right))
    assert player.title.endswith("solved in 9 moves")


@pytest.mark.parametrize(
    ("keys", "cell"),
    [
        ("shift+right", (1, 7)),
        ("down down shift+right", (3, 3)),
        ("down down shift+right shift+right", (3, 7)),
        ("down down shift+right shift+right shift+right", (3, 9)),
        ("right right shift+down", (3, 3)),
    ],
)
def test_a_run_crosses_a_room_and_stops_at_its_doorways(start, keys, cell):
    player = start(ROOMS)
    player.press(keys)
    assert player.where == cell


def test_a_run_is_drawn_at_a_pace_that_follows_the_walking_speed(start):
    player = start("S" + "." * 39 + "E")
    player.app.settings.walking_speed = 6
    player.press("shift+right")
    player.wait(1)
    assert player.app.stack.screens[0].glide.leg.place.col == pytest.approx(12, abs=2)


def test_undo_and_redo_go_through_a_restart_and_each_try_keeps_its_own_help(start):
    player = start(BEND)
    player.press("right right h r")
    assert (player.walk.moves, player.walk.helped) == (0, False)
    player.press("right ctrl+z ctrl+z")
    assert (player.where, player.walk.helped) == ((0, 2), True)
    player.press("ctrl+z ctrl+y ctrl+y ctrl+y")
    assert (player.where, player.walk.helped) == ((0, 1), False)


@pytest.mark.parametrize("is_reopened", [False, True])
def test_help_that_is_taken_before_a_restart_is_redone_stays_counted(start, is_reopened):
    player = start(BEND)
    player.press("right right r right ctrl+z ctrl+z h")
    player = start(BEND) if is_reopened else player
    player.press("ctrl+y ctrl+y")
    assert (player.where, player.walk.helped) == ((0, 1), True)


def test_a_clean_try_keeps_its_star_when_the_game_is_closed_behind_its_restart(start):
    start(BEND).press("right right h r right ctrl+z ctrl+z")
    player = start(BEND)
    player.press("ctrl+y ctrl+y")
    assert (player.where, player.walk.helped) == ((0, 1), False)


def test_the_clock_stops_while_the_window_is_hidden(start):
    player = start(BEND)
    player.press("right")
    for event in pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED:
        player.post(event)
        player.wait(5, frame=1)
    assert player.walk.seconds == pytest.approx(5, abs=1)


def test_a_held_undo_stops_at_a_restart(start):
    player = start(BEND)
    player.press("right right right r right")
    player.down("u")
    player.wait(1)
    assert player.walk.moves == 0


@pytest.mark.parametrize(
    ("text", "keys", "asks"),
    [(BEND, "", False), (BEND, "right", True), (BEND, "right h", False), (DARK_HALL, "", True)],
)
def test_e_asks_first_when_there_is_a_star_to_lose(start, text, keys, asks):
    player = start(text)
    player.press(f"{keys} e")
    assert ("Open the editor?" in player.words) == asks
    if asks:
        player.press("enter")
        assert not player.walk.helped


def test_the_cost_of_help_is_said_once(start):
    for is_first in True, False:
        player = start(BEND)
        player.press("r h")
        assert ("Help costs" in player.words) == is_first


def test_a_walk_is_resumed_with_its_undo_its_help_and_its_map(start):
    player = start(DARK_HALL)
    player.press("right right right right right left left h")
    seen = player.screen.sight.seen
    player = start(DARK_HALL)
    assert (player.where, player.walk.moves, player.walk.helped) == ((0, 3), 7, True)
    assert player.screen.sight.seen == seen
    player.press("u u")
    assert player.where == (0, 5)


def test_a_walk_reaches_the_disk_without_closing_and_leaves_it_at_the_exit(start, folder):
    player = start(BEND)
    player.press("right right u")
    player.wait(1.5, frame=0.5)
    assert [(it["acts"], it["undone"]) for it in stored_walks(folder)] == [("r r", 1)]
    player.walk_out()
    assert stored_walks(folder) == []


def stored_walks(folder):
    return list(json.loads((folder / "walks.json").read_text())["walks"].values())


def test_watch_begins_at_the_start_even_if_a_walk_is_waiting(start):
    start(BEND).press("right right")
    player = start(BEND, watch=True)
    player.press("enter")
    assert "10 moves" in player.title


def test_in_the_dark_a_retry_and_a_second_visit_keep_the_map(start):
    player = start(DARK_HALL)
    player.press("right right right right r")
    assert player.screen.sight.seen.count(1) == 7
    player.walk_out()
    assert start(DARK_HALL).screen.sight.seen.count(1) == 11


def test_the_par_star_goes_out_when_a_hint_shows_that_par_is_lost(start):
    player = start(BEND)
    player.press("right h")
    assert player.walk.stars(10).at_par
    player.press("left")
    assert player.walk.stars(10).at_par
    player.press("h")
    assert not player.walk.stars(10).at_par
    player.press("u")
    assert player.walk.stars(10).at_par


def test_auto_solve_ends_beside_the_shortest_route_and_leaves_it_as_a_hint(start, code_open):
    player = start(DETOUR, size=(1280, 720))
    player.press("space enter")
    player.wait(1, frame=0.25)
    player.settle()
    player.wait(1, frame=0.25)
    assert "Route found: 11 moves. The shortest possible, in blue, has 1 move." in player.words
    player.press("esc")
    player.wait(1, frame=0.25)
    assert player.screen.hint.dots.count(1) == 1


def test_at_the_exit_the_whole_maze_is_lit_beside_the_card_and_esc_goes_home(start):
    player = start("light: 1\n\n...S..E\n.#####.\n.......", size=(1280, 720))
    player.press("left right")
    player.walk_out()
    player.wait(4, frame=0.5)
    assert player.shows(DARK.wall, 1, 2)
    assert player.cell(0, 7)[0] < player.spot("Try again")[0] - 50
    player.press("c")
    player.wait(1, frame=0.25)
    assert "2 moves shorter" in player.words
    assert (0, 4) in player.cells_in(DARK.hint, 1)
    player.press("esc")
    assert player.title == "Clew: Home"


def test_continue_goes_back_to_the_walk_or_on_to_the_next_level(start):
    player = start()
    player.press("right")
    player.choose("Home", "Continue")
    assert (player.title, player.walk.moves) == ("Clew: A Loose End", 1)
    player.walk_out()
    player.press("esc enter")
    assert player.title == "Clew: Key First"


def test_the_ending_is_drawn_from_threads_and_from_records_that_have_none(start, folder):
    main_line = Catalog(LEVELS, folder).main_line

    def ending(thread):
        grids = [fingerprint(main_line[number].level.maze) for number in (0, -1)]
        records = {grid: {"stars": 2, "moves": 150, "thread": ""} for grid in grids}
        records[grids[0]]["thread"] = thread
        folder.mkdir(exist_ok=True)
        (folder / "progress.json").write_text(json.dumps({"version": 2, "records": records}))
        player = start(size=(1280, 720))
        player.choose("Home")
        player.pick("See the ending")
        player.wait(8.4, frame=4.2)
        assert "2 mazes: 300 moves and 4 stars" in player.words
        top_left = player.app.canvas.surface.subsurface(0, 100, 420, 160)
        return pygame.mask.from_threshold(top_left, DARK.thread, (40, 40, 40, 255)).count()

    assert ending("") > ending("rrdd") > 0


def test_redo_is_kept_on_quitting(start):
    start("S.....E").press("right right r right right right u u u u")
    player = start("S.....E")
    assert player.where == (0, 2)
    player.press("ctrl+y ctrl+y ctrl+y ctrl+y")
    assert player.where == (0, 3)


@pytest.mark.parametrize(("header", "is_help"), [("", False), ("light: 2\n\n", True)])
def test_a_picture_of_the_maze_is_help_only_in_the_dark(
    start, tmp_path, monkeypatch, header, is_help
):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    player = start(header + "S.....E\n")
    player.choose(say("menu.export"), say("export.write"))
    assert (len(list(tmp_path.glob("*.png"))), player.walk.helped) == (1, is_help)


def test_a_shipped_level_that_is_opened_by_its_file_has_a_next_level(start, tmp_path):
    player = start()
    player.post(pygame.DROPFILE, file=str(next(LEVELS.rglob("*first-thread*"))))
    player.settle()
    player.walk_out()
    player.click("Next level")
    assert player.title == "Clew: Wrong Turn"


def test_the_clock_waits_for_the_first_move_and_comes_back_with_an_undone_restart(start):
    player = start("S..E")
    player.wait(30, frame=5)
    player.press("right")
    player.wait(7, frame=1)
    player.press("r u")
    player.walk_out()
    assert "3 moves in 0:07" in player.words


def test_a_held_key_does_not_pull_the_ball_back_against_a_newer_one(start):
    player = start("..S.....E")
    player.down("right")
    player.down("left")
    player.wait(1)
    assert (player.where, player.walk.moves) == ((0, 0), 4)


def test_light_does_not_pass_through_a_box(start):
    player = start("light: 9\nrules: boxes\n\n#######\n#S@..E#\n#######")
    assert not player.screen.sight.brightness[7 + 3]


def test_a_message_passes_by_itself(start):
    player = start("keys: a\n\naSAE")
    player.press("right")
    assert "is locked" in player.words
    player.wait(6, frame=1)
    assert "is locked" not in player.words


def test_the_wheel_keeps_the_cell_under_the_pointer(start):
    player = start("S" + "." * 59 + ("\n" + "." * 60) * 59 + "\n" + "." * 59 + "E")
    player.press("+")
    player.drag((500, 400), (100, 100), button=2)
    player.point((200, 180))
    before = player.screen.board.camera.focus.row_col_at((200, 180))
    player.post(pygame.MOUSEWHEEL, y=1)
    player.settle()
    assert player.screen.board.camera.focus.row_col_at((200, 180)) == before
