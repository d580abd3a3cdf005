from lightsout_qt.core.editor.settings import with_size
from lightsout_qt.core.puzzle.rules import Rules
from tests.ui.solving import click_entry, listed


def test_the_chosen_switch_shows_its_lamps_and_unwired_ones_stand_out(solver):
    solver.click("Switches and lamps", "Wire", "Add a switch")
    assert (solver.status, solver.view.marks.unwired) == ("Switch B", [5, 6])
    solver.press(0, 2, 3, 2)
    marks = solver.view.marks
    assert (marks.chosen, marks.wired, marks.unwired) == (6, (0, 3), [5])
    assert listed(solver) == ["Switch A: not wired yet", "Switch B: 2 lamps"]
    assert solver.lamps == (0,) * 5
    click_entry(solver, 0)
    solver.click("Remove")
    assert solver.view.board.rules == Rules.row(5).wired({"B": [0, 3]})


def test_one_press_of_a_shape_can_be_corrected(solver):
    solver.click("Wire")
    solver.press(0)
    assert solver.view.marks.wired == (0, 1, 5)
    assert solver.view.board.rules == Rules(5, 5)
    solver.press(6)
    assert solver.view.board.rules.press_table() == [(0, 1, 5, 6), *Rules(5, 5).press_table()[1:]]


def test_recording_takes_the_difference_as_the_wiring(solver):
    solver.click("Switches and lamps", "Columns: 2", "States: 4")
    solver.press(0, 1, 1, 1)
    solver.click("Wire", "Record")
    solver.press(0, 1, 1)
    assert solver.lamps == (2, 1)
    solver.click("Add a switch")
    solver.press(0, 0, 1)
    assert solver.view.board.rules == Rules.row(2, states=4).wired({"A": [0, 1, 1], "B": [0, 0, 1]})
    assert solver.lamps == (0, 2)

    solver.press(2, 1)
    assert solver.view.board.rules.matrix[2] == (1,)
    solver.key("Ctrl+Z")
    assert (solver.view.board.rules.matrix[2], solver.lamps) == ((0, 1, 1), (0, 2))


def test_a_puzzle_with_no_wiring_leads_to_it(solver):
    solver.click("Switches and lamps")
    solver.press(1)
    assert (solver.status, solver.view.marks.diamonds) == ("Not wired yet", ())
    solver.click("Wire it")
    solver.press(1)
    solver.click("Done")
    assert (solver.status, solver.view.marks.rings) == ("Solvable in 1", [5])


def test_a_lamp_that_takes_the_number_of_a_switch_can_be_lit_at_once(solver):
    solver.click("Switches and lamps")
    bench = solver.screen.bench
    bench.edit(lambda desk: desk.changed(lambda board: with_size(board, 1, 7)))
    bench.click(5)
    assert solver.view.buttons[5].isChecked()
