import pygame
import pytest

from game.files import LEVELS
from game.formats import read_file
from game.machine.desktop.clipboard import pasted_text


@pytest.fixture
def editor(start):
    player = start()
    player.open_editor()
    return player


def lines(player):
    return player.app.stack.main.maze.lines()


def saved(folder):
    return {path.name: read_file(path).level for path in (folder / "levels").iterdir()}


def retitle(player, title):
    player.press("t")
    player.type(title)
    player.press("enter")


def test_a_level_with_a_key_and_a_portal_is_drawn_saved_and_finished_after_a_restart(editor, start):
    for col in 5, 10:
        editor.drag(editor.cell(0, col), editor.cell(10, col))
    assert "only the tinted cells can be reached" in editor.words
    editor.click("Portal")
    editor.drag(editor.cell(1, 4))
    assert "Portal 1 has no twin" in editor.words
    editor.drag(editor.cell(1, 6))
    editor.click("Door")
    editor.drag(editor.cell(9, 10))
    assert "door A has no key a" in editor.words
    editor.click("Key")
    editor.drag(editor.cell(1, 15))
    assert "key a, for door A, is out of reach" in editor.words
    editor.drag(editor.cell(1, 15), button=3)
    editor.drag(editor.cell(2, 1))
    assert "Par is 22 moves" in editor.words
    retitle(editor, "Mine")
    editor.press("ctrl+s")

    player = start()
    player.show_my_levels()
    player.click("Mine")
    player.walk_out()
    assert player.title == "Clew: Mine, solved in 22 moves"


def test_drawing_by_keyboard_with_undo_and_redo(editor):
    editor.press("right shift+down shift+down right 3 enter left delete")
    drawn = ["#.#..", "#.#..", "#..S."]
    assert [line[:5] for line in lines(editor)[1:4]] == drawn
    editor.press("u ctrl+z u u u")
    assert [line[:5] for line in lines(editor)[1:4]] == ["#S...", "#....", "#...."]
    editor.press("y ctrl+y shift+ctrl+z y y")
    assert [line[:5] for line in lines(editor)[1:4]] == drawn


def test_size_light_and_a_generator(editor):
    editor.press("t")
    editor.fill("Rows", "5")
    editor.fill("Columns", "6")
    for row in "Light", "Light", "Apply":
        editor.click(row)
    assert lines(editor) == ["######", "#S...#", "#....#", "#....#", "######"]
    assert "Light 2" in editor.words
    assert "There is no exit" in editor.words
    editor.press("ctrl+s")
    assert "Not saved yet" in editor.words
    editor.press("g enter")
    assert "5×7" in editor.words
    assert "Par is" in editor.words
    editor.press("u u")
    assert "11×17" in editor.words


def test_playing_and_auto_solving_both_come_back_and_earn_nothing(editor, folder):
    editor.press("p right esc space enter enter enter p")
    editor.walk_out()
    editor.press("enter")
    assert "Par is 22 moves" in editor.words
    assert not (folder / "progress.json").exists()


def test_a_shipped_level_is_saved_as_a_copy_and_no_other_level_is_replaced(start, folder):
    shipped = {path: path.read_bytes() for path in LEVELS.rglob("*.txt")}
    player = start()
    player.press("e ctrl+s right enter ctrl+s")
    player = start()
    player.press("e ctrl+s")
    second_rows = {name: level.maze.lines()[1][:4] for name, level in saved(folder).items()}
    assert second_rows == {"maze-a-loose-end.txt": "#S#.", "maze-a-loose-end-2.txt": "#S.."}
    assert shipped == {path: path.read_bytes() for path in LEVELS.rglob("*.txt")}


def test_an_own_level_is_edited_in_place(editor, folder):
    retitle(editor, "Mine")
    editor.press("ctrl+s")
    editor.choose("Leave the editor")
    editor.click("Mine")
    editor.press("e right enter ctrl+s")
    editor.choose("Leave the editor")
    assert list(saved(folder)) == ["maze-mine.txt"]
    assert editor.walk.maze.lines()[1].startswith("#S#")


def test_unsaved_drafts_survive_closing_the_window_until_they_are_discarded(editor, start):
    editor.press("7 right enter")
    drawn = lines(editor)
    editor.choose("New level")
    retitle(editor, "Second")

    player = start()
    assert "unsaved draft is waiting" in player.words
    player.show_my_levels()
    player.click("Second")
    player.choose("Discard the changes")
    player.click("Discard the changes")
    player.press("enter right enter")
    assert lines(player) == drawn


@pytest.mark.parametrize(
    "title", ["../../up", "a\nlight: 1", "CON", "迷宫 <b>", "{0} %s", "." * 300]
)
def test_a_title_stays_text(editor, folder, title):
    retitle(editor, title)
    editor.press("ctrl+s")
    (level,) = saved(folder).values()
    assert (level.title, level.light) == ({"": title.replace("\n", " ")[:200]}, None)


def test_an_input_method_has_the_keys_while_it_composes(editor):
    editor.press("t")
    editor.post(pygame.TEXTEDITING, text="mi gong", start=0, length=0)
    editor.press("m w enter")
    assert "mi gong" in editor.words
    editor.type("迷宫")
    editor.press("m enter")
    assert (editor.title, editor.app.settings.muted) == ("Clew: 迷宫", False)


def test_ctrl_c_copies_the_level_as_text(editor):
    editor.press("ctrl+c")
    assert pasted_text().split() == lines(editor)


def test_a_third_portal_moves_the_older_of_the_two(editor):
    editor.click("Portal")
    for col in 8, 3, 5:
        editor.drag(editor.cell(2, col))
    assert [col for col, symbol in enumerate(lines(editor)[2]) if symbol == "1"] == [3, 5]


def write_idea(editor):
    editor.press("right h")
    editor.type("Go round.")
    editor.press("down right")
    editor.click("Apply")


def test_an_idea_and_its_cell_are_saved_and_given_by_the_first_hint(editor, folder):
    write_idea(editor)
    editor.press("ctrl+s p h")
    (level,) = saved(folder).values()
    assert (level.idea, level.idea_at) == ({"": "Go round."}, (1, 2))
    assert "Go round." in editor.words


@pytest.mark.parametrize(
    ("answer", "idea"), [("Keep the idea", {"": "Go round."}), ("Remove the idea", {})]
)
def test_saving_asks_about_an_idea_whose_grid_has_changed(editor, folder, answer, idea):
    write_idea(editor)
    editor.press("down enter ctrl+s")
    editor.click(answer)
    assert [level.idea for level in saved(folder).values()] == [idea]


def test_leaving_the_editor_goes_back_to_home_if_it_was_opened_there(editor):
    editor.choose("Leave the editor")
    assert editor.title == "Clew: Home"


def test_an_idea_that_no_longer_holds_can_be_changed_before_it_is_saved(editor, folder):
    write_idea(editor)
    editor.press("down enter ctrl+s")
    editor.click("Change the idea")
    editor.type("Go straight.")
    editor.press("enter ctrl+s")
    assert [level.idea for level in saved(folder).values()] == [{"": "Go straight."}]
