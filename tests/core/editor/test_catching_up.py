import pytest

from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Only, Rules
from lightsout_qt.core.solver import solve


def planned(board):
    return SolutionProgress(board).answered(solve(board))


@pytest.mark.parametrize("rules", [CLASSIC, Rules(3, 3, states=4), Rules(3, 3, only=Only.LIT)])
def test_the_presses_of_the_plan_that_were_made_are_ticked_off(rules):
    progress = planned(Board(rules, (1,) * rules.size))
    made = progress.left[:3]
    caught_up = progress.caught_up(progress.start.press_all(made).cells)
    assert (len(caught_up.ticked), caught_up.left) == (3, progress.left[3:])


def test_lights_that_no_presses_lead_to_tick_nothing_off():
    progress = planned(Board(CLASSIC, CLASSIC.goal).press_all((7,)))
    corner = (1,) + (0,) * 24
    assert progress.caught_up(corner) is None
