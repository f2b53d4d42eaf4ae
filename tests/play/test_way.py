"""Auto-solve with the code shut: the search, and then the way."""

import pytest
from tour import level_text

from game.formats import Options
from game.render.theme import DARK
from game.solver import SOLVERS

DETOUR = "title: Detour\n\n.....\n.###.\n...SE"
_WAYS = {"↑": "up", "↓": "down", "←": "left", "→": "right"}


def test_a_newcomer_sees_one_sentence_and_four_keys(start):
    player = start(DETOUR, size=(1280, 720))
    player.press("space")
    assert player.words.endswith("dead end. Space pause Enter skip C show the code Esc back")
    assert "def " not in player.words


@pytest.mark.parametrize(
    "name", ["first-thread", "the-labyrinth", "the-great-hall", "turtles-all-the-way-down"]
)
def test_the_search_gives_way_within_ten_seconds(start, name):
    player = start(level_text(name))
    player.press("space")
    assert 2 < player.wait_until(lambda: "From where you stood" in player.words, frame=0.25) <= 10


def test_the_way_is_a_shortest_one_though_the_search_found_a_longer(start):
    player = start(DETOUR)
    player.press("left space")
    player.wait_until(lambda: "Enter home" in player.words, frame=0.25)
    assert player.title == "Clew: Detour, route found: 2 moves"


def test_enter_skips_to_the_way_then_to_its_end_then_to_the_next_level(start):
    player = start()
    player.press("space enter")
    assert "takes 10 moves" in player.words
    player.press("enter")
    assert "in 10 moves" in player.words
    player.press("enter")
    assert player.title == "Clew: Key First"


def test_the_way_is_paused_and_stepped_both_ways_and_back_into_the_search(start):
    player = start(level_text("four-pillars"))
    player.press("space enter right right")
    player.wait(3, frame=0.5)
    shown = player.picture()
    assert "move 2 of 21" in player.words
    player.press("right right left left")
    player.wait(3, frame=0.5)
    player.press("left right")
    player.wait(3, frame=0.5)
    assert player.picture() == shown
    player.press("left left left")
    assert "Searching" in player.words
    player.press("right")
    assert "takes 21 moves" in player.words


def test_the_arrows_under_the_way_solve_the_level(start):
    player = start(level_text("four-pillars"), size=(1280, 720))
    player.press("space enter enter")
    ways = [_WAYS[word] for word in player.words.split() if word in _WAYS]
    player.press("esc " + " ".join(ways))
    assert player.title.endswith("solved in 21 moves")


@pytest.mark.parametrize("keys", ["space", "space enter"])
def test_with_no_route_there_is_no_second_part(start, keys):
    player = start("title: Shut\n\nS..#E")
    player.press(keys)
    player.wait(3, frame=0.25)
    assert (player.title, "No route" in player.words) == ("Clew: Shut, no route", True)
    assert ("No way out" in player.words, "Enter back" in player.words) == (True, True)
    player.press("enter")
    assert player.title == "Clew: Shut"


def test_c_opens_the_code_and_is_remembered_either_way(start):
    for is_open in True, False:
        start(DETOUR).press("space c")
        player = start(DETOUR)
        player.press("space")
        assert ("def first" in player.words) == is_open


@pytest.mark.parametrize(
    ("text", "options"),
    [(level_text("which-way-first"), Options()), (DETOUR, Options(solver=SOLVERS["mark"]))],
)
def test_the_code_is_open_in_classroom_and_for_a_named_solver(start, text, options):
    player = start(text, options=options)
    player.press("space enter")
    player.wait(2, frame=0.5)
    assert ("CALL STACK" in player.words, "The shortest way" in player.words) == (True, False)


def test_stepping_back_on_the_way_winds_the_thread_in(start):
    player = start("S.......E")
    player.press("space enter right right right right right left left")
    player.wait(2, frame=0.5)
    assert player.cells_in(DARK.thread, 0.4, 30) - {(0, 0), (0, 3)} == {(0, 1), (0, 2)}


def test_the_way_goes_faster_and_slower(start):
    def seconds_with(keys):
        player = start("S" + "." * 20 + "E")
        player.press(f"space enter {keys}")
        return player.wait_until(lambda: "Enter home" in player.words, frame=0.1)

    slow, usual, fast = map(seconds_with, ["down", "", "up"])
    assert (slow / usual, usual / fast) == (pytest.approx(2, abs=0.3), pytest.approx(2, abs=0.3))
