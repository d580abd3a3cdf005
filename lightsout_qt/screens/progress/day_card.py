"""The card beside a wide calendar."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QVBoxLayout, QWidget

from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.modes.daily_calendar import Day
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.screens.progress.month import (
    progress_text,
)
from lightsout_qt.widgets.basics import label
from lightsout_qt.widgets.i18n import say, tr, written_date
from lightsout_qt.widgets.icons import stars_picture
from lightsout_qt.widgets.labels import FittedLabel
from lightsout_qt.widgets.names import stars_in_words
from lightsout_qt.widgets.window_style import WindowStyle


class Preview(QWidget):
    """A still picture of a board. It looks playable, so it takes a click."""

    clicked = Signal()

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self.board: Board | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_inside = self.rect().contains(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and is_inside:
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.board:
            side = min(self.width(), self.height())
            picture = board_picture(
                self.board, self._window_style.theme, side, self.devicePixelRatioF()
            )
            corner = QRectF(self.rect()).center() - QPointF(side, side) / 2
            with QPainter(self) as painter:
                painter.drawPixmap(corner.toPoint(), picture)


class DayCard(QFrame):
    """A card with one day's board, and how it went."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self.setObjectName("card")
        self.title = FittedLabel("title")
        self.preview = Preview(window_style)
        self.stars = label()
        self.progress_text = FittedLabel()
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 12, 12, 12)
        column.addWidget(self.title)
        column.addWidget(self.preview, 1)
        column.addWidget(self.stars)
        column.addWidget(self.progress_text)

    def display(self, day: Day) -> None:
        em = self._window_style.em
        theme = self._window_style.theme
        when = written_date(day.mode.day)
        self.title.setText(tr("Today, {day}", day=when) if day.is_today else when)
        self.preview.board = day.mode.deal().board
        self.preview.update()
        self.stars.setPixmap(stars_picture(day.stars, theme, em(1.7), self.devicePixelRatioF()))
        self.stars.setAccessibleName(stars_in_words(day.stars))
        lines = [progress_text(day)]
        if day.record:
            lines.append(tr("Best: {score}", score=say(day.record.best.in_words())))
        self.progress_text.setFixedHeight(2 * self._window_style.line_height)
        self.progress_text.setText(". ".join(lines))
