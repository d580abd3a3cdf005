"""A board as a small still picture, for lists and help pages."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QTransform

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.ui.board.bodies import Body, bodies_of, body_path, rounded
from lightsout_qt.ui.board.ink import WHITE, pen, stroke
from lightsout_qt.ui.board.lamp_art import TINY, draw_switch, draw_symbol
from lightsout_qt.ui.parts.icons import blank_pixmap
from lightsout_qt.ui.style.theme import Theme

_GAPLESS = 3
"""With so few device pixels to a lamp, gaps would only dim the picture."""
_LEGIBLE = 8
"""The fewest device pixels to a lamp at which its symbol is more than a smudge."""


def board_picture(
    board: Board, theme: Theme, side: float, ratio: float, rings: Collection[int] = ()
) -> QPixmap:
    rules, layout = board.rules, board.rules.layout
    shades = [QColor(pair[bool(state)]) for state, pair in enumerate(theme.lamps(rules.states))]
    if rules.states > 2:
        # Small and without its shine, the darker blue of these games would be lost on the panel.
        shades[0] = shades[0].lighter(140)
    pitch = side * 0.9 / max(layout.width, layout.height, 2)
    left, top = (side - pitch * layout.width) / 2, (side - pitch * layout.height) / 2
    with_symbols = theme.shows_symbols(rules.states) and pitch * ratio >= _LEGIBLE
    ring = QPainterPath()
    ring.addEllipse(QPointF(), 28, 28)
    pixmap = blank_pixmap(side, side, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(rounded(QRectF(0, 0, side, side), side / 12), QColor(theme.panel))
        for cell, (body, (x, y)) in enumerate(zip(bodies_of(rules), layout.centres, strict=True)):
            unit = pitch / 100
            painter.setTransform(QTransform(unit, 0, 0, unit, left + x * pitch, top + y * pitch))
            if body is Body.KEY:
                draw_switch(painter, theme, rules.switch_name(cell))
            else:
                state = board.cells[cell]
                painter.fillPath(
                    body_path(body, -1 if pitch * ratio > _GAPLESS else 5), shades[state]
                )
                if theme.high_contrast and not state:
                    painter.strokePath(body_path(body, -4), pen(WHITE, 6))
                if state and with_symbols:
                    draw_symbol(painter, body, theme, rules.states, state, tiny=pitch < TINY)
            if cell in rings:
                stroke(painter, ring, 15, 4.5)
    return pixmap
