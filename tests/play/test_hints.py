"""What H shows, and what the game says when there is no way out."""

import math

import pygame
import pytest
from tour import level_text

from game.maze import Direction, Event, Move

BULL = "bull-by-the-horns"


def marked_first(player):
    """Find stop 1 in the picture: it is the only full disc in the hint's colour."""
    surface, colour = player.app.canvas.surface, player.app.theme.hint
    pieces = pygame.mask.from_threshold(surface, colour, (8, 8, 8, 255)).connected_components(60)
    return max(pieces, key=pygame.Mask.count).centroid() if pieces else None


def way_to(player, pixel):
    """Of the four moves, choose the one that stops nearest to a pixel."""
    graph, view, stops = player.walk.graph, player.screen.board.view, {}
    for way in Direction:
        if isinstance(move := graph.move(player.walk.position, way), Move):
            place = move.path[-2 if Event.USED_PORTAL in move.events else -1]
            stops[way] = math.dist(view.pixel_of(place), pixel)
    return min(stops, key=stops.get)


@pytest.mark.parametrize(
    "name",
    ["lock-and-key", "twins", "one-way", "cold-storage", "four-pillars", "mirror-in-a-mirror"],
    ids=["keys", "portals", "arrows", "ice", "minotaur", "boxes"],
)
def test_following_the_numbers_that_are_drawn_arrives_in_par(start, name):
    player = start(level_text(name), size=(960, 540))
    player.app.settings.change("reduced_motion", True)
    par = player.screen.puzzle.par
    for _ in range(par):
        if not player.screen.hint.moves(1):
            player.press("h")
        player.wait(0.3, frame=0.3)
        player.press(way_to(player, marked_first(player)).word)
    assert player.title.endswith(f"solved in {par} moves")


@pytest.mark.parametrize("is_still", [False, True])
def test_a_ghost_walks_the_hint_again_and_again_unless_motion_is_reduced(start, is_still):
    player = start(level_text("four-pillars"))
    player.app.settings.change("reduced_motion", is_still)
    player.press("h")
    player.wait(20, frame=1)
    pictures = set()
    for _ in range(8):
        player.wait(0.5, frame=0.5)
        pictures.add(player.picture())
    assert len(pictures) == 1 if is_still else len(pictures) > 3


def test_when_every_move_loses_it_says_so_unasked(start):
    player = start(level_text(BULL))
    player.press("right right up right")
    player.wait(2, frame=0.5)
    assert "no way out" in player.words
    assert "would catch you" not in player.words
    player.press("u")
    player.wait(2, frame=0.5)
    assert "no way out" not in player.words


@pytest.mark.parametrize(("key", "moves"), [("u", 3), ("r", 0), ("enter", 1)])
def test_the_offer_to_undo_takes_keys_and_leaves_the_ball_in_view(start, key, moves):
    player = start("rules: arrows\n\nE.S.>" + "." * 20)
    player.press("right right right right")
    player.wait(2, frame=0.5)
    assert "no way out" not in player.words  # too large a trap to give away
    player.press("h")
    assert "There was one 3 moves ago" in player.words
    assert player.app.canvas.ball.collidelist(player.app.canvas.messages) < 0
    player.press(key)
    assert (player.walk.moves, "no way out" in player.words) == (moves, key == "u")


@pytest.mark.parametrize(("name", "is_said"), [("first-thread", True), ("ones-and-zeros", False)])
def test_classroom_does_not_mention_the_cost_of_help(start, name, is_said):
    player = start(level_text(name))
    player.press("h")
    assert ("Help costs" in player.words) == is_said


def test_h_after_being_caught_offers_the_way_back(start):
    player = start(level_text("the-doorman"))
    player.press("up")
    player.wait(2, frame=0.5)
    player.press("h")
    assert "There was one 1 move ago" in player.words


def dots(player):
    player.wait(0.5)
    return [position for position, is_shown in enumerate(player.screen.hint.dots) if is_shown]


def test_each_h_shows_a_dozen_more_and_shift_h_all(start):
    player = start("S" + "." * 39 + "E")
    player.tap("h")
    assert dots(player) == list(range(1, 13))
    player.tap("right", "right", "h")
    assert dots(player) == list(range(3, 25))
    player.tap("shift+h")
    assert dots(player) == list(range(3, 41))
    player.tap("left")
    assert dots(player) == []


def test_on_ice_each_h_shows_only_four_more(start):
    player = start("rules: ice\n\nS" + "~." * 12 + "E")
    player.tap("h")
    assert len(dots(player)) == 4
