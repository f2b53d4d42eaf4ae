"""What the look promises: that things can be told apart, and that nothing hides them."""

import math
from itertools import combinations, product

import pygame
import pytest
from PIL import Image, ImageSequence
from samples import BOXES
from tour import level_text

from game.render.art.actor_sprites import HIDE
from game.render.theme import CHAPTER_COLOURS, DARK, THEMES, WHITE, chapter_theme, mix, stone_of

DOOR = "keys: a\n\nS.a.....A.....E"


def grey(colour):
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


@pytest.mark.parametrize(("name", "chapter"), list(product(THEMES, CHAPTER_COLOURS)))
def test_in_grey_the_thread_differs_from_walls_arrows_and_floor(name, chapter):
    theme = chapter_theme(THEMES[name], chapter)
    others = theme.wall, theme.arrow, theme.floor
    assert min(abs(grey(theme.thread) - grey(colour)) for colour in others) > 24


def test_depths_differ_in_hue_and_so_do_the_boxes_of_one_depth():
    depths = [stone_of(DARK, (0,) * depth).wall for depth in range(5)]
    boxes = [stone_of(DARK, (box,)).wall for box in range(3)]
    assert (
        min(math.dist(*pair) for walls in (depths, boxes) for pair in combinations(walls, 2)) > 35
    )


def test_the_minotaurs_last_two_steps_leave_prints(start):
    player = start("rules: minotaur\n\nE#.S...........M\n", size=(1280, 720))
    player.press("right right")
    player.wait(2, frame=0.1)
    ink = mix(DARK.floor, HIDE, 0.75)
    assert player.cells_in(ink, 0.8, 25) - {(0, 11)} == {(0, 12), (0, 13)}


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080)])
@pytest.mark.parametrize("row", [0, 7, 8])
def test_a_message_covers_neither_the_ball_nor_the_keys(start, size, row):
    rows = ["." * 9] * 9
    rows[row] = "a..SA...E"
    player = start("keys: a\n\n" + "\n".join(rows), size=size)
    player.press("right")
    (message,) = player.app.canvas.messages
    assert not message.collidepoint(player.cell(row, 3))
    assert message.bottom < player.spot("hint")[1]


def test_in_the_dark_the_lamplight_is_large_and_clear_of_the_header(start):
    player = start("light: 3\n\n" + ("." * 61 + "\n") * 20 + "." * 30 + "S" + "." * 29 + "E")
    assert player.cell(20, 30)[1] - player.cell(17, 30)[1] > 480 / 4
    assert player.cell(17, 30)[1] > 100


def test_in_the_replay_a_door_opens_when_its_key_is_taken(start):
    player = start(DOOR, size=(1280, 720))
    player.tap(*["right"] * 14)
    player.wait_until(lambda: player.screen.is_visible, frame=0.02)
    seen = []
    for _ in range(60):
        player.wait(0.05, frame=0.05)
        seen.append(player.cells_in(DARK.key_colour("a"), 0.25, 40))
    stages = [cells for before, cells in zip([None, *seen], seen, strict=False) if cells != before]
    assert stages == [{(0, 2), (0, 8)}, set()]


@pytest.mark.parametrize("is_still", [False, True])
def test_light_runs_along_the_thread_at_the_exit_unless_motion_is_reduced(start, is_still):
    player = start("S.....E")
    player.app.settings.change("reduced_motion", is_still)
    player.tap(*["right"] * 6)
    pictures = set()
    while not player.screen.is_visible:
        player.wait(0.1, frame=0.1)
        if not player.screen.is_visible and not player.app.stack.screens[-2].glide.is_moving:
            pictures.add(player.picture())
    assert len(pictures) == 0 if is_still else len(pictures) > 5


def test_a_box_level_takes_a_click_in_its_very_first_frame(start):
    player = start(BOXES)
    row, col = player.where
    way = next(way for way in range(4) if player.walk.can_go(way))
    down, right = [(-1, 0), (1, 0), (0, -1), (0, 1)][way]
    player.post(pygame.MOUSEBUTTONDOWN, pos=player.cell(row + down, col + right), button=1)
    player.app.frame(0)
    assert player.walk.moves == 1


def test_a_gif_shows_the_copies_and_ends_on_the_whole_maze(clew, tmp_path):
    clew("export", "-", "-o", tmp_path / "a.gif", text=BOXES)
    with Image.open(tmp_path / "a.gif") as gif:
        first, *_, last = (frame.convert("RGB") for frame in ImageSequence.Iterator(gif))

    def pixels(picture, wall):
        return sum(n for n, colour in picture.getcolors() if math.dist(colour, wall) < 20)

    for wall in DARK.wall, stone_of(DARK, (0,)).wall:
        assert pixels(last, wall) == pytest.approx(pixels(first, wall), rel=0.25)
        assert pixels(last, wall)


def test_from_afar_a_taken_key_and_its_door_are_gone(start):
    player = start("keys: a\n\nS.a" + "." * 50 + "A" + "." * 100 + "E")
    player.press("0")
    assert player.shows(DARK.key_colour("a"), 0, 53)
    player.press("right right right")
    player.wait(1, frame=0.5)
    assert not player.shows(DARK.key_colour("a"), 0, 53)


def test_the_light_of_a_gate_does_not_hide_an_exit_that_it_falls_on(start):
    assert (3, 2) in start(level_text("corner-case")).cells_in(mix(DARK.exit, WHITE, 0.6), 0.3)
