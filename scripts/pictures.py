"""Make the pictures in docs/pictures, by playing the game with no display: `make pictures`."""

import math
import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.editor.draft import blank_level
from game.files import LEVELS
from game.render.export import as_image, encode_gif
from game.saves.catalog import Catalog, Entry
from game.saves.progress import Record
from game.solver import par, shortest_route
from game.tools.tracer.request import Request
from game.tools.tracer.tracing import trace
from game.tools.tracer.ui.opening import ProgramOpener
from game.ui.app import App
from game.ui.screens.play import PlayScreen
from game.ui.widgets.board import Board

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
FRAME_MS = 60


class Studio:
    def __init__(self, folder: Path, level: str, size: tuple[int, int]) -> None:
        self.app = App(Path(tempfile.mkdtemp(dir=folder)))
        self.app.settings.knows_cost_of_help = True
        self.app.progress.add_record(blank_level(), Record(1, 22))  # so it is no newcomer
        Board.seconds_for_pictures = math.inf
        self.film: list[tuple[Image.Image, int]] = []
        pygame.display.set_mode(size)
        self.app.flow.playing.play_entry(Entry(next(LEVELS.rglob(f"??-{level}.txt")), True))

    def press(self, keys: str, seconds_each: float = 0.06) -> None:
        for name in keys.split():
            for kind in pygame.KEYDOWN, pygame.KEYUP:
                pygame.event.post(pygame.event.Event(kind, key=pygame.key.key_code(name)))
            self.wait(seconds_each)

    def walk(self, moves: int) -> None:
        screen = self.app.stack.top
        assert isinstance(screen, PlayScreen)
        route = list(shortest_route(screen.maze, screen.walk.position) or ())
        ways = (screen.maze.graph.way_between(route[at], route[at + 1]) for at in range(moves))
        self.press(" ".join(way.word for way in ways), 0.12)

    def wait(self, seconds: float) -> None:
        for _ in range(round(1000 * seconds / FRAME_MS)):
            self.app.frame(FRAME_MS / 1000)
            self.film.append((as_image(self.app.window.surface()), FRAME_MS))

    def save(self, name: str) -> None:
        self.wait(0.6)
        self.film[-1][0].save(PICTURES / name, optimize=True)


def main(folder: Path) -> None:
    studio = Studio(folder, "the-locked-room", (960, 540))
    studio.wait(0.6)
    studio.walk(6)
    studio.press("h h", 1.2)
    studio.walk(8)
    studio.wait(0.9)
    studio.press("space", 0.6)
    studio.press("up", 3.6)
    studio.press("up", 4.5)
    (PICTURES / "clew.gif").write_bytes(encode_gif(studio.film))

    studio = Studio(folder, "tug-of-war", (1280, 720))
    studio.wait(0.2)  # the site shows it while it loads, so it must give no move away
    studio.save("play.png")
    studio = Studio(folder, "first-thread", (1280, 720))
    for entry in Catalog(LEVELS, folder).main_line[:9]:
        if (level := entry.level) and (moves := par(level.maze)):
            studio.app.progress.add_record(level, Record(3, moves))
    studio.app.flow.playing.play_entry(Catalog(LEVELS, folder).main_line[9])
    studio.wait(0.2)
    studio.press("escape down down return", 0.6)
    studio.save("levels.png")

    studio = Studio(folder, "which-way-first", (1280, 720))
    studio.press("space home" + " right" * 88)
    studio.save("recursion.png")

    request = Request(LEVELS.parent / "examples" / "my_maze.py")
    ProgramOpener(studio.app.stack, studio.app.settings, studio.app.speaker).show(
        request, trace(request)
    )
    studio.press("home" + " right" * 107)
    studio.save("trace.png")

    studio = Studio(folder, "archipelago", (1280, 720))
    studio.press("e")
    studio.save("editor.png")


if __name__ == "__main__":
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "LC_ALL": "C.UTF-8"}
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
