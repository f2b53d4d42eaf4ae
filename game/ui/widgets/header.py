"""The top of the playing screen: the title, the caption, the keys held, the moves and the stars."""

from pygame import Rect

from game.play.puzzle import Puzzle
from game.play.walk import Walk
from game.render.art import sprites
from game.render.canvas import Canvas, line_height
from game.strings import say
from game.ui.screen import MARGIN


def header_bottom(canvas: Canvas, caption: str) -> int:
    return canvas.px(72) + max(len(_wrapped(canvas, caption)), 1) * line_height(canvas.body)


def draw_heading(
    canvas: Canvas, title: str, caption: str, right: int, is_hint: bool = False
) -> None:
    """Draw a title that ends before `right`, and a caption under it."""
    left = canvas.px(MARGIN)
    theme = canvas.theme
    fonts = canvas.title, canvas.heading
    font = next((it for it in fonts if it.width(title) <= right - left), canvas.strong)
    canvas.text(title, font, theme.text, right - left, midleft=(left, canvas.px(35)))
    colour = theme.hint if is_hint else theme.quiet
    canvas.lines(_wrapped(canvas, caption), canvas.body, colour, Rect(left, canvas.px(56), 0, 0))


def draw_header(canvas: Canvas, puzzle: Puzzle, walk: Walk, held: str, idea: str = "") -> None:
    """Draw the header. An `idea` takes the place of the caption."""
    theme = canvas.theme
    middle = canvas.px(35)
    stars = canvas.stars(
        walk.stars(puzzle.par), 26, midright=(canvas.rect.right - canvas.px(MARGIN), middle)
    )
    par = say("figure.no_par") if puzzle.par is None else say("figure.par", par=puzzle.par)
    said = canvas.text(
        par,
        canvas.body._replace(size=canvas.px(18)),
        theme.quiet,
        midright=(stars.left - canvas.px(26), middle + canvas.px(3)),
    )
    moves = canvas.text(
        f"{walk.moves:,}", canvas.title, theme.text, midright=(said.left - canvas.px(9), middle)
    )
    right = min(moves.left, said.left - canvas.px(50)) - canvas.px(16)
    for letter in reversed(held):
        key = sprites.item(theme, canvas.px(38), letter)
        right = canvas.surface.blit(key, key.get_rect(midright=(right, middle))).left - canvas.px(4)
    draw_heading(canvas, puzzle.title, idea or puzzle.caption, right, is_hint=bool(idea))


def _wrapped(canvas: Canvas, caption: str) -> tuple[str, ...]:
    return canvas.body.wrap(caption, canvas.rect.width - 2 * canvas.px(MARGIN), 4)
