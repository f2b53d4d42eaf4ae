"""What H shows, and what the game says when there is no way out."""

import pygame
import pytest
from tour import level_text

from game.maze import Direction

BULL = "bull-by-the-horns"


def way_shown(player):
    """Find the arrow on the ball in the picture, and return the way that it points."""
    canvas, colour = player.app.canvas, player.app.theme.hint
    near = canvas.ball.clip(canvas.rect)
    mask = pygame.mask.from_threshold(canvas.surface.subsurface(near), colour, (8, 8, 8, 255))
    x, y = mask.connected_component().centroid()
    down, right = near.top + y - canvas.ball.centery, near.left + x - canvas.ball.centerx
    return max(Direction, key=lambda way: way.shift[0] * down + way.shift[1] * right)


@pytest.mark.parametrize(
    "name",
    ["lock-and-key", "twins", "one-way", "cold-storage", "four-pillars", "mirror-in-a-mirror"],
    ids=["keys", "portals", "arrows", "ice", "minotaur", "boxes"],
)
def test_following_the_arrow_that_is_drawn_arrives_in_par(start, name):
    player = start(level_text(name), size=(960, 540))
    player.app.settings.change("reduced_motion", True)
    par = player.screen.puzzle.par
    for _ in range(par):
        while not player.screen.hint.moves(1):
            player.press("h")
        player.wait(0.3, frame=0.3)
        player.press(way_shown(player).word)
    assert player.title.endswith(f"solved in {par} moves")


@pytest.mark.parametrize("is_still", [False, True])
def test_a_ghost_walks_the_hint_again_and_again_unless_motion_is_reduced(start, is_still):
    player = start(level_text("four-pillars"))
    player.app.settings.change("reduced_motion", is_still)
    player.press("h h")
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
    assert "go back 3 moves" in player.words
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
    player.press("h h")
    assert "go back 1 move," in player.words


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


WITH_AN_IDEA = "idea: Keep going.\nidea.zh: 一直走。\nIdea.At: (0, 3)\n\nS.....E"


def test_the_first_h_gives_the_idea_and_its_cell_for_nothing_and_the_second_the_moves(start):
    player = start(WITH_AN_IDEA)
    player.press("h")
    assert "Keep going. (Press H again for the moves, which costs a star.)" in player.words
    assert (0, 3) in player.cells_in(player.app.theme.hint, middle=1)
    assert (dots(player), player.walk.helped) == ([], False)
    player.press("h")
    assert (len(dots(player)), player.walk.helped) == (6, True)


def test_shift_h_does_not_stop_for_the_idea(start):
    player = start(WITH_AN_IDEA)
    player.press("shift+h")
    assert len(dots(player)) == 6


@pytest.mark.parametrize("cell", ["0,7", "here", "-1,0"])
def test_an_idea_cannot_mark_what_is_no_cell(clew, cell):
    result = clew("solve", "-", text=f"idea: Go.\nidea.at: {cell}\n\nS.....E")
    assert (result.status, "idea.at is a cell of the grid" in result.err) == (2, True)


def test_no_way_out_is_said_until_there_is_one(start):
    player = start(level_text("the-spare-key"))
    player.press("up right right right u")
    assert "no way out" in player.words
    player.press("enter")
    assert "no way out" not in player.words
    player.walk_out()
    assert player.walk.is_out


def test_a_hint_costs_nothing_while_the_game_says_that_there_is_no_way_out(start):
    player = start(level_text("the-spare-key"))
    player.press("up right right right h enter")
    assert not player.walk.helped


def test_auto_solve_from_a_lost_position_offers_the_way_back(start):
    player = start("rules: arrows\n\nE.S.>" + "." * 20)
    player.press("right right right right space enter")
    assert "go back to where there was one" in player.words
    player.press("enter")
    assert player.where == (0, 3)


def test_a_hint_that_is_used_up_lets_the_screen_rest(start):
    player = start("rules: ice\n\nS" + "~." * 12 + "E")
    player.press("h")
    player.wait(1)
    player.press("right right right right")
    player.wait(3, frame=0.1)
    assert not player.screen.update(0.1)
