"""A line or two over the maze, which covers neither the ball nor the keys."""

from pygame import Rect

from game.render.canvas import Canvas, line_height
from game.render.theme import Colour
from game.ui.widgets.bars import above_key_bar


def draw_message(canvas: Canvas, words: str, edge: Colour) -> Rect:
    font = canvas.body
    pad = canvas.px(11)
    lines = font.wrap(words, canvas.rect.width - canvas.px(100), 4)
    area = Rect(0, 0, max(map(font.width, lines), default=0), len(lines) * line_height(font))
    box = area.inflate(4 * pad, 2 * pad)
    box.midbottom = canvas.rect.centerx, above_key_bar(canvas)
    taken = [canvas.ball.inflate(pad, pad), *canvas.messages]
    if box.collidelist(taken) >= 0:
        box.top = canvas.px(90)
    while box.collidelist(taken) >= 0:
        box.top += pad
    area.center = box.center
    canvas.edged_box(box, canvas.theme.panel, edge, 12)
    canvas.written[:] = [entry for entry in canvas.written if not entry[1].colliderect(box)]
    canvas.lines(lines, font, canvas.theme.text, area, centred=True)
    canvas.messages.append(box)
    return box
