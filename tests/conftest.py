import errno
import io
import itertools
import json
import os
import shutil
import sys
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "LC_ALL": "C.UTF-8"}
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # there is no window to have the focus
# `trace` and `check` use the first Python on the path.
os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]  # noqa: PTH120

import pygame
from driver import Player

from game import files, jobs
from game.cli import main
from game.strings import use_language, use_touch

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The user's data folder."""
    monkeypatch.setenv("CLEW_DATA_DIR", str(tmp_path / "data"))
    use_language("en")
    use_touch(False)
    return tmp_path / "data"


@pytest.fixture
def start(folder):
    """Start the game, on a maze given as text or with none. Any earlier one is closed first."""
    players = []

    def start(text=None, **options):
        while players:
            players.pop().close()
        players.append(Player(folder, text, **options))
        return players[0]

    yield start
    for player in players:
        player.close()


@pytest.fixture
def code_open(folder):
    """As for a player who has pressed C in auto-solve."""
    folder.mkdir(exist_ok=True)
    (folder / "settings.json").write_text('{"version": 1, "shows_code": true}')


@pytest.fixture
def levels(tmp_path, monkeypatch):
    """A folder that stands in for `levels/`, with the first two levels in it."""
    folder = tmp_path / "levels"
    (folder / "main-line").mkdir(parents=True)
    for path in files.shipped_files(files.LEVELS)[0][:2]:
        shutil.copy(path, folder / "main-line")
    monkeypatch.setattr(files, "LEVELS", folder)
    return folder


@pytest.fixture
def clew(capsys, monkeypatch):
    """Run a command. `text` is its standard input."""

    def run(*arguments, text=""):
        data = text if isinstance(text, bytes) else text.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def solve(clew):
    """The JSON answer of `solve` for a maze given as text."""

    def run(text, *options):
        result = clew("solve", "-", "--json", *options, text=text)
        assert result.out, result.err
        return json.loads(result.out) | {"status": result.status, "err": result.err}

    return run


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    """Stands in for the system's, which a test must not touch and may not have."""
    board = SimpleNamespace(data=None, is_held=False)

    def use(*_):
        if board.is_held:
            raise pygame.error("content could not be placed in clipboard.")
        return board.data

    def put(_, data):
        use()
        board.data = data

    monkeypatch.setattr(pygame, "scrap", SimpleNamespace(init=lambda: None, get=use, put=put))
    return board


@pytest.fixture
def slow_jobs(monkeypatch):
    """Every job pauses at each of its checkpoints, as it would on a huge maze."""
    monkeypatch.setattr(jobs, "perf_counter", itertools.count(step=1000).__next__)


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", refuse)
