"""Words as pictures, in the bundled fonts. pygame has no font fallback, so it is here."""

import re
from bisect import bisect_right
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.files import FONTS
from game.render.theme import Colour
from game.strings import printable

REGULAR, BOLD, MONO = "Inter-Regular.otf", "Inter-SemiBold.otf", "JetBrainsMono-Regular.ttf"
CHINESE = "NotoSansCJKsc-Regular.otf"

_WIDE = "\u2e80-\uffff"
_RUNS = re.compile(f"([{_WIDE}]+)|[^{_WIDE}]+")
# A line may break after a space or a Chinese character, but not before a closing mark.
_PIECES = re.compile(f"[（“]*(?:[{_WIDE}]|[^ {_WIDE}]+)[，。：；、！？）”]* *| +")
_LONGEST = 600


class Font(NamedTuple):
    face: str
    size: int

    @property
    def height(self) -> int:
        return _loaded(self.face, self.size).get_height()

    def width(self, words: str) -> int:
        return _width(self, words)

    def fit(self, words: str, width: int) -> str:
        """The words, cut short with an ellipsis if they are too wide."""
        return _fit(self, words[:_LONGEST], width)

    def wrap(self, words: str, width: int, most_lines: int = 20) -> tuple[str, ...]:
        return _wrap(self, words[:_LONGEST], width, most_lines)


@cache
def _loaded(face: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FONTS / face, size)


def _runs(font: Font, words: str) -> list[tuple[pygame.font.Font, str]]:
    return [
        (_loaded(CHINESE if run[1] else font.face, font.size), run[0])
        for run in _RUNS.finditer(printable(words))
    ]


@lru_cache(maxsize=1024)
def _width(font: Font, words: str) -> int:
    return sum(face.size(run)[0] for face, run in _runs(font, words))


@lru_cache(maxsize=1024)
def rendered(font: Font, words: str, colour: Colour) -> pygame.Surface:
    picture = pygame.Surface((font.width(words), font.height), pygame.SRCALPHA)
    baseline, x = _loaded(font.face, font.size).get_ascent(), 0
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
    """How many characters fit."""
    return bisect_right(range(1, len(words) + 1), width, key=lambda end: font.width(words[:end]))


@lru_cache(maxsize=256)
def _wrap(font: Font, words: str, width: int, most_lines: int) -> tuple[str, ...]:
    lines: list[str] = []
    while len(lines) < most_lines - 1 and font.width(words) > width:
        fitting = max(1, _fitting(font, words, width))
        breaks = [piece.end() for piece in _PIECES.finditer(words)]
        cut = max((end for end in breaks if len(words[:end].rstrip()) <= fitting), default=fitting)
        lines.append(words[:cut].rstrip())
        words = words[cut:]
    return (*lines, font.fit(words, width)) if words else tuple(lines)
