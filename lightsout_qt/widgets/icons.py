"""Small pictures drawn in code, so that they take any colour and size and need no font."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QWidget

from lightsout_qt.widgets.theme import Theme
from lightsout_qt.widgets.window_style import WindowStyle

Icon = Callable[[QPainter], None]
"""Draws with the painter's pen, in a box of 24 units."""


def icon_picture(icon: Icon, colour: str, side: float, ratio: float) -> QPixmap:
    """An icon in one colour, `side` pixels square."""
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


def arrow(painter: QPainter) -> None:
    line(painter, (5, 12), (19, 12))
    line(painter, (13.5, 6.5), (19, 12), (13.5, 17.5))


def two_rows(painter: QPainter) -> None:
    painter.drawEllipse(QPointF(12, 7), 2.6, 2.6)
    for x in (2.5, 9.75, 17):
        painter.drawRoundedRect(QRectF(x, 14.5, 4.5, 4.5), 0.8, 0.8)


def line(painter: QPainter, *points: tuple[float, float]) -> None:
    """Joins the points with straight strokes."""
    painter.drawPolyline([QPointF(x, y) for x, y in points])


def blank_pixmap(width: float, height: float, ratio: float) -> QPixmap:
    """A clear sheet to draw on, sharp at any pixel ratio."""
    pixmap = QPixmap(round(width * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def stars_picture(earned: int, theme: Theme, size: float, ratio: float, of: int = 3) -> QPixmap:
    """A row of stars, of which the first `earned` are filled."""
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
        angle = math.tau * corner / 10
        reach = radius * (0.47 if corner % 2 else 1)
        points.append(centre + QPointF(math.sin(angle), -math.cos(angle)) * reach)
    return QPolygonF(points)


_HALF_TURN = 180 * 16  # Qt counts sixteenths of a degree.


def draw_half_disc(painter: QPainter, disc: QRectF, colour: QColor, line: float) -> None:
    """The sign of a half-played game."""
    painter.setPen(QPen(colour, line))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(disc)
    painter.setBrush(colour)
    painter.drawPie(disc, _HALF_TURN // 2, _HALF_TURN)


def draw_tick(painter: QPainter, centre: QPointF, window_style: WindowStyle) -> None:
    """A tick on a green disc, about a line high."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(window_style.em(1) / 20, window_style.em(1) / 20)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(window_style.theme.good))
    painter.drawEllipse(QPointF(), 14, 14)
    ends = Qt.PenCapStyle.RoundCap
    joins = Qt.PenJoinStyle.RoundJoin
    painter.setPen(QPen(QColor(window_style.theme.surface), 3.5, c=ends, j=joins))
    line(painter, (-6, 1), (-2, 5), (6, -5))
    painter.restore()


def draw_backing(
    painter: QPainter, box: QRect, window_style: WindowStyle, *, focused: bool = False
) -> None:
    """The rounded backing of a chart."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(window_style.theme.text if focused else window_style.theme.edge))
    painter.setBrush(QColor(window_style.theme.surface))
    outline = QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5)
    painter.drawRoundedRect(outline, window_style.em(0.7), window_style.em(0.7))


def paint_price(button: QWidget, theme: Theme, em: int) -> None:
    """A minus and a star in the corner of a button that costs one. `em` is the text's height."""
    left = button.width() - em
    top = round(0.08 * em)
    star = stars_picture(1, theme, round(0.8 * em), button.devicePixelRatioF(), 1)
    with QPainter(button) as painter:
        painter.drawPixmap(left, top, star)
        minus = QRectF(left - 0.4 * em, top + 0.4 * em, 0.35 * em, max(1, 0.1 * em))
        painter.fillRect(minus.toRect(), QColor(theme.muted))
