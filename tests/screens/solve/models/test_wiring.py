import pytest

from lightsout_qt.core.puzzle.rules import Ends, Rules

MISWIRED = "lamps: 1 1 0 1\npress A: 1\npress B: 2\npress C: 3\npress D: 4"


def test_one_press_of_a_shape_can_be_corrected_and_the_others_stay_assumed(solver):
    solver.click("Wire")
    solver.press(0)
    assert solver.marks.wired == (0, 1, 5)
    assert solver.board.rules == Rules(5, 5)
    solver.press(6)
    assert solver.board.rules.press_table() == [(0, 1, 5, 6), *Rules(5, 5).press_table()[1:]]
    assert (solver.marks.recorded, solver.marks.assumed) == ({0}, [*range(1, 25)])
    assert solver.listed[:2] == ["Row 1, column 1: 4 lights", "Row 1, column 2: 4 lights (assumed)"]


def test_record_leads_through_the_switches_and_takes_each_difference(solver):
    solver.click("Switches and lights", "Columns: 2", "Switches: 3", "States: 4")
    solver.press(0, 1, 1, 1)
    solver.click("Wire")
    assert solver.detail.startswith("Press switch A in your game. Then set the lights")
    solver.press(0, 1, 1)
    solver.click("Next", "It does nothing")
    assert solver.status == "Switch C (3 of 3)"
    solver.paste("02")
    solver.click("Next")
    assert solver.status == "Everything is wired"
    wiring = {"A": [0, 1, 1], "B": [], "C": [0, 0, 1]}
    assert solver.board.rules == Rules.row(2, states=4).wired(wiring)
    assert solver.listed[1] == "Switch B: does nothing"
    assert solver.board.cells == (0, 2)

    solver.press(2, 1)
    assert solver.board.rules.matrix[2] == (1,)
    solver.undo()
    assert (solver.board.rules.matrix[2], solver.board.cells) == ((0, 1, 1), (0, 2))


def test_there_is_no_verdict_until_the_wiring_is_finished(solver):
    solver.click("Switches and lights", "Switches: 2", "Set lights")
    solver.press(1)
    assert (solver.status, solver.marks.diamonds) == ("Not wired yet", ())
    solver.click("Wire it")
    solver.press(0)
    for tab in ("Follow", "Set lights"):
        solver.click(tab)
        assert (solver.status, solver.detail) == ("Not wired yet", "1 switch is not wired yet")
    solver.click("Wire it")
    solver.press(0, 1)
    solver.click("Next", "Done")
    assert solver.status == "Click or type the lights"
    solver.press(0)
    assert (solver.status, solver.marks.rings) == ("Solvable in 1", [5])


def test_the_switches_that_are_left_can_be_skipped(solver):
    solver.click("Switches and lights", "Switches: 3", "Wire")
    solver.press(0)
    solver.click("Set lights", "Skip the rest")
    assert solver.status == "Solvable in 1"


def test_wire_learns_a_step_back(solver):
    solver.click("Row", "Lights: 3", "States: 5", "My own wiring", "Wire", "Record")
    solver.press(0)
    solver.right_click(1)
    assert (solver.marks.wired, solver.marks.wired_back) == ((0,), (1,))
    solver.click("Set up", "More rules", "Stop at the ends", "Wire", "Record")
    solver.press(1, 2, 2)
    rules = solver.board.rules
    assert (rules.ends, rules.steps(0), rules.steps(1)) == (Ends.STOP, {0: 1, 1: -1}, {1: 1, 2: -1})


@pytest.mark.parametrize("lamps", ["5344", "3544"], ids=["forward", "in reverse"])
def test_record_learns_a_step_back_whichever_way_the_plate_was_moved(solver, lamps):
    solver.choose_game("gothic")
    solver.click("Wire it", "Record")
    solver.type(lamps)
    assert solver.board.rules.steps(0) == {0: 1, 1: -1}


def test_a_lock_is_recorded_in_words_of_plates_and_pins(solver):
    solver.choose_game("gothic")
    solver.click("Wire it", "Record")
    solver.type("5344")
    assert solver.listed[0] == "Plate 1: 2 pins"


def test_a_lock_is_recorded_and_a_stuck_plate_comes_round_again(solver):
    solver.choose_game("gothic")
    solver.choose_size("Plates: 4")
    solver.type("2177")
    solver.click("Wire it", "Record")
    for pins in ("", "2277", "2167", "1276"):
        solver.type(pins)
        solver.click(solver.buttons[-1])
    assert solver.status == "Plate 1 (1 of 4)"
    assert solver.buttons == ["Record", "Skip"]
    steps = [solver.board.rules.steps(plate) for plate in (1, 2, 3)]
    assert steps == [{1: 1}, {1: 1, 2: 1}, {0: 1, 1: -1, 2: -1, 3: 1}]
    solver.type("2166")
    solver.click("Next")
    assert solver.status.startswith("Solvable in")
    assert solver.detail == "Your game should now look like this board."


def test_a_wrong_link_is_offered_and_nothing_changes_until_it_is_chosen(solver):
    solver.paste(MISWIRED)
    solver.click("Follow", "Next step", "Next step", "My game looks different")
    progress = solver.state.progress
    solver.press(2)
    assert solver.state.progress is progress
    assert solver.listed[0] == "You also pressed “Switch C”."
    solver.pick(solver.listed.index("Switch B also changes light 3."))
    assert (solver.board.cells, solver.board.rules.matrix[5]) == ((0, 0, 1, 1), (1, 2))
    assert solver.listed == ["Switch C", "Switch D"]
    solver.undo()
    solver.click("Just go on from here")
    assert (solver.board.cells, solver.board.rules) == ((0, 0, 1, 1), progress.start.rules)
    assert solver.status == "2 presses to go"


def test_record_takes_only_a_move_that_a_lock_can_make(solver):
    solver.choose_game("gothic")
    solver.click("Wire it", "Record")
    solver.type("46")
    assert solver.messages == ["A pin can move only one hole at a time."]
    solver.type("45")
    assert (solver.board.rules.steps(0), solver.buttons) == ({0: 1}, ["Record", "Skip"])


def test_fewer_plates_untick_those_that_lose_a_link_and_keep_the_other_links(solver):
    solver.choose_game("gothic")
    solver.click("Wire it", "Record")
    for pins in ("554443", "565443"):
        solver.type(pins)
        solver.click("Next")
    solver.choose_size("Plates: 5")
    solver.choose_size("Plates: 6")
    assert (solver.state.recorded, solver.board.rules.steps(0)) == ({1}, {0: 1, 1: 1})


def test_a_saved_lock_starts_again_from_the_pins_before_record(solver, open_solve):
    solver.choose_game("gothic")
    solver.type("21")
    solver.click("Wire it", "Record")
    solver.type("32")
    solver.click("Next", "Follow", "Skip the rest", "Next step")
    solver.leave()
    later = open_solve()
    later.open_saved(0)
    later.click("Restart")
    assert (later.board.cells[:2], later.board.rules.steps(0)) == ((1, 0), {0: 1, 1: 1})


def test_record_notices_the_goal_and_makes_no_switch_of_a_light(solver):
    solver.click("Switches and lights", "Set lights")
    solver.press(0)
    solver.click("Wire it")
    solver.press(0)
    assert solver.status == "Solved!"
    solver.click("Next")
    before = solver.board
    solver.press(1, 1)
    assert solver.board == before


def test_the_diamonds_that_a_recorded_game_speaks_of_are_on_show(solver):
    solver.choose_game("compass")
    for rings in ("135", "255", "211", "312"):
        solver.type(rings)
        solver.click(solver.buttons[-1])
    assert "diamond" in solver.detail and set(solver.marks.diamonds) == {1}


def test_an_unsolvable_board_adds_the_numbers_on_show(solver):
    solver.choose_game("expert")
    solver.type("2")
    solver.click("Follow")
    diamonds = solver.marks.diamonds
    now = len(diamonds) + diamonds.count(0)
    assert f"add up to {now}, but the goal needs {len(diamonds)}." in solver.detail


def test_a_known_wiring_is_never_blamed(solver):
    solver.choose_game("hammerwatch")
    solver.press(0, 1)
    solver.click("Follow", "Next step")
    rules, expected = solver.board.rules, solver.board
    solver.click("My game looks different")
    solver.paste("/".join(expected.press(4).rows()))
    assert len(solver.listed) == 1 and "Row 2, column 2" in solver.listed[0]
    solver.pick(0)
    assert (solver.board.rules, solver.board) == (rules, expected.press(4))


def test_clear_takes_a_recording_back(solver):
    solver.click("Switches and lights", "Wire")
    solver.press(0, 2)
    solver.click("Clear")
    assert (solver.board.lit, solver.listed) == (0, ["Switch A: not wired yet"])
