"""Boards as small still pictures, for lists, goals and help pages."""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QTransform
from PySide6.QtWidgets import QLabel

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.ui.board.lamp_art import TINY, draw_switch, draw_symbol
from lightsout_qt.ui.board.painting import (
    INK,
    WHITE,
    Body,
    bodies_of,
    body_path,
    pen,
    rounded,
    stroke,
    write,
)
from lightsout_qt.ui.parts.icons import blank_pixmap
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.style.theme import Theme
from lightsout_qt.ui.text.i18n import tr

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


class GoalPicture(QLabel):
    def __init__(self, look: Look) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self._look = look

    def display(self, rules: Rules, side: int) -> None:
        lamps = replace(rules, shape=Shape.PLUS, matrix=(), switches=(), fixed=())
        goal = Board(lamps, (1,) * rules.size if rules.equal else rules.goal)
        picture = board_picture(goal, self._look.theme, side, self.devicePixelRatioF())
        if rules.equal:
            _add_equals_sign(picture, side)
            self.setAccessibleName(tr("Goal: all the same"))
        else:
            self.setAccessibleName(tr("Goal, row by row: {rows}", rows=", ".join(goal.rows())))
        self.setPixmap(picture)
        self.setToolTip(self.accessibleName() if rules.equal else tr("Goal"))


def _add_equals_sign(picture: QPixmap, side: int) -> None:
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        middle = QPointF(side / 2, side / 2)
        painter.setPen(pen(WHITE, side / 24))
        painter.setBrush(INK)
        painter.drawEllipse(middle, side / 4, side / 4)
        write(painter, "=", middle, side / 2.4, WHITE)
