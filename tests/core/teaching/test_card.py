import pytest

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import solve
from lightsout_qt.core.teaching.chasing import card_for


@pytest.mark.parametrize(
    ("side", "cases", "listed", "adds_up"),
    [
        (4, 0, 0, False),
        (5, 7, 7, False),
        (6, 6, 6, True),
        (9, 1, 1, False),
        (11, 5, 5, True),
        (19, 7, 7, False),
        (64, 36, 0, True),
    ],
)
def test_the_kind_of_card_follows_from_the_rules(side, cases, listed, adds_up):
    card = card_for(Rules(side, side))
    assert (len(card.cases), len(card.listed), card.adds_up) == (cases, listed, adds_up)


@pytest.mark.parametrize(("rows", "columns"), [(3, 3), (5, 5), (6, 6), (5, 7), (2, 7), (1, 8)])
def test_the_card_cures_every_last_row_that_can_be_solved(rows, columns):
    rules = Rules(rows, columns)
    for bits in range(1 << columns):
        last_row = tuple(bits >> column & 1 for column in range(columns))
        start = Board(rules, (0,) * (rules.size - columns) + last_row)
        board = start.press_all(card_for(rules).top_row_for(bits))
        for cell in range(columns, rules.size):
            board = board.press(cell) if board.cells[cell - columns] else board
        assert board.solved == solve(start).solvable
