"""Small pictures in the theme's colours: the SVG files of `resources/icons/`, and the stars."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QWidget

from lightsout_qt.files.resources import resource
from lightsout_qt.widgets.theme import Theme
from lightsout_qt.widgets.window_style import WindowStyle


@lru_cache
def icon_picture(name: str, colour: str, side: float, ratio: float) -> QPixmap:
    """The icon `resources/icons/NAME.svg`, tinted in one colour and `side` pixels square."""
    pixmap = blank_pixmap(side, side, ratio)
    box = QRectF(0, 0, side, side).toRect()
    with QPainter(pixmap) as painter:
        QIcon(str(resource(f"icons/{name}.svg"))).paint(painter, box)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), QColor(colour))
    return pixmap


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
            is_earned = index < earned
            outline = QColor(theme.star if is_earned else theme.muted)
            painter.setOpacity(1 if is_earned or theme.high_contrast else 0.55)
            painter.setPen(QPen(outline, max(1, size / 18), j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(QColor(theme.accent if is_earned else "transparent"))
            centre = QPointF((index + 0.5) * step, size * 0.54)
            painter.drawPolygon(_star(centre, size * 0.48))
    return pixmap


def _star(centre: QPointF, radius: float) -> QPolygonF:
    """A star's outline, whose ten corners are tips and notches by turns."""
    points = []
    for corner in range(10):
        angle = math.tau * corner / 10
        reach = radius * (0.47 if corner % 2 else 1)
        points.append(centre + QPointF(math.sin(angle), -math.cos(angle)) * reach)
    return QPolygonF(points)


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
