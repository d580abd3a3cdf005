"""Every layout in the real window, from the first press to the review."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from lightsout_qt.core.formats.writer import as_puzzle_file
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import solve
from lightsout_qt.widgets.names import cell_in_sentence
from tests.reading import read_board

FILES = sorted(Path(__file__).parents[2].glob("data/puzzles/*.txt"))
PUZZLES = {file.stem: file.read_text() for file in FILES}
del PUZZLES["four-buttons"]  # It has no solution.
PUZZLES["cube"] = as_puzzle_file(Board(Rules.cube(2), (0,) * 24).press_all([0, 9, 20]))


@pytest.mark.parametrize("text", PUZZLES.values(), ids=PUZZLES)
def test_a_puzzle_is_played_with_undo_resume_sharing_hints_and_review(launch, player, text):
    start = read_board(text).board
    player.paste(text)
    assert (player.route, player.lamps) == ("game", start.cells)
    assert player.screen.figures.goal.isVisible() == (start.rules.named_goal != "off")

    first = solve(start).presses[0]
    player.press(first)
    assert player.lamps == start.press(first).cells
    player.click("Undo")
    assert player.lamps == start.cells
    player.choose("redo")
    player.quit()
    player = launch()
    assert player.lamps == start.press(first).cells

    for command, wanted in (("copy_code", start), ("copy_text", start.press(first))):
        player.choose(command)
        assert read_board(QApplication.clipboard().text()).board == wanted

    for _ in range(player.game.minimum - 1):
        player.key("H")
        assert cell_in_sentence(start.rules, player.view.marks.hint) in player.status
        player.press(player.view.marks.hint)
    assert player.game.won

    player.click("Review")
    player.key("Right")
    assert player.lamps == start.press(first).cells
    assert cell_in_sentence(start.rules, first).lower() in player.status.lower()
