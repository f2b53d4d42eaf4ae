"""The editor's tools."""

import math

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

    def draw(self, canvas: Canvas, page: Rect) -> tuple[Rect, list[tuple[Rect, Command]]]:
        """Draw the tools at a page's left or foot. Return the rest of it, and the buttons."""
        gap = canvas.px(4)
        pitch = canvas.button_height + gap
        rest = page.copy()
        if canvas.is_narrow:
            columns = 3
            height = math.ceil(len(TOOLS) / columns) * pitch
            area = Rect(page.left, page.bottom - height, page.width + gap, height)
            rest.height -= height + 4 * gap
        else:
            columns = 2 if canvas.is_touched and len(TOOLS) * pitch > page.height else 1
            width = canvas.px(124 if canvas.is_touched else 144) * columns
            area = Rect(page.topleft, (width, page.height + gap))
            rest = Rect(area.right + 3 * gap, page.top, page.width - width - 3 * gap, page.height)
        pitch = min(pitch, area.height // math.ceil(len(TOOLS) / columns))
        across = area.width // columns
        buttons = []
        for number, (tool, (key, _)) in enumerate(TOOLS.items()):
            row, col = divmod(number, columns)
            rect = Rect(area.left + col * across, area.top + row * pitch, across - gap, pitch - gap)
            self._draw_tool(canvas, rect, tool, "" if canvas.is_touched else key)
            buttons.append((rect, Command("tool", (key,))))
        return rest, buttons

    def _draw_tool(self, canvas: Canvas, rect: Rect, tool: str, key: str) -> None:
        theme = canvas.theme
        size = canvas.px(22)
        is_chosen = tool == self.tool
        face = mix(theme.panel, theme.thread, 0.13) if is_chosen else theme.panel
        canvas.edged_box(rect, face, theme.thread if is_chosen else theme.raised)
        picture = _picture(theme, size, self._symbol_of(tool))
        canvas.surface.blit(picture, picture.get_rect(center=(rect.left + size, rect.centery)))
        colour = theme.accent if is_chosen else theme.text
        left = rect.left + 2 * size
        canvas.text(say(f"thing.{tool}"), canvas.small, colour, midleft=(left, rect.centery))
        canvas.text(
            key, canvas.label, theme.quiet, midright=(rect.right - canvas.px(10), rect.centery)
        )

    def _symbol_of(self, tool: str) -> str:
        symbols = TOOLS[tool][1]
        return symbols[self._turns[tool] % len(symbols)]


def _picture(theme: Theme, size: int, symbol: str) -> pygame.Surface:
    if symbol in "#.":
        return sprites.tile(size, theme.wall) if symbol == "#" else sprites.frame(size, theme.faint)
    if any(symbol in symbols for symbols in RULE_SYMBOLS.values()):
        return puzzle_sprites.symbol(theme, size, symbol)
    return sprites.item(theme, size, symbol)
