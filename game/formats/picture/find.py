"""Find the maze in a picture: the level that Clew put there, or a grid, or else its ink."""

from dataclasses import replace

from game.formats import embedded
from game.formats.guess.stated import read_stated
from game.formats.interpret import FileGrid
from game.formats.options import MAX_FILE_BYTES, Options
from game.formats.picture import colours, decode
from game.formats.picture.ink.drawing import Drawing
from game.formats.reading import Reading, Unsure
from game.formats.text.find import read_lines
from game.formats.text.native import Header
from game.strings import Message, Refusal


def read_picture(data: bytes, options: Options) -> Reading:
    picture = decode.opened(data)
    seal = None if options.pixels else picture.info.get(embedded.PNG_KEY)
    if seal and (text := embedded.unsealed(seal, picture.convert("RGB").tobytes(), MAX_FILE_BYTES)):
        return read_lines(text, options)
    return _read(Drawing(decode.upright(picture)), options, is_changed_export=bool(seal))


def read_svg(svg: str, options: Options) -> Reading:
    if not options.pixels and (level := embedded.from_svg(svg, MAX_FILE_BYTES)):
        return read_lines(level, options)
    picture, zoom = decode.drawn(svg)
    return _read(Drawing(decode.upright(picture), zoom), options, embedded.PNG_KEY in svg)


def _read(drawing: Drawing, options: Options, is_changed_export: bool) -> Reading:
    if options.pixels:
        return drawing.read(options)
    try:
        sheet = colours.sheet_in(drawing.picture)
    except Refusal as doubt:
        if doubt.cause.key == "read.not_a_drawing":
            raise
        if is_changed_export:  # its ink does not show its rules
            raise Unsure(Refusal("read.changed_export"), Options(), drawing=drawing) from None
        sheet = None
    if sheet is None:  # the error would keep all the pictures that were tried in memory
        return _without_a_grid(drawing, options)
    try:
        return replace(
            FileGrid(sheet, Header(), read_stated(sheet, {})).read(options), drawing=drawing
        )
    except Unsure as unsure:
        unsure.drawing = drawing
        raise


def _without_a_grid(drawing: Drawing, options: Options) -> Reading:
    """Follow the ink and say so, unless some options could be meant for cells."""
    if options.start or options.exits or options.ice:
        raise Unsure(Refusal("read.irregular_picture"), options, drawing=drawing)
    try:
        reading = drawing.read(replace(options, pixels=True))
    except Unsure as unsure:
        doubt = Refusal("read.no_grid_and", cause=unsure.cause)
        raise Unsure(doubt, unsure.options, drawing=drawing) from None
    return replace(reading, inferred=(Message("inferred.ink"), *reading.inferred))
