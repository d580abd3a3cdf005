import math
from itertools import pairwise

import numpy as np
import pytest

from benchmarks.pictures import is_right
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.picture.reader import read_pixels
from lightsout_qt.core.picture.reading import (
    NO_PICTURE_HINTS,
    Arrangement,
    PictureHints,
    Question,
    box_corners,
)
from lightsout_qt.core.picture.renumbering import numbered_as, numbered_like
from lightsout_qt.core.puzzle.appearance import COLOURS, Appearance, Style
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.files.pictures import load_picture
from tests.screenshots import STYLES, coloured_tiles, no_board, screenshot, warped

pytestmark = pytest.mark.usefixtures("qapp")

CROSS = ["00100", "01110", "00100", "00000", "10001"]


def read(shot, hints=NO_PICTURE_HINTS):
    return read_pixels(load_picture(shot.image).pixels, hints)


@pytest.mark.parametrize("style", STYLES)
def test_a_board_is_found_and_its_lamps_are_placed(style):
    shot = screenshot(style)
    reading = read(shot)
    assert is_right(reading, shot.expected)
    assert max(map(math.dist, reading.centres, shot.centres)) < reading.pitch / 8


@pytest.mark.parametrize("style", STYLES)
def test_rough_corners_and_a_size_are_enough(style):
    shot = screenshot(style, 2)
    corners = tuple((x + 4, y - 3) for x, y in shot.corners)
    size = len(shot.rows), max(map(len, shot.rows))
    assert is_right(read(shot, PictureHints(corners, size)), shot.expected)


@pytest.mark.parametrize("seed", [0, 1, 2])
@pytest.mark.parametrize("style", ["digits", "arrows", "shades"])
def test_states_come_in_the_order_of_their_digits_arrows_or_shades(style, seed):
    shot = screenshot(style, seed)
    assert read(shot).board.rows() == shot.rows


def test_a_doubtful_digit_is_the_one_that_leaves_no_gap():
    shot = screenshot("digits", 21)
    assert read(shot).board.rows() == shot.rows


def test_a_direction_that_no_arrow_has_still_counts():
    rows = ["0130", "1303", "3011", "0013"]
    board = read(screenshot("arrows", rows=rows, states=4)).board
    assert (board.rows(), board.rules.states) == (rows, 4)


def test_hexagons_know_which_way_they_lie():
    assert read(screenshot("hex-rows")).arrangement is Arrangement.HEX_ROWS
    assert read(screenshot("hex-columns")).arrangement is Arrangement.HEX_COLUMNS


@pytest.mark.parametrize("rows", [CROSS, ["000", "010", "000"], ["0000"] * 4])
def test_the_bright_lamps_are_the_lit_ones(rows):
    assert read(screenshot("tiles", rows=rows, states=2)).board.rows() == rows


def test_a_desktop_and_a_blank_hold_no_board():
    assert read_pixels(load_picture(no_board(0)).pixels) is None
    for shape in (1, 1), (2, 900), (5, 5), (300, 400):
        assert read_pixels(np.zeros((*shape, 3), np.uint8)) is None


def test_three_plain_colours_leave_their_order_open_until_something_gives_it():
    reading = read_pixels(load_picture(coloured_tiles("RRRR/GGGG/BBBB/RRRR")).pixels)
    assert reading.questions == (Question.ORDER,)
    assert reading.reordered([0, 1, 2]).questions == ()
    game = Appearance(Style.COLOURS, ("red", "green", "blue"))
    assert numbered_as(reading, [(game, 3)]).questions == ()
    assert numbered_like(reading, reading.reordered([2, 0, 1])).questions == ()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("style", ["digits", "arrows"])
@pytest.mark.parametrize(
    "rows", [["0000", "0000", "0055", "0055"], ["0033", "0333", "0000", "0000"]]
)
def test_a_nearly_solved_board_has_the_states_that_are_given(style, seed, rows):
    reading = read(screenshot(style, seed, rows=rows, states=6), PictureHints(states=6))
    assert (reading.board.rows(), reading.board.rules.states, reading.questions) == (rows, 6, ())


def test_digits_that_leave_gaps_leave_the_number_of_states_open():
    shot = screenshot("digits", rows=["0240", "2404", "4022", "0024"], states=6)
    reading = read(shot)
    assert (reading.questions, reading.board.rules.states) == ((Question.STATES,), 6)


def test_a_digit_that_an_earlier_picture_lacked_keeps_its_value():
    six = PictureHints(states=6)
    earlier = read(screenshot("digits", rows=["0240", "2404", "4022"], states=6), six)
    rows = ["0330", "3300", "0022"]
    later = read(screenshot("digits", rows=rows, states=6))
    assert numbered_like(later, earlier).board.rows() == rows


def test_a_board_that_runs_off_the_picture_is_a_question_until_corners_are_given():
    shot = screenshot("tiles", rows=CROSS, states=2)
    assert read(shot).questions == ()
    shot.image = shot.image.copy(0, 0, shot.image.width(), int(shot.centres[-1][1]) - 30)
    reading = read(shot)
    assert reading.questions == (Question.CUT_OFF,)
    assert read(shot, reading.hints).questions == ()


def test_a_second_smaller_board_is_a_question():
    pixels = load_picture(screenshot("tiles", rows=CROSS, states=2).image).pixels
    small = pixels[::2, ::2]
    beside = np.pad(small, ((0, len(pixels) - len(small)), (0, 0), (0, 0)), "edge")
    assert read_pixels(np.hstack([pixels, beside])).questions == (Question.SEVERAL_BOARDS,)


def test_a_hexagon_that_is_not_regular_is_a_question():
    shot = screenshot("hex-rows", rows=["0110", "01001", "110100", "00101"], states=2)
    assert read(shot).questions == (Question.ODD_HEXAGON,)


def test_many_smudged_lamps_make_a_poor_fit():
    shot = screenshot("tiles", rows=CROSS, states=2)
    pixels = load_picture(shot.image).pixels
    centres = np.array(shot.centres, int)
    reach = (centres[1, 0] - centres[0, 0]) * 2 // 5
    for x, y in centres[[5, 9, 16, 18]]:
        pixels[y - reach : y - reach // 4, x - reach : x + reach] = 255, 0, 255
    reading = read_pixels(pixels)
    assert (reading.board.rows(), reading.questions) == (CROSS, (Question.POOR_FIT,))


@pytest.mark.parametrize("rows", [CROSS, ["0000"] * 4])
@pytest.mark.parametrize(
    "frame",
    [
        [(330, 200), (670, 200), (980, 700), (20, 700)],
        [(500, 150), (990, 440), (500, 730), (10, 440)],
    ],
    ids=["steep", "isometric"],
)
def test_four_corners_and_a_size_read_a_board_in_perspective(frame, rows):
    shot = warped(screenshot("tiles", rows=rows, states=2), frame)
    reading = read(shot, PictureHints(tuple(shot.corners), (len(rows), len(rows))))
    assert (reading.board.rows(), reading.questions) == (rows, ())


@pytest.mark.parametrize("size", [(1, 1), (1, 4), (2, 2), (6, 5)])
def test_four_corners_and_a_size_give_a_reading_even_of_noise(size):
    noise = np.random.default_rng(0).integers(0, 256, (90, 90, 3), np.uint8)
    hints = PictureHints(box_corners(5, 5, 80, 80), size, Arrangement.GRID)
    rules = read_pixels(noise, hints).board.rules
    assert (rules.rows, rules.columns) == size


def test_a_smudged_lamp_is_doubtful_and_the_others_are_not():
    shot = screenshot("tiles", rows=CROSS, states=2)
    assert read(shot).doubts == ()
    pixels = load_picture(shot.image).pixels
    (x, y), (lit_x, lit_y) = np.array(shot.centres, int)[[11, 12]]
    reach = (lit_x - x) // 3
    area = pixels[y - reach : y + reach, x - reach : x + reach]
    area[:] = 0.6 * area + 0.4 * pixels[lit_y, lit_x]
    reading = read_pixels(pixels)
    assert (reading.board.rows(), reading.doubts) == (CROSS, (11,))


def test_a_lamp_that_is_partly_covered_is_doubtful():
    shot = screenshot("tiles", rows=CROSS, states=2)
    pixels = load_picture(shot.image).pixels
    (x, y), (_, below) = np.array(shot.centres, int)[[16, 21]]
    reach = (below - y) * 2 // 5
    pixels[y - reach : y - reach // 4, x - reach : x + reach] = 255, 0, 255
    reading = read_pixels(pixels)
    assert (reading.board.rows(), reading.doubts) == (CROSS, (16,))


def test_the_number_of_states_can_be_given():
    shot = screenshot("colours", rows=["0120", "1201", "2012", "0011"], states=3)
    fewer, more = (read(shot, PictureHints(states=states)).board for states in (2, 4))
    assert (fewer.rules.states, len(set(fewer.cells))) == (2, 2)
    assert (more.rules.states, len(set(more.cells))) == (4, 3)


@pytest.mark.parametrize("box", [(5000, 0, 90, 90), (10, 10, 0, 50), (10, 10, -50, 50)])
def test_corners_must_enclose_some_of_the_picture(box):
    with pytest.raises(InputError, match="corners"):
        read(screenshot("tiles"), PictureHints(box_corners(*box), (5, 5)))


def test_a_later_picture_keeps_the_players_order_of_states():
    earlier = read(screenshot("tiles", rows=CROSS, states=2)).reordered([1, 0])
    later = read(screenshot("tiles", rows=["00000"] * 5, states=2))
    assert numbered_like(later, earlier).board.rows() == ["11111"] * 5
    assert numbered_like(read(screenshot("digits")), earlier) is None


@pytest.mark.parametrize("seed", range(6))
def test_a_board_with_no_centre_is_found(seed):
    shot = screenshot("tiles", seed, rows=["101", "0_1", "100"], states=2)
    assert is_right(read(shot, PictureHints(places=Rules(3, 3, holes=(4,)))), shot.expected)


def test_every_colour_that_a_game_can_name_is_matched():
    reading = read(screenshot("tiles", rows=CROSS, states=2))
    for names in pairwise(COLOURS):
        look = Appearance(Style.COLOURS, names)
        assert numbered_as(reading, [(look, 2)]).appearance == look
