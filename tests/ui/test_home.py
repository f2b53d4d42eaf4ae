"""Home's map, and the way from one screen to the next."""

from game.ui.controls.input import Input


def as_quick_as_a_person(player):
    player.app._input.double_press_seconds = Input.double_press_seconds


def test_the_second_click_of_a_double_click_does_not_walk_the_ball(start):
    player = start(("." * 9 + "\n") * 4 + "....S....\n" + ("." * 9 + "\n") * 3 + "........E")
    as_quick_as_a_person(player)
    x = player.cell(0, 4)[0]
    player.press("esc")
    spot = x, player.spot("Resume")[1]
    player.drag(spot)
    player.drag(spot)
    assert player.walk.moves == 0
    player.wait(1)
    player.drag(spot)
    assert player.walk.moves > 0


def test_a_second_space_on_the_result_does_not_auto_solve_the_next_level(start):
    player = start()
    as_quick_as_a_person(player)
    player.walk_out()
    player.press("space space")
    assert (player.title, player.walk.helped) == ("Clew: Key First", False)


def test_the_scroll_bar_of_the_map_can_be_dragged(start):
    player = start()
    player.choose("Home")
    x, first = player.app.canvas.rect.right - 14, player.screen.shelf.cards[0]
    spot = next((x, 130) for x in range(640) if player.screen.shelf.card_at((x, 130)) is first)
    player.drag((x, 100), (x, 300))
    assert player.screen.shelf.card_at(spot) is not first
    player.drag((x, 300), (x, 0))
    assert player.screen.shelf.card_at(spot) is first


def test_continue_passes_over_a_level_that_has_been_finished(start):
    player = start()
    player.walk_out()
    player.press("r")
    player.choose("Home")
    player.press("enter")
    assert player.title == "Clew: Key First"


def test_a_side_chapter_is_folded_until_it_is_opened_and_then_stays_open(start):
    player = start(size=(1280, 720))
    player.choose("Home")
    assert "1 A Loose End 2 Key First" in player.words
    player.press("end")
    assert "The Minotaur" in player.words
    assert "Fool Me Twice" not in player.words
    player.press("enter")
    assert "Fool Me Twice" in player.words
    player.press("esc")
    player.choose("Home")
    player.press("end")
    assert "Fool Me Twice" in player.words


def test_with_reduced_motion_the_ending_is_its_last_picture(start):
    player = start()
    player.app.settings.change("reduced_motion", True)
    player.app.flow.show_ending()
    player.settle()
    picture = player.picture()
    assert "It was all inside one box" in player.words
    player.wait(5, frame=1)
    assert player.picture() == picture
