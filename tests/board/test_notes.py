import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lightsout_qt.board.marks import Marks
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from tests.player import LEFT, NO_KEYS
from tests.waiting import flush_delays, settle

BOARD = Board(CLASSIC, CLASSIC.goal).press_all([12])


def middle(view, cell):
    return view.lamps.cell_rect(cell).center().toPoint()


def finger(view):
    """Returns a function that makes one finger press, move or release on a cell."""
    screen, handle = QTest.createTouchDevice(), view.window().windowHandle()

    def act(action, cell):
        sequence = QTest.touchEvent(handle, screen, False)
        getattr(sequence, action)(0, middle(view, cell), handle).commit()
        settle()

    return act


@pytest.fixture
def view(show):
    view = show(BOARD)
    view.set_options(view.options._replace(takes_notes=True))
    return view


@pytest.mark.parametrize("takes_notes", [True, False])
def test_a_right_click_and_m_ask_for_a_note_only_where_asked_for(view, takes_notes):
    view.set_options(view.options._replace(takes_notes=takes_notes))
    handle = view.window().windowHandle()
    QTest.mouseClick(handle, Qt.MouseButton.RightButton, NO_KEYS, middle(view, 7))
    QTest.keyClick(handle, Qt.Key.Key_M)
    assert view.heard == [("note_toggled", 7), ("note_toggled", 0)] * takes_notes


def test_m_works_on_a_cyrillic_keyboard(view):
    m, semicolon = {"win32": (50, 39), "darwin": (46, 41)}.get(sys.platform, (58, 47))
    for letter, code in (("Ь", m), ("Ж", semicolon)):
        QApplication.sendEvent(
            view.buttons[0], QKeyEvent(QEvent.Type.KeyPress, ord(letter), NO_KEYS, code, code, 0)
        )
    assert view.heard == [("note_toggled", 0)]


def test_a_tap_presses_on_release_and_a_long_press_only_asks_for_a_note(view):
    act = finger(view)
    act("press", 3)
    assert view.heard == []
    act("release", 3)
    act("press", 4)
    flush_delays()
    assert len(view.heard) == 2
    act("release", 4)
    assert view.heard == [("pressed", 3), ("note_toggled", 4)]


def test_a_finger_that_slides_off_does_nothing(view):
    act = finger(view)
    act("press", 3)
    act("move", 4)
    act("release", 4)
    assert view.heard == []


@pytest.mark.parametrize("cell", [0, 12], ids=["off", "on"])
def test_notes_are_seen_and_spoken(view, cell):
    area = view.lamps.cell_rect(cell).toRect()
    plain = view.grab(area).toImage()
    view.display(BOARD, Marks(notes=[cell]))
    marked = view.grab(area).toImage()
    pixels = [(x, y) for x in range(area.width()) for y in range(area.height())]
    changes = (marked.pixelColor(*p).lightness() - plain.pixelColor(*p).lightness() for p in pixels)
    assert max(map(abs, changes)) > 120
    assert view.buttons[cell].accessibleDescription() == "marked"


def test_a_covered_board_tells_nothing_and_takes_no_press(view):
    view.set_options(view.options._replace(covered=True))
    covered = view.grab().toImage()
    view.display(BOARD.press_all([0]), Marks(rings=[3]))
    QTest.mouseClick(view.window().windowHandle(), LEFT, NO_KEYS, middle(view, 7))
    assert view.grab().toImage() == covered
    assert not any(view.buttons[cell].isChecked() for cell in range(25))
    assert (view.buttons[3].accessibleDescription(), view.heard) == ("", [])
    view.set_options(view.options._replace(covered=False))
    assert tuple(view.buttons[cell].isChecked() for cell in range(25)) == view.board.cells
