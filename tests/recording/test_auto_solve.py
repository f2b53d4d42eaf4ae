import math
import threading

import pygame
import pytest
from tour import level_text

from game import jobs
from game.formats import Options
from game.render.theme import DARK
from game.solver import SOLVERS

FORK = "title: Fork\n\n#.#.#\n#.S.#\n#.#.#\n###E#\n"
ROOM = "title: Room\n\nS..\n...\n..E"

pytestmark = pytest.mark.usefixtures("code_open")


def paused_at_start(start, text, **options):
    player = start(text, size=(1280, 720), **options)
    player.press("space home")
    return player


@pytest.mark.parametrize(
    ("title", "solver", "moves", "after"),
    [("Ones and Zeros", "mark", 13, "Two Gaps"), ("Two Gaps", "all", 35, "Which Way First?")],
)
def test_the_classics_are_solved_by_their_own_solvers_and_enter_goes_on(
    start, title, solver, moves, after
):
    player = start()
    player.choose("Home")
    player.pick(title)
    player.press("space")
    assert f"{solver}:" in player.words
    assert player.wait_until(lambda: "next level" in player.words, frame=0.25) < 30
    assert player.title.endswith(f", route found: {moves} moves")
    player.press("enter")
    assert player.title == f"Clew: {after}"


def test_it_starts_from_the_player_and_esc_returns_to_the_game_as_it_was(start):
    player = start(FORK)
    player.press("right space enter")
    assert player.title == "Clew: Fork, route found: 2 moves"
    player.press("esc")
    assert (player.title, player.where, player.walk.moves) == ("Clew: Fork", (1, 3), 1)


def test_pause_and_speed(start):
    player = start(level_text("the-long-gallery"))
    player.press("space space")
    player.wait(1, frame=0.25)
    assert "Step 1 of" in player.words

    def steps_in_a_second():
        before = player.screen.playback.step
        player.wait(1, frame=0.25)
        return player.screen.playback.step - before

    player.press("space")
    usual = steps_in_a_second()
    player.press("up")
    assert steps_in_a_second() == pytest.approx(2 * usual, abs=2)
    player.press("down down")
    assert steps_in_a_second() == pytest.approx(usual / 2, abs=2)


def test_going_back_restores_the_very_picture(start):
    player = paused_at_start(start, level_text("lock-and-key"))
    player.tap(*["right"] * 9)
    shown = player.picture()
    player.tap(*["right"] * 40)
    assert player.picture() != shown
    player.tap(*["left"] * 40)
    assert player.picture() == shown


def test_a_held_arrow_keeps_stepping(start):
    player = paused_at_start(start, level_text("the-long-gallery"))
    player.down("right")
    player.wait(1, frame=0.05)
    assert player.screen.playback.step > 10


def test_shift_right_finishes_the_call_and_shows_its_value(start):
    player = paused_at_start(start, FORK)
    player.press("right")
    assert "first(1, 2)" in player.words
    assert "trying left" in player.words
    player.press("shift+right")
    assert "returns False first(1, 1)" in player.words
    assert "(1, 1): down returned False, left is a wall, right is marked" in player.words


def test_the_timeline_and_the_cells_can_be_clicked(start):
    player = paused_at_start(start, FORK)
    graph = player.screen.timeline.area
    player.drag(graph.midleft, graph.center, (graph.right + 300, 0))
    assert "Step 17 of 17" in player.words
    player.drag(player.cell(0, 3))
    assert "call again on (0, 3)" in player.words


def test_pointing_at_a_call_lights_its_cell_and_the_reverse(start):
    player = paused_at_start(start, FORK)
    player.press("right right")
    plain = player.picture()
    player.point(player.spot("first(1, 1)"))
    by_call = player.picture()
    player.point(player.cell(1, 1))
    assert player.picture() == by_call != plain


def test_o_goes_through_all_24_orders(start):
    player, seen = start(FORK, watch=True), set()
    for _ in range(24):
        player.press("o")
        seen.add(player.screen.plan.order)
    assert len(seen) == 24
    assert "up, down, left, right" in player.words


def test_the_routes_of_all_are_counted_and_can_be_browsed(start):
    player = paused_at_start(start, ROOM, options=Options(solver=SOLVERS["all"]))
    player.press("pagedown")
    assert "Routes 1" in player.words
    assert "Best 8" in player.words
    player.press("] ] [")
    assert "Route 2 of 12: 6 moves. The best of them is route 3, with 4 moves." in player.words


def test_all_holds_each_route_on_screen_as_it_is_found(start):
    player, shown = start(ROOM, options=Options(solver=SOLVERS["all"]), watch=True), set()
    while "Enter home" not in player.words:
        player.wait(0.2, frame=0.2)
        shown |= {number for number in range(1, 13) if f"Route {number} of 12" in player.words}
    assert len(shown) == 12


def test_the_flood_is_steps_that_can_be_rewound_with_no_line_lit(start):
    player = paused_at_start(start, "S.........E", options=Options(solver=SOLVERS["shortest"]))
    assert "a flood spreads" in player.words
    dry = player.colour_at(0.3, 5)
    player.press("right " * 5)
    assert ("Flooded 6" in player.words, player.colour_at(0.3, 5) != dry) == (True, True)
    assert player.words_in(DARK.accent) == []
    player.press("right " * 6)
    assert "search.enter(here)" in player.words_in(DARK.accent)
    player.press("left " * 7)
    assert (player.colour_at(0.3, 5), "Calls 0" in player.words) == (dry, True)


def test_with_no_route_it_ends_and_tints_what_can_be_reached(start):
    player = start("title: Shut\n\nS..#.......E", watch=True)
    player.wait_until(lambda: "No route" in player.words)
    colours = [player.colour_at(0.3, col) for col in (2, 4, 5)]
    assert player.title == "Clew: Shut, no route"
    assert math.dist(*colours[:2]) > 10 > math.dist(*colours[1:])


def test_forgetting_explodes_the_calls_and_the_table_compares(start):
    player = start("S...#E\n....##\n....##\n....##", watch=True)
    player.press("enter")
    assert "Calls 16" in player.words
    player.press("f enter")
    assert "Calls 2,111" in player.words
    assert sum(player.screen.playback.moment().visits) == 2111
    player.press("t")
    assert "first 0 – 16 2,111 16" in player.words
    assert "shortest 0 – 16 1 1" in player.words


def test_a_search_that_was_cut_short_says_so(start):
    player = start("S.....\n" + "......\n" * 4 + ".....E", options=Options(solver=SOLVERS["all"]))
    player.press("space enter")
    assert "Stopped at the limit of 10,000 routes" in player.words
    player.press("t")
    assert "all cut short 10,000" in player.words


def test_an_endless_search_takes_keys_and_ends_when_it_is_left(start):
    player = start("S.......#E\n" + "........##\n" * 7, forget=True)
    threads = threading.active_count()
    player.tap("space")
    player.wait(0.2)
    player.post(pygame.MOUSEWHEEL, y=1)
    player.tap("home", "right")
    assert "Step 2 of" in player.words
    player.tap("esc")
    player.wait_until(lambda: not jobs.wind_down(0) and threading.active_count() <= threads)
    assert player.moves_shown == "0"
