"""The editor's tools."""

from pygame import Rect

from game.render import sprites
from game.render.canvas import Canvas
from game.render.theme import mix
from game.strings import say
from game.ui.screen import Command

TOOLS = ("wall", "floor", "start", "exit", "key", "door", "portal")
_LETTERS, _DIGITS = "abcd", "123456789"


class Toolbar:
    """Choosing the key, the door or the portal again gives the next letter or digit."""

    def __init__(self) -> None:
        self.tool = TOOLS[0]
        self._letter = self._digit = 0

    @property
    def symbol(self) -> str:
        return self._symbols()[TOOLS.index(self.tool)]

    def choose(self, number: int) -> None:
        if TOOLS[number] == self.tool == "portal":
            self._digit = (self._digit + 1) % len(_DIGITS)
        elif TOOLS[number] == self.tool and self.tool in ("key", "door"):
            self._letter = (self._letter + 1) % len(_LETTERS)
        self.tool = TOOLS[number]

    def draw(self, canvas: Canvas, area: Rect) -> list[tuple[Rect, Command]]:
        theme, pitch, size = canvas.theme, canvas.px(46), canvas.px(24)
        rects = [
            Rect(area.left, area.top + number * pitch, area.width, pitch - canvas.px(5))
            for number in range(len(TOOLS))
        ]
        for number, (tool, symbol) in enumerate(zip(TOOLS, self._symbols(), strict=True)):
            rect, is_chosen = rects[number], tool == self.tool
            face = mix(theme.panel, theme.thread, 0.13) if is_chosen else theme.panel
            canvas.edged_box(rect, face, theme.thread if is_chosen else theme.raised)
            if symbol in "#.":
                picture = (
                    sprites.tile(size, theme.wall)
                    if symbol == "#"
                    else sprites.frame(size, theme.faint)
                )
            else:
                picture = sprites.item(theme, size, symbol)
            canvas.surface.blit(picture, picture.get_rect(center=(rect.left + size, rect.centery)))
            colour, middle = (
                theme.accent if is_chosen else theme.text,
                (rect.left + 2 * size, rect.centery),
            )
            canvas.text(say(f"thing.{tool}"), canvas.small, colour, midleft=middle)
            right = rect.right - canvas.px(10), rect.centery
            canvas.text(str(number + 1), canvas.label, theme.quiet, midright=right)
        return [(rect, Command("tool", (number,))) for number, rect in enumerate(rects, 1)]

    def _symbols(self) -> str:
        letter = _LETTERS[self._letter]
        return "#.SE" + letter + letter.upper() + _DIGITS[self._digit]
