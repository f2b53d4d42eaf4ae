"""The part of a picture that is read, at the size at which it is read, and the ink on it."""

from dataclasses import dataclass

from PIL import Image, ImageChops, ImageDraw

from game.formats.options import Stroke
from game.jobs import cached
from game.maze import RowCol
from game.tools.importer.picture.ink import darkness
from game.tools.importer.picture.ink.cells import PagePoint
from game.tools.importer.picture.ink.masks import Mask

_WALL, _REACHED = (196, 30, 58), (80, 170, 255)
_THINNEST_STROKE = 3  # pixels
_NEARLY_A_WALL = 0.6  # of the usual strength


@dataclass(frozen=True, eq=False)
class Page:
    picture: Image.Image
    has_light_walls: bool
    corner: PagePoint  # in the file's own pixels
    scale: float  # its pixels to one of the file's

    @property
    def wall(self) -> str:
        return "light" if self.has_light_walls else "dark"

    @cached
    def usual_strength(self) -> int:
        return darkness.usual_strength(self._darkness)

    @property
    def faint_strength(self) -> int:
        """The strength of a line that may be a wall, or may be only a mark on the paper."""
        return round(_NEARLY_A_WALL * self.usual_strength)

    @cached
    def coloured(self) -> Mask:
        return darkness.coloured(self.picture)

    def inward(self, pixel: PagePoint) -> PagePoint:
        """Return where one of the file's pixels is on the page."""
        row, col = pixel
        top, left = self.corner
        return (row + 0.5 - top) * self.scale, (col + 0.5 - left) * self.scale

    def outward(self, point: PagePoint) -> RowCol:
        """Return the file's pixel at a point of the page."""
        row = min(point[0], self.picture.height - 1) / self.scale
        col = min(point[1], self.picture.width - 1) / self.scale
        return int(self.corner[0] + row), int(self.corner[1] + col)

    def ink(self, strength: int | None, strokes: tuple[Stroke, ...]) -> Mask:
        """Return the lines that are at least so strong, with the user's corrections."""
        mask = darkness.ink_of(self._darkness, strength or self.usual_strength, self.usual_strength)
        return self.corrected(mask, strokes)

    def corrected(self, mask: Mask, strokes: tuple[Stroke, ...]) -> Mask:
        """Draw the user's strokes on a mask of walls, and return it."""
        pen = ImageDraw.Draw(mask)
        for stroke in strokes:
            points = [self.inward(point)[::-1] for point in stroke.points]
            radius = max(stroke.width * self.scale, _THINNEST_STROKE) / 2
            fill = 255 * stroke.is_wall
            pen.line(points, fill, round(2 * radius))
            for x, y in points:
                pen.ellipse((x - radius, y - radius, x + radius, y + radius), fill)
        return mask

    def tinted(self, walls: Mask, reached: Mask | None = None) -> Image.Image:
        """Return the picture with its walls in red, and what the start reaches in blue."""
        picture = self._faded.copy()
        if reached:
            picture.paste(_REACHED, mask=reached.point(lambda level: level // 3))
        picture.paste(_WALL, mask=walls)
        return picture

    @cached
    def _faded(self) -> Image.Image:
        return self.picture.convert("RGB").point(lambda level: 115 + level * 0.55)

    @cached
    def _darkness(self) -> Image.Image:
        grey = self.picture.convert("L")
        return darkness.darkness(ImageChops.invert(grey) if self.has_light_walls else grey)
