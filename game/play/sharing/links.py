"""What follows the # of the site's address: the name of a maze, or a whole level."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from urllib.parse import quote_plus, unquote_plus

from game.strings import Refusal

LONGEST = 8000  # characters; chats and mail programs cut longer addresses
_MOST_BYTES = 1_000_000
_LEVEL = "level="


def link_to_name(name: str) -> str:
    return quote_plus(name)


def link_to_level(text: str) -> str | None:
    """Return None if it is too large."""
    if len(data := text.encode()) > _MOST_BYTES:
        return None
    link = _LEVEL + urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    return link if len(link) <= LONGEST else None


def name_in(link: str) -> str:
    if len(link) > LONGEST:
        raise Refusal("link.too_large", limit=LONGEST)
    return unquote_plus(link)


def holds_a_level(name: str) -> bool:
    return name.startswith(_LEVEL)


def level_in(name: str) -> str:
    """Return the text of the level. Its checksum shows whether the link came whole."""
    stream = zlib.decompressobj()
    data = b""
    with suppress(ValueError, zlib.error):
        packed = re.split(r"[^\w-]", name.removeprefix(_LEVEL))[0]  # a sentence may go on
        data = stream.decompress(urlsafe_b64decode(packed + "=="), _MOST_BYTES)
        if stream.eof:
            return data.decode()
    raise Refusal("link.too_large" if len(data) == _MOST_BYTES else "link.damaged", limit=LONGEST)
