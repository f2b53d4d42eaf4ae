"""The darkness, over all that is not in the lamplight."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.play.sight import Sight
from game.render.layers.layer import Easel, Layer, whole_pixels
from game.render.shapes import paint
from game.render.theme import Colour

_FOG = bytes([255, 178, *range(253, -1, -1)])  # by brightness: never seen, remembered, lit
_FINEST = 32  # pixels a cell; smoothing every pixel of the window would take a frame


@dataclass
class Darkness(Layer):
    sight: Sight

    def still(self, is_close: bool) -> Hashable:
        return self.sight, self.sight.looks

    def draw(self, easel: Easel) -> None:
        """Draw a fog that changes smoothly from the middle of each cell to the next."""
        maze = easel.maze
        surface = easel.surface
        colour = easel.theme.background
        copy = easel.copy.seen_in(maze, surface.get_clip(), 1)
        light = self.sight.brightness
        rows, cols = (range(it.start - 1, it.stop + 1) for it in (copy.rows, copy.cols))
        fog = [
            bytes(
                light[row * maze.cols + col] if -1 < col < maze.cols and -1 < row < maze.rows else 0
                for col in cols
            ).translate(_FOG)
            for row in rows
        ]
        size = whole_pixels(copy.width), whole_pixels(copy.height)
        pieces = []
        unseen = []
        xs = [copy.point(0, col)[0] for col in cols]
        for row, upper, lower in zip(rows, fog, fog[1:], strict=False):
            y = copy.point(row, 0)[1]
            for x, *corners in zip(xs, upper, upper[1:], lower, lower[1:], strict=False):
                if min(corners) == 255:
                    unseen.append((x, y, *size))
                else:
                    pieces.append((_patch(colour, size, *corners), (x, y)))
        paint(surface, colour, unseen)
        surface.blits(pieces, False)


@lru_cache(maxsize=1024)
def _patch(colour: Colour, size: tuple[int, int], *corners: int) -> pygame.Surface:
    pixels = b"".join(bytes([*colour[::-1], corner]) for corner in corners)
    fine = [min(side, _FINEST) for side in size]
    smooth = pygame.transform.smoothscale(pygame.image.frombuffer(pixels, (2, 2), "BGRA"), fine)
    return pygame.transform.scale(smooth, size)
