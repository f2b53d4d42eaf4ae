"""Files that hold no maze. None may be given a route."""

import json
import random

import pytest

from game.formats import read_bytes
from game.solver import par
from game.strings import Refusal

WORDS = [
    "a",
    "I",
    "to",
    "so",
    "go",
    "see",
    "the",
    "exit",
    "start",
    "wall",
    "path",
    "maze",
    "step",
    "S",
    "E",
    "X",
    "ok",
    "no",
    "0",
    "1",
    "2",
    "3",
    "10",
    "-",
    "#",
    "*",
    "...",
]


def number_table(chance):
    rows, cols = chance.randint(2, 12), chance.randint(1, 8)
    largest = chance.choice([5, 9, 20, 1000])
    table = [[chance.randint(0, largest) for _ in range(cols)] for _ in range(rows)]
    if max(map(max, table)) < 4:  # or it would be a maze of digits
        table[0][0] = 7
    return table


def written(chance, rows):
    separator = chance.choice([",", ", ", " ", "\t", ";"])
    form = chance.choice(["{}", "{}", "({})", "[{}],"])
    return "\n".join(form.format(separator.join(map(str, row))) for row in rows)


def tables(chance):
    table = number_table(chance)
    names = [[chance.choice(["id", "x", "age", "score", "s"]) for _ in table[0]]]
    return chance.choice(
        [json.dumps(table), written(chance, table), written(chance, names + table)]
    )


def coordinates(chance):
    largest = chance.choice([1, 3, 7, 70])
    cells = [[chance.randint(0, largest) for _ in "xy"] for _ in range(chance.randint(2, 30))]
    heading = chance.choice(["", "x,y\n", f"{len(cells)}\n", f"8 8 {len(cells)}\n", "start 0 0\n"])
    return heading + chance.choice([written(chance, cells), json.dumps(cells)])


def logs(chance):
    def line():
        clock = f"{chance.randint(0, 23):02}:{chance.randint(0, 59):02}:{chance.randint(0, 1):02}"
        progress = "".join(chance.choices(".sFEx", [9, 1, 1, 1, 1], k=20))
        return chance.choice(
            [
                f"2024-01-0{chance.randint(1, 9)} {clock} INFO {' '.join(chance.sample(WORDS, 4))}",
                f"[{clock}] start ({chance.randint(0, 3)}, {chance.randint(0, 3)})",
                f"10.0.0.{chance.randint(0, 3)} - - 200 {chance.randint(0, 3)}",
                f"test_a.py {progress} [ {chance.randint(10, 99)}%]",
                chance.choice("-=#*.") * chance.choice([5, 20]),
                f"[{'#' * chance.randint(0, 10):.<10}]",
            ]
        )

    return "\n".join(line() for _ in range(chance.randint(2, 15)))


def prose(chance):
    def line():
        words = [*chance.choices(WORDS, k=chance.randint(0, 6)), chance.choice(WORDS[6:13])]
        return chance.choice([" ".join(words), " ".join(words), "", "* * *", "---", "...", "1."])

    return "\n".join(line() for _ in range(chance.randint(1, 15)))


CODE = [
    "int dx[] = {0, 1, 0, -1};",
    "dirs = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
    "moves = [[0, 1], [1, 0]]",
    "seen = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]",
    "blur = [[1, 2, 1], [2, 4, 2], [1, 2, 1]]",
    'names = ["S", "E", "N", "W"]',
    'print("Start", "Exit")',
    'ways = ["NW", "NE", "SW", "SE"]',
    "start = (0, 0)",
    "def walk(x, y):",
    "    return 0;",
    "}",
    "{",
    "#########\n# Title #\n#########",
    "/*****\n * a *\n *****/",
    "+----+-----+\n| id | age |\n+----+-----+\n|  1 |  30 |\n+----+-----+",
    "x = 1 - 0",
    "",
]


def code(chance):
    return "\n".join(chance.choices(CODE, k=chance.randint(1, 8)))


@pytest.mark.parametrize("kind", [tables, coordinates, logs, prose, code])
def test_a_file_with_no_maze_is_given_no_route(kind):
    chance = random.Random(kind.__name__)
    for _ in range(300):
        text = kind(chance)
        try:
            moves = par(read_bytes(text.encode()).level.maze)
        except Refusal:
            continue
        assert moves is None, text


def test_with_no_frame_it_asks_where_only_the_ones_join_the_ends(clew):
    grid = "211010\n001010\n111011\n101010\n111010\n100010\n111110\n000013\n"
    assert "either 0 or 1 could be the wall" in clew("solve", "-", text=grid).err
