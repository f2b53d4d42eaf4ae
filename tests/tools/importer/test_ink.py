import math
import re
from itertools import pairwise

import pygame
import pytest
from drawings import GAPS, RING, SIDE, at, photographed, round_maze, saved
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from samples import suggested

from game.tools.importer.picture.ink.overlay import InkOverlay

MIDDLE, OUTSIDE = at(0, 0), at(5.6, GAPS[5])


def ends(start=OUTSIDE, goal=MIDDLE):
    return ["--pixels", "--start", "{},{}".format(*start), "--exit", "{},{}".format(*goal)]


def touches(route, clean, clearance=0):
    line = Image.new("L", clean.size, 255)
    ImageDraw.Draw(line).line([(col, row) for row, col in route], 0)
    walls = clean.convert("L").filter(ImageFilter.MinFilter(2 * clearance + 1))
    return ImageChops.lighter(line, walls).getextrema()[0] == 0


def with_no_room():
    picture = round_maze()
    ImageDraw.Draw(picture).line((at(0.35, 270)[::-1], at(1, 270)[::-1]), "black", 4)
    return picture


def on_squared_paper():
    paper = Image.new("RGB", (SIDE, SIDE), "white")
    for offset in range(7, SIDE, 23):
        ImageDraw.Draw(paper).line((offset, 0, offset, SIDE), "#808080")
        ImageDraw.Draw(paper).line((0, offset, SIDE, offset), "#808080")
    return ImageChops.darker(paper, round_maze())


def watermarked(picture):
    mark = Image.new("RGB", picture.size, "white")
    ImageDraw.Draw(mark).line((0, 0, SIDE, SIDE), "#dcdcdc", 25)
    return ImageChops.multiply(picture, mark)


@pytest.mark.parametrize(
    "picture",
    [
        round_maze(),
        photographed(round_maze()),
        watermarked(round_maze()),
        round_maze(ink="white", paper="navy"),
        round_maze(ink="#e08020"),
    ],
    ids=["clean", "photo", "watermark", "light", "orange"],
)
def test_a_route_keeps_to_the_middle_of_the_corridors_and_is_given_in_pixels(solve, picture):
    answer = solve(saved(picture, "JPEG"), *ends())
    (route,) = answer["routes"]
    assert (answer["rows"], answer["cols"]) == (SIDE, SIDE)
    assert (
        (route[0], route[-1])
        == (answer["start"], *answer["exits"])
        == (list(OUTSIDE), list(MIDDLE))
    )
    assert not touches(route, round_maze(), clearance=4)
    assert answer["shortest"] == round(sum(math.dist(*pair) for pair in pairwise(route)))


def test_evident_ends_need_no_option_and_the_unit_tells_the_answers_apart(solve):
    answer = solve(saved(round_maze()))
    assert (answer["unit"], "followed its ink" in answer["err"]) == ("pixels", True)
    assert math.dist(answer["exits"][0], MIDDLE) < 5
    assert solve("#####\n#S.E#\n#####")["unit"] == "cells"


def test_one_gap_and_no_room_is_a_question_whose_suggestion_leads_to_the_answer(clew):
    picture = saved(with_no_room())
    (options,) = suggested(clew("solve", "-", text=picture).err)
    said = clew("solve", "-", *options, text=picture).out
    assert ("pixels long" in said, "move" in said) == (True, False)
    assert "add --pixels" in clew("solve", "-", *options[1:], text=picture).err


def test_an_arrow_that_pokes_into_a_gap_is_no_wall(solve):
    picture = round_maze(more=[150])
    tip, *tail = at(4.9, GAPS[5]), at(5.7, GAPS[5] - 5), at(5.7, GAPS[5] + 5)
    ImageDraw.Draw(picture).polygon([it[::-1] for it in (tip, *tail)], "black")
    assert "took the two gaps" in solve(saved(picture))["err"]


def test_an_end_on_a_disc_that_touches_its_walls_is_a_question(clew, solve):
    picture, (row, col) = round_maze(), at(2.5, 0)
    ImageDraw.Draw(picture).ellipse((col - 20, row - 20, col + 20, row + 20), "black")
    result = clew("solve", "-", *ends(goal=(row, col + 8)), text=saved(picture))
    assert (result.status, "which corridor" in result.err) == (2, True)
    picture = round_maze()
    ImageDraw.Draw(picture).ellipse((col - 8, row - 8, col + 8, row + 8), "black")
    assert math.dist(solve(saved(picture), *ends(goal=(row, col)))["exits"][0], (row, col)) < 25


def test_a_higher_ink_leaves_squared_paper_out_and_a_lower_one_takes_a_faint_wall_in(clew):
    def status(picture, *options):
        return clew("solve", "-", *ends(), *options, text=saved(picture)).status

    assert [status(on_squared_paper()), status(on_squared_paper(), "--ink", 60)] == [2, 0]
    faint = round_maze()
    ImageDraw.Draw(faint).ellipse((226, 226, 274, 274), outline="#e2e2e2", width=3)
    assert [status(faint), status(faint, "--ink", 8)] == [0, 2]


def test_a_line_that_nearly_counts_as_a_wall_is_a_question(clew):
    crossed = round_maze()
    ImageDraw.Draw(crossed).ellipse((226, 226, 274, 274), outline="#cccccc", width=3)
    asked = clew("solve", "-", *ends(), text=saved(crossed))
    assert asked.status == 2 and "meets a faint line" in asked.err
    answers = re.findall(r"--ink (\d+)", asked.err)
    statuses = [clew("solve", "-", *ends(), "--ink", it, text=saved(crossed)) for it in answers]
    assert [it.status for it in statuses] == [2, 0]


@pytest.mark.parametrize("is_framed", [False, True])
def test_the_route_between_two_gaps_never_goes_round_the_outside(solve, is_framed):
    picture = round_maze(more=[150])
    ImageDraw.Draw(picture).line((at(4, 175)[::-1], at(5, 175)[::-1]), "black", 4)
    ImageDraw.Draw(picture).line((at(4, 120)[::-1], at(5, 120)[::-1]), "white", 7)
    clean = picture.copy()
    if is_framed:
        ImageDraw.Draw(picture).rectangle((8, 8, SIDE - 8, SIDE - 8), outline="black", width=3)
    (route,) = solve(saved(picture), *ends(goal=at(5.6, 150)))["routes"]
    assert (sum(map(math.dist, route, route[1:])) > 20 * RING, touches(route, clean)) == (
        True,
        False,
    )
    (proposed,) = solve(saved(picture), "--pixels")["routes"]
    assert max(math.dist(it, MIDDLE) for it in proposed) < 5.2 * RING


@pytest.mark.parametrize("places", [(at(4.5, 60), MIDDLE), (at(4.5, 250), at(4.5, 60))])
@pytest.mark.parametrize("order", [1, -1])
def test_coloured_marks_are_the_ends_and_the_red_one_is_the_exit(solve, places, order):
    red, green = places[::order]
    picture = round_maze()
    for (row, col), colour in (red, "red"), (green, "green"):
        ImageDraw.Draw(picture).ellipse((col - 17, row - 17, col + 17, row + 17), colour)
    answer = solve(saved(photographed(picture), "JPEG"))
    assert math.dist(answer["start"], green) + math.dist(answer["exits"][0], red) < RING


@pytest.mark.parametrize("goal", [MIDDLE, at(0.92, 0)], ids=["middle", "beside the wall"])
def test_ink_never_says_that_there_is_no_route(clew, goal):
    sealed = saved(round_maze({ring: angle for ring, angle in GAPS.items() if ring > 1}))
    result = clew("solve", "-", *ends(goal=goal), text=sealed)
    assert (result.status, result.out) == (2, "")
    assert ("between the walls that Clew saw" in result.err, "--ink" in result.err) == (True, True)


def test_a_start_outside_a_shut_door_is_not_led_round_to_another_gap(clew):
    picture = round_maze({**GAPS, 5: 20})
    assert clew("solve", "-", *ends(goal=at(4.5, 20)), text=saved(picture)).status == 2


def test_a_grey_line_is_a_wall_and_the_hard_edge_of_a_shadow_is_not(clew):
    crossed, shaded = round_maze(), round_maze()
    ImageDraw.Draw(crossed).ellipse((226, 226, 274, 274), outline="#b0b0b0", width=3)
    shaded.paste(shaded.crop((0, 0, 230, SIDE)).point(lambda level: level * 0.45))
    statuses = [clew("solve", "-", *ends(), text=saved(it)).status for it in (crossed, shaded)]
    assert statuses == [2, 0]


def test_white_walls_on_nothing_are_seen(solve):
    picture = Image.new("RGB", (SIDE, SIDE), "white")
    picture.putalpha(round_maze(ink="white", paper="black").convert("L"))
    assert solve(saved(picture), *ends())["routes"]


def test_a_box_picks_one_maze_on_a_page(solve):
    page = Image.new("RGB", (2 * SIDE, SIDE))
    page.paste(round_maze(more=[150]), (0, 0))
    page.paste(round_maze(more=[280]), (SIDE, 0))
    answer = solve(saved(page), "--pixels", "--box", f"0,{SIDE},{SIDE},{2 * SIDE}")
    assert min(col for _, col in answer["routes"][0]) > SIDE


def test_the_route_is_drawn_on_the_original(clew, tmp_path):
    for name in "a.png", "a.svg", "a.pdf", "a.gif", "a.txt":
        result = clew(
            "export",
            "-",
            "-o",
            tmp_path / name,
            *ends(),
            *(["--solved"] * (name != "a.txt")),
            text=saved(round_maze()),
        )
        assert result.status == 0
    with Image.open(tmp_path / "a.png") as picture:
        changed = ImageChops.difference(picture, round_maze()).convert("L").histogram()[0]
        assert (picture.getpixel(MIDDLE)[1] < 99, 0.9 < changed / SIDE**2 < 0.99) == (True, True)
    assert "not the maze’s" in (tmp_path / "a.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (ends((900, 3)), "outside the picture"),
        (ends(MIDDLE), "the same place"),
        (["--pixels", "--wall", "#"], "dark or light"),
        (["--pixels", "--box", "0,0,9,900"], "within the picture"),
        (["--pixels", "--box", "0,0,9,9"], "no corridors"),
    ],
)
def test_bad_options_are_named(clew, options, said):
    assert said in clew("solve", "-", *options, text=saved(round_maze())).err


@pytest.fixture
def dropping(start, tmp_path):
    def drop(picture):
        picture.save(tmp_path / "round.png")
        player = start()
        player.post(pygame.DROPFILE, file=str(tmp_path / "round.png"))
        player.settle()
        return player

    return drop


@pytest.fixture
def previewing(dropping):
    return dropping(with_no_room())


def pixels(player, *points):
    return list(map(player.screen.board.pixel_of, points))


def has_route(player):
    return bool(player.screen.corrections.look.route)


def test_the_slider_brings_a_route_and_undo_takes_it_away(dropping):
    player = dropping(on_squared_paper())
    for end in pixels(player, OUTSIDE, MIDDLE):
        player.drag(end)
    assert not has_route(player)
    player.click("Play")
    assert "correct the walls" in player.words
    track = player.screen.slider.area
    player.drag(track.midleft, (track.left + track.width * 0.6, track.centery))
    assert has_route(player)
    player.press("u")
    assert not has_route(player)
    player.tap(*["]"] * 20)
    player.settle()
    player.press("p")
    assert "Clew’s own small steps" in player.words


def test_the_brush_opens_a_wall_and_closes_it_by_mouse_and_by_keys(dropping):
    player = dropping(round_maze({ring: angle for ring, angle in GAPS.items() if ring > 1}))
    assert not has_route(player)
    player.click("Rub out")
    player.drag(*pixels(player, at(1, 70), at(1, 90), at(1, 110)))
    assert has_route(player)
    player.point(*pixels(player, (MIDDLE[0] + 28, MIDDLE[1] - 40)))
    player.press("2 enter" + " right" * 20 + " enter")
    assert not has_route(player)
    player.press("u p")
    player.choose("Read this file another way")
    assert has_route(player)


def test_a_finger_drags_an_end(previewing):
    player = previewing
    path = pixels(player, MIDDLE, at(1, 60), at(4.5, 60))
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
    for kind, pixel in zip(kinds, [*path, path[-1]], strict=True):
        player.post(kind, pos=pixel, button=1, touch=True)
    player.settle()
    assert math.dist(player.screen.corrections.look.route[-1], at(4.5, 60)) < 9


def test_in_play_the_picture_has_no_walls_but_its_own(dropping):
    picture = round_maze().crop((0, 0, 456, 456))
    ground = dropping(picture).screen.level.maze.ground
    shown = Image.frombytes("RGB", ground.size, ground.rgb).convert("L")
    left, top, right, bottom = shown.point(lambda level: level < 99).getbbox()
    assert abs((right - left) - (bottom - top)) < 9
    assert right - left < 404 * 1400 / 456 + 9


def test_the_window_proposes_ends_and_the_maze_can_be_walked_hinted_and_solved(previewing):
    player = previewing
    assert "exit may be in the middle" in player.words
    player.click("Play")
    assert "Clew’s own small steps" in player.words
    player.press("h")
    player.wait(1)
    assert player.screen.hint.dots
    player.wait(9, frame=1)
    player.press("space enter")
    assert "Clew’s own small steps" in player.words
    player.press("esc")
    player.walk_out()
    assert ("You found the exit" in player.words, player.title) == (True, "Clew: round.png")


def test_two_clicks_move_the_ends_and_a_held_key_follows_a_curved_corridor(previewing):
    player = previewing
    for end in at(4.5, 250), at(4.5, 60):
        player.drag(*pixels(player, end))
    player.click("Play")
    player.down("right")
    player.wait(3)
    overlay = player.screen.level.overlay
    assert overlay.pixel_of(player.walk.graph.cell(player.walk.position))[1] > at(4.5, 300)[1]


def test_a_dragged_box_is_read_alone(previewing):
    player = previewing
    player.drag(*pixels(player, (2, 2), (40, 40)))
    assert "no corridors" in player.words
    player.click("No box")
    assert "exit may be in the middle" in player.words


def test_an_end_outside_is_not_led_round_the_maze_to_the_gap_beside_the_other_end(clew):
    beside_the_gap, far_round = at(4.5, GAPS[5]), at(5.5, GAPS[5] + 45)
    asked = clew("solve", "-", *ends(far_round, beside_the_gap), text=saved(round_maze()))
    assert asked.status == 2 and "not found" in asked.err


def test_a_slight_bend_is_straightened_only_where_the_line_stays_clear_of_the_ink():
    def line(*rows):
        is_clear = bytes(symbol == "." for symbol in "".join(rows))
        overlay = InkOverlay(Image.new("RGB", (70, 20)), 1, (0, 0), 10, 10, 7, is_clear, {})
        return overlay.line([0, 1, 2, 9, 10, 11, 12])

    assert line(".......", ".......") == [(5, 5), (15, 55)]
    assert len(line("...####", "##.....")) > 2
