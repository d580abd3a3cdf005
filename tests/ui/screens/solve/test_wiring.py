import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lightsout_qt.core.editor.settings import with_size
from lightsout_qt.core.puzzle.rules import Ends, Rules
from tests.player import NO_KEYS
from tests.ui.solving import choose_game, click_entry, detail, listed

MISWIRED = "lamps: 1 1 0 1\npress A: 1\npress B: 2\npress C: 3\npress D: 4"


def test_the_chosen_switch_shows_its_lamps_and_unwired_ones_stand_out(solver):
    solver.click("Switches and lamps", "Wire", "Record", "+ Switch")
    assert (solver.status, solver.view.marks.unwired) == ("Switch B (2 of 2)", (5, 6))
    solver.press(0, 2, 3, 2)
    marks = solver.view.marks
    assert (marks.chosen, marks.wired, marks.unwired, marks.numbered) == (6, (0, 3), (5,), True)
    assert listed(solver) == ["Switch A: not wired yet", "Switch B: 2 lamps"]
    assert solver.view.board.cells == (0,) * 5
    click_entry(solver, 0)
    solver.click("Remove")
    assert solver.view.board.rules == Rules.row(5).wired({"B": [0, 3]})


def test_one_press_of_a_shape_can_be_corrected_and_the_others_stay_assumed(solver):
    solver.click("Wire")
    solver.press(0)
    assert solver.view.marks.wired == (0, 1, 5)
    assert solver.view.board.rules == Rules(5, 5)
    solver.press(6)
    assert solver.view.board.rules.press_table() == [(0, 1, 5, 6), *Rules(5, 5).press_table()[1:]]
    assert (solver.view.marks.recorded, solver.view.marks.assumed) == ({0}, [*range(1, 25)])
    assert listed(solver)[:2] == ["Row 1, column 1: 4 lamps", "Row 1, column 2: 4 lamps (assumed)"]


def test_record_leads_through_the_switches_and_takes_each_difference(solver):
    solver.click("Switches and lamps", "Columns: 2", "Switches: 3", "States: 4")
    solver.press(0, 1, 1, 1)
    solver.click("Wire")
    assert detail(solver).startswith("Press switch A in your game, then set the lamps")
    solver.press(0, 1, 1)
    solver.click("Next", "It does nothing")
    assert solver.status == "Switch C (3 of 3)"
    solver.paste("02")
    solver.click("Next")
    assert solver.status == "Every switch is wired"
    wiring = {"A": [0, 1, 1], "B": [], "C": [0, 0, 1]}
    assert solver.view.board.rules == Rules.row(2, states=4).wired(wiring)
    assert listed(solver)[1] == "Switch B: does nothing"
    assert solver.view.board.cells == (0, 2)

    solver.press(2, 1)
    assert solver.view.board.rules.matrix[2] == (1,)
    solver.key("Ctrl+Z")
    assert (solver.view.board.rules.matrix[2], solver.view.board.cells) == ((0, 1, 1), (0, 2))


def test_there_is_no_verdict_until_the_wiring_is_finished(solver):
    solver.click("Switches and lamps", "Switches: 2", "Set lights")
    solver.press(1)
    assert (solver.status, solver.view.marks.diamonds) == ("Not wired yet", ())
    solver.click("Wire it")
    solver.press(0)
    for tab in ("Follow", "Set lights"):
        solver.click(tab)
        assert (solver.status, detail(solver)) == ("Not wired yet", "1 switch is not wired yet")
    solver.click("Wire it")
    solver.press(0, 1)
    solver.click("Next", "Done")
    assert solver.status == "Click or type the lamps"
    solver.press(0)
    assert (solver.status, solver.view.marks.rings) == ("Solvable in 1", [5])


def test_the_switches_that_are_left_can_be_skipped(solver):
    solver.click("Switches and lamps", "Switches: 3", "Wire")
    solver.press(0)
    solver.click("Set lights", "Skip the rest")
    solver.wait()
    assert solver.status == "Solvable in 1"


def test_wire_learns_a_step_back(solver):
    solver.click("Row", "Lamps: 3", "States: 5", "My own wiring", "Wire", "Record")
    solver.press(0)
    QTest.mouseClick(
        solver.window.windowHandle(), Qt.MouseButton.RightButton, NO_KEYS, solver.point(1)
    )
    assert (solver.view.marks.wired, solver.view.marks.wired_back) == ((0,), (1,))
    solver.click("Set up", "More rules", "Stop at the ends", "Wire", "Record")
    solver.press(1, 2, 2)
    rules = solver.view.board.rules
    assert (rules.ends, rules.steps(0), rules.steps(1)) == (Ends.STOP, {0: 1, 1: -1}, {1: 1, 2: -1})


@pytest.mark.parametrize("lamps", ["5344", "3544"], ids=["forward", "in reverse"])
def test_record_learns_a_step_back_whichever_way_the_plate_was_moved(player, lamps):
    choose_game(player, "gothic")
    player.click("Wire it")
    player.key(*lamps)
    assert player.view.board.rules.steps(0) == {0: 1, 1: -1}


def test_a_lock_is_recorded_by_keyboard_and_a_stuck_plate_comes_round_again(player):
    choose_game(player, "gothic")
    for pins in ("2177", "", "2277", "2167", "1276"):
        for digit in pins:
            player.key(digit)
        player.key("Tab")
        player.key("Return")
    assert player.status == "Plate 1 (1 of 4)"
    assert [each.text for each in player.screen.page.main_row.offered] == ["Record", "Skip"]
    assert listed(player)[1:] == [
        "Plate 2: 2 →",
        "Plate 3: 2 →, 3 →",
        "Plate 4: 1 →, 2 ←, 3 ←, 4 →",
    ]
    for digit in "2166":
        player.key(digit)
    player.click("Next")
    player.wait()
    assert player.status.startswith("Solvable in")
    assert detail(player) == "Your game should now look like this board."


def test_a_game_that_looks_different_names_the_press_corrects_it_and_plans_again(solver):
    solver.paste(MISWIRED)
    solver.click("Follow", "Next step", "Next step", "My game looks different")
    solver.press(2)
    solver.click("Plan again")
    solver.wait()
    assert solver.status == "Probably wired wrongly"
    assert detail(solver).startswith("Switch B also changes lamp 3. That is corrected")
    assert (solver.view.board.cells, solver.view.board.rules.matrix[5]) == ((0, 0, 1, 1), (1, 2))
    assert listed(solver) == ["Switch C", "Switch D"]
    solver.click("Another guess")
    assert solver.view.board.rules.matrix[4:6] == ((0, 2), (1,))
    solver.click("Keep my wiring")
    assert solver.view.board.rules.matrix[4:6] == ((0,), (1,))
    solver.click("OK")
    assert solver.status == "2 presses to go"


def test_the_diamonds_that_a_recorded_game_speaks_of_are_on_show(player):
    choose_game(player, "compass")
    for rings in ("135", "255", "211", "312"):
        for digit in rings:
            player.key(digit)
        player.key("Tab")
        player.key("Return")
    player.wait()
    assert "diamond" in detail(player) and set(player.view.marks.diamonds) == {1}


def test_an_unsolvable_board_leads_on_from_follow_and_adds_the_numbers_on_show(player):
    player.resize(320, 480)
    choose_game(player, "expert")
    player.key("2")
    player.click("Follow")
    player.wait()
    diamonds = player.view.marks.diamonds
    now = len(diamonds) + diamonds.count(0)
    assert f"add up to {now}, but the goal needs {len(diamonds)}." in detail(player)
    player.click("What to check")
    assert player.screen.page.list.isVisible()


def test_a_known_wiring_is_never_blamed(player):
    choose_game(player, "hammerwatch")
    player.press(0, 1)
    player.click("Follow", "Next step")
    rules, expected = player.view.board.rules, player.view.board
    player.click("My game looks different")
    player.paste("/".join(expected.press(4).rows()))
    player.click("Plan again")
    player.wait()
    assert (player.view.board.rules, player.view.board) == (rules, expected.press(4))
    assert "row 2, column 2 was pressed" in detail(player)


def test_an_unsolvable_wiring_lists_the_single_changes_that_mend_it(solver):
    solver.paste("lamps: 1 1 1\npress A: 1\npress B: 2")
    solver.wait()
    changes = [text for text in listed(solver) if text.startswith("Try: Switch")]
    assert sorted(changes) == [f"Try: Switch {name} also changes lamp 3" for name in "AB"]
    for row in range(2):
        click_entry(solver, row)
        assert solver.status == "Solvable in 2"
        solver.key("Ctrl+Z")
        solver.wait()


def test_a_lamp_that_takes_the_number_of_a_switch_can_be_lit_at_once(solver):
    solver.click("Switches and lamps")
    editor = solver.screen.editor
    editor.edit(lambda state: state.changed(lambda board: with_size(board, 1, 7)))
    editor.click(5)
    assert solver.view.buttons[5].isChecked()


def test_clear_takes_a_recording_back(solver):
    solver.click("Switches and lamps", "Wire")
    solver.press(0, 2)
    solver.click("Clear")
    assert (solver.view.board.lit, listed(solver)) == (0, ["Switch A: not wired yet"])
