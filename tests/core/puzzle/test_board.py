"""Moves that have a direction, and moves that the rules refuse."""

from dataclasses import replace

import pytest

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board, Run, runs
from lightsout_qt.core.puzzle.rules import Rules

PLATES = Rules.row(3, states=7, backward=True, ends="stop")
LOCK = PLATES.wired({0: [0], 1: [1], "A": [2, 2]}, back={0: [1]})


def test_a_press_stops_at_the_ends_in_either_direction():
    board = Board(LOCK, (3, 0, 5))
    assert board.allowed_moves() == [~0, 1, ~3]
    assert (board.stopped_by(0), board.at_stop) == ((1,), (1,))
    assert board.press(0, -1).cells == board.press(~0).cells == (2, 1, 5)
    assert board.press_all([3, 3], [-1, -1]).take_back(~3).cells == (3, 0, 3)
    with pytest.raises(InputError, match="past its limit"):
        board.press_all([1, 0, 0])


def test_only_a_lit_lamp_or_a_separate_switch_can_be_pressed():
    rules = Rules.row(3, states=3, only="lit").wired({0: [0], 1: [1], 2: [2], "A": [0]})
    board = Board(rules, (0, 1, 2))
    assert board.allowed_moves() == [1, 2, 3]
    with pytest.raises(InputError, match="Only a light that is on"):
        board.press(0)


def test_a_press_goes_back_only_where_the_rules_say_so():
    board = Board(Rules.row(3, states=3), (0, 0, 0))
    with pytest.raises(InputError, match="in reverse"):
        board.press(0, -1)
    with pytest.raises(IndexError):
        board.press(-1)
    assert Board(replace(board.rules, backward=True), board.cells).press(0, -1).cells == (2, 2, 0)


def test_a_step_back_is_six_forward_only_where_states_wrap():
    back, forward = ({"A": [0]}, {"A": [1]}), ({"A": [0, *[1] * 6]},)
    assert PLATES.wired(*back) != PLATES.wired(*forward)
    wrapping = replace(PLATES, ends="wrap")
    assert wrapping.wired(*back) == wrapping.wired(*forward)
    assert wrapping.wired(*back).with_ends("stop") == PLATES.wired(*back)


def test_steps_cancel_out_between_stops_but_a_full_turn_does_not():
    assert PLATES.wired({"A": [0, 0, 1]}, back={"A": [0, 1]}) == PLATES.wired({"A": [0]})
    assert Board(PLATES.wired({"A": [0] * 7}), (0, 0, 0)).allowed_moves() == []


def test_only_repeats_in_a_row_are_grouped():
    assert runs([2, 2, ~0, ~0, ~0, 2]) == [Run(2, 1, 2), Run(0, -1, 3), Run(2, 1, 1)]
