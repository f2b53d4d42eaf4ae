"""A frame that reuses an earlier picture is the same as one that is drawn afresh."""

from random import Random

import pytest
from tour import level_text

from game.render.painter import Painter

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
