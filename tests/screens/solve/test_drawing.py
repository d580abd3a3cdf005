import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QCheckBox, QMenu, QSpinBox

from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Ends, Goal, Only, Rules, Shape
from lightsout_qt.storage.preferences import LANGUAGES
from tests.screens.solve.solving import drag, from_menu, listed
from tests.waiting import flush_delays, tasks_held


def control(player, kind, name):
    (found,) = [w for w in player.screen.findChildren(kind) if w.accessibleName() == name]
    assert found.isVisible()
    return found


def test_a_drawing_is_solved_as_it_is_drawn(solver):
    solver.click("Next")
    solver.press(0, 1, 5)
    assert solver.lamps == (1, 1, 0, 0, 0, 1) + (0,) * 19
    assert (solver.status, solver.view.marks.rings) == ("Solvable in 1", [0])
    assert listed(solver) == ["Row 1, column 1"]
    assert solver.view.marks.aside
    from_menu(solver, "Mark presses")
    assert (solver.status, solver.view.marks.rings, listed(solver)) == ("Solvable in 1", (), [])


def test_a_fast_drag_paints_every_cell_that_it_crosses_and_is_one_step_to_undo(solver):
    solver.press(2)
    drag(solver, 0, 4)
    assert solver.view.board.rows()[:2] == ["11111", "00000"]
    solver.key("Ctrl+Z")
    assert solver.view.board.rows()[0] == "00100"


def test_invert_clear_undo_and_redo(solver):
    solver.click("Set lights")
    solver.key("Space")
    solver.click("Invert")
    assert solver.lamps == (0,) + (1,) * 24
    solver.click("Clear")
    assert solver.view.board.lit == 0
    solver.key("Ctrl+Z")
    assert solver.view.board.lit == 24
    solver.key("Ctrl+Y")
    assert solver.view.board.lit == 0
    solver.click("Fill")
    play_this = solver.window.menus.actions["play_this"]
    assert (solver.status, play_this.isEnabled()) == ("Solvable in 15", True)
    solver.press(0)
    assert (solver.status, play_this.isEnabled()) == ("Unsolvable", False)
    assert any(text.startswith("An odd number") for text in solver.texts)


def test_a_board_can_be_typed_in(solver):
    solver.click("States: 3")
    solver.key(*"2019")
    assert solver.messages == ["Type a digit from 0 to 2."]
    solver.key("Down", "1")
    assert solver.view.board.rows()[:2] == ["20100", "00010"]


def test_a_setting_keeps_what_fits_and_can_be_undone(solver):
    solver.press(0, 6, 24)
    before = solver.view.board
    solver.click("Rows: 2")
    control(solver, QSpinBox, "Columns").setFocus()
    solver.key("Up")
    assert solver.view.board.rows() == ["100000", "010000"]
    solver.key("Ctrl+Z", "Ctrl+Z")
    assert solver.view.board == before


def test_the_settings_work_by_keyboard(solver):
    solver.resize(320, 480)
    solver.button("Set up").setFocus()
    stops = []
    for _ in range(30):
        solver.key("Tab")
        stops.append(QApplication.focusWidget().accessibleName())
        if stops[-1] == "States: 2":
            solver.key("Right", "Right", "Space")
            break
    assert stops[-4:] == ["Grid", "Rows", "Columns", "States: 2"]
    solver.key("Esc", "Space")
    assert (solver.route, solver.view.board.rules.states, solver.lamps[0]) == ("solve", 4, 1)
    solver.key("Esc")
    assert solver.route == "solve"


def test_only_the_settings_that_apply_are_on_show(solver):
    def boxes():
        return [box.text() for box in solver.screen.findChildren(QCheckBox) if box.isVisible()]

    assert boxes() == [] and "Rows" in solver.texts and "Switches" not in solver.texts
    solver.click("Hexagon")
    assert boxes() == ["Hexagons in columns"] and "Rows" not in solver.texts
    solver.click("Row", "More rules", "Presses go both ways", "Stop at the ends")
    assert "Edges wrap" not in boxes()
    solver.click("Press only lights that are on", "More rules")
    assert len(boxes()) == 3
    solver.click("Lights: 7")
    assert solver.view.board.rules == Rules.row(7, backward=True, ends=Ends.STOP, only=Only.LIT)


def test_the_rules_that_are_unfolded_come_into_sight(solver):
    solver.resize(320, 480)
    solver.click("More rules", "Press only lights that are on", "Pressed light too", "Edges wrap")
    assert solver.view.board.rules == Rules(5, 5, only=Only.LIT, itself=False, wrap=True)


def test_the_goal_is_picked_by_its_picture_in_the_look_of_the_game(solver):
    solver.click("States: 3", "Numbers", "All: 3")
    assert set(solver.view.board.rules.goal) == {2}
    solver.key("3", "0")
    assert (solver.view.board.cells[0], solver.messages) == (2, ["Type a digit from 1 to 3."])
    solver.click("Arrows", "States: 4", "All: left")
    assert set(solver.view.board.rules.goal) == {3}


def test_each_state_can_be_given_its_colour(solver):
    solver.click("States: 3", "Colours")
    solver.click_widget(solver.button("Change the colour: red"))
    menu = solver.screen.findChild(QMenu)
    next(each for each in menu.actions() if each.text() == "blue").trigger()
    menu.close()
    assert solver.view.options.appearance.names == ("blue", "yellow", "red")
    solver.activate()
    solver.key("Ctrl+Z")
    assert solver.view.options.appearance.names == ("red", "yellow", "blue")


def test_a_small_window_scrolls_to_the_lesser_buttons_and_keeps_its_board_still(solver):
    solver.click("Set lights")
    solver.resize(320, 480)
    assert solver.view.lamps.pitch > 38
    place = solver.view.geometry()
    solver.click("Fill")
    assert solver.status == "Solvable in 15"
    solver.click("Follow", "Next step", "Previous step")
    assert (solver.status, solver.view.geometry()) == ("15 presses to go", place)


def test_a_small_window_brings_what_to_check_into_sight(solver):
    solver.click("Set lights")
    solver.resize(320, 480)
    solver.press(0)
    solver.click("What to check")
    entries = solver.screen.page.list
    assert entries.visibleRegion().boundingRect().height() > entries.sizeHintForRow(0) > 0


def test_a_cell_is_taken_out_and_put_back(solver):
    solver.press(13)
    solver.click("Gaps")
    solver.press(12)
    assert solver.view.board.rows()[2] == "00_10"
    solver.press(~12)
    assert (solver.view.board.rules, solver.view.board.rows()[2]) == (CLASSIC, "00010")
    solver.click("Done", "Rows: 1", "Columns: 1", "Gaps")
    solver.press(0)
    assert solver.messages == ["A board needs at least one light."]


def test_a_long_search_is_mentioned_and_can_be_cancelled_and_begun_again(solver):
    with tasks_held():
        solver.paste("only: lit\nlamps: 1 1 0")
        flush_delays(1)
        assert solver.status == "Searching…"
        solver.click("Cancel")
        assert (solver.status, solver.screen.editor.answer.task.busy) == (
            "The search was cancelled.",
            False,
        )
    assert solver.status == "The search was cancelled."
    solver.click("Solve")
    assert solver.status == "Solvable in 1"


@pytest.mark.parametrize("size", [(320, 480), (420, 800), (760, 480), (1120, 660)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_board_never_moves_while_lights_are_set(launch, language, size):
    player = launch(language=language)
    player.resize(*size)
    player.key("Ctrl+5")
    player.paste("00000/00000/00000/00000/00000")
    places = set()

    def look():
        places.add((*player.point(0).toTuple(), *player.point(24).toTuple()))

    for lamp in (0, 1, 5, 6):
        look()
        player.press(lamp)
    player.key("Ctrl+N")
    player.paste("1100010000000000000000000")
    assert player.screen.editor.assumptions
    look()
    assert len(places) == 1


@pytest.mark.parametrize("size", [(320, 480), (420, 800), (1120, 660)])
def test_the_board_stays_where_it_is_from_tab_to_tab(solver, size):
    solver.resize(*size)
    places = set()
    for tab in ("Set lights", "Wire", "Follow"):
        solver.click(tab)
        for cell in (0, 1, 5):
            solver.press(cell)
            places.add(solver.point(24).toTuple())
    assert len(places) == 1


def test_a_smaller_board_leaves_nothing_of_the_last_on_the_screen(solver):
    solver.press(0, 1, 5)
    solver.click("Switches and lights")
    on_screen = solver.window.screen().grabWindow(solver.window.winId()).toImage()
    corner = solver.view.mapTo(solver.window, QPoint(5, solver.view.height() - 60))
    assert on_screen.pixelColor(corner).name() == solver.window.window_style.theme.window


def test_each_setting_reaches_the_rules(solver):
    def rules_after(*names):
        solver.click(*names)
        return solver.view.board.rules

    assert rules_after("Rows: 3", "Columns: 4", "Square") == Rules(3, 4, shape=Shape.SQUARE)
    assert rules_after("Row and column").shape is Shape.ROW_COLUMN
    assert rules_after("All the same").named_goal is Goal.EQUAL
    assert rules_after("All on").named_goal is Goal.ON
    solver.key("Ctrl+Z")
    assert solver.button("All the same").isChecked() and not solver.button("All on").isChecked()
    assert rules_after("States: 3", "All: pink, two bars").goal == (2,) * 12
    assert rules_after("Hexagon", "Side: 4").size == 37
    assert rules_after("Circle").frame == Rules.ring(8).frame
    assert rules_after("My own wiring").shape is Shape.MATRIX
