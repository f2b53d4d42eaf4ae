"""The top of the playing screen: the title, the caption, the keys held, the moves and the stars."""

from pygame import Rect

from game.play.puzzle import Puzzle
from game.play.walk import Walk
from game.render.art import sprites
from game.render.canvas import Canvas, line_height
from game.strings import say
from game.ui.screen import MARGIN

_TITLE_MIDDLE, _SECOND_LINE = 35, 34


def header_bottom(canvas: Canvas, caption: str) -> int:
    lines = max(len(_wrapped(canvas, caption)), 0 if canvas.is_narrow else 1)
    return _caption_top(canvas) + canvas.px(16) + lines * line_height(canvas.body)


def figures_middle(canvas: Canvas) -> int:
    """Return the height of what stands at the right. In a narrow window it is under the title."""
    return canvas.px(_TITLE_MIDDLE + (_SECOND_LINE if canvas.is_narrow else 0))


def draw_heading(
    canvas: Canvas, title: str, caption: str, right: int, is_hint: bool = False
) -> None:
    """Draw a title, and a caption under it. The figures begin at `right`."""
    left = canvas.px(MARGIN)
    theme = canvas.theme
    width = (canvas.rect.right - left if canvas.is_narrow else right) - left
    fonts = canvas.title, canvas.heading
    font = next((it for it in fonts if it.width(title) <= width), canvas.strong)
    canvas.text(title, font, theme.text, width, midleft=(left, canvas.px(_TITLE_MIDDLE)))
    colour = theme.hint if is_hint else theme.quiet
    canvas.lines(
        _wrapped(canvas, caption), canvas.body, colour, Rect(left, _caption_top(canvas), 0, 0)
    )


def draw_header(
    canvas: Canvas, puzzle: Puzzle, walk: Walk, held: str, caption: str, is_hint: bool = False
) -> None:
    theme = canvas.theme
    middle = figures_middle(canvas)
    right = canvas.rect.right - canvas.px(MARGIN)
    stars = canvas.stars(walk.stars(puzzle.par), 26, midright=(right, middle))
    par = say("figure.no_par") if puzzle.par is None else say("figure.par", par=puzzle.par)
    at = stars.left - canvas.px(26), middle + canvas.px(3)
    said = canvas.text(par, canvas.body._replace(size=canvas.px(18)), theme.quiet, midright=at)
    at = said.left - canvas.px(9), middle
    moves = canvas.text(f"{walk.moves:,}", canvas.title, theme.text, midright=at)
    right = min(moves.left, said.left - canvas.px(50)) - canvas.px(16)
    for letter in reversed(held):
        key = sprites.item(theme, canvas.px(38), letter)
        right = canvas.surface.blit(key, key.get_rect(midright=(right, middle))).left - canvas.px(4)
    draw_heading(canvas, puzzle.title, caption, right, is_hint)


def _caption_top(canvas: Canvas) -> int:
    return figures_middle(canvas) + canvas.px(21)


def _wrapped(canvas: Canvas, caption: str) -> tuple[str, ...]:
    most_lines = 6 if canvas.is_narrow else 4
    return canvas.body.wrap(caption, canvas.rect.width - 2 * canvas.px(MARGIN), most_lines)
