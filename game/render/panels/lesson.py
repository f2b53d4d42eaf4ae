"""One frame of an exported lesson: the maze, the code, the stack and the sentence."""

from dataclasses import replace

from pygame import Rect

from game.recording.moment import Recording
from game.render.camera import Camera
from game.render.canvas import Canvas, line_height
from game.render.painter import Painter
from game.render.panels import code_panel
from game.render.panels.rulers import draw_rulers, inside_rulers
from game.render.search_scenes import search_scene


def draw_lesson(
    canvas: Canvas, painter: Painter, title: str, recording: Recording, step: int
) -> None:
    theme = canvas.theme
    maze = recording.maze
    margin = canvas.px(20)
    moment = recording.at(step)
    moment = replace(moment, leg=moment.leg._replace(share=1))
    page = canvas.rect.inflate(-2 * margin, -margin)
    canvas.clear()
    middle = page.top + canvas.px(16)
    summary = canvas.text(moment.summary, canvas.body, theme.quiet, midright=(page.right, middle))
    canvas.text(
        title, canvas.heading, theme.text, summary.left - 2 * margin, midleft=(page.left, middle)
    )
    below = Rect(page.left, page.bottom - 2 * line_height(canvas.body), page.width, 0)
    canvas.lines(canvas.body.wrap(moment.sentence, page.width, 2), canvas.body, theme.text, below)

    top = page.top + canvas.px(40)
    width = code_panel.width_for(canvas, moment.code)
    panel = Rect(page.right - width, top, width, below.top - top - canvas.px(10))
    code_panel.draw(canvas, panel, moment, 0, None)
    area = Rect(page.left, top, page.width - width - margin, panel.height)
    camera = Camera(margin=0)
    area = inside_rulers(canvas, area, maze)
    camera.update(0, moment.leg.place, cuts=True)
    painter.draw(canvas.surface, search_scene(maze, moment), camera.look(maze, area), theme)
    draw_rulers(canvas, camera.focus, area, moment.leg.place)
