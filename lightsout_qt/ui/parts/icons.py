"""Line icons, drawn in a box of 24 units so that they take any colour and size."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from lightsout_qt.ui.style.pixmaps import blank_pixmap

Icon = Callable[[QPainter], None]


def icon_picture(icon: Icon, colour: str, side: float, ratio: float) -> QPixmap:
    pixmap = blank_pixmap(side, side, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(side / 24, side / 24)
        pen = QPen(QColor(colour), 1.8, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        icon(painter)
    return pixmap


def plus(painter: QPainter) -> None:
    painter.setBrush(painter.pen().color())
    for x, y in ((10, 2.5), (2.5, 10), (10, 10), (17.5, 10), (10, 17.5)):
        painter.drawRoundedRect(QRectF(x, y, 4, 4), 0.6, 0.6)


def games(painter: QPainter) -> None:
    for x, y in ((3, 3), (14, 3), (3, 14)):
        painter.drawRoundedRect(QRectF(x, y, 7, 7), 1.5, 1.5)
    line(painter, (14, 16), (17.5, 19.5), (21, 16))


def flag(painter: QPainter) -> None:
    line(painter, (6, 21), (6, 3), (20, 8.5), (6, 14))


def calendar(painter: QPainter) -> None:
    painter.drawRoundedRect(QRectF(3.5, 5, 17, 15.5), 2.5, 2.5)
    line(painter, (3.5, 10), (20.5, 10))
    for x in (8, 16):
        line(painter, (x, 3), (x, 6.5))


def book(painter: QPainter) -> None:
    line(painter, (12, 7), (2.5, 4.5), (2.5, 17.5), (12, 20), (21.5, 17.5), (21.5, 4.5), (12, 7))
    line(painter, (12, 7), (12, 20))


def magnifier(painter: QPainter) -> None:
    painter.drawEllipse(QPointF(10.5, 10.5), 6.5, 6.5)
    line(painter, (15.5, 15.5), (21, 21))


def pencil(painter: QPainter) -> None:
    line(painter, (4, 20), (5, 15), (16, 4), (20, 8), (9, 19), (4, 20))
    line(painter, (13.5, 6.5), (17.5, 10.5))


def line(painter: QPainter, *points: tuple[float, float]) -> None:
    painter.drawPolyline([QPointF(x, y) for x, y in points])
