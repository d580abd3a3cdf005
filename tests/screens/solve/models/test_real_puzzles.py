"""Thirteen puzzles from other games, entered from nothing and followed to the end."""

import json

import pytest

from lightsout_qt.core.editor.state import Tool
from tests.reading import read_board
from tests.screens.solve.solving import PUZZLES
from tests.stress.reference import ReferenceGame

EXPECTED = json.loads((PUZZLES / "expected.json").read_text())
SETTINGS = {
    "all-on": ["Rows: 3", "Columns: 3", "All on"],
    "arrows": ["Rows: 3", "Columns: 3", "States: 4", "Square"],
    "arrows-hexagon": ["Hexagon", "Side: 4", "States: 6"],
    "candle-ring": ["Circle", "All on"],
    "eight-plates": ["Rows: 3", "Columns: 3", "All on"],
    "four-buttons": ["Switches and lights", "Columns: 4", "All on"],
    "light-box": ["Switches and lights", "Rows: 5", "All on"],
    "neighbours-only": ["Columns: 7", "Square", "More rules", "Pressed light too"],
    "petal-row": ["Row", "States: 3", "All: pink, two bars"],
    "refrigerator": ["Rows: 4", "Columns: 4", "Row and column"],
    "statues": ["Row", "Lights: 6", "All the same"],
    "turning-cubes": ["Row", "States: 4"],
    "turnstiles": ["Switches and lights", "Columns: 2", "States: 4", "Draw the goal"],
}


class Hand:
    """Counts no click on the start page, a lamp, a switch, or a button that adds or ends one."""

    def __init__(self, solver):
        self.solver, self.clicks = solver, 1

    def click(self, *names):
        self.clicks += len(names)
        self.solver.click(*names)

    def enter(self, board, settings):
        solver, rules = self.solver, board.rules
        self.click(*settings[:1])
        if rules.switches:
            solver.click(f"Switches: {len(rules.switches)}")
        self.click(*settings[1:])
        if rules.matrix and not rules.switches:
            self.click("My own wiring")
        if rules.holes:
            self.click("Gaps")
            solver.press(*rules.holes)
        if "Draw the goal" in settings:
            self.set_lights(rules.goal)
        if solver.state.tool is not Tool.LIGHTS:
            self.click("Set lights")
        self.set_lights(board.cells)
        if rules.matrix:
            solver.press(rules.size) if rules.switches else self.click("Wire")
            self.click("Record")
            for cell in rules.wiring.pressable:
                solver.press(*rules.matrix[cell])
                solver.click("Next" if rules.matrix[cell] else "It does nothing")

    def set_lights(self, states):
        self.solver.press(*(lamp for lamp, state in enumerate(states) for _ in range(state)))


def test_every_puzzle_is_listed():
    assert {f"{name}.txt" for name in SETTINGS} == set(EXPECTED)


@pytest.mark.parametrize("name", SETTINGS)
def test_a_puzzle_is_entered_and_followed_in_a_few_clicks(solver, name):
    board = read_board((PUZZLES / f"{name}.txt").read_text()).board
    hand = Hand(solver)
    hand.enter(board, SETTINGS[name])
    hand.click("Follow")
    assert solver.board == board
    assert hand.clicks <= 8

    minimum = EXPECTED[f"{name}.txt"]["minimum"]
    if minimum is None:
        assert solver.status == "Unsolvable"
        assert "One of 2 lights may have been copied wrongly" in solver.listed
        assert solver.marks.suspects == (1, 3)
        return
    assert solver.status.startswith(f"{minimum} press")
    game = ReferenceGame(board, (), ())
    for row, cell in enumerate(sorted(set(rings := solver.marks.rings))):
        for _ in range(rings.count(cell)):
            game.presses.append(cell)
            if row % 2:
                solver.pick(row)
            else:
                solver.press(cell)
            assert solver.board.cells == game.cells
    assert game.won and len(game.presses) == minimum
    assert solver.status == "Solved!"
