import json
from io import BytesIO
from itertools import accumulate, product
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps
from textbook import grids, maze_of, orders

from game.files import LEVELS
from game.formats import Level, Options, read_bytes, write_level
from game.maze.generators import GENERATORS, Recipe, generate
from game.solver import SOLVERS
from game.strings import Refusal

SYMBOLS = [wall + floor for wall in "#%+*@XW█■" for floor in " .-O0·□"] + ["X*", "10"]
TITLES = ["", "Maze 1", "迷宫", "Labyrinthe n° 3", "=== Level 2 ===", "# my maze", "Лабиринт"]

mazes = st.builds(
    lambda *recipe: generate(Recipe(*recipe)),
    st.integers(5, 15),
    st.integers(5, 15),
    st.sampled_from(list(GENERATORS)),
    st.integers(0, 999),
    st.sampled_from([0, 10, 40]),
)


def with_gaps(maze):
    """The ends moved out into the border, where they need no marker."""
    cells = bytearray(maze.cells.replace(b"S", b".").replace(b"E", b"."))
    cells[maze.cols], cells[-maze.cols - 1] = b"SE"
    return type(maze)(maze.rows, maze.cols, bytes(cells))


@st.composite
def dressed(draw, lines):
    """The lines as people save them."""
    indent = draw(st.sampled_from(["", "", "  ", "\t"]))
    lines = [indent + line for line in lines]
    if draw(st.booleans()):
        lines = [line.rstrip(" ") for line in lines]
    lines = [draw(st.sampled_from(TITLES)), *[""] * draw(st.integers(0, 2)), *lines]
    lines += ["", draw(st.sampled_from(TITLES))]
    text = draw(st.sampled_from(["\n", "\r\n", "\n\n"])).join(lines)
    return (draw(st.sampled_from(["", "\ufeff"])) + text).encode()


@st.composite
def symbol_rows(draw, maze):
    terrain = draw(st.sampled_from(SYMBOLS))
    markers = draw(st.sampled_from(["SE", "SF", "SG", "AB", "PE", "^E", "SX", None]))
    if markers is None or (markers == "SX" and "X" in terrain):
        maze, markers = with_gaps(maze), terrain[1] * 2
    elif terrain == "10" and draw(st.booleans()):
        markers = "23"
    symbols = draw(st.sampled_from([str.upper, str.lower]))(terrain + markers)
    return maze, [line.translate(str.maketrans("#.SE", symbols)) for line in maze.lines()]


@settings(max_examples=300)
@given(mazes, st.sampled_from(["", "", " ", "\t", ",", ";", ", ", "doubled"]), st.data())
def test_any_grid_of_symbols_reads_back(maze, separator, data):
    maze, rows = data.draw(symbol_rows(maze))
    if separator == "doubled" and "1" not in rows[0]:
        rows = ["".join(2 * symbol for symbol in row) for row in rows]
    elif separator in ("\t", ",", ";"):
        rows = [separator.join(row).replace(" ", "") for row in rows]
    elif separator != "doubled":
        rows = [separator.join(row) for row in rows]
    assert read_bytes(data.draw(dressed(rows))).level.maze == maze


@settings(max_examples=200)
@given(mazes, st.data())
def test_any_array_reads_back(maze, data):
    maze, rows = data.draw(symbol_rows(maze))
    is_digits = "".join(rows).isdigit()
    cells = [[int(symbol) if is_digits else symbol for symbol in row] for row in rows]
    braces = ",\n".join(f"  {{{str(row)[1:-1]}}} /* row */" for row in cells)
    spellings = [
        json.dumps(cells),
        json.dumps(rows, indent=2),
        json.dumps({"size": [maze.rows, maze.cols], "maze": cells}, indent=1, ensure_ascii=False),
        f"// a maze\nchar maze[{maze.rows}][{maze.cols}] = {{\n{braces}\n}};",
        f"int[][] maze = new int[][] {{{braces}}};",
        "MAZE = (  # don't edit\n" + "".join(f"    {tuple(row)},\n" for row in cells) + ")",
        "maze = " + repr(rows),
    ]
    assert read_bytes(data.draw(st.sampled_from(spellings)).encode()).level.maze == maze


@given(mazes, st.sampled_from([("+", 1), ("+", 2), ("+", 3), ("o", 3)]), st.booleans(), st.data())
def test_any_maze_of_thin_walls_reads_back(maze, style, has_markers, data):
    (post, width), lines = style, []
    maze = maze if has_markers else with_gaps(maze)
    for row, line in enumerate(maze.lines()):
        line = (
            line.replace(".", " ") if has_markers else line.translate(str.maketrans(".SE", "   "))
        )
        narrow = [post if row % 2 == 0 else symbol.replace("#", "|") for symbol in line]
        wide = ["-" * width if symbol == "#" else symbol.center(width) for symbol in line]
        lines.append("".join((narrow, wide)[col % 2][col] for col in range(maze.cols)))
    assert read_bytes(data.draw(dressed(lines))).level.maze == maze


@settings(max_examples=150)
@given(
    mazes.map(with_gaps),
    st.sampled_from([(1, 1), (2, 2), (7, 7), (1, 4), (2, 14), (3, 9)]),
    st.sampled_from(["1", "L", "P", "RGB", "RGBA"]),
    st.sampled_from([0, 5]),
)
def test_any_black_and_white_picture_reads_back(maze, pixels, mode, margin):
    xs, ys = (
        [0, *accumulate(pixels[n % 2] for n in range(count))] for count in (maze.cols, maze.rows)
    )
    picture = Image.new("L", (xs[-1], ys[-1]), 255)
    for row, col in map(maze.row_col, maze.find("#")):
        picture.paste(0, (xs[col], ys[row], xs[col + 1], ys[row + 1]))
    ImageOps.expand(picture, margin, 255).convert(mode).save(stream := BytesIO(), "PNG")
    assert read_bytes(stream.getvalue()).level.maze == maze


@given(mazes.map(with_gaps), st.booleans())
def test_stated_ends_and_map_files_read_back(maze, is_map):
    (row, col), (exit_row, exit_col) = ends = maze.row_col(maze.start), maze.row_col(maze.exits[0])
    grid = "\n".join(maze.lines()).translate(str.maketrans("#SE", "@.."))
    header = f"{maze.cols} {maze.rows}\n{col} {row}\n{exit_col} {exit_row}\n"
    if is_map:
        header = f"type octile\nheight {maze.rows}\nwidth {maze.cols}\nmap\n"
    options = Options(ends[0], (ends[1],)) if is_map else Options()
    assert read_bytes((header + grid).encode(), options).level.maze == maze


@settings(max_examples=150)
@given(
    st.builds(
        Level,
        grids().map(maze_of),
        st.dictionaries(st.sampled_from(["", "zh"]), st.text(st.characters())),
        st.dictionaries(
            st.just(""), st.sampled_from(['"x"', " a ", "b\nlight: 1\n\nSE", "c,", ""])
        ),
        st.text(max_size=5),
        st.none() | st.sampled_from(list(SOLVERS.values())),
        st.none() | orders,
        st.none() | st.integers(1, 30),
    )
)
def test_any_level_written_reads_back_the_same_whatever_its_title(level):
    assert read_bytes(write_level(level).encode()).level == level


def check_maze_or_refusal(data):
    try:
        maze = read_bytes(data).level.maze
    except Refusal as refusal:
        assert str(refusal).isprintable()
    else:
        assert (maze.cells.count(b"S"), len(maze.cells)) == (1, maze.size)
        assert maze.exits
        assert len(maze.graph.table.pattern_at) == maze.graph.count


PIECES = [
    *"#.SE01 \n\n\t,;[]{}()\"'+-|oxX*P/\\:2ß█",
    "+-+",
    '"""',
    "//",
    "keys: a\n",
    "3 3\n",
    "start ",
]


@settings(max_examples=400)
@given(
    st.binary() | st.lists(st.sampled_from(PIECES), max_size=60).map(lambda p: "".join(p).encode())
)
def test_arbitrary_bytes_give_a_maze_or_a_clear_error(data):
    check_maze_or_refusal(data)


@pytest.fixture(scope="module")
def samples():
    Image.frombytes("L", (3, 3), bytes([0, 255, 0] * 3)).save(stream := BytesIO(), "PNG")
    others = [
        b"+-+-+\n|S E|\n+-+-+",
        b"m = [[1,0],\n[2,3]]",
        b"1,1,1\n2,,3\n1,1,1",
        stream.getvalue(),
    ]
    return [path.read_bytes() for path in sorted(LEVELS.glob("*.txt"))[::4]] + others * 2


@settings(max_examples=400)
@given(st.randoms(use_true_random=True))
def test_a_mutated_level_gives_a_maze_or_a_clear_error(samples, random):
    data = bytearray(random.choice(samples))
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(data) + 1)
        data[at : at + random.choice([0, 1, 1, 9])] = random.choice([*PIECES, ""]).encode()
    check_maze_or_refusal(bytes(data))


@given(grids(rules=False, largest=8), st.sampled_from("#1"), st.sampled_from(",;"))
def test_a_spreadsheet_with_blank_floor_and_no_frame_keeps_every_row(lines, wall, separator):
    sides = lines[0], lines[-1], *("".join(line[end] for line in lines) for end in (0, -1))
    assume(len(lines) > 2 and len(lines[0]) > 2 and "".join(lines).count("#") < 7)
    assume(any("." in side for side in sides))
    rows = [separator.join(line).replace(".", "").replace("#", wall) for line in lines]
    assert read_bytes("\n".join(["My maze", *rows]).encode()).level.maze == maze_of(lines)


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_a_carved_maze_of_digits_is_read_rightly_or_refused(algorithm):
    chance = Random(algorithm)
    kinds = product(range(12), (0, 10, 40), (True, False), (True, False), ("10", "01"))
    for seed, loops, has_frame, has_markers, digits in kinds:
        size = chance.randint(9, 21), chance.randint(9, 21)
        maze = generate(Recipe(*size, algorithm, seed, loops))
        lines = (with_gaps(maze) if has_frame and not has_markers and seed % 2 else maze).lines()
        lines = lines if has_frame else [line[1:-1] for line in lines[1:-1]]
        symbols = digits + ("SE" if has_markers else digits[1] * 2)
        text = "\n".join(",".join(it.translate(str.maketrans("#.SE", symbols))) for it in lines)
        try:
            assert read_bytes(text.encode()).level.maze == maze_of(lines), text
        except Refusal:
            assert not has_frame, text


def test_a_line_that_stops_short_of_its_post_lets_no_route_cut_the_corner(solve):
    picture = Image.new("RGB", (61, 41), "black")
    picture.paste("white", (1, 1, 60, 40))
    picture.paste("black", (20, 0, 21, 20))  # its post is at row 20
    picture.paste("blue", (1, 1, 20, 20))
    picture.paste("red", (40, 1, 60, 20))
    picture.paste("black", (40, 21, 41, 40))
    picture.save(stream := BytesIO(), "PNG")
    answer = solve(stream.getvalue())
    assert (answer["exits"], answer["shortest"]) == ([[1, 5]], 8)
    assert [2, 2] not in answer["routes"][0]


def test_damaged_exif_does_not_spoil_a_sound_picture(solve):
    picture = Image.frombytes("L", (3, 3), bytes([0, 255, 0] * 3))
    picture.save(stream := BytesIO(), "PNG", exif=b"garbage!")
    assert solve(stream.getvalue())["shortest"] == 2
