"""From the bytes of a picture to its pixels."""

import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import cast
from xml.etree import ElementTree

from PIL import Image, ImageOps, ImageStat, UnidentifiedImageError

from game.jobs import checkpoint
from game.strings import Refusal

MAX_PIXELS = 50_000_000
_PALE = 220  # of 255: a drawing with nothing darker would not show on white
_BAND_PIXELS = 2_000_000
_DEEPEST_SVG = 64  # elements within elements
_REFERENCE = re.compile(r"""#([^\s)'"]+)""")
_SVG_SIDE = 1600  # pixels, so that a hairline shows
# Pillow has no one error for a damaged file.
_DAMAGE = (
    OSError,
    SyntaxError,
    ValueError,
    EOFError,
    LookupError,
    RuntimeError,
    TypeError,
    struct.error,
)


def opened(data: bytes) -> Image.Image:
    Image.init()
    formats = [name for name in Image.ID if name != "EPS"]  # which Pillow runs as a program
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=formats)
            if picture.width * picture.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            picture.load()
    except UnidentifiedImageError:
        raise Refusal("read.not_text") from None
    except Image.DecompressionBombError:
        raise Refusal("read.too_many_pixels", limit=MAX_PIXELS) from None
    except _DAMAGE:
        raise Refusal("read.broken_picture") from None
    checkpoint()
    return picture


def drawn(svg: str) -> tuple[Image.Image, float]:
    """Return the picture of an SVG, and how many of its pixels make one of the SVG's own."""
    try:
        import resvg_py  # slow to import; the site has none, since its page draws an SVG file

        root = ElementTree.fromstring(svg.strip())
        _refuse_deep_nesting(root)
        for element in root.iter():  # the library would open the files that it names
            for name in [it for it in element.attrib if it.endswith("href")]:
                if not element.attrib[name].startswith(("#", "data:image/png", "data:image/jp")):
                    del element.attrib[name]
        for square in root.iterfind(".//{*}rect"):  # or there would be seams between them
            square.set("shape-rendering", "crispEdges")
        text = ElementTree.tostring(root, "unicode")
        data = resvg_py.svg_to_bytes(
            text, width=_SVG_SIDE, height=_SVG_SIDE, dpi=96, skip_system_fonts=True
        )
    except (ElementTree.ParseError, ValueError, RecursionError):
        raise Refusal("read.broken_picture") from None
    except ImportError:
        raise Refusal("read.no_svg") from None
    picture = opened(data)
    own_width = re.fullmatch(r"(\d+\.?\d*)(?:px)?", root.get("width", ""))
    return picture, picture.width / max(float(own_width[1]), 1) if own_width else 1


def _refuse_deep_nesting(root: ElementTree.Element) -> None:
    """Refuse an SVG that would overflow the library's stack.

    An element also holds those that it refers to.
    """
    named: dict[str, list[ElementTree.Element]] = {}
    for element in root.iter():
        named.setdefault(element.get("id", ""), []).append(element)
    level = {root}
    for _ in range(_DEEPEST_SVG):
        checkpoint()
        names = {name for it in level for name in _REFERENCE.findall(" ".join(it.attrib.values()))}
        level = {child for it in level for child in it}.union(*(named.get(it, ()) for it in names))
        if not level:
            return
    raise Refusal("read.deep_svg", limit=_DEEPEST_SVG)


def bands(picture: Image.Image) -> Iterator[tuple[int, Image.Image]]:
    """Yield a picture a strip at a time, with each strip's top. Whole copies would fill memory."""
    height = max(1, _BAND_PIXELS // picture.width)
    for top in range(0, picture.height, height):
        checkpoint()
        yield top, picture.crop((0, top, picture.width, min(top + height, picture.height)))


def upright(picture: Image.Image) -> Image.Image:
    """Return it as it is seen: turned as its camera was held, and on paper."""
    with suppress(*_DAMAGE), warnings.catch_warnings(action="ignore"):
        ImageOps.exif_transpose(
            picture, in_place=True
        )  # the pixels may be sound though this is not
    if picture.mode.startswith(("I", "F")):
        deep = picture.convert("F")
        brightest = cast(float, deep.getextrema()[1]) or 1
        return deep.point(lambda level: level * (255 / brightest)).convert("L")
    if picture.has_transparency_data:
        return _on_paper(picture)
    if picture.mode in ("L", "RGB", "P"):
        return picture
    return picture.convert("L" if picture.mode == "1" else "RGB")


def _on_paper(picture: Image.Image) -> Image.Image:
    """Put white behind a picture, or black if all its lines are pale."""
    layers = (band.convert("RGBA") for _, band in bands(picture))
    darkest = min(
        ImageStat.Stat(it.convert("L"), it.getchannel("A")).extrema[0][0] for it in layers
    )
    paper = "black" if _PALE < darkest <= 255 else "white"

    def flattened(part: Image.Image) -> Image.Image:
        sheet = Image.new("RGBA", part.size, paper)
        return Image.alpha_composite(sheet, part.convert("RGBA")).convert("RGB")

    if picture.mode == "P":  # only its palette needs the paper
        swatches = picture.crop((0, 0, 256, 1))
        swatches.frombytes(bytes(range(256)))
        picture.putpalette(flattened(swatches).tobytes())
        picture.info.pop("transparency", None)
        return picture
    whole = Image.new("RGB", picture.size)
    for top, band in bands(picture):
        whole.paste(flattened(band), (0, top))
    return whole
