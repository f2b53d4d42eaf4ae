"""What differs on Windows, on a Mac and on other keyboards."""

import io
import locale
import os
import plistlib
import subprocess
import sys
import threading
from types import SimpleNamespace

import filelock
import pygame
import pytest
from packaging.requirements import Requirement
from samples import PROJECT

from game import strings, terminal
from game.machine.desktop import clipboard as clipboard_module
from game.machine.desktop import window


def pretend(monkeypatch, module, platform):
    monkeypatch.setattr(module, "sys", SimpleNamespace(**vars(sys) | {"platform": platform}))


def hit(player, key, place, mod=0):
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        scancode = getattr(pygame, f"KSCAN_{place}")
        player.post(kind, key=ord(key), scancode=scancode, mod=mod)
    player.settle()


def test_windows_gets_the_sound_driver_that_fails_at_once(start, monkeypatch):
    pretend(monkeypatch, window, "win32")
    monkeypatch.delenv("SDL_AUDIODRIVER")
    start()
    assert os.environ["SDL_AUDIODRIVER"] == "directsound"


def test_colours_are_converted_for_the_windows_console(clew, monkeypatch):
    converted = SimpleNamespace(stream=io.StringIO())
    pretend(monkeypatch, terminal, "win32")
    monkeypatch.setattr(terminal, "is_terminal", lambda _: True)
    stand_in = SimpleNamespace(AnsiToWin32=lambda *_, **__: converted)
    monkeypatch.setitem(sys.modules, "colorama", stand_in)
    assert clew("generate", "5x5").out == ""
    assert "#####" in converted.stream.getvalue()


def test_a_held_clipboard_is_said_and_crashes_nothing(start, clipboard):
    player, clipboard.is_held = start("S.E"), True
    player.press("e ctrl+c")
    assert "holding the clipboard" in player.words
    player.press("ctrl+v")
    assert "cannot be opened" in player.words


def test_text_on_the_windows_clipboard_ends_in_a_whole_nul(start, clipboard, monkeypatch):
    pretend(monkeypatch, clipboard_module, "win32")
    player = start("S.E")
    player.press("e ctrl+c")
    assert clipboard.data.decode("utf-16-le").endswith("S.E\r\n\0")
    clipboard.data = "S..E\0left over".encode("utf-16-le")
    player.press("ctrl+v")
    assert "/ par 3 " in player.words


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((3840, 2160), (2560, 1440)), ((1920, 1080), (1280, 720)), ((1024, 768), (984, 688))],
)
def test_the_first_window_is_sized_from_the_desktop(start, monkeypatch, desktop, size):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    assert start(size=None).app.canvas.rect.size == size


def test_full_screen_has_a_row_and_alt_enter_and_keeps_to_its_own_monitor(start, monkeypatch):
    player, modes = start(), []
    monkeypatch.setattr(pygame.display, "set_mode", lambda *mode: modes.append(mode))
    player.choose("Home", "Settings")
    player.click("Full screen")
    player.press("alt+enter")
    assert modes == [((0, 0), pygame.FULLSCREEN), ((640, 480), pygame.RESIZABLE)]
    assert os.environ["SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS"] == "0"


def test_a_save_waits_for_a_scanner_to_let_go(start, folder, monkeypatch):
    player, replace, refusals = start("S.E"), os.replace, [PermissionError(13, "In use")] * 3

    def in_use(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", in_use)
    player.walk_out()
    assert "Cannot save" not in player.words
    assert "stars" in (folder / "progress.json").read_text()


def test_a_save_succeeds_while_another_program_reads_the_file(start, folder):
    player = start()
    player.press("m")
    with (folder / "settings.json").open() as reader:
        threading.Timer(0.05, reader.close).start()
        player.press("m")
    assert '"muted": false' in (folder / "settings.json").read_text()


def test_what_could_not_be_saved_is_tried_again_on_closing(start, folder, monkeypatch):
    player = start("S.E")
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", lambda _: os.close(-1))
        player.walk_out()
    start()
    assert "stars" in (folder / "progress.json").read_text()


def test_a_disk_with_no_locks_is_still_saved_to(start, folder, monkeypatch):
    def no_locks(*_, **__):
        raise NotImplementedError

    monkeypatch.setattr(filelock.FileLock, "acquire", no_locks)
    start("S.E").walk_out()
    assert "stars" in (folder / "progress.json").read_text()


@pytest.mark.parametrize(
    ("zoom_in", "zoom_out"),
    [
        pytest.param(("=", "EQUALS"), ("6", "6"), id="French"),
        pytest.param(("1", "1", pygame.KMOD_LSHIFT), ("-", "SLASH"), id="Swiss"),
        pytest.param((";", "SEMICOLON", pygame.KMOD_LSHIFT), ("-", "MINUS"), id="Japanese"),
        pytest.param(("^", "EQUALS"), ("ß", "MINUS"), id="by place"),
    ],
)
def test_both_zoom_keys_can_be_typed(start, zoom_in, zoom_out):
    player, sizes = start("S" + "." * 20 + "E"), []
    for key in zoom_in, zoom_in, zoom_out:
        hit(player, *key)
        sizes.append(player.screen.board.camera.focus.size)
    assert sizes[0] == sizes[2] < sizes[1]


@pytest.mark.parametrize(
    "bracket",
    [("9", "9", pygame.KMOD_RALT | pygame.KMOD_LCTRL), ("$", "RIGHTBRACKET")],
    ids=["with AltGr", "by place"],
)
def test_brackets_browse_routes_on_european_layouts(start, code_open, bracket):
    player = start("solver: all\n\nS.\n.E")
    player.press("space home")
    hit(player, *bracket)
    assert "Route 1 of 2" in player.words


def test_on_colemak_an_extra_down_at_the_exit_does_not_restart(start):
    player = start("S\nE")
    for _ in range(2):
        hit(player, "r", "S")
    assert player.title.endswith("solved in 1 move")


def test_a_question_mark_opens_and_closes_the_help_but_is_text_in_a_field(start):
    player = start("S.E")
    hit(player, "/", "SLASH", mod=pygame.KMOD_LSHIFT)
    assert "Keys" in player.words
    hit(player, "ß", "MINUS", pygame.KMOD_LSHIFT)
    assert "Keys" not in player.words
    player.press("e t")
    hit(player, "/", "SLASH", pygame.KMOD_LSHIFT)
    assert "Rows" in player.words


def test_alt_and_the_left_button_drag_the_maze(start, monkeypatch):
    player = start("S" + "." * 200 + "\n" + "." * 200 + "E")
    player.press("e + + + + + +")
    before = player.screen.board.camera.focus.x
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LALT)
    player.drag(player.cell(0, 9), player.cell(0, 3))
    assert player.screen.board.camera.focus.x < before
    assert "Unsaved" not in player.words


def test_a_mac_is_shown_its_own_keys(start, monkeypatch):
    pretend(monkeypatch, strings, "darwin")
    player = start(size=(1280, 720))
    player.press("e f1")
    assert "Cmd+S" in player.words
    assert not any(name in player.words for name in ("Ctrl", "F1", "Alt"))


def test_lang_does_not_override_a_chinese_windows(start, monkeypatch):
    pretend(monkeypatch, strings, "win32")
    monkeypatch.delenv("LC_ALL")
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    monkeypatch.setattr(locale, "setlocale", lambda *_: "Chinese (Simplified)_China.936")
    assert start().title == "Clew: 线头"


@pytest.mark.parametrize(
    ("machine", "python", "wanted"),
    [("ARM64", "3.12", "pygame-ce"), ("AMD64", "3.12", "pygame"), ("arm64", "3.14", "pygame-ce")],
)
def test_each_machine_installs_the_one_pygame_that_has_a_wheel(machine, python, wanted):
    lines = (PROJECT / "requirements.txt").read_text().splitlines()
    options = [Requirement(line) for line in lines if line.startswith("pygame")]
    system = {"platform_machine": machine, "python_version": python}
    assert [option.name for option in options if option.marker.evaluate(system)] == [wanted]


def test_full_screen_is_remembered(start):
    for was_full in False, True, False:
        player = start(size=None)
        assert bool(pygame.display.get_surface().get_flags() & pygame.FULLSCREEN) == was_full
        player.press("f11")


def test_the_window_for_dense_screens_plays_and_closes(monkeypatch):
    monkeypatch.setenv("SDL_RENDER_DRIVER", "software")
    script = """
import pygame
from game.cli import main
from game.machine.desktop import window
window._SCALING_DRIVERS, flip = ["dummy"], window.DenseWindow._flip
def flip_and_quit(self):
    flip(self)
    print(self._window.title, self._renderer.to_surface().get_size())
    pygame.event.post(pygame.event.Event(pygame.QUIT))
window.DenseWindow._flip = flip_and_quit
main([])
"""
    ended = subprocess.run([sys.executable, "-c", script], cwd=PROJECT, capture_output=True)
    assert (ended.returncode, b"Clew: A Loose End (984, 688)" in ended.stdout) == (0, True)


def test_a_game_that_finder_starts_speaks_the_language_of_the_mac(start, monkeypatch, tmp_path):
    pretend(monkeypatch, strings, "darwin")
    for name in "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    (preferences := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    languages = plistlib.dumps({"AppleLanguages": ["zh-Hans-CN", "en"]}, fmt=plistlib.FMT_BINARY)
    (preferences / ".GlobalPreferences.plist").write_bytes(languages)
    assert start().title == "Clew: 线头"
