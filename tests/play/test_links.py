import random
import zlib
from base64 import urlsafe_b64encode

import pytest

from game.machine import machine
from game.machine.window import LINK_OPENED
from game.play.sharing.links import link_to_level
from game.strings import use_language

SITE = "http://localhost/clew/"
OWN = "title: <i>50% & more</i>\n\nS..#\n##.E\n"


def follow(player, link):
    player.post(LINK_OPENED, link=link)
    player.settle()


@pytest.mark.parametrize("maze", ["ice-easy-7", "21 35 wilson 4 0", "Fool’s Key", OWN])
def test_a_link_from_the_site_plays_the_same_maze_there_and_on_a_desktop(start, monkeypatch, maze):
    monkeypatch.setattr(machine, "address", SITE)
    machine.copy_text(maze)
    player = start()
    player.press("ctrl+v ctrl+c")
    title, shared = player.title, machine.pasted_text()
    address = shared.split()[-1]
    assert address.startswith(SITE + "#")
    follow(player := start("S.E"), address.partition("#")[2])
    assert player.title == title != "Clew: A Loose End"
    monkeypatch.setattr(machine, "address", "")
    for text in shared, address:
        machine.copy_text(text)
        (player := start("S.E")).press("ctrl+v")
        assert player.title == title


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (link_to_level(OWN)[:-2], "names no maze"),
        (link_to_level(OWN)[:9] + link_to_level(OWN)[10:], "names no maze"),
        ("%ff%00<script>", "no level called"),
        ("A+Level+From+Next+Year", "no level called “A Level From Next Year”"),
        ("level=" + "A" * 9000, "holds too much"),
        ("level=" + urlsafe_b64encode(zlib.compress(b"." * 2_000_000)).decode(), "holds too much"),
    ],
    ids=["cut", "changed", "strange", "unknown", "long", "swollen"],
)
def test_a_bad_link_is_refused_and_the_walk_stays(start, link, words):
    (player := start("S..E")).press("right")
    follow(player, link)
    assert (words in player.words, player.walk.moves) == (True, 1)


def test_a_level_too_large_for_a_link_is_shared_as_text(start, monkeypatch):
    monkeypatch.setattr(machine, "address", SITE)
    chance = random.Random(1)
    rows = ["".join(chance.choices("#..", k=300)) for _ in range(300)]
    start("\n".join(["S" + "." * 298 + "E", *rows])).press("ctrl+c")
    assert (SITE in machine.pasted_text(), rows[-1] in machine.pasted_text()) == (False, True)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (f"Try {SITE}#ice-easy-7", "ice-easy-7"),
        (f"Try it ({SITE}#Fool’s+Key).", "Fool’s Key"),
        (f"快来玩{SITE}#Four+Pillars很好玩", "Four Pillars"),
        (f"See {SITE}#{link_to_level(OWN)}, it is mine", "<i>50% & more</i>"),
        (f"Clew: Four Pillars ★★☆ 23 moves, par 21 {SITE}#Four+Pillars", "Four Pillars"),
        (f"[{SITE}#ice-easy-7]({SITE}#ice-easy-7)", "ice-easy-7"),
        ("快来玩Clew：线头", "A Loose End"),
        ("Clew: Four Pillars ★★☆ 23 moves, par 21", "Four Pillars"),
        (f"{SITE}#%E7%BA%BF%E5%A4%B4", "A Loose End"),
        (f"title: Mine\nabout: after {SITE}#Four+Pillars\n\nS..E", "Mine"),
    ],
)
def test_a_link_is_found_among_other_words(start, text, title):
    machine.copy_text(text)
    (player := start("S.E")).press("ctrl+v")
    assert player.title == f"Clew: {title}"


def test_a_link_is_the_same_in_every_language(start, monkeypatch):
    monkeypatch.setattr(machine, "address", SITE)
    follow(player := start(), "Fool’s+Key")
    use_language("zh")
    player.press("ctrl+c")
    assert machine.pasted_text().endswith("#Fool%E2%80%99s+Key")
