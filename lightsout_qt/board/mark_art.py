"""How the marks over the lamps look."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from lightsout_qt.board.lamp_art import LampStyle, badge_path
from lightsout_qt.board.painting import (
    CUBE_OUTLINES,
    INK,
    TRACK_WIDTH,
    WHITE,
    body_path,
    circle,
    hole_centre,
    hole_radius,
    ink_on,
    pen,
    polyline,
    rounded,
    stroke,
    write,
)
from lightsout_qt.core.puzzle.appearance import Style, numbered
from lightsout_qt.core.puzzle.layout import Outline

PATTERN_COLOUR = QColor("#a8c5ff")
_WIRE = QColor("#5fe3ff")
_WIRE_BACK = QColor("#ffa8e0")
_WARNING = QColor("#ff9f43")
_REFUSAL = QColor("#ff4d5e")
_GREEN = QColor("#5ee0a0")
_ASSUMED = QColor("#b6c0dc")
_TINY_SCALE = 1.55
"""A sign on a tiny lamp is drawn so much larger, to be seen at all."""
# These follow the order of `Outline.corners`.
_TOP_LEFT = 0
_TOP_RIGHT = 1
_BOTTOM_RIGHT = 2
_BOTTOM_LEFT = 3


class Mark(Enum):
    """A kind of mark. Later ones are drawn over earlier ones."""

    BLOCKED = auto()
    PATTERN = auto()
    HOVER = auto()
    STOP = auto()
    ASSUMED = auto()
    CHOSEN = auto()
    FOCUS = auto()
    SUSPECT = auto()
    RECORDED = auto()
    NOTE = auto()
    RING = auto()
    NUMBER = auto()
    UNWIRED = auto()
    WIRED = auto()
    DIAMOND = auto()
    REFUSED = auto()
    RIPPLE = auto()


class Detail(NamedTuple):
    """How a mark differs from one cell to another."""

    number: int = 0
    """What to write in it, if anything."""
    direction: int = 0
    """1 or -1, for an arrow."""
    state: int = 0
    """The lamp's, for the marks that depend on it."""
    aside: bool = False
    """Whether it keeps off the middle of the lamp."""


_BEYOND_ANY_MARK = 200
_MIDDLE_MARKS = (Mark.NOTE, Mark.WIRED, Mark.RING, Mark.DIAMOND)
_BADGES = {
    Mark.SUSPECT: (_TOP_LEFT, _WARNING, "!"),
    Mark.UNWIRED: (_TOP_RIGHT, _WARNING, "?"),
    Mark.ASSUMED: (_BOTTOM_RIGHT, _ASSUMED, "?"),
    Mark.RECORDED: (_BOTTOM_RIGHT, _GREEN, ""),
}
"""The corner, the colour and the sign of each mark that has a badge."""


def in_middle(mark: Mark, outline: Outline, style: LampStyle, detail: Detail) -> bool:
    """Whether a mark lies on the face of its cell. A tiny lamp has no room anywhere else."""
    if mark not in _MIDDLE_MARKS or outline in (Outline.SWITCH, Outline.PLATE):
        return False
    return style.tiny or not (detail.aside or style.fills_face)


def draw_mark(
    painter: QPainter, mark: Mark, outline: Outline, style: LampStyle, detail: Detail
) -> None:
    """One mark, on a cell that is centred on the origin."""
    if style.over_screenshot and mark is not Mark.RIPPLE:
        painter.setClipPath(circle(_BEYOND_ANY_MARK).subtracted(badge_path(style)))
    _draw_frame(painter, mark, outline, style)
    if mark in _MIDDLE_MARKS:
        _move_to_sign(painter, mark, outline, style, detail)
        _draw_sign(painter, mark, outline, style, detail)
    elif mark in _BADGES:
        corner, colour, sign = _BADGES[mark]
        _draw_badge(painter, _corner(outline, corner), colour, sign, style.tiny)
    elif mark is Mark.STOP:
        _draw_stop(painter, outline, style, detail.state)
    elif mark is Mark.NUMBER:
        _draw_number(painter, _corner(outline, _TOP_LEFT), str(detail.number))
    elif mark is Mark.REFUSED and detail.number:
        _draw_no_entry(painter, outline)
    elif mark is Mark.RIPPLE:
        stroke(painter, circle(44), 3, 1)


def _draw_frame(painter: QPainter, mark: Mark, outline: Outline, style: LampStyle) -> None:
    """The line that a mark puts round its cell, if it has one."""
    match mark:
        case Mark.BLOCKED:
            painter.fillPath(body_path(outline, 1), QColor(8, 13, 27, 85))
            painter.strokePath(body_path(outline), pen(_ASSUMED, 2, Qt.PenStyle.DotLine))
        case Mark.PATTERN:
            stroke(painter, body_path(outline, -4), 10 if style.tiny else 5, 2, PATTERN_COLOUR)
        case Mark.HOVER if style.theme.high_contrast:
            # White would not show here, since every lamp has a white rim.
            painter.strokePath(body_path(outline, 1.5), pen(_WIRE, 6))
        case Mark.HOVER:
            # It lies in the gap around the lamp, so that the lamp's own colour never changes.
            painter.strokePath(body_path(outline, 1.5), pen(WHITE, 6 if style.tiny else 3))
        case Mark.FOCUS:
            stroke(painter, body_path(outline, 1), 5, 2.5)
        case Mark.CHOSEN:
            stroke(painter, body_path(outline, -4), 9, 2.5, _WIRE)
        case Mark.SUSPECT:
            stroke(painter, body_path(outline), 4.5, 2, _WARNING)
        case Mark.ASSUMED:
            painter.strokePath(body_path(outline, 2), pen(_ASSUMED, 2.5, Qt.PenStyle.DashLine))
        case Mark.REFUSED:
            painter.fillPath(body_path(outline), QColor(255, 77, 94, 70))
            stroke(painter, body_path(outline), 6, 2, _REFUSAL)


def _move_to_sign(
    painter: QPainter, mark: Mark, outline: Outline, style: LampStyle, detail: Detail
) -> None:
    """Put the painter's origin where a sign goes: in the middle if it can, or else at the edge.

    A ring at the edge is small, so its cell gets a frame, and a plate an arrow along its track.
    """
    if in_middle(mark, outline, style, detail):
        if style.tiny:
            painter.scale(_TINY_SCALE, _TINY_SCALE)
        elif numbered(style.states) or style.appearance.style is Style.COLOURS:
            painter.translate(0, -11)  # This keeps it clear of the lamp's number.
        return
    if mark is Mark.RING:
        # The frame lies within the keyboard's cursor and is unlike it, so that both are seen.
        stroke(painter, body_path(outline, -3), 4.5, 1.5, _GREEN)
    has_arrow = mark is Mark.RING and detail.direction != 0
    if outline is Outline.PLATE:
        if has_arrow:
            _draw_slide(painter, style, detail)
        painter.translate(_plate_end())
        scale = 1.3
    else:
        painter.translate(_corner(outline, _BOTTOM_LEFT if mark is Mark.NOTE else _TOP_RIGHT))
        scale = 0.68 if has_arrow else 0.78
    painter.scale(scale, scale)


def _draw_sign(
    painter: QPainter, mark: Mark, outline: Outline, style: LampStyle, detail: Detail
) -> None:
    """A note, a wire, a diamond or a ring, around the painter's origin."""
    is_aside = not in_middle(mark, outline, style, detail)
    if mark is Mark.NOTE:
        ink = ink_on(style.shades(detail.state)[1])
        painter.fillPath(circle(14), WHITE if ink == INK else INK)
        painter.fillPath(circle(12.5), ink)
    elif mark is Mark.WIRED:
        _draw_wired(painter, outline, detail)
    elif mark is Mark.DIAMOND:
        _draw_diamond(painter, detail.number)
    elif detail.direction:
        _draw_step(painter, style, detail)
    elif detail.number and is_aside:
        painter.fillPath(circle(28), INK)
        painter.fillPath(circle(25), WHITE)
        write(painter, f"×{detail.number}", QPointF(), 34, INK, 42)
    else:
        _draw_ring(painter, detail.number, style.tiny, is_filled=style.tiny or is_aside)


def _draw_number(painter: QPainter, centre: QPointF, number: str) -> None:
    half = 7 + 5 * len(number)
    painter.fillPath(rounded(QRectF(-half, -12, 2 * half, 24), 12).translated(centre), INK)
    write(painter, number, centre, 19, WHITE, 2 * half - 6)


def _draw_no_entry(painter: QPainter, outline: Outline) -> None:
    if outline is Outline.PLATE:
        painter.translate(_plate_end())
    painter.fillPath(circle(22), _REFUSAL)
    painter.strokePath(polyline((-11, 0), (11, 0)), pen(WHITE, 7))


def _draw_wired(painter: QPainter, outline: Outline, detail: Detail) -> None:
    painter.fillPath(circle(22), INK)
    painter.fillPath(circle(19), _WIRE if detail.direction > 0 else _WIRE_BACK)
    if outline is Outline.PLATE and detail.number <= 1:
        painter.strokePath(_arrow(11 * detail.direction), pen(INK, 4.5))
    elif detail.number:
        sign = "+" if detail.direction > 0 else "−"
        write(painter, f"{sign}{detail.number}", QPointF(), 22, INK, room=30)
    else:
        painter.fillPath(polyline((4, -15), (2, -3), (10, -3), (-4, 15), (-2, 3), (-10, 3)), INK)


def _draw_ring(painter: QPainter, count: int, tiny: bool, is_filled: bool) -> None:
    if is_filled or count:
        painter.fillPath(circle(21), INK)
    if count:
        stroke(painter, circle(21.5), 3.5, 2)
        text = str(count) if tiny else f"×{count}"
        write(painter, text, QPointF(), 34 if tiny else 22, WHITE, room=31)
    else:
        stroke(painter, circle(20), 7, 2.5)


def _draw_step(painter: QPainter, style: LampStyle, detail: Detail) -> None:
    """A press with its direction: a turn where lamps are arrows, and otherwise right or left."""
    painter.fillPath(circle(28), INK)
    painter.fillPath(circle(26), WHITE)
    count = f"×{detail.number}" if detail.number > 1 else ""
    appearance = style.appearance
    if appearance.style is Style.ARROWS:
        write(painter, count, QPointF(0, 1), 17, INK, 23)
        painter.scale(detail.direction * (1 if appearance.clockwise else -1), 1)
        turn = QPainterPath()
        box = QRectF(-17, -17, 34, 34)
        turn.arcMoveTo(box, 10)
        turn.arcTo(box, 10, -275)
        painter.strokePath(turn, pen(INK, 4))
        painter.fillPath(polyline((-2, -24.5), (11, -16), (-2, -9.5)), INK)
    elif count:
        write(painter, count, QPointF(0, 10), 19, INK, 32)
        painter.strokePath(_arrow(11 * detail.direction).translated(0, -10), pen(INK, 4))
    else:
        painter.strokePath(_arrow(14 * detail.direction), pen(INK, 5.5))


def _draw_slide(painter: QPainter, style: LampStyle, detail: Detail) -> None:
    """An arrow from a pin to the hole that it goes to."""
    last = min(max(0, detail.state + detail.direction * max(1, detail.number)), style.states - 1)
    start = hole_centre(detail.state, style.states).x()
    end = hole_centre(last, style.states).x()
    if start != end:
        way = detail.direction
        radius = hole_radius(style.states)
        arrow = polyline((start + (radius + 14) * way, 0), (end, 0))
        arrow.addPath(polyline((end - 14 * way, -14), (end, 0), (end - 14 * way, 14)))
        painter.fillPath(circle(radius - 1, QPointF(end, 0)), INK)
        stroke(painter, arrow, 8, 3)


def _draw_stop(painter: QPainter, outline: Outline, style: LampStyle, state: int) -> None:
    """A bar on the side to which the lamp can go no further."""
    side = 1 if state else -1
    x = side * 36.0
    half = 13
    if outline is Outline.PLATE:
        x = side * (TRACK_WIDTH / 2 + 2)
        half = 26
    elif outline in CUBE_OUTLINES:
        x = side * 28
    stroke(painter, polyline((x, -half), (x, half)), 8, 2, _WARNING)


def _draw_diamond(painter: QPainter, weight: int) -> None:
    reach = 24 if weight else 14
    path = polyline((0, -reach), (reach, 0), (0, reach), (-reach, 0), (0, -reach))
    painter.fillPath(path, INK)
    painter.strokePath(path, pen(WHITE, 3.5))
    if weight:
        write(painter, str(weight), QPointF(), 26, WHITE)


def _draw_badge(painter: QPainter, centre: QPointF, colour: QColor, sign: str, tiny: bool) -> None:
    """A small disc with a sign in it, or with a tick if the sign is empty."""
    painter.translate(centre)
    if tiny:
        painter.scale(_TINY_SCALE, _TINY_SCALE)
    painter.fillPath(circle(15.5), INK)
    painter.fillPath(circle(13), colour)
    if sign:
        write(painter, sign, QPointF(), 21, INK)
    else:
        painter.strokePath(polyline((-6, 1), (-2, 5), (6, -5)), pen(INK, 3.5))


def _arrow(reach: float) -> QPainterPath:
    """A level arrow, which points left if `reach` is negative."""
    path = polyline((-reach, 0), (reach, 0))
    path.addPath(polyline((reach * 0.35, -reach * 0.65), (reach, 0), (reach * 0.35, reach * 0.65)))
    return path


def _plate_end() -> QPointF:
    return QPointF(TRACK_WIDTH / 2 + 45, 0)


def _corner(outline: Outline, corner: int) -> QPointF:
    """The point just inside one of a cell's four corners."""
    if outline in CUBE_OUTLINES:
        return QPointF(*outline.corners[corner]) * 55
    x, y = Outline.SQUARE.corners[corner]
    if outline is Outline.PLATE:
        return QPointF(-TRACK_WIDTH / 2 - 72, y * 56) if corner != _TOP_RIGHT else _plate_end()
    hexagons = {Outline.HEXAGON: (60, 48), Outline.FLAT_HEXAGON: (48, 60)}
    across, down = hexagons.get(outline, (64, 64))
    return QPointF(x * across, y * down)
