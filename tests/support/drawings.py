"""Pictures of mazes that lie on no grid."""

import math
import random
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

SIDE, RING = 500, 40
GAPS = {5: 200, 4: 20, 3: 160, 2: 300, 1: 90}  # the angle of the gap in each ring


def at(ring, angle):
    """The row and column of a place in the round maze."""
    turn = math.radians(angle)
    return tuple(round(SIDE / 2 + RING * ring * part) for part in (math.sin(turn), math.cos(turn)))


def round_maze(gaps=GAPS, more=(), ink="black", paper="white"):
    """Five rings. `more` has further gaps in the outer one."""
    picture = Image.new("RGB", (SIDE, SIDE), paper)
    pen = ImageDraw.Draw(picture)
    for ring in range(1, 6):
        holes = [gaps[ring], *(more if ring == 5 else ())] if ring in gaps else []
        for angle in range(360):
            if all(abs((angle - it + 180) % 360 - 180) > 26 / ring for it in holes):
                pen.line((at(ring, angle)[::-1], at(ring, angle + 1)[::-1]), ink, 4)
    for ring, angle in (4, 120), (3, 270), (2, 230), (1, 20):
        pen.line((at(ring, angle)[::-1], at(ring + 1, angle)[::-1]), ink, 4)
    return picture


def photographed(picture):
    """With a shadow, grain and blur."""
    light = Image.linear_gradient("L").resize(picture.size).point(lambda it: 110 + it // 2)
    grain = Image.frombytes("L", picture.size, random.Random(1).randbytes(math.prod(picture.size)))
    light = ImageChops.subtract(light, grain.point(lambda it: it // 24))
    return ImageChops.multiply(picture, light.convert("RGB")).filter(ImageFilter.GaussianBlur(0.8))


def saved(picture, kind="PNG", **options):
    picture.save(stream := BytesIO(), kind, **options)
    return stream.getvalue()


def _why_resvg_cannot_load():
    try:
        import resvg_py  # noqa: F401
    except ImportError as error:
        return f"resvg cannot load here, so no SVG can be drawn: {error}"
    return ""


_NO_RESVG = _why_resvg_cannot_load()
draws_svg = pytest.mark.skipif(bool(_NO_RESVG), reason=_NO_RESVG)
