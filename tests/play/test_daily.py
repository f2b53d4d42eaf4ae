"""The daily puzzle: its list, its card, its story, and the streak."""

import json
import os
import time
from datetime import UTC, date, datetime, timedelta
from statistics import median

import pytest
from rulebook import Rulebook

from game.files import LEVELS
from game.formats import read_file, read_text
from game.machine import machine
from game.machine.interface import Handover
from game.maze.codes import PuzzleCode
from game.play import daily
from game.play.daily import ListedDay, listed_puzzles, mirrored
from game.saves.catalog import Catalog
from game.saves.keys import fingerprint
from game.saves.progress import Progress
from game.saves.stories import Effort
from game.solver import par
from scripts.puzzles.measure import score_of
from scripts.puzzles.search import is_a_puzzle

FIRST, TUESDAY = date(2027, 1, 1), date(2027, 1, 5)
PUZZLES = listed_puzzles()


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(moment):
        monkeypatch.setattr("time.time", moment.timestamp)

    set_to(datetime(2027, 1, 5, 21, 30, 30))
    return set_to


@pytest.fixture
def clipboard(monkeypatch):
    copied = []

    def share_text(text):
        copied.append(text)
        return Handover.COPIED

    monkeypatch.setattr(machine, "share_text", share_text)
    monkeypatch.setattr(machine, "pasted_text", lambda: copied[-1])
    return copied


def turned_and_mirrored(maze):
    lines = maze.lines()
    for _ in range(4):
        lines = ["".join(column) for column in zip(*reversed(lines), strict=True)]
        yield from (tuple(lines), tuple(reversed(lines)))


def first_move(player):
    way, _ = player.walk.graph.landings(player.walk.position)[0]
    return ["up", "down", "left", "right"][way]


@pytest.mark.parametrize("weekday", range(7))
def test_every_puzzle_and_its_mirror_is_small_has_forks_and_needs_all_of_itself(weekday):
    mazes = PUZZLES[weekday::7]
    assert len({(maze.rules, maze.keys, maze.portals) for maze in mazes}) == 1
    for maze in mazes:
        moves = Rulebook(maze.lines(), maze.depth).fewest_moves()
        assert (maze.flaw, mirrored(maze).flaw) == (None, None)
        assert 6 <= moves == par(maze) == par(mirrored(maze)) <= 40
        assert max(maze.rows, maze.cols) <= 13
        assert is_a_puzzle(maze), maze.lines()


def test_the_list_is_whole_weeks_of_different_puzzles_which_are_no_levels():
    assert len(PUZZLES) % 7 == 0
    assert len(PUZZLES) >= 53 * 7
    assert median(map(score_of, PUZZLES)) >= 20
    levels = [read_file(path).level.maze for path in LEVELS.rglob("*.txt")]
    shapes = [min(turned_and_mirrored(maze)) for maze in PUZZLES + levels]
    assert len(set(shapes)) == len(shapes)


@pytest.mark.parametrize(
    ("day", "grid"),
    [
        ("2027-01-01", "1a26a40672c080537007"),
        ("2027-01-02", "63df62de6b78958f5029"),
        ("2027-07-04", "e5227e2a953da79c763b"),
        ("2028-01-06", "92c38895ca36cdcea666"),
        ("2028-01-07", "854e91bad2bc0801b284"),
    ],
)
def test_the_puzzle_of_a_date_never_changes(day, grid):
    assert fingerprint(ListedDay(date.fromisoformat(day)).maze) == grid


def test_the_list_comes_round_again_mirrored_and_then_as_it_was():
    lap = timedelta(len(PUZZLES))
    maze = ListedDay(TUESDAY).maze
    assert ListedDay(TUESDAY + lap).maze == mirrored(maze) != maze
    assert ListedDay(TUESDAY + 2 * lap).maze == maze


def test_an_addition_changes_no_day_before_its_first(tmp_path, monkeypatch):
    added = date(2029, 1, 1)
    before = ListedDay(added - timedelta(1)).maze
    longer = daily.DAILY_PUZZLES.read_text() + daily.as_list(added, PUZZLES[5:12])
    (path := tmp_path / "daily.txt").write_text(longer)
    monkeypatch.setattr(daily, "DAILY_PUZZLES", path)
    monkeypatch.setattr(daily, "_parts", daily._parts.__wrapped__)
    assert (ListedDay(added - timedelta(1)).maze, ListedDay(added).maze) == (before, PUZZLES[5])


@pytest.mark.parametrize("day", ["2027-01-05", "2027/1/5", "2027.01.05"])
def test_generate_prints_the_puzzle_of_a_day(clew, day):
    level = read_text(clew("generate", "--day", day).out).level
    assert (level.title[""], level.maze) == ("No. 5 · 5 Jan 2027", PUZZLES[4])


def test_a_day_before_2027_keeps_its_puzzle(clew):
    by_code = clew("generate", "--kind", "dark", "--difficulty", "easy", "--seed", "20261229")
    assert clew("generate", "--day", "2026-12-29").out == by_code.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["2027-02-30"], "no such date"),
        (["generate", "--day", "2027-13-01"], "no such date"),
        (["generate", "--day", "5/1/27"], "written as 2027-01-05"),
        (["generate", "--day", "2027-01-05", "--seed", "3"], "--day takes no"),
    ],
)
def test_a_bad_date_is_refused(clew, arguments, cause):
    result = clew(*arguments)
    assert (result.status, cause in result.err) == (2, True)


def test_an_old_code_for_a_day_in_2027_is_only_an_endless_puzzle(start, set_clock):
    player = start(code=PuzzleCode("minotaur", "medium", 20270101))
    player.walk_out()
    assert (player.app.progress.days, "Next level" in player.words) == (set(), True)


def test_the_story_of_the_first_solve_outlasts_a_restart_of_the_game_and_a_better_try(
    start, set_clock, clipboard
):
    player = start()
    player.choose("Home", "Today’s puzzle")
    assert player.title == "Clew: No. 5 · 5 Jan 2027"
    player.press(f"h {first_move(player)} u {first_move(player)} r")
    player = start()
    player.walk_out()
    player.press("enter r")
    player.walk_out()
    player.press("enter")
    moves = player.walk.moves
    told = f"★☆★ {moves} moves, par {moves}\n🔁 1 restart  👣 1 undo  💡 with help"
    assert clipboard == [f"Clew: No. 5 · 2027-01-05\n{told}"] * 2


def test_help_that_was_taken_before_any_move_is_remembered(start, set_clock):
    player = start(code=ListedDay(TUESDAY))
    player.press("h")
    player = start()
    player.walk_out()
    assert "with help" in player.words


def test_a_day_that_has_no_story_shares_its_moves_alone(start, folder, set_clock, clipboard):
    folder.mkdir(exist_ok=True)
    (folder / "progress.json").write_text(json.dumps({"version": 3, "days": [str(TUESDAY)]}))
    player = start(code=ListedDay(TUESDAY))
    player.walk_out()
    player.press("enter")
    moves = player.walk.moves
    assert clipboard[0].splitlines()[1:] == [f"🧶 {moves} moves, par {moves}"]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("chat", ["{}", "Look! {} Can you beat that?"])
def test_a_shared_result_opens_the_same_day_after_midnight(
    start, set_clock, clipboard, language, chat
):
    player = start(code=ListedDay(TUESDAY))
    player.app.settings.change("language", language)
    player = start()
    player.walk_out()
    set_clock(datetime(2027, 1, 6, 0, 5))
    player.press("enter")
    clipboard.append(chat.format(clipboard[0] if chat == "{}" else " ".join(clipboard[0].split())))
    friend = start()
    friend.press("ctrl+v")
    assert friend.walk.maze == PUZZLES[4]


def test_the_card_tells_the_streak_and_what_comes_tomorrow_and_when(start, set_clock):
    player = start(code=ListedDay(TUESDAY))
    player.walk_out()
    assert "1 day in a row" in player.words
    assert "Tomorrow: Ice + box + key in 2 h 30 min" in player.words


def test_solving_a_missed_day_mends_the_streak(start, set_clock):
    for day in 3, 5:
        start(code=ListedDay(date(2027, 1, day))).walk_out()
    player = start()
    player.choose("Home")
    assert "1 day in a row" in player.words
    player.click("Past days ›")
    player.click("4")
    player.walk_out()
    assert "3 days in a row" in player.words


def test_left_at_home_leads_back_through_the_days(start, set_clock):
    player = start()
    player.choose("Home")
    player.press("down left left right pageup enter")
    assert player.title == f"Clew: {PuzzleCode.of_day(date(2026, 12, 31))}"


def test_todays_puzzle_follows_midnight(start, set_clock):
    player = start()
    player.choose("Home")
    set_clock(datetime(2027, 1, 6, 0, 0, 1))
    player.click("Today’s puzzle")
    assert player.title == "Clew: No. 6 · 6 Jan 2027"


@pytest.fixture
def furthest_behind():
    before = os.environ.pop("TZ", None)
    os.environ["TZ"] = "<-12>12"
    time.tzset()
    yield
    del os.environ["TZ"]
    os.environ |= {"TZ": before} if before else {}
    time.tzset()


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set")
@pytest.mark.parametrize(("day", "counts"), [(5, True), (6, True), (7, False)])
def test_a_day_counts_once_it_has_begun_anywhere(start, set_clock, furthest_behind, day, counts):
    set_clock(datetime(2027, 1, 5, 11, tzinfo=UTC))  # the 4th here, and the 6th at UTC+14
    player = start(code=ListedDay(date(2027, 1, day)))
    assert ("does not count yet" in player.words) != counts
    player.walk_out()
    assert bool(player.app.progress.days) == counts


def test_a_player_is_told_of_the_daily_puzzle_once_after_the_opening(start, folder):
    player = start()
    told = []
    for entry in Catalog(LEVELS, folder).main_line[6:9]:
        player.app.flow.playing.play_entry(entry)
        player.settle()
        player.walk_out()
        told.append("every day" in player.words)
    assert told == [False, True, False]


def test_tries_in_another_game_and_at_a_copy_of_the_file_stay_in_the_story(
    start, folder, set_clock, clew
):
    player = start(code=ListedDay(TUESDAY))
    player.press(f"{first_move(player)} u")
    start(clew("generate", "--day", str(TUESDAY)).out).walk_out()
    player = start(code=ListedDay(TUESDAY))
    Progress(folder, print).add_effort(TUESDAY, Effort(2, 1, helped=True))
    player.walk_out()
    assert "2 restarts, 2 undos, with help" in player.words


def test_a_merge_keeps_the_earlier_story_and_the_tries_of_both(tmp_path, set_clock):
    one, other = (Progress(tmp_path / name, print) for name in "ab")
    one.add_effort(TUESDAY, Effort(helped=True))
    one.add_day(TUESDAY, 30)
    one.add_effort(FIRST, Effort(3, 0, helped=True))
    set_clock(datetime(2027, 1, 6))
    other.add_day(TUESDAY, 16)
    other.add_effort(FIRST, Effort(1, 2))
    other.merge(one.as_data())
    other.add_day(FIRST, 20)
    assert other.stories[TUESDAY] == one.stories[TUESDAY]
    assert other.stories[FIRST].effort == Effort(3, 2, helped=True)


def test_the_editor_asks_before_it_puts_help_into_the_story(start, set_clock):
    player = start(code=ListedDay(TUESDAY))
    player.press("e")
    assert "Open the editor?" in player.words


def test_a_result_that_has_lost_its_heading_still_opens_its_day(start, clipboard):
    player = start()
    clipboard.append("No. 5 · 2027\u201101\u201105\n★★☆ 19 moves, par 16")
    player.press("ctrl+v")
    assert player.walk.maze == PUZZLES[4]
