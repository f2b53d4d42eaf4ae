import pytest
from samples import suggested
from tour import drop

TWO = "2\n3 5\n#####\n#A B#\n#####\n4 5\n#####\n#A#B#\n#   #\n#####\n"
RINK = "..0...\n.....0\n0..F..\n....0.\n.0....\nS..0.."


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (RINK, [6]),
        ("m = {{0, 0, 0, 0, 0},\n{0, 0, -1, -1, 0},\n{0, -1, 0, 0, 0},\n{0, 0, 0, -1, 0}};", [7]),
        ("EEWEEE\nEEWEQE\nEEEEWE\nDEWEEE", [6]),
        ("#######\n#..#.*#\n#o...##\n#..*..#\n#######", [3]),
        ("xxxxxx\nxS +ax\n    ax\nxxxxxx", [2]),
        ("start: 2,2\nexit: 3,3\n#####\n#...#\n#...#\n#...#\n#####", [2, 2]),
        ("55555\n52105\n50115\n51035\n55555", [4]),
        (TWO, [2, 4]),
        (TWO.replace("#   #", "# # #"), [2, None]),
        ("=====\n=a_b=\n=___=\n=====\n\n=====\n=a=b=\n=___=\n=====", [2, 4]),
        ("1 1 1 1 1\n1 5 0 0 1\n1 1 1 0 1\n1 9 0 0 1\n1 1 1 1 1", [6]),
        ("🧱🧱🧱🧱🧱🧱\n🧱🐭⬜⬜⬜🧱\n🧱⬜🧱⬜🧀🧱\n🧱🧱🧱🧱🧱🧱", [4]),
        ("a = [[2,0,1],[1,0,0],[1,1,3]]\nb = [[2,1,1],[0,3,1],[1,0,0]]", [4, 2]),
        # Nothing shows which ends are meant, the ends conflict, or a row would be lost.
        ("3 5 2\n1 1 0 1 1\n0 1 1 1 0\n1 1 0 1 1\n0 0 0 4\n2 0 2 4", []),
        ("      \n ###  \n   #$ \n      ", []),
        ("1 2 3 3\nxxxxxx\nxS   x\nxxxx x\nx    x\nxx xxx", []),
        ("#######\n#S..#.#\n#.#.#.#\n-- page 2 --\n#.#...#\n#.###E#\n#######", []),
        ("OOXXXX\nXOOOOX\nXOXXOX\nXXXXOOZ", []),
        ("<a>\n <row>---</row>\n <row>o-o</row>\n <row>---</row>\n</a>", []),
    ],
)
def test_each_suggestion_has_evidence_and_a_route(clew, solve, text, moves):
    refusal = clew("solve", "-", text=text)
    assert refusal.status == 2
    assert [solve(text, *options)["shortest"] for options in suggested(refusal.err)] == moves
    assert ("in the window" in refusal.err) == (not moves)


def test_a_refusal_lists_the_symbols_and_the_lines_that_would_be_left_out(clew):
    text = "7 7 -1\n#######\n#S...E#\n#.###.#\n#######\nTraps\n9 9 -2"
    said = clew("solve", "-", text=text).err
    assert "“#” ×21" in said
    assert "leaves out lines 1, 7" in said
    assert "leaves out lines 1, 7" in clew("solve", "-", *suggested(said)[0], text=text).err


def test_one_of_several_mazes_is_chosen_by_its_number(clew, solve):
    assert solve(TWO, "--maze", "2")["shortest"] == 4
    assert "holds 2 mazes" in clew("solve", "-", "--maze", "3", text=TWO).err


def test_ends_that_stand_between_two_mazes_are_given_to_neither(clew):
    text = "....\n.##.\n....\nstart: 0,1\nexit: 2,1\n\n...\n#..\n#.#\n..."
    assert clew("solve", "-", "--maze", "2", text=text).status == 2


def test_the_preview_chooses_among_several_mazes(start, tmp_path):
    player = start()
    drop(player, tmp_path / "two.txt", TWO)
    player.click("Maze 1 of 2: next")
    player.click("Play")
    assert player.walk.maze.lines() == ["#####", "#S#E#", "#...#", "#####"]


def test_a_symbol_can_be_marked_as_ice(start, solve, tmp_path):
    player = start()
    drop(player, tmp_path / "rink.txt", RINK)
    player.press("right i p right")
    assert player.where == (5, 2)
    assert solve(RINK, "--wall", "0", "--ice", ".")["shortest"] == player.screen.puzzle.par


def test_a_refusal_names_the_guess_that_it_rests_on(clew):
    truths = str(
        [[row == col == 2 or row == col == 1 for col in range(5)] for row in range(5)]
    ).lower()
    said = clew("solve", "-", "--start", "0,0", "--exit", "2,2", text=truths).err
    assert "took “false” for the wall" in said
    said = clew("solve", "-", text="*x*o0\n*1***\n*   *\n* * *\n***2*").err
    assert "line 1: Clew took this line for the first row" in said
