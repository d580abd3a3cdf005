"""Where the result lies on the play screen. It is in no layout, so that it moves nothing."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect

from lightsout_qt.screens.screen import BoardScreen

if TYPE_CHECKING:
    from lightsout_qt.screens.play.result_panel import ResultPanel

_LEAST_PICTURE = 0.25  # The part of a narrow screen's height that is kept for a won picture.


def over_board(panel: "ResultPanel", screen: BoardScreen, *, spares_status: bool) -> QRect:
    """The place in the middle of the board. In a narrow window a long result covers more."""
    board = screen.body_box.geometry()
    room = board
    if not screen.window_style.wide:
        room = screen.top_box.geometry().united(screen.bottom_box.geometry())
        if spares_status:
            room.setBottom(screen.bottom_box.y() - 1)
    box = QRect(QPoint(), panel.size_within(room.size()))
    box.moveCenter(board.center())
    box.moveTop(max(box.top(), board.top()))
    if box.bottom() > room.bottom():  # The figures are covered whole or not at all.
        box.setTop(room.top())
        box.setBottom(room.bottom())
    return box


def clear_of_board(panel: "ResultPanel", screen: BoardScreen) -> QRect:
    """The place over the controls, for a won board that is a picture and should stay in sight."""
    room = screen.aside_box.geometry().united(screen.bottom_box.geometry())
    if not screen.window_style.wide:
        room.setTop(screen.body_box.y() + round(_LEAST_PICTURE * screen.height()))
    box = QRect(QPoint(), panel.size_within(room.size()))
    box.moveCenter(room.center())
    box.moveBottom(room.bottom())
    return box
