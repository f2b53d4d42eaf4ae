"""Play the game as a user does, with no display: events go in, and words on screen come out."""

import math
from itertools import pairwise, product

import pygame

from game import jobs
from game.formats import read_bytes
from game.solver import shortest_route
from game.ui.app import App
from game.ui.widgets.board import Board

FRAME = 1 / 60
_MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT}
_KEY_NAMES = {"enter": "return", "esc": "escape", "pageup": "page up", "pagedown": "page down"}


def key_event(kind, keys):
    *modifiers, name = keys.split("+") if keys != "+" else [keys]
    is_letter = len(name) == 1 and name.isalpha()
    return pygame.event.Event(
        kind,
        key=pygame.key.key_code(_KEY_NAMES.get(name, name)),
        scancode=getattr(pygame, f"KSCAN_{name.upper()}") if is_letter else 0,
        mod=sum(_MODIFIERS[modifier] for modifier in modifiers),
    )


def ways_along(maze, route):
    return [maze.graph.way_between(route[at], route[at + 1]).word for at in range(len(route) - 1)]


class Player:
    def __init__(self, folder, text=None, size=(640, 480), **begin):
        self.app = App(folder)
        self.app.longest_frame = 10  # so that tests can let time pass in a few frames
        self.app._input.double_press_seconds = 0  # no time passes between a test's presses
        if size:
            pygame.display.set_mode(size, pygame.RESIZABLE)
        Board.seconds_for_pictures = math.inf  # so that every frame is sharp
        pygame.event.clear()
        if text is not None:
            begin |= {"name": "test", "read": lambda options: read_bytes(text.encode(), options)}
        self.app.flow.begin(**begin)
        self.settle()

    @property
    def screen(self):
        return self.app.stack.top

    @property
    def walk(self):
        return next(s.walk for s in reversed(self.app.stack.screens) if hasattr(s, "walk"))

    @property
    def where(self):
        return self.walk.graph.row_col(self.walk.position)

    @property
    def title(self):
        return pygame.display.get_caption()[0]

    @property
    def words(self):
        return " ".join(words for words, _ in self.app.canvas.written)

    @property
    def moves_shown(self):
        """The number that stands before the par."""
        written = [words for words, _ in self.app.canvas.written]
        return written[1] if written[0].startswith(("/", "No route")) else None

    def picture(self):
        return pygame.image.tobytes(self.app.canvas.surface, "RGB")

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))

    def down(self, keys):
        pygame.event.post(key_event(pygame.KEYDOWN, keys))
        self.app.frame(0)

    def up(self, keys):
        pygame.event.post(key_event(pygame.KEYUP, keys))
        self.app.frame(0)

    def tap(self, *keys):
        """All the taps arrive within one frame."""
        for one in keys:
            pygame.event.post(key_event(pygame.KEYDOWN, one))
            pygame.event.post(key_event(pygame.KEYUP, one))
        self.app.frame(0)

    def press(self, keys):
        """One key after another, each given time to take effect."""
        for one in keys.split():
            self.tap(one)
            self.settle()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.app.frame(0)

    def wait(self, seconds, frame=FRAME):
        for _ in range(round(seconds / frame)):
            self.app.frame(frame)

    def wait_until(self, is_done, frame=0.1, most_frames=20_000):
        """Gives the seconds of game time that it took."""
        for count in range(most_frames):
            if is_done():
                return count * frame
            self.app.frame(frame)
        raise AssertionError(f"it never happened; the screen says: {self.words}")

    def settle(self):
        """Let work in the background finish, with no time passing in the game."""
        self.app.frame(0)
        self.wait_until(lambda: not self.is_working(), frame=0)

    def is_working(self):
        screen = self.screen
        owners = (
            screen,
            *(getattr(screen, it, None) for it in ("playback", "hint", "way_back", "corrections")),
        )
        found = (getattr(owner, name, None) for owner in owners for name in ("job", "_job"))
        return any(job and not job.done for job in found)

    def point(self, pixel):
        self.post(pygame.MOUSEMOTION, pos=pixel)
        self.app.frame(0)

    def drag(self, *pixels, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=button)
        for pixel in pixels[1:]:
            self.post(pygame.MOUSEMOTION, pos=pixel)
        self.post(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=button)
        self.settle()

    def spot(self, words):
        """Where some words are on screen."""
        written = self.app.canvas.written
        places = [rect.center for said, rect in written if said == words]
        wrapped = (
            (f"{one}{gap}{other}", at)
            for (one, at), (other, _) in pairwise(written)
            for gap in ("", " ")
        )
        places = places or [rect.center for said, rect in wrapped if said == words]
        assert places, f"{words!r} is not among: {self.words}"
        return places[-1]

    def click(self, words):
        self.drag(self.spot(words))

    def choose(self, *rows):
        """Open the menu, and follow its rows by their words."""
        self.press("esc")
        for words in rows:
            self.click(words)

    def show_my_levels(self):
        self.choose("Home", "Editor and my levels")

    def pick(self, title):
        """Scroll Home's map to a level, and click it."""
        shelf = self.screen.shelf
        for fold in getattr(shelf, "folds", []):
            if not fold.is_open and title in [tile.title() for tile in fold.tiles]:
                self.pick(fold.title())
        card = next(card for card in shelf.cards if card.title() == title)
        width, height = self.app.canvas.rect.size
        self.post(pygame.MOUSEWHEEL, y=100)
        for _ in range(100):
            self.app.frame(0)
            for pixel in product(range(width // 8, width, 50), range(80, height, 25)):
                if shelf.card_at(pixel) is card:
                    return self.drag(pixel)
            self.post(pygame.MOUSEWHEEL, y=-1)
        raise AssertionError(f"{title} never came into view")

    def open_editor(self):
        """On the newest draft, or else on a new level."""
        self.show_my_levels()
        self.press("enter right enter" if "Unsaved draft" in self.words else "enter enter")

    def fill(self, label, text):
        self.click(label)
        self.type(text)

    def cells_in(self, colour, middle=0.5, tolerance=14):
        """The cells that show a colour near their middle, which spans that share of a cell."""
        view, found = self.screen.board.camera.focus, set()
        shown = pygame.mask.from_threshold(self.app.canvas.surface, colour, [tolerance] * 3 + [255])
        side = max(1, int((view.point(0, 1)[0] - view.point(0, 0)[0]) * middle))
        probe = pygame.Mask((side, side), fill=True)
        for row, col in product(view.rows, view.cols):
            x, y = view.point(row, col)
            if shown.overlap(probe, (x - side // 2, y - side // 2)):
                found.add((row, col))
        return found

    def colour_at(self, row, col):
        return self.app.canvas.surface.get_at(self.cell(row, col))[:3]

    def shows(self, colour, row, col):
        return math.dist(self.colour_at(row, col), colour) < 14

    def words_in(self, colour):
        """What is written in a colour."""
        surface = self.app.canvas.surface
        return [
            words.strip()
            for words, rect in self.app.canvas.written
            if words
            and pygame.mask.from_threshold(
                surface.subsurface(rect), colour, (14, 14, 14, 255)
            ).count()
        ]

    def cell(self, row, col):
        return self.screen.board.camera.focus.point(row, col)

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.post(pygame.VIDEORESIZE, size=size)
        self.app.frame(0)

    def walk_out(self):
        """By a shortest route, then wait for the result to show."""
        maze = self.walk.maze
        self.tap(*ways_along(maze, shortest_route(maze, self.walk.position)))
        self.wait_until(lambda: self.screen.is_visible, frame=1)

    def close(self):
        self.post(pygame.QUIT)
        self.app.frame(0)
        self.app.flow.has_quit = True  # even if it asks a question
        self.app.run()
        while jobs.wind_down(1):
            pass
