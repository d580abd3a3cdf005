"""The colours and strokes that lamps and marks have in common."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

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
