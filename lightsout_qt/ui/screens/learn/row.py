"""A lesson's line on the Learn page: its picture, its name, and a tick once it is finished."""

from PySide6.QtCore import QEvent, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.teaching.lessons import Lesson, lessons
from lightsout_qt.ui.board.ink import pen
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.parts.rows import calls_for_arranging
from lightsout_qt.ui.parts.widgets import Button, label
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import say, tr

# For each lesson, the lit lamps and the rings of its picture.
_PICTURES = {
    "press": ((7, 11, 12, 13, 17), (12,)),
    "order": ((1, 5, 6, 7, 11, 13, 17, 18, 19, 23), (6, 18)),
    "chasing": ((6, 8, 10, 12, 17, 19, 21), (11, 13)),
    "last-row": ((20, 21, 22), (1,)),
    "alone": ((0, 2, 3, 6, 9, 10, 12, 13, 16, 19, 22, 23), ()),
    "shortening": ((), (0, 2, 4, 5, 7, 9, 15, 17, 19, 20, 22, 24)),
    "minimum": ((0, 1, 3, 4, 5, 7, 9, 11, 12, 13, 17), (0, 4, 12)),
}


class LessonRow(Button):
    def __init__(self, look: Look, lesson: Lesson, parent: QWidget) -> None:
        super().__init__("", parent)
        self._look, self.lesson = look, lesson
        self._finished = self._is_next = False
        number, title = lessons().index(lesson) + 1, say(lesson.title)
        self.setAccessibleName(tr("Lesson {number}: {title}", number=number, title=title))
        self._title = label(f"{number}. {title}", centred=False, wrap=False)
        self._title.setStyleSheet("font-weight: 600;")
        self._summary = label(say(lesson.summary), "caption", centred=False, wrap=False)
        for each in (self._title, self._summary):
            each.setParent(self)
            each.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_state(self, *, finished: bool, is_next: bool) -> None:
        self._finished, self._is_next = finished, is_next
        summary = self._summary.text()
        self.setAccessibleDescription(f"{tr('finished')}. {summary}" if finished else summary)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return self._title.sizeHint()

    def event(self, event: QEvent) -> bool:
        if calls_for_arranging(event):
            self._arrange()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        em, theme, inset = self._look.em, self._look.theme, self._inset
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(inset, inset, self._picture(self.height() - 2 * inset))
            painter.translate(self.width() - em(1.3), self.height() / 2)
            painter.scale(em(1) / 20, em(1) / 20)
            if self._finished:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.good))
                painter.drawEllipse(QPointF(), 14, 14)
                painter.setPen(pen(QColor(theme.surface), 3.5))
                painter.drawPolyline([QPointF(-6, 1), QPointF(-2, 5), QPointF(6, -5)])
            else:
                painter.setPen(pen(QColor(theme.link if self._is_next else theme.muted), 3))
                painter.drawPolyline([QPointF(-3, -7), QPointF(4, 0), QPointF(-3, 7)])

    @property
    def _inset(self) -> int:
        return max(3, self.height() // 9)

    def _picture(self, side: int) -> QPixmap:
        lit, rings = _PICTURES[self.lesson.key]
        board = Board(CLASSIC, tuple(int(cell in lit) for cell in range(CLASSIC.size)))
        return board_picture(board, self._look.theme, side, self.devicePixelRatioF(), rings)

    def _arrange(self) -> None:
        """The summary gives way where there is no room for it."""
        left = self.height() + self._inset
        room = QRect(left, 0, self.width() - left - self._look.em(2.2), self.height())
        title, summary = self._title.sizeHint(), self._summary.sizeHint()
        fits = summary.width() <= room.width() and title.height() + summary.height() < room.height()
        top = (room.height() - title.height() - fits * summary.height()) // 2
        self._title.setGeometry(left, top, room.width(), title.height())
        self._summary.setGeometry(left, top + title.height(), room.width(), summary.height())
        self._summary.setVisible(fits)
