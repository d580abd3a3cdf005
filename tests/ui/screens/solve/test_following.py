import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.solver import solve
from tests.player import NO_KEYS
from tests.ui.solving import click_entry, listed, paste_puzzle


def ticks(player):
    model, role = player.screen.list.model(), Qt.ItemDataRole.CheckStateRole
    return [model.index(row).data(role) == Qt.CheckState.Checked for row in range(model.rowCount())]


def test_a_step_is_ticked_off_and_can_be_unticked(solver):
    paste_puzzle(solver, "arrows")
    start, steps = solver.view.board, listed(solver)
    assert steps[:2] == ["Row 1, column 1, 3 times", "Row 1, column 2, twice"]
    click_entry(solver, 0)
    assert solver.button("Follow").isChecked()
    assert solver.view.board == start.press_all([0, 0, 0])
    assert (solver.status, listed(solver)) == ("Solvable in 13. 10 to go.", steps)
    assert ticks(solver)[:2] == [True, False]
    solver.screen.list.setFocus()
    solver.key("Space")
    assert (solver.view.board, any(ticks(solver))) == (start, False)


def test_a_right_click_is_one_press_of_a_step(solver):
    paste_puzzle(solver, "arrows")
    solver.click("Follow")
    right = Qt.MouseButton.RightButton
    QTest.mouseClick(solver.window.windowHandle(), right, NO_KEYS, solver.point(0))
    assert (solver.status, listed(solver)[0]) == (
        "Solvable in 13. 12 to go.",
        "Row 1, column 1, twice",
    )


def test_a_press_off_the_plan_gives_a_new_shortest_plan(solver):
    solver.click("Fill", "Follow")
    start, first = solver.view.board, set(solver.view.marks.rings)
    solver.press(next(cell for cell in range(25) if cell not in first))
    # Each cell is in one of the four solutions of this board.
    assert solver.status == "New plan. 14 to go."
    solver.press(*solver.view.marks.rings)
    assert (solver.status, solver.lamps) == ("Solved!", (0,) * 25)
    solver.click("Reset")
    assert (solver.view.board, solver.status) == (start, "Solvable in 15")


def test_a_lamp_is_corrected_on_the_board_as_it_is_now(solver):
    solver.click("Fill", "Follow")
    solver.press(solver.view.marks.rings[0])
    now = solver.lamps
    solver.click("Set lights")
    solver.press(24)
    assert solver.lamps == (*now[:24], 1 - now[24])


def test_a_drawing_can_be_played_and_back_leaves_all_as_it_was(solver):
    paste_puzzle(solver, "light-box")
    start = solver.view.board
    click_entry(solver, 1)
    seen = solver.view.board, solver.view.marks, solver.status, ticks(solver)
    solver.click("Play this")
    solver.wait()
    assert (solver.route, solver.game.start, solver.game.helped) == ("game", start, True)
    solver.click("Back")
    assert (solver.view.board, solver.view.marks, solver.status, ticks(solver)) == seen
    solver.key("Ctrl+Z")
    assert solver.view.board == start


def test_a_drawing_whose_presses_were_never_shown_is_played_unaided(solver):
    solver.click("Mark presses")
    solver.press(0, 1, 5)
    solver.click("Play this")
    solver.press(0)
    assert "Perfect game!" in solver.texts
    assert list(solver.store.records.bests) == []


@pytest.mark.parametrize("game", ["classic", "daily", "hexagon"])
@pytest.mark.parametrize("copy", ["copy_code", "copy_text"])
@pytest.mark.parametrize("marking", [True, False])
def test_a_game_that_was_solved_here_is_not_perfect(player, game, copy, marking):
    player.session.resume_or_deal(PRESETS[game]) if game == "hexagon" else player.choose(game)
    player.press(solve(player.game.board).presses[0])
    player.choose(copy)
    player.key("Ctrl+5")
    if not marking:
        player.click("Mark presses")
    player.key("Ctrl+V")
    player.wait()
    assert player.game.helped == marking
    player.click("Follow")
    player.key("Esc")
    player.win()
    assert player.game.won and player.game.helped
    assert "Perfect game!" not in player.texts


def test_a_position_with_a_new_plan_is_on_record_but_not_each_step(solver):
    def on_record():
        return len(solver.store.help_shown.solved)

    solver.click("Fill", "Follow")
    solver.press(*solver.view.marks.rings[:3])
    assert on_record() == 1
    solver.press(next(cell for cell in range(25) if cell not in solver.view.marks.rings))
    assert on_record() == 2


def test_the_window_stays_on_top_only_while_solve_is_on_show(solver):
    def on_top():
        return bool(solver.window.windowHandle().flags() & Qt.WindowType.WindowStaysOnTopHint)

    place = solver.window.geometry()
    solver.click("Stay on top")
    assert (on_top(), solver.window.isVisible(), solver.window.geometry()) == (True, True, place)
    solver.key("Esc")
    assert not on_top()
    solver.key("Ctrl+5")
    assert on_top() and solver.button("Stay on top").isChecked()
    solver.key("Ctrl+T")
    assert not on_top()
