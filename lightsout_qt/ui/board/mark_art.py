"""How the marks over the lamps look."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from lightsout_qt.ui.board.painting import INK, WHITE, Body, body_path, pen, stroke, write

_WIRE, _WARNING = QColor("#5fe3ff"), QColor("#ff9f43")


class Mark(Enum):
    """Later ones are drawn over earlier ones."""

    HOVER = auto()
    SUSPECT = auto()
    CHOSEN = auto()
    FOCUS = auto()
    DOT = auto()
    CROSS = auto()
    UNWIRED = auto()
    WIRED = auto()
    RING = auto()
    DIAMOND = auto()
    RIPPLE = auto()


class Stamp(NamedTuple):
    """A mark as it looks on one cell."""

    mark: Mark
    body: Body
    number: int = 0
    """What to write in it, if anything."""
    on_light: bool = False

    @property
    def in_middle(self) -> bool:
        return self.mark in _MIDDLE_MARKS and self.body is not Body.KEY


_MIDDLE_MARKS = (Mark.CROSS, Mark.WIRED, Mark.RING, Mark.DIAMOND)


def draw_mark(painter: QPainter, stamp: Stamp, *, tiny: bool, high_contrast: bool) -> None:
    if stamp.in_middle and tiny:
        painter.scale(1.55, 1.55)
    elif stamp.mark in _MIDDLE_MARKS and not stamp.in_middle:
        if stamp.mark is Mark.RING:
            stroke(painter, body_path(stamp.body, -1), 5, 2)
        # Aside, so that the name of the switch can still be read.
        painter.translate(-28 if stamp.mark is Mark.CROSS else 30, -28)
        painter.scale(0.72, 0.72)
    ink, body = INK if stamp.on_light else WHITE, stamp.body
    match stamp.mark:
        case Mark.HOVER if high_contrast:
            painter.strokePath(body_path(body, 1.5), pen(_WIRE, 6))  # Every lamp has a white rim.
        case Mark.HOVER:
            # In the gap around the lamp, so that the lamp's own colour never changes.
            painter.strokePath(body_path(body, 1.5), pen(WHITE, 6 if tiny else 3))
        case Mark.FOCUS:
            stroke(painter, body_path(body, 1), 5, 2.5)
        case Mark.CHOSEN:
            stroke(painter, body_path(body, -2), 9, 2.5, _WIRE)
        case Mark.SUSPECT:
            stroke(painter, body_path(body, 0), 4.5, 2, _WARNING)
            _badge(painter, _corner(body, -1), "!", tiny)
        case Mark.UNWIRED:
            _badge(painter, _corner(body, 1), "?", tiny)
        case Mark.DOT:
            radius = 11 if tiny else 6
            painter.fillPath(_circle(radius, _corner(body, 1)), ink)
        case Mark.CROSS:
            painter.setPen(pen(ink, 5))
            painter.drawLines([QLineF(-9, -9, 9, 9), QLineF(-9, 9, 9, -9)])
        case Mark.RIPPLE:
            stroke(painter, _circle(44), 3, 1)
        case Mark.WIRED:
            _draw_wired(painter, stamp.number)
        case Mark.RING:
            _draw_ring(painter, stamp.number, tiny)
        case Mark.DIAMOND:
            _draw_diamond(painter, stamp.number)


def _draw_wired(painter: QPainter, steps: int) -> None:
    painter.fillPath(_circle(22), INK)
    painter.fillPath(_circle(19), _WIRE)
    if steps:
        write(painter, f"+{steps}", QPointF(), 22, INK, room=30)
    else:
        painter.setPen(pen(INK, 5))
        painter.drawPolyline([QPointF(-9, 1), QPointF(-3, 7), QPointF(9, -7)])


def _draw_ring(painter: QPainter, count: int, tiny: bool) -> None:
    if tiny or count:
        painter.fillPath(_circle(21), INK)
    if count:
        stroke(painter, _circle(21.5), 3.5, 2)
        write(
            painter, str(count) if tiny else f"×{count}", QPointF(), 34 if tiny else 22, WHITE, 31
        )
    else:
        stroke(painter, _circle(20), 7, 2.5)


def _draw_diamond(painter: QPainter, weight: int) -> None:
    reach = 24 if weight else 14
    corners = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))
    painter.setBrush(INK)
    painter.setPen(pen(WHITE, 3.5))
    painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    if weight:
        write(painter, str(weight), QPointF(), 26, WHITE)


def _badge(painter: QPainter, centre: QPointF, sign: str, tiny: bool) -> None:
    radius = 22 if tiny else 14
    painter.fillPath(_circle(radius + 2.5, centre), INK)
    painter.fillPath(_circle(radius, centre), _WARNING)
    write(painter, sign, centre, radius * 1.55, INK)


def _corner(body: Body, side: int) -> QPointF:
    """Inside the top left (-1) or top right (1) of a body."""
    x, y = {Body.SQUARE: (29, 29), Body.KEY: (28, 28), Body.HEXAGON: (30, 20)}.get(body, (22, 22))
    return QPointF(side * x, -y)


def _circle(radius: float, centre: QPointF | None = None) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(centre or QPointF(), radius, radius)
    return path
