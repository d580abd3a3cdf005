import random

import pytest

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import Cancelled, solve
from lightsout_qt.core.teaching.diagnosis import Slip, diagnose
from tests.any_rules import any_board
from tests.reading import read_board

CORNER = Board(Rules(5, 5), (0,) * 24 + (1,))


def changes(board, **options):
    return [str(other.change) for other in diagnose(board, time_limit=60, **options).alternatives]


def test_slips_and_alternatives_agree_with_the_solver():
    tried = 0
    for seed in range(250):
        board = any_board(random.Random(seed))
        if board.rules.size > 12 or solve(board).solvable:
            continue
        tried += 1
        found, cells = diagnose(board, one_line=True, time_limit=60), board.cells
        assert set(found.slips) == {
            Slip(lamp, state)
            for lamp in range(len(cells))
            for state in range(board.rules.states)
            if solve(Board(board.rules, (*cells[:lamp], state, *cells[lamp + 1 :]))).solvable
        }
        for other in found.alternatives:
            assert other.board.cells == cells
            assert solve(other.board).minimum
    assert tried > 30


def test_a_square_is_tried_as_a_line_only_if_it_was_typed_as_one():
    assert changes(CORNER) == []
    assert changes(CORNER, one_line=True) == ["The lights form one row", "The lights form a circle"]
    assert diagnose(CORNER).suspects == (0, 4, 20, 24)


def test_another_goal_comes_first():
    assert changes(read_board("lamps: 1 0\ngoal: on\npress A: 1").board) == ["All off is the goal"]
    assert changes(read_board("lamps: 1 0\npress A: 2").board) == ["All on is the goal"]
    assert "All the same is the goal" in changes(
        read_board("states: 3\nlamps: 0 2\npress A: 1").board
    )


def test_it_stops_when_told_or_when_time_is_up():
    assert not diagnose(CORNER, time_limit=0).complete
    with pytest.raises(Cancelled):
        diagnose(CORNER, cancelled=lambda: True)


def test_where_order_matters_only_what_can_be_played_is_offered():
    rules = Rules.row(3, states=4, ends="stop").wired({"A": [0, 1], "B": [1, 2], "C": [2]})
    board = Board(rules.with_goal([2, 2, 2]), (3, 1, 0))
    assert solve(board).blocked
    found = diagnose(board, time_limit=60)
    assert [str(other.change) for other in found.alternatives] == [
        "A press can also be made in reverse",
        "After its last state, a light goes back to its first",
        "All the same is the goal",
    ]
    mended = {
        (lamp, state): Board(board.rules, (*board.cells[:lamp], state, *board.cells[lamp + 1 :]))
        for lamp in range(3)
        for state in range(4)
    }
    solvable = {slip for slip, other in mended.items() if solve(other).solvable}
    assert {(slip.lamp, slip.state) for slip in found.slips} == solvable != set()
