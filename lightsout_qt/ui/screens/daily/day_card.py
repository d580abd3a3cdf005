"""Beside a wide calendar: one day's board, and how it went."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QVBoxLayout, QWidget

from lightsout_qt.core.modes.daily_calendar import Day
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.parts.icons import stars_picture
from lightsout_qt.ui.parts.labels import FittedLabel
from lightsout_qt.ui.parts.widgets import label
from lightsout_qt.ui.screens.daily.words import progress_text
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import say, tr, written_date
from lightsout_qt.ui.text.names import stars_in_words


class Preview(QWidget):
    """It looks like a board, so a click on it starts the game."""

    clicked = Signal()

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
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
            picture = board_picture(self.board, self._look.theme, side, self.devicePixelRatioF())
            corner = QRectF(self.rect()).center() - QPointF(side, side) / 2
            with QPainter(self) as painter:
                painter.drawPixmap(corner.toPoint(), picture)


class DayCard(QFrame):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.setObjectName("card")
        self.title, self.preview = FittedLabel("title"), Preview(look)
        self.stars, self.progress_text = label(), FittedLabel()
        self._column = QVBoxLayout(self)
        for widget in (self.title, self.preview, self.stars, self.progress_text):
            self._column.addWidget(widget, int(widget is self.preview))

    def display(self, day: Day) -> None:
        em, theme, when = self._look.em, self._look.theme, written_date(day.mode.day)
        self._column.setContentsMargins(*[em(0.8)] * 4)
        self._column.setSpacing(em(0.5))
        self.title.setText(tr("Today, {day}", day=when) if day.is_today else when)
        self.preview.board = day.mode.deal().board
        self.preview.update()
        self.stars.setPixmap(stars_picture(day.stars, theme, em(1.7), self.devicePixelRatioF()))
        self.stars.setAccessibleName(stars_in_words(day.stars))
        lines = [progress_text(day)]
        if day.record:
            lines.append(tr("Best: {score}", score=say(day.record.best.in_words())))
        self.progress_text.setText(". ".join(lines))
