"""The symbols of the rules that a level can switch on."""

from functools import lru_cache

import pygame

from game.maze import Direction
from game.maze.grid import ACTOR_RULES, RULE_SYMBOLS
from game.render.art import actor_sprites, sprites
from game.render.shapes import Pen, arc, rounded
from game.render.text import BOLD, Font, rendered
from game.render.theme import BLACK, WHITE, Colour, Stone, Theme, mix, stone_of

ICE = ord("~")
_GATE_COLOURS = 4, 0, 2, 8, 1, 7, 3, 6  # among those of the portals
_GATE_MARKS = 7  # which shares no factor with their number, so that 56 gates all differ


@lru_cache(maxsize=64)
def symbol(theme: Theme, size: int, which: str) -> pygame.Surface:
    """Return it as it looks in a list of tools or of things."""
    for name in ACTOR_RULES:
        if RULE_SYMBOLS[name] == which:
            return actor_sprites.actor(name, size, False)
    picture = sprites.tile(size, theme.ice if ord(which) == ICE else theme.floor)
    picture = picture.copy()
    picture.set_alpha(255)
    picture.blit(on_floor(theme, size, which) or picture, (0, 0))
    return picture


@lru_cache(maxsize=128)
def on_floor(theme: Theme, size: int, which: str) -> pygame.Surface | None:
    """Return what is painted on its tile, if anything is."""
    if which in RULE_SYMBOLS["arrows"]:
        return _arrow(theme, size, Direction(RULE_SYMBOLS["arrows"].index(which)))
    return (
        _glint(theme, size)
        if ord(which) == ICE
        else _box_cell(theme, size)
        if which == "@"
        else None
    )


def _glint(theme: Theme, size: int) -> pygame.Surface:
    pen = Pen(size, WHITE)
    shine = *WHITE, 230 if theme.is_light else 130
    pen.stroke(shine, [(-0.35, -0.1), (-0.1, -0.35)], 0.04)
    pen.stroke(shine, [(-0.35, -0.25), (-0.25, -0.35)], 0.03)
    pen.stroke((*WHITE, shine[3] // 2), [(0.22, 0.35), (0.35, 0.22)], 0.03)
    return pen.done()


@lru_cache(maxsize=16)
def grit(colour: Colour, size: int) -> pygame.Surface:
    """Return the pebbles on firm ground, which tell it from ice even without colour."""
    pen = Pen(size, colour)
    pebbles = (
        (-0.3, -0.28, 5),
        (-0.19, -0.34, 3),
        (0.31, -0.22, 4),
        (0.27, 0.31, 5),
        (-0.31, 0.24, 4),
    )
    for x, y, radius in pebbles:
        pen.oval(colour, (x, y), radius / 90, radius / 130)
    return pen.done()


def _box_cell(theme: Theme, size: int) -> pygame.Surface:
    """Return one cell of a box, for the editor, where a box may not be a rectangle yet."""
    outer, inner = (stone_of(theme, boxes).wall for boxes in ((0,), (0, 0)))
    pen = Pen(size, outer)
    for colour, half in (outer, 0.44), (theme.floor, 0.33), (inner, 0.22), (theme.floor, 0.13):
        pen.box(colour, (-half, -half), (half, half), 0.06)
    return pen.done()


def _arrow(theme: Theme, size: int, way: Direction) -> pygame.Surface:
    """Return an arrow that is cut into the floor, far wider and duller than a thread."""
    pen = Pen(size, theme.arrow)
    down, right = way.shift
    half = [(0.36, 0), (0.02, 0.31), (0.02, 0.15), (-0.33, 0.15)]
    outline = half + [(along, -across) for along, across in half[::-1]]
    for ink, drop in (mix(theme.arrow, (0, 0, 0), 0.4), 0.03), (theme.arrow, 0):
        points = [(a * right + b * down, a * down + b * right + drop) for a, b in outline]
        pen.polygon(ink, points)
        pen.stroke(ink, points + points[:1], 0.04)
    return pen.done()


def gate_colour(theme: Theme, number: int) -> Colour:
    return theme.portals[_GATE_COLOURS[number % len(_GATE_COLOURS)]]


@lru_cache(maxsize=256)
def gate_mark(colour: Colour, pixels: int, number: int) -> pygame.Surface:
    pen = Pen(pixels, colour)
    match number % _GATE_MARKS:
        case 4:
            pen.stroke(colour, arc((0, 0), 0.3, 0, 1, 20), 0.16)
        case 5 | 6 as style:
            for turn in 0, 0.25:
                begin = turn + (style - 5) / 8
                pen.stroke(colour, arc((0, 0), 0.33, begin, begin + 0.5, 1), 0.2)
        case style:
            sprites.emblem(pen, colour, style, (0, 0), 0.33)
    return pen.done()


@lru_cache(maxsize=32)
def name_plate(stone: Stone, height: int, words: str) -> pygame.Surface:
    """Return the label of a box."""
    name = rendered(Font(BOLD, round(height * 0.7)), words, WHITE)
    plate = pygame.Surface((name.get_width() + height // 2, height), pygame.SRCALPHA)
    rounded(plate, stone.side, [plate.get_rect()], height // 5)
    plate.blit(name, name.get_rect(center=plate.get_rect().center))
    return plate


@lru_cache(maxsize=32)
def bars(stone: Stone, size: int, side: Direction) -> pygame.Surface:
    """Return the grating across the outer side of a gate that leads nowhere."""
    pen = Pen(size, stone.side)
    pen.box(mix(stone.side, BLACK, 0.6), (-0.5, -0.5), (0.5, -0.2))
    for x in -0.36, -0.12, 0.12, 0.36:
        pen.box(stone.lit, (x - 0.04, -0.5), (x + 0.04, -0.17), 0.03)
    pen.box(stone.wall, (-0.5, -0.4), (0.5, -0.31))
    return pygame.transform.rotate(pen.done(), (0, 180, 90, 270)[side])


@lru_cache(maxsize=16)
def lid(stone: Stone, size: int) -> pygame.Surface:
    """Return the top of a box that is nailed shut."""
    boards = mix(stone.side, stone.wall, 0.3)
    pen = Pen(size, stone.side)
    pen.box(stone.side, (-0.5, -0.5), (0.5, 0.5), 0.05)
    for number in range(5):
        left = -0.4 + 0.16 * number
        pen.box(boards, (left + 0.006, -0.4), (left + 0.154, 0.4))
    rim = [(-0.435, -0.435), (0.435, -0.435), (0.435, 0.435), (-0.435, 0.435), (-0.435, -0.435)]
    for planks in [rim[0], rim[2]], [rim[1], rim[3]], rim:
        pen.stroke(stone.side, planks, 0.125)
        pen.stroke(stone.wall, planks, 0.1)
    for nail in rim:
        pen.disc(stone.side, nail, 0.018)
    return pen.done()
