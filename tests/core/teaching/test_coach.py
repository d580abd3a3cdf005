import random

import pytest

from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.teaching.chasing import chase
from lightsout_qt.core.teaching.coach import Coach


def test_the_coach_wins_in_any_order_within_a_row_and_after_any_straying():
    chance = random.Random(1)
    for seed in range(200):
        coach = Coach.for_board(deal_level(CLASSIC, Level.RANDOM, seed).board)
        for _ in range(chance.randrange(25)):
            if coach.steps:
                coach = coach.after(chance.choice([coach.cell, coach.cell, chance.randrange(25)]))
        for _ in coach.steps:
            coach = coach.after(chance.choice(coach.choices))
            assert not coach.strayed
        assert coach.board.solved


def scrambled(rules, chance):
    return Board(rules, rules.goal).press_all(chance.choices(range(rules.size), k=rules.size + 1))


@pytest.mark.parametrize(
    "rules",
    [
        *(Rules(*size) for size in [(1, 1), (1, 8), (8, 1), (2, 9), (4, 4), (6, 6), (11, 11)]),
        *(Rules(*size) for size in [(19, 19), (33, 33), (61, 61), (3, 64)]),
        Rules.row(11),
    ],
    ids=lambda rules: f"{rules.rows}x{rules.columns}",
)
def test_the_coach_reaches_any_fixed_goal_on_any_flat_board(rules):
    chance = random.Random(2)
    rules = rules.with_goal(chance.choices((0, 1), k=rules.size))
    coach = Coach.for_board(scrambled(rules, chance)).after(0)
    assert coach.board.press_all(step.cell for step in coach.steps).solved


def test_the_goal_of_equal_lamps_is_chased_from_either_colour():
    for rules in (Rules(5, 5), Rules(4, 4), Rules(2, 3)):
        board = Board(rules.with_goal("equal"), (1,) * rules.size).press(0)
        assert board.press_all(step.cell for step in Coach.for_board(board).steps).solved
        assert board.press_all(step.cell for step in chase(board)).solved


def test_undo_between_presses_in_the_top_row_keeps_the_plan():
    first = Coach.for_board(Board(CLASSIC, (0,) * 20 + (1, 0, 0, 0, 1)))
    second = first.after(0)
    assert second.after(1).before(1) == second
    assert second.before(0) == first
    assert first.after(12).before(12).steps == first.steps


def test_a_board_with_no_solution_gets_no_advice():
    assert Coach.for_board(Board(CLASSIC, (1,) + (0,) * 24)).steps == ()
