"""Draws each lamp and mark once per size, glow included, so that a frame only copies pixels."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
)

from lightsout_qt.ui.style.pixmaps import blank_pixmap
from lightsout_qt.ui.style.theme import Theme

INK = QColor("#0c1224")
_WHITE = QColor("#ffffff")
# Sprites are drawn in units of 1/100 of the distance between lamps, around the origin.
_LAMP = QRectF(-45, -45, 90, 90)
_CORNER = 16
_GLOW = 13
_TINY = 26
"""Below this many pixels to a lamp, rings and diamonds are drawn bolder to be seen at all."""


class Mark(Enum):
    DOT = auto()
    DOT_ON_LIGHT = auto()
    CROSS = auto()
    CROSS_ON_LIGHT = auto()
    RING = auto()
    RING_TWICE = auto()
    DIAMOND = auto()
    DIAMOND_TWICE = auto()
    RIPPLE = auto()
    HOVER = auto()
    FOCUS = auto()


_OUTLINES = (Mark.HOVER, Mark.FOCUS)


class Sprites:
    def __init__(self, theme: Theme, pitch: float, ratio: float, states: int) -> None:
        self._theme, self._pitch, self._ratio = theme, pitch, ratio
        self._shades = theme.lamps(states)
        self._with_symbols = theme.high_contrast or states > 2
        self._drawn: dict[int | Mark, QPixmap] = {}

    def lamp(self, state: int) -> QPixmap:
        return self._sprite(state, partial(self._draw_lamp, state), glows=bool(state))

    def dark_grid(self, rows: int, columns: int) -> QPixmap:
        """Every lamp switched off, as one picture."""
        lamp = self.lamp(0).copy()
        lamp.setDevicePixelRatio(1)
        grid = blank_pixmap(columns * lamp.width(), rows * lamp.height(), 1)
        with QPainter(grid) as painter:
            painter.drawTiledPixmap(grid.rect(), lamp)
        grid.setDevicePixelRatio(self._ratio)
        return grid

    def mark(self, mark: Mark) -> QPixmap:
        return self._sprite(
            mark, partial(_draw_mark, mark, self._pitch < _TINY), glows=mark in _OUTLINES
        )

    def _sprite(self, key: int | Mark, draw: Callable[[QPainter], None], *, glows: bool) -> QPixmap:
        if key not in self._drawn:
            # Whole device pixels on each side keep the lamps' edges sharp.
            spill = round(self._pitch * self._ratio * _GLOW / 100) if glows else 0
            side = self._pitch + 2 * spill / self._ratio
            self._drawn[key] = blank_pixmap(side, side, self._ratio)
            with QPainter(self._drawn[key]) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(side / 2, side / 2)
                painter.scale(self._pitch / 100, self._pitch / 100)
                painter.setPen(Qt.PenStyle.NoPen)
                draw(painter)
        return self._drawn[key]

    def _draw_lamp(self, state: int, painter: QPainter) -> None:
        light, dark = (QColor(shade) for shade in self._shades[state])
        fill = QRadialGradient(0, 0, 60) if state else QLinearGradient(0, -45, 0, 45)
        fill.setColorAt(0, light)
        fill.setColorAt(1, dark)
        if self._theme.high_contrast:
            painter.setPen(QPen(_WHITE, 2))
        elif state:
            glow = QColor.fromHsv((dark.hue() - 8) % 360, 235, 255)
            for reach in range(_GLOW, 0, -1):
                glow.setAlpha(round(2 + 17 * (1 - reach / _GLOW) ** 2))
                painter.setBrush(glow)
                halo = _LAMP.adjusted(-reach, -reach, reach, reach)
                painter.drawRoundedRect(halo, _CORNER + reach, _CORNER + reach)
        painter.setBrush(QBrush(fill))
        painter.drawRoundedRect(_LAMP, _CORNER, _CORNER)
        if not self._theme.high_contrast:
            rim = QLinearGradient(0, -45, 0, -10)
            rim.setColorAt(0, QColor(255, 255, 255, 110 if state else 45))
            rim.setColorAt(1, QColor(255, 255, 255, 0))
            painter.setPen(QPen(QBrush(rim), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(_LAMP.adjusted(0.75, 0.75, -0.75, -0.75), _CORNER, _CORNER)
        if state and self._with_symbols:
            # One bar or two, in the corner where no ring covers them.
            painter.setPen(QPen(INK, 7, c=Qt.PenCapStyle.RoundCap))
            for bar in range(state):
                painter.drawLine(QLineF(-32 + 12 * bar, -33, -32 + 12 * bar, -19))


def _draw_mark(mark: Mark, tiny: bool, painter: QPainter) -> None:
    outline = QPainterPath()
    if tiny and mark not in (Mark.HOVER, Mark.RIPPLE, Mark.FOCUS):
        painter.scale(1.55, 1.55)
    if mark is Mark.HOVER:
        # In the gap around the lamp, so that the lamp's own colour never changes.
        outline.addRoundedRect(_LAMP.adjusted(-1.5, -1.5, 1.5, 1.5), _CORNER + 1.5, _CORNER + 1.5)
        painter.strokePath(outline, QPen(_WHITE, 6 if tiny else 2.2))
    elif mark in (Mark.DOT, Mark.DOT_ON_LIGHT):
        painter.setBrush(_WHITE if mark is Mark.DOT else INK)
        painter.drawEllipse(QPointF(17, -17) if tiny else QPointF(29, -29), 6, 6)
    elif mark in (Mark.CROSS, Mark.CROSS_ON_LIGHT):
        painter.setPen(QPen(_WHITE if mark is Mark.CROSS else INK, 5, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines([QLineF(-9, -9, 9, 9), QLineF(-9, 9, 9, -9)])
    elif mark is Mark.RIPPLE:
        outline.addEllipse(QPointF(), 44, 44)
        _stroke(painter, outline, 3, 1)
    elif mark is Mark.FOCUS:
        outline.addRoundedRect(_LAMP.adjusted(-1, -1, 1, 1), _CORNER + 1, _CORNER + 1)
        _stroke(painter, outline, 5, 2.5)
    elif mark in (Mark.RING, Mark.RING_TWICE):
        outline.addEllipse(QPointF(), 22, 22)
        if tiny or mark is Mark.RING_TWICE:
            painter.fillPath(outline, INK)
        _stroke(painter, outline, 7, 2.5)
    else:
        reach = 24 if mark is Mark.DIAMOND_TWICE else 14
        corners = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))
        painter.setBrush(INK)
        painter.setPen(QPen(_WHITE, 3.5, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    if mark in (Mark.RING_TWICE, Mark.DIAMOND_TWICE):
        font = QFont()
        font.setPixelSize(27)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(_WHITE)
        painter.drawText(_LAMP, Qt.AlignmentFlag.AlignCenter, "2")


def _stroke(painter: QPainter, path: QPainterPath, width: float, rim: float) -> None:
    """White with a dark rim, which shows on every colour of lamp."""
    painter.strokePath(path, QPen(INK, width + 2 * rim))
    painter.strokePath(path, QPen(_WHITE, width))
