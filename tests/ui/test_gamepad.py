"""A gamepad that SDL itself attaches, so its events come by the road that a real one's do."""

import ctypes
import sys

import pygame
import pytest
from driver import ways_along

from game.solver import shortest_route

BUTTONS = {"A": 0, "B": 1, "X": 2, "Y": 3, "Back": 4, "Start": 6, "LB": 9, "RB": 10}
BUTTONS |= {"up": 11, "down": 12, "left": 13, "right": 14}


class Pad:
    def __init__(self, player):
        self.player = player
        self.sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.index = self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        player.settle()

    def press(self, names):
        for name in names.split():
            for is_down in 1, 0:
                self.sdl.SDL_JoystickSetVirtualButton(self.stick, BUTTONS[name], is_down)
                self.player.settle()

    def tilt(self, axis, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.stick, axis, value)
        self.player.settle()

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.player.settle()


@pytest.fixture
def plug_in(start):
    pads = []

    def plug_in(text=None):
        player = start(text)
        player.settle()
        pads.append(Pad(player))
        return player, pads[-1]

    yield plug_in
    for pad in pads:
        pad.unplug()


def test_a_level_is_finished_and_the_menus_are_walked_by_gamepad_alone(plug_in):
    player, pad = plug_in()
    assert player.words.endswith("X hint Y auto-solve B undo LB restart Start menu")
    pad.press("right right B X")
    assert (player.walk.moves, bool(player.screen.hint.dots)) == (1, True)
    pad.press("Y A")
    assert "takes 9 moves" in player.words
    pad.press("B LB")
    maze = player.walk.maze
    pad.press(" ".join(ways_along(maze, shortest_route(maze, player.walk.position))))
    assert player.title.endswith("solved in 10 moves")
    pad.press("A")
    assert player.title == "Clew: Key First"
    pad.press("Start down down A up up A down right")
    assert player.app.settings.theme == "light"
    pad.press("B up A A")
    assert player.title == "Clew: Ones and Zeros"
    pad.press("Start down down A up A")
    assert player.app.flow.has_quit


def test_the_stick_walks_and_unplugging_stops_the_ball_and_shows_keys_again(plug_in):
    player, pad = plug_in("S" + "." * 40 + "E")
    for value in 25_000, 18_000, 26_000, 0:
        pad.tilt(0, value)
    assert player.walk.moves == 1
    pad.tilt(0, 30_000)
    player.wait(0.6, frame=0.05)
    pad.unplug()
    moves = player.walk.moves
    player.wait(1, frame=0.05)
    assert player.walk.moves == moves > 3
    assert "H hint" in player.words


@pytest.mark.parametrize("num_lock", [0, pygame.KMOD_NUM])
def test_the_arrows_of_the_number_pad_walk_and_choose(start, num_lock):
    player = start("S.\n..\n.E")
    for key in pygame.K_KP6, pygame.K_KP2, pygame.K_KP4, pygame.K_KP8, pygame.K_KP2:
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            player.post(kind, key=key, scancode=0, mod=num_lock)
    player.settle()
    assert (player.where, player.walk.moves) == ((1, 0), 5)


def test_a_stick_that_rolls_from_right_to_down_takes_the_turn(plug_in):
    player, pad = plug_in("S.\n#.\n#E")
    for axis, value in (0, 30_000), (1, 23_000), (0, 23_000), (1, 30_000), (0, 0):
        pad.tilt(axis, value)
    assert player.where == (1, 1)


def test_an_idle_pad_does_not_stop_the_stick_of_another(plug_in):
    player, pad = plug_in("S" + "." * 40 + "E")
    pad.tilt(0, 30_000)
    player.post(pygame.CONTROLLERAXISMOTION, instance_id=99, axis=0, value=100)
    player.wait(1, frame=0.05)
    assert player.walk.moves > 3
