from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from tests.player import LEFT, NO_KEYS
from tests.screens.solve.pictures import paste_picture
from tests.screenshots import encoded, screenshot
from tests.waiting import settle

CROSS = ["00100", "01110", "00100", "00000", "00000"]
CORNER = ["11000", "10000", "00000", "00000", "00000"]
THREE = ["0120", "1201", "2012", "0011"]


def tiles(rows=CROSS):
    return screenshot("tiles", rows=rows, states=2)


def state(player):
    return player.screen.editor.state


def rows(player):
    return state(player).board.rows()


def drop(player, data):
    where = QPoint(200, 200), Qt.DropAction.CopyAction, data, LEFT, NO_KEYS
    QApplication.sendEvent(player.window, enter := QDragEnterEvent(*where))
    assert enter.isAccepted()
    QApplication.sendEvent(player.window, QDropEvent(QPointF(where[0]), *where[1:]))
    settle()


def test_a_paste_during_a_game_draws_the_answer_on_the_picture(player):
    paste_picture(player, (shot := tiles()).image)
    assert (player.route, player.dialog, rows(player)) == ("solve", None, CROSS)
    assert (player.status, list(player.view.marks.rings)) == ("Solvable in 1", [])
    shown = player.view.viewport().grab().toImage()
    for lamp in (0, 2):
        at = player.view.lamps.cell_rect(lamp).center().toPoint()
        assert shown.pixel(at) == shot.image.pixel(*map(int, shot.centres[lamp]))
    player.click_widget(player.screen.page.rules_bar.both_goals[0])
    assert list(player.view.marks.rings) == [7]
    player.press(7)
    assert player.status == "Solved!"
    assert player.view.options.screenshot


def test_a_picture_may_be_dropped_as_an_image_or_a_file_or_be_an_argument(player, tmp_path):
    (image := QMimeData()).setImageData(tiles().image)
    drop(player, image)
    assert rows(player) == CROSS
    tiles(CORNER).image.save(str(path := tmp_path / "Level 9.jpg"))
    (file := QMimeData()).setUrls([QUrl.fromLocalFile(path)])
    drop(player, file)
    assert (rows(player), player.screen.editor.puzzles.name) == (CORNER, "Level 9")
    tiles().image.save(str(path))
    player.window.commands.importer.open_argument(str(path))
    settle()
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
    settle()
    assert "damaged or incomplete" in solver.messages[0]
    assert state(solver) is before


def test_a_click_corrects_a_lamp_and_undo_takes_it_back(solver):
    paste_picture(solver, tiles().image)
    solver.press(0)
    assert rows(solver)[0] == "10100"
    solver.key("Ctrl+Z")
    assert rows(solver) == CROSS
    assert solver.view.options.screenshot


def test_the_other_goal_is_one_key_away_and_then_stands_in_the_line(solver):
    paste_picture(solver, tiles().image)
    bar = solver.screen.page.rules_bar
    assert bar.both_goals[0].accessibleName() == "Goal: All off, 1 press"
    bar.both_goals[1].setFocus()
    solver.key("Space")
    assert (state(solver).rules.goal, rows(solver)) == ((1,) * 25, CROSS)
    assert (bar.both_goals[1].isVisible(), bar.goal.isVisible()) == (False, True)
    assert bar.goal.text() == "All on"


def test_colours_are_reordered_and_recounted_by_keyboard(solver):
    paste_picture(solver, screenshot("shades", rows=THREE, states=3).image)
    bar = solver.screen.page.picture_bar
    bar.colours.buttons[0].setFocus()
    solver.key("Left", "Space")
    assert rows(solver)[0] == "0210"
    solver.key("Space")
    assert rows(solver)[0] == "1201"
    count = solver.screen.page.rules_bar.states
    count.setFocus()
    solver.key("Space")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(count.findChild(QMenu), key)
    settle()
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
    assert rows(solver) == ["0110"]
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
    assert rows(solver) == CROSS[:3]
    solver.key("Ctrl+Z")
    assert rows(solver) == CROSS
