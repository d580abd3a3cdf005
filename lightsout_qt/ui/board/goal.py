"""A picture of the position to reach."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import tr


class Goal(QLabel):
    def __init__(self, look: Look) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self._look = look

    def display(self, rules: Rules, side: int) -> None:
        goal = Board(rules, rules.goal)
        self.setPixmap(board_picture(goal, self._look.theme, side, self.devicePixelRatioF()))
        self.setAccessibleName(tr("Goal, row by row: {rows}", rows=", ".join(goal.rows())))
        self.setToolTip(tr("Goal"))
