"""Seeds mean the boards, and boards the solutions, that they meant in release 1.0."""

import json
from pathlib import Path

import pytest

from lightsout_qt.api import Level, deal, decode, encode, solve

RELEASED = json.loads((Path(__file__).parents[2] / "data" / "released-seeds.json").read_text())


@pytest.mark.parametrize(("code", "level", "seed", "presses"), RELEASED)
def test_a_released_seed(code, level, seed, presses):
    board = deal(decode(code).rules, level=Level(level), seed=seed).board
    assert encode(board) == code
    assert list(solve(board).presses) == presses
