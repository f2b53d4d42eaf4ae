"""From a file to a level. The rest of the reader is imported when a file needs it, so that the
game starts sooner."""

import re
from contextlib import suppress
from pathlib import Path

from game.files import decoded
from game.formats.options import MAX_FILE_BYTES, Options
from game.formats.reading import Reading
from game.strings import Refusal

NO_OPTIONS, UNPLAYED = Options(), Options(will_play=False)

_SVG = re.compile(r"\s*+(?:(?:<!--(?s:.*?)-->|<[?!][^>]*+>|\]>)\s*+)*+<(?:\w++:)?svg\b")
_XML_ENCODING = re.compile(rb"""<\?xml[^>]{0,99}encoding *= *["'](?!(?i:utf-?16))([\w.-]+)""")
_PICTURE_AS_TEXT = re.compile(r"P[1-3]\s++(?:#.*\s++)*+\d++\s++\d|#define \w+_width |/\* XPM")


def read_file(path: Path, options: Options = NO_OPTIONS) -> Reading:
    try:
        return read_bytes(_contents(path), options)
    except Refusal as refusal:
        refusal.file = path
        raise


def _contents(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Refusal("read.folder")
        with path.open("rb") as stream:
            return stream.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise Refusal("read.not_found") from None
    except OSError as error:
        raise Refusal("read.unreadable", reason=error.strerror) from None


def read_bytes(data: bytes, options: Options = NO_OPTIONS) -> Reading:
    if len(data) > MAX_FILE_BYTES:
        raise Refusal("read.too_many_bytes", limit=MAX_FILE_BYTES >> 20)
    text = _text_of(data)
    if text is None or "\0" in text or _PICTURE_AS_TEXT.match(text):
        from game.formats.picture.find import read_picture  # Pillow is slow to import

        return read_picture(data, options)
    return read_text(text, options)


def _text_of(data: bytes) -> str | None:
    """Return a file's text, or None if it has none. XML names its own encoding."""
    if declaration := _XML_ENCODING.match(data):
        with suppress(LookupError, UnicodeError):
            return data.decode(declaration[1].decode())
    text, _ = decoded(data) or (None, "")
    return text


def read_text(text: str, options: Options = NO_OPTIONS) -> Reading:
    from game.formats.text.find import read_lines

    if len(text) > MAX_FILE_BYTES:
        raise Refusal("read.too_many_bytes", limit=MAX_FILE_BYTES >> 20)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if _SVG.match(text):
        from game.formats.picture.find import read_svg

        return read_svg(text, options)
    if options.pixels:
        raise Refusal("read.not_a_picture")
    return read_lines(text, options)
