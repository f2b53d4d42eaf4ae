"""Words as pictures, in the bundled fonts. pygame has no font fallback, so it is here."""

from bisect import bisect_right
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from game.files import FONTS
from game.render.theme import Colour
from game.strings import printable

REGULAR, BOLD, MONO = "Inter-Regular.otf", "Inter-SemiBold.otf", "JetBrainsMono-Regular.ttf"
CHINESE = "NotoSansCJKsc-Regular.otf"

_FIRST_CHINESE = "\u2e80"
_OPENING_MARKS, _CLOSING_MARKS = "（“", "，。：；、！？）”"
_LONGEST = 600
_NEVER_IN_THE_FONTS = "\u0e01"


class Font(NamedTuple):
    face: str
    size: int

    @property
    def height(self) -> int:
        return _loaded(self.face, self.size).get_height()

    def width(self, words: str) -> int:
        return _width(self, words)

    def fit(self, words: str, width: int) -> str:
        """Return the words, cut short with an ellipsis if they are too wide."""
        return _fit(self, words[:_LONGEST], width)

    def wrap(self, words: str, width: int, most_lines: int = 20) -> tuple[str, ...]:
        return _wrap(self, words[:_LONGEST], width, most_lines)


@cache
def _loaded(face: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FONTS / face, size)


@cache
def can_draw(character: str) -> bool:
    """Tell whether the fonts have a character, and would not show an empty box."""
    font = _loaded(CHINESE if character >= _FIRST_CHINESE else BOLD, 16)
    is_plain = character.isprintable() and character <= "\uffff"
    return is_plain and font.metrics(character) != font.metrics(_NEVER_IN_THE_FONTS)


def _runs(font: Font, words: str) -> list[tuple[pygame.font.Font, str]]:
    words = printable(words)
    if words.isascii():
        return [(_loaded(*font), words)]
    return [
        (_loaded(CHINESE if is_chinese else font.face, font.size), "".join(run))
        for is_chinese, run in groupby(words, _FIRST_CHINESE.__le__)
    ]


@lru_cache(maxsize=1024)
def _width(font: Font, words: str) -> int:
    return sum(face.size(run)[0] for face, run in _runs(font, words))


@lru_cache(maxsize=1024)
def rendered(font: Font, words: str, colour: Colour) -> pygame.Surface:
    picture = pygame.Surface((font.width(words), font.height), pygame.SRCALPHA)
    if (
        words.isascii() and words.isprintable() and words
    ):  # one face, so there is nothing to line up
        picture.blit(_loaded(*font).render(words, True, colour), (0, 0))
        return picture
    baseline = _loaded(font.face, font.size).get_ascent()
    x = 0
    for face, run in _runs(font, words):
        if width := face.size(run)[0]:
            picture.blit(face.render(run, True, colour), (x, baseline - face.get_ascent()))
            x += width
    return picture


@lru_cache(maxsize=1024)
def _fit(font: Font, words: str, width: int) -> str:
    if font.width(words) <= width:
        return words
    return words[: _fitting(font, words, width - font.width("…"))].rstrip() + "…"


def _fitting(font: Font, words: str, width: int) -> int:
    """Return how many characters fit."""
    return bisect_right(range(1, len(words) + 1), width, key=lambda end: font.width(words[:end]))


@lru_cache(maxsize=256)
def _wrap(font: Font, words: str, width: int, most_lines: int) -> tuple[str, ...]:
    lines: list[str] = []
    while len(lines) < most_lines - 1 and font.width(words) > width:
        fitting = max(1, _fitting(font, words, width))
        ends = range(min(fitting, len(words) - 1), 0, -1)
        cut = next((end for end in ends if _may_break(words[end - 1], words[end])), fitting)
        lines.append(words[:cut].rstrip())
        words = words[cut:].lstrip()
    return (*lines, font.fit(words, width)) if words else tuple(lines)


def _may_break(before: str, after: str) -> bool:
    """Tell whether a line may end between two characters.

    It may at a space or beside a Chinese character, but a mark stays with its word.
    """
    if before in _OPENING_MARKS or after in _CLOSING_MARKS:
        return False
    return " " in (before, after) or max(before, after) >= _FIRST_CHINESE
