"""The colours, strokes and outlines that lamps and marks have in common.

A cell is drawn around the origin, with 100 units from one cell to the next.
"""

import math
from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from lightsout_qt.core.puzzle.layout import PLATE_WIDTH, Outline, Point

INK = QColor("#0c1224")
WHITE = QColor("#ffffff")
CUBE_OUTLINES = (Outline.LID, Outline.FALLING, Outline.RISING)
TRACK_WIDTH = 100 * PLATE_WIDTH - 180
"""The part of a plate that has the holes. Its number is to the left, and its marks to the right."""
_FONT_SIZE = 100
_BOXES = {
    Outline.SQUARE: (45, 45, 16),
    Outline.ROUND: (43, 43, 43),
    Outline.BULB: (40, 40, 40),
    Outline.SWITCH: (42, 42, 20),
    Outline.PLATE: (50 * PLATE_WIDTH - 6, 42, 16),
}
"""Half the width, half the height, and the radius of the corners."""


def ink_on(shade: QColor) -> QColor:
    """Dark or white, whichever can be read on a colour."""
    brightness = 0.3 * shade.redF() + 0.59 * shade.greenF() + 0.11 * shade.blueF()
    return INK if brightness > 0.5 else WHITE


def pen(colour: QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    """A pen with round ends and joins."""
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


@cache
def body_path(outline: Outline, grown: float = 0) -> QPainterPath:
    """The edge of a lamp or a switch, moved outwards by `grown`."""
    if outline in _BOXES:
        x, y, radius = (length + grown for length in _BOXES[outline])
        return rounded(QRectF(-x, -y, 2 * x, 2 * y), radius)
    on_cube = outline in CUBE_OUTLINES
    scale = 86 + 2.3 * grown if on_cube else 92 + 2 * grown
    corners = [(x * scale, y * scale) for x, y in outline.corners]
    return rounded_polygon(corners, (15 if on_cube else 6) + max(0, grown) / 2)


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    """A rectangle with round corners."""
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def rounded_polygon(corners: Sequence[Point], rounding: float) -> QPainterPath:
    """A polygon whose sides start to turn `rounding` before each corner."""
    path = QPainterPath()
    for index, corner in enumerate(corners):
        at = QPointF(*corner)
        start, end = (
            at + (QPointF(*other) - at) * (rounding / math.dist(corner, other))
            for other in (corners[index - 1], corners[(index + 1) % len(corners)])
        )
        if index == 0:
            path.moveTo(start)
        else:
            path.lineTo(start)
        path.quadTo(at, end)
    path.closeSubpath()
    return path


def circle(radius: float, centre: QPointF | None = None) -> QPainterPath:
    """A circle around the origin, unless a centre is given."""
    path = QPainterPath()
    path.addEllipse(centre or QPointF(), radius, radius)
    return path


def polyline(*points: Point) -> QPainterPath:
    """Straight lines from each point to the next."""
    path = QPainterPath(QPointF(*points[0]))
    for point in points[1:]:
        path.lineTo(*point)
    return path


def hole_radius(states: int) -> float:
    """The radius of a plate's holes. A pin is a little larger."""
    return min(26, TRACK_WIDTH / states * 0.34)


def hole_centre(state: int, states: int) -> QPointF:
    """Where a plate's pin is in this state."""
    return QPointF(TRACK_WIDTH * ((state + 0.5) / states - 0.5), 0)
