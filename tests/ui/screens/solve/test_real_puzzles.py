"""Thirteen puzzles from other games, entered from nothing by mouse and followed to the end."""

import json

import pytest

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
    "neighbours-only": ["Columns: 7", "Square", "Itself too"],
    "petal-row": ["Row", "States: 3", "Draw the goal"],
    "refrigerator": ["Rows: 4", "Columns: 4", "Row and column"],
    "statues": ["Row", "Lamps: 6", "All the same"],
    "turning-cubes": ["Row", "States: 4"],
    "turnstiles": ["Switches and lamps", "Columns: 2", "States: 4", "Draw the goal"],
}


class Hand:
    """Counts every click that is not on a lamp, a switch, or the button that adds or ends one."""

    def __init__(self, player):
        self.player, self.clicks = player, 1
        player.visit("Solve")

    def click(self, *names):
        self.clicks += len(names)
        self.player.click(*names)

    def enter(self, board, settings):
        player, rules = self.player, board.rules
        # Lights that fit the first row can be set at once, since every setting keeps them.
        lights_first = rules.rows == max(board.cells) == 1 and not any(board.cells[5:])
        if lights_first:
            self.set_lights(board.cells)
        self.choose(*settings)
        if rules.named_goal is None:
            self.set_lights(rules.goal)
        if any(board.cells) and not lights_first:
            if rules.named_goal is None or not player.view.isVisible():
                self.click("Set lights")
            self.set_lights([int(state.replace("_", "0")) for state in "".join(board.rows())])
        if rules.holes:
            self.click("Holes")
            player.press(*rules.holes)
        if rules.matrix:
            self.wire(rules)

    def choose(self, *settings):
        if not self.player.screen.form.isVisible():
            self.click("Set up the puzzle")
        self.click(*settings)

    def set_lights(self, states):
        self.player.press(*(lamp for lamp, state in enumerate(states) for _ in range(state)))

    def wire(self, rules):
        player = self.player
        self.click("Wire") if rules.switches else self.choose("My own wiring")
        for cell in rules.wiring.pressable:
            if cell > rules.size:
                player.click("Add a switch")
            elif cell < rules.size:
                player.press(cell)
            player.press(*rules.matrix[cell])
            if cell < rules.size:
                player.click("Done")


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
        assert listed(player) == ["One of 2 lamps may have been copied wrongly"]
        assert player.view.marks.suspects == (1, 3)
        return
    assert player.status == f"Solvable in {minimum}"
    game = ReferenceGame(board, (), ())
    for row, cell in enumerate(sorted(set(rings := player.view.marks.rings))):
        game.presses += [cell] * rings.count(cell)
        click_entry(player, row) if row % 2 else player.press(cell)
        assert player.lamps == game.cells
    assert game.won and len(game.presses) == minimum
    assert player.status == "Solved!"
