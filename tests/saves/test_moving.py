import json

import pygame
import pytest
from driver import Player
from tour import drop

from game.saves.progress import Progress, Record


def records(folder):
    found = json.loads((folder / "progress.json").read_text())["records"].values()
    return sorted((it["stars"], it["moves"]) for it in found)


def open_the_form(player):
    player.choose("Home", "Settings", "Move your progress")


def test_a_saved_file_merges_and_the_better_result_of_each_level_stays(start, folder, tmp_path):
    for maze, keys in ("S..E", "right right right"), ("S.E", "h right right"):
        (player := Player(tmp_path / "away", maze)).press(keys)
        player.close()
    open_the_form(player := Player(tmp_path / "away"))
    player.press("up")
    player.type(str(tmp_path))
    player.click("Save it to a file")
    player.close()
    start("S..E").press("h right right right")
    start("S.E").press("right right")
    start("S....E").walk_out()
    open_the_form(player := start())
    player.press("down")
    player.type(f'"{tmp_path / "clew-progress.json"}"')
    player.press("enter")
    assert "It had 1 new or better result," in player.words
    assert records(folder) == [(3, 2), (3, 3), (3, 5)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"version": 1, "records": {"ab": {"stars": 2, "moves": 9}}}', "1 new or better"),
        ('{"version": 3, "records": {"ab": {"stars": 9', "is damaged"),
        ('{"version": 99, "records": {}}', "newer Clew"),
    ],
)
def test_a_dropped_file_is_merged_or_refused_and_never_changed(
    start, folder, tmp_path, text, words
):
    start("S.E").press("right right")
    drop(player := start(), path := tmp_path / "progress (1).json", text)
    player.settle()
    assert (words in player.words, path.read_text()) == (True, text)
    assert records(folder) == [(2, 9)] * ("better" in words) + [(3, 2)]


def own_levels(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.glob("levels/*")}


def with_level(folder, name, text):
    (folder / "levels").mkdir(parents=True, exist_ok=True)
    (folder / "levels" / name).write_text(text, encoding="utf-8")


def saved_from(away, tmp_path):
    open_the_form(player := Player(away))
    player.press("up")
    player.type(str(tmp_path))
    player.click("Save it to a file")
    player.close()
    return tmp_path / "clew-progress.json"


def merge(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.settle()
    said = player.words
    player.press("enter")
    return said


def test_levels_drafts_and_walks_move_and_nothing_is_overwritten_or_doubled(
    start, folder, tmp_path
):
    with_level(away := tmp_path / "away", "cave.txt", "title: 洞\n\nS..E\n")
    (player := Player(away)).show_my_levels()
    player.press("enter right enter e right enter")
    player.close()
    (player := Player(away, "S....E")).press("right right")
    player.close()
    with_level(folder, "cave.txt", "title: Another\n\nS.E\n")
    file, player = saved_from(away, tmp_path), start()
    assert "1 new level and 1 new draft" in merge(player, file)
    assert "0 new levels and 0 new drafts" in merge(player, file)
    assert own_levels(folder) == {
        "cave.txt": "title: Another\n\nS.E\n",
        "cave-2.txt": "title: 洞\n\nS..E\n",
    }
    (draft,) = folder.glob("drafts/*.json")
    assert json.loads(draft.read_text())["file"] == "cave-2.txt"
    assert start("S....E").walk.moves == 2


@pytest.mark.parametrize(
    "name", ["../out.txt", "C:\\out.txt", "nul.txt", "a:b.txt", ".txt", "x.py"]
)
def test_a_level_from_a_file_stays_in_the_folder_whatever_its_name(start, folder, tmp_path, name):
    (file := tmp_path / "p.json").write_text(
        json.dumps({"version": 3, "records": {}, "levels": {name: "S.E"}})
    )
    merge(start(), file)
    assert [it.startswith("maze") for it in own_levels(folder)] == [True]


@pytest.mark.parametrize(
    "part", [{"levels": []}, {"levels": {"a.txt": 1}}, {"drafts": [{"version": 9}]}, {"walks": 1}]
)
def test_a_file_with_a_damaged_part_changes_nothing(start, folder, tmp_path, part):
    record = {"ab": {"stars": 2, "moves": 9, "thread": ""}}
    (file := tmp_path / "p.json").write_text(json.dumps({"version": 3, "records": record} | part))
    assert "is damaged" in merge(start(), file)
    assert not (folder / "progress.json").exists()


def test_a_merge_that_cannot_be_stored_says_so(start, folder, tmp_path):
    (file := tmp_path / "p.json").write_text(
        json.dumps({"version": 3, "records": {}, "levels": {"a.txt": "S.E"}})
    )
    player = start()
    folder.mkdir(exist_ok=True)
    (folder / "levels").write_text("a file is in the way")
    assert "Not all of the file could be stored" in merge(player, file)


def test_home_shows_what_another_window_has_won(start, folder):
    (player := start()).choose("Home")
    Progress(folder, print).add_record(player.screen.shelf.cards[0].level, Record(3, 10))
    player.post(pygame.WINDOWFOCUSGAINED)
    player.settle()
    assert "3 / " in player.words


def test_a_deleted_level_comes_back_by_undo_and_after_a_restart(start, folder):
    with_level(folder, "cave.txt", text := "title: Cave\n\nS..E\n")
    (player := start()).show_my_levels()
    player.press("enter right delete")
    assert (own_levels(folder), "“Cave” is deleted" in player.words) == ({}, True)
    player.press("u enter right enter")
    assert player.title == "Clew: Cave"
    player.choose("Delete this level")
    with_level(folder, "cave.txt", "S.E")
    (player := start()).show_my_levels()
    player.press("end enter")
    player.click("Bring it back")
    assert own_levels(folder) == {"cave.txt": "S.E", "cave-2.txt": text}


def test_only_a_second_question_deletes_a_level_for_good(start, folder):
    with_level(folder, "cave.txt", "S..E")
    (player := start()).show_my_levels()
    player.press("enter right delete end enter")
    player.click("Delete it for good")
    assert len(list(folder.rglob("*.txt"))) == 1
    player.click("Delete it for good")
    player.press("u")
    assert list(folder.rglob("*.txt")) == []


def test_a_shipped_level_cannot_be_deleted(start, levels):
    (player := start()).press("esc")
    assert "Delete" not in player.words
    player.click("Home")
    player.press("right delete")
    assert len(list(levels.rglob("*.txt"))) == 2


def test_a_merge_keeps_the_solved_days_of_both_sides(start, folder, tmp_path):
    folder.mkdir()
    mine = {"version": 3, "records": {}, "days": ["2026-03-01"]}
    (folder / "progress.json").write_text(json.dumps(mine))
    drop(start(), tmp_path / "theirs.json", json.dumps(mine | {"days": ["2026-03-02"]}))
    stored = json.loads((folder / "progress.json").read_text())
    assert stored["days"] == ["2026-03-01", "2026-03-02"]


def test_a_merge_keeps_the_walk_that_is_here(start, folder, tmp_path):
    (away := Player(tmp_path / "away", "S....E")).press("right")
    away.close()
    theirs = {"version": 3, "records": {}}
    theirs["walks"] = json.loads((tmp_path / "away" / "walks.json").read_text())
    start("S....E").press("right right right")
    drop(player := start(), tmp_path / "theirs.json", json.dumps(theirs))
    assert "merged" in player.words
    assert start("S....E").where == (0, 3)
