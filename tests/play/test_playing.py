import pygame
import pytest
from textbook import Textbook
from tour import drop

from game.machine.desktop.clipboard import copy_text
from game.maze.generators import Recipe, generate
from game.recording.marks import THREAD

HALL = """\
###############
#S............#
####.########.#
####.#E.......#
###############
"""
LONG = "S" + "." * 39 + "E"


def thread(player):
    player.wait(1, frame=0.25)
    marks = player.screen.glide.marks
    return [player.walk.graph.row_col(at) for at, mark in enumerate(marks) if mark & THREAD]


def dots(player):
    player.wait(1, frame=0.25)
    return [at for at, dot in enumerate(player.screen.hint.dots) if dot]


def test_the_first_start_is_level_one_and_the_exit_leads_to_level_two(start):
    player = start()
    assert player.title == "Clew: A Loose End"
    player.wait(0.1)
    player.walk_out()
    assert player.title == "Clew: A Loose End, solved in 10 moves"
    assert "You found the exit" in player.words
    player.press("enter")
    assert player.title == "Clew: Key First"


def test_a_tap_is_one_move_however_fast_and_a_bump_is_none(start):
    player = start(HALL)
    player.tap("right", "d", "up", "right", "left", "w")
    player.wait(1)
    assert (player.where, player.walk.moves) == ((1, 3), 4)
    assert player.moves_shown == "4"


def test_a_bump_is_seen(start):
    player = start(HALL)
    still = player.picture()
    player.tap("up")
    player.wait(0.08)
    assert player.picture() != still
    player.wait(0.3)
    assert player.picture() == still


def test_a_held_key_walks_steadily_and_stops_when_let_go(start):
    player = start(LONG)
    player.down("right")
    player.wait(0.15)
    assert player.walk.moves == 1
    player.wait(2)
    player.up("right")
    moves = player.walk.moves
    player.wait(1)
    assert 24 <= moves == player.walk.moves <= 26


def test_a_turn_pressed_a_little_early_is_taken(start):
    player = start(HALL)
    player.down("right")
    player.tap("down")
    player.wait(1)
    assert player.where == (2, 4)


def test_a_turn_pressed_far_too_early_is_forgotten(start):
    player = start(HALL.replace("####.#", "######"))
    player.down("right")
    player.tap("down")
    player.wait(2)
    assert player.where == (1, 13)


def test_shift_runs_round_corners_to_the_next_junction(start):
    player = start(HALL)
    player.tap("shift+right")
    assert player.where == (1, 4)
    player.tap("shift+down", "u")
    assert (player.where, player.walk.moves) == ((1, 4), 3)
    player.tap("shift+right")
    assert player.title.endswith("solved in 21 moves")


def test_the_thread_winds_back_and_undo_restores_it(start):
    player = start("S.#\n..E")
    player.tap("right", "down", "left")
    assert thread(player) == [(0, 0), (0, 1), (1, 0), (1, 1)]
    player.tap("up")
    assert thread(player) == [(0, 0)]
    player.tap("u", "u")
    assert (thread(player), player.walk.moves) == ([(0, 0), (0, 1), (1, 1)], 2)
    player.tap(*"uuuu")
    assert (thread(player), player.walk.moves) == ([(0, 0)], 0)


def test_letters_work_on_a_russian_layout(start):
    player = start(LONG)
    for key, place in (ord("в"), pygame.KSCAN_D), (ord("р"), pygame.KSCAN_H):
        player.post(pygame.KEYDOWN, key=key, scancode=place, mod=0)
        player.post(pygame.KEYUP, key=key, scancode=place, mod=0)
    assert dots(player)[0] == 2


def test_a_hint_with_no_route_says_so(start):
    player = start("S.#E")
    player.press("h")
    assert "no route from here" in player.words


def test_a_door_opens_only_to_its_key_and_undo_drops_the_key(start):
    player = start("keys: a\n\naSAE")
    player.press("right")
    assert "Door A is locked" in player.words
    player.press("left u right")
    assert player.walk.moves == 0
    player.press("left right right right")
    assert player.title.endswith("solved in 4 moves")


def test_a_hint_obeys_keys_and_portals_from_where_the_player_stands(start):
    lines = ["S..#1.a", ".#1####", "...A..E"]
    player = start("keys: a\nportals: 1\n\n" + "\n".join(lines))
    player.press("down shift+h")
    assert len(dots(player)) == Textbook(lines).fewest_moves(((1, 0), "")) == 13


def test_the_dark_gives_nothing_away(start):
    def pictures(far_end):
        rows = ["S" + "." * 149, *["#" * 149 + "."] * 3, far_end.rjust(150, "#"), "#" * 149 + "E"]
        player = start("title: Dark\nlight: 3\n\n" + "\n".join(rows))
        player.app.settings.knows_cost_of_help = True
        player.press("right h")
        player.wait(0.75, frame=0.25)
        close = player.picture()
        player.press("0")
        return close, player.picture()

    assert pictures(".") == pictures("." * 149)


def test_what_was_seen_stays_dimly_mapped(start):
    player = start("light: 2\n\nS.......E")

    def brightness(col):
        return sum(player.app.canvas.surface.get_at(player.cell(0.3, col))[:3])

    player.tap(*["right"] * 4, *["left"] * 4)
    player.press("0")
    player.wait(0.9)
    assert brightness(2) > brightness(5) > brightness(8) == sum(player.app.theme.background)


def test_a_large_maze_scrolls_with_the_player_and_zero_fits_it(start):
    player = start("S" + "." * 199 + "\n" + "#" * 199 + "E")
    player.tap(*["right"] * 150)
    player.wait(1, frame=0.25)
    view = player.screen.board.camera.focus
    assert (150 in view.cols, 0 in view.cols) == (True, False)
    player.press("0")
    assert len(player.screen.board.camera.focus.cols) == 200


def test_a_still_screen_is_not_drawn_again(start):
    player = start()
    canvas = player.app.canvas
    player.wait(3)
    assert player.app.canvas is canvas


def test_a_new_level_file_appears_and_a_broken_one_spoils_nothing(start, levels):
    (levels / "00-broken.txt").write_text("#####\n#S?E#\n#####")
    (levels / "10-new.txt").write_text("title: Brand New\n\nS.E")
    player = start(size=(1280, 720))
    assert player.title == "Clew: A Loose End"
    player.choose("Home")
    player.click("Broken level")
    assert "00-broken.txt: line 2: unknown symbol “?”" in player.words
    player.press("esc")
    player.pick("Brand New")
    assert player.title == "Clew: Brand New"


def test_a_dropped_file_plays_and_says_what_was_inferred(start, tmp_path, capsys):
    player = start()
    drop(player, tmp_path / "gaps.txt", "#.#\n#.#\n#.#")
    assert player.title == "Clew: gaps.txt"
    assert "two gaps" in player.words
    assert "two gaps" in capsys.readouterr().err


def test_an_unsure_grid_is_shown_and_read_by_mouse_alone(start, tmp_path):
    player = start()
    drop(player, tmp_path / "costs.txt", "7 5 # 1\n# 5 1 5\n1 1 # 8")
    assert "Tick the walls" in player.words
    player.click("5")
    player.drag(player.cell(0, 1))
    assert "Choose a free cell" in player.words
    player.click("5")
    for cell in (2, 0), (0, 3):
        player.drag(player.cell(*cell))
    player.click("Play")
    assert (player.where, "/ par 5 " in player.words) == ((2, 0), True)


def test_a_guess_can_be_corrected_by_keyboard(start, tmp_path):
    player = start()
    drop(player, tmp_path / "a.txt", "0 1 1\n0 0 1\n1 0 0")
    player.choose("Read this file another way")
    player.press("space right space enter right down enter p")
    assert player.walk.maze.lines() == ["#S.", "##E", ".##"]


def test_the_open_row_says_how_and_can_paste(start):
    player = start()
    copy_text("S..E")
    player.choose("Home", "Open a maze")
    assert "Drag a file" in player.words
    player.click("Paste from the clipboard")
    assert "/ par 3 " in player.words


@pytest.mark.parametrize(
    "text", ["", "Dear Sir,", "[" * 200_000], ids=["empty", "prose", "brackets"]
)
def test_a_bad_paste_during_a_search_leaves_the_game_as_it_was(start, text):
    player = start("\n".join(generate(Recipe(301, 301)).lines()))
    player.tap("right", "down", "space")
    where = player.where
    copy_text(text)
    player.tap("ctrl+v")
    player.settle()
    assert "cannot be opened" in player.words
    player.tap("esc", "esc")
    assert (player.where, player.title) == (where, "Clew: test")


def test_a_pasted_array_plays(start):
    player = start()
    copy_text("maze = ['█S█', '█ █', '█E█']")
    player.press("ctrl+v down down")
    assert player.title == "Clew: Pasted maze, solved in 2 moves"


def test_a_maze_a_million_cells_long_is_drawn(start):
    player = start("S" + "." * 999_998 + "E")
    player.press("right 0")
    assert "/ par 999,999 " in player.words
