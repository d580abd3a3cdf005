"""How a window of some size is arranged, and how large its text is."""

from enum import Enum, auto

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication

# In pixels. A system font beyond the usual sizes is someone's need, and is never made smaller.
_SMALLEST_FONT, _USUAL_FONT, _LARGEST_USUAL_FONT, _LARGEST_FONT = 12, 13, 15, 44
_SMALLEST = QSize(320, 480)
_FIRST_WIDE = QSize(1140, 660)

# In text heights.
SIDEBAR, RAIL, BAR, MARGIN = 14.0, 4.8, 3.7, 0.8
NARROWEST_PANEL, USUAL_PANEL, WIDEST_PANEL = 17.0, 21.0, 23.0

BOARD_SHARE = 0.865
"""The least part of a wide window's height that the board's view gets, down and across."""


class Arrangement(Enum):
    NARROW = auto()
    """One column, with the places in a bar at the bottom."""
    RAIL = auto()
    """Controls beside the board, with the places in a slim column."""
    SIDEBAR = auto()


def smallest_window() -> QSize:
    """A large system font needs more room, but the board does not grow with it."""
    zoom = _zoom()
    return QSize(round(_SMALLEST.width() * zoom), round(_SMALLEST.height() * (1 + zoom) / 2))


def first_window(screen: QSize) -> QSize:
    room = screen * 0.94
    wide = (_FIRST_WIDE * _zoom()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
    wide = wide.boundedTo(_FIRST_WIDE * _zoom())
    fits = (
        wide.height() >= smallest_window().height() and fit_for(wide)[0] is not Arrangement.NARROW
    )
    return wide if fits else (smallest_window() * 1.43).boundedTo(room)


def fit_for(window: QSize) -> tuple[Arrangement, int]:
    """Text grows with a large window, and gives a little to keep the controls beside the board."""
    system = _system_font()
    least = _SMALLEST_FONT if system <= _LARGEST_USUAL_FONT else system
    beside = window.width() - BOARD_SHARE * window.height()
    wanted = min(
        max(least, min(system, window.height() // 40), window.height() // 45), _LARGEST_FONT
    )
    with_sidebar = int(beside / (SIDEBAR + USUAL_PANEL + 2 * MARGIN))
    if with_sidebar >= max(least, 0.8 * wanted):
        return Arrangement.SIDEBAR, min(wanted, with_sidebar)
    if beside >= least * (RAIL + NARROWEST_PANEL + 2 * MARGIN):
        with_rail = int(beside / (RAIL + USUAL_PANEL + 2 * MARGIN))
        return Arrangement.RAIL, max(least, min(wanted, with_rail))
    usual = max(least, min(system, window.width() // 29, window.height() // 42))
    return Arrangement.NARROW, max(
        usual, min(window.width() // 34, window.height() // 52, _LARGEST_FONT)
    )


def _system_font() -> int:
    return max(QFontInfo(QApplication.font()).pixelSize(), _SMALLEST_FONT)


def _zoom() -> float:
    return 1 if _system_font() <= _LARGEST_USUAL_FONT else _system_font() / _USUAL_FONT
