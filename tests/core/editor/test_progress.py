import random
from dataclasses import replace

import pytest

from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Ends, Only, Rules
from lightsout_qt.core.solver import solve
from tests.any_rules import any_board

FULL = Board(CLASSIC, (1,) * 25)


def searched(progress):
    while progress.needs_search:
        progress = progress.answered(solve(progress.base))
    return progress


def ordered_board(chance):
    rules = Rules.row(
        4,
        states=4,
        backward=chance.random() < 0.7,
        ends=chance.choice(list(Ends)),
        only=chance.choice(list(Only)),
    )
    return Board(rules, tuple(chance.choices(range(4), k=4)))


@pytest.mark.parametrize("make", [any_board, ordered_board])
@pytest.mark.parametrize("seed", range(50))
def test_what_is_left_is_always_a_shortest_solution(seed, make):
    chance = random.Random(seed)
    progress = searched(SolutionProgress(make(chance)))
    for _ in range(10):
        choices = [progress.after_step(), progress.before_step()]
        if moves := progress.position.allowed_moves():
            choices.append(progress.pressed(chance.choice(moves)))
        if progress.steps:
            choices.append(progress.picked(chance.randrange(len(progress.steps))))
        progress = searched(chance.choice(choices))
        best = solve(progress.position)
        assert best.solvable == (not progress.unsolvable)
        assert progress.position.press_all(progress.left).solved == best.solvable
        assert len(progress.left) == len(best.presses)


def test_ticks_from_another_plan_keep_the_position():
    other = next(cell for cell in range(25) if cell not in solve(FULL).presses)
    progress = searched(SolutionProgress(FULL, ticked=(other,)))
    assert progress.position == FULL.press(other)
    assert progress.position.press_all(progress.left).solved


def test_a_search_that_was_cut_short_is_never_called_proven():
    progress = SolutionProgress(FULL).answered(replace(solve(FULL), shortest=False))
    assert not progress.after_step().plan.proven


def test_a_plan_that_the_player_has_acted_on_is_never_swapped_for_another():
    first = SolutionProgress(FULL).answered(solve(FULL))
    astray = first.pressed(next(cell for cell in range(25) if cell not in first.left))
    shorter = solve(astray.base)
    assert astray.needs_search and len(shorter.presses) < len(astray.left)
    acted = astray.pressed(next(move for move in astray.left if move in shorter.presses))
    assert not acted.needs_search
    assert acted.answered(shorter).left == acted.left
