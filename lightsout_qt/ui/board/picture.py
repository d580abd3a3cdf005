"""A board as a small still picture, for lists, help pages and the coach."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.teaching.chasing import chasing_table
from lightsout_qt.ui.board.sprites import INK
from lightsout_qt.ui.style.pixmaps import blank_pixmap
from lightsout_qt.ui.style.theme import Theme
from lightsout_qt.ui.text.i18n import tr


def board_picture(
    board: Board, theme: Theme, side: float, ratio: float, rings: Collection[int] = ()
) -> QPixmap:
    rules, shades = board.rules, theme.lamps(board.rules.states)
    pixmap = blank_pixmap(side, side, ratio)
    pitch = side * 0.9 / max(rules.rows, rules.columns)
    left, top = (side - pitch * rules.columns) / 2, (side - pitch * rules.rows) / 2
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.panel))
        painter.drawRoundedRect(QRectF(0, 0, side, side), side / 12, side / 12)
        for cell, state in enumerate(board.cells):
            row, column = divmod(cell, rules.columns)
            lamp = QRectF(left + column * pitch, top + row * pitch, pitch, pitch)
            gap = pitch * 0.06
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(shades[state][1 if state else 0]))
            painter.drawRoundedRect(lamp.adjusted(gap, gap, -gap, -gap), pitch / 6, pitch / 6)
            if cell in rings:
                painter.setBrush(Qt.BrushStyle.NoBrush)
                for colour, width in ((INK, 0.24), (QColor("white"), 0.15)):
                    painter.setPen(QPen(colour, pitch * width))
                    painter.drawEllipse(lamp.center(), pitch * 0.28, pitch * 0.28)
    return pixmap


def case_picture(case: tuple[int, ...], theme: Theme, side: float, ratio: float) -> QPixmap:
    """One of the seven last rows, with rings on the top-row presses that cure it."""
    last_row = tuple(int(column in case) for column in range(CLASSIC.columns))
    board = Board(CLASSIC, CLASSIC.goal[: -len(last_row)] + last_row)
    return board_picture(board, theme, side, ratio, chasing_table(CLASSIC)[case])


def case_in_words(case: tuple[int, ...]) -> str:
    return tr(
        "Lit in the last row: {lit}. Press in the top row: {presses}.",
        lit=", ".join(str(column + 1) for column in case),
        presses=", ".join(str(column + 1) for column in chasing_table(CLASSIC)[case]),
    )
