"""Playing, watching and drawing levels that have arrows, ice, a Minotaur or boxes."""

from itertools import pairwise

import pytest
from driver import ways_along
from samples import ARROWS, BOXES, ICE, MINOTAUR

from game.render.art.actor_sprites import HIDE
from game.render.theme import DARK
from game.solver import shortest_route

PEN = "rules: minotaur\n\nS......#M\n#######..\nE########\n"
AMBUSH = "rules: minotaur\n\nE#.S...........M\n"
ONE_BOX = """\
rules: boxes
depth: 2

#######
#.....#
#.@@@.#
.S@@@.#
#.@@@.#
#....E#
#######
"""


def sounds_of(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.app.speaker, "play", heard.append)
    return heard


def test_a_slide_is_one_move_and_leaves_its_thread_all_the_way(start):
    player = start(ICE, size=(1280, 720))
    player.press("down right")
    player.wait(1, frame=0.25)
    assert (player.where, player.walk.moves) == ((2, 5), 2)
    assert player.cells_in(DARK.thread, 0.3, 30) >= {(2, 2), (2, 3), (2, 4)}
    player.press("u")
    assert player.where == (2, 1)


def test_an_arrow_is_drawn_pointing_its_way(start):
    player, ink = start(ARROWS, size=(1280, 720)), DARK.arrow
    barbs = [player.shows(ink, 0.8, col) for col in (2.93, 3.2)]
    assert barbs == [True, False]


def test_the_minotaurs_two_steps_are_seen_one_after_the_other(start):
    player = start(AMBUSH)
    player.tap("right")
    assert player.walk.trail[-1].actors[0].path[-1].col == 13  # the rules do not wait
    seen = []
    for _ in range(40):
        player.wait(1 / 60)
        seen += [col for _, col in player.cells_in(HIDE, 0.2)]
    assert list(dict.fromkeys(seen)) == [15, 14, 13]


def test_he_snorts_once_when_a_wall_stops_him(start, monkeypatch):
    player = start(PEN)
    heard = sounds_of(player, monkeypatch)
    player.press("right right")
    assert heard == ["snort", "walk", "walk"]


@pytest.mark.parametrize("key", ["right", "shift+right"])
def test_a_held_key_or_a_run_stops_short_of_being_caught(start, key):
    player = start(AMBUSH)
    player.down(key)
    player.wait(2, frame=0.05)
    assert (player.where, player.walk.graph.is_caught(player.walk.position)) == ((0, 6), False)


def test_a_tap_can_lose_and_one_undo_takes_it_back(start):
    player = start(AMBUSH)
    player.press("right right right right left")
    player.wait(3, frame=0.25)
    assert player.where == (0, 7)
    assert "Caught!" in player.words
    player.press("u")
    player.wait(1, frame=0.25)
    assert (player.where, "Caught!" in player.words) == ((0, 6), False)


def test_with_no_way_out_the_hint_offers_to_undo(start):
    player = start("rules: arrows\n\nE.S.>...")
    player.press("right right right right h")
    assert "go back 3 moves" in player.words
    player.press("enter")
    assert (player.where, player.walk.moves) == ((0, 3), 1)


def test_the_panel_stacks_the_boxes_and_one_too_many_overflows(start):
    player = start(ONE_BOX, size=(1280, 720))
    player.press("right right right right right")
    player.wait(2, frame=0.1)
    assert "Depth 2 of 2" in player.words
    assert (player.walk.moves, "Stack overflow!" in player.words) == (4, True)


def cell_sizes(player, frames):
    sizes = []
    for _ in range(frames):
        player.wait(1 / 30, frame=1 / 30)
        sizes.append(player.screen.board.view.outermost.size)
    return sizes


def test_the_camera_zooms_smoothly_into_a_box_or_cuts_with_reduced_motion(start):
    player = start(ONE_BOX)
    player.tap("right")
    sizes = cell_sizes(player, 45)
    assert sizes[-1] > 1.5 * sizes[0]
    assert all(1 <= after / before < 1.15 for before, after in pairwise(sizes))
    player.app.settings.change("reduced_motion", True)
    player.tap("left")
    assert set(cell_sizes(player, 10)) == {sizes[0]}


def test_the_camera_holds_still_while_the_ball_darts_in_and_out(start):
    player, sizes = start(ONE_BOX), []
    for key in ["right", "left"] * 5:
        player.tap(key)
        sizes += cell_sizes(player, 3)
    assert len(set(sizes)) == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (ARROWS, "left is against an arrow"),
        (ICE, "right slides to (2, 5)"),
        (MINOTAUR, "the Minotaur has caught the ball"),
        (BOXES, "leads into a box"),
    ],
)
def test_auto_solve_tells_each_rule_and_walks_out(start, text, said):
    player = start(text)
    player.press("space home")
    recording = player.screen.playback.recording
    assert any(said in recording.at(step).sentence for step in range(len(recording)))
    player.press("enter")
    assert "route found" in player.title


def test_a_hint_leads_out_through_the_boxes(start):
    player = start(BOXES)
    player.press("shift+h")
    player.wait(1, frame=0.25)
    assert player.cells_in(DARK.hint, 1.2) >= {(8, 3), (7, 3)}
    player.tap(*ways_along(player.walk.maze, shortest_route(player.walk.maze, 0)))
    assert "solved in 50 moves" in player.title


def test_the_editor_switches_on_the_rule_of_each_tool_and_explains_a_bad_box(start):
    player = start("#######\n#S....#\n#.....#\n#....E#\n#######")
    player.press("e 9 right enter right enter right enter")
    assert "Par is 3 moves." in player.words
    player.press("b down enter left enter down enter")
    assert "Box A is not a rectangle" in player.words
