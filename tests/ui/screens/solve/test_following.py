import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.solver import solve
from tests.player import NO_KEYS
from tests.ui.solving import choose_game, click_entry, detail, listed, paste_puzzle

RIGHT = Qt.MouseButton.RightButton


def ticks(player):
    model, role = player.screen.page.list.model(), Qt.ItemDataRole.CheckStateRole
    return [model.index(row).data(role) == Qt.CheckState.Checked for row in range(model.rowCount())]


def test_a_click_is_one_press_and_a_step_can_be_unticked(solver):
    paste_puzzle(solver, "arrows")
    start, steps = solver.view.board, listed(solver)
    assert steps[:2] == ["Row 1, column 1 ×3", "Row 1, column 2 ×2"]
    click_entry(solver, 0)
    assert solver.button("Follow").isChecked()
    assert (solver.status, listed(solver)[0]) == ("12 presses to go", "Row 1, column 1 ×2")
    solver.press(0, 0)
    assert solver.view.board == start.press_all([0, 0, 0])
    assert (solver.status, listed(solver)) == ("10 presses to go", steps)
    assert ticks(solver)[:2] == [True, False]
    solver.screen.page.list.setFocus()
    solver.key("Space")
    assert (solver.view.board, any(ticks(solver))) == (start, False)


LOCK = """states: 1-7
goal: 4
lamps: 2 1 7 7
backward: yes
ends: stop
press 1: 1 back 2 3
press 2: 2
press 3: 2 3
press 4: 1 4 back 2 3
"""


def test_next_step_ticks_off_all_of_a_step_and_previous_takes_it_back(solver):
    paste_puzzle(solver, "arrows")
    solver.click("Follow", "Next step")
    assert solver.status == "10 presses to go"
    solver.key(".")
    assert solver.status == "8 presses to go"
    solver.key(",")
    solver.click("Previous step")
    assert solver.status == "13 presses to go"


@pytest.mark.parametrize("size", [(320, 480), (1120, 660)])
def test_a_lock_is_followed_step_by_step_by_its_words(solver, size):
    solver.resize(*size)
    solver.paste(LOCK)
    solver.wait()
    game, presses = solver.view.board, 0
    solver.click("Follow it")
    while solver.status != "Solved!":
        plate, way, times = re.fullmatch(r"Plate (.): pin (\w+)(?: ×(.))?", solver.status).groups()
        plate, way, times = int(plate) - 1, {"left": -1, "right": 1}[way], int(times or 1)
        marks = solver.view.marks
        assert (marks.rings, marks.directions) == ([plate] * times, {plate: way})
        for _ in range(times):
            game, presses = game.press(plate, way), presses + 1
        assert f"in hole {game.cells[plate] + 1}." in detail(solver)
        solver.click("Next step")
        assert solver.view.board == game
    assert (game.solved, presses) == (True, 15)


def test_a_press_out_of_order_plans_again_and_a_refused_one_changes_nothing(solver):
    solver.paste("only: lit\nlamps:\n110\n100\n001")
    solver.wait()
    solver.click("Follow")
    start, (due,) = solver.view.board, solver.view.marks.rings
    solver.press(4)
    assert solver.view.board == start
    solver.press(other := next(cell for cell in (0, 1, 3, 8) if cell != due))
    solver.wait()
    assert solver.view.board == start.press(other)
    assert f"{solve(start.press(other)).minimum} presses to go" in detail(solver)


def test_a_press_that_goes_both_ways_is_named_and_made_in_reverse(solver):
    solver.paste("states: 5\nbackward: yes\nlamps: 2 4\npress 1: 1\npress 2: 2")
    solver.wait()
    assert listed(solver) == ["Lamp 1: back ×2", "Lamp 2: forward"]
    solver.click("Follow")
    solver.press(0)
    QTest.mouseClick(solver.window.windowHandle(), RIGHT, NO_KEYS, solver.point(1))
    solver.wait()
    assert (solver.view.board.cells, solver.status) == ((1, 3), "3 presses to go")


def test_a_puzzle_that_only_its_rule_makes_unsolvable_says_so(solver):
    solver.paste("only: lit\ngoal: on\nlamps: 0 0 0")
    solver.wait()
    assert solver.status == "Unsolvable."
    assert detail(solver) == "It could be solved if lamps that are off could be pressed."


def test_a_press_off_the_plan_gives_a_new_shortest_plan(solver):
    solver.click("Set lights", "Fill", "Follow")
    start, first = solver.view.board, set(solver.view.marks.rings)
    solver.press(next(cell for cell in range(25) if cell not in first))
    # Each cell is in one of the four solutions of this board.
    assert solver.status == "14 presses to go" and detail(solver).startswith("This is a new plan.")
    solver.press(*solver.view.marks.rings)
    assert (solver.status, solver.lamps) == ("Solved!", (0,) * 25)
    solver.click("Reset")
    assert (solver.view.board, solver.status) == (start, "15 presses to go")


def test_a_lamp_is_corrected_on_the_board_as_it_is_now(solver):
    solver.click("Set lights", "Fill", "Follow")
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


def test_the_eye_shows_its_price_until_it_has_been_paid(solver):
    def priced():
        eye, command = solver.button("Mark presses"), solver.window.menus.actions["marking"]
        return eye.costs_a_star, "star" in eye.accessibleDescription(), "star" in command.text()

    solver.click("Mark presses")
    assert priced() == (False,) * 3
    solver.press(0, 1, 5)
    assert priced() == (True,) * 3
    solver.click("Mark presses", "Mark presses")
    assert priced() == (False,) * 3


def test_a_game_of_a_puzzle_keeps_its_look(player):
    choose_game(player, "hypixel")
    player.press(0)
    player.wait()
    look = player.view.appearance
    player.choose("play_this")
    player.wait()
    assert (player.route, player.view.appearance) == ("game", look)
    assert look.names[0] == "red"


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
def test_a_game_that_was_solved_here_is_not_perfect_and_says_so_first(player, game, copy, marking):
    player.session.resume_or_deal(PRESETS[game]) if game == "hexagon" else player.choose(game)
    player.press(solve(player.game.board).presses[0])
    player.choose(copy)
    player.key("Ctrl+5")
    player.key("Ctrl+V")
    player.wait()
    if not marking:
        player.choose("marking")
    player.click("Follow")
    assert not (player.game.helped or player.view.marks.rings or listed(player))
    assert "costs a star" in detail(player)
    player.click("Show the steps")
    assert player.view.marks.rings
    player.window.navigator.show_game()
    player.win()
    assert player.game.won and player.game.helped
    assert "Perfect game!" not in player.texts


def test_a_position_with_a_new_plan_is_on_record_but_not_each_step(solver):
    def on_record():
        return len(solver.store.help_shown.solved)

    solver.click("Set lights", "Fill", "Follow")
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
    solver.visit("Play")
    assert not on_top()
    solver.key("Ctrl+5")
    assert on_top() and solver.button("Stay on top").isChecked()
    solver.key("Ctrl+T")
    assert not on_top()
