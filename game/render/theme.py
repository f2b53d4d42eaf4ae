"""Colours."""

from typing import NamedTuple

Colour = tuple[int, int, int]


class Theme(NamedTuple):
    background: Colour
    panel: Colour
    raised: Colour
    text: Colour
    quiet: Colour
    faint: Colour
    floor: Colour
    lamplight: Colour
    wall: Colour
    wall_shadow: Colour
    thread: Colour
    ball: Colour
    accent: Colour  # the thread's colour, as text
    route: Colour
    hint: Colour
    dead_end: Colour
    exit: Colour
    danger: Colour
    keys: tuple[Colour, ...]
    portals: tuple[Colour, ...]
    boxes: tuple[Colour, ...]
    ice: Colour

    def key_colour(self, letter: str) -> Colour:
        return self.keys[key_style(letter)]

    def portal_colour(self, digit: str) -> Colour:
        return self.portals[(int(digit) - 1) % len(self.portals)]


def key_style(letter: str) -> int:
    """Which of the four shapes and colours a key and its door have."""
    return (ord(letter.lower()) - ord("a")) % 4


def mix(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


DARK = Theme(
    background=(14, 17, 25),
    panel=(22, 26, 38),
    raised=(38, 46, 68),
    text=(232, 236, 245),
    quiet=(150, 160, 184),
    faint=(56, 66, 94),
    floor=(23, 28, 40),
    lamplight=(56, 52, 52),
    wall=(88, 105, 152),
    wall_shadow=(42, 52, 82),
    thread=(255, 200, 80),
    ball=(255, 216, 102),
    accent=(255, 200, 80),
    route=(110, 240, 190),
    hint=(116, 208, 255),
    dead_end=(170, 124, 216),
    exit=(96, 240, 190),
    danger=(255, 128, 128),
    keys=((255, 122, 122), (104, 184, 255), (176, 226, 96), (255, 164, 226)),
    portals=((196, 148, 255), (72, 220, 228), (255, 160, 84), (240, 232, 150), (255, 130, 176)),
    boxes=((222, 112, 190), (76, 178, 222), (140, 196, 92)),
    ice=(116, 196, 255),
)
LIGHT = Theme(
    background=(243, 241, 235),
    panel=(255, 255, 253),
    raised=(222, 224, 231),
    text=(24, 28, 42),
    quiet=(84, 92, 114),
    faint=(192, 197, 210),
    floor=(255, 255, 253),
    lamplight=(255, 240, 196),
    wall=(62, 78, 126),
    wall_shadow=(198, 205, 224),
    thread=(228, 128, 8),
    ball=(250, 166, 36),
    accent=(160, 82, 0),
    route=(0, 150, 104),
    hint=(0, 116, 214),
    dead_end=(134, 70, 196),
    exit=(0, 146, 100),
    danger=(196, 36, 48),
    keys=((214, 48, 56), (24, 110, 214), (78, 140, 10), (196, 48, 156)),
    portals=((124, 64, 214), (0, 138, 152), (204, 98, 0), (132, 118, 0), (204, 44, 112)),
    boxes=((190, 64, 152), (22, 128, 184), (84, 146, 40)),
    ice=(64, 160, 220),
)
THEMES = {"dark": DARK, "light": LIGHT}
