"""The way into the importer: decide whether a file is a picture, an SVG or some kind of text."""

import re
from contextlib import suppress

from game.formats.load import with_plain_line_ends
from game.formats.options import Options
from game.strings import Refusal
from game.tools.importer.reading import Imported
from game.tools.importer.text.find import read_lines

_SVG = re.compile(r"\s*+(?:(?:<!--(?s:.*?)-->|<[?!][^>]*+>|\]>)\s*+)*+<(?:\w++:)?svg\b")
_XML_ENCODING = re.compile(rb"""<\?xml[^>]{0,99}encoding *= *["'](?!(?i:utf-?16))([\w.-]+)""")
_PICTURE_AS_TEXT = re.compile(r"P[1-3]\s++(?:#.*\s++)*+\d++\s++\d|#define \w+_width |/\* XPM")


def import_bytes(data: bytes, text: str | None, options: Options) -> Imported:
    """Read a file's contents. `text` is what they decode to, if they are text."""
    if declaration := _XML_ENCODING.match(data):  # XML names its own encoding
        with suppress(LookupError, UnicodeError):
            text = data.decode(declaration[1].decode())
    if text is None or "\0" in text or _PICTURE_AS_TEXT.match(text):
        from game.tools.importer.picture.find import read_picture  # Pillow is slow to import

        return read_picture(data, options)
    return import_text(text, options)


def import_text(text: str, options: Options) -> Imported:
    text = with_plain_line_ends(text)
    if _SVG.match(text):
        from game.tools.importer.picture.find import read_svg

        return read_svg(text, options)
    if options.pixels:
        raise Refusal("read.not_a_picture")
    return read_lines(text, options)
