import math

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from lightsout_qt.core.editor.state import Tool
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.rules import Shape
from tests.screenshots import coloured_tiles, screenshot

CROSS = ["00100", "01110", "00100", "00000", "00000"]
CORNER = ["11000", "10000", "00000", "00000", "00000"]
THREE = ["0120", "1201", "2012", "0011"]


def tiles(rows=CROSS):
    return screenshot("tiles", rows=rows, states=2)


def swapped(lines):
    return [line.translate(str.maketrans("01", "10")) for line in lines]


def smudged(shot, lamp, like, part):
    """One lamp is partly covered with the colour of another."""
    colour = QColor(shot.image.pixel(*map(int, shot.centres[like])))
    colour.setAlphaF(part)
    (x, y), side = shot.centres[lamp], 0.7 * math.dist(*shot.centres[:2])
    with QPainter(shot.image) as painter:
        painter.fillRect(QRectF(x - side / 2, y - side / 2, side, side), colour)
    return shot.image


def test_a_doubtful_lamp_is_flagged_until_it_is_corrected(solver):
    solver.paste_picture(smudged(tiles(), lamp=2, like=0, part=0.6))
    assert (solver.status, tuple(solver.marks.suspects)) == ("Unsolvable", (2,))
    assert solver.detail.startswith("1 light was hard to read")
    solver.press(2)
    assert (solver.board.rows(), tuple(solver.marks.suspects)) == (CROSS, ())


def test_a_second_screenshot_keeps_the_rules_and_the_swap_at_any_size(solver):
    solver.paste("shape: x\nwrap: yes\nlamps:\n" + "\n".join(CORNER))
    solver.paste_picture(tiles().image)
    solver.click("Swap the colours")
    assert solver.board.rows() == swapped(CROSS)
    for lines in CORNER, [line + "1" for line in CROSS]:
        solver.paste_picture(tiles(lines).image)
        assert solver.board.rows() == swapped(lines)
        assert (solver.state.rules.shape, solver.state.rules.wrap) == (Shape.X, True)
    solver.paste_picture(screenshot("hex-rows").image)
    assert solver.state.rules.shape is Shape.PLUS


def test_the_states_of_another_games_picture_are_not_kept(solver):
    solver.paste_picture(screenshot("digits", rows=THREE, states=3).image)
    solver.paste_picture(tiles(["0110", "1001", "0010", "0011"]).image)
    assert (solver.state.rules.states, solver.appearance.style) == (2, Style.LAMPS)


def test_a_known_game_takes_the_digits_of_its_screenshot(solver):
    solver.choose_game("arrow expert")
    game, lines = (
        solver.state.game,
        ["0123", "45012", "345012", "3450123", "450123", "45012", "3450"],
    )
    solver.paste_picture(screenshot("hex-columns", rows=lines, states=6).image)
    assert game
    assert solver.state.game == game


def test_digits_are_shown_as_the_game_shows_them(solver):
    solver.paste_picture((shot := screenshot("digits", 1)).image)
    assert solver.board.rows() == shot.rows
    assert (solver.appearance.style, solver.appearance.first) == (Style.NUMBERS, 1)


@pytest.mark.parametrize("tool", [Tool.RECORD, Tool.COMPARE])
def test_a_screenshot_answers_how_the_game_looks_now(solver, tool):
    solver.paste_picture(tiles().image)
    solver.click("Swap the colours")
    if tool is Tool.RECORD:
        solver.click("Wire", "Record")
    else:
        solver.click("Follow", "My game looks different")
    solver.paste_picture(tiles(["10100", *CROSS[1:4], "00001"]).image)
    assert (solver.state.tool, solver.board.rows()[0]) == (tool, "01011")
    if tool is Tool.RECORD:
        assert set(solver.state.effect) == {0, 24}
    solver.paste_picture(tiles(["101", "010", "110"]).image)
    assert solver.asks_for_corners
    assert solver.state.rules.size == 25


@pytest.mark.parametrize(
    ("game", "pictures"),
    [
        ("hypixel", ["ROG/BBY/GRO", "RBR/BBR/RRB", "OOG/GGO/OGO"]),
        ("hypixel", ["RBR/BBR/RRB", "OBO/BBO/OOB", "YYG/GRB/YOG"]),
        ("color dungeon", ["RBR/BBR/RRB", "BRR/RRB/RBB"]),
        ("dungeoneering", ["GGYGG/GYYYG/GGYGG/GGGGG/YGGGG"]),
    ],
)
def test_colours_take_the_names_that_the_game_gives_them(solver, game, pictures):
    solver.choose_game(game)
    for initials in pictures:
        solver.paste_picture(coloured_tiles(initials))
        names = solver.state.appearance.names
        assert solver.state.game
        entered = "".join(names[lamp][0] for lamp in solver.board.cells)
        assert entered.upper() == initials.replace("/", "")


def test_the_players_order_of_colours_outranks_their_names(solver):
    solver.choose_game("dungeoneering")
    solver.paste_picture(coloured_tiles("GGYGG/GYYYG/GGYGG/GGGGG/GGGGG"))
    solver.click("Swap the colours")
    solver.paste_picture(coloured_tiles("YYGGG/YGGGG/GGGGG/GGGGG/GGGGG"))
    assert solver.board.rows() == swapped(CORNER)


@pytest.mark.parametrize(
    "lines", [["012", "321", "110"], ["020", "220", "002"], ["131", "331", "113"]]
)
def test_arrows_keep_their_directions_when_some_are_missing(solver, lines):
    solver.choose_game("arrow easy")
    solver.paste_picture(screenshot("arrows", rows=lines, states=4).image)
    assert (solver.board.rows(), solver.state.rules.states) == (lines, 4)


def test_a_hexagon_in_columns_is_entered_column_by_column(solver):
    solver.choose_game("arrow hard")
    lines = ["1100", "11100", "011000", "0000000", "000001", "00000", "0100"]
    solver.paste_picture(screenshot("hex-columns", rows=lines, states=2).image)
    assert (solver.board.rows(), solver.state.appearance.columns) == (lines, True)
    assert solver.state.game


@pytest.mark.parametrize("style", ["tiles", "lines", "jpeg"])
def test_the_holes_of_a_known_game_are_kept(solver, style):
    solver.choose_game("amascut")
    for lines in ["101", "0_1", "100"], ["011", "1_0", "001"]:
        shot = screenshot(style, rows=[line.replace("_", "0") for line in lines], states=2)
        solver.paste_picture(shot.image)
        assert solver.state.game
        assert solver.board.rows() == lines


def test_the_holes_of_an_earlier_picture_are_not_kept(solver):
    for lines in ["00100", "01_10", "00100", "_0000", "00011"], CROSS:
        solver.paste_picture(tiles(lines).image)
        assert solver.board.rows() == lines


def test_the_next_picture_of_a_board_that_was_framed_needs_no_corners(solver):
    solver.paste_picture((shot := tiles(["0110"])).image)
    assert solver.asks_for_corners
    solver.frame(tuple(shot.corners), rows=1, columns=4)
    assert solver.board.rows() == ["0110"]
    solver.paste_picture(tiles(["1101"]).image)
    assert (solver.board.rows(), solver.asks_for_corners) == (["1101"], False)


def test_another_size_drops_the_picture_and_undo_brings_it_back(solver):
    solver.paste_picture(tiles().image)
    solver.click("Set up", "Rows: 4")
    assert (solver.board.rows(), solver.state.picture) == (CROSS[:4], None)
    solver.undo()
    assert solver.state.picture
