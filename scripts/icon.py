"""Draw the game's icon, for the site and the downloads."""

from pathlib import Path

import pygame
from PIL import Image

from game.render.art import sprites
from game.render.theme import DARK

_SIDE = 256
_SAFE_SHARE = 0.72  # of a tile, whatever shape a phone cuts it to


def write_icon(path: Path) -> None:
    """The name's ending gives the format."""
    _icon(_SIDE).save(path)


def write_tile(path: Path, side: int) -> None:
    """Write it on a plain square, as a phone's home screen wants it."""
    tile = Image.new("RGB", (side, side), DARK.background)
    icon = _icon(round(side * _SAFE_SHARE))
    tile.paste(icon, ((side - icon.width) // 2,) * 2, icon)
    tile.save(path)


def _icon(side: int) -> Image.Image:
    pixels = pygame.image.tobytes(sprites.icon(DARK, side), "RGBA")
    return Image.frombytes("RGBA", (side, side), pixels)
