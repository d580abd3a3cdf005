"""The outlines of lamps and switches, around the origin, with 100 units from one to the next."""

import math
from enum import Enum, auto
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from lightsout_qt.core.puzzle.layout import Outline
from lightsout_qt.core.puzzle.rules import Rules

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
