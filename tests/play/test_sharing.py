"""What Ctrl+C copies, what pasting it plays, and the GIF of a walk."""

import pytest
from PIL import Image
from samples import BOXES

from game.files import LEVELS
from game.machine import machine
from game.machine.desktop.clipboard import copy_text, pasted_text
from game.maze.codes import PuzzleCode
from game.play.sharing.text import maze_in
from game.saves.catalog import Catalog
from game.strings import TABLES, use_language

MAZES = {
    "shipped": {},
    "endless": {"code": PuzzleCode("ice", "easy", 7)},
    "own": {"text": "title: A Loose End\n" + BOXES},
    "bare": {"text": "S..\n##E"},
}


@pytest.mark.parametrize("maze", MAZES.values(), ids=MAZES)
@pytest.mark.parametrize("greeting", ["", "Try this one!\nAda: "])
@pytest.mark.parametrize("is_out", [False, True])
def test_what_is_shared_plays_the_same_maze(start, clipboard, maze, greeting, is_out):
    player = start(**maze)
    played = player.walk.maze
    if is_out:
        player.walk_out()
    player.press("ctrl+c")
    copy_text(greeting + pasted_text())
    friend = start("S.....E")
    friend.press("ctrl+v")
    assert friend.walk.maze == played


def test_the_result_has_the_moves_and_the_stars_and_no_route(start, clipboard):
    player = start()
    player.press("h")
    player.walk_out()
    player.click("Share")
    assert pasted_text().splitlines() == ["Clew: A Loose End", "★☆★ 10 moves, par 10"]


def test_a_title_is_understood_in_the_other_language(start, clipboard):
    player = start("S.E")
    copy_text("Clew: 线头\r\n★★★ 10 步，最少 10 步\r\n")
    player.press("ctrl+v")
    assert player.title == "Clew: A Loose End"


def test_the_walk_is_saved_as_a_gif_beside_earlier_ones(start, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    player = start("title: Hall\n\nS.....E")
    player.press("right left")
    player.walk_out()
    for _ in range(2):
        player.click("Save a GIF")
        player.press("enter enter")
    gifs = sorted(tmp_path.glob("*.gif"))
    assert [path.name for path in gifs] == ["maze-hall-walk-2.gif", "maze-hall-walk.gif"]
    with Image.open(gifs[0]) as gif:
        assert gif.n_frames > 8


def test_the_editor_copies_from_its_menu_and_says_that_a_box_needs_gaps(start, clipboard):
    player = start("#######\n#S....#\n#.....#\n#....E#\n#######")
    player.press("e b right down enter")
    assert "A box needs gaps" in player.words
    player.choose("Copy as text")
    assert "#.@...#" in pasted_text()


@pytest.mark.parametrize("language", TABLES)
def test_each_shipped_level_is_found_by_its_title(language, folder):
    use_language(language)
    catalog = Catalog(LEVELS, folder)
    assert [maze_in(f"Clew: {it.title}", catalog) for it in catalog.entries] == catalog.entries


CHATS = {
    "no empty lines": lambda lines: "\n".join(filter(None, lines)),
    "one line": lambda lines: " ".join(lines) + " lol, beat me",
    "quoted": lambda lines: "\n".join(f"> {it}" for it in lines),
    "timed": lambda lines: "\n".join(f"[12:0{at % 9}] Ann: {it}" for at, it in enumerate(lines)),
    "words round it": lambda lines: "快来玩" + "\n".join(lines) + "。你试试",
    "a full stop": lambda lines: "\n".join(lines) + ".",
    "a reply": lambda lines: "\n".join(["> Clew: Four Pillars", "now mine:", *lines]),
}


@pytest.mark.parametrize("chat", CHATS.values(), ids=CHATS)
@pytest.mark.parametrize("address", ["", "http://localhost/"])
@pytest.mark.parametrize("is_out", [False, True])
def test_a_maze_survives_a_chat(start, clipboard, monkeypatch, chat, address, is_out):
    monkeypatch.setattr(machine, "address", address)
    player = start("title: ★★★ 3 of 4\nabout: An exit.\nkeys: a\n\n#####\n#Sa.#\n#.#A#\n###E#")
    played = player.walk.maze
    if is_out:
        player.walk_out()
    player.press("ctrl+c")
    copy_text(chat(pasted_text().splitlines()))
    (friend := start("S.E")).press("ctrl+v")
    assert (friend.walk.maze, friend.title) == (played, "Clew: ★★★ 3 of 4")


def test_a_level_that_this_version_lacks_is_named(start, clipboard):
    copy_text("Clew: Next Year\n★★★ 10 moves, par 10")
    (player := start()).press("ctrl+v")
    assert "no level called “Next Year”" in player.words


def test_a_trial_in_the_editor_shares_the_level_as_it_is(start, clipboard):
    start("about: Mind the gap\n\nS..E").press("e p ctrl+c")
    assert "Mind the gap" in pasted_text() and "Trying" not in pasted_text()


@pytest.mark.parametrize(("header", "stars"), [("", 3), ("light: 2\n\n", 2)])
def test_sharing_a_dark_maze_shows_it_and_so_costs_a_star(start, header, stars):
    player = start(header + "S...E")
    player.press("right ctrl+c right right right")
    assert player.app.progress.record(player.app.stack.main.level).stars == stars
