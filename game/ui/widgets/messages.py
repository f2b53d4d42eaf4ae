"""A few lines over the maze, placed where they cover least."""

from collections.abc import Iterator

from pygame import Rect

from game.render.canvas import Canvas, line_height
from game.render.theme import Colour
from game.ui.widgets.bars import above_key_bar

_TOP, _PAD, _MARGIN = 90, 11, 12
_NARROW_WIDTHS = 300, 200, 140  # of the words, for a place beside the maze


def draw_message(canvas: Canvas, words: str, edge: Colour) -> Rect:
    def cover(place: tuple[Rect, tuple[str, ...]]) -> tuple[int, int]:
        hidden = [place[0].clip(it) for it in canvas.keep_clear]
        return len(place[0].collidelistall(never)), sum(it.width * it.height for it in hidden)

    pad = canvas.px(_PAD)
    never = [canvas.ball.inflate(pad, pad), *canvas.messages]
    box, lines = min(_places(canvas, words), key=cover)
    canvas.edged_box(box, canvas.theme.panel, edge, 12)
    canvas.written[:] = [entry for entry in canvas.written if not entry[1].colliderect(box)]
    canvas.lines_in_middle(lines, canvas.body, canvas.theme.text, box)
    canvas.messages.append(box)
    return box


def _places(canvas: Canvas, words: str) -> Iterator[tuple[Rect, tuple[str, ...]]]:
    """Yield where a message might stand, the best first, each with its lines."""
    font = canvas.body
    pad = canvas.px(_PAD)
    top = canvas.px(_TOP)
    room = Rect(0, top, canvas.rect.width, above_key_bar(canvas) - top)
    room.inflate_ip(-2 * canvas.px(_MARGIN), 0)

    def sized(width: int, most_lines: int) -> tuple[Rect, tuple[str, ...]]:
        lines = font.wrap(words, width, most_lines)
        size = max(map(font.width, lines), default=0), len(lines) * line_height(font)
        box = Rect((0, 0), size).inflate(3 * pad, 2 * pad)
        return box.inflate(0, max(canvas.thumb - box.height, 0) if canvas.is_touched else 0), lines

    wide, lines = sized(canvas.rect.width - canvas.px(100), 6)
    wide.midbottom = room.midbottom
    yield wide, lines
    for width in _NARROW_WIDTHS:
        box, short_lines = sized(canvas.px(width), 20)
        if 2 * box.height <= room.height:
            for corner in "bottomleft", "bottomright":
                setattr(box, corner, getattr(room, corner))
                yield box.copy(), short_lines
    for y in range(room.top, wide.top, pad):
        yield Rect(wide.left, y, *wide.size), lines
