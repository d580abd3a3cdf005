import random

import pytest

from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.solver import solve
from lightsout_qt.core.teaching.review import review


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_presses_to_go_are_the_minimum_of_each_position(rules):
    chance, start = random.Random(2), deal_level(rules, Level.HARD, 3).board
    wandering = [chance.randrange(rules.size) for _ in range(30)]
    presses = (*wandering, *solve(start.press_all(wandering)).presses)
    result = review(start, presses, lambda: False)
    minima = [solve(start.press_all(presses[:count])).minimum for count in range(len(presses) + 1)]
    assert (list(result.to_go), result.proven) == (minima, True)
    assert start.press_all(result.shortest).solved
    assert len(result.shortest) == minima[0]
