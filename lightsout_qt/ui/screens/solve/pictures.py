"""The small pictures of the gallery, and the icons of the buttons."""

from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from lightsout_qt.core.editor.settings import Kind
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.parts import icons
from lightsout_qt.ui.style.theme import Theme


@lru_cache(maxsize=12)
def kind_picture(kind: Kind, theme: Theme, side: int, ratio: float) -> QPixmap:
    rules, pressed = {
        Kind.GRID: (Rules(4, 4), 5),
        Kind.ROW: (Rules.row(4), 0),
        Kind.RING: (Rules.ring(8), 0),
        Kind.HEX: (Rules.hexagon(2), 0),
        Kind.CUBE: (Rules.cube(1), 0),
        Kind.SWITCHES: (Rules.row(3).wired({"A": (0, 2), "B": ()}), 3),
    }[kind]
    return board_picture(Board(rules, rules.goal).press(pressed), theme, side, ratio)


@lru_cache(maxsize=12)
def shape_picture(shape: Shape, theme: Theme, side: int, ratio: float) -> QPixmap:
    rules = Rules(5, 5, Shape.PLUS if shape is Shape.MATRIX else shape)
    dark = Board(rules, rules.goal)
    if shape is not Shape.MATRIX:
        return board_picture(dark.press(12), theme, side, ratio)
    picture = board_picture(dark, theme, side, ratio)
    with QPainter(picture) as painter:
        painter.drawPixmap(0, 0, icons.icon_picture(icons.pencil, "#ffffff", side, ratio))
    return picture


def eye(painter: QPainter) -> None:
    lids = QPainterPath(QPointF(1.5, 12))
    lids.quadTo(12, -2, 22.5, 12)
    lids.quadTo(12, 26, 1.5, 12)
    painter.drawPath(lids)
    painter.drawEllipse(QPointF(12, 12), 3, 3)


def pin(painter: QPainter) -> None:
    icons.line(painter, (9, 3), (9, 10), (5.5, 15), (18.5, 15), (15, 10), (15, 3))
    icons.line(painter, (7.5, 3), (16.5, 3))
    icons.line(painter, (12, 15), (12, 22))


def folder(painter: QPainter) -> None:
    icons.line(painter, (3, 19), (3, 5), (9, 5), (11.5, 8), (21, 8), (21, 19), (3, 19))


def triangle(painter: QPainter) -> None:
    icons.line(painter, (7, 4), (20, 12), (7, 20), (7, 4))


def circle(painter: QPainter) -> None:
    painter.drawEllipse(QPointF(12, 12), 10, 10)


def ticked(painter: QPainter, paper: str) -> None:
    pen = painter.pen()
    painter.setBrush(pen.color())
    circle(painter)
    pen.setColor(QColor(paper))
    pen.setWidthF(2.6)
    painter.setPen(pen)
    icons.line(painter, (7.5, 12.5), (10.8, 15.5), (16.5, 8.5))


def arrow(painter: QPainter) -> None:
    icons.line(painter, (9, 5), (16, 12), (9, 19))
