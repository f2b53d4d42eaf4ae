import errno
import json
import os
import re
import shutil
import subprocess
import sys
import zlib
from base64 import b64encode
from dataclasses import replace
from pathlib import Path

import pytest
from samples import BOXES, PROJECT
from textbook import maze_of
from tour import level_text

from game.formats import Level, read_text
from game.saves.keys import fingerprint
from game.saves.progress import Progress, Record
from game.saves.store import Kind, Store

SHORT = "S..E"


def record(folder, text=SHORT, light=None):
    return Progress(folder, print).record(Level(maze_of(text), light=light))


def in_another_game(folder, script):
    prelude = (
        "import os, sys; from pathlib import Path; from game.maze import Maze;"
        "from game.formats import Level;"
        "from game.saves.progress import *; progress = Progress(Path(sys.argv[1]), print)\n"
    )
    return subprocess.Popen([sys.executable, "-c", prelude + script, folder], cwd=PROJECT)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("right right right", Record(3, 3)),
        ("right left right right right", Record(2, 5)),
        ("right left u right right", Record(3, 3)),
        ("right h u right right right", Record(2, 3)),
        ("space esc right right right", Record(2, 3)),
        ("h r right right right", Record(3, 3)),
        ("space enter", None),
        ("right right right r h right left right right right", Record(3, 3)),
    ],
)
def test_stars_are_for_walking_out_for_no_help_and_for_par(start, folder, keys, expected):
    start(SHORT).press(keys)
    assert record(folder) == expected


def test_the_editor_counts_as_help(start, folder):
    player = start(SHORT)
    player.press("e")
    player.choose("Leave the editor")
    player.walk_out()
    assert record(folder) == Record(2, 3)


def test_the_game_reopens_where_it_was_and_records_follow_a_renamed_level(start, levels):
    player = start()
    player.walk_out()
    player.press("enter")
    for path, name in zip(sorted(levels.rglob("*.txt")), ["z.txt", "y.txt"], strict=True):
        text = path.read_text(encoding="utf-8").replace("title: ", "title: New ")
        (levels / name).write_text(text, encoding="utf-8")
        path.unlink()
    (levels / "a.txt").write_text(SHORT)
    player = start()
    assert player.title == "Clew: New Key First"
    player.choose("Home")
    records = {card.title(): card.record for card in player.screen.shelf.cards}
    assert records["New A Loose End"].moves == 10


def test_a_record_does_not_pass_to_a_changed_grid(start, folder):
    start("S..E\n####").walk_out()
    assert record(folder, "S..E ####")
    assert not record(folder, "S..E ###.")
    assert not record(folder, "S. .E ## ##")


@pytest.mark.parametrize("name", ["progress", "settings", "walks"])
@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"version": 1, "rec',
        b"\xff\xfe",
        b"[]",
        b"[" * 200_000,
        b'{"version": 1, "records": 3, "volume": "x", "walks": 3}',
    ],
    ids=["empty", "cut", "binary", "list", "deep", "wrong"],
)
def test_a_damaged_file_is_set_aside_and_the_player_is_told(start, folder, name, content):
    folder.mkdir()
    (folder / f"{name}.damaged").write_text("an earlier one")
    (folder / f"{name}.json").write_bytes(content)
    player = start()
    assert f"{name}.json was damaged" in player.words
    player.press("enter m right")
    player.wait(2, frame=1)
    player.walk_out()
    assert (folder / f"{name}.damaged").read_text() == "an earlier one"
    assert (folder / f"{name}-2.damaged").read_bytes() == content
    assert json.loads((folder / f"{name}.json").read_text())["version"] >= 1


@pytest.mark.parametrize("name", ["progress.json", "settings.json"])
def test_a_file_from_a_newer_version_is_left_untouched(start, folder, name):
    folder.mkdir()
    (folder / name).write_text(newer := '{"version": 99, "records": "in a new form"}')
    player = start()
    assert "newer Clew" in player.words
    player.press("enter m")
    player.walk_out()
    assert (folder / name).read_text() == newer


def test_a_data_folder_of_the_first_release_opens_whole(start, folder):
    shutil.copytree(
        Path(__file__).parent / "data" / "release-1.0", folder, copy_function=shutil.copy
    )
    player = start()
    settings = player.app.settings
    assert (record(folder), player.title) == (Record(2, 5), "Clew: Wrong Turn")
    assert (settings.theme, settings.volume, settings.walking_speed) == ("light", 20, 16)
    player.choose("Home")
    assert "Long walks" in player.words
    assert "5 / 33" in player.words
    player.click("Editor and my levels")
    player.click("Lanterns")
    assert "/ par 9 " in player.words
    player.open_editor()
    level = player.screen.draft.level
    assert (level.title, level.light) == ({"": "Half", "zh": "一半"}, 4)
    assert level.maze.lines() == ["S1.", "m.V", "..."]
    assert not list(folder.rglob("*.damaged"))


def test_each_kind_of_file_is_migrated_from_its_own_version(tmp_path):
    (path := tmp_path / "a.json").write_text('{"version": 1, "count": 1}')
    migrations = (lambda data: {"total": data["count"]}, lambda data: {"total": data["total"] * 10})
    store = Store(path, Kind(lambda data: "total" in data, migrations), print)
    assert store.load() == {"version": 3, "total": 10}
    store.update(lambda data: data.update(more=1))
    assert store.load() == json.loads(path.read_text()) == {"version": 3, "total": 10, "more": 1}


def test_games_open_at_once_lose_no_record(folder):
    script = (
        "for n in range({}, 40, 3):"
        " progress.add_record(Level(Maze(1, n + 2, b'S%bE' % (b'.' * n))), Record(3, n + 1))"
    )
    games = [in_another_game(folder, script.format(first)) for first in range(3)]
    assert [game.wait() for game in games] == [0, 0, 0]
    assert [record(folder, f"S{'.' * n}E") for n in range(40)] == [
        Record(3, n + 1) for n in range(40)
    ]


@pytest.mark.parametrize("killed_at", ["fsync", "replace"])
def test_a_process_killed_while_saving_loses_nothing(start, folder, killed_at):
    start(SHORT).walk_out()
    script = f"os.{killed_at} = lambda *_: os.kill(os.getpid(), 9)\n"
    script += "progress.add_record(Level(Maze(1, 2, b'SE')), Record(3, 1))"
    game = in_another_game(folder, script)
    assert game.wait() != 0
    start("S.E").walk_out()
    assert (record(folder), record(folder, "S.E")) == (Record(3, 3), Record(3, 2))


def test_a_read_only_folder_still_lets_you_play_and_saves_once_it_can(start, folder, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EROFS, "Read-only file system")

    player = start()
    with monkeypatch.context() as read_only:  # permissions alone would not stop root
        read_only.setattr(os, "mkdir", refuse)
        player.walk_out()
        assert "Read-only file system" in player.words
        player.press("enter enter")
        assert player.title == "Clew: Key First"
    player.walk_out()
    assert len(json.loads((folder / "progress.json").read_text())["records"]) == 2


def test_settings_are_changed_by_keyboard_or_mouse_and_kept(start, clew):
    player = start()
    player.choose("Home", "Settings")
    player.click("Theme")
    player.press("down down left up up up left")
    assert "设置" in player.words
    player = start()
    assert player.title == "Clew: 线头"
    assert (player.app.settings.theme, player.app.settings.volume) == ("light", 50)
    assert "内容为空" in clew("solve", "-").err


def test_one_move_over_par_loses_the_star(start, folder):
    text = "portals: 1\n\n1S.E1\n"
    start(text).press("right right")
    start(other := "portals: 1\n\n1S..E1\n").press("right right right")
    stars = [Progress(folder, print).record(read_text(it).level) for it in (text, other)]
    assert stars == [Record(3, 2), Record(2, 3)]


def test_the_best_stars_of_all_tries_are_kept(start, folder):
    start(SHORT).press("h right left right right right")
    start(SHORT).press("right right right")
    start(SHORT).press("h right left right right right")
    assert record(folder) == Record(3, 3)


def test_the_same_grid_under_other_rules_has_its_own_record(start, folder):
    start(BOXES).walk_out()
    levels = [read_text(BOXES.replace("depth: 3", f"depth: {it}")).level for it in (3, 4)]
    assert [bool(Progress(folder, print).record(it)) for it in levels] == [True, False]


def test_a_lit_copy_shares_neither_the_record_nor_the_map_of_a_dark_level(start, folder):
    dark = "light: 1\n\nS......E\n"
    player = start(dark)
    player.press("right right right r")
    seen = bytes(player.screen.sight.seen)
    start("S......E").walk_out()
    assert (record(folder, "S......E", 1), bytes(start(dark).screen.sight.seen)) == (None, seen)


def test_stored_records_and_maps_stay_with_their_levels(start, folder):
    shipped, opened = level_text("night-watch"), "light: 2\n\nS......E\n"
    levels = [read_text(it).level for it in (shipped, opened)]
    grids = [fingerprint(it.maze) for it in levels]
    records = {grid: {"stars": 1, "moves": 999, "thread": ""} for grid in grids}
    seen = [b64encode(zlib.compress(b"\1" * it.maze.size)).decode() for it in levels]
    walks = [{"acts": "", "helped": False, "seconds": 0, "seen": it} for it in seen]
    folder.mkdir()
    (folder / "progress.json").write_text(json.dumps({"version": 2, "records": records}))
    stored = {"version": 1, "walks": dict(zip(grids, walks, strict=True))}
    (folder / "walks.json").write_text(json.dumps(stored))
    assert Progress(folder, print).record(replace(levels[0], light=None)) is None
    for text, level in zip((shipped, opened), levels, strict=True):
        start(re.sub("light: .*", "", text)).walk_out()
        assert Progress(folder, print).record(level) == Record(1, 999)
        assert all(start(text).screen.sight.seen)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows locks files in another way")
@pytest.mark.parametrize("code", [errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_drive_with_no_locks_is_still_saved_to(start, folder, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr("fcntl.flock", refuse)
    player = start(SHORT)
    player.walk_out()
    assert record(folder) == Record(3, 3)


def test_past_the_limit_the_oldest_walk_is_dropped(start, monkeypatch):
    monkeypatch.setattr("game.saves.walks.MOST_WALKS", 2)
    mazes = ["S..E", "S...E", "S....E"]
    for maze in mazes:
        start(maze).press("right")
    assert [start(maze).walk.moves for maze in mazes] == [0, 1, 1]
