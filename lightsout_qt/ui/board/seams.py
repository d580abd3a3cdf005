"""Shows how the unfolded cube joins up: arcs round its corners, and matching letters elsewhere."""

import math
from collections.abc import Iterator
from string import ascii_uppercase

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from lightsout_qt.core.puzzle.layout import Layout, Seam, Segment
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.ui.board.painting import WHITE, pen, rounded, write
from lightsout_qt.ui.style.theme import Theme

_PLATE, _ARC = QColor("#1c2748"), QColor("#7584b0")
_PAIR_COLOURS = ("#5fe3ff", "#c9a6ff", "#7ff0a8")
_CLEAR = 0.07


def draw_seams(painter: QPainter, rules: Rules, theme: Theme) -> None:
    """The painter's unit is the layout's."""
    layout, side = rules.layout, rules.frame.face_side
    for corner, opposite in () if theme.high_contrast else layout.faces.values():
        face = QRectF(QPointF(*corner), QPointF(*opposite))
        painter.fillPath(rounded(face.adjusted(-_CLEAR, -_CLEAR, _CLEAR, _CLEAR), 0.26), _PLATE)
    letters, colours = iter(ascii_uppercase), iter(_PAIR_COLOURS)
    for seam in layout.seams:
        if _is_level(seam.first) != _is_level(seam.second):
            _draw_arcs(painter, seam, side, WHITE if theme.high_contrast else _ARC)
        else:
            _draw_letters(painter, layout, seam, side, QColor(next(colours)), letters)


def _is_level(segment: Segment) -> bool:
    return segment[0][1] == segment[1][1]


def _line(segment: Segment) -> QLineF:
    return QLineF(QPointF(*segment[0]), QPointF(*segment[1]))


def _draw_arcs(painter: QPainter, seam: Seam, side: int, colour: QColor) -> None:
    """From each lamp along one edge to its neighbour along the other."""
    level, upright = map(_line, sorted(seam, key=_is_level, reverse=True))
    pivot = QPointF(upright.x1(), level.y1())
    towards_x = math.copysign(1, level.center().x() - pivot.x())
    towards_y = math.copysign(1, upright.center().y() - pivot.y())
    for lamp in range(side):
        radius = abs(level.pointAt((lamp + 0.5) / side).x() - pivot.x())
        circle, arc = QRectF(-radius, -radius, 2 * radius, 2 * radius), QPainterPath()
        arc.arcMoveTo(circle, 0)
        arc.arcTo(circle, 0, -90)
        painter.save()
        painter.translate(pivot)
        painter.scale(towards_x, towards_y)
        painter.strokePath(arc, pen(colour, 0.06, Qt.PenStyle.DotLine))
        painter.restore()


def _draw_letters(
    painter: QPainter, layout: Layout, seam: Seam, side: int, colour: QColor, letters: Iterator[str]
) -> None:
    """Lamps with the same letter are neighbours. A large cube has letters on three of them."""
    first, second = map(_line, seam)
    if _is_level(seam.first):
        # Folded over the top or the bottom, an edge runs the other way.
        second = QLineF(second.p2(), second.p1())
    lettered = {lamp: next(letters) for lamp in sorted({0, side // 2, side - 1})}
    size = 0.46 * max(1, layout.height / 12)
    for edge in (first, second):
        off_centre = edge.center() - QPointF(layout.width / 2, layout.height / 2)
        if _is_level(seam.first):
            outwards = QPointF(0, math.copysign(1, off_centre.y()))
        else:
            outwards = QPointF(math.copysign(1, off_centre.x()), 0)
        painter.setPen(pen(colour, 0.07))
        bar = QLineF(edge.pointAt(0.2 / side), edge.pointAt(1 - 0.2 / side))
        painter.drawLine(bar.translated(outwards * _CLEAR))
        for lamp, letter in lettered.items():
            centre = edge.pointAt((lamp + 0.5) / side) + outwards * (0.16 + size / 2)
            write(painter, letter, centre, size, colour)
