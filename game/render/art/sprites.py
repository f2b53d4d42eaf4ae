"""The things in a maze, each drawn once for a size of cell."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import product

import pygame

from game.maze import Direction
from game.render.shapes import Pen, Point, arc
from game.render.text import BOLD, Font, rendered
from game.render.theme import WHITE, Colour, Theme, mix

BALL_TURNS = 16
_SHADINGS = 14


@lru_cache(maxsize=64)
def slant(colour: Colour, size: int, slope: int) -> pygame.Surface:
    """Return the piece that joins two walls which touch only at a corner."""
    pen = Pen(2 * size, colour)
    pen.stroke(colour, [(-0.25, -0.25 * slope), (0.25, 0.25 * slope)], 0.21)
    return pen.done()


@lru_cache(maxsize=64)
def notch(gap: int, colour: Colour) -> pygame.Surface:
    """Return the patch that rounds the corners of four tiles where they meet."""
    pixels = 5 * gap
    pen = Pen(pixels, colour)
    pen.box(colour, (-0.5, -0.5), (0.5, 0.5))
    for corner in product((-0.5, 0.5), repeat=2):
        pen.disc(pen.clear, (corner[0], corner[1]), 0.4)
    return pen.done()


@lru_cache(maxsize=256)
def ball(theme: Theme, pixels: int, turn: int, colour: Colour | None = None) -> pygame.Surface:
    """Return a ball of yarn, lit from the top left. Its two bands of windings turn as it rolls."""
    deep = mix(colour, (0, 40, 90), 0.5) if colour else (178, 98, 12)
    colour = colour or theme.ball
    pen = Pen(pixels, deep)
    angle = math.tau * turn / BALL_TURNS
    for step in range(_SHADINGS):
        share = step / (_SHADINGS - 1)
        shade = (
            mix(deep, colour, 0.4 + 1.5 * share)
            if share < 0.4
            else mix(colour, WHITE, 0.8 * share - 0.32)
        )
        pen.disc(shade, (-0.2 * share, -0.22 * share), 0.5 - 0.42 * share)

    def wind(centre: Point, radius: float, is_shown: Callable[[Point], bool]) -> None:
        points = [
            it for it in arc(centre, radius, 0, 1, 72) if math.hypot(*it) < 0.47 and is_shown(it)
        ]
        points.sort(
            key=lambda it: (it[0] - centre[0]) * centre[1] - (it[1] - centre[1]) * centre[0]
        )
        cos = math.cos(angle)
        sin = math.sin(angle)
        pen.stroke(deep, [(x * cos - y * sin, x * sin + y * cos) for x, y in points], 0.034)

    upper = -0.52, 0.52
    for radius in 0.4, 0.53, 0.66, 0.79:
        wind(upper, radius, bool)
    for radius in 0.72, 0.87, 1.02, 1.17:
        wind((0.68, 0.62), radius, lambda it: math.dist(it, upper) > 0.8)
    return pen.done()


@lru_cache(maxsize=64)
def shadow(pixels: int) -> pygame.Surface:
    pen = Pen(pixels, (0, 0, 0))
    pen.oval((0, 0, 0, 84), (0, 0), 0.45, 0.15)
    return pen.done()


@lru_cache(maxsize=64)
def ghost(picture: pygame.Surface, strength: int) -> pygame.Surface:
    faint = picture.copy()
    faint.fill((255, 255, 255, strength), special_flags=pygame.BLEND_RGBA_MULT)
    return faint


def behind_hints(theme: Theme) -> Colour:
    """Return the colour of the rim that sets a hint off from any floor."""
    return WHITE if theme.is_light else (16, 44, 62)


@lru_cache(maxsize=128)
def stop(theme: Theme, pixels: int, number: int, is_next: bool) -> pygame.Surface:
    """Return a numbered stop of a hint."""
    deep = behind_hints(theme)
    rim, face = (deep, theme.hint) if is_next else (theme.hint, deep)
    pen = Pen(pixels, rim)
    pen.disc(rim, (0, 0), 0.5)
    pen.disc(face, (0, 0), 0.5 - max(0.06, 1.3 / pixels))
    return lettered(
        pen.done(), str(number), deep if is_next else theme.hint, 0.64 if pixels < 28 else 0.52
    )


@lru_cache(maxsize=16)
def arrow(theme: Theme, pixels: int, way: Direction) -> pygame.Surface:
    """Return the arrow that shows a hint's next move."""
    pen = Pen(pixels, rim := behind_hints(theme))
    half = [(0, -0.42), (0.36, -0.02), (0.13, -0.02), (0.13, 0.36)]
    outline = half + [(-x, y) for x, y in reversed(half)]
    pen.stroke(rim, outline, 0.15)
    pen.polygon(theme.hint, outline)
    return pygame.transform.rotate(pen.done(), (0, 180, 90, 270)[way])


@lru_cache(maxsize=16)
def landing(theme: Theme, pixels: int) -> pygame.Surface:
    """Return the broken ring that shows where the ball would come out of a gate."""
    pen = Pen(pixels, rim := mix(theme.thread, (40, 16, 0), 0.8))
    for colour, width in (rim, 0.15), (theme.thread, 0.085):
        for sixth in range(6):
            pen.stroke(colour, arc((0, 0), 0.42, sixth / 6, sixth / 6 + 0.1, 4), width)
    return pen.done()


@lru_cache(maxsize=32)
def dead_end(theme: Theme, size: int) -> pygame.Surface:
    pen = Pen(max(5, round(size * 0.36)), theme.dead_end)
    for slope in (-0.38, 0.38):
        pen.stroke(theme.dead_end, [(-0.38, -slope), (0.38, slope)], 0.18 if size < 24 else 0.14)
    return pen.done()


@lru_cache(maxsize=32)
def waiting(theme: Theme, size: int) -> pygame.Surface:
    """Return the ring that marks a position in the queue."""
    pen = Pen(size, theme.hint)
    pen.disc(theme.hint, (0, 0), 0.3)
    pen.disc(mix(theme.floor, theme.hint, 0.3), (0, 0), 0.22)
    return pen.done()


@lru_cache(maxsize=64)
def tile(size: int, colour: Colour) -> pygame.Surface:
    pen = Pen(size, colour)
    pen.box(colour, (-0.46, -0.46), (0.46, 0.46), 0.2)
    return _quick(pen.done())


@lru_cache(maxsize=64)
def frame(size: int, colour: Colour) -> pygame.Surface:
    pen = Pen(size, colour)
    line = max(0.07, 2 / size)
    pen.box(colour, (-0.5, -0.5), (0.5, 0.5), 0.22)
    pen.box(pen.clear, (line - 0.5, line - 0.5), (0.5 - line, 0.5 - line), 0.22 - line)
    return pen.done()


@lru_cache(maxsize=8)
def tick(pixels: int, colour: Colour) -> pygame.Surface:
    pen = Pen(pixels, colour)
    pen.stroke(colour, [(-0.25, 0.02), (-0.07, 0.2), (0.26, -0.2)], 0.13)
    return pen.done()


@lru_cache(maxsize=256)
def item(theme: Theme, size: int, symbol: str, is_unlit: bool = False) -> pygame.Surface:
    """Return the start, an exit, a key, a door or a portal.

    Unlit, a key has been taken, a door is open, and an exit is only that of a copy.
    """
    if symbol == "S":
        return _pin(size)
    if symbol == "E":
        return _exit(theme, size, is_unlit)
    if symbol.isdigit():
        return _portal(theme, size, symbol)
    colour = theme.key_colour(symbol)
    if symbol.islower():
        return _key(theme, size, symbol, mix(theme.floor, colour, 0.25) if is_unlit else colour)
    return (_open_door if is_unlit else _door)(theme, size, symbol, colour)


def light_of(theme: Theme, symbol: str) -> tuple[Colour, int]:
    """Return the colour and the strength of the light that a thing casts."""
    if symbol == "E":
        return theme.exit, 110 if theme.is_light else 170
    return theme.portal_colour(symbol) if symbol.isdigit() else theme.key_colour(symbol), 64


def _pin(size: int) -> pygame.Surface:
    pen = Pen(max(round(size * 0.36), min(size, 14)), (0, 0, 0))
    pen.disc((0, 0, 0, 90), (0.07, 0.1), 0.37)
    for colour, radius in ((170, 120, 60), 0.38), ((255, 246, 222), 0.35), ((204, 118, 22), 0.16):
        pen.disc(colour, (0, 0), radius)
    return pen.done()


def _arch(half: float, top: float, bottom: float) -> list[Point]:
    return [(-half, bottom), *arc((0, top + half), half, 0.5, 1, 16), (half, bottom)]


def _exit(theme: Theme, size: int, is_unlit: bool) -> pygame.Surface:
    if is_unlit:
        pen = Pen(size, ink := mix(theme.floor, theme.text, 0.55))
        pen.stroke(ink, [*_arch(0.22, -0.3, 0.3), (-0.22, 0.3)], 0.06)
        return pen.done()
    stone = 14, 152, 112
    light = 104, 244, 190
    pen = Pen(size, stone)
    pen.polygon(stone, _arch(0.27, -0.39, 0.33))
    for step in range(_SHADINGS):
        share = step / (_SHADINGS - 1)
        pen.polygon(mix(light, WHITE, 0.85 * share), _arch(0.18, -0.3, 0.26 - 0.38 * share))
    pen.box(stone, (-0.34, 0.26), (0.34, 0.36), 0.05)
    return pen.done()


def emblem(pen: Pen, colour: Colour, style: int, centre: Point, radius: float) -> None:
    """Draw a circle, a square, a triangle or a diamond: the same on a key and on its door."""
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
    for ink, drop in (mix(colour, (0, 0, 0), 0.45), 0.035), (colour, 0):
        pen.stroke(ink, [(-0.1, drop), (0.38, drop), (0.38, 0.16 + drop)], 0.1)
        pen.stroke(ink, [(0.22, drop), (0.22, 0.13 + drop)], 0.09)
        emblem(pen, ink, theme.key_style(letter), (-0.18, drop), 0.23)
    shown = letter if theme.letters_keys else ""
    return lettered(pen.done(), shown, theme.floor, 0.34, (-0.18, -0.01))


def _door(theme: Theme, pixels: int, letter: str, colour: Colour) -> pygame.Surface:
    pen = Pen(pixels, colour)
    pen.box(mix(colour, (0, 0, 0), 0.45), (-0.4, -0.44), (0.4, 0.44), 0.1)
    pen.box(colour, (-0.33, -0.37), (0.33, 0.41), 0.05)
    emblem(pen, theme.floor, style := theme.key_style(letter), (0, 0), 0.23)
    shown = letter if theme.letters_keys else ""
    return lettered(pen.done(), shown, colour, 0.29, (0, 0.04 if style == 2 else 0))


def _open_door(theme: Theme, pixels: int, letter: str, colour: Colour) -> pygame.Surface:
    """Return an empty frame, whose leaf has swung out towards us."""
    pen = Pen(pixels, colour)
    frame = mix(colour, (0, 0, 0), 0.4)
    pen.stroke(frame, [(-0.36, 0.36), (-0.36, -0.4), (0.36, -0.4), (0.36, 0.36)], 0.075)
    pen.polygon(colour, [(-0.33, -0.37), (-0.12, -0.24), (-0.12, 0.49), (-0.33, 0.38)])
    pen.disc(frame, (-0.18, 0.14), 0.035)
    return pen.done()


def _portal(theme: Theme, size: int, digit: str) -> pygame.Surface:
    colour = theme.portal_colour(digit)
    pen = Pen(size, colour)
    for step in range(5):
        pen.disc(mix(theme.floor, colour, 0.4 - 0.08 * step), (0, 0), 0.4 - 0.035 * step)
    for third in range(3):
        pen.stroke(colour, arc((0, 0), 0.4, third / 3, third / 3 + 0.26), 0.075)
    return lettered(pen.done(), digit, mix(colour, theme.text, 0.4), 0.52)


def lettered(
    picture: pygame.Surface, letter: str, colour: Colour, share: float, at: Point = (0, 0)
) -> pygame.Surface:
    side = picture.get_width()
    if letter and side * share >= 7:
        glyph = rendered(Font(BOLD, round(side * share)), letter, colour)
        glyph = glyph.subsurface(glyph.get_bounding_rect())
        centre = round((at[0] + 0.5) * side), round((at[1] + 0.5) * side)
        picture.blit(glyph, glyph.get_rect(center=centre))
    return picture


def _quick(picture: pygame.Surface) -> pygame.Surface:
    """Return a picture that is marked for quick drawing, in which SDL skips its clear runs."""
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


def icon(theme: Theme, pixels: int = 64) -> pygame.Surface:
    pen = Pen(pixels, theme.background)
    pen.box(theme.floor, (-0.5, -0.5), (0.5, 0.5), 0.2)
    pen.stroke(theme.wall, [(0.1, -0.36), (-0.36, -0.36), (-0.36, 0.1)], 0.1)
    pen.stroke(theme.thread, [(0.1, 0.1), (-0.1, 0.34), (-0.4, 0.34)], 0.05)
    picture = pen.done()
    picture.blit(ball(theme, round(pixels * 0.62), 0), (round(pixels * 0.28),) * 2)
    return picture
