import random

import pytest

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import solve
from lightsout_qt.core.teaching.review import board_at_step, review
from tests.any_rules import any_board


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
    kept = tuple(cell for number, cell in enumerate(presses, 1) if number not in result.repeats)
    assert start.press_all(kept).solved
    assert all(kept.count(cell) < rules.states for cell in kept)
    assert start.press_all(kept + result.pattern).solved
    assert start.press_all(result.shortest).solved
    assert len(kept) - result.detour == len(result.shortest) == solve(start).minimum


def test_a_game_that_was_not_won_has_repeats_but_no_detour():
    start = Board(CLASSIC, CLASSIC.goal).take_back(6, 12, 18)
    result = review(start, (0, 1, 0, 0), never)
    assert (result.shortest, result.repeats, result.detour) == ((6, 12, 18), {1, 3}, 0)


def test_a_board_is_board_at_step_to_any_step():
    chance = random.Random(4)
    start, presses = won_badly(Rules.hexagon(3, states=3), chance, 200)
    board, step = start, 0
    for to in chance.choices(range(201), k=30):
        board, step = board_at_step(board, presses, step, to), to
        assert board == start.press_all(presses[:to])
