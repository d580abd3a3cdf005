"""The sign of a half-played game."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

_HALF_TURN = 180 * 16  # Qt counts sixteenths of a degree.


def draw_half_disc(painter: QPainter, disc: QRectF, colour: QColor, line: float) -> None:
    painter.setPen(QPen(colour, line))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(disc)
    painter.setBrush(colour)
    painter.drawPie(disc, _HALF_TURN // 2, _HALF_TURN)
