"""A maze as a file to share. The pictures are drawn by the window's own code."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import Any

import pygame
from PIL import Image
from PIL.PngImagePlugin import PngInfo
from pygame import Rect

from game.formats import Level, embedded, translated, write_level
from game.formats.write.svg import write_svg
from game.jobs import checkpoint
from game.maze import Maze, Move, Position
from game.play.glide import Glide
from game.recording.choice import recording_of
from game.recording.leg import Leg
from game.recording.moment import Moment, Recording
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.painter import Painter
from game.render.panels.lesson import draw_lesson
from game.render.scenes import Scene, bare_scene, solved_scene, walk_scene
from game.render.search_scenes import search_scene
from game.render.theme import Theme, dressed_for
from game.render.view import View
from game.solver import Plan, Trace, solve
from game.strings import say

Frames = Iterator[tuple[Image.Image, int]]  # each with its milliseconds

GIF_MOST_BYTES = 5_000_000
_GIF_SIZES = (760, 560), (560, 420), (380, 280), (200, 150)
_SEARCH_MS, _WALK_MS, _HOLD_MS = 11_000, 2_400, 1_600
_FRAME_MS = 80
_SLOWEST_WALK, _LONGEST_WALK_SECONDS = 4, 20  # cells a second; roughly
_LESSON_SIZE, _LESSON_MS, _MOST_LESSON_FRAMES = (1024, 640), 1200, 100
_PNG_SIDE, _LONGEST_SIDE = 1500, 16_000

FORMATS = (".png", ".svg", ".pdf", ".gif", ".txt")


def export(
    level: Level, suffix: str, solved: bool, plan: Plan, theme: Theme, with_code: bool = False
) -> tuple[bytes, Trace | None]:
    """Return the file, and the search that it shows, if any."""
    if suffix == ".txt":
        return write_level(level).encode(), None
    theme = dressed_for(theme, level)
    if suffix == ".gif":
        return _lesson_gif(level, plan, theme) if with_code else _gif(level, plan, theme)
    trace = solve(level.maze, plan) if solved else None
    route: Sequence[Position] = min(trace.routes(), key=len, default=()) if trace else ()
    if suffix == ".pdf":
        from game.formats.write.page import write_page  # its library is slow to import

        return write_page(level, route), trace
    if suffix == ".svg":
        return write_svg(level, route).encode(), trace
    if level.overlay:
        picture = level.overlay.with_route(list(level.maze.graph.cells(route)))
        picture.save(stream := _Pausing(), "PNG", compress_level=1)
        return stream.getvalue(), trace
    return _png(level, route, theme), trace


def _png(level: Level, route: Sequence[Position], theme: Theme) -> bytes:
    maze = level.maze
    longest = max(maze.rows, maze.cols)
    size = min(64, max(_PNG_SIDE // longest, 8 if longest <= 401 else 2))
    canvas, area = _page(maze, min(size, _LONGEST_SIDE / longest), theme)
    scene = solved_scene(maze, route) if route else bare_scene(maze, has_ball=True)
    note = say("export.route", moves=len(route) - 1) if route else ""
    view = Camera().look(maze, area, bleed=_below_heading(canvas, area))
    _draw_page(
        canvas,
        area,
        Painter(),
        view._replace(most_detailed_cells=maze.size),
        scene,
        translated(level.title),
        note,
    )
    picture = as_image(canvas.surface)
    stream = _Pausing()
    text = PngInfo()
    text.add_text(embedded.PNG_KEY, embedded.sealed(write_level(level), picture.tobytes()))
    picture.save(stream, "PNG", compress_level=3, pnginfo=text)
    return stream.getvalue()


def _gif(level: Level, plan: Plan, theme: Theme) -> tuple[bytes, Trace]:
    """Return a GIF of a search, which takes about 15 seconds however long the search is."""
    maze = level.maze
    recording = recording_of(maze, maze.graph.start, plan)
    recording.record()
    frames = partial(_frames, translated(level.title), recording)
    return _largest_gif(maze, theme, frames), recording.trace


def walk_gif(level: Level, trail: list[Move], theme: Theme) -> bytes:
    """Return a GIF of the player's own walk."""
    frames = partial(_walk_frames, level, trail)
    return _largest_gif(level.maze, dressed_for(theme, level), frames)


def _largest_gif(maze: Maze, theme: Theme, frames: Callable[[Canvas, Rect], Frames]) -> bytes:
    for width, height in _GIF_SIZES:
        size = min(width / maze.cols, height / maze.rows, 56)
        if len(data := encode_gif(list(frames(*_page(maze, size, theme))))) < GIF_MOST_BYTES:
            break
    return data


def _walk_frames(level: Level, trail: list[Move], canvas: Canvas, area: Rect) -> Frames:
    maze = level.maze
    painter = Painter()
    camera = Camera()
    glide = Glide(level.maze.graph)
    title = translated(level.title)
    note = "" if maze.ground else say("export.route", moves=len(trail))
    glide.follow(trail)
    pace = max(_SLOWEST_WALK, len(trail) / _LONGEST_WALK_SECONDS)
    is_last = False
    while not is_last:
        checkpoint()
        is_last = not glide.is_moving
        camera.update(_FRAME_MS / 1000, glide.leg.place, cuts=False)
        view = (Camera() if is_last else camera).look(
            maze, area, bleed=_below_heading(canvas, area)
        )
        _draw_page(canvas, area, painter, view, walk_scene(maze, glide, []), title, note)
        yield as_image(canvas.surface), _HOLD_MS if is_last else _FRAME_MS
        glide.update(_FRAME_MS / 1000, pace)


def _lesson_gif(level: Level, plan: Plan, theme: Theme) -> tuple[bytes, Trace]:
    """Return a GIF with the code, the stack and the sentence, slow enough to read."""
    recording = recording_of(level.maze, level.maze.graph.start, plan)
    recording.record()
    canvas = Canvas(pygame.Surface(_LESSON_SIZE, depth=32), theme, "large")
    painter = Painter()
    count = min(len(recording), _MOST_LESSON_FRAMES)
    while True:
        frames = []
        for step, ms in _spread(len(recording), count * _LESSON_MS, _LESSON_MS):
            checkpoint(step / len(recording) / 2)
            draw_lesson(canvas, painter, translated(level.title), recording, step)
            frames.append((as_image(canvas.surface), ms))
        frames[-1] = frames[-1][0], 2 * _HOLD_MS
        if len(data := encode_gif(frames)) < GIF_MOST_BYTES or count < 4:
            return data, recording.trace
        count //= 2


def as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def encode_gif(frames: list[tuple[Image.Image, int]]) -> bytes:
    """Return a GIF of pictures and their milliseconds.

    They share one palette, so that only changes are stored.
    """
    samples = [picture for picture, _ in frames[:: max(1, len(frames) // 4)] + frames[-1:]]
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, number * height))
    palette = sheet.quantize(255, Image.Quantize.MEDIANCUT)

    def indexed() -> Iterator[Image.Image]:
        for number, (picture, _) in enumerate(frames):
            checkpoint(0.5 + number / len(frames) / 2)
            yield picture.quantize(palette=palette, dither=Image.Dither.NONE)

    pictures = indexed()
    stream = _Pausing()
    durations = [ms for _, ms in frames]
    next(pictures).save(
        stream, "GIF", save_all=True, append_images=pictures, duration=durations, loop=0
    )
    return stream.getvalue()


def _frames(title: str, recording: Recording, canvas: Canvas, area: Rect) -> Frames:
    maze = recording.maze
    painter = Painter()
    route = recording.route
    steps = len(recording)
    camera = Camera()
    bleed = _below_heading(canvas, area)

    def frame(moment: Moment, ball: Position, is_last: bool = False) -> Image.Image:
        scene = search_scene(maze, replace(moment, leg=Leg.resting(maze.graph, ball)))
        camera.update(_FRAME_MS / 1000, maze.graph.place(ball), cuts=False, is_hurried=True)
        view = (Camera() if is_last else camera).look(maze, area, bleed=bleed)
        _draw_page(canvas, area, painter, view, scene, title, "" if maze.ground else moment.summary)
        return as_image(canvas.surface)

    for step, ms in _spread(steps, _SEARCH_MS + (0 if route else _WALK_MS)):
        moment = recording.at(step)
        checkpoint(step / steps / 2)
        yield frame(moment, moment.leg.target), ms
    for at, ms in _spread(len(route), _WALK_MS) if route else ():
        yield frame(moment, route[at]), ms
    yield frame(moment, route[-1] if route else moment.leg.target, is_last=True), _HOLD_MS


def _spread(count: int, total_ms: int, shortest_ms: int = _FRAME_MS) -> Iterator[tuple[int, int]]:
    """Yield evenly spaced indexes from the first to the last, and how long each shows."""
    frames = min(count, total_ms // shortest_ms)
    for number in range(frames):
        yield number * (count - 1) // max(frames - 1, 1), 10 * round(total_ms / frames / 10)


def _page(maze: Maze, size: float, theme: Theme) -> tuple[Canvas, Rect]:
    """Return a canvas with room for a heading, and the area of the maze."""
    size = int(size) if size >= 1 else size
    area = Rect(0, 0, max(1, round(maze.cols * size)), max(1, round(maze.rows * size)))
    margin = max(14, min(area.size) // 40)
    page = max(area.width + 2 * margin, 480), area.height + 5 * margin
    area.midbottom = page[0] // 2, page[1] - margin
    return Canvas(pygame.Surface(page, depth=32), theme), area


def _draw_page(
    canvas: Canvas, area: Rect, painter: Painter, view: View, scene: Scene, title: str, note: str
) -> None:
    theme = canvas.theme
    margin = canvas.rect.bottom - area.bottom
    canvas.clear()
    heading = canvas.heading._replace(size=margin * 7 // 5)
    body = canvas.body._replace(size=margin)
    middle = area.top * 11 // 20
    noted = canvas.text(note, body, theme.quiet, midright=(canvas.rect.right - margin, middle))
    canvas.text(title, heading, theme.text, noted.left - 2 * margin, midleft=(margin, middle))
    painter.draw(
        canvas.surface, scene, view, canvas.theme, canvas.background if view.is_zooming else None
    )


def _below_heading(canvas: Canvas, area: Rect) -> Rect:
    """Return the area that may be drawn on, since shadows and lights spill over the maze."""
    spill = canvas.rect.bottom - area.bottom
    return Rect(0, area.top - spill, canvas.rect.width, area.height + 2 * spill)


class _Pausing(BytesIO):
    """A checkpoint at each write, so that encoding a large picture can be paused."""

    def write(self, data: Any) -> int:
        checkpoint()
        return super().write(data)
