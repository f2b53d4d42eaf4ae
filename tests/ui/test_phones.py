from itertools import combinations

import pygame
import pytest

SIZES = [(390, 844), (844, 390)]


def stroke(player, *pixels):
    player.post(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=1, touch=True)
    for pixel in pixels[1:]:
        player.post(pygame.MOUSEMOTION, pos=pixel, touch=True)
    player.post(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=1, touch=True)
    player.settle()


def tap(player, *labels):
    for words in labels:
        stroke(player, player.spot(words))


def assert_all_can_be_read(player):
    canvas = player.app.canvas
    assert canvas.small.size >= 12
    assert [it for it, rect in canvas.written if not canvas.rect.contains(rect) or "…" in it] == []
    pairs = combinations(canvas.written, 2)
    assert [(a, b) for (a, one), (b, other) in pairs if one.inflate(0, -8).colliderect(other)] == []


@pytest.mark.parametrize("size", SIZES)
def test_a_swipe_is_one_move_and_the_buttons_suit_a_thumb(start, size):
    player = start("S.....E", size=size)
    stroke(player, (50, 200), (90, 205), (200, 210), (330, 190))
    player.wait(1)
    assert player.walk.moves == 1
    assert [min(rect.size) >= 44 for rect, _ in player.screen.buttons] == [True] * 4
    assert_all_can_be_read(player)
    tap(player, "undo")
    assert player.walk.moves == 0
    stroke(player, player.cell(0, 3))
    assert player.walk.moves == 3
    tap(player, "auto-solve", "skip")
    assert_all_can_be_read(player)


@pytest.mark.parametrize("size", SIZES)
def test_home_fits_and_a_stroke_scrolls_it_without_opening_a_level(start, size):
    player = start(size=size)
    stroke(player, (5, 5))
    tap(player, "menu", "Home")
    assert_all_can_be_read(player)
    before, (width, height) = player.words, size
    stroke(player, (width - 120, height - 30), (width - 120, height - 150), (width - 120, 10))
    assert (player.title, player.words != before) == ("Clew: Home", True)
    tap(player, "Settings")
    assert "Move your progress" in player.words


def test_a_touch_is_measured_in_points_however_dense_the_screen(start, monkeypatch):
    player = start("S.....E", size=(780, 1688))
    monkeypatch.setattr(type(player.app.window), "density", 2)
    player.resize((780, 1688))
    x, y = (it // 2 for it in player.cell(0, 3))
    stroke(player, (x, y), (x + 8, y))  # a tremble, though it is 16 pixels long
    assert player.where == (0, 3)
    stroke(player, (50, 200), (68, 200))  # too short for a swipe, though it is 36 pixels long
    assert player.where == (0, 3)
