"""A picture of the position to reach."""

from dataclasses import replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLabel

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.ui.board.ink import INK, WHITE, pen, write
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import tr


class GoalPicture(QLabel):
    def __init__(self, look: Look) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self._look = look

    def display(self, rules: Rules, side: int) -> None:
        lamps = replace(rules, shape=Shape.PLUS, matrix=(), switches=(), fixed=())
        goal = Board(lamps, (1,) * rules.size if rules.equal else rules.goal)
        picture = board_picture(goal, self._look.theme, side, self.devicePixelRatioF())
        if rules.equal:
            _add_equals_sign(picture, side)
            self.setAccessibleName(tr("Goal: all the same"))
        else:
            self.setAccessibleName(tr("Goal, row by row: {rows}", rows=", ".join(goal.rows())))
        self.setPixmap(picture)
        self.setToolTip(self.accessibleName() if rules.equal else tr("Goal"))


def _add_equals_sign(picture: QPixmap, side: int) -> None:
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        middle = QPointF(side / 2, side / 2)
        painter.setPen(pen(WHITE, side / 24))
        painter.setBrush(INK)
        painter.drawEllipse(middle, side / 4, side / 4)
        write(painter, "=", middle, side / 2.4, WHITE)
