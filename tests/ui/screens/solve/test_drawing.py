import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QComboBox, QSpinBox

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.storage.preferences import LANGUAGES
from tests.player import settle, wait_until
from tests.ui.solving import click_entry, drag, listed


def control(player, kind, name):
    (found,) = [w for w in player.screen.findChildren(kind) if w.accessibleName() == name]
    assert found.isVisible()
    return found


def test_a_drawing_is_solved_as_it_is_drawn(solver):
    solver.press(0, 1, 5)
    assert solver.lamps == (1, 1, 0, 0, 0, 1) + (0,) * 19
    assert (solver.status, solver.view.marks.rings) == ("Solvable in 1", [0])
    assert listed(solver) == ["Row 1, column 1"]
    solver.click("Mark presses")
    assert (solver.status, solver.view.marks.rings, listed(solver)) == ("Solvable in 1", (), [])


def test_a_fast_drag_paints_every_cell_that_it_crosses_and_is_one_step_to_undo(solver):
    solver.press(2)
    drag(solver, 0, 4)
    assert solver.view.board.rows()[:2] == ["11111", "00000"]
    solver.key("Ctrl+Z")
    assert solver.view.board.rows()[0] == "00100"


def test_invert_clear_undo_and_redo(solver):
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
    assert solver.status == "Solvable in 15"


def test_a_board_can_be_typed_in(solver):
    solver.click("States: 3")
    solver.key(*"2019", "Down", "1")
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
    solver.button("Set up the puzzle").setFocus()
    solver.key("Space")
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
    assert solver.route == "game"


def test_every_known_game_is_in_reach(solver):
    control(solver, QComboBox, "Rules").setFocus()
    for rules in PRESETS.values():
        assert solver.view.board.rules == rules
        solver.key("Down")


def test_a_cell_is_taken_out_and_put_back(solver):
    solver.press(13)
    solver.click("Holes")
    solver.press(12)
    assert solver.view.board.rows()[2] == "00_10"
    solver.press(~12)
    assert (solver.view.board.rules, solver.view.board.rows()[2]) == (CLASSIC, "00010")


def test_the_last_lamp_cannot_be_taken_out(solver):
    solver.click("Rows: 1", "Columns: 1", "Holes")
    solver.press(0)
    assert solver.messages == ["A board needs at least one lamp."]
    assert solver.view.board.rules == Rules(1, 1)


def test_an_unsolvable_drawing_shows_a_pattern_that_no_press_changes(solver):
    solver.press(0)
    board, diamonds = solver.view.board, set(solver.view.marks.diamonds)
    assert solver.status == "Unsolvable."
    assert any(text.startswith("An odd number") for text in solver.texts)
    assert sum(board.cells[cell] for cell in diamonds) % 2 == 1
    assert all(len(diamonds & set(board.rules.changed_by(cell))) % 2 == 0 for cell in range(25))
    assert not solver.button("Play this").isEnabled()


def test_each_lamp_to_check_would_make_the_board_solvable(solver):
    solver.resize(320, 480)
    solver.press(0, 1, 5, 24)
    solver.click("What to check")
    solver.wait()
    suspects = solver.view.marks.suspects
    assert 24 in suspects
    assert listed(solver)[0] == f"One of {len(suspects)} lamps may have been copied wrongly"
    for lamp in suspects:
        solver.press(lamp)
        assert solver.status.startswith("Solvable in")
        solver.key("Ctrl+Z")


def test_the_other_goal_that_would_solve_it_is_one_click_away(solver):
    solver.paste("goal: off\nlamps: 1 0 1 1 1\npress A: 2\npress B: 1 2")
    solver.wait()
    click_entry(solver, listed(solver).index("Try: All on is the goal"))
    assert (solver.status, solver.button("All on").isChecked()) == ("Solvable in 1", True)


def test_pasted_rows_keep_the_chosen_rules_if_they_fit(solver):
    solver.click("Rows: 4", "Columns: 4", "Edges wrap")
    solver.paste("1101/1000/0000/1000")
    assert (solver.view.board.rules, solver.status) == (PRESETS["mini"], "Solvable in 1")
    solver.paste("1101/1_00/0000/1000")
    assert solver.view.board.rules == Rules(4, 4, holes=(5,))


def test_a_long_search_can_be_cancelled_and_its_answer_is_only_a_bound(solver):
    rules = Rules(30, 30, wrap=True, states=3)
    lamps = "\n".join(Board(rules, rules.goal).press_all(range(0, 900, 2)).press(7).rows())
    solver.paste(f"states: 3\nwrap: yes\nlamps:\n{lamps}")
    wait_until(lambda: solver.status == "Searching…")
    solver.click("Cancel")
    assert (solver.status, solver.screen.search.busy) == ("The search was cancelled.", False)
    solver.click("Solve")
    solver.wait()
    assert solver.status.startswith("Solvable in at most")
    assert solver.view.board.press_all(solver.view.marks.rings).solved


@pytest.mark.parametrize("size", [(320, 480), (420, 800), (760, 480), (1120, 660)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_board_never_moves(launch, language, size):
    player = launch(language=language)
    player.resize(*size)
    player.key("Ctrl+5")
    places = set()

    def look():
        player.wait()
        settle()
        places.add((*player.point(0).toTuple(), *player.point(24).toTuple()))

    for lamp in (0, 1, 5, 6):
        look()
        player.press(lamp)
    player.click_widget(player.screen.status.link)
    for tab in (1, 2, 0):
        look()
        player.click_widget(player.screen.tabs.buttons[tab])
        look()
        player.press(6, 7)
    player.paste("1100010000000000000000000")
    assert player.screen.bench.notes
    look()
    assert len(places) == 1


def test_a_smaller_board_leaves_nothing_of_the_last_on_the_screen(solver):
    solver.press(0, 1, 5)
    solver.click("Switches and lamps")
    solver.wait()
    on_screen = solver.window.screen().grabWindow(solver.window.winId()).toImage()
    corner = solver.view.mapTo(solver.window, QPoint(5, solver.view.height() - 60))
    assert on_screen.pixelColor(corner).name() == solver.window.look.theme.window
