import random
from dataclasses import replace

import pytest

from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.solver import solve
from tests.any_rules import any_board

FULL = Board(CLASSIC, (1,) * 25)


def searched(following):
    while following.needs_search:
        following = following.answered(solve(following.base))
    return following


@pytest.mark.parametrize("seed", range(60))
def test_what_is_left_is_always_a_shortest_solution(seed):
    chance = random.Random(seed)
    following = searched(SolutionProgress(any_board(chance)))
    cells = following.start.rules.wiring.pressable
    for _ in range(10 if cells else 0):
        move = chance.choice(
            [SolutionProgress.press_step, SolutionProgress.press_once, SolutionProgress.toggle_step]
        )
        following = searched(move(following, chance.choice(cells)))
        best = solve(following.position)
        assert best.solvable == (not following.obstruction)
        assert following.position.press_all(following.left.elements()).solved == best.solvable
        assert following.left.total() == len(best.presses)


def test_ticks_from_another_plan_keep_the_position():
    other = next(cell for cell in range(25) if cell not in solve(FULL).presses)
    following = searched(SolutionProgress(FULL, ticked=(other,)))
    assert following.position == FULL.press(other)
    assert following.position.press_all(following.left.elements()).solved


def test_a_search_that_was_cut_short_is_never_called_proven():
    following = SolutionProgress(FULL).answered(replace(solve(FULL), shortest=False))
    assert not following.press_step(following.steps[0].cell).plan.proven
