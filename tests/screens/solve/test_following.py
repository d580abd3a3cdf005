from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lightsout_qt.core.solver import solve
from tests.player import NO_KEYS
from tests.screens.solve.solving import (
    choose_game,
    click_entry,
    detail,
    from_menu,
    listed,
    paste_puzzle,
)

RIGHT = Qt.MouseButton.RightButton


def ticks(player):
    model, role = player.screen.page.list.model(), Qt.ItemDataRole.CheckStateRole
    return [model.index(row).data(role) == Qt.CheckState.Checked for row in range(model.rowCount())]


def test_a_click_is_one_press_and_a_step_can_be_unticked(solver):
    paste_puzzle(solver, "arrows")
    start, steps = solver.view.board, listed(solver)
    assert steps[:2] == ["Row 1, column 1, 3 times", "Row 1, column 2, twice"]
    click_entry(solver, 0)
    assert solver.button("Follow").isChecked()
    assert (solver.status, listed(solver)[0]) == ("12 presses to go", "Row 1, column 1, twice")
    solver.press(0, 0)
    assert solver.view.board == start.press_all([0, 0, 0])
    assert (solver.status, listed(solver)) == ("10 presses to go", steps)
    assert ticks(solver)[:2] == [True, False]
    solver.screen.page.list.setFocus()
    solver.key("Space")
    assert (solver.view.board, any(ticks(solver))) == (start, False)


def test_next_step_ticks_off_all_of_a_step_and_previous_takes_it_back(solver):
    paste_puzzle(solver, "arrows")
    solver.click("Follow", "Next step")
    assert solver.status == "10 presses to go"
    solver.key(".")
    assert solver.status == "8 presses to go"
    solver.key(",")
    solver.click("Previous step")
    assert solver.status == "13 presses to go"


def test_a_drawing_can_be_played_and_back_leaves_all_as_it_was(solver):
    paste_puzzle(solver, "light-box")
    start = solver.view.board
    click_entry(solver, 1)
    seen = solver.view.board, solver.view.marks, solver.status, ticks(solver)
    from_menu(solver, "Play this")
    assert (solver.route, solver.game.start, solver.game.helped) == ("game", start, True)
    solver.click("Back")
    assert (solver.view.board, solver.view.marks, solver.status, ticks(solver)) == seen
    solver.key("Ctrl+Z")
    assert solver.view.board == start


def test_mark_presses_shows_its_price_until_it_has_been_paid(solver):
    from_menu(solver, "Mark presses")
    assert solver.window.menus.actions["marking"].text() == "Mark presses"
    solver.press(0, 1, 5)
    from_menu(solver, "Mark presses (costs a star)")
    from_menu(solver, "Mark presses")
    assert solver.window.menus.actions["marking"].text() == "Mark presses"


def test_a_relaunch_returns_to_the_puzzle_that_was_being_followed(solver, launch):
    paste_puzzle(solver, "light-box")
    click_entry(solver, 1)
    seen = solver.view.board, solver.status, ticks(solver)
    solver.quit()
    again = launch()
    assert again.route == "solve"
    assert (again.view.board, again.status, ticks(again)) == seen
    again.visit("Play")
    again.quit()
    assert launch().route == "game"


def test_a_relaunch_does_not_return_to_a_finished_puzzle(solver, launch):
    solver.paste("110/100/000")
    solver.click("Follow")
    solver.press(0)
    solver.quit()
    assert launch().route == "game"


def test_a_game_of_a_puzzle_keeps_its_look(player):
    choose_game(player, "hypixel")
    player.press(0)
    look = player.view.options.appearance
    player.choose("play_this")
    assert (player.route, player.view.options.appearance) == ("game", look)
    assert look.names[0] == "red"


def test_the_window_stays_on_top_only_while_solve_is_on_show(solver):
    def on_top():
        return bool(solver.window.windowHandle().flags() & Qt.WindowType.WindowStaysOnTopHint)

    place = solver.window.geometry()
    solver.click("Stay on top")
    assert (on_top(), solver.window.isVisible(), solver.window.geometry()) == (True, True, place)
    solver.visit("Play")
    assert not on_top()
    solver.key("Ctrl+5")
    assert on_top() and solver.button("Stay on top").isChecked()
    solver.key("Ctrl+T")
    assert not on_top()


def test_a_click_presses_the_way_that_is_marked_and_a_right_click_the_other(solver):
    solver.paste("states: 5\nbackward: yes\nlamps: 2 4\npress 1: 1\npress 2: 2")
    solver.click("Follow")
    solver.press(0)
    QTest.mouseClick(solver.window.windowHandle(), RIGHT, NO_KEYS, solver.point(1))
    assert solver.view.board.cells == (1, 3)


def test_a_copy_of_the_running_game_shows_its_steps_only_for_a_star(player):
    player.press(solve(player.game.board).presses[0])
    player.choose("copy_text")
    player.key("Ctrl+5", "Ctrl+V")
    player.choose("marking")
    assert not player.store.remembered.marking
    player.click("Follow")
    assert not (player.game.helped or player.view.marks.rings or listed(player))
    assert "costs a star" in detail(player)
    player.click("Show the steps")
    assert player.view.marks.rings and player.game.helped
