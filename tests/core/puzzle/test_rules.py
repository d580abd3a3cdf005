from collections.abc import Callable
from itertools import product

import pytest

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver import solve


@pytest.mark.parametrize(
    ("rules", "cell", "rows"),
    [
        (Rules(3, 3), 4, "010/111/010"),
        (Rules(3, 4, wrap=True), 0, "1101/1000/1000"),
        (Rules(2, 2, wrap=True), 0, "11/10"),
        (Rules(3, 3, Shape.X), 4, "101/010/101"),
        (Rules(3, 3, Shape.SQUARE), 0, "110/110/000"),
        (Rules(3, 3, Shape.KNIGHT), 0, "100/001/010"),
        (Rules(3, 3, Shape.MERLIN), 1, "111/000/000"),
        (Rules(1, 2, Shape.MATRIX, matrix=((1,), (1, 0))), 0, "01"),
    ],
)
def test_what_a_press_changes(rules: Rules, cell: int, rows: str) -> None:
    assert "/".join(Board(rules, rules.goal).press(cell).rows()) == rows


def test_the_press_table_is_every_press() -> None:
    shapes = (Shape.PLUS, Shape.X, Shape.SQUARE, Shape.KNIGHT)
    for rows, columns, shape, wrap in product(range(1, 7), range(1, 9), shapes, (False, True)):
        rules = Rules(rows, columns, shape, wrap)
        assert rules.press_table() == [rules.changed_by(cell) for cell in range(rules.size)]


def test_share_of_solvable_boards_in_each_preset() -> None:
    one_in = {name: solve(Board(rules, rules.goal)).solutions for name, rules in PRESETS.items()}
    several = {"classic": 4, "three-states": 27, "hexagon": 16, "cube": 64, "four-colours": 64}
    assert one_in == dict.fromkeys(PRESETS, 1) | several


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Rules(0, 5), "outside the limits"),
        (lambda: Rules(5, 65), "outside the limits"),
        (lambda: Rules(4, 4, Shape.MERLIN), "3×3"),
        (lambda: Rules(2, 2, states=10), "2 to 9 states"),
        (lambda: Rules(2, 2, goal=(0, 1, 2, 0)), "goal"),
        (lambda: Rules(1, 2, Shape.MATRIX, matrix=((0,), (2,))), "cells of the board"),
        (lambda: Rules(1, 2, matrix=((0,), (1,))), "cannot be combined"),
        (lambda: Board(Rules(2, 2), (0, 1, 0)), "every cell"),
    ],
)
def test_impossible_games_are_refused(make: Callable[[], object], message: str) -> None:
    with pytest.raises(InputError, match=message):
        make()
