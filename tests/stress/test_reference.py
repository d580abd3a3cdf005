"""The reference game and the real one, press for press, on every layout."""

import pytest

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape
from tests.stress.reference import ReferenceGame

SHAPES = [shape for shape in Shape if shape not in (Shape.MATRIX, Shape.MERLIN)]
GAMES = [
    *PRESETS.values(),
    *(Rules(4, 6, shape, wrap, holes=(1, 8)) for shape in SHAPES for wrap in (False, True)),
    *(Rules.cube(side, states=3) for side in (1, 2, 3, 4)),
    *(Rules.ring(length, itself=False) for length in (1, 2, 3, 8)),
    Rules.cube(holes=(0, 20)),
    Rules.row(6, states=9, holes=(2,)),
    Rules.hexagon(4, states=6, holes=(5,), itself=False),
    Rules.hex_rows([(3, 2), (0, 5), (1, 1)]),
    Rules.row(3, states=4).wired({"A": [0, 1, 1], 2: [], 1: [1, 2]}),
    Rules.ring(3, states=3).with_goal("equal"),
]


@pytest.mark.parametrize("rules", GAMES)
def test_every_press_agrees(rules):
    start = Board(rules, (int(rules.ordered),) * rules.size)
    for cell in rules.wiring.pressable:
        reference, board = ReferenceGame(start, [cell], ()), start.press(cell)
        assert (reference.cells, reference.won) == (board.cells, board.solved)
