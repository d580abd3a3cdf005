from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules


def test_a_pasted_run_does_not_replace_the_chosen_hexagon(solver):
    solver.click("Hexagon", "Side: 4", "States: 6")
    rules = solver.board.rules
    solver.paste("012345" * 6 + "0")
    assert solver.board == Board(rules, (0, 1, 2, 3, 4, 5) * 6 + (0,))


def test_the_last_lamp_cannot_be_taken_out(solver):
    solver.click("Rows: 1", "Columns: 1", "Gaps")
    solver.press(0)
    assert solver.messages == ["A board needs at least one light."]
    assert solver.board.rules == Rules(1, 1)


def test_an_unsolvable_drawing_shows_a_pattern_that_no_press_changes(solver):
    solver.click("Set lights")
    solver.press(0)
    board, diamonds = solver.board, set(solver.marks.diamonds)
    assert solver.status == "Unsolvable"
    assert solver.detail.startswith("An odd number")
    assert sum(board.cells[cell] for cell in diamonds) % 2 == 1
    assert all(len(diamonds & set(board.rules.changed_by(cell))) % 2 == 0 for cell in range(25))
    assert not solver.can_play


def test_each_lamp_to_check_would_make_the_board_solvable(solver):
    solver.click("Set lights")
    solver.press(0, 1, 5, 24)
    solver.click("What to check")
    suspects = solver.marks.suspects
    assert 24 in suspects
    assert solver.listed[0] == f"One of {len(suspects)} lights may have been copied wrongly"
    for lamp in suspects:
        solver.press(lamp)
        assert solver.status.startswith("Solvable in")
        solver.undo()


def test_pasted_rows_keep_the_chosen_rules_if_they_fit(solver):
    solver.click("Rows: 4", "Columns: 4", "More rules", "Edges wrap")
    solver.paste("1101/1000/0000/1000")
    assert (solver.board.rules, solver.status) == (PRESETS["mini"], "Solvable in 1")
    solver.paste("1101/1_00/0000/1000")
    assert solver.board.rules == Rules(4, 4, holes=(5,))


def test_a_new_edit_after_undo_leaves_nothing_to_redo(solver):
    solver.press(0, 1)
    solver.undo()
    solver.redo()
    assert solver.board.rows()[0] == "11000"
    solver.undo()
    solver.press(2)
    solver.redo()
    assert solver.board.rows()[0] == "10100"


def test_the_answer_to_a_search_that_is_cut_short_is_only_a_bound(solver):
    rules = Rules(30, 30, wrap=True, states=3)
    lamps = "\n".join(Board(rules, rules.goal).press_all(range(0, 900, 2)).press(7).rows())
    solver.paste(f"states: 3\nwrap: yes\nlamps:\n{lamps}")
    assert solver.status.startswith("Solvable in at most")
    assert solver.board.press_all(solver.marks.rings).solved
