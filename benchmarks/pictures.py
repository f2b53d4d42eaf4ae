"""Reading pictures: a photograph, and the largest picture allowed."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from benchmarks.table import Row, python
from game.files import data_folder
from game.maze.generators import Recipe, generate

_SIZE, _PITCH = (4000, 3000), 38
_RUN = """
import sys
from benchmarks.table import peak_kilobytes
from game.cli import main
main(["solve", sys.argv[1], "--json"])
print(peak_kilobytes())
"""


def photo() -> Iterator[Row]:
    """A maze of 30×30 rooms lies askew, under uneven light and with grain."""
    maze, page = generate(Recipe(61, 61, seed=1)), Image.new("RGB", _SIZE, "white")
    pen = ImageDraw.Draw(page)
    for row, col in map(maze.row_col, maze.find("#")):
        if (row + col) % 2 and (row, col) not in ((0, 1), (60, 59)):
            x, y, across, down = (
                800 + col * _PITCH,
                350 + row * _PITCH,
                col % 2 * _PITCH,
                row % 2 * _PITCH,
            )
            pen.rectangle((x - across - 4, y - down - 4, x + across + 4, y + down + 4), "black")
    page = page.rotate(4, Image.Resampling.BILINEAR, fillcolor="white")
    light = Image.linear_gradient("L").resize(_SIZE).point(lambda level: 110 + level // 2)
    grain = Image.frombytes("L", _SIZE, random.Random(1).randbytes(_SIZE[0] * _SIZE[1]))
    light = ImageChops.subtract(light, grain.point(lambda level: level // 16))
    page = ImageChops.multiply(page, light.convert("RGB")).filter(ImageFilter.GaussianBlur(1))
    page.save(path := data_folder() / "photo.jpg", quality=90)
    yield _solving("Solving a 12-megapixel photo", path, 3)


def huge_picture() -> Iterator[Row]:
    """A coloured maze on a grid is saved with a palette, at nearly the most pixels allowed."""
    maze = generate(Recipe(441, 441, seed=1))
    cells = maze.cells.translate(bytes.maketrans(b"#.SE", bytes(range(4))))
    picture = Image.frombytes("P", (maze.cols, maze.rows), cells)
    picture.putpalette([20, 20, 20, 250, 250, 250, 0, 200, 0, 220, 0, 0])
    picture.resize((7056, 7056)).save(path := data_folder() / "huge.png")
    yield _solving("Solving a palette PNG of 7056×7056", path, 10)


def _solving(name: str, path: Path, most_seconds: int) -> Row:
    times = []
    for _ in range(3):
        began = perf_counter()
        answer, peak = python("-c", _RUN, path).splitlines()
        times.append(perf_counter() - began)
    assert json.loads(answer)["routes"]
    megabytes = int(peak) // 1024
    is_met = min(times) < most_seconds and megabytes < 500
    return Row(name, f"{min(times):.1f} s, {megabytes} MB", f"{most_seconds} s, 500 MB", is_met)
