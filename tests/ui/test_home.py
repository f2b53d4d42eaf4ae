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
