from collections import Counter
from itertools import groupby, permutations
from pathlib import Path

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
from game.saves.catalog import Catalog
from game.saves.keys import key_of
from game.solver import SOLVERS, Plan, par, solve
from scripts.puzzles.measure import Explorer, score_of
from scripts.puzzles.traits import traits_of

CAMPAIGN = {path.stem[3:]: read_file(path).level for path in sorted(LEVELS.rglob("*.txt"))}
every_level = pytest.mark.parametrize("level", CAMPAIGN.values(), ids=CAMPAIGN)


@pytest.fixture
def catalog(tmp_path):
    return Catalog(LEVELS, tmp_path)


def features(level):
    extras = {"keys": level.maze.keys, "portals": level.maze.portals, "dark": level.light}
    return {*level.maze.rules, *(name for name, has in extras.items() if has)}


def test_every_rule_has_its_levels_and_every_level_both_languages():
    rules = Counter(rule for level in CAMPAIGN.values() for rule in level.maze.rules)
    assert rules >= Counter({"arrows": 10, "ice": 12, "minotaur": 10, "boxes": 16})
    assert all({*level.title} == {*level.about} == {"", "zh"} for level in CAMPAIGN.values())


def test_the_first_eight_levels_are_short_and_bring_one_rule_each(catalog):
    assert catalog.main_line[:8] == catalog.chapters["first steps"]
    levels = [entry.level for entry in catalog.main_line[:8]]
    assert [level.title[""] for level in levels[:2]] == ["A Loose End", "Key First"]
    assert sum(par(level.maze) for level in levels) < 160
    taught = ["", "keys", "ice", "portals", "arrows", "minotaur", "minotaur", "boxes"]
    assert [" ".join(features(level)) for level in levels] == taught


@pytest.fixture
def after_the_opening(catalog):
    return [entry.level for entry in catalog.main_line[8:]]


def test_the_main_line_is_short_puzzles_with_forks_and_half_of_them_have_boxes(after_the_opening):
    mazes = [level.maze for level in after_the_opening]
    scores = list(map(score_of, mazes))
    assert len(mazes) >= 28
    assert max(map(par, mazes)) <= 50
    assert 2 * sum(bool(maze.boxes) for maze in mazes) >= len(mazes)
    assert 3 * sum(score >= 10 for score in scores) >= 2 * len(mazes)
    assert sum(score <= 5 for score in scores) <= 5
    assert mazes[-1].rules >= {"boxes", "minotaur"} <= mazes[-2].rules


def test_no_three_levels_in_a_row_have_the_same_rules(catalog):
    rules = [entry.level.maze.rules for entry in catalog.main_line[7:]]
    assert max(len(list(same)) for _, same in groupby(rules)) < 3


def test_each_level_after_the_opening_asks_a_question_and_has_an_idea(after_the_opening):
    for level in after_the_opening:
        assert level.about[""].endswith("?")
        assert {*level.idea} == {"", "zh"}
        assert level.light is None


def test_by_level_15_a_player_has_slid_through_a_box_and_taken_a_key_in_a_copy(catalog):
    on_ice = set()
    for maze in (entry.level.maze for entry in catalog.main_line[:15]):
        explorer = Explorer(maze)
        on_ice |= (
            traits_of(maze, explorer.rules, explorer.solve()) if "ice" in maze.rules else set()
        )
    assert on_ice >= {"dive", "key in a copy"}


def test_the_folders_read_in_playing_order_and_classroom_follows_the_main_line(catalog):
    assert [entry.path for entry in catalog.main_line] == sorted(LEVELS.glob("main-line/*"))
    assert [int(entry.path.name[:2]) for entry in catalog.main_line] == [
        entry.number for entry in catalog.main_line
    ]
    sides = [name for name, line in catalog.chapters.items() if line[0] not in catalog.main_line]
    assert sides == [
        "classroom",
        *(it.name.replace("-", " ") for it in sorted(LEVELS.glob("side/*"))),
    ]


def test_a_file_that_is_put_in_levels_joins_the_chapter_that_it_names(levels, tmp_path):
    for name, chapter in ("00-mine", "first steps"), ("another", "caves"):
        (levels / f"{name}.txt").write_text(f"chapter: {chapter}\n\n####\n#SE#\n####\n")
    catalog = Catalog(levels, tmp_path / "own")
    assert [entry.path.stem for entry in catalog.main_line][1:] == ["02-key-first", "00-mine"]
    assert [entry.path.stem for entry in catalog.chapters["caves"]] == ["another"]


def test_every_level_that_has_shipped_keeps_its_title_and_its_records():
    now = {f"{key_of(level)} {level.title['']}" for level in CAMPAIGN.values()}
    released = (Path(__file__).parent / "data" / "shipped.txt").read_text(encoding="utf-8")
    assert set(released.splitlines()) - now == set()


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
        stand_in = "#" if rule == "boxes" else "."
        assert par(with_floor_for(maze, SYMBOLS[rule], stand_in)) != par(maze), rule


@pytest.mark.parametrize(
    "name",
    [
        "base-case",
        "corner-case",
        "spiral-stair",
        "two-dives",
        "vice-versa",
        "encore",
        "the-way-home",
    ],
)
def test_a_level_needs_all_of_its_depth(name):
    maze = CAMPAIGN[name].maze
    assert par(puzzle_of(maze.lines(), depth=maze.depth - 1)) is None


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
    distances = distances_to_an_exit(Rulebook(maze.lines(), maze.depth))
    states = {position: state_of(maze.graph, position) for position in range(maze.graph.count)}
    left = {position: distances[state] for position, state in states.items() if state in distances}
    for position in sorted(left, key=left.get, reverse=True):
        if position in left:  # or it lay on an earlier hint, which was followed through it
            hint.follow([position])
            hint.ask(True)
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
