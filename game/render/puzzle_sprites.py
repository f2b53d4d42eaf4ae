"""The symbols of the rules that a level can switch on."""

from functools import lru_cache

import pygame

from game.render.theme import Theme


@lru_cache(maxsize=256)
def symbol(theme: Theme, size: int, which: str) -> pygame.Surface:
    raise KeyError(which)
