"""The set-up of a dense matrix can be stopped, and nothing keeps the matrix afterwards."""

import gc
import random
import weakref

import pytest

from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver import Cancelled, TimedOut, solve
from lightsout_qt.core.solver.equations import forget_systems, system_for


def dense(states=2, seed=0):
    chance = random.Random(seed)
    matrix = [chance.sample(range(484), 241) for _ in range(483)]
    rules = Rules(22, 22, Shape.MATRIX, states=states, matrix=(*matrix, matrix[0]))
    return Board(rules, rules.goal).take_back(3, 4)


@pytest.fixture(autouse=True)
def nothing_set_up():
    forget_systems()


@pytest.mark.parametrize("states", [2, 3, 6])
def test_time_that_runs_out_in_set_up_is_not_taken_for_no_solution(states):
    checks = []
    with pytest.raises(TimedOut):
        solve(dense(states), time_limit=0, cancelled=lambda: checks.append(1))
    assert len(checks) < 5


def test_a_large_sparse_matrix_is_solved_even_with_no_time():
    rules = Rules(64, 64, Shape.MATRIX, matrix=tuple(Rules(64, 64).press_table()))
    board = Board(rules, rules.goal).press_all([70, 2000])
    assert solve(board, time_limit=0).presses == (70, 2000)


def test_set_up_that_was_stopped_leaves_nothing_half_done():
    board, checks = dense(), []
    assert solve(board, cancelled=lambda: checks.append(1)).presses == (3, 4)
    # Turning the matrix, chasing, eliminating and solving each check once a row.
    assert len(checks) > 3.9 * board.rules.size
    for allowed in range(1, len(checks), len(checks) // 8):
        forget_systems()
        with pytest.raises(Cancelled):
            solve(board, cancelled=iter([False] * allowed + [True]).__next__)
        assert solve(board).presses == (3, 4)


def test_finding_the_reason_can_be_stopped_too():
    rules = dense().rules
    boards = (Board(rules, tuple(int(lamp == lit) for lamp in range(484))) for lit in range(484))
    board = next(board for board in boards if not solve(board).solvable)
    forget_systems()
    system_for(rules)
    with pytest.raises(TimedOut):
        solve(board, time_limit=0)


@pytest.mark.parametrize("level", [Level.EASY, Level.RANDOM])
def test_dealing_can_be_cancelled_in_set_up(level):
    board = dense()
    with pytest.raises(Cancelled):
        deal_level(board.rules, level, 0, cancelled=iter([False, False, True]).__next__)
    with pytest.raises(TimedOut):  # So the set-up had not run to its end.
        solve(board, time_limit=0)


def test_a_dense_matrix_goes_with_its_last_board():
    board = dense()
    solve(board), encode(board), deal_level(board.rules, Level.EASY, 0)
    held = [weakref.ref(value) for value in (board.rules, system_for(board.rules))]
    del board
    gc.collect()
    assert [value() for value in held] == [None, None]


def test_only_one_dense_system_is_kept():
    first, second = dense(seed=1), dense(seed=2)
    system = weakref.ref(system_for(first.rules))
    assert system_for(first.rules) is system()
    system_for(second.rules)
    assert system() is None
