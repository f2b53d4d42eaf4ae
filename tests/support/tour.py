"""A walk through every screen, for tests that look at each."""

from datetime import date

import pygame
from drawings import round_maze

from game.files import LEVELS
from game.saves.catalog import Catalog
from game.strings import say

NO_ENDS = "#######\n#..#..#\n#.....#\n##...##\n#######\n"


def level_path(name):
    """A shipped level, by its file's name without the number."""
    return next(LEVELS.rglob(f"??-{name}.txt"))


def level_text(name):
    return level_path(name).read_text(encoding="utf-8")


def drop(player, path, text):
    path.write_text(text, encoding="utf-8")
    player.post(pygame.DROPFILE, file=str(path))
    player.settle()


def every_screen(player, folder):
    """Yields a name at each screen. It starts on the first level."""
    yield "first level"
    player.press("f1")
    yield "help"
    player.press("esc esc")
    yield "pause"
    player.press("esc")
    player.choose(say("menu.export"))
    yield "export"
    player.press("esc esc")
    player.choose(say("menu.home"))
    for name in "open", "settings":
        player.click(say(f"menu.{name}"))
        yield name
        player.press("esc")
    player.click(f"{say('daily.calendar')} ›")
    yield "calendar"
    player.press("esc")
    for name in "chapter.classroom", "chapter.own", "menu.endless":
        player.click(say(name))
        player.wait(0.2)
        yield name
    for name, keys in ("difficulty", "enter right enter"), ("code", "right " * 7 + "enter"):
        player.press(keys)
        yield name
        player.press("esc")
    player.press("right enter")
    yield "custom"
    player.press("esc esc right left right e")
    yield "edit question"
    player.press("esc")
    player.walk_out()
    player.press("c")
    player.wait(4, frame=0.5)
    yield "result"
    player.click(say("result.gif"))
    yield "GIF of the walk"
    player.press("esc esc")
    player.pick(Catalog(LEVELS, folder / "none").main_line[-1].title)
    player.walk_out()
    player.press("enter")
    player.wait(12, frame=2)
    yield "ending"
    player.app.flow.playing.play_day(date(2027, 9, 23))
    player.settle()
    yield "daily puzzle"
    player.walk_out()
    yield "daily result"
    drop(player, folder / "idea.txt", level_text("by-a-thread"))
    player.press("up up down down right h")
    player.wait(8, frame=1)
    yield "idea"
    player.press("space c")
    yield "code with boxes"
    player.press("c")

    drop(player, folder / "dark.txt", level_text("night-watch"))
    player.tap(*["left"] * 5, "up", "up", *["right"] * 7, *["up"] * 6, "h")
    player.wait(1, frame=0.2)
    yield "dark"
    drop(player, folder / "bull.txt", level_text("bull-by-the-horns"))
    player.press("right right up h")
    player.wait(6, frame=1)
    yield "no way out"
    drop(player, folder / "lesson.txt", level_text("first-is-not-best"))
    player.press("space" + " right" * 12)
    yield "first"
    player.press("c")
    yield "plain search"
    player.press("enter right right")
    yield "the way"
    player.press("enter")
    yield "end of the way"
    player.press("c tab tab ] ]")
    yield "all"
    player.press("t")
    yield "table"
    player.press("esc f1")
    yield "auto-solve help"
    player.press("esc tab" + " right" * 6)
    yield "shortest"
    player.press("tab" + " right" * 40)
    yield "stack"
    player.press("tab" + " right" * 20)
    yield "queue"
    player.press("tab l" + " right" * 40)
    yield "textbook"
    player.press("esc")
    drop(player, folder / "room.txt", "S...#E\n....##\n....##\n")
    player.press("space f enter")
    yield "forgetting"

    drop(player, folder / "mine.py", (LEVELS.parent / "examples" / "my_maze.py").read_text())
    yield "run it?"
    player.press("down enter")
    player.press("home" + " right" * 30)
    yield "traced"
    player.press("f1")
    yield "traced help"
    player.press("esc")

    drop(player, folder / "keys.txt", level_text("the-labyrinth"))
    player.press("e down enter")
    yield "editor"
    for name, key in (
        ("details", "t"),
        ("fill", "g"),
        ("idea form", "h"),
        ("editor help", "f1"),
        ("editor menu", "esc"),
    ):
        player.press(key)
        yield name
        player.press("esc")
    drop(player, folder / "ends.txt", NO_ENDS)
    yield "pick the ends"
    player.press("esc")
    round_maze().save(folder / "round.png")
    player.post(pygame.DROPFILE, file=str(folder / "round.png"))
    player.settle()
    yield "a picture"
    player.choose(say("menu.reread"))
    yield "follow the ink"
    player.press("esc")
    drop(player, folder / "walls.txt", "##%%\n#S.%\n#.E%\n##%%\n")
    yield "which wall"
    player.press("esc")
    drop(player, folder / "bad.txt", "#####\n#S?E#\n#####\n")
    yield "refusal"
