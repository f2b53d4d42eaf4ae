"""The level that Clew puts inside a picture, with a digest to tell whether it has changed since."""

import base64
import hashlib
import re
import zlib
from contextlib import suppress

PNG_KEY = "clew-level"
_IN_SVG = re.compile(r'<metadata id="clew-level">([^<]*+)</metadata>\n')


def sealed(level_text: str, drawing: bytes) -> str:
    """Return a level's text, packed, with a digest of the drawing that holds it."""
    return f"{_digest(drawing)} {base64.b64encode(zlib.compress(level_text.encode())).decode()}"


def unsealed(seal: str, drawing: bytes, most_bytes: int) -> str | None:
    """Return the level's text, or None if the drawing has changed since it was sealed."""
    digest, _, packed = seal.partition(" ")
    if digest == _digest(drawing):
        with suppress(ValueError, zlib.error):
            return zlib.decompressobj().decompress(base64.b64decode(packed), most_bytes).decode()
    return None


def into_svg(svg: str, level_text: str) -> str:
    metadata = f'<metadata id="clew-level">{sealed(level_text, svg.strip().encode())}</metadata>'
    return svg.replace("</svg>", f"{metadata}\n</svg>")


def from_svg(svg: str, most_bytes: int) -> str | None:
    if not (found := _IN_SVG.search(svg)):
        return None
    return unsealed(found[1], _IN_SVG.sub("", svg).strip().encode(), most_bytes)


def _digest(drawing: bytes) -> str:
    return hashlib.sha256(drawing).hexdigest()[:20]
