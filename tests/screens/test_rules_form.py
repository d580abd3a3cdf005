import pytest
from PySide6.QtWidgets import QAbstractButton, QMenu

from lightsout_qt.core.puzzle.rules import Rules
from tests.screens.solve.solving import set_up
from tests.waiting import settle


def offered(form):
    buttons = [each for each in form.findChildren(QAbstractButton) if each.isVisible()]
    return {each.accessibleName() or each.text() for each in buttons}


def test_only_solve_offers_the_rules_that_can_have_no_levels(player):
    rare = {"Switches and lights", "Rows: 1", "Draw the goal", "My own wiring", "Stop at the ends"}
    player.key("Ctrl+4", "End")
    player.click("More rules")
    assert {"Cube", "Rows: 2", "All on", "Knight", "Edges wrap"} <= offered(player.screen.form)
    assert not rare & offered(player.screen.form)
    set_up(player)
    player.click("More rules")
    assert rare <= offered(player.screen.page.form)


def test_an_unusual_rule_stays_in_sight_when_the_others_are_folded_away(player):
    player.key("Ctrl+4", "End")
    player.click("More rules", "Edges wrap", "More rules")
    assert player.screen.preview.board.rules == Rules(7, 7, wrap=True)
    assert offered(player.screen.form) & {"Edges wrap", "Pressed light too"} == {"Edges wrap"}


@pytest.mark.parametrize("name", ["States: 3", "Circle", "All on"])
def test_a_screen_reader_chooses_by_toggling_and_cannot_leave_a_bar_empty(player, name):
    player.key("Ctrl+4", "End")
    player.button(name).toggle()
    chosen = player.screen.preview.board.rules
    assert chosen != Rules(7, 7)
    player.button(name).toggle()
    assert player.button(name).isChecked() and player.screen.preview.board.rules == chosen


def test_a_state_takes_a_colour_from_its_menu(player):
    set_up(player)
    player.click("Colours", "Change the colour: red")
    menu = player.screen.page.form.findChild(QMenu)
    (green,) = [action for action in menu.actions() if action.text() == "green"]
    green.trigger()
    menu.close()
    settle()
    assert player.view.options.appearance.names == ("green", "yellow")


@pytest.mark.parametrize("layout", ["Circle", "Hexagon"])
def test_hiding_a_row_leaves_the_others_their_height(player, layout):
    player.resize(1140, 660)
    player.key("Ctrl+4", "End")
    player.click(layout)
    for each in player.screen.form.findChildren(QAbstractButton):
        assert not each.isVisible() or each.parent().rect().contains(each.geometry())
