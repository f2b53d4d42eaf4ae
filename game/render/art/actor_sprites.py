"""The things that move by themselves, and the traces that they leave."""

from functools import lru_cache

import pygame

from game.maze import Direction
from game.render.shapes import Pen, arc
from game.render.theme import BLACK, WHITE, Colour, mix

HIDE = (220, 62, 58)
_DARK = (52, 14, 18)


@lru_cache(maxsize=64)
def actor(name: str, size: int, is_raging: bool) -> pygame.Surface:
    return {"minotaur": _minotaur}[name](size, is_raging)


def _minotaur(size: int, is_raging: bool) -> pygame.Surface:
    pen = Pen(size, _DARK)
    for side in -1, 1:
        horn = [(0.14, -0.2), (0.3, -0.18), (0.41, -0.25), (0.44, -0.35), (0.4, -0.47)]
        horn += [(0.36, -0.37), (0.29, -0.32), (0.14, -0.32), (0.14, -0.2)]
        horn = [(side * x, y) for x, y in horn]
        pen.oval(mix(HIDE, _DARK, 0.3), (side * 0.32, -0.07), 0.11, 0.06)
        pen.stroke(_DARK, horn, 0.04)  # so that they show on a light floor
        pen.polygon((255, 240, 208), horn)
    face = [(0, -0.34), (0.2, -0.3), (0.26, -0.12), (0.2, 0.2), (0, 0.3)]
    for side, colour in (1, mix(HIDE, _DARK, 0.12)), (-1, HIDE):
        pen.polygon(colour, [(side * x, y) for x, y in face])
    forelock = [
        (-0.15, -0.32),
        (0, -0.36),
        (0.15, -0.32),
        (0.07, -0.19),
        (0, -0.27),
        (-0.07, -0.19),
    ]
    pen.polygon(mix(HIDE, _DARK, 0.55), forelock)
    pen.box((255, 166, 142), (-0.2, 0.09), (0.2, 0.36), 0.13)
    for side in -1, 1:
        eye = [(side * 0.05, -0.05), (side * 0.2, -0.11), (side * 0.2, 0), (side * 0.08, 0.01)]
        pen.polygon((255, 226, 92) if is_raging else (255, 250, 240), eye)
        pen.disc(_DARK, (side * 0.12, -0.03), 0.028)
        pen.stroke(_DARK, eye[:2], 0.03)
        pen.oval(mix(HIDE, _DARK, 0.6), (side * 0.08, 0.21), 0.032, 0.045)
    pen.stroke((255, 208, 84), arc((0, 0.33), 0.085, -0.1, 0.6), 0.035)
    return pen.done()


@lru_cache(maxsize=32)
def prints(colour: Colour, size: int, way: Direction) -> pygame.Surface:
    """Return two hoofprints, whose round ends point the way that they went."""
    pen = Pen(size, colour)
    for x, y in (-0.14, 0.15), (0.14, -0.15):
        shoe = [(x - 0.07, y + 0.09), *arc((x, y - 0.01), 0.085, 0.47, 1.03), (x + 0.07, y + 0.09)]
        pen.stroke(colour, shoe, 0.06)
    return pygame.transform.rotate(pen.done(), (0, 180, 90, 270)[way])


@lru_cache(maxsize=32)
def scrap(colour: Colour, size: int, turn: int) -> pygame.Surface:
    """Return a curl of yarn."""
    pen = Pen(size, colour)
    begin = turn * 0.37
    pen.stroke(colour, arc((0, 0), 0.3, begin, begin + 0.6), 0.16)
    return pen.done()


@lru_cache(maxsize=16)
def no_entry(name: str, size: int) -> pygame.Surface:
    """Return a round sign with an actor's face struck out."""
    disc = Pen(size, WHITE)
    disc.disc(WHITE, (0, 0), 0.47)
    sign = disc.done()
    face = actor(name, max(2, size * 7 // 10), False)
    sign.blit(face, face.get_rect(center=sign.get_rect().center))
    bar = Pen(size, BLACK)
    bar.stroke(BLACK, arc((0, 0), 0.44, 0, 1), 0.08)
    bar.stroke(BLACK, [(-0.3, -0.3), (0.3, 0.3)], 0.08)
    sign.blit(bar.done(), (0, 0))
    return sign
