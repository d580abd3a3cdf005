import random

import pytest

from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import solve
from lightsout_qt.core.teaching.chasing import chase
from lightsout_qt.core.teaching.review import Verdict, board_at_step, review
from tests.any_rules import any_board


@pytest.mark.parametrize("rules", [rules for rules in PRESETS.values() if not rules.ordered])
def test_presses_to_go_are_the_minimum_of_each_position(rules):
    chance, start = random.Random(2), deal_level(rules, Level.HARD, 3).board
    wandering = [chance.randrange(rules.size) for _ in range(30)]
    presses = (*wandering, *solve(start.press_all(wandering)).presses)
    result = review(start, presses, lambda: False)
    minima = [solve(start.press_all(presses[:count])).minimum for count in range(len(presses) + 1)]
    assert (list(result.to_go), result.proven) == (minima, True)
    assert start.press_all(result.waste.shortest).solved
    assert len(result.waste.shortest) == minima[0]


def never():
    return False


def won_badly(rules, chance, count=25):
    presses = tuple(chance.choices(rules.wiring.pressable, k=count))
    return Board(rules, rules.goal).take_back(*presses), presses


@pytest.mark.parametrize("seed", range(60))
def test_the_waste_adds_up_on_any_kind_of_board(seed):
    chance = random.Random(seed)
    rules = any_board(chance).rules
    start, presses = won_badly(rules, chance, 12)
    result = review(start, presses, never)
    waste = result.waste
    assert start.press_all(waste.net).solved
    assert start.press_all(waste.net + waste.pattern).solved
    assert start.press_all(waste.shortest).solved
    assert rules.equal or start.press_all(waste.pattern) == start
    assert len(presses) - waste.total == len(waste.shortest) == solve(start).minimum
    assert set(waste.repeats) == {cell for cell in presses if presses.count(cell) >= rules.states}
    for step in (3, 8):
        assert result.to_go[step] == solve(start.press_all(presses[:step])).minimum


def test_a_board_with_many_solutions_is_searched():
    start, presses = won_badly(Rules(19, 19), random.Random(1), 12)
    result = review(start, presses, never)
    assert result.to_go == tuple(
        solve(start.press_all(presses[:step])).minimum for step in range(13)
    )


@pytest.mark.parametrize(
    "rules", [CLASSIC, CLASSIC.with_goal("on"), Rules(6, 6), Rules(9, 9), Rules(11, 11)]
)
def test_flawless_chasing_is_never_a_mistake(rules):
    chance, verdicts = random.Random(3), set()
    for _ in range(10):
        start, _ = won_badly(rules, chance)
        verdicts.update(review(start, tuple(step.cell for step in chase(start)), never).verdicts)
    assert verdicts == {Verdict.CLOSER, Verdict.CHASING}


def test_another_table_is_as_right_as_ours_and_a_slip_is_still_a_slip():
    start = Board(CLASSIC, (0,) * 20 + (1, 1, 1, 0, 0))
    top = (0, 1, 2, 4)  # Our card says column 2 alone.
    presses = (*top, *(step.cell for step in chase(start.press_all(top))))
    assert Verdict.ASTRAY not in review(start, presses, never).verdicts
    slip = next(
        cell for cell in range(5, 20) if solve(start.press(cell)).minimum > solve(start).minimum
    )
    assert review(start, (slip, slip, *presses), never).verdicts[0] is Verdict.ASTRAY


def test_a_board_is_board_at_step_to_any_step():
    chance = random.Random(4)
    start, presses = won_badly(Rules.hexagon(3, states=3), chance, 200)
    board, step = start, 0
    for to in chance.choices(range(201), k=30):
        board, step = board_at_step(board, presses, step, to), to
        assert board == start.press_all(presses[:to])


def test_figures_that_there_was_no_time_to_search_for_are_only_upper_limits():
    start, presses = won_badly(Rules(19, 19), random.Random(1), 12)
    result = review(start, presses, never, seconds=0)
    assert not result.proven
    for step, count in enumerate(result.to_go):
        assert solve(start.press_all(presses[:step])).minimum <= count <= len(presses) - step
