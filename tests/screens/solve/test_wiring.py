from functools import partial
from itertools import permutations

import pytest
from PySide6.QtCore import Qt

from lightsout_qt.board.painting import hole_centre
from lightsout_qt.core.editor.settings import with_size
from lightsout_qt.core.formats.reader import only, read_boards
from lightsout_qt.core.puzzle.rules import Rules
from tests.screens.solve.solving import PUZZLES, choose_game, click_entry, listed


def hole_point(view, plate, hole):
    middle = view.lamps.cell_rect(plate).center()
    return (middle + hole_centre(hole, 7) * view.lamps.placement.pitch / 100).toPoint()


def test_the_chosen_switch_shows_its_lamps_and_unwired_ones_stand_out(solver):
    solver.click("Switches and lights", "Wire", "Record", "+ Switch")
    assert (solver.status, solver.view.marks.unwired) == ("Switch B (2 of 2)", (5, 6))
    solver.press(0, 2, 3, 2)
    marks = solver.view.marks
    assert (marks.chosen, marks.wired, marks.unwired, marks.numbered) == (6, (0, 3), (5,), True)
    assert listed(solver) == ["Switch A: not wired yet", "Switch B: 2 lights"]
    assert solver.view.board.cells == (0,) * 5
    click_entry(solver, 0)
    solver.click("Remove")
    assert solver.view.board.rules == Rules.row(5).wired({"B": [0, 3]})


def test_an_unsolvable_board_leads_on_from_follow_to_the_list_in_a_small_window(player):
    player.resize(320, 480)
    choose_game(player, "expert")
    player.key("2")
    player.click("Follow")
    player.click("What to check")
    assert player.screen.page.list.isVisible()


def test_a_lamp_that_takes_the_number_of_a_switch_can_be_lit_at_once(solver):
    solver.click("Switches and lights")
    editor = solver.screen.editor
    editor.edit(lambda state: state.changed(lambda board: with_size(board, 1, 7)))
    editor.click(5)
    assert solver.view.buttons[5].isChecked()


def test_a_lock_is_entered_by_keyboard_alone(player):
    choose_game(player, "hammerwatch")
    player.key(*"101")
    choose_game(player, "gothic")
    player.key(*"234444", "Tab", "Return")
    player.key("Right", "Space")
    table = player.screen.page.links
    assert table.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole) == "Plate 1, plate 2: With"
    player.key("Tab", "Return")
    assert player.status == "Plate 2: pin left"
    player.key("Space")
    assert player.status == "Plate 1: pin right ×2"
    player.key("Return", "Space")
    assert player.status == "Solved!"


@pytest.mark.parametrize("size", [(1120, 660), (320, 480)], ids=["first", "smallest"])
def test_a_real_lock_of_six_plates_takes_twenty_actions_at_most(player, size):
    lock = only(read_boards((PUZZLES.parent / "ordered" / "lock-4.lightsout").read_text())).board
    player.resize(*size)
    choose_game(player, "gothic")
    table = player.screen.page.links

    def click_link(plate, other):
        place = table.visualRect(table.model().index(5 - plate, other))
        assert table.viewport().rect().contains(place)
        player.click_widget(table.viewport(), place.center())

    def click_hole(plate, hole):
        player.click_widget(player.view.viewport(), hole_point(player.view, plate, hole))

    pins = zip(lock.cells, player.view.board.cells, strict=True)
    actions = [partial(click_hole, n, pin) for n, (pin, shown) in enumerate(pins) if pin != shown]
    actions.append(partial(player.click, "Wire it"))
    for plate, other in permutations(range(6), 2):
        link = lock.rules.link(plate, other)
        if link:
            clicks = 1 if link > 0 else 2
            actions += [partial(click_link, plate, other)] * clicks
    actions.append(partial(player.click, "Done"))
    for action in actions:
        action()
    assert len(actions) <= 20
    assert player.view.board == lock
    assert player.status.startswith("Plate ")


@pytest.mark.parametrize("size", [(1120, 660), (320, 480)], ids=["first", "smallest"])
def test_it_does_nothing_is_not_where_next_was(player, size):
    player.resize(*size)
    choose_game(player, "compass")
    player.click("Wire it")
    player.press(0)
    middle = player.button("Next").geometry().center()
    player.click("Next")
    assert not player.button("It does nothing").geometry().contains(middle)


@pytest.mark.parametrize("size", [(1120, 660), (320, 480)], ids=["first", "smallest"])
def test_a_puzzle_is_entered_and_followed_by_mouse_alone(player, size):
    player.resize(*size)
    player.visit("Solve")
    player.click("Set it up myself", "Switches and lights", "Switches: 2", "Columns: 2")
    player.click("States: 4", "Draw the goal")
    player.press(0)
    player.click("Set lights")
    player.press(1, 1, 1, 2)
    player.click("Record")
    player.press(0, 1)
    player.click("Next")
    player.press(1)
    player.click("Next", "Follow")
    rules = Rules.row(2, states=4).with_goal((1, 0)).wired({"A": [0, 1], "B": [1]})
    assert (player.view.board.rules, player.lamps) == (rules, (0, 3))
    player.press(2)
    assert (player.status, player.lamps) == ("Solved!", (1, 0))


def test_the_smallest_window_has_each_button_that_records_follows_and_corrects_a_lock(player):
    player.resize(320, 480)
    choose_game(player, "gothic")
    player.click("Wire it", "Record", "Skip")
    player.key(*"4544", "Space")
    player.click("Set pins", "Skip the rest", "Follow it")
    assert player.status == "Plate 2: pin left"
    player.click("Next step", "My game looks different", "Just go on from here")
    assert player.status == "Solved!"


def test_a_refused_move_is_explained_in_the_smallest_window(player):
    player.resize(320, 480)
    player.choose("solve")
    player.paste(
        "states: 1-7\ngoal: 4\nbackward: yes\nends: stop\nlamps: 7 4 1\n"
        "press 1: 1\npress 2: 2\npress 3: 3"
    )
    player.click("Follow it", "My game looks different", "It would not move")
    click_entry(player, listed(player).index("Plate 3 moves plate 1 the same way."))
    assert player.screen.editor.state.rules.steps(2) == {0: 1, 2: 1}
