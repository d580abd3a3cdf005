import pytest
from PySide6.QtTest import QTest

from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.storage.store import Store
from tests.player import LEFT, NO_KEYS, wait_until


@pytest.fixture
def editor(player):
    player.key("Ctrl+5")
    return player


def test_a_drawing_is_solved_as_it_is_drawn_and_can_be_played(editor):
    editor.press(0, 1, 5)
    assert editor.lamps[:6] == (1, 1, 0, 0, 0, 1)
    assert editor.status == "Solvable in 1"
    editor.click("Play this")
    editor.press(0)
    assert "Perfect game!" in editor.texts
    assert list(editor.store.file.group("best")) == []


def test_marked_presses_solve_the_drawing_and_count_as_help(editor):
    editor.click("Fill", "Mark presses")
    assert editor.status == "Solvable in 15"
    assert editor.view.board.press_all(editor.view.marks.rings).solved
    editor.click("Play this")
    assert editor.game.helped


def test_an_unsolvable_drawing_shows_a_pattern_that_no_press_changes(editor):
    editor.press(0)
    board, diamonds = editor.view.board, set(editor.view.marks.diamonds)
    assert editor.status.startswith("Unsolvable. An odd number")
    assert sum(board.cells[cell] for cell in diamonds) % 2 == 1
    assert all(len(diamonds & set(board.rules.changed_by(cell))) % 2 == 0 for cell in range(25))
    assert not editor.button("Play this").isEnabled()


def test_a_fast_drag_paints_every_cell_that_it_crosses(editor):
    editor.press(2)
    handle = editor.window.windowHandle()
    QTest.mousePress(handle, LEFT, NO_KEYS, editor.point(0))
    QTest.mouseMove(handle, editor.point(4))
    QTest.mouseRelease(handle, LEFT, NO_KEYS, editor.point(4))
    assert editor.view.board.rows()[:2] == ["11111", "00000"]


def test_invert_clear_and_undo(editor):
    editor.key("Space")
    editor.click("Invert")
    assert editor.lamps == (0,) + (1,) * 24
    editor.click("Clear")
    assert editor.view.board.lit == 0
    editor.key("Ctrl+Z")
    assert editor.view.board.lit == 24


def test_the_drawing_survives_other_rules_and_a_relaunch(launch, editor):
    editor.press(0, 6)
    editor.screen.games.setFocus()
    editor.key("Down")
    assert editor.view.board.rules == PRESETS["mini"]
    editor.quit()
    again = launch()
    again.key("Ctrl+5")
    assert again.view.board.rows() == ["1000", "0100", "0000", "0000"]


def test_the_drawing_is_saved_as_it_is_drawn(editor, settings):
    editor.press(0, 6)
    wait_until(lambda: Store(settings).recall("drawing") == encode(editor.view.board).lower())


def test_pasted_rows_keep_the_chosen_rules(editor):
    editor.screen.games.setFocus()
    editor.key("Down")
    editor.paste("1101/1000/0000/1000")
    assert editor.view.board.rules == PRESETS["mini"]
    assert editor.status == "Solvable in 1"
