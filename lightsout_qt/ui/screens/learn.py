"""Learn: the seven lessons, how many are finished, and one button to go on."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.mode import Link
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.teaching.lessons import Lesson, learning_progress, lessons, next_to_learn
from lightsout_qt.ui.board.painting import pen
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.parts.rows import calls_for_arranging
from lightsout_qt.ui.parts.widgets import Button, button, label
from lightsout_qt.ui.screens import routes
from lightsout_qt.ui.screens.screen import Host, Screen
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


# In text heights.
_WIDEST, _TALLEST_ROW, _HEADING = 44, 5.0, 2.3


class LearnScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._store = host.session.store
        self._heading = label(tr("Learn"), "headline", centred=False, wrap=False)
        self._progress = label("", "muted", centred=False, wrap=False)
        self._progress.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for each in (self._heading, self._progress):
            each.setParent(self)
        self.rows = [LessonRow(self.look, lesson, self) for lesson in lessons()]
        for row in self.rows:
            row.clicked.connect(partial(self._open, row.lesson))
        self.go_on = button("", self._go_on, "primary")
        self.go_on.setParent(self)
        self._store.refresh()
        self._store.progress_changed.connect(self._refresh)
        self.look.changed.connect(self._arrange)
        self._refresh()

    def take_focus(self) -> None:
        self.go_on.setFocus()

    def event(self, event: QEvent) -> bool:
        if calls_for_arranging(event):
            self._arrange()
        elif event.type() == QEvent.Type.WindowActivate:
            self._store.refresh()  # Another window may have finished a lesson.
            self._store.progress_changed.emit()
        return super().event(event)

    def _open(self, lesson: Lesson) -> None:
        self.host.go(routes.lesson(lesson))

    def _go_on(self) -> None:
        if lesson := next_to_learn(self._store.finished_lessons()):
            self._open(lesson)
        else:
            self.host.follow(Link(Message("Play"), Place.PLAY))

    def _refresh(self) -> None:
        finished = self._store.finished_lessons()
        following = next_to_learn(finished)
        self._progress.setText(say(learning_progress(finished)))
        for row in self.rows:
            row.show_state(finished=row.lesson.key in finished, is_next=row.lesson == following)
        if not following:
            self.go_on.setText(tr("Play"))
        else:
            self.go_on.setText(tr("Continue") if finished else tr("Start the first lesson"))
        self.go_on.setAccessibleDescription(say(following.title) if following else "")

    def _arrange(self) -> None:
        em, count = self.look.em, len(self.rows)
        margin, gap = em(0.8 if self.look.wide else 0.5), em(0.5 if self.look.wide else 0.3)
        width = min(self.width() - 2 * margin, em(_WIDEST))
        heading, last = em(_HEADING), self.go_on.sizeHint().height()
        spare = self.height() - heading - last - margin - gap
        pitch = min(spare // count, em(_TALLEST_ROW))
        line = QRect((self.width() - width) // 2, (spare - count * pitch) // 3, width, heading)
        words = line.adjusted(em(0.3), 0, -em(0.3), 0)
        self._heading.setGeometry(words.adjusted(0, 0, -words.width() // 2, 0))
        self._progress.setGeometry(words.adjusted(words.width() // 2, 0, 0, 0))
        top = line.top() + heading
        for index, row in enumerate(self.rows):
            row.setGeometry(line.left(), top + index * pitch, width, pitch - gap)
        self.go_on.setGeometry(line.left(), top + count * pitch + gap, width, last)
