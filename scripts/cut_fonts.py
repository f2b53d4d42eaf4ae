"""Cut the bundled fonts down from the full ones: `python scripts/cut_fonts.py FONT_FOLDER`.

It needs fonttools, and Inter, JetBrains Mono and Noto Sans CJK somewhere under the folder.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

PROJECT = Path(__file__).resolve().parent.parent
FONTS = PROJECT / "assets" / "fonts"
SIMPLIFIED_CHINESE = 2  # its number in the Noto collection

LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x2010, 0x2027), *range(0x2190, 0x2194)]
GREEK_AND_CYRILLIC = [*range(0x384, 0x3CF), *range(0x400, 0x460)]
SIGNS = [ord(sign) for sign in "−€█■□‹›★☆"]


def chinese() -> list[int]:
    """The 3,755 common characters of GB 2312, punctuation, kana, and all that Clew says."""
    codes = (bytes([row, cell]) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF))
    text = "".join(code.decode("gb2312", "ignore") for code in codes)
    for path in [*PROJECT.glob("game/**/zh.py"), *PROJECT.glob("levels/**/*.txt")]:
        text += path.read_text(encoding="utf-8")
    own = {ord(char) for char in text if char >= "\u2580"}
    return [*own, *range(0x3000, 0x3100), *range(0xFF01, 0xFF5F)]


def cut(source: Path, name: str, characters: list[int], number: int = -1) -> None:
    font = TTFont(source, fontNumber=number)
    options = subset.Options(layout_features=["kern"], notdef_outline=True, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.save(FONTS / name)


def as_truetype(name: str) -> None:
    """For the PDF library, which embeds Inter's own kind of outline wrongly."""
    source = TTFont(FONTS / f"{name}.otf")
    letters = {code: glyph for code, glyph in source.getBestCmap().items() if code in LATIN}
    shapes, glyphs = source.getGlyphSet(), {}
    for glyph in [".notdef", *letters.values()]:
        pen = TTGlyphPen(None)
        shapes[glyph].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
        glyphs[glyph] = pen.glyph()
    font = FontBuilder(source["head"].unitsPerEm, isTTF=True)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(letters)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({glyph: source["hmtx"][glyph] for glyph in glyphs})
    font.setupHorizontalHeader(ascent=source["hhea"].ascent, descent=source["hhea"].descent)
    font.setupPost()
    font.font["name"], font.font["OS/2"] = source["name"], source["OS/2"]
    font.save(FONTS / f"{name}.ttf")


def main(folder: Path) -> None:
    for name in ("Inter-Regular.otf", "Inter-SemiBold.otf"):
        cut(next(folder.rglob(name)), name, LATIN + GREEK_AND_CYRILLIC + SIGNS)
        as_truetype(name.removesuffix(".otf"))
    cut(next(folder.rglob(name := "JetBrainsMono-Regular.ttf")), name, LATIN)
    noto = next(folder.rglob("NotoSansCJK-Regular.ttc"))
    cut(noto, "NotoSansCJKsc-Regular.otf", chinese(), SIMPLIFIED_CHINESE)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
