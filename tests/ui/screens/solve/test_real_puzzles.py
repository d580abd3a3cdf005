"""Thirteen puzzles from other games, entered from nothing by mouse and followed to the end."""

import json

import pytest

from lightsout_qt.core.editor.state import Tool
from tests.reading import read_board
from tests.stress.reference import ReferenceGame
from tests.ui.solving import PUZZLES, click_entry, listed

EXPECTED = json.loads((PUZZLES / "expected.json").read_text())
SETTINGS = {
    "all-on": ["Rows: 3", "Columns: 3", "All on"],
    "arrows": ["Rows: 3", "Columns: 3", "States: 4", "Square"],
    "arrows-hexagon": ["Hexagon", "Side: 4", "States: 6"],
    "candle-ring": ["Ring", "All on"],
    "eight-plates": ["Rows: 3", "Columns: 3", "All on"],
    "four-buttons": ["Switches and lamps", "Columns: 4", "All on"],
    "light-box": ["Switches and lamps", "Rows: 5", "All on"],
    "neighbours-only": ["Columns: 7", "Square", "More rules", "Itself too"],
    "petal-row": ["Row", "States: 3", "All: pink, two bars"],
    "refrigerator": ["Rows: 4", "Columns: 4", "Row and column"],
    "statues": ["Row", "Lamps: 6", "All the same"],
    "turning-cubes": ["Row", "States: 4"],
    "turnstiles": ["Switches and lamps", "Columns: 2", "States: 4", "Draw the goal"],
}


class Hand:
    """Counts no click on the start page, a lamp, a switch, or a button that adds or ends one."""

    def __init__(self, player):
        self.player, self.clicks = player, 1
        player.visit("Solve")
        player.click("Set it up myself")

    def click(self, *names):
        self.clicks += len(names)
        self.player.click(*names)

    def enter(self, board, settings):
        player, rules = self.player, board.rules
        self.click(*settings[:1])
        if rules.switches:
            player.click(f"Switches: {len(rules.switches)}")
        self.click(*settings[1:])
        if rules.matrix and not rules.switches:
            self.click("My own wiring")
        if rules.holes:
            self.click("Holes")
            player.press(*rules.holes)
        if "Draw the goal" in settings:
            self.set_lights(rules.goal)
        if player.screen.editor.state.tool is not Tool.LIGHTS:
            self.click("Set lights")
        self.set_lights(board.cells)
        if rules.matrix:
            player.press(rules.size) if rules.switches else self.click("Wire")
            self.click("Record")
            for cell in rules.wiring.pressable:
                player.press(*rules.matrix[cell])
                player.click("Next" if rules.matrix[cell] else "It does nothing")

    def set_lights(self, states):
        self.player.press(*(lamp for lamp, state in enumerate(states) for _ in range(state)))


def test_every_puzzle_is_listed():
    assert {f"{name}.txt" for name in SETTINGS} == set(EXPECTED)


@pytest.mark.parametrize("size", [(1120, 660), (320, 480)], ids=["first", "smallest"])
@pytest.mark.parametrize("name", SETTINGS)
def test_a_puzzle_is_entered_and_followed_by_mouse_alone(player, name, size):
    board = read_board((PUZZLES / f"{name}.txt").read_text()).board
    player.resize(*size)
    hand = Hand(player)
    hand.enter(board, SETTINGS[name])
    hand.click("Follow")
    player.wait()
    assert player.view.board == board
    assert hand.clicks <= 8

    minimum = EXPECTED[f"{name}.txt"]["minimum"]
    if minimum is None:
        assert player.status == "Unsolvable."
        assert listed(player)[0].startswith("Try: Switch")
        assert "One of 2 lamps may have been copied wrongly" in listed(player)
        assert player.view.marks.suspects == (1, 3)
        return
    assert player.status.startswith(f"{minimum} press")
    game, has_list = ReferenceGame(board, (), ()), player.screen.page.list.isVisible()
    for row, cell in enumerate(sorted(set(rings := player.view.marks.rings))):
        for _ in range(rings.count(cell)):
            game.presses.append(cell)
            click_entry(player, row) if has_list and row % 2 else player.press(cell)
            assert player.lamps == game.cells
    assert game.won and len(game.presses) == minimum
    assert player.status == "Solved!"
