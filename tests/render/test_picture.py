"""Each layer of the picture is drawn, and in the right cells."""

import math
from itertools import combinations

import pygame
import pytest

from game.formats import Options
from game.render.theme import DARK, LIGHT, WHITE, mix
from game.solver import SOLVERS

LEVEL = """\
keys: a
portals: 1

#########
#S..#1.a#
#.#1#####
#...A..E#
#########
"""
FORK = "#.#.#\n#.S.#\n#.#.#\n###E#\n"
HUGE = "S" + "." * 299 + "\n" + ("#" * 299 + ".\n") * 148 + "#" * 299 + "E"


def played(start, text, keys, **options):
    player = start(text, size=(1280, 720), **options)
    player.press(keys)
    player.wait(1, frame=0.25)
    return player


def is_tile(player, row, col):
    return math.dist(player.colour_at(row, col), DARK.floor) < 12


def test_walls(start):
    player = played(start, "S.....#.#..\n......#...E\n......##...", "")
    assert player.cells_in(DARK.wall, 0.2, 30) == {(0, 6), (0, 8), (1, 6), (2, 6), (2, 7)}


@pytest.mark.parametrize(
    ("colour", "cells"),
    [
        pytest.param(mix(DARK.exit, WHITE, 0.6), {(3, 7)}, id="exit"),
        pytest.param(DARK.key_colour("a"), {(1, 7), (3, 4)}, id="key and door"),
        pytest.param(mix(DARK.portal_colour("1"), DARK.text, 0.4), {(1, 5), (2, 3)}, id="portals"),
        pytest.param(DARK.ball, {(1, 1)}, id="ball"),
    ],
)
def test_things(start, colour, cells):
    assert played(start, LEVEL, "").cells_in(colour, 0.3) == cells


def test_a_key_that_is_taken_is_gone_and_its_door_stands_open(start):
    player, colour = played(start, "keys: a\n\nSa....A....E", "right right"), DARK.key_colour("a")
    assert (player.cells_in(colour, 0.2), player.cells_in(colour, 0.9)) == (set(), {(0, 6)})


def test_the_thread_lies_where_the_player_walked_and_lifts_at_a_portal(start):
    player = played(start, LEVEL, "right right down right")
    assert player.cells_in(DARK.thread, 0.4, 30) - {(1, 1), (1, 5), (1, 6), (2, 3)} == {
        (1, 2),
        (1, 3),
    }
    assert player.app.canvas.ball.center == player.cell(1, 6)


def test_a_hint_is_a_trail_along_its_way(start):
    player = played(start, "....S........\n" + "#" * 12 + "E", "h")
    assert (
        {(0, 8), (0, 10)}
        <= player.cells_in(DARK.hint, 0.6, 30)
        <= {(0, it) for it in range(4, 13)} | {(1, 12)}
    )


def test_the_thread_and_the_dead_ends_of_a_search(start):
    player = played(start, FORK, "space home" + " right" * 8)
    assert player.cells_in(DARK.dead_end) == {(0, 1), (2, 1)}
    assert player.cells_in(DARK.thread) >= {(1, 2), (1, 3)}
    assert player.app.canvas.ball.center == player.cell(0, 3)


def test_the_route_of_a_search(start, code_open):
    assert played(start, FORK, "space enter").cells_in(DARK.route, 0.4, 25) >= {(1, 3), (2, 3)}


def test_the_lit_line(start, code_open):
    player = played(start, FORK, "space home")
    assert "search.enter(here)" in player.words_in(DARK.accent)
    player.press("right right right")
    lit = player.words_in(DARK.accent)
    assert ("search.dead_end(here)" in lit, "search.enter(here)" in lit) == (True, False)


def test_the_flood_and_the_counts_of_visits(start):
    player = played(
        start, "S....#.......E", "space enter", options=Options(solver=SOLVERS["shortest"])
    )
    assert [is_tile(player, 0.3, col) for col in (3, 8)] == [False, True]
    player = played(start, "S.....#E", "space f enter")
    assert player.cells_in(DARK.text, 0.9, 30) & {(0, 3), (0, 5), (0, 6)} == {(0, 3), (0, 5)}


def test_the_cursor_of_the_editor(start):
    assert played(start, FORK, "e right down").cells_in(DARK.text, 0.95) - {(3, 3)} == {(2, 3)}


def test_the_small_map_shows_the_walls_and_the_player(start):
    player = played(start, HUGE, "")

    def dot():
        x, y = player.cell(0, 0)
        surface = player.app.canvas.surface.copy()
        surface.fill((0, 0, 0), (0, 0, 1280, 50))
        surface.fill((0, 0, 0), (x + 24 * player.where[1] - 20, y - 20, 40, 40))
        (rect,) = pygame.mask.from_threshold(
            surface, DARK.ball, (9, 9, 9, 255)
        ).get_bounding_rects()
        return rect.center

    x, y = dot()
    walls = player.app.canvas.surface.get_at((x + 50, y + 50))[:3]
    assert math.dist(walls, mix(DARK.floor, DARK.wall, 0.5)) < 10
    player.tap(*["right"] * 10)
    player.wait(1, frame=0.25)
    assert (dot()[0] - x, dot()[1]) == (pytest.approx(10, abs=2), y)


@pytest.mark.parametrize(("keys", "colour"), [("shift+h", DARK.hint), ("space enter", DARK.route)])
def test_from_afar_a_route_is_a_line_of_colour(start, code_open, keys, colour):
    player = played(start, HUGE, f"0 {keys}")
    shown = [player.colour_at(*cell) == colour for cell in ((0, 100), (70, 299), (70, 100))]
    assert shown == [True, True, False]


def test_each_open_cell_has_a_tile(start):
    player = played(start, "##########\n#S......E#\n##########", "")
    assert [is_tile(player, 1, col) for col in (4, 4.5, 5)] == [True, False, True]


def test_walls_that_touch_at_a_corner_are_joined(start):
    player = played(start, "S....\n.#.#.\n..#..\n....E", "")
    corners = [(1.5, 1.5), (1.5, 2.5), (2.5, 1.5), (0.5, 0.5)]
    assert [player.shows(DARK.wall, *corner) for corner in corners] == [True, True, False, False]


def test_within_a_level_no_two_keys_and_no_two_portals_look_alike(start):
    theme = played(start, "keys: b r f j\n\nSbrfjBRFJE", "").app.theme
    assert len({theme.key_style(key) for key in "brfj"}) == 4
    assert len({theme.key_colour(key) for key in "brfj"}) == 4
    for each in DARK, LIGHT:
        colours = [each.portal_colour(digit) for digit in "0123456789"]
        assert min(math.dist(*pair) for pair in combinations(colours, 2)) > 50


def test_only_the_outermost_exit_is_lit(start):
    player = played(start, "rules: boxes\n\n##.##\n#S.E#\n#@@@#\n#@@@#\n#@@@#\n#####", "")
    inner = player.screen.board.view.copy_at((0,))
    colours = player.colour_at(1, 3), player.app.canvas.surface.get_at(inner.point(1, 3))[:3]
    assert [min(colour) > 150 for colour in colours] == [True, False]


def test_a_key_is_not_seen_to_be_taken_until_the_ball_is_there(start):
    player = start("rules: ice\nkeys: a\n\nS~~~~~~~~aAE", size=(1280, 720))
    player.tap("right")
    player.wait(0.05)
    assert (0, 9) in player.cells_in(player.app.theme.key_colour("a"), 0.5)
