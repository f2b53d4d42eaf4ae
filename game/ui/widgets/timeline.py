"""The depth of the stack over the whole search, with a tick for each route."""

import pygame
from pygame import Rect

from game.play.playback import Playback
from game.recording.moment import Recording
from game.render.canvas import Canvas
from game.render.theme import Colour, Theme, mix

_COLUMN = 2  # pixels a sample


class Timeline:
    def __init__(self) -> None:
        self.area = Rect(0, 0, 1, 1)
        self._shows: tuple[object, ...] = ()
        self._past = self._future = pygame.Surface((0, 0))

    def step_at(self, x: int, playback: Playback) -> int:
        return int((x - self.area.left) / self.area.width * (playback.last_step + 1))

    def draw(self, canvas: Canvas, area: Rect, playback: Playback) -> None:
        recording = playback.recording
        steps = playback.last_step + 1
        self.area = area
        theme = canvas.theme
        step = min(playback.step, playback.last_step)
        if not steps:
            return
        # A search that is still running is drawn again only when it has grown by a sixteenth.
        coarse = max(0, steps.bit_length() - 5) if not recording.is_finished else 0
        if (shows := (recording, steps >> coarse, area.size, theme)) != self._shows:
            self._shows = shows
            heights = _heights(recording, steps, area.size)
            past = mix(theme.background, theme.thread, 0.55)
            self._past = _graph(recording, steps, heights, area.size, theme, past)
            self._future = _graph(
                recording, steps, heights, area.size, theme, mix(theme.raised, theme.faint, 0.5)
            )
        x = int((max(step, 0) + 0.5) / steps * area.width)
        canvas.surface.blit(self._past, area, (0, 0, x, area.height))
        canvas.surface.blit(self._future, area.move(x, 0), (x, 0, area.width - x, area.height))
        cursor = Rect(area.left + x - 1, area.top - 2, max(2, canvas.px(2)), area.height + 4)
        canvas.fill(cursor, theme.thread)


def _heights(recording: Recording, steps: int, size: tuple[int, int]) -> list[int]:
    width, height = size
    scale = (height - height // 5 - 2) / recording.max_depth
    return [2 + int(recording.depths[x * steps // width] * scale) for x in range(0, width, _COLUMN)]


def _graph(
    recording: Recording,
    steps: int,
    heights: list[int],
    size: tuple[int, int],
    theme: Theme,
    ink: Colour,
) -> pygame.Surface:
    width, height = size
    graph = pygame.Surface(size, depth=32)
    graph.fill(theme.background)
    graph.set_colorkey(theme.background)
    outline = [(_COLUMN * column, height - high) for column, high in enumerate(heights)]
    pygame.draw.polygon(graph, ink, [(0, height), *outline, (width, outline[-1][1]), size])
    routes = recording.route_steps
    for step in routes[:: len(routes) // width + 1]:
        graph.fill(theme.route, ((step + 0.5) * width // steps - 1, 0, 2, height // 5))
    if (best := recording.best_step) is not None:
        graph.fill(theme.route, ((best + 0.5) * width // steps - 1, 0, 2, height))
    return graph
