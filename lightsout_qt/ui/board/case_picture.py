"""A case of the card: the last row, under the top row with rings on the presses that cure it."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.teaching.chasing import Case, card_for
from lightsout_qt.ui.board.bodies import Body, body_path, rounded
from lightsout_qt.ui.board.ink import INK, WHITE, pen
from lightsout_qt.ui.parts.icons import blank_pixmap
from lightsout_qt.ui.style.theme import Theme

# In lamps: the rim of the panel, and the gap that stands for the rows in between.
_RIM, _GAP = 0.2, 0.2
_IGNORED = 0.3


def case_size(columns: int, pitch: int) -> QSize:
    return QSize(round((columns + 2 * _RIM) * pitch), round((2 + _GAP + 2 * _RIM) * pitch))


def case_picture(
    rules: Rules, case: Case, theme: Theme, pitch: int, ratio: float, *, framed: bool = False
) -> QPixmap:
    size, adds_up = case_size(rules.columns, pitch), card_for(rules).adds_up
    pixmap = blank_pixmap(size.width(), size.height(), ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        line = max(2, pitch / 8) if framed else 1
        panel = QRectF(0, 0, size.width(), size.height())
        panel.adjust(line / 2, line / 2, -line / 2, -line / 2)
        edge = theme.edge if theme.high_contrast else theme.raised
        painter.setPen(pen(QColor(theme.star if framed else edge), line))
        painter.setBrush(QColor(theme.panel))
        painter.drawPath(rounded(panel, pitch / 3))
        for column, goal in enumerate(rules.goal[-rules.columns :]):
            x, unit = (_RIM + column + 0.5) * pitch, pitch / 100
            painter.setTransform(QTransform(unit, 0, 0, unit, x, (_RIM + 0.5) * pitch))
            painter.setOpacity(1)
            _draw_lamp(painter, theme, lit=bool(rules.goal[column]))
            if column in case.presses:
                _draw_ring(painter)
            painter.translate(0, 100 * (1 + _GAP))
            is_wrong = column in case.wrong
            painter.setOpacity(_IGNORED if adds_up and not is_wrong else 1)
            _draw_lamp(painter, theme, lit=goal != is_wrong)
    return pixmap


def _draw_ring(painter: QPainter) -> None:
    """On a dark disc, to show on a lit lamp however small."""
    painter.setBrush(INK)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawEllipse(QPointF(), 44, 44)
    painter.setPen(pen(WHITE, 15))
    painter.drawEllipse(QPointF(), 27, 27)


def _draw_lamp(painter: QPainter, theme: Theme, *, lit: bool) -> None:
    painter.fillPath(body_path(Body.SQUARE, -1), QColor(theme.lamps(2)[lit][lit]))
    if theme.high_contrast and not lit:
        painter.strokePath(body_path(Body.SQUARE, -4), pen(WHITE, 4))
