"""Boxes can be read: the thread, the numbers of a hint, the gates and the messages."""

from random import Random

import pygame
import pytest
from samples import MINOTAUR_AND_BOX
from tour import level_text

from game.maze import Direction
from game.render.art.actor_sprites import HIDE
from game.render.layers.hints import stops_of
from game.solver import shortest_route

READABLE_CELL = 12  # pixels
ONE_BOX = """\
rules: boxes

###.###
#..S..#
#.@@@.#
#.@@@.#
#....E#
###.###
"""


def wander(player, chance):
    """Make a move, mostly along a shortest route, which is what leads into the boxes."""
    walk = player.walk
    route = shortest_route(walk.maze, walk.position)
    ways = [way for way in Direction if walk.can_go(way)]
    if not route or len(route) < 3:
        player.press("r")
    elif chance.random() < 0.75:
        player.press(walk.graph.way_between(route[0], route[1]).word)
    else:
        player.press(chance.choice(ways).word)
    player.wait(2, frame=1)


def cell_on_screen(view, place):
    row, col, boxes = place
    return view.copy_at(boxes).rect(row, col, row + 1, col + 1)


def has_thread(player, rect):
    part = player.app.canvas.surface.subsurface(rect)
    return pygame.mask.from_threshold(part, player.app.theme.thread, (45, 45, 45, 255)).count() > 0


@pytest.mark.parametrize("name", ["rock-bottom", "vice-versa", "two-dives", "false-exit"])
def test_the_thread_is_unbroken_and_each_number_is_on_its_own_cell(start, name):
    chance, player = Random(name), start(level_text(name), size=(960, 600))
    player.app.settings.change("reduced_motion", True)
    player.app.settings.change("knows_cost_of_help", True)
    threaded = numbered = 0
    for _ in range(16):
        wander(player, chance)
        screen, canvas = player.screen, player.app.canvas
        view, thread = screen.board.view, screen.glide.thread
        moves = list(map(player.walk.graph.move_between, thread, thread[1:]))
        for place in (place for move in moves for place in move.path):
            rect = cell_on_screen(view, place)
            is_in_view = pygame.Rect(view.framed).contains(rect) and rect.width >= READABLE_CELL
            if is_in_view and not canvas.messages and not screen.hint.is_shown:
                assert has_thread(player, rect), place
                threaded += 1
        player.press("shift+h")
        player.wait(0.2, frame=0.1)
        for number, _, rect in stops_of(view, screen.hint):
            assert cell_on_screen(view, screen.hint.moves(number)[-1].path[-1]).contains(rect)
            numbered += 1
        screen.hint.put_away()
    assert min(threaded, numbered) > 10


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_a_gate_of_the_outermost_maze_says_why_it_leads_nowhere_and_covers_no_gate(start, size):
    player = start(ONE_BOX, size=size)
    player.press("up up")
    assert "its gates lead nowhere" in player.words
    (message,) = player.app.canvas.messages
    assert not any(message.collidepoint(player.cell(row, 3)) for row in (0, 5))


def test_at_a_gate_the_game_shows_where_it_leads(start):
    player = start(ONE_BOX, size=(1280, 720))
    player.press("down")
    player.wait(2, frame=0.5)
    assert "Depth 1 of 4" in player.words
    assert "Where it leads" in player.words
    player.press("down")
    player.wait(2, frame=0.5)
    assert "Where it leads" not in player.words


def test_every_copy_shows_the_minotaur_on_the_same_cell(start):
    player = start(MINOTAUR_AND_BOX, size=(1280, 720))
    player.press("down down right right right up")
    player.wait(4, frame=0.25)
    hide = pygame.mask.from_threshold(player.app.canvas.surface, HIDE, (30, 30, 30, 255))
    for boxes in (0,), (0, 0):
        copy = player.screen.board.view.copy_at(boxes)
        cell = copy.rect(1, 7, 2, 8)
        covered = hide.overlap_area(pygame.Mask(cell.size, fill=True), cell.topleft)
        assert covered > cell.width * cell.height / 20
