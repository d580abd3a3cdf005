"""The journey's puzzles as a grid of thumbnails with their stars."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from lightsout_qt.core.board import Board
from lightsout_qt.core.solver import solve
from lightsout_qt.i18n import tr
from lightsout_qt.session import JOURNEY, Session
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.look import Look
from lightsout_qt.ui.names import stars_in_words
from lightsout_qt.ui.screens.screen import Header, Screen
from lightsout_qt.ui.stars import stars_picture
from lightsout_qt.ui.widgets import label, named

_SCROLL_BAR = 12
Index = QModelIndex | QPersistentModelIndex


class Tiles(QStyledItemDelegate):
    def __init__(self, look: Look, puzzles: list[tuple[Board, int]], grid: QListWidget) -> None:
        super().__init__(grid)
        self._look, self._puzzles, self._grid = look, puzzles, grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        room = self._grid.width() - _SCROLL_BAR
        width = room // max(1, room // self._look.em(5.6))
        return QSize(width, width + self._look.em(1.2))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        board, stars = self._puzzles[index.row()]
        em, theme, ratio = self._look.em, self._look.theme, self._grid.devicePixelRatioF()
        tile, gap = option.rect, em(0.4)
        side = tile.width() - 2 * gap
        style = self._grid.style()
        style.drawPrimitive(
            QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, self._grid
        )
        left, top = tile.x() + gap, tile.y() + gap
        painter.drawPixmap(left, top, board_picture(board, theme, side, ratio))
        caption = QRect(left, top + side, side, em(1.4))
        painter.setPen(QColor(theme.muted))
        painter.setFont(self._grid.font())
        painter.drawText(caption, Qt.AlignmentFlag.AlignVCenter, str(index.row() + 1))
        earned = stars_picture(stars, theme, em(0.85), ratio)
        width = round(earned.deviceIndependentSize().width())
        painter.drawPixmap(caption.right() - width, caption.y() + em(0.25), earned)


class JourneyScreen(Screen):
    def __init__(
        self, look: Look, parent: QWidget, session: Session, go_back: Callable[[], None]
    ) -> None:
        super().__init__(look, parent)
        self._session = session
        self.grid = named(QListWidget(), tr("Puzzles"))
        self.grid.setViewMode(QListWidget.ViewMode.IconMode)
        self.grid.setMovement(QListWidget.Movement.Static)
        self.grid.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.grid.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.grid.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        puzzles = []
        for number, board in enumerate(session.journey, 1):
            minimum, best = len(solve(board).presses), session.store.best(board, JOURNEY)
            stars = best.stars(minimum) if best else 0
            puzzles.append((board, stars))
            name = tr("Puzzle {number}", number=number)
            details = tr("Minimum: {count}", count=minimum)
            QListWidgetItem(f"{name}, {stars_in_words(stars)}", self.grid).setToolTip(details)
        self.grid.setItemDelegate(Tiles(look, puzzles, self.grid))
        earned = sum(stars for _, stars in puzzles)
        total = tr("Stars: {earned} of {total}", earned=earned, total=3 * len(puzzles))
        self.top.addWidget(Header(tr("Back"), go_back, tr("Journey")))
        self.top.addWidget(self.grid, 1)
        self.bottom.addWidget(label(total, "muted"))
        self.share_height(top=1, body=0)

        unsolved = next((row for row, (_, stars) in enumerate(puzzles) if not stars), 0)
        self.grid.setCurrentRow(session.journey_number - 1 if session.journey_number else unsolved)
        self.grid.itemClicked.connect(self._play)
        self.on_enter(self.grid, self._play)

    def take_focus(self) -> None:
        self.grid.setFocus()
        self.grid.scrollToItem(self.grid.currentItem())

    def _play(self) -> None:
        self._session.play_journey(self._session.journey[self.grid.currentRow()])
