"""Lift the grid out of a text or a picture, by trying each format."""

import re
import unicodedata
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from game.formats import embedded
from game.formats.guess.leftovers import leftovers
from game.formats.guess.solved import unsolved
from game.formats.guess.stated import read_stated
from game.formats.level import MAX_FILE_BYTES, Options, Reading
from game.formats.read import (
    arrays,
    box_drawing,
    hex_walls,
    moving_ai,
    native,
    plain,
    pyamaze,
    thin_walls,
)
from game.formats.read.labels import remark_in
from game.formats.reading import Lifted
from game.formats.sheet import Sheet, refuse_too_many_symbols
from game.jobs import checkpoint, paced
from game.strings import Refusal

_SVG = re.compile(r"\s*+(?:<[?!][^>]*+>\s*+)*+<svg\b")
_COLOUR_CODES = re.compile(r"\x1b\[[\d;]*+m")


def read_picture(data: bytes, options: Options) -> Reading:
    from game.formats.read import picture  # Pillow is slow to import

    image = picture.opened(data)
    if seal := image.info.get(embedded.PNG_KEY):
        if text := embedded.unsealed(seal, image.convert("RGB").tobytes(), MAX_FILE_BYTES):
            return read_lines(text, options)
        try:
            sheet = picture.lift(image)
        except Refusal:
            raise Refusal("read.changed_export") from None
    else:
        sheet = picture.lift(image)
    return Lifted(sheet, native.Header(), read_stated(sheet, {})).read(options)


def read_lines(text: str, options: Options) -> Reading:
    if _SVG.match(text):
        if not (level := embedded.from_svg(text, MAX_FILE_BYTES)):
            raise Refusal("read.svg")
        text = level
    if not text.strip():
        raise Refusal("read.empty")
    header, as_typed = native.take_header(_COLOUR_CODES.sub("", text))
    checkpoint()
    text = _plain_forms(as_typed)
    if options.wall:
        options = replace(options, wall=_plain_forms(options.wall))

    lift = partial(_lift, named=header.declared + (options.wall or ""))
    sheet = native.lift(text, header.declared) or lift(text)
    number_lines, doubt = leftovers(sheet, lift)
    sheet = unsolved(sheet)
    stated = read_stated(sheet, number_lines)
    doubt = doubt or stated.doubt
    return Lifted(sheet, header, stated, _notes(as_typed, sheet), doubt).read(options)


def _lift(text: str, named: str) -> Sheet:
    """The grid of a file that Clew did not write. To add a format, add its `lift` here."""
    refuse_too_many_symbols(text)
    inner, code = arrays.unwrap_long_string(text)
    sheet = (
        moving_ai.lift(text)
        or pyamaze.lift(text)
        or arrays.lift(text)
        or hex_walls.lift(inner)
        or box_drawing.lift(inner)
        or thin_walls.lift(inner)
    )
    try:
        sheet = sheet or plain.lift(inner, named)
    except Refusal:
        if not (sheet := arrays.lift_narrow(text)):
            raise
    if code and not sheet.is_in_code:
        lines = zip_longest(sheet.around.split("\n"), code.split("\n"), fillvalue="")
        sheet.around, sheet.is_in_code = "\n".join(map("".join, lines)), True
    return sheet


def _notes(text: str, sheet: Sheet) -> tuple[str, ...]:
    """What is written above, below and beside the grid. Code round an array is not a note."""
    if sheet.is_in_code:
        return ()
    rows, around = set(sheet.line_numbers), sheet.around.split("\n")
    kept = []
    for number, line in enumerate(paced(text.split("\n")), 1):
        if number in rows:
            kept.append(remark_in(line))
        elif sheet.is_level_file or "".join(around[number - 1 : number]):
            kept.append(line)
    return native.notes_in(kept)


def _plain_forms(text: str) -> str:
    """Input methods type full-width digits and marks, and web pages hold no-break spaces."""
    return unicodedata.normalize("NFKC", text)
