"""Colours: the two themes, and how a level dresses them."""

from functools import lru_cache
from typing import NamedTuple

from game.formats import Level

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
    key_letters: str = "abcd"  # the letter that has each of the four shapes and colours

    def key_style(self, letter: str) -> int:
        style = self.key_letters.find(letter.lower())
        return style if style >= 0 else _usual_style(letter)

    def key_colour(self, letter: str) -> Colour:
        return self.keys[self.key_style(letter)]

    def portal_colour(self, digit: str) -> Colour:
        return self.portals[int(digit) - 1]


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
    portals=(
        *((196, 148, 255), (72, 220, 228), (255, 160, 84), (240, 232, 150), (255, 130, 190)),
        *((140, 224, 88), (92, 140, 255), (255, 92, 88), (226, 230, 240), (176, 136, 104)),
    ),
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
    portals=(
        *((124, 64, 214), (0, 138, 152), (214, 108, 0), (148, 134, 0), (214, 48, 150)),
        *((44, 140, 28), (24, 84, 220), (204, 24, 32), (60, 64, 78), (122, 76, 44)),
    ),
    boxes=((190, 64, 152), (22, 128, 184), (84, 146, 40)),
    ice=(64, 160, 220),
)
THEMES = {"dark": DARK, "light": LIGHT}

# The walls of each chapter, in the dark theme and in the light one.
_WALLS: dict[str, tuple[Colour, Colour]] = {
    "loops": ((58, 128, 138), (34, 104, 114)),
    "keys": ((134, 112, 78), (118, 90, 48)),
    "arrows": ((104, 126, 76), (78, 104, 52)),
    "portals": ((120, 92, 176), (94, 60, 156)),
    "ice": ((132, 156, 186), (66, 104, 146)),
    "the dark": ((156, 144, 152), (74, 66, 76)),
    "the minotaur": ((146, 100, 82), (128, 74, 54)),
    "boxes": ((84, 100, 176), (58, 72, 160)),
    "crossroads": ((140, 96, 140), (118, 62, 118)),
    "the depths": ((140, 146, 124), (70, 78, 56)),
    "finale": ((146, 70, 86), (132, 40, 60)),
    "classroom": ((68, 128, 104), (38, 100, 76)),
    "long walks": ((112, 122, 126), (82, 94, 100)),
}


def dressed_for(theme: Theme, level: Level) -> Theme:
    """In the colours of the level's chapter, and with a different look for each of its keys."""
    return _with_keys(chapter_theme(theme, level.chapter.lower()), level.maze.keys)


@lru_cache(maxsize=64)
def chapter_theme(theme: Theme, chapter: str) -> Theme:
    if chapter not in _WALLS:
        return theme
    in_dark, in_light = _WALLS[chapter]
    if theme.text == LIGHT.text:
        background, shadow = mix(theme.background, in_light, 0.06), mix(theme.floor, in_light, 0.3)
        return theme._replace(wall=in_light, wall_shadow=shadow, background=background)
    black = 9, 10, 13
    return theme._replace(
        wall=in_dark,
        wall_shadow=mix(black, in_dark, 0.44),
        floor=mix(black, in_dark, 0.17),
        background=mix(black, in_dark, 0.07),
    )


def _usual_style(letter: str) -> int:
    return (ord(letter.lower()) - ord("a")) % 4


def _with_keys(theme: Theme, letters: str) -> Theme:
    """A letter keeps its usual look unless an earlier one has taken it."""
    owners = {_usual_style(letter): letter for letter in reversed(letters)}
    others = [letter for letter in letters if letter not in owners.values()]
    looks = [owners.get(style) or (others.pop(0) if others else "-") for style in range(4)]
    return theme._replace(key_letters="".join(looks)) if letters else theme
