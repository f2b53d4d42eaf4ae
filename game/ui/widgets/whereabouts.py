"""The panel that says how deep in the boxes the ball is."""

from pygame import Rect

from game.maze import Boxes, Maze
from game.maze.boxes import LETTERS
from game.render.canvas import Canvas
from game.render.theme import WHITE, mix, stone_of
from game.strings import say

_WIDTH, _WIDEST, _GAP = 122, 190, 10
_TALL = 150  # a board so much taller than it is wide has the panel above the maze


def split_for_whereabouts(canvas: Canvas, area: Rect, maze: Maze) -> tuple[Rect, Rect]:
    """Return the room for a maze and that for the panel. The maze stays in the middle if it can."""
    gap = canvas.px(_GAP)
    if not maze.boxes:
        return area, Rect(area.topright, (0, 0))
    if area.height > area.width + canvas.px(_TALL) // 2 and canvas.is_narrow:
        panel = Rect(area.topleft, (area.width, canvas.px(_TALL) - gap))
        return Rect(
            area.left, panel.bottom + gap, area.width, area.bottom - panel.bottom - gap
        ), panel
    spare = (area.width - area.height * maze.cols // maze.rows) // 2 - gap
    width = min(max(spare, canvas.px(_WIDTH)), canvas.px(_WIDEST))
    board = area.inflate(-2 * (width + gap), 0)
    if spare < width:
        board = Rect(area.topleft, (area.width - width - gap, area.height))
    return board, Rect(area.right - width, area.top, width, area.height)


def draw_whereabouts(canvas: Canvas, room: Rect, maze: Maze, boxes: Boxes) -> Rect:
    """Draw the depth in words, and as steps in each copy's colour. Return the room that is left."""
    theme = canvas.theme
    pad = canvas.px(9)
    is_above = room.width > room.height
    panel = Rect(room.topleft, (room.width // 2 if is_above else room.width, canvas.px(72)))
    canvas.edged_box(panel, theme.panel, theme.raised, 12)
    words = say("panel.depth", depth=len(boxes), deepest=maze.depth)
    canvas.text(words, canvas.strong, theme.text, center=(panel.centerx, panel.top + canvas.px(21)))
    pitch = (panel.width - 2 * pad) // (maze.depth + 1)
    for depth in range(maze.depth + 1):
        step = Rect(0, panel.top + canvas.px(39), pitch - canvas.px(3), canvas.px(24))
        step.centerx = panel.centerx + (2 * depth - maze.depth) * pitch // 2
        if depth > len(boxes):
            canvas.edged_box(step, theme.panel, theme.faint, 5)
            continue
        colour = mix(stone_of(theme, boxes[:depth]).wall, (0, 0, 0), 0.15)
        canvas.edged_box(step, colour, theme.text if depth == len(boxes) else colour, 5)
        if depth and len(maze.boxes) > 1:
            canvas.text(LETTERS[boxes[depth - 1]], canvas.label, WHITE, center=step.center)
    canvas.keep_clear.append(panel)
    if is_above:
        return Rect(panel.right + pad, room.top, room.right - panel.right - pad, room.height)
    return Rect(room.left, panel.bottom + pad, room.width, room.bottom - panel.bottom - pad)
