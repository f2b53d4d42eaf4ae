"""The game on a phone, by touch alone."""

import json
from itertools import combinations

import pygame
import pytest
from tour import every_screen, level_text

from game.machine.window import TOUCH_CANCELLED, WENT_BACK
from game.render.canvas import Canvas
from game.ui.controls.finger import Finger

UPRIGHT, ON_ITS_SIDE = (390, 844), (844, 390)


@pytest.fixture
def phone(start, monkeypatch):
    """Keys still work, so that a test can get about, but the screen is always a finger's."""
    monkeypatch.setattr(Finger, "is_in_use", property(lambda _: True, lambda *_: None), False)
    return lambda text=None, size=UPRIGHT: start(text, size=size)


@pytest.fixture
def type_sizes(monkeypatch):
    sizes, text = {}, Canvas.text

    def spy(canvas, words, font, *others, **at):
        sizes[words] = font.size
        return text(canvas, words, font, *others, **at)

    monkeypatch.setattr(Canvas, "text", spy)
    return sizes


def touch(player, kind, pixel):
    player.post(kind, pos=pixel, button=1, touch=True)
    player.app.frame(1 / 60)


def stroke(player, *pixels):
    touch(player, pygame.MOUSEBUTTONDOWN, pixels[0])
    for pixel in pixels[1:]:
        touch(player, pygame.MOUSEMOTION, pixel)
    touch(player, pygame.MOUSEBUTTONUP, pixels[-1])
    player.settle()


def tap(player, *labels):
    for words in labels:
        stroke(player, player.spot(words))


def buttons_of(screen):
    parts = [*getattr(screen, "rows", []), *getattr(screen, "_doors", [])]
    return [rect for rect, _ in screen.buttons] + [part.rect for part in parts]


def faults_of(player, name, type_sizes):
    canvas = player.app.canvas
    window = canvas.surface.get_rect()
    written = [
        (words, rect.inflate(0, -rect.height // 3)) for words, rect in canvas.written if words
    ]
    buttons = buttons_of(player.screen)
    for words, rect in written:
        is_the_users = words.startswith(("/", "C:")) or (name == "traced" and words[:2].isdigit())
        if not window.contains(rect) or (words.endswith("…") and not is_the_users):
            yield "clipped", words
        if type_sizes.get(words, 12) < 12:
            yield "small", words
        if any(rect.colliderect(it) and not it.inflate(2, 2).contains(rect) for it in buttons):
            yield "across a button", words
    for (words, rect), (other, other_rect) in combinations(written, 2):
        if rect.colliderect(other_rect):
            yield "covered", words, other
    yield from (("button", it) for it in buttons if min(it.size) < 44 or not window.contains(it))
    for one, other in combinations(buttons, 2):
        if one.colliderect(other) and not (one.contains(other) or other.contains(one)):
            yield "buttons", one, other


@pytest.mark.parametrize("size", [UPRIGHT, ON_ITS_SIDE], ids=["upright", "on its side"])
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("text_size", ["normal", "large", "largest"])
def test_no_text_or_button_is_small_clipped_or_covered(
    phone, folder, type_sizes, size, language, text_size
):
    folder.mkdir()
    settings = {"version": 1, "language": language, "text_size": text_size}
    (folder / "settings.json").write_text(json.dumps(settings))
    player = phone(size=size)
    faults = [
        (name, *fault)
        for name in every_screen(player, folder)
        for fault in faults_of(player, name, type_sizes)
    ]
    assert not faults, "\n".join(map(str, faults))


def test_the_text_size_changes_the_text(phone, type_sizes):
    player = phone()
    sizes = []
    for name in "normal", "large", "largest":
        player.app.settings.change("text_size", name)
        tap(player, "undo")
        sizes.append(type_sizes["A Loose End"])
    assert sizes == sorted(set(sizes))


def test_a_newcomer_is_told_to_swipe_and_the_help_is_about_fingers(phone):
    player = phone(level_text("four-pillars"))
    assert "Swipe anywhere to move." in player.words
    tap(player, "menu", "How to play")
    assert ("Two fingers zoom" in player.words, "Ctrl" in player.words) == (True, False)


def test_the_buttons_that_have_no_room_are_under_more(phone):
    player = phone(level_text("which-way-first"))
    tap(player, "auto-solve")
    order = player.screen.plan.order
    tap(player, "more", "Next order of directions")
    assert player.screen.plan.order != order


def test_a_cancelled_touch_presses_nothing(phone):
    player = phone()
    spot = player.spot("hint")
    touch(player, pygame.MOUSEBUTTONDOWN, spot)
    player.post(TOUCH_CANCELLED)
    touch(player, pygame.MOUSEBUTTONUP, spot)
    assert not player.walk.helped


def test_a_tap_far_outside_the_maze_does_not_walk(phone):
    player = phone("S.\n..\n.E")
    stroke(player, (player.cell(0, 0)[0], player.screen.board._area.bottom - 2))
    assert player.walk.moves == 0
    stroke(player, player.cell(2, 0))
    assert player.walk.moves == 2


def test_a_stroke_that_becomes_a_pinch_paints_nothing(phone):
    player = phone("S....\n.....\n....E")
    tap(player, "menu", "Edit this level")
    touch(player, pygame.MOUSEBUTTONDOWN, player.cell(1, 1))
    touch(player, pygame.MOUSEMOTION, player.cell(1, 2))
    assert b"#" in player.screen.maze.cells
    player.post(TOUCH_CANCELLED)
    player.settle()
    assert b"#" not in player.screen.maze.cells


def test_the_map_flings_and_its_heading_follows_and_levels_leads_back_to_it(phone):
    player = phone()
    tap(player, "menu", "Home", "Endless mazes", "Levels")
    assert "1  A Loose End" in player.words
    stroke(player, *[(200, y) for y in range(800, 500, -50)])
    lifted = player.words
    player.wait(2)
    assert player.words != lifted
    assert "1  A Loose End" not in player.words


@pytest.mark.parametrize("keys", ["esc", "space", "e", "esc down down enter"])
def test_back_closes_what_is_over_a_level(phone, keys):
    player = phone("S.E")
    player.press(keys)
    assert len(player.app.stack.screens) == 2
    player.post(WENT_BACK)
    player.settle()
    assert len(player.app.stack.screens) == 1


@pytest.mark.parametrize("size", [UPRIGHT, ON_ITS_SIDE])
def test_a_swipe_is_one_move_and_a_tap_walks_in_line(start, size):
    player = start("S.....E", size=size)
    stroke(player, (50, 200), (90, 205), (200, 210), (330, 190))
    player.wait(1)
    assert player.walk.moves == 1
    tap(player, "undo")
    assert player.walk.moves == 0
    stroke(player, player.cell(0, 3))
    assert player.walk.moves == 3


@pytest.mark.parametrize("size", [UPRIGHT, ON_ITS_SIDE])
def test_a_stroke_scrolls_home_without_opening_a_level(start, size):
    player = start(size=size)
    stroke(player, (5, 5))
    tap(player, "menu", "Home")
    before, (width, height) = player.words, size
    stroke(player, (width - 120, height - 30), (width - 120, height - 150), (width - 120, 10))
    assert (player.title, player.words != before) == ("Clew: Home", True)
    player.wait(3, frame=0.1)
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


def test_back_leads_from_the_card_to_home_and_then_to_a_level_with_nothing_over_it(phone):
    player = phone("S.E")
    player.walk_out()
    titles = []
    for _ in range(2):
        player.post(WENT_BACK)
        player.settle()
        titles.append(player.title)
    assert (titles, len(player.app.stack.screens)) == (["Clew: Home", "Clew: test"], 1)
