"""Find the maze in a picture: the level that Clew put there, or a grid, or else its ink."""

from dataclasses import replace

from game.formats import embedded
from game.formats.level_file import Header
from game.formats.options import MAX_FILE_BYTES, Options
from game.strings import Message, Refusal
from game.tools.importer.guess.stated import read_stated
from game.tools.importer.interpret import FileGrid
from game.tools.importer.picture import colours, decode
from game.tools.importer.picture.ink.drawing import Drawing
from game.tools.importer.reading import Imported, Unsure
from game.tools.importer.text.find import read_lines


def read_picture(data: bytes, options: Options) -> Imported:
    picture = decode.opened(data)
    seal = None if options.pixels else picture.info.get(embedded.PNG_KEY)
    if seal and (text := embedded.unsealed(seal, picture.convert("RGB").tobytes(), MAX_FILE_BYTES)):
        return read_lines(text, options)
    return _read(Drawing(decode.upright(picture)), options, is_changed_export=bool(seal))


def read_svg(svg: str, options: Options) -> Imported:
    if not options.pixels and (level := embedded.from_svg(svg, MAX_FILE_BYTES)):
        return read_lines(level, options)
    picture, zoom = decode.drawn(svg)
    return _read(Drawing(decode.upright(picture), zoom), options, embedded.PNG_KEY in svg)


def _read(drawing: Drawing, options: Options, is_changed_export: bool) -> Imported:
    if options.pixels:
        return drawing.read(options)
    try:
        sheet = colours.sheet_in(drawing.picture)
    except colours.Blank:
        raise
    except Refusal:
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


def _without_a_grid(drawing: Drawing, options: Options) -> Imported:
    """Follow the ink and say so, unless some options could be meant for cells."""
    if options.start or options.exits or options.ice:
        raise Unsure(Refusal("read.irregular_picture"), options, drawing=drawing)
    try:
        reading = drawing.read(replace(options, pixels=True))
    except Unsure as unsure:
        doubt = Refusal("read.no_grid_and", cause=unsure.cause)
        raise Unsure(doubt, unsure.options, drawing=drawing) from None
    return replace(reading, inferred=(Message("inferred.ink"), *reading.inferred))
