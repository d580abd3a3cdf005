"""The colours, strokes and outlines that lamps and marks have in common."""

import math
from enum import Enum, auto
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from lightsout_qt.core.puzzle.layout import Outline
from lightsout_qt.core.puzzle.rules import Rules

INK = QColor("#0c1224")
WHITE = QColor("#ffffff")
_FONT_SIZE = 100


def ink_on(shade: QColor) -> QColor:
    brightness = 0.3 * shade.redF() + 0.59 * shade.greenF() + 0.11 * shade.blueF()
    return INK if brightness > 0.5 else WHITE


def pen(colour: QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(colour, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def stroke(
    painter: QPainter, path: QPainterPath, width: float, rim: float, colour: QColor = WHITE
) -> None:
    """A light line with a dark rim, which shows on every colour of lamp."""
    painter.strokePath(path, pen(INK, width + 2 * rim))
    painter.strokePath(path, pen(colour, width))


def write(
    painter: QPainter, text: str, centre: QPointF, size: float, colour: QColor, room: float = 100
) -> None:
    """Bold text, centred, and made smaller if it is wider than `room`."""
    font = QFont()
    font.setPixelSize(_FONT_SIZE)
    font.setBold(True)
    letters = QPainterPath()
    letters.addText(0, 0, font, text)
    bounds = letters.boundingRect()
    scale = min(size / _FONT_SIZE, room / max(bounds.width(), 1))
    painter.save()
    painter.translate(centre)
    painter.scale(scale, scale)
    painter.fillPath(
        letters.translated(-bounds.center().x(), QFontMetricsF(font).capHeight() / 2), colour
    )
    painter.restore()


_CORNER = 16


class Body(Enum):
    SQUARE = auto()
    HEXAGON = auto()
    DISC = auto()
    BULB = auto()
    """A lamp that cannot be pressed."""
    KEY = auto()
    """A switch that is no lamp."""


def bodies_of(rules: Rules, *, bulbs: bool = True) -> list[Body]:
    """One for each cell. Without `bulbs`, every lamp looks as if it could be pressed."""
    bodies = [lamp_body(rules)] * rules.size + [Body.KEY] * len(rules.switches)
    for lamp in rules.fixed if bulbs else ():
        bodies[lamp] = Body.BULB
    return bodies


def lamp_body(rules: Rules) -> Body:
    outline = rules.layout.lamp_outline
    return {Outline.HEXAGON: Body.HEXAGON, Outline.ROUND: Body.DISC}.get(outline, Body.SQUARE)


@cache
def body_path(body: Body, grown: float = 0) -> QPainterPath:
    if body is Body.HEXAGON:
        return _hexagon(46 + grown, 6 + max(0, grown) / 2)
    half, corner = {
        Body.SQUARE: (45, _CORNER),
        Body.DISC: (43, 43),
        Body.BULB: (40, 40),
        Body.KEY: (42, 20),
    }[body]
    reach = half + grown
    return rounded(QRectF(-reach, -reach, 2 * reach, 2 * reach), corner + grown)


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def _hexagon(half_width: float, rounding: float) -> QPainterPath:
    side = half_width / math.cos(math.pi / 6)
    turns = [corner * math.pi / 3 for corner in range(8)]
    corners = [QPointF(math.sin(turn), math.cos(turn)) * side for turn in turns]
    path = QPainterPath()
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        start = corner + (before - corner) * (rounding / side)
        if path.elementCount():
            path.lineTo(start)
        else:
            path.moveTo(start)
        path.quadTo(corner, corner + (after - corner) * (rounding / side))
    path.closeSubpath()
    return path
