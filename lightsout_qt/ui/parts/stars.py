"""A row of stars, drawn rather than typed so that no font can spoil it."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF

from lightsout_qt.ui.style.pixmaps import blank_pixmap
from lightsout_qt.ui.style.theme import Theme


def stars_picture(earned: int, theme: Theme, size: float, ratio: float, of: int = 3) -> QPixmap:
    step = size * 1.2
    pixmap = blank_pixmap(of * step, size, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index in range(of):
            colour = QColor(theme.star if index < earned else theme.muted)
            painter.setOpacity(1 if index < earned or theme.high_contrast else 0.55)
            painter.setPen(QPen(colour, max(1, size / 18), j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(QColor(theme.accent if index < earned else "transparent"))
            painter.drawPolygon(_star(QPointF((index + 0.5) * step, size * 0.54), size * 0.48))
    return pixmap


def _star(centre: QPointF, radius: float) -> QPolygonF:
    points = []
    for corner in range(10):
        angle, reach = math.tau * corner / 10, radius * (0.47 if corner % 2 else 1)
        points.append(centre + QPointF(math.sin(angle), -math.cos(angle)) * reach)
    return QPolygonF(points)
