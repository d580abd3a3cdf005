import math

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from lightsout_qt.core.editor.pictures import swapped as swapped_colours
from lightsout_qt.core.editor.state import Tool
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.rules import Shape
from tests.player import LEFT, NO_KEYS, settle
from tests.screenshots import coloured_tiles, encoded, screenshot
from tests.ui.pictures import paste_picture, wait_for_reading
from tests.ui.solving import choose_game, detail, listed

CROSS = ["00100", "01110", "00100", "00000", "00000"]
CORNER = ["11000", "10000", "00000", "00000", "00000"]
THREE = ["0120", "1201", "2012", "0011"]


def tiles(rows=CROSS):
    return screenshot("tiles", rows=rows, states=2)


def state(player):
    return player.screen.editor.state


def rows(player):
    return state(player).shown.rows()


def swapped(lines):
    return [line.translate(str.maketrans("01", "10")) for line in lines]


def drop(player, data):
    where = QPoint(200, 200), Qt.DropAction.CopyAction, data, LEFT, NO_KEYS
    QApplication.sendEvent(player.window, enter := QDragEnterEvent(*where))
    assert enter.isAccepted()
    QApplication.sendEvent(player.window, QDropEvent(QPointF(where[0]), *where[1:]))
    wait_for_reading(player)


def smudged(shot, lamp, like, part):
    """One lamp is partly covered with the colour of another."""
    colour = QColor(shot.image.pixel(*map(int, shot.centres[like])))
    colour.setAlphaF(part)
    (x, y), side = shot.centres[lamp], 0.7 * math.dist(*shot.centres[:2])
    with QPainter(shot.image) as painter:
        painter.fillRect(QRectF(x - side / 2, y - side / 2, side, side), colour)
    return shot.image


def test_a_paste_during_a_game_draws_the_answer_on_the_picture(player):
    paste_picture(player, (shot := tiles()).image)
    assert (player.route, player.dialog, rows(player)) == ("solve", None, CROSS)
    assert (player.status, list(player.view.marks.rings)) == ("Solvable in 1", [7])
    shown = player.view.viewport().grab().toImage()
    for lamp in (0, 2):
        at = player.view.lamps.cell_rect(lamp).center().toPoint()
        assert shown.pixel(at) == shot.image.pixel(*map(int, shot.centres[lamp]))
    player.click("Follow it")
    player.press(7)
    assert player.status == "Solved!"
    assert player.view.screenshot


def test_a_picture_may_be_dropped_as_an_image_or_a_file_or_be_an_argument(player, tmp_path):
    (image := QMimeData()).setImageData(tiles().image)
    drop(player, image)
    assert rows(player) == CROSS
    tiles(CORNER).image.save(str(path := tmp_path / "Level 9.jpg"))
    (file := QMimeData()).setUrls([QUrl.fromLocalFile(path)])
    drop(player, file)
    assert (rows(player), player.screen.editor.name) == (CORNER, "Level 9")
    tiles().image.save(str(path))
    player.window.commands.importer.open_argument(str(path))
    wait_for_reading(player)
    assert rows(player) == CROSS


def test_cells_of_a_spreadsheet_are_read_from_their_text(solver):
    (data := QMimeData()).setImageData(tiles().image)
    data.setText("1\t1\t0\n1\t0\t0\n0\t0\t0\n")
    drop(solver, data)
    assert rows(solver) == ["110", "100", "000"]


def test_a_damaged_picture_is_refused_and_the_drawing_is_kept(solver, tmp_path):
    solver.press(3)
    before = state(solver)
    (path := tmp_path / "cut.jpg").write_bytes(encoded(tiles().image, "jpeg")[:-900])
    solver.window.commands.importer.open_file(str(path))
    wait_for_reading(solver)
    assert "damaged or incomplete" in solver.messages[0]
    assert state(solver) is before


def test_a_doubtful_lamp_is_flagged_and_blamed_first(solver):
    paste_picture(solver, smudged(tiles(), lamp=2, like=0, part=0.6))
    assert (solver.status, tuple(solver.view.marks.suspects)) == ("Unsolvable.", (2,))
    assert (
        detail(solver) == listed(solver)[0] == "It is solvable if row 1, column 3 is really “on”."
    )
    solver.click("Correct it")
    assert (rows(solver), tuple(solver.view.marks.suspects)) == (CROSS, ())


def test_a_click_corrects_a_lamp_and_undo_takes_it_back(solver):
    paste_picture(solver, tiles().image)
    solver.press(0)
    assert rows(solver)[0] == "10100"
    solver.key("Ctrl+Z")
    assert rows(solver) == CROSS
    assert solver.view.screenshot


def test_a_swap_that_would_solve_it_is_offered(solver):
    solver.paste("self: no\nlamps:\n000\n000\n000")
    paste_picture(solver, tiles(swapped(solvable := ["010", "100", "000"])).image)
    assert detail(solver) == "It is solvable if “off” and “on” are swapped."
    solver.click("Correct it")
    assert rows(solver) == solvable


def test_a_second_screenshot_keeps_the_rules_and_the_swap_at_any_size(solver):
    solver.paste("shape: x\nwrap: yes\nlamps:\n" + "\n".join(CORNER))
    paste_picture(solver, tiles().image)
    solver.click("Swap lit and off")
    assert rows(solver) == swapped(CROSS)
    for lines in CORNER, [line + "1" for line in CROSS]:
        paste_picture(solver, tiles(lines).image)
        assert rows(solver) == swapped(lines)
        assert (state(solver).rules.shape, state(solver).rules.wrap) == (Shape.X, True)
    paste_picture(solver, screenshot("hex-rows").image)
    assert state(solver).rules.shape is Shape.PLUS


def test_the_states_of_another_games_picture_are_not_kept(solver):
    paste_picture(solver, screenshot("digits", rows=THREE, states=3).image)
    paste_picture(solver, tiles(["0110", "1001", "0010", "0011"]).image)
    assert (state(solver).rules.states, solver.view.appearance.style) == (2, Style.LAMPS)


def test_a_known_game_takes_the_digits_of_its_screenshot(solver):
    choose_game(solver, "arrow expert")
    game, lines = (
        state(solver).game,
        ["0123", "45012", "345012", "3450123", "450123", "45012", "3450"],
    )
    paste_picture(solver, screenshot("hex-columns", rows=lines, states=6).image)
    assert game
    assert state(solver).game == game


def test_digits_are_shown_as_the_game_shows_them(solver):
    paste_picture(solver, (shot := screenshot("digits", 1)).image)
    assert rows(solver) == shot.rows
    assert (solver.view.appearance.style, solver.view.appearance.first) == (Style.NUMBERS, 1)


def test_colours_are_reordered_and_recounted_by_keyboard(solver):
    paste_picture(solver, screenshot("shades", rows=THREE, states=3).image)
    bar = solver.screen.page.picture_bar
    bar.colours.chips[0].setFocus()
    solver.key("Left", "Space")
    assert rows(solver)[0] == "0210"
    solver.key("Space")
    assert rows(solver)[0] == "1201"
    bar.count.setFocus()
    solver.key("Space")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(bar.count.findChild(QMenu), key)
    wait_for_reading(solver)
    assert (state(solver).rules.states, rows(solver)[0]) == (4, "1201")


def drag_in_picture(player, start, end):
    view, handle = player.screen.corners_page.view, player.window.windowHandle()
    start, end = (
        view.mapTo(player.window, view.to_view().map(QPoint(*map(int, at)))) for at in (start, end)
    )
    QTest.mousePress(handle, LEFT, NO_KEYS, start)
    QTest.mouseMove(handle, end)
    QTest.mouseRelease(handle, LEFT, NO_KEYS, end)
    settle()


def test_a_picture_with_no_board_offers_the_corners(solver):
    solver.press(3)
    before, shot = state(solver), tiles(["0110"])
    paste_picture(solver, shot.image)
    page = solver.screen.corners_page
    assert page.isVisible()
    assert page.status.text() == "No board was found"
    solver.key("Esc")
    assert state(solver) is before
    assert solver.view.isVisible()
    paste_picture(solver, shot.image)
    drag_in_picture(solver, shot.corners[0], shot.corners[2])
    page.rows.setValue(1)
    page.columns.setValue(4)
    solver.click("Done")
    wait_for_reading(solver)
    assert rows(solver) == ["0110"]
    paste_picture(solver, tiles(["1101"]).image)
    assert rows(solver) == ["1101"]
    assert solver.view.isVisible()


def test_the_corners_move_by_mouse_and_by_keyboard(solver):
    paste_picture(solver, (shot := tiles()).image)
    solver.click("Corners…")
    page, (_, top), (_, bottom) = solver.screen.corners_page, shot.corners[0], shot.corners[2]
    higher = top + (bottom - top) * 3 / 5
    drag_in_picture(solver, shot.corners[2], (shot.corners[2][0], higher))
    solver.key("Tab")
    assert page.view.handles[3].hasFocus()
    for _ in range(40):
        solver.key(*["Shift+Up"] * (page.view.corners[3][1] > higher + 10))
    page.rows.setFocus()
    solver.key("Down", "Down", "Return")
    wait_for_reading(solver)
    assert rows(solver) == CROSS[:3]
    solver.key("Ctrl+Z")
    assert rows(solver) == CROSS


@pytest.mark.parametrize("tool", [Tool.RECORD, Tool.COMPARE])
def test_a_screenshot_answers_how_the_game_looks_now(solver, tool):
    paste_picture(solver, tiles().image)
    solver.click("Swap lit and off")
    solver.screen.editor.edit(lambda state: state.using(tool))
    paste_picture(solver, tiles(["10100", *CROSS[1:4], "00001"]).image)
    assert (state(solver).tool, rows(solver)[0]) == (tool, "01011")
    if tool is Tool.RECORD:
        assert set(state(solver).effect) == {0, 24}
    paste_picture(solver, tiles(["101", "010", "110"]).image)
    assert solver.screen.corners_page.isVisible()
    assert state(solver).rules.size == 25


@pytest.mark.parametrize(
    ("game", "pictures"),
    [
        ("hypixel", ["ROG/BBY/GRO", "RBR/BBR/RRB", "OOG/GGO/OGO"]),
        ("hypixel", ["RBR/BBR/RRB", "OBO/BBO/OOB", "YYG/GRB/YOG"]),
        ("color dungeon", ["RBR/BBR/RRB", "RYR/YYR/RRY", "BYR/YYR/RBY"]),
        ("dungeoneering", ["GGYGG/GYYYG/GGYGG/GGGGG/YGGGG"]),
    ],
)
def test_colours_take_the_names_that_the_game_gives_them(solver, game, pictures):
    choose_game(solver, game)
    for initials in pictures:
        paste_picture(solver, coloured_tiles(initials))
        names = state(solver).appearance.names
        assert state(solver).game
        entered = "".join(names[lamp][0] for lamp in state(solver).shown.cells)
        assert entered.upper() == initials.replace("/", "")


def test_the_players_order_of_colours_outranks_their_names(solver):
    choose_game(solver, "dungeoneering")
    paste_picture(solver, coloured_tiles("GGYGG/GYYYG/GGYGG/GGGGG/GGGGG"))
    solver.screen.editor.edit(lambda state: swapped_colours(state, 0, 1))
    paste_picture(solver, coloured_tiles("YYGGG/YGGGG/GGGGG/GGGGG/GGGGG"))
    assert rows(solver) == swapped(CORNER)


@pytest.mark.parametrize(
    "lines", [["012", "321", "110"], ["020", "220", "002"], ["131", "331", "113"]]
)
def test_arrows_keep_their_directions_when_some_are_missing(solver, lines):
    choose_game(solver, "arrow easy")
    paste_picture(solver, screenshot("arrows", rows=lines, states=4).image)
    assert (rows(solver), state(solver).rules.states) == (lines, 4)


def test_a_hexagon_in_columns_is_entered_column_by_column(solver):
    choose_game(solver, "arrow hard")
    lines = ["1100", "11100", "011000", "0000000", "000001", "00000", "0100"]
    paste_picture(solver, screenshot("hex-columns", rows=lines, states=2).image)
    assert (rows(solver), state(solver).appearance.columns) == (lines, True)
    assert state(solver).game


@pytest.mark.parametrize("style", ["tiles", "lines", "jpeg"])
def test_the_holes_of_a_known_game_are_kept(solver, style):
    choose_game(solver, "amascut")
    for lines in ["101", "0_1", "100"], ["011", "1_0", "001"]:
        shot = screenshot(style, rows=[line.replace("_", "0") for line in lines], states=2)
        paste_picture(solver, shot.image)
        assert state(solver).game
        assert rows(solver) == lines


def test_the_holes_of_an_earlier_picture_are_not_kept(solver):
    for lines in ["00100", "01_10", "00100", "_0000", "00011"], CROSS:
        paste_picture(solver, tiles(lines).image)
        assert rows(solver) == lines
