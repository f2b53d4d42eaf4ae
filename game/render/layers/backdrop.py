"""The picture that a maze was read from, in place of its floor and walls."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.maze import Ground
from game.render.layers.layer import AnyDistance, Easel

_LARGEST_WHOLE = 12_000_000  # pixels; a larger picture is scaled only where it shows


@dataclass
class Backdrop(AnyDistance):
    ground: Ground
    is_on_map = True

    def still(self, is_close: bool) -> Hashable:
        return self.ground

    def draw(self, easel: Easel) -> None:
        whole = easel.copy.rect(0, 0, easel.maze.rows, easel.maze.cols)
        if whole.width * whole.height <= _LARGEST_WHOLE:
            easel.surface.blit(_scaled(self.ground, whole.size), whole)
        elif seen := whole.clip(easel.surface.get_clip()):
            picture = _scaled(self.ground, self.ground.size)
            copy = easel.copy
            scale = copy.width * easel.maze.cols / picture.get_width()
            x, y = int((seen.x - copy.x) / scale), int((seen.y - copy.y) / scale)
            part = pygame.Rect(x, y, seen.width / scale + 2, seen.height / scale + 2)
            part = part.clip(picture.get_rect())
            size = [math.ceil(side * scale) for side in part.size]
            place = round(copy.x + part.x * scale), round(copy.y + part.y * scale)
            easel.surface.blit(pygame.transform.scale(picture.subsurface(part), size), place)


@lru_cache(maxsize=3)
def _scaled(ground: Ground, size: tuple[int, int]) -> pygame.Surface:
    picture = pygame.Surface(ground.size, depth=32)
    picture.blit(pygame.image.frombuffer(ground.rgb, ground.size, "RGB"), (0, 0))
    return pygame.transform.smoothscale(picture, size)
