"""The rounded backing of a chart."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from lightsout_qt.ui.style.look import Look


def draw_plate(painter: QPainter, box: QRect, look: Look, *, focused: bool = False) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(look.theme.text if focused else look.theme.edge))
    painter.setBrush(QColor(look.theme.surface))
    outline = QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5)
    painter.drawRoundedRect(outline, look.em(0.7), look.em(0.7))
