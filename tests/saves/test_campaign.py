"""Playing through the shipped levels."""

from rulebook import Rulebook

from game.files import LEVELS
from game.saves.catalog import Catalog


def walk_through(player, entries):
    for entry in entries:
        maze = entry.level.maze
        assert player.title == f"Clew: {entry.title}"
        player.walk_out()
        assert player.walk.moves == Rulebook(maze.lines(), maze.depth).fewest_moves()
        player.press("enter")


def test_next_level_keeps_to_its_line_and_the_main_one_leads_to_the_ending(start, folder):
    player, catalog = start(), Catalog(LEVELS, folder)
    walk_through(player, catalog.main_line)
    player.wait(18, frame=6)
    assert f"through {len(catalog.main_line)} mazes" in player.words
    assert "It was all inside one box" in player.words
    player.press("enter")
    for entries in catalog.chapters.values():
        if entries[0] not in catalog.main_line:
            player.pick(entries[0].title)
            walk_through(player, entries)
    stars = 3 * len(catalog.main_line)
    assert f"{stars} / {stars}" in player.words
    assert {player.app.progress.record(entry.level).stars for entry in catalog.entries} == {3}
