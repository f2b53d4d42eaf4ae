"""The things in a maze, each drawn once for a size of cell."""

import math
from functools import lru_cache

import pygame

from game.maze import Direction
from game.render.shapes import Pen, Point, arc, glow
from game.render.text import BOLD, Font, rendered
from game.render.theme import Colour, Theme, mix

BALL_TURNS = 12
_WALL_WIDTH, SHADOW_DROP = 0.42, 0.13
_ITEM_SIZE = 1.32  # cells: thin walls leave a corridor wider than its cell
# The bits of a wall's neighbours: the four directions, then the corners.
CORNERS = [(down, right) for down in (-1, 1) for right in (-1, 1)]


def _side(way: int, reach: float = 0.5) -> Point:
    down, right = Direction(way).shift
    return right * reach, down * reach


@lru_cache(maxsize=2048)
def wall(theme: Theme, size: int, neighbours: int) -> pygame.Surface:
    """A post with an arm to each wall beside it; four walls in a square are solid."""
    sides = neighbours & 15
    solid = tuple(
        (down, right)
        for bit, (down, right) in enumerate(CORNERS, 4)
        if neighbours >> bit & sides >> (down > 0) & sides >> 2 + (right > 0) & 1
    )
    return _wall(theme, size, sides, solid, is_pillar=not neighbours)


@lru_cache(maxsize=512)
def _wall(
    theme: Theme, size: int, sides: int, solid: tuple[tuple[int, int], ...], is_pillar: bool
) -> pygame.Surface:
    # Edges on whole pixels keep straight walls sharp.
    width = (2 * round((_WALL_WIDTH * size - size % 2) / 2) + size % 2) / size
    pen = Pen(size, theme.wall_shadow)
    for colour, drop in (theme.wall_shadow, round(SHADOW_DROP * size) / size), (theme.wall, 0):
        pen.disc(colour, (0, drop), 0.36 if is_pillar else width / 2)
        for way in Direction:
            if sides >> way & 1:
                x, y = _side(way, 1)
                pen.stroke(colour, [(0, drop), (x, y + drop)], width)
        for down, right in solid:
            pen.box(colour, (0, drop), (right, down + drop))
    return _quick(pen.done())


@lru_cache(maxsize=64)
def slant(colour: Colour, size: int, slope: int) -> pygame.Surface:
    """Joins two walls that touch only at a corner, since no move passes between them."""
    pen = Pen(2 * size, colour)
    pen.stroke(colour, [(-0.25, -0.25 * slope), (0.25, 0.25 * slope)], _WALL_WIDTH / 2)
    return pen.done()


@lru_cache(maxsize=512)
def thread(
    size: int, colour: Colour, bold: bool, one: int | None, other: int | None
) -> pygame.Surface:
    """A thread between two sides of a cell. None is its middle."""
    ends = [way for way in (one, other) if way is not None]
    points = [_side(way, 1) for way in ends]
    if len(ends) == 2 and ends[0] // 2 != ends[1] // 2:
        (x, y), (other_x, other_y) = _side(ends[0]), _side(ends[1])
        bend = [(math.cos(a * math.pi / 16), math.sin(a * math.pi / 16)) for a in range(9)]
        points[1:1] = [
            (x * (1 - sin) + other_x * (1 - cos), y * (1 - sin) + other_y * (1 - cos))
            for cos, sin in bend
        ]
    else:
        points.insert(1, (0, 0))
    pen, width = Pen(size, colour), thread_width(size, bold) / size
    for ring in range(6, 0, -1):
        strength = (60 if bold else 26) * (1 - (ring - 0.5) / 6) ** 2
        pen.stroke((*colour, round(strength)), points, width + (0.9 - width) * ring / 6)
    pen.stroke(colour, points, width)
    return pen.done()


def thread_width(size: int, bold: bool) -> int:
    return max(2, round(size * (0.15 if bold else 0.09)))


@lru_cache(maxsize=256)
def ball(theme: Theme, pixels: int, turn: int) -> pygame.Surface:
    """A ball of yarn: two bands of windings, one over the other."""
    shade = mix(theme.ball, (120, 60, 0), 0.45)
    pen, angle = Pen(pixels, theme.ball), math.tau * turn / BALL_TURNS + 0.8
    pen.disc(theme.ball, (0, 0), 0.5)

    def turned(x: float, y: float) -> Point:
        return x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)

    for offset in (-0.26, -0.06, 0.14):
        half = math.sqrt(0.45**2 - offset**2)
        curve = [(offset - 0.07 * (1 - (t / 4) ** 2), half * t / 4) for t in range(-4, 5)]
        pen.stroke(shade, [turned(*point) for point in curve], 0.045)
    for offset in (-0.2, 0, 0.2):
        reach = math.sqrt(0.45**2 - offset**2)
        pen.stroke(shade, [turned(0.1 + abs(offset) / 10, offset), turned(reach, offset)], 0.045)
    return pen.done()


@lru_cache(maxsize=32)
def dead_end(theme: Theme, size: int) -> pygame.Surface:
    pen = Pen(max(5, round(size * 0.36)), theme.dead_end)
    for slope in (-0.38, 0.38):
        pen.stroke(theme.dead_end, [(-0.38, -slope), (0.38, slope)], 0.18 if size < 24 else 0.14)
    return pen.done()


@lru_cache(maxsize=32)
def waiting(theme: Theme, size: int) -> pygame.Surface:
    """A position in the queue."""
    pen = Pen(size, theme.hint)
    pen.disc(theme.hint, (0, 0), 0.3)
    pen.disc(mix(theme.floor, theme.hint, 0.3), (0, 0), 0.22)
    return pen.done()


@lru_cache(maxsize=512)
def hint_mark(theme: Theme, size: int, way: int, nearness: int) -> pygame.Surface:
    """A chevron that points the way, larger when it is near. Its dark edge shows on any floor."""
    pen, (down, right) = (
        Pen(max(7, min(size, 12), round(size * (0.36 + 0.016 * nearness))), theme.hint),
        Direction(way).shift,
    )
    points = [
        (a * right + b * down, a * down + b * right)
        for a, b in ((-0.14, -0.27), (0.16, 0), (-0.14, 0.27))
    ]
    pen.stroke(theme.background, points, 0.34)
    pen.stroke(theme.hint, points, 0.2)
    return _on_glow(pen.done(), theme.hint, round(0.9 * size), 70)


@lru_cache(maxsize=64)
def tile(size: int, colour: Colour) -> pygame.Surface:
    pen = Pen(size, colour)
    pen.box(colour, (-0.46, -0.46), (0.46, 0.46), 0.2)
    return _quick(pen.done())


@lru_cache(maxsize=64)
def frame(size: int, colour: Colour) -> pygame.Surface:
    pen, line = Pen(size, colour), max(0.07, 2 / size)
    pen.box(colour, (-0.5, -0.5), (0.5, 0.5), 0.22)
    pen.box(pen.clear, (line - 0.5, line - 0.5), (0.5 - line, 0.5 - line), 0.22 - line)
    return pen.done()


@lru_cache(maxsize=8)
def tick(pixels: int, colour: Colour) -> pygame.Surface:
    pen = Pen(pixels, colour)
    pen.stroke(colour, [(-0.25, 0.02), (-0.07, 0.2), (0.26, -0.2)], 0.13)
    return pen.done()


@lru_cache(maxsize=256)
def item(theme: Theme, size: int, symbol: str, is_used: bool = False) -> pygame.Surface:
    """The start, an exit, a key, a door or a portal. A key that is taken is only a trace."""
    if symbol == "S":
        pen = Pen(size, theme.thread)
        pen.disc(theme.thread, (0, 0), 0.24)
        pen.disc(pen.clear, (0, 0), 0.16)
        return pen.done()
    if symbol == "E":
        pen = Pen(size, theme.exit)
        arch = [(-0.28, 0.38), *arc((0, -0.1), 0.28, 0.5, 1), (0.28, 0.38)]
        pen.polygon(mix(theme.floor, theme.exit, 0.22), arch)
        pen.stroke(theme.exit, arch, 0.16)
        return _on_glow(pen.done(), theme.exit, round(2.4 * size), 170)
    if symbol.isdigit():
        return _portal(theme, size, symbol)
    colour = theme.key_colour(symbol)
    if is_used:
        colour = mix(theme.floor, colour, 0.3)
    picture = (_key if symbol.islower() else _door)(theme, round(size * _ITEM_SIZE), symbol, colour)
    return picture if is_used else _on_glow(picture, colour, 2 * size, 90)


def _emblem(pen: Pen, colour: Colour, style: int, centre: Point, radius: float) -> None:
    """A circle, a square, a triangle or a diamond: the same on a key and on its door."""
    x, y = centre
    match style:
        case 0:
            pen.disc(colour, centre, radius)
        case 1:
            half = 0.9 * radius
            pen.box(colour, (x - half, y - half), (x + half, y + half), 0.03)
        case 2:
            pen.polygon(colour, arc((x, y + 0.2 * radius), 1.35 * radius, -0.25, 0.75, 3))
        case _:
            pen.polygon(colour, arc(centre, 1.25 * radius, 0, 1, 4))


def _key(theme: Theme, pixels: int, letter: str, colour: Colour) -> pygame.Surface:
    pen = Pen(pixels, colour)
    pen.stroke(colour, [(-0.1, 0), (0.42, 0), (0.42, 0.18)], 0.11)
    pen.stroke(colour, [(0.25, 0), (0.25, 0.14)], 0.1)
    _emblem(pen, colour, theme.key_style(letter), (-0.19, 0), 0.25)
    return _lettered(pen.done(), letter, theme.floor, 0.36, (-0.19, -0.02))


def _door(theme: Theme, pixels: int, letter: str, colour: Colour) -> pygame.Surface:
    pen = Pen(pixels, colour)
    pen.box(colour, (-0.42, -0.42), (0.42, 0.42), 0.12)
    _emblem(pen, theme.floor, style := theme.key_style(letter), (0, 0), 0.27)
    return _lettered(pen.done(), letter, colour, 0.32, (0, 0.04 if style == 2 else 0))


@lru_cache(maxsize=64)
def open_door(theme: Theme, size: int, letter: str, is_passed_sideways: bool) -> pygame.Surface:
    """Two leaves, swung back against the walls."""
    colour = mix(theme.floor, theme.key_colour(letter), 0.7)
    pen = Pen(round(size * _ITEM_SIZE), colour)
    for side in -1, 1:
        leaf = [(side * 0.42, 0.16), (side * 0.33, -0.32)]
        points = [(y, x) for x, y in leaf] if is_passed_sideways else leaf
        pen.stroke(colour, points, 0.08)
        pen.disc(colour, points[0], 0.08)
    return pen.done()


def _portal(theme: Theme, size: int, digit: str) -> pygame.Surface:
    colour = theme.portal_colour(digit)
    pen = Pen(round(size * _ITEM_SIZE), colour)
    pen.disc(mix(theme.floor, colour, 0.16), (0, 0), 0.44)
    for third in range(3):
        pen.stroke(colour, arc((0, 0), 0.43, third / 3, third / 3 + 0.25), 0.09)
    picture = _lettered(pen.done(), digit, mix(colour, theme.text, 0.4), 0.58, (0, 0))
    return _on_glow(picture, colour, 2 * size, 110)


def _lettered(
    picture: pygame.Surface, letter: str, colour: Colour, share: float, at: Point
) -> pygame.Surface:
    side = picture.get_width()
    if side * share >= 7:
        glyph = rendered(Font(BOLD, round(side * share)), letter, colour)
        glyph = glyph.subsurface(glyph.get_bounding_rect())
        centre = round((at[0] + 0.5) * side), round((at[1] + 0.5) * side)
        picture.blit(glyph, glyph.get_rect(center=centre))
    return picture


def _quick(picture: pygame.Surface) -> pygame.Surface:
    """For what is drawn by the hundred: SDL then skips its clear runs and copies its solid ones."""
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


def _on_glow(picture: pygame.Surface, colour: Colour, pixels: int, strength: int) -> pygame.Surface:
    lit = glow(max(pixels, picture.get_width()), colour, strength).copy()
    lit.blit(picture, picture.get_rect(center=lit.get_rect().center))
    return lit


def icon(theme: Theme, pixels: int = 64) -> pygame.Surface:
    pen = Pen(pixels, theme.background)
    pen.box(theme.floor, (-0.5, -0.5), (0.5, 0.5), 0.2)
    pen.stroke(theme.wall, [(0.1, -0.36), (-0.36, -0.36), (-0.36, 0.1)], 0.1)
    pen.stroke(theme.thread, [(0.1, 0.1), (-0.1, 0.34), (-0.4, 0.34)], 0.05)
    picture = pen.done()
    picture.blit(ball(theme, round(pixels * 0.62), 0), (round(pixels * 0.28),) * 2)
    return picture
