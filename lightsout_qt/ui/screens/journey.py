"""The journey's puzzles as a grid of thumbnails with their stars."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyleOptionViewItem

from lightsout_qt.core.modes.journey import JourneyMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.solver import solve
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.parts.header import Header
from lightsout_qt.ui.parts.stars import stars_picture
from lightsout_qt.ui.parts.widgets import label, named
from lightsout_qt.ui.screens.board_screen import BoardScreen
from lightsout_qt.ui.screens.delegate import Index, ItemDelegate
from lightsout_qt.ui.screens.screen import Host
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import tr
from lightsout_qt.ui.text.names import stars_in_words

_MOST_COLUMNS = 12


class Tiles(ItemDelegate):
    def __init__(self, look: Look, puzzles: list[tuple[Board, int]], grid: QListWidget) -> None:
        super().__init__(look, grid)
        self._puzzles = puzzles

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        room = self.row_width()
        width = room // max(1, min(room // self.look.em(5.6), _MOST_COLUMNS))
        return QSize(width, width + self.look.em(1.2))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        board, stars = self._puzzles[index.row()]
        em, theme, ratio = self.look.em, self.look.theme, self.list.devicePixelRatioF()
        tile, gap = option.rect, em(0.4)
        side = tile.width() - 2 * gap
        self.draw_panel(painter, option)
        left, top = tile.x() + gap, tile.y() + gap
        painter.drawPixmap(left, top, board_picture(board, theme, side, ratio))
        caption = QRect(left, top + side, side, em(1.4))
        painter.setPen(QColor(theme.muted))
        painter.setFont(self.list.font())
        painter.drawText(caption, Qt.AlignmentFlag.AlignVCenter, str(index.row() + 1))
        earned = stars_picture(stars, theme, em(0.85), ratio)
        width = round(earned.deviceIndependentSize().width())
        painter.drawPixmap(caption.right() - width, caption.y() + em(0.25), earned)


class JourneyScreen(BoardScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        look, session, go_back = host.look, host.session, host.back
        self._session = session
        self.grid = named(QListWidget(), tr("Puzzles"))
        self.grid.setViewMode(QListWidget.ViewMode.IconMode)
        self.grid.setMovement(QListWidget.Movement.Static)
        self.grid.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.grid.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        puzzles = []
        for number, board in enumerate(session.context.journey(), 1):
            minimum, best = len(solve(board).presses), JourneyMode(board).best(session.store.file)
            stars = sum(best.stars) if best else 0
            puzzles.append((board, stars))
            name = tr("Puzzle {number}", number=number)
            details = tr("Minimum: {count}", count=minimum)
            QListWidgetItem(f"{name}, {stars_in_words(stars)}", self.grid).setToolTip(details)
        self.grid.setItemDelegate(Tiles(look, puzzles, self.grid))
        earned = sum(stars for _, stars in puzzles)
        total = tr("Stars: {earned} of {total}", earned=earned, total=3 * len(puzzles))
        self.top.addWidget(Header(tr("Back"), go_back, tr("Journey")))
        self.body.addWidget(self.grid)
        self.bottom.addWidget(label(total, "muted"))

        unsolved = next((row for row, (_, stars) in enumerate(puzzles) if not stars), 0)
        self.grid.setCurrentRow(unsolved)
        self.grid.itemClicked.connect(self._play)
        self.on_enter(self.grid, self._play)

    def take_focus(self) -> None:
        self.grid.setFocus()
        self.grid.scrollToItem(self.grid.currentItem())

    def _play(self) -> None:
        self._session.play(JourneyMode(self._session.context.journey()[self.grid.currentRow()]))
