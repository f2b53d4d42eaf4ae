from io import BytesIO

import pytest
from drawings import draws_svg
from PIL import Image
from samples import suggested

from game.formats import read_bytes

PLAIN = "#######\n#S..#.#\n#.#.#.#\n#.#...#\n#.###E#\n#######"  # seven moves
DIGITS = PLAIN.translate(str.maketrans("#.SE", "1023"))
FIELD = "m = [[0,1,0,0],[0,0,0,1],[1,1,0,0]];"
ROOMS = '  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(2, 1)",1,0,0,0\n"(1, 2)",0,1,0,1\n"(2, 2)",0,1,1,0'
CLOSED = "#######\n#...#.#\n#.#.#.#\n#.#...#\n#######"


def spelled(symbols):
    return PLAIN.translate(str.maketrans("#.SE", symbols))


def rows_as(row_format, separator=", ", cell_format="{}", text=DIGITS):
    rows = (separator.join(map(cell_format.format, row)) for row in text.split("\n"))
    return "\n".join(row_format.replace("@", row) for row in rows)


def png(picture):
    picture.save(stream := BytesIO(), "PNG")
    return stream.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        spelled("% P."),
        spelled("% P.").replace("% % % %", "% % %G%"),
        spelled("x*se"),
        spelled("* SF"),
        spelled("#.SX"),
        spelled("XOAB"),
        spelled("# ^E"),
        spelled("W·PG"),
        spelled("■□SG"),
        spelled("10SE"),
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\n\n"),
        PLAIN.replace("\n", "  \n", 2),
        f"迷宫 1\n=======\n\n{PLAIN}\n-------\nS = start, # = wall\n",
        f"# My maze\n{PLAIN}\nМой лабиринт",
        f"Maze #1 (easy)\n6 7\n{DIGITS}",
        f"Map\n{PLAIN}\nEND",
        f"TITLE: Mine\nSolver: Shortest\n{PLAIN}",
        f'maze = """{PLAIN}"""',
        PLAIN.replace("#S..#.#", "#S..#.#  <- start here") + "   // the last row",
        "  0123456\n" + "\n".join(f"{row} {line}" for row, line in enumerate(PLAIN.split())),
        ",0,1,2,3,4,5,6\n" + "\n".join(f"{n},{','.join(r)}" for n, r in enumerate(DIGITS.split())),
        "Legend: 1 = path, 0 = wall, 3 = start, 9 = goal\n" + spelled("0139"),
        "Walls are O, paths are X\n" + spelled("OXSE"),
        "int moves[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nm = {" + rows_as("{@},") + "};",
        "const char *maze =\n" + rows_as('  "@\\n"', "", text=PLAIN) + ";",
        "int maze[6][7] = { /* 1 is a wall */\n" + rows_as("  {@}, // a row") + "\n};",
        "int maze[] = {\n" + rows_as("  @,") + "\n};",
        "char[][] maze = {\n" + rows_as("  {@},", cell_format="'{}'", text=PLAIN) + "\n};",
        "char[][] m = {\n" + rows_as('  "@".toCharArray(),', "", text=PLAIN) + "\n};",
        "maze = [  # it's small\n" + rows_as("    list('@'),", "", text=PLAIN) + "\n]",
        "[" + rows_as("[@]", " ") + "]",
        '{"name": "m", "grid": [' + rows_as("[@],")[:-1] + '], "keys": [[1, 2], [3, 4]]}',
        rows_as("@,", ","),
        rows_as("@", ";", '"{}"'),
        rows_as("@", " ", "{}.0"),
        rows_as("@", ",", "{}E+00"),
        rows_as("@", "，", text=spelled("１０２３")),
        "[" + rows_as("[\n@\n],", ",\n", "{}.0") + "]",
        ",,,,,,,\nMy maze,,,,,,,\n" + rows_as(",@", ",", text=spelled("# SE")).replace(" ", ""),
        rows_as("@", "\t", text=spelled("1 SE")).replace(" ", ""),
        rows_as("    @", " ", text=spelled("# SE")),
        spelled("# ST"),
        spelled("0 SE"),
        spelled("#+SE"),
        spelled("20SE"),
        spelled("01SE"),
        "(6,7)\n" + rows_as("[@]"),
        "0,1,2,3,4,5,6\n" + rows_as("@", ","),
        f"My maze:\n{PLAIN}\nAnd as it is printed:\n{spelled('% SE').replace('%', '@')}",
        f"{PLAIN}\n\n{PLAIN}",
        f"{PLAIN}\nSolved:\n{PLAIN.replace('S..', 'S**')}",
        "int m[6][7] = {\n" + rows_as("{@},") + "};\nOutput:\n" + rows_as("@", " "),
        "int seen[6][7] = {"
        + "{0,0,0,0,0,0,0}," * 6
        + "};\nint m[][7] = {"
        + rows_as("{@},")
        + "};",
        f"1\n6 7 20\n{PLAIN}\n0 0 0",
        f"start: 1,1\nexit: 4,5\n\n{PLAIN}",
        f"```\n{PLAIN}\n```\n2024-05-01",
        pytest.param(PLAIN.encode("utf-16"), id="utf-16"),
        pytest.param(f"// 迷宫\n{spelled('■□SE')}".encode("gbk"), id="gbk"),
    ],
)
def test_one_maze_in_many_spellings(solve, text):
    answer = solve(text)
    assert (answer["rows"], answer["cols"], answer["shortest"]) == (6, 7, 7)
    assert (answer["start"], answer["exits"]) == ([1, 1], [[4, 5]])


@pytest.mark.parametrize(
    ("text", "start", "exits", "said"),
    [
        ("#.#.#\n#.S.#\n#####", [1, 2], [[0, 1], [0, 3]], "2 open cells of the border"),
        ("#.###\n#..E#\n#####", [0, 1], [[1, 3]], "as the start"),
        ("#####\n#....\n#.###", [1, 4], [[2, 1]], "two gaps"),
        ("# ###\n#   #\n#    \n#####", [0, 1], [[2, 4]], "two gaps"),
        ("# ###\n#   #\n#\n#####", [0, 1], [[2, 4]], "two gaps"),
        ("..#\n#..\n...", [0, 0], [[2, 2]], "corners"),
        ("#####\n#...#\n#...#\n#####", [1, 1], [[2, 3]], "corners"),
        ("#...###\n#.....#\n###..##", [0, 2], [[2, 3], [2, 4]], "wide openings"),
        ("3 5\n1 3\n1 1\n#####\n#...#\n#####", [1, 3], [[1, 1]], "from the text"),
        ("5 3\n3 1\n1 1\n#####\n#...#\n#####", [1, 3], [[1, 1]], "column first"),
        ("start: 2,1\nexit: 1,1\n####\n#..#\n####\n####", [1, 2], [[1, 1]], "column first"),
        (
            '{"start": [1, 2], "end": [1, 1], "maze": ["####", "#..#", "####"]}',
            [1, 2],
            [[1, 1]],
            "",
        ),
        ("S,,1,,E\n,,1,,\n,,1,,\n,,,,", [0, 0], [[0, 4]], ""),
        ("Counted from 1. Start: row 1, col 2. Exit: row 2, col 1.\n..\n..", [0, 1], [[1, 0]], ""),
        ("m = [[0,0,0], [1,1,0]]\nsolve(m, (0, 1), (1, 2))", [0, 1], [[1, 2]], "from the text"),
        ("# 1 is open\nm = [[1,0], [1,1]]", [0, 0], [[1, 1]], "0 as wall, as the text says"),
        ("S,1,E\n,1,\n,,", [0, 0], [[0, 2]], ""),
        ("S #  E\n  #   \n      ", [0, 0], [[0, 5]], ""),
        ("3\n0 1 0\n0 1 0\n0 0 0", [0, 0], [[2, 2]], "1 as wall"),
        ("xoxxox\nxSooEx\nxxxoxx", [1, 1], [[1, 4]], ""),
        ("0000\n0100\n0000\n0000", [0, 0], [[3, 3]], "open field"),
        ("01000\n01110\n01010\n01010\n00010", [0, 1], [[4, 3]], "0 as wall"),
        ("##  ######\n##      ##\n######  ##", [0, 1], [[2, 3]], "two characters"),
        ("+--+--+\n      |\n+--+  +", [1, 0], [[2, 3]], "two gaps"),
        ("1,0,0,0\n1,1,0,1\n0,1,0,0\n1,1,1,1", [0, 0], [[3, 3]], "took 1 as floor"),
        ("2 2 2 2\n2 0 0 2\n2 0 0 2\n2 2 2 2", [1, 1], [[2, 2]], "2 as wall, since it frames"),
        ("0,1,2,3\n0,0,1,0\n1,0,1,0\n1,0,0,0", [0, 0], [[2, 3]], "corners"),
        (f"5 7\n2 2\n4 6\n{CLOSED}", [1, 1], [[3, 5]], "counts from 1"),
        (f"start: 1,1\nexit: 3,5\nexit: 1,3\n{CLOSED}", [1, 1], [[1, 3], [3, 5]], "the exit 1,3"),
        (f"exit: 1,5\n\n{PLAIN}", [1, 1], [[1, 5], [4, 5]], "the exit 1,5"),
        (f"start = (1.0, 1.0)\ngoals = [(3, 5), (1, 3)]\n{CLOSED}", [1, 1], [[1, 3], [3, 5]], ""),
        (f'{{"start": 2, "end": 0, "tries": 1, "m": {FIELD[4:-1]}}}', [0, 0], [[2, 3]], "corners"),
        (f'{FIELD}\nstart = {{"x": 2, "y": 0}}; end = new Point(y=1, x=0)', [0, 2], [[1, 0]], ""),
        (f"{FIELD}\nint startI = 1, startJ = 0, endI = 0, endJ = 3;", [1, 0], [[0, 3]], ""),
        (f"{FIELD}\nif (dfs(0, 0)) exit(0); int dx[] = {{0, 1, 0, -1}};", [0, 0], [[2, 3]], ""),
        (f'maze = """\n{CLOSED}\n"""\nstart = (3, 1)\nend = (1, 5)', [3, 1], [[1, 5]], ""),
        (ROOMS, [3, 3], [[1, 1]], "pyamaze"),
        ("D3B\n942\nC7E\n\n2,0\n0,2\nSWWS", [1, 5], [[5, 1]], "column first"),
        ("┌───┬───┐\n│ S │ E │\n│   ╵   │\n│       │\n└───────┘", [1, 1], [[1, 3]], ""),
        ("╷ ╶───┐\n├───╴ │\n└───╴ ╵", [0, 1], [[4, 5]], "two gaps"),
        ("o---o---o\n| S   G |\no---o---o", [1, 1], [[1, 3]], ""),
        ("type octile\nheight 2\nwidth 3\nmap\n.T@\nGS.", [0, 0], [[1, 2]], "corners"),
    ],
)
def test_the_ends_are_found_and_what_was_inferred_is_said(solve, text, start, exits, said):
    answer = solve(text)
    assert (answer["start"], answer["exits"], answer["status"]) == (start, exits, 0)
    assert said in answer["err"]
    assert answer["err"].count("\n") <= 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "nothing in it"),
        ("It was a dark night.\n\n---\nNo one came, 1 in 10.\n", "no grid"),
        (PLAIN.replace("#.#...#", "#.#.?.#"), "line 4: unknown symbol “?” at 3,4"),
        (PLAIN.replace("#######", "###?###", 1), "line 1: unknown symbol “?”"),
        (PLAIN.replace("#.#...#", "#.kqz.#"), "line 4"),
        (PLAIN.replace("#.#...#", "#.#a..#"), "line 4: unknown symbol “a”"),
        (PLAIN.replace("#.#...#", "#.#1.1#"), "line 4: unknown symbol “1”"),
        (PLAIN.replace("#.#...#", "#.#S..#"), "line 4: two starts, at 1,1 and 3,3"),
        (PLAIN.replace("#.#...#", "#.#G..#"), "--exit 3,3"),
        (PLAIN.replace("#.#...#", "#.%...#"), "--wall"),
        ("portals: 1\n" + PLAIN.replace("#.#...#", "#.#1..#"), "line 5: portal 1 must stand twice"),
        ("title: x\nlight: lots\n" + PLAIN, "line 2: light is a whole number"),
        ("keys: a b c d f\n" + PLAIN, "line 1: keys are up to 4"),
        (f"{PLAIN}\n\n{spelled('#...')}", "line 8: the file holds 2 mazes"),
        (f"{PLAIN}\nAnother one:\n{spelled('#...')}", "line 8: the file holds 2 mazes"),
        (f"9 7\n{PLAIN}", "the size is given as 9×7"),
        ("3 5\n0 0\n1 1\n#####\n#...#\n#####", "the start 0,0 is inside a wall"),
        ("4 4\n1 2\n2 2\n####\n#..#\n#..#\n####", "the row or the column first"),
        ("#####\n#S..#\n#####", "no exit is marked"),
        ("#.#.#\n#...#\n#.###", "no start or exit is marked"),
        ("0000000\n0111010\n0100010\n0101110\n0000000", "the frame of 0 could be wall or floor"),
        ("[[1,1,1],\n[2,0,3],\n[1,1", "line 3: the array is cut off"),
        ("[[1,1,1],\n[2,0,3],\n[1,__import__('os'),1],\n[1,1,1]]", "line 3"),
        ("+--+--+\n|S   E|\n+--+--+\n|     |", "line 4"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "not 3 rows of 2"),
        (rows_as("@", ",").replace("1", "#DIV/0!", 1), "line 1: unknown symbol “#DIV/0!” at 0,0"),
        (" _____\n|_  __|\n|_____|", "line 2: walls drawn with _ and |"),
        ("Maze: .....\nS.#.E\n..#..", "line 1: this looks like a row with text beside it"),
        ("1,0,0,1\n1,1,0,1\n1,0,0,1\n1,0,0,1", "either 0 or 1 could be the wall"),
        ("5,5\n4,6\n7,4\n3,1\n2,0", "line 1: this looks like a list of coordinates"),
        ("4 4 2\n1 1 1 3\n1 2\n2 2", "a list of coordinates"),
        ("ill,old,fit\n0,1,0\n0,0,0\n1,1,0", "line 1: this looks like a table"),
        (f"{PLAIN}\nTraps:\n1 2\n3 3\n4 1\n2 5", "line 8: this line looks like data"),
        (f"{PLAIN}\n#?#", "line 7: this line looks like data"),
        ("2\n2 3\nS.#\n#.E\n2 3\nS..\nE##", "line 6: the file holds 2 mazes"),
        ("0 0 1\n1 0 0\n1 1 0\n\n0 1 1\n0 0 1\n1 0 0", "line 5: the file holds 2 mazes"),
        (
            "a = [[0,0,1],[1,0,0],[1,1,0]]\nb = [[0,1,1],[0,0,1],[1,0,0]]",
            "line 2: the file holds 2 mazes",
        ),
        ("start: 2,2\nexit: 3,3\n#####\n#...#\n#...#\n#...#\n#####", "from 0 or from 1"),
        (f"{FIELD}\nNode start = {{0, 0, 0}};", "line 2: this line seems to give an end"),
        (f"{FIELD}\nwalk(m, 1, 2)", "names the cell 1,2"),
        (f"{FIELD}\nstart = (0, 0)", "no exit is marked"),
        ('[[{"wall": true}, {"wall": false}]]', "the cells are objects"),
        (" - - - \n|S . .|\n - -   \n|F . .|\n - - - ", "no posts"),
        ("D3B\n946\nC7E", "two rooms disagree"),
        (ROOMS.rpartition("\n")[0], "cut off"),
        pytest.param("<svg><g></svg>", "damaged or cut off", marks=draws_svg),
        ("{{true, false}, {false, false}}", "unknown symbol “true” at 0,0"),
        (b"PK\x03\x04\0\0\xff", "neither a picture nor text"),
        (png(Image.effect_noise((64, 64), 90))[:300], "cut off"),
        (png(Image.new("L", (9, 9))), "blank"),
        pytest.param(png(Image.new("1", (8000, 8000))), "50,000,000 pixels", id="many pixels"),
        pytest.param("#" * (33 << 20), "the limit is 32 MB", id="many bytes"),
        pytest.param(("#." * 1250 + "\n") * 2500, "the limit is 5,000,000", id="many cells"),
        pytest.param(
            "keys: a b c d\nSabcdE" + ("\n" + "." * 6) * 60_000, "5,000,000", id="many keys"
        ),
        pytest.param("[" * 200_000, "no grid", id="many brackets"),
    ],
)
def test_bad_input_is_one_line_with_the_cause_and_the_place(clew, tmp_path, text, said):
    path = tmp_path / "maze.txt"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    result = clew("solve", path)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert str(path) in result.err
    assert said in result.err
    for options in suggested(result.err):
        assert clew("solve", path, *options).status == 0


def test_a_folder_and_a_missing_file_are_named_as_such(clew, tmp_path):
    assert "a folder" in clew("solve", tmp_path).err
    assert "no such file" in clew("solve", tmp_path / "none.txt").err


def test_options_override_the_file(solve):
    answer = solve(PLAIN, "--start", "4,1", "--exit", "1,5")
    assert (answer["start"], answer["exits"], answer["shortest"]) == ([4, 1], [[1, 5]], 11)
    assert solve(spelled("🧱⬜SE"), "--wall", "🧱")["shortest"] == 7
    assert solve(spelled("01SE").replace("0S", "4S"), "--wall", "04")["shortest"] == 7


def test_a_lone_unknown_symbol_may_be_an_end_so_the_border_is_not_guessed_at(clew):
    assert "--exit" in clew("solve", "-", "--wall", "#", text="S.#..\n.#Q.#\n.....").err


def test_the_meaning_is_never_flipped_to_make_a_maze_solvable(solve):
    assert solve("2110\n0111\n0013")["shortest"] is None


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        ("%%%%\n%P.%\n%  %", "%%%%\n%XX%\n%  %"),
        ("1,1,1\n2,0,3\n1,0,1", "1,1,1\n2,2,2\n1,0,1"),
        ("xxx\ns*e\nx*x", "###\nXXX\n#.#"),
        ("+--+--+\n|S  E |\n+--+--+", "+--+--+\n|XXXXX|\n+--+--+"),
    ],
)
def test_the_route_is_printed_in_the_files_symbols_where_it_stays_distinct(clew, text, picture):
    assert clew("solve", "-", text=text).out.startswith(picture + "\n")


def test_long_cells_can_be_named_as_walls(solve):
    text = rows_as("{@},", text=spelled("wfSE")).replace("w", "true").replace("f", "-1")
    assert solve("{" + text + "}", "--wall", "true")["shortest"] == 7


@pytest.mark.parametrize("title", ["■××█", "é’ñ", "Лаб", "图"])
def test_a_short_title_in_utf_8_is_never_taken_for_gbk(title):
    assert read_bytes(f"title: {title}\n\nS.E".encode()).level.title == {"": title}


def test_a_large_file_in_gbk_is_read():
    assert read_bytes(("迷宫\nS" + "#." * 100_000 + "E").encode("gbk")).level.maze.cols == 200_002


@pytest.mark.parametrize("solver", ["shortest", "all"])
@pytest.mark.parametrize("text", [PLAIN, DIGITS, "#####\n#S..#\n#.#.#\n#..E#\n#####"])
def test_what_solve_printed_reads_back(clew, solve, text, solver):
    printed = clew("solve", "-", "--solver", solver, text=text).out
    before, after = solve(text), solve(printed)
    assert (after["start"], after["exits"]) == (before["start"], before["exits"])
    assert after["shortest"] == before["shortest"]


def test_a_printed_route_that_hides_a_key_is_not_guessed_at(clew):
    printed = clew("solve", "-", text="keys: a\n\n#######\n#a.SAE#\n#######").out
    assert "no start or exit is marked" in clew("solve", "-", text=printed).err
