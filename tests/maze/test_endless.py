"""Generated puzzles, their codes, and the puzzle of the day."""

import hashlib
import time
from datetime import date, timedelta
from functools import partial

import pytest
from rulebook import Rulebook, puzzle_of

from game.formats import read_text
from game.machine.desktop.clipboard import copy_text
from game.maze.codes import DIFFICULTIES, KINDS, PuzzleCode
from game.solver import par as par_of

# The symbols of each kind's rule, and what is left where the rule is taken away.
RULES = {
    "keys": ("abcd", "."),
    "portals": ("12345678", "."),
    "arrows": ("^v<>", "."),
    "ice": ("~", "."),
    "minotaur": ("M", "."),
    "boxes": ("@", "#"),
}
# A code must give the same puzzle on every machine, and in every release.
GRIDS = {
    "maze": "c3bee153",
    "keys": "234cd9a2",
    "portals": "5f40c93e",
    "dark": "7806bc8b",
    "arrows": "dcc4a1d9",
    "ice": "a518c3fb",
    "minotaur": "d9f83203",
    "boxes": "b03928df",
}


def fewest_moves(lines, symbols="", instead="."):
    table = str.maketrans(symbols, instead * len(symbols))
    return Rulebook([line.translate(table) for line in lines]).fewest_moves()


@pytest.mark.parametrize("kind", KINDS)
def test_each_puzzle_has_a_route_needs_its_rule_and_is_harder_than_the_one_before(clew, kind):
    texts = [
        clew("generate", "--kind", kind, "--difficulty", rank, "--seed", 7).out
        for rank in DIFFICULTIES
    ]
    levels = [read_text(text).level for text in texts]
    pars = [fewest_moves(level.maze.lines()) for level in levels]
    if kind == "boxes":
        shallower = (puzzle_of(level.maze.lines(), depth) for depth, level in enumerate(levels))
        assert list(map(par_of, shallower)) == [None] * 3
    else:
        assert pars[0] < pars[1] < pars[2]
    for level, par in zip(levels, pars, strict=True):
        assert bool(level.light) == (kind == "dark")
        if kind in RULES:
            assert fewest_moves(level.maze.lines(), *RULES[kind]) != par
    cells = b"".join(level.maze.cells for level in levels)
    assert hashlib.sha256(cells).hexdigest()[:8] == GRIDS[kind]


@pytest.mark.parametrize(
    "options", ["", "9x9 --kind ice", "9x9 --difficulty easy", "--kind ice --loops 0", "--kind x"]
)
def test_a_kind_and_a_size_do_not_mix(clew, options):
    result = clew("generate", *options.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("text", ["ice-easy-48", " Ice Easy 048\r\n", "“ICE–easy–48”."])
def test_a_pasted_code_gives_the_puzzle_of_the_command(start, clew, text):
    player = start()
    copy_text(text)
    player.press("ctrl+v")
    made = clew("generate", "--kind", "ice", "--difficulty", "easy", "--seed", 48).out
    assert (player.title, player.walk.maze) == ("Clew: ice-easy-48", read_text(made).level.maze)


def test_a_typed_code_plays_is_resumed_and_leads_to_the_next(start):
    player = start(size=(1280, 720))
    player.choose("Home", "Endless mazes", "Enter a code")
    player.type("maze-silly-3")
    player.press("enter")
    assert "A code is a kind" in player.words
    player.press("down up")
    player.type("maze-easy-3")
    player.press("enter right down")
    where = player.where
    player = start()
    assert (player.title, player.where) == ("Clew: maze-easy-3", where)
    player.walk_out()
    player.press("enter")
    assert player.title == "Clew: maze-easy-4"


def test_a_kind_and_a_difficulty_are_two_clicks(start):
    player = start(size=(1280, 720))
    player.choose("Home", "Endless mazes", "Keys and doors", "Medium")
    assert player.title.startswith("Clew: keys-medium-")


def test_the_puzzle_of_the_day_counts_once(start):
    for days in "0 days", "1 day", "1 day":
        player = start(size=(1280, 720))
        player.choose("Home")
        player.press("down")
        assert f"{days} solved" in player.words
        player.press("enter")
        assert player.title == f"Clew: {PuzzleCode.of_day(date.today())}"
        player.walk_out()


def test_from_2027_the_days_bring_every_kind_but_the_dark_and_earlier_ones_stay():
    assert str(PuzzleCode.of_day(date(2026, 12, 29))) == "dark-easy-20261229"
    assert str(PuzzleCode.of_day(date(2027, 1, 1))) == "minotaur-medium-20270101"
    codes = [PuzzleCode.of_day(date(2027, 1, 1) + timedelta(days)) for days in range(56)]
    assert len({(code.kind, code.difficulty) for code in codes}) == (len(KINDS) - 1) * len(
        DIFFICULTIES
    )
    assert "dark" not in {code.kind for code in codes}


def test_an_earlier_day_is_played_by_a_click_or_by_keys(start):
    monday = date.today() - timedelta(date.today().weekday() + 7)
    player = start(size=(1280, 720))
    player.choose("Home", "‹", "M")
    assert player.title == f"Clew: {PuzzleCode.of_day(monday)}"
    player.choose("Home")
    player.press("down left left right enter")
    assert player.title == f"Clew: {PuzzleCode.of_day(date.today() - timedelta(1))}"


def test_todays_puzzle_follows_midnight(start, monkeypatch):
    player = start(size=(1280, 720))
    player.choose("Home")
    tomorrow = date.today() + timedelta(1)
    monkeypatch.setattr("time.time", partial(lambda now: now() + 24 * 3600, time.time))
    player.click("Today’s puzzle")
    assert player.title == f"Clew: {PuzzleCode.of_day(tomorrow)}"


@pytest.mark.parametrize(("days", "counts"), [(1, True), (2, False)])
def test_tomorrows_code_counts_for_its_day_and_a_later_one_says_that_it_does_not(
    start, days, counts
):
    day = date.today() + timedelta(days)
    player = start(size=(1280, 720), code=PuzzleCode.of_day(day))
    assert ("does not count yet" in player.words) != counts
    player.walk_out()
    assert player.app.progress.days == ({day} if counts else set())
