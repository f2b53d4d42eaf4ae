"""The top of the playing screen: the title, the caption, the keys held, figures and stars."""

from pygame import Rect

from game.play.puzzle import Puzzle
from game.play.walk import Walk
from game.render import sprites
from game.render.canvas import Canvas, line_height
from game.strings import say
from game.ui.screen import MARGIN
from game.ui.widgets.bars import clock_time, draw_figures


def draw_header(canvas: Canvas, puzzle: Puzzle, walk: Walk) -> int:
    """Gives its bottom edge."""
    theme = canvas.theme
    left, middle = canvas.px(MARGIN), canvas.px(31)
    caption_area = Rect(left, canvas.px(50), canvas.rect.width - 2 * left, 0)
    stars = canvas.stars(walk.stars(puzzle.par), 21, midright=(caption_area.right, middle))
    figures = [
        say("figure.moves", moves=walk.moves),
        say("figure.no_par") if puzzle.par is None else say("figure.par", moves=puzzle.par),
        clock_time(walk.seconds),
    ]
    right = draw_figures(canvas, figures, stars.left - canvas.px(22), middle)
    for letter in reversed(walk.graph.keys_held(walk.position)):
        key = sprites.item(theme, canvas.px(24), letter)
        canvas.surface.blit(key, key.get_rect(center=(right - canvas.px(12), middle)))
        right -= canvas.px(40)
    if puzzle.number:
        number = canvas.text(
            str(puzzle.number), canvas.heading, theme.quiet, midleft=(left, middle)
        )
        left = number.right + canvas.px(13)
    font = canvas.heading if canvas.heading.width(puzzle.title) <= right - left else canvas.strong
    canvas.text(puzzle.title, font, theme.text, right - left, midleft=(left, middle))
    caption = canvas.small.wrap(puzzle.caption, caption_area.width, 3)
    canvas.lines(caption, canvas.small, theme.quiet, caption_area)
    return caption_area.top + len(caption) * line_height(canvas.small) + canvas.px(6)
