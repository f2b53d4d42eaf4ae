"""Generated puzzles, their codes, and the puzzle of the day."""

import hashlib

import pytest
from rulebook import Rulebook, puzzle_of

from game.formats import read_text
from game.machine.desktop.clipboard import copy_text
from game.maze.codes import DIFFICULTIES, KINDS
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
