"""Colours: the two themes, and how a level dresses them."""

import colorsys
from functools import lru_cache
from typing import NamedTuple

from game.formats import Level

Colour = tuple[int, int, int]


BLACK, WHITE = (7, 8, 13), (255, 255, 253)


class Stone(NamedTuple):
    """What one copy of a maze is built of."""

    wall: Colour
    lit: Colour  # the edge of a wall's top
    side: Colour
    floor: Colour
    joint: Colour  # between tiles
    shadow: Colour


class Theme(NamedTuple):
    is_light: bool
    text: Colour
    quiet: Colour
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
    ice: Colour
    ground: Colour  # the floor where there is also ice
    # These follow from the colour of the chapter.
    wall: Colour = BLACK
    floor: Colour = BLACK
    background: Colour = BLACK  # at the edge of the window
    halo: Colour = BLACK  # in its middle
    panel: Colour = BLACK
    raised: Colour = BLACK
    faint: Colour = BLACK
    arrow: Colour = BLACK
    key_letters: str = "abcd"  # the letter that has each of the four shapes and colours
    letters_keys: bool = True  # keys and doors show their letters

    def key_style(self, letter: str) -> int:
        style = self.key_letters.find(letter.lower())
        return style if style >= 0 else _usual_style(letter)

    def key_colour(self, letter: str) -> Colour:
        return self.keys[self.key_style(letter)]

    def portal_colour(self, digit: str) -> Colour:
        return self.portals[int(digit) - 1]


@lru_cache(maxsize=4096)
def mix(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


# The walls of each chapter. In grey, all are well apart from the thread and from the floor.
CHAPTER_COLOURS: dict[str, Colour] = {
    "first steps": (90, 138, 198),
    "loops": (56, 164, 158),
    "keys": (196, 100, 132),
    "arrows": (100, 166, 98),
    "portals": (146, 112, 216),
    "ice": (98, 100, 150),
    "the dark": (146, 128, 168),
    "the minotaur": (202, 114, 82),
    "boxes": (118, 104, 204),
    "further in": (136, 100, 200),
    "the lair": (176, 104, 96),
    "crossroads": (186, 104, 186),
    "the depths": (70, 132, 170),
    "finale": (208, 88, 96),
    "classroom": (72, 158, 126),
    "long walks": (122, 140, 160),
}
# Those of the copies in a box, the nearest first.
_DEPTH_COLOURS = (44, 156, 128), (146, 150, 52), (210, 104, 84), (196, 84, 170), (108, 104, 212)
_HUE_A_BOX = 0.075  # of the colour wheel: A, B and C differ a little at each depth


@lru_cache(maxsize=64)
def chapter_theme(theme: Theme, chapter: str) -> Theme:
    colour = CHAPTER_COLOURS.get(chapter, CHAPTER_COLOURS["first steps"])
    stone = _stone(theme.is_light, colour)
    paper = WHITE if theme.is_light else BLACK
    shares = (0.24, 0.04, 0.02, 0.2, 0.42) if theme.is_light else (0.07, 0.27, 0.16, 0.33, 0.46)
    dye = colour if theme.is_light else _deepened(colour)
    background, halo, panel, raised, faint = (mix(paper, dye, share) for share in shares)
    raised, faint = (mix(it, (128, 128, 140), 0.14) for it in (raised, faint))
    return theme._replace(
        wall=stone.wall,
        floor=stone.floor,
        background=background,
        halo=halo,
        panel=panel,
        raised=raised,
        faint=faint,
        quiet=mix(theme.text, stone.wall, 0.42),
        arrow=mix(stone.floor, stone.wall, 0.36)
        if theme.is_light
        else mix(stone.floor, stone.lit, 0.72),
    )


@lru_cache(maxsize=256)
def stone_of(theme: Theme, boxes: tuple[int, ...] = (), fading: float = 0) -> Stone:
    """Return the colours of one copy.

    Each depth has its own hue. `fading` is how far a copy has sunk into the background.
    """
    if boxes:
        is_taken = abs(_hue(theme.wall) - _hue(_DEPTH_COLOURS[0])) < _HUE_A_BOX  # by the chapter
        base = _DEPTH_COLOURS[(len(boxes) - 1 + is_taken) % len(_DEPTH_COLOURS)]
        hue, *others = colorsys.rgb_to_hls(*(part / 255 for part in base))
        turned = colorsys.hls_to_rgb(hue + (0, -1, 1)[boxes[-1]] * _HUE_A_BOX, *others)
        red, green, blue = (round(255 * part) for part in turned)
        stone = _stone(theme.is_light, (red, green, blue))
    else:
        stone = _stone(theme.is_light, theme.wall, theme.floor)
    return Stone(*(mix(colour, theme.background, fading) for colour in stone))


def _hue(colour: Colour) -> float:
    return colorsys.rgb_to_hsv(*colour)[0]


def _deepened(colour: Colour) -> Colour:
    """Return a stronger colour, since one that is only darkened turns grey."""
    red, green, blue = (round(max(colour) * (part / max(colour)) ** 1.55) for part in colour)
    return red, green, blue


def _stone(is_light: bool, colour: Colour, floor: Colour | None = None) -> Stone:
    """Make it from a chapter's colour, or from a wall and a floor that were made from one."""
    wall = mix(colour, BLACK, 0.28) if is_light and not floor else colour
    floor = floor or (
        mix(WHITE, colour, 0.07) if is_light else mix((16, 16, 21), _deepened(colour), 0.2)
    )
    deep = mix(wall, BLACK, 0.25) if is_light else BLACK
    joint, shadow = (mix(floor, deep, it) for it in ((0.13, 0.26) if is_light else (0.45, 0.72)))
    return Stone(
        wall, mix(wall, WHITE, 0.36), mix(_deepened(wall), (16, 8, 30), 0.46), floor, joint, shadow
    )


DARK = chapter_theme(
    Theme(
        is_light=False,
        text=(242, 244, 250),
        quiet=WHITE,
        thread=(255, 198, 72),
        ball=(255, 206, 88),
        accent=(255, 200, 80),
        route=(110, 240, 190),
        hint=(146, 222, 244),
        dead_end=(176, 150, 236),
        exit=(96, 240, 190),
        danger=(255, 128, 128),
        keys=((255, 122, 122), (104, 184, 255), (176, 226, 96), (255, 164, 226)),
        portals=(
            *((196, 148, 255), (72, 220, 228), (255, 160, 84), (240, 232, 150), (255, 130, 190)),
            *((140, 224, 88), (92, 140, 255), (255, 92, 88), (226, 230, 240), (176, 136, 104)),
        ),
        ice=(142, 190, 218),
        ground=(124, 98, 74),
    ),
    "",
)
LIGHT = chapter_theme(
    Theme(
        is_light=True,
        text=(24, 28, 42),
        quiet=BLACK,
        thread=(248, 140, 12),
        ball=(252, 170, 40),
        accent=(160, 82, 0),
        route=(0, 160, 110),
        hint=(0, 110, 204),
        dead_end=(134, 70, 196),
        exit=(0, 168, 116),
        danger=(196, 36, 48),
        keys=((214, 48, 56), (24, 110, 214), (78, 140, 10), (196, 48, 156)),
        portals=(
            *((124, 64, 214), (0, 138, 152), (214, 108, 0), (148, 134, 0), (214, 48, 150)),
            *((44, 140, 28), (24, 84, 220), (204, 24, 32), (60, 64, 78), (122, 76, 44)),
        ),
        ice=(190, 228, 248),
        ground=(214, 184, 140),
    ),
    "",
)
THEMES = {"dark": DARK, "light": LIGHT}


def dressed_for(theme: Theme, level: Level) -> Theme:
    """Return a theme in the colours of a level's chapter, with a look for each of its keys."""
    theme = chapter_theme(theme, level.chapter.lower())
    if "ice" in level.maze.rules and abs(_hue(theme.wall) - _hue(theme.ice)) < _HUE_A_BOX:
        theme = chapter_theme(theme, "ice")  # or its walls would look like ice
    theme = theme._replace(letters_keys=not level.maze.has_a_door_named_as_a_box)
    if level.light:  # the background is the darkness, so it must be even, and darker than paper
        dusk = mix(theme.background, theme.wall, 0.36 if theme.is_light else 0)
        theme = theme._replace(background=dusk, halo=dusk, quiet=mix(theme.quiet, theme.text, 0.4))
    return _with_keys(theme, level.maze.keys)


def on_a_picture(theme: Theme, is_light: bool) -> Theme:
    """Return a theme whose thread and marks show on a picture with a light or a dark floor."""
    return (LIGHT if is_light else DARK)._replace(background=theme.background)


def _usual_style(letter: str) -> int:
    return (ord(letter.lower()) - ord("a")) % 4


def _with_keys(theme: Theme, letters: str) -> Theme:
    """Return a theme with a look for each key.

    A letter keeps its usual look unless an earlier one has taken it.
    """
    owners = {_usual_style(letter): letter for letter in reversed(letters)}
    others = [letter for letter in letters if letter not in owners.values()]
    looks = [owners.get(style) or (others.pop(0) if others else "-") for style in range(4)]
    return theme._replace(key_letters="".join(looks)) if letters else theme
