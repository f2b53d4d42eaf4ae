import json

import pygame
import pytest
from samples import BOXES, MINOTAUR
from tour import drop

from game.editor.document import Document
from game.formats import read_file

MINE = "title: Mine\n\n#######\n#S...E#\n#.....#\n#######\n"


def drafts(folder):
    return sorted(d.draft.level.maze.lines()[1] for d in Document.unsaved(folder, print))


def open_mine(start, folder, text=None):
    if text:
        (folder / "levels").mkdir(parents=True, exist_ok=True)
        (folder / "levels" / "mine.txt").write_text(text, encoding="utf-8")
    player = start()
    player.show_my_levels()
    player.click("Mine")
    return player


def own_rows(folder):
    return {p.name: read_file(p).level.maze.lines()[1] for p in (folder / "levels").iterdir()}


@pytest.mark.parametrize("then", ["", "p", "esc", "t", "space", "f1"])
def test_an_edit_is_on_disk_within_two_seconds_whatever_comes_next(start, folder, then):
    player = start(MINE)
    player.press(f"e right enter {then}")
    player.wait(2, frame=0.25)
    assert drafts(folder) == ["#S#..E#"]


def test_steady_drawing_is_kept_as_it_goes(start, folder):
    player = start("S" + "." * 30 + "\n" + "." * 31 + "\n" + "." * 30 + "E")
    player.press("e down")
    for _ in range(8):
        player.press("shift+right")
        player.wait(0.25, frame=0.25)
    (row,) = drafts(folder)
    assert row.startswith("##")


def test_e_opens_the_newer_file_and_the_older_draft_is_saved_beside_it(start, folder):
    open_mine(start, folder, MINE).press("e right enter")
    player = open_mine(start, folder, MINE.replace("S...E", "S..#E"))
    player.press("e")
    assert (player.screen.maze.lines()[1], "older version" in player.words) == ("#S..#E#", True)
    player.choose("Leave the editor")
    player.open_editor()
    player.press("ctrl+s")
    assert own_rows(folder) == {"mine.txt": "#S..#E#", "mine-2.txt": "#S#..E#"}


def test_e_resumes_the_draft_of_a_file_that_has_not_changed(start, folder):
    open_mine(start, folder, MINE).press("e right enter")
    open_mine(start, folder).press("e ctrl+s")
    assert (own_rows(folder), drafts(folder)) == ({"mine.txt": "#S#..E#"}, [])


def test_a_file_changed_while_it_is_edited_is_not_overwritten(start, folder):
    player = open_mine(start, folder, MINE)
    player.press("e right enter")
    (folder / "levels" / "mine.txt").write_text(MINE.replace("S...E", "S..#E"))
    player.press("ctrl+s")
    assert own_rows(folder) == {"mine.txt": "#S..#E#", "mine-2.txt": "#S#..E#"}


def test_two_games_that_resume_one_draft_both_keep_their_work(start, folder):
    start(MINE).press("e right enter")
    player = start()
    player.open_editor()
    (other,) = Document.unsaved(folder, print)
    other.draft.paint([11], "#")
    other.keep()
    player.press("right right enter")
    player.wait(2, frame=1)
    assert drafts(folder) == ["#S##.E#", "#S#.#E#"]
    for document in Document.unsaved(folder, print):
        document.discard()
    player.wait(2, frame=1)
    assert drafts(folder) == ["#S##.E#"]


@pytest.mark.parametrize("through_a_draft", [False, True])
def test_saving_keeps_every_line_of_the_header_and_every_note(start, folder, through_a_draft):
    header = "title: Mine\ntitle.fr: Le mien\nchapter: Hard\nauthor: 小明\nchapter.zh: 难\n"
    grid = "#######\n#S...E#  <- too easy?\n#.....#\n#######\n"
    player = open_mine(start, folder, f"{header}For the club, size 4x7\n\n{grid}\nHave fun!\n")
    player.press("e t")
    player.fill("Rows", "9")
    player.press("enter")
    if through_a_draft:
        player = open_mine(start, folder)
        player.press("e")
    player.press("ctrl+s")
    path = folder / "levels" / "mine.txt"
    notes = "note: For the club, size 4x7\nnote: <- too easy?\nnote: Have fun!\n"
    assert path.read_text(encoding="utf-8").startswith(f"{header}{notes}\n#######\n#S...E#\n")
    assert read_file(path).level.maze.rows == 9


def test_retitling_your_own_level_keeps_its_translations(start, folder):
    player = open_mine(start, folder, "title.zh: 我的\n" + MINE)
    player.press("e t")
    player.type("Ours")
    player.press("enter ctrl+s")
    assert read_file(folder / "levels" / "mine.txt").level.title == {"": "Ours", "zh": "我的"}


@pytest.mark.parametrize("way_out", ["drop", "New level", "Leave the editor", "close"])
def test_a_draft_that_cannot_be_kept_is_not_lost_without_a_question(
    start, tmp_path, way_out, request
):
    player = start(MINE)
    (dropped := tmp_path / "other.txt").write_text("S.E")
    request.getfixturevalue("full_disk")
    player.press("e right enter")
    editor = player.screen

    def leave():
        if way_out == "drop":
            drop(player, dropped, "S.E")
        elif way_out == "close":
            player.post(pygame.QUIT)
            player.settle()
        else:
            player.press("esc" if player.screen is editor else "")
            player.click(way_out)

    leave()
    assert "No space left" in player.words
    player.press("enter")
    assert editor in player.app.stack.screens
    assert not player.app.flow.has_quit
    leave()
    player.click("Discard the changes")
    assert editor not in player.app.stack.screens or player.app.flow.has_quit


def test_the_cursor_stays_in_a_maze_that_is_shrunk(start):
    player = start(MINE, size=(1280, 720))
    player.press("e")
    player.point(player.cell(3, 6))
    player.press("t")
    player.fill("Rows", "3")
    player.press("enter")
    player.click("Floor")
    player.click("place")
    assert player.screen.maze.lines() == ["#######", "#S...E#", "######."]


def test_a_version_one_draft_of_your_level_never_replaces_the_file(start, folder):
    open_mine(start, folder, MINE)
    (folder / "drafts").mkdir()
    draft = {"version": 1, "file": "mine.txt", "title": {"": "Mine"}, "about": {"zh": "旧"}}
    draft |= {"solver": "all", "order": ["left", "up", "right", "down"], "light": None}
    (folder / "drafts" / "1.json").write_text(json.dumps(draft | {"cells": ["S#E", "..."]}))
    player = start()
    player.open_editor()
    player.press("ctrl+s")
    assert (folder / "levels" / "mine.txt").read_text() == MINE
    assert (folder / "levels" / "mine-2.txt").read_text(encoding="utf-8") == (
        "title: Mine\nabout.zh: 旧\nsolver: all\norder: left,up,right,down\n\nS#E\n...\n"
    )


def test_a_level_that_is_too_large_is_not_saved_over_the_good_one(start, folder, monkeypatch):
    monkeypatch.setattr("game.maze.graph.MAX_REACHABLE", 1000)
    (path := folder / "levels" / "nest.txt").parent.mkdir(parents=True)
    path.write_text(good := "title: Nest\n" + BOXES)
    player = start()
    player.show_my_levels()
    player.pick("Nest")
    player.press("e t")
    for _ in range(5):
        player.click("Depth of the boxes")
    player.click("Apply")
    player.press("ctrl+s")
    assert ("Not saved" in player.words, path.read_text()) == (True, good)
    player = start()
    player.open_editor()
    assert player.screen.maze.depth == 8


def test_a_level_that_was_saved_too_large_opens_in_the_editor(start, folder, monkeypatch):
    monkeypatch.setattr("game.maze.graph.MAX_REACHABLE", 1000)
    (path := folder / "levels" / "nest.txt").parent.mkdir(parents=True)
    path.write_text("title: Nest\n" + BOXES)
    player = start()
    player.show_my_levels()
    player.pick("Nest")
    path.write_text("title: Nest\n" + BOXES.replace("depth: 3", "depth: 9"))
    player = start()  # on the level last played, if it could
    player.click("Editor and my levels")
    player.pick("Nest")
    assert "too large" in player.words
    player.click("Edit this level")
    player.press("t")
    player.click("Depth of the boxes")
    player.click("Apply")
    player.press("ctrl+s")
    assert "depth: 1" in path.read_text()


def test_home_builds_no_graph_of_the_users_levels(start, folder, monkeypatch):
    (folder / "levels").mkdir(parents=True)
    for number, text in enumerate([MINOTAUR, "\ufeffMy level\n" + BOXES]):
        (folder / "levels" / f"{number}.txt").write_text(text, encoding="utf-8")
    player = start()
    monkeypatch.setattr("game.maze.maze.NumberedGraph", None)
    player.show_my_levels()
    player.wait(0.2)
    assert ("New level" in player.words, "Broken" in player.words) == (True, False)
