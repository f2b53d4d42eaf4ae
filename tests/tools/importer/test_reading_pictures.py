import sys
from pathlib import Path

import pytest
from drawings import draws_svg, saved
from PIL import Image, ImageDraw, ImageFilter, ImageOps, PngImagePlugin

from game.formats import Options, read_bytes, read_file
from game.maze.generators import Recipe, generate

MAZE = generate(Recipe(9, 13, seed=3))
LEVEL = (
    "title: Mine\nkeys: a\nportals: 1\n\n#########\n#S..#1.a#\n#.#1#####\n#...A..E#\n#########\n"
)


def drawing(colours=None, cell=8, gap=0, maze=MAZE):
    colours = {"#": "black", ".": "white", "S": "white", "E": "white"} | (colours or {})
    picture = Image.new("RGB", (maze.cols * cell, maze.rows * cell))
    for at, symbol in enumerate(maze.cells.decode()):
        y, x = (cell * number for number in maze.row_col(at))
        picture.paste(colours[symbol], (x + gap, y + gap, x + cell - gap, y + cell - gap))
    return picture


@pytest.mark.parametrize("kind", ["JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM"])
@pytest.mark.parametrize("cell", [7, 16])
def test_any_kind_of_picture_is_read(kind, cell):
    assert read_bytes(saved(drawing(cell=cell), kind)).level.maze == MAZE


def test_sixteen_bits_are_read():
    deep = drawing().convert("L").convert("I").point(lambda level: level * 200 + 900)
    assert read_bytes(saved(deep.convert("I;16"))).level.maze == MAZE


def test_a_picture_written_as_text_is_read():
    maze = read_bytes(b"P1\n3 3\n1 0 1\n1 0 1\n1 0 1\n").level.maze
    assert maze.lines() == ["#S#", "#.#", "#E#"]


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_two_coloured_marks_are_the_ends_and_the_red_one_is_the_exit(kind):
    maze = read_bytes(saved(drawing({"S": "red", "E": "blue"}, 12), kind)).level.maze
    assert (maze.start, maze.exits) == (MAZE.exits[0], (MAZE.start,))


def test_small_dots_mark_the_ends_of_a_maze_in_colour():
    picture = drawing({"#": "navy"}, 20)
    for (x, y), colour in ((30, 70), "green"), ((230, 30), "red"):
        ImageDraw.Draw(picture).ellipse((x - 5, y - 5, x + 5, y + 5), colour)
    maze = read_bytes(saved(picture)).level.maze
    assert (maze.row_col(maze.start), maze.row_col(maze.exits[0])) == ((3, 1), (1, 11))


def test_the_lines_between_the_tiles_of_a_board_are_not_walls():
    colours = {"#": "#282828", "S": "green", "E": "red"}
    assert read_bytes(saved(drawing(colours, 30, gap=2))).level.maze == MAZE


@pytest.mark.parametrize("ink", ["#aaaaaa", "orange"])
def test_a_line_that_the_grid_does_not_explain_is_refused(clew, ink):
    picture = drawing(cell=20)
    ImageDraw.Draw(picture).line((24, 20, 24, 160), ink)
    assert "no regular grid" in clew("solve", "-", text=saved(picture)).err


@pytest.mark.parametrize("name", ["a.png", "a.svg"])
@pytest.mark.parametrize("options", [[], ["--solved"]])
def test_an_export_plays_with_its_keys_and_portals(clew, tmp_path, name, options):
    clew("export", "-", "-o", tmp_path / name, *options, text=LEVEL)
    assert read_file(tmp_path / name).level == read_bytes(LEVEL.encode()).level


@draws_svg
def test_the_level_in_an_export_that_was_changed_is_ignored(clew, tmp_path):
    for name in "a.png", "a.svg":
        clew("export", "-", "-o", tmp_path / name, text=LEVEL)
    with Image.open(tmp_path / "a.png") as picture:
        (text := PngImagePlugin.PngInfo()).add_text("clew-level", picture.info["clew-level"])
        picture.paste("white", (200, 200, 260, 230))
        assert "has been changed" in clew("solve", "-", text=saved(picture, pnginfo=text)).err
    assert read_bytes(saved(drawing(), pnginfo=text)).level.maze == MAZE
    changed = (tmp_path / "a.svg").read_text().replace("M0 0h8", "M0 0h7")
    assert "has been changed" in clew("solve", "-", text=changed).err


def lined(cell, width):
    picture = Image.new("RGB", (6 * cell + 21, 4 * cell + 21), "white")
    pen = ImageDraw.Draw(picture)
    for at, symbol in enumerate(MAZE.cells.decode()):
        row, col = MAZE.row_col(at)
        x, y = 10 + col // 2 * cell, 10 + row // 2 * cell
        if symbol == "#" and (row + col) % 2:
            pen.line((x, y, x + col % 2 * cell, y + row % 2 * cell), "black", width)
    return picture


def test_a_thin_wall_that_jpeg_tints_with_the_colour_of_a_room_is_still_a_wall():
    picture = lined(20, 1)
    picture.paste("lime", (31, 31, 50, 50))
    picture.paste("red", (91, 51, 110, 70))
    clean, tinted = saved(picture), saved(picture, "JPEG", quality=90)
    assert read_bytes(tinted).level.maze == read_bytes(clean).level.maze


def test_a_small_drawing_of_lines_is_not_read_as_one_pixel_a_cell():
    picture = lined(10, 3)
    picture.paste("white", (12, 9, 19, 12))
    picture.paste("white", (62, 49, 69, 52))
    assert inner(read_bytes(saved(picture)).level.maze) == inner(MAZE)


def inner(maze):
    return [line[1:-1].replace("S", ".").replace("E", ".") for line in maze.lines()[1:-1]]


def test_thick_walls_at_an_uneven_pitch_are_a_grid():
    picture = (
        lined(44, 1).filter(ImageFilter.MinFilter(11)).resize((289, 199), Image.Resampling.LANCZOS)
    )
    maze = read_bytes(saved(picture, "JPEG"), Options((1, 1), ((7, 11),))).level.maze
    assert maze == MAZE


def test_a_grey_surround_is_not_part_of_the_maze():
    picture = ImageOps.expand(ImageOps.expand(drawing(cell=9), 2, "#b0b0b0"), 9, "#585858")
    assert read_bytes(saved(picture)).level.maze == MAZE


@draws_svg
def test_an_svg_is_drawn_and_nothing_that_it_names_is_opened(tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "black.png")
    walls = (MAZE.row_col(at) for at in MAZE.find("#"))
    lines = "".join(
        f'<line x1="{col // 2 * 16 + 2}" y1="{row // 2 * 16 + 2}"'
        f' x2="{(col + 1) // 2 * 16 + 2}" y2="{(row + 1) // 2 * 16 + 2}"/>'
        for row, col in walls
    )
    svg = (
        '<?xml version="1.0"?><!-- a > b --><svg xmlns="http://www.w3.org/2000/svg" width="100"'
        ' height="68"><style>line {stroke: black; stroke-width: 2; stroke-linecap: square}</style>'
        f'{lines}<image href="{tmp_path / "black.png"}" width="50" height="50"/></svg>'
    )
    assert read_bytes(svg.encode()).level.maze == MAZE


SQUARES = [
    "#########",
    "..#.....#",
    "#.#.###.#",
    "#...#...#",
    "###.#.###",
    "#...#....",
    "#########",
]
WALLS = [(col, row) for row, line in enumerate(SQUARES) for col, it in enumerate(line) if it == "#"]


@pytest.mark.parametrize("name", [pytest.param("squares.svg", marks=draws_svg), "squares.png"])
def test_seams_between_squares_are_not_thin_walls(clew, tmp_path, name):
    squares = "".join(f'<rect x="{x}" y="{y}" width="1" height="1"/>' for x, y in WALLS)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 7">{squares}</svg>'
    (tmp_path / "squares.svg").write_text(svg)
    # The PNG is such an SVG as Chromium draws it.
    path = (tmp_path if name.endswith("svg") else Path(__file__).parent / "data") / name
    assert "1 route, 20 moves" in clew("solve", str(path)).out


def test_a_sound_svg_is_not_called_damaged_where_it_cannot_be_drawn(clew, monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    svg = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="1" height="1"/></svg>'
    assert "save it as a PNG" in clew("solve", "-", text=svg).err


@pytest.mark.parametrize(
    "body",
    [
        "<g>" * 300 + "</g>" * 300,
        "".join(f'<g id="a{at}"><use href="#a{at + 1}"/></g>' for at in range(300)),
    ],
    ids=["groups", "references"],
)
def test_an_svg_that_is_nested_too_deeply_is_refused(clew, body):
    result = clew("solve", "-", text=f'<svg xmlns="http://www.w3.org/2000/svg">{body}</svg>')
    assert (result.status, "nested too deeply" in result.err) == (2, True)


@draws_svg
def test_an_svg_is_in_the_encoding_that_it_declares(solve):
    rows = ["#.###", "#...#", "###.#", "#...#", "#.###"]
    walls = ((x, y) for y, row in enumerate(rows) for x, it in enumerate(row) if it == "#")
    squares = "".join(f'<rect x="{x}" y="{y}" width="1" height="1"/>' for x, y in walls)
    head = '<?xml version="1.0" encoding="ISO-8859-1"?><svg xmlns="http://www.w3.org/2000/svg"'
    text = f'{head} viewBox="0 0 5 5"><title>Café </title>{squares}</svg>'
    assert solve(text.encode("latin-1"))["shortest"] == 8


def rooms(walls, margin=0):
    """Five by five rooms of 30 pixels, with a gap at the top left and one at the bottom right."""
    picture = Image.new("RGB", (154 + 2 * margin,) * 2, "white")
    pen = ImageDraw.Draw(picture)
    outer = [(1, 0, 5, 0), (0, 0, 0, 5), (5, 0, 5, 5), (0, 5, 4, 5)]
    for colour, (left, top, right, bottom) in [*(("black", it) for it in outer), *walls]:
        box = 30 * left, 30 * top, 30 * right + 3, 30 * bottom + 3
        pen.rectangle([margin + it for it in box], colour)
    return picture


SWITCHBACKS = [("black", (0, 1, 4, 1)), ("black", (1, 2, 5, 2)), ("black", (0, 3, 4, 3))]


@pytest.mark.parametrize("colour", ["#c8c8c8", "#ffdd00"])
def test_a_pale_wall_on_a_grid_is_a_question(clew, colour):
    picture = rooms([(colour, (0, 2, 1, 2)), *SWITCHBACKS])
    assert clew("solve", "-", text=saved(rooms(SWITCHBACKS))).status == 0
    assert "faint line" in clew("solve", "-", text=saved(picture)).err


def test_a_dot_that_covers_a_wall_opens_no_way_through_it(solve):
    picture = rooms(SWITCHBACKS)
    ImageDraw.Draw(picture).ellipse((60, 30, 93, 63), "green")
    ImageDraw.Draw(picture).ellipse((130, 130, 144, 144), "red")
    answer = solve(saved(picture))
    assert answer["unit"] == "pixels" and min(col for _, col in answer["routes"][0]) < 30


def test_marks_between_a_maze_and_the_frame_of_its_page_are_not_joined_round_the_outside(clew):
    picture = rooms([("black", (0, 2, 1, 2)), *SWITCHBACKS], margin=30)
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 0, 213, 213), outline="black", width=4)
    pen.ellipse((41, 11, 53, 23), "green")
    pen.ellipse((161, 191, 173, 203), "red")
    assert "not found" in clew("solve", "-", text=saved(picture)).err


def test_a_pale_maze_is_not_blank(clew):
    pale = rooms(SWITCHBACKS, margin=30).point(lambda level: 215 + level * 40 // 255)
    assert clew("solve", "-", text=saved(pale)).status == 0
