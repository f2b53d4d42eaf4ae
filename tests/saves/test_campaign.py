from collections import Counter
from itertools import permutations

import pytest
from rulebook import SYMBOLS, Rulebook, puzzle_of, state_of

from game.files import LEVELS
from game.formats import read_file
from game.maze import Direction
from game.play.hint import Hint
from game.play.playback import Playback
from game.play.puzzle import Puzzle
from game.recording.searched import SearchRecording
from game.render.theme import THEMES, dressed_for
from game.saves.catalog import MAIN_LINE
from game.solver import SOLVERS, Plan, par, solve

CAMPAIGN = {path.stem[3:]: read_file(path).level for path in sorted(LEVELS.glob("*.txt"))}
every_level = pytest.mark.parametrize("level", CAMPAIGN.values(), ids=CAMPAIGN)


def test_every_rule_has_its_levels_and_every_level_both_languages():
    rules = Counter(rule for level in CAMPAIGN.values() for rule in level.maze.rules)
    assert rules >= Counter({"arrows": 4, "ice": 6, "minotaur": 8, "boxes": 7})
    assert all({*level.title} == {*level.about} == {"", "zh"} for level in CAMPAIGN.values())


@pytest.mark.parametrize("chapter", ["arrows", "ice", "the minotaur", "boxes"])
def test_a_new_rule_is_taught_in_under_ten_moves(chapter):
    assert par(next(level for level in CAMPAIGN.values() if level.chapter == chapter).maze) < 10


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_each_chapter_has_its_own_colour(theme):
    chapters = {level.chapter for level in CAMPAIGN.values()}
    assert len({dressed_for(theme, level).wall for level in CAMPAIGN.values()}) == len(chapters)


def with_floor_for(maze, symbols, floor="."):
    table = str.maketrans(symbols, floor * len(symbols))
    return puzzle_of([line.translate(table) for line in maze.lines()], maze.depth)


@pytest.mark.parametrize("name", [name for name, level in CAMPAIGN.items() if level.maze.rules])
def test_a_level_needs_each_of_its_rules(name):
    maze = CAMPAIGN[name].maze
    for rule in maze.rules:
        assert par(with_floor_for(maze, SYMBOLS[rule])) != par(maze), rule
    assert not maze.boxes or par(with_floor_for(maze, "@", "#")) is None


def test_a_level_needs_four_copies_of_depth():
    assert par(puzzle_of(CAMPAIGN["base-case"].maze.lines(), depth=3)) is None


def walk_through(player, chapters):
    for chapter in chapters:
        for level in (level for level in CAMPAIGN.values() if level.chapter == chapter):
            assert player.title == f"Clew: {level.title['']}"
            player.walk_out()
            assert player.walk.moves == Rulebook(level.maze.lines()).fewest_moves()
            player.press("enter")


def test_next_level_keeps_to_its_line_and_the_main_one_leads_to_the_ending(start):
    player = start()
    walk_through(player, MAIN_LINE)
    player.wait(12, frame=6)
    assert "through 49 mazes" in player.words
    player.press("enter")
    for chapter, first in ("Classroom", "Ones and Zeros"), ("Long Walks", "The Manor"):
        player.click(chapter)
        player.click(first)
        walk_through(player, [chapter.lower()])
    assert f"{3 * len(CAMPAIGN)} / {3 * len(CAMPAIGN)}" in player.words


@pytest.mark.parametrize("name", [n for n, v in CAMPAIGN.items() if v.maze.keys or v.maze.portals])
def test_keys_and_portals_are_needed_or_make_the_way_shorter(name):
    maze = CAMPAIGN[name].maze
    for symbols in filter(None, [maze.keys, maze.portals]):
        without = par(with_floor_for(maze, symbols, "~" if "ice" in maze.rules else "."))
        assert without is None or without > par(maze)


def distances_to_an_exit(book):
    """For every state with a way out, by a search backwards over the moves found forwards."""
    comes_from, reached = {book.start: []}, [book.start]
    for state in reached:
        for other in book.moves(state).values():
            if other not in comes_from:
                reached.append(other)
            comes_from.setdefault(other, []).append(state)
    distances = {state: 0 for state in reached if book.is_out(state)}
    for state in (queue := list(distances)):
        for before in comes_from[state]:
            if before not in distances:
                distances[before] = distances[state] + 1
                queue.append(before)
    return distances


@every_level
def test_hints_lead_out_in_the_fewest_moves_from_anywhere(level):
    maze, hint = level.maze, Hint(level.maze)
    distances = distances_to_an_exit(Rulebook(maze.lines()))
    states = {position: state_of(maze.graph, position) for position in range(maze.graph.count)}
    left = {position: distances[state] for position, state in states.items() if state in distances}
    for position in sorted(left, key=left.get, reverse=True):
        if position in left:  # or it lay on an earlier hint, which was followed through it
            hint.follow([position])
            hint.ask(True, [position])
            hint.update(0, budget=10, at_once=True)
            way = hint.hinted.positions[hint.at :]
            assert len(way) - 1 == hint.dots.count(1) == left[position]
            assert way[-1] in maze.graph.exits
            for passed in way:
                left.pop(passed, None)


@every_level
def test_auto_solve_takes_under_thirty_seconds(level):
    solving, seconds = (
        Playback(SearchRecording(level.maze, level.maze.graph.start, Puzzle(level).plan)),
        0,
    )
    while not solving.is_out:
        solving.update(0.05, budget=10, glides=True)
        seconds += 0.05
    assert 2 < seconds < 30


def test_the_lessons_teach_what_they_say():
    def tally(name, **plan):
        return solve(CAMPAIGN[name].maze, Plan(**plan)).tally()

    calls = [tally("which-way-first", order=order).calls for order in permutations(Direction)]
    assert min(calls) == par(CAMPAIGN["which-way-first"].maze) + 1 < max(calls) / 6
    routes = tally("first-is-not-best", solver=SOLVERS["all"])
    assert routes.routes > 2
    assert tally("first-is-not-best").best_moves > routes.best_moves
    assert tally("the-forgetful-room", forget=True).calls > 1000 * tally("the-forgetful-room").calls
