"""Draws the journey's list: a heading across it for each chapter, and a tile for each puzzle."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QListWidget, QStyle, QStyleOptionViewItem

from lightsout_qt.core.modes.chapters import Puzzle
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.parts.icons import blank_pixmap, draw_half_disc, stars_picture
from lightsout_qt.ui.parts.item_views import Index, ItemDelegate
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import say

# Chapters have six or twelve puzzles, so either number fills its rows.
MOST_COLUMNS, _FEWEST_COLUMNS = 6, 3
# In text heights.
_NARROWEST_TILE, _GAP, _ABOVE_TITLE, _TITLE, _NAME, _STARS = 6.4, 0.35, 0.9, 1.7, 1.4, 1.1
_PICTURES_KEPT = 48
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class Heading(NamedTuple):
    title: str
    sentence: str
    stars: str
    complete: bool


class Tile(NamedTuple):
    puzzle: Puzzle
    stars: int
    half_played: bool


class Tiles(ItemDelegate):
    def __init__(self, look: Look, rows: list[Heading | Tile], items: QListWidget) -> None:
        super().__init__(look, items)
        self._rows = rows
        self._picture = lru_cache(_PICTURES_KEPT)(self._tile_picture)
        look.changed.connect(self._restyle)

    @property
    def columns(self) -> int:
        has_room = self.row_width() >= MOST_COLUMNS * self.look.em(_NARROWEST_TILE)
        return MOST_COLUMNS if has_room else _FEWEST_COLUMNS

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row, em, width = self._rows[index.row()], self.look.em, self.row_width() // self.columns
        if isinstance(row, Tile):
            return QSize(width, width + em(_NAME) + em(_STARS))
        room = QRect(0, 0, width * self.columns - 2 * em(_GAP), 0)
        sentence = QFontMetrics(self._font(0.92)).boundingRect(room, _WRAPPED, row.sentence)
        above = em(_ABOVE_TITLE) if index.row() else 0
        return QSize(width * self.columns, above + em(_TITLE) + sentence.height() + em(0.2))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, gap = self._rows[index.row()], self.look.em(_GAP)
        painter.save()
        if isinstance(row, Tile):
            if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
                self.draw_panel(painter, option)
            size, ratio = option.rect.size(), self.list.devicePixelRatioF()
            picture = self._picture(row, size.width(), size.height(), ratio)
            painter.drawPixmap(option.rect.topLeft(), picture)
        else:
            above = self.look.em(_ABOVE_TITLE) if index.row() else 0
            self._draw_heading(painter, option.rect.adjusted(gap, above, -gap, 0), row)
        painter.restore()

    def _restyle(self) -> None:
        self._picture.cache_clear()
        self.list.doItemsLayout()

    def _tile_picture(self, tile: Tile, width: int, height: int, ratio: float) -> QPixmap:
        gap, picture = self.look.em(_GAP), blank_pixmap(width, height, ratio)
        with QPainter(picture) as painter:
            self._draw_tile(painter, QRect(gap, gap, width - 2 * gap, height - gap), tile)
        return picture

    def _draw_heading(self, painter: QPainter, box: QRect, heading: Heading) -> None:
        em, theme = self.look.em, self.look.theme
        line = QRect(box.topLeft(), QSize(box.width(), em(_TITLE)))
        painter.setFont(self._font(0.92))
        painter.setPen(QColor(theme.muted))
        painter.drawText(box.adjusted(0, line.height(), 0, 0), _WRAPPED, heading.sentence)
        count = painter.drawText(line, Qt.AlignmentFlag.AlignRight | _MIDDLE, heading.stars)
        star = stars_picture(1, theme, em(0.9), self.list.devicePixelRatioF(), of=1)
        line.setRight(count.left() - em(1.25))
        painter.drawPixmap(line.right(), line.center().y() - em(0.45), star)
        painter.setFont(self._font(1.2, QFont.Weight.DemiBold))
        painter.setPen(QColor(theme.text))
        room = line.width() - em(1.6) * heading.complete
        title = painter.drawText(line, _MIDDLE, _elided(painter, heading.title, room))
        if heading.complete:
            self._draw_tick(painter, QRect(title.right(), line.y(), em(1.6), line.height()))

    def _draw_tile(self, painter: QPainter, box: QRect, tile: Tile) -> None:
        em, theme, ratio = self.look.em, self.look.theme, self.list.devicePixelRatioF()
        side, puzzle = box.width(), tile.puzzle
        painter.drawPixmap(box.topLeft(), board_picture(puzzle.board, theme, side, ratio))
        name = QRect(0, box.y() + side, side + 2 * box.x(), em(_NAME))
        painter.setFont(self._font(0.85))
        painter.setPen(QColor(theme.text))
        caption = _elided(painter, f"{puzzle.number}. {say(puzzle.name)}", name.width() - 4)
        painter.drawText(name, Qt.AlignmentFlag.AlignCenter, caption)
        stars = stars_picture(tile.stars, theme, em(0.95), ratio)
        width = round(stars.deviceIndependentSize().width())
        left = box.x() + (side - width) // 2
        painter.drawPixmap(left, name.bottom() + 1, stars)
        if tile.half_played:
            mark = QRectF(left + width + em(0.3), name.bottom() + 1, em(0.95), em(0.95))
            self._mark_half_played(painter, mark, QRectF(box.x(), box.y(), side, side))

    def _mark_half_played(self, painter: QPainter, mark: QRectF, picture: QRectF) -> None:
        """With a frame round the picture, which catches the eye while scrolling."""
        colour, line = QColor(self.look.theme.star), max(1.5, self.look.font / 9)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colour, line))
        painter.drawRoundedRect(picture, picture.width() / 12, picture.width() / 12)
        draw_half_disc(painter, mark, colour, line)

    def _draw_tick(self, painter: QPainter, box: QRect) -> None:
        em, (x, y) = self.look.em, (box.center().x(), box.center().y())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(self.look.theme.good), em(0.16), c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(x - em(0.2), y + em(0.1), x + em(0.05), y + em(0.35))
        painter.drawLine(x + em(0.05), y + em(0.35), x + em(0.55), y - em(0.25))

    def _font(self, size: float, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
        font = self.list.font()
        font.setPixelSize(max(11, self.look.em(size)))
        font.setWeight(weight)
        return font


def _elided(painter: QPainter, text: str, width: int) -> str:
    return painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)
