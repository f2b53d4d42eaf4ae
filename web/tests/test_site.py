import io
from datetime import date
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

from game.files import LEVELS
from game.formats import read_bytes
from game.play.daily import ListedDay
from game.play.sharing.links import link_to_level
from game.play.sharing.text import maze_in
from game.render.export import FORMATS
from game.saves.catalog import Catalog
from game.solver import shortest_route

FIRST_LEVEL = "R R R R D D R R U U"
NO_JSPI = "delete WebAssembly.Suspending; delete WebAssembly.promising"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
BROWSERS = {"with JSPI": {}, "without": {"script": NO_JSPI}, "iPhone": {"user_agent": IPHONE}}
PHONE = {"is_mobile": True, "has_touch": True, "device_scale_factor": 2}
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2 -2 34 34">
<path fill="none" stroke="black" d="M0 0H30V20M30 30H0V10M10 0V20M20 10V30"/></svg>"""


def level_link(text):
    return "#" + link_to_level(text)


def test_a_level_is_won_with_sound_and_a_reload_keeps_it(visit):
    counting = "const start = AudioBufferSourceNode.prototype.start; window.sounds = 0;"
    counting += "AudioBufferSourceNode.prototype.start = function () { sounds++; start.call(this) }"
    tab = visit(script=counting)
    tab.press(FIRST_LEVEL)
    tab.expect_title("Clew: A Loose End, solved in 10 moves")
    assert tab.page.evaluate("sounds") > 0
    tab.press("Enter")
    tab.expect_title("Key First")
    tab.reload()
    assert tab.page.title() == "Clew: Key First"
    assert [it["stars"] for it in tab.stored("progress.json")["records"].values()] == [3]


@pytest.mark.parametrize("kind", BROWSERS.values(), ids=BROWSERS)
def test_hint_and_auto_solve_and_a_walk_left_in_a_closed_tab(visit, kind):
    tab = visit(**kind)
    before = tab.picture()
    tab.press("h")
    assert tab.picture() != before
    tab.press("Space")
    tab.expect_title("route found: 10 moves")
    tab.press("Escape R R R R")
    tab.page.goto("about:blank")
    tab = visit(beside=tab, **kind)
    tab.press("D D R R U U")
    tab.expect_title("solved in 10 moves")
    assert [it["stars"] for it in tab.stored("progress.json")["records"].values()] == [2]
    tab.follow("#ice-easy-4821")
    tab.expect_title("ice-easy-4821")


def test_a_box_is_entered_and_left(visit):
    path = next(Path("levels").rglob("*turtles*"))
    maze = read_bytes(path.read_bytes()).level.maze
    route = shortest_route(maze, maze.graph.start)
    tab = visit("#turtles+all+the+way+down")
    tab.expect_title("Turtles")
    for pair in pairwise(route):
        tab.page.keyboard.press("Arrow" + maze.graph.way_between(*pair).name.title())
    tab.expect_title(f"solved in {len(route) - 1} moves")


def test_links_open_puzzles_and_levels_and_share_gives_them(visit):
    tab = visit("#ice-easy-4821")
    tab.expect_title("ice-easy-4821")
    tab.press("Control+c")
    assert tab.copied().endswith("/web/#ice-easy-4821")
    tab.drop("mine.txt", "title: <b>我的</b>\n\nS..E\n".encode())
    tab.expect_title("<b>我的</b>")
    tab.press("Control+c")
    friend = visit(tab.copied().split()[-1])
    friend.expect_title("<b>我的</b>")
    friend.reload()
    friend.expect_title("<b>我的</b>")
    friend.press("R R R")
    friend.expect_title("solved in 3 moves")
    friend.follow("#A+Loose+End")
    before = friend.picture()
    friend.follow(level_link("S..E")[:-3])
    assert (friend.picture() != before, friend.page.title()) == (True, "Clew: A Loose End")
    assert "#" not in friend.page.url
    friend.press("Enter Control+v")
    friend.expect_title("<b>我的</b>")


def test_the_editor_takes_text_and_its_level_is_stored(visit):
    tab = visit(locale="zh-CN")
    assert tab.page.title() == "Clew: 线头"
    tab.press("e D Enter t")
    tab.page.keyboard.type("Wax ")
    tab.page.keyboard.insert_text("迷宫")
    tab.press("Enter Control+s")
    tab.frames(30)
    levels = tab.page.evaluate("Object.entries(localStorage).filter(([it]) => /levels/.test(it))")
    assert ["Wax 迷宫" in text for _, text in levels] == [True]


def test_exports_are_downloads_and_pictures_open(visit):
    tab, made = visit(), []
    for kind in range(len(FORMATS)):
        made.append(tab.download("Escape U U Enter" + " R" * kind + " U U Enter"))
        tab.press("Enter")
    files = dict(zip(FORMATS, made, strict=True))
    assert files[".pdf"].startswith(b"%PDF")
    assert Image.open(io.BytesIO(files[".gif"])).n_frames > 1
    sheet = Image.new("L", (70, 50))
    sheet.paste(255, (0, 10, 60, 20))
    sheet.paste(255, (50, 10, 60, 40))
    sheet.paste(255, (50, 30, 70, 40))
    sheet.save(photo := io.BytesIO(), "JPEG", quality=95)
    pictures = {"a.png": files[".png"], "b.jpg": photo.getvalue(), "c.svg": SVG}
    pictures["d.svg"] = files[".svg"]
    for name, data in pictures.items():
        tab.drop(name, data, "image/svg+xml" * name.endswith("svg"))
        tab.expect_title("A Loose End" if name in ("a.png", "d.svg") else name)


def test_the_textbook_program_runs_in_a_worker(visit):
    tab = visit()
    tab.press("Space c l")
    tab.expect_title("Textbook code")
    before = tab.picture()
    tab.press("Enter")
    assert tab.picture() != before


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
def test_a_phone_swipes_and_has_buttons(visit, size):
    tab, (width, height) = visit(size=size, **PHONE), size
    assert tab.page.evaluate("document.querySelector('canvas').width") == 2 * width
    places = [(x, height - 30) for x in (35, 120, 205, 355)]
    places = places if width < height else [(width - 50, y) for y in (70, 133, 195, 320)]
    hint, auto_solve, undo, menu = places
    tab.swipe("DD")
    tab.tap(*undo)
    tab.tap(*undo)
    tab.tap(*hint)
    tab.swipe(FIRST_LEVEL.split())
    tab.expect_title("solved in 10 moves")
    assert [it["stars"] for it in tab.stored("progress.json")["records"].values()] == [2]
    tab.follow("#A+Loose+End")
    before = tab.picture()
    tab.tap(*menu)
    assert tab.picture() != before
    tab.follow("#A+Loose+End")
    tab.frames(20)
    tab.tap(*auto_solve)
    tab.expect_title("route found: 10 moves")


def test_the_browser_keeps_its_own_shortcuts(visit):
    tab = visit()
    tab.page.evaluate("window.taken = []")
    tab.page.evaluate(
        "addEventListener('keydown', (it) => it.defaultPrevented && taken.push(it.key))"
    )
    tab.press("Control+l Control+Equal Control+f Control+Shift+c Alt+d F12 F6 Control+z Space")
    assert tab.page.evaluate("taken") == ["z", " "]


def test_a_word_that_is_still_being_composed_is_kept_by_a_tap(visit):
    tab = visit(size=(800, 600), **PHONE)
    tab.press("e D Enter t")
    tab.page.keyboard.type("My ")
    composing = {"text": "cave", "selectionStart": 4, "selectionEnd": 4}
    tab.page.context.new_cdp_session(tab.page).send("Input.imeSetComposition", composing)
    tab.tap(400, 270)
    tab.press("Enter")
    tab.expect_title("My cave")


def test_a_phone_shares_by_its_own_sheet_and_a_refused_copy_is_shown(visit):
    tab = visit(script="navigator.share = async ({ text }) => { window.shared = text }", **PHONE)
    tab.press("Control+c")
    assert tab.page.evaluate("shared").endswith("#A+Loose+End")
    tab = visit(script="document.execCommand = () => false")
    tab.press("Control+c")
    assert tab.page.input_value("dialog[open] textarea").endswith("#A+Loose+End")
    tab.press("Escape " + FIRST_LEVEL)
    tab.expect_title("solved in 10 moves")


def test_a_maze_can_be_pasted_from_the_menu(visit):
    tab = visit(script="navigator.clipboard.readText = async () => 'Clew: Four Pillars'")
    tab.press("Escape D D Enter D D D D D Enter D Enter")
    tab.expect_title("Four Pillars")


def test_a_day_that_is_shared_at_utc_plus_14_opens_and_counts_at_utc_minus_12(visit):
    clock = "const late = Date.parse('2027-01-05T11:00Z') - Date.now(), now = Date.now;"
    clock += "Date.now = () => now() + late"
    maze = ListedDay(date(2027, 1, 6)).maze
    ways = [maze.graph.way_between(*it) for it in pairwise(shortest_route(maze, maze.graph.start))]
    route = " ".join(way.name[0] for way in ways)
    ahead = visit(script=clock, timezone_id="Etc/GMT-14")
    ahead.press("Escape D D Enter D Enter")
    ahead.expect_title("No. 6 · 6 Jan 2027")
    ahead.press(route + " Enter")
    assert maze_in(ahead.copied(), Catalog(LEVELS, Path("none"))).maze == maze
    behind = visit(ahead.copied().split()[-1], script=clock, timezone_id="Etc/GMT+12")
    behind.expect_title("No. 6 · 6 Jan 2027")
    behind.press(route)
    assert behind.stored("progress.json")["days"] == ["2027-01-06"]
    behind.press("Escape D Enter")
    behind.expect_title("No. 4 · 4 Jan 2027")


def test_back_closes_a_dialog_and_a_screen_and_leaves_only_from_a_level(visit):
    tab = visit()
    tab.press("Escape D D Enter")
    tab.expect_title("Home")
    tab.press("D D D D D D D Enter")
    for title in "Home", "A Loose End":
        tab.page.go_back()
        tab.frames(10)
        assert title in tab.page.title()
    tab.press("Escape Escape")
    tab.frames(10)
    tab.page.go_back()
    assert tab.page.url == "about:blank"


def test_a_touch_that_the_system_cancels_presses_nothing(visit):
    tab = visit(size=(390, 844), **PHONE)
    before = tab.picture()
    session = tab.page.context.new_cdp_session(tab.page)
    for kind, points in ("touchStart", [{"x": 35, "y": 814}]), ("touchCancel", []):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert tab.picture() == before


def test_a_field_for_a_number_asks_for_the_number_pad(visit):
    tab = visit()
    modes = []
    for keys in "e t", "D":
        tab.press(keys)
        modes.append(tab.page.evaluate("document.activeElement.inputMode"))
    assert modes == ["text", "numeric"]
