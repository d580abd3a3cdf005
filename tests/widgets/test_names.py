import pytest

from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.widgets.names import cell_in_sentence, game_name, goal_sentence, state_name

PANEL = Rules.row(2).wired({"Red": [0]})


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (Rules(5, 5), "Classic"),
        (Rules(7, 9, Shape.X, wrap=True, states=3), "7×9 X, edges joined, three states"),
        (Rules.ring(8).with_goal("on"), "Circle of 8, all on"),
        (Rules.row(5, itself=False), "Row of 5, neighbours only"),
        (Rules.hexagon(2, states=6).with_goal("equal"), "Hexagon of 7, six states, all the same"),
        (Rules.cube(2), "2×2 Cube"),
        (PANEL, "Switches and lights"),
    ],
)
def test_a_game_is_named_for_all_that_sets_it_apart(qapp, rules, name):
    assert game_name(rules) == name


def test_the_goal_is_said_for_what_is_pressed(qapp):
    assert goal_sentence(PANEL) == "Press switches until all the lights are off."
    assert goal_sentence(Rules(3, 3).with_goal("equal")) == "Make all the lights the same colour."


def test_a_name_inside_a_sentence_keeps_the_switchs_own_capital(qapp):
    assert [cell_in_sentence(PANEL, cell) for cell in (1, 2)] == ["light 2", "switch Red"]


def test_states_are_named_by_their_colour_and_their_symbol(qapp):
    assert [state_name(3, states) for states in (4, 9)] == ["green, three bars", "3, green"]
