"""The symbols of the rules that a level can switch on."""

from functools import lru_cache

import pygame

from game.maze import Direction
from game.maze.boxes import LETTERS
from game.maze.grid import RULE_SYMBOLS
from game.render.shapes import Pen, arc, disc
from game.render.sprites import CORNERS
from game.render.text import BOLD, Font, rendered
from game.render.theme import Theme, mix


@lru_cache(maxsize=256)
def symbol(theme: Theme, size: int, which: str) -> pygame.Surface:
    if which == "~":
        return _ice(theme, size)
    if which == "M":
        return minotaur(theme, size, False)
    if which == "@":
        return _box_cell(theme, size)
    return _arrow(theme, size, Direction(RULE_SYMBOLS["arrows"].index(which)))


@lru_cache(maxsize=1024)
def block(theme: Theme, size: int, neighbours: int) -> pygame.Surface:
    """A wall that fills its cell. A corner is round only where no other wall touches it."""
    pen, radius = Pen(size, theme.wall), 0.2
    drop = 0 if neighbours >> Direction.DOWN & 1 else round(0.11 * size) / size
    for colour, bottom in (theme.wall_shadow, 0.5), (theme.wall, 0.5 - drop):
        pen.box(colour, (-0.5, -0.5), (0.5, bottom), radius)
        for bit, (down, right) in enumerate(CORNERS, 4):
            upright = Direction.DOWN if down > 0 else Direction.UP
            sideways = Direction.RIGHT if right > 0 else Direction.LEFT
            if neighbours & (1 << bit | 1 << upright | 1 << sideways):
                pen.box(colour, (0, 0), (0.5 * right, bottom if down > 0 else -0.5))
    return pen.done()


@lru_cache(maxsize=64)
def minotaur(theme: Theme, size: int, is_raging: bool) -> pygame.Surface:
    hide, muzzle, horn, dark = (214, 62, 58), (255, 158, 132), (255, 238, 200), (52, 14, 18)
    pen = Pen(size, hide)
    for side in -1, 1:
        curve = [
            (0.16, -0.18),
            (0.33, -0.19),
            (0.43, -0.3),
            (0.41, -0.49),
            (0.33, -0.33),
            (0.14, -0.31),
        ]
        pen.polygon(mix(horn, theme.text, 0.15), [(side * x, y) for x, y in curve])
        pen.polygon(
            mix(hide, dark, 0.3), [(side * 0.22, -0.14), (side * 0.45, -0.1), (side * 0.26, 0.04)]
        )
    pen.box(hide, (-0.28, -0.32), (0.28, 0.3), 0.22)
    pen.polygon(
        mix(hide, dark, 0.35),
        [(-0.13, -0.33), (0.13, -0.33), (0.06, -0.2), (0, -0.26), (-0.06, -0.2)],
    )
    pen.box(muzzle, (-0.22, 0.08), (0.22, 0.38), 0.15)
    for side in -1, 1:
        pen.disc((255, 226, 92) if is_raging else (255, 250, 240), (side * 0.13, -0.04), 0.062)
        pen.disc(dark, (side * 0.12, -0.03), 0.032)
        pen.stroke(dark, [(side * 0.05, -0.08), (side * 0.21, -0.15)], 0.05)
        pen.disc(dark, (side * 0.09, 0.21), 0.038)
    pen.stroke((255, 208, 84), arc((0, 0.37), 0.085, -0.1, 0.6), 0.04)
    return pen.done()


def _ice(theme: Theme, size: int) -> pygame.Surface:
    face, glint = mix(theme.floor, theme.ice, 0.42), mix(theme.floor, theme.ice, 0.8)
    pen = Pen(size, face)
    pen.box(face, (-0.475, -0.475), (0.475, 0.475), 0.08)
    pen.stroke(glint, [(-0.33, -0.08), (-0.08, -0.33)], 0.045)
    pen.stroke(glint, [(-0.32, -0.23), (-0.23, -0.32)], 0.035)
    return pen.done()


def _box_cell(theme: Theme, size: int) -> pygame.Surface:
    """For the editor, where a box may not be a rectangle yet."""
    ink, pen = theme.boxes[0], Pen(size, theme.boxes[0])
    for colour, half in (ink, 0.46), (theme.floor, 0.37), (ink, 0.22), (theme.floor, 0.14):
        pen.box(colour, (-half, -half), (half, half), 0.06)
    return pen.done()


def _arrow(theme: Theme, size: int, way: Direction) -> pygame.Surface:
    """A whole arrow with a shaft, so that it cannot be taken for a hint."""
    ink, (down, right) = theme.portal_colour("3"), way.shift
    pen = Pen(size, ink)
    pen.box(mix(theme.floor, ink, 0.16), (-0.46, -0.46), (0.46, 0.46), 0.12)
    half = [(0.36, 0), (0.02, 0.3), (0.02, 0.11), (-0.33, 0.11)]
    outline = half + [(along, -across) for along, across in half[::-1]]
    pen.polygon(ink, [(a * right + b * down, a * down + b * right) for a, b in outline])
    return pen.done()


@lru_cache(maxsize=32)
def scrap(theme: Theme, size: int, turn: int) -> pygame.Surface:
    """A curl of yarn."""
    pen, begin = Pen(size, theme.thread), turn * 0.37
    pen.stroke(theme.thread, arc((0, 0), 0.3, begin, begin + 0.6), 0.16)
    return pen.done()


@lru_cache(maxsize=64)
def badge(theme: Theme, size: int, box: int) -> pygame.Surface:
    """A box's letter."""
    picture = disc(size, theme.background).copy()
    face = disc(round(size * 0.86), theme.boxes[box])
    letter = rendered(Font(BOLD, round(size * 0.58)), LETTERS[box], theme.background)
    for part in face, letter.subsurface(letter.get_bounding_rect()):
        picture.blit(part, part.get_rect(center=picture.get_rect().center))
    return picture
