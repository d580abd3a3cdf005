"""The rounded backing of Review's charts."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from lightsout_qt.ui.style.look import Look


def draw_plate(painter: QPainter, box: QRect, look: Look) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(look.theme.edge))
    painter.setBrush(QColor(look.theme.surface))
    painter.drawRoundedRect(QRectF(box).adjusted(1, 1, -1, -1), look.em(0.7), look.em(0.7))
