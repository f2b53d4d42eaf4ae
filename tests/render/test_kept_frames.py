"""A frame that reuses an earlier picture is the same as one that is drawn afresh."""

import math
from random import Random

import pygame
import pytest
from driver import FRAME
from tour import level_text

from game.render.painter import Painter
from game.ui.widgets.board import Board

KEYS = ["up", "down", "left", "right"] * 3 + ["shift+right", "shift+down", "u", "h"]


def drawn_afresh(player):
    """Draw the same frame with a painter that has kept nothing, and give the old one back."""
    board = player.screen.board
    used, board._painter = board._painter, Painter()
    player.app.stack.is_stale = True
    player.app.frame(0)
    board._painter = used
    return player.picture()


@pytest.mark.parametrize(
    "name", ["the-labyrinth", "the-icebox", "four-pillars", "night-watch", "vice-versa"]
)
def test_every_kept_or_scrolled_frame_equals_a_fresh_one(start, name):
    chance, player = Random(name), start(level_text(name))
    player.press("+ +")
    for number in range(24):
        if number % 3:
            x, y = chance.randint(-40, 40), chance.randint(-40, 40)
            player.drag((320, 240), (320 + x, 240 + y), button=2)
        else:
            player.press(chance.choice(KEYS))
            player.wait(0.15, frame=0.05)
        is_same = player.picture() == drawn_afresh(player)
        assert is_same, f"after action {number}"


def difference(one, other):
    """The share of pixels that differ much between two pictures."""
    size = pygame.display.get_surface().get_size()
    pictures = [pygame.image.frombytes(it, size, "RGB") for it in (one, other)]
    same = pygame.mask.from_threshold(pictures[0], (0, 0, 0), (48, 48, 48, 255), pictures[1])
    return 1 - same.count() / (size[0] * size[1])


@pytest.mark.parametrize("keys", ["left", "left down"], ids=["in", "out"])
def test_a_zoom_ends_in_the_sharp_picture_with_no_jump(start, keys):
    player = start(level_text("cutting-corners"))
    Board.seconds_for_pictures = 1e-9  # one small step in each frame
    for key in keys.split():
        player.wait(3)
        player.tap(key)
    player.wait_until(lambda: player.screen.board.view.is_zooming, frame=FRAME)
    while player.screen.board.view.is_zooming:
        last_soft = player.picture()
        player.wait(FRAME)
    player.wait(3)
    Board.seconds_for_pictures = math.inf
    assert difference(last_soft, player.picture()) < 0.03
    assert player.picture() == drawn_afresh(player)


def test_a_leap_shows_the_walls_at_once_and_is_sharp_soon_after(start):
    player = start(
        "portals: 1\n\nS1#" + "." * 140 + "#" + "." * 9 + "#1.#E\n" + "#.#" + "." * 150 + "##..."
    )
    Board.seconds_for_pictures = 1e-9
    player.app.settings.change("reduced_motion", True)
    player.tap("right")
    assert player.app.canvas.is_unfinished
    assert player.shows(player.app.theme.wall, 0, 143)
    player.wait_until(lambda: not player.app.canvas.is_unfinished, most_frames=20)
    Board.seconds_for_pictures = math.inf
    assert player.picture() == drawn_afresh(player)
