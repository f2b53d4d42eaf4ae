"""The editor's tools."""

import pygame
from pygame import Rect

from game.maze.grid import RULE_SYMBOLS
from game.render.art import puzzle_sprites, sprites
from game.render.canvas import Canvas
from game.render.theme import Theme, mix
from game.strings import say
from game.ui.screen import Command

# Each tool, with its key and its symbols. Choosing it again gives the next symbol.
TOOLS = {
    "wall": ("1", "#"),
    "floor": ("2", "."),
    "start": ("3", "S"),
    "exit": ("4", "E"),
    "key": ("5", "abcd"),
    "door": ("6", "ABCD"),
    "portal": ("7", "123456789"),
    "arrows": ("8", ">v<^"),
    "ice": ("9", "~"),
    "minotaur": ("N", "M"),
    "boxes": ("B", "@"),
}


class Toolbar:
    def __init__(self) -> None:
        self.tool = "wall"
        self._turns = dict.fromkeys(TOOLS, 0)

    @property
    def symbol(self) -> str:
        return self._symbol_of(self.tool)

    def choose(self, key: str) -> None:
        tool = next((name for name, (its_key, _) in TOOLS.items() if its_key == key), None)
        if tool == self.tool:
            for name in ("key", "door") if tool in ("key", "door") else (tool,):  # they go in pairs
                self._turns[name] += 1
        self.tool = tool or self.tool

    def draw(self, canvas: Canvas, area: Rect) -> list[tuple[Rect, Command]]:
        theme = canvas.theme
        size = canvas.px(22)
        pitch = min(canvas.px(46), (area.height + canvas.px(4)) // len(TOOLS))
        buttons = []
        for number, (tool, (key, _)) in enumerate(TOOLS.items()):
            rect = Rect(area.left, area.top + number * pitch, area.width, pitch - canvas.px(4))
            is_chosen = tool == self.tool
            face = mix(theme.panel, theme.thread, 0.13) if is_chosen else theme.panel
            canvas.edged_box(rect, face, theme.thread if is_chosen else theme.raised)
            picture = _picture(theme, size, self._symbol_of(tool))
            canvas.surface.blit(picture, picture.get_rect(center=(rect.left + size, rect.centery)))
            colour = theme.accent if is_chosen else theme.text
            left = rect.left + 2 * size
            canvas.text(say(f"thing.{tool}"), canvas.small, colour, midleft=(left, rect.centery))
            right = rect.right - canvas.px(10), rect.centery
            canvas.text(key, canvas.label, theme.quiet, midright=right)
            buttons.append((rect, Command("tool", (key,))))
        return buttons

    def _symbol_of(self, tool: str) -> str:
        symbols = TOOLS[tool][1]
        return symbols[self._turns[tool] % len(symbols)]


def _picture(theme: Theme, size: int, symbol: str) -> pygame.Surface:
    if symbol in "#.":
        return sprites.tile(size, theme.wall) if symbol == "#" else sprites.frame(size, theme.faint)
    if any(symbol in symbols for symbols in RULE_SYMBOLS.values()):
        return puzzle_sprites.symbol(theme, size, symbol)
    return sprites.item(theme, size, symbol)
