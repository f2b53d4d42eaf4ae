"""The site in Chromium. Build it first, with `make web`."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median, quantiles
from urllib.parse import quote_plus

from benchmarks.table import Row
from game import files
from game.saves.catalog import Catalog
from game.solver import shortest_route

_EVERY, _MOVES, _MILLISECONDS_A_MOVE, _WATCHING = 3, 12, 300, 1500
_LOOKING = 1000  # milliseconds, before the first move
# A frame lasts from when the browser or a key asks for it until its pixels are on the canvas.
_STOPWATCH = """
const [ask, put] = [requestAnimationFrame, CanvasRenderingContext2D.prototype.putImageData];
let began = 0;
window.times = [];
addEventListener("keydown", () => (began = performance.now()), true);
requestAnimationFrame = (then) => ask(() => then((began = performance.now())));
CanvasRenderingContext2D.prototype.putImageData = function (...all) {
  put.apply(this, all);
  window.first ??= performance.now();
  times.push(performance.now() - began);
};
"""
_FETCHED = "performance.getEntries().reduce((sum, it) => sum + (it.transferSize ?? 0), 0)"


def site() -> Iterator[Row]:
    from web.visiting import chromium, serving, wait_for_game

    times: dict[str, list[float]] = {"walking": [], "walking through boxes": [], "auto-solving": []}
    with serving() as server, chromium() as browser:
        address = server.address
        starts = []
        for _ in range(3):
            for context in browser.contexts:
                context.close()
            page = browser.new_page(
                viewport={"width": 390, "height": 844}, device_scale_factor=3, is_mobile=True
            )
            page.add_init_script(_STOPWATCH)
            page.goto(address)
            wait_for_game(page)
            starts.append(page.evaluate("first") / 1000)
        size = page.evaluate(_FETCHED) / 1e6
        yield Row("The site: fetched before level 1", f"{size:.1f} MB", "11 MB", size <= 11)
        yield Row("The site: its first frame", f"{min(starts):.1f} s", "4 s", min(starts) < 4)
        entries = Catalog(files.LEVELS, files.own_levels(files.data_folder())).main_line
        for level in filter(None, (entry.level for entry in entries[::_EVERY])):
            page.goto(f"{address}#{quote_plus(level.title[''])}")
            page.wait_for_function("(it) => document.title.includes(it)", arg=level.title[""])
            maze = level.maze
            page.wait_for_timeout(_LOOKING)
            page.evaluate("times.length = 0")
            for pair in list(pairwise(shortest_route(maze, maze.graph.start) or []))[:-1][:_MOVES]:
                page.keyboard.press("Arrow" + maze.graph.way_between(*pair).name.title())
                page.wait_for_timeout(_MILLISECONDS_A_MOVE)
            kind = "walking through boxes" if "boxes" in maze.rules else "walking"
            times[kind] += page.evaluate("times.splice(0)")
            for key in "Space", "Enter":
                page.keyboard.press(key)
                page.wait_for_timeout(_WATCHING)
            times["auto-solving"] += page.evaluate("times.splice(0)")
    for what, each in times.items():
        usual, slow, slowest = median(each), quantiles(each, n=20)[-1], max(each)
        measured = f"median {usual:.1f} ms, 95% within {slow:.1f} ms, all within {slowest:.0f} ms"
        is_met = slow < 1000 / 60 and slowest <= 50
        yield Row(f"The site: frames, {what}", measured, "95% under 16.7 ms; 50 ms", is_met)
