"""Learn: the seven lessons, how many are finished, and one button to go on."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from lightsout_qt.board.painting import pen
from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.mode import Link
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.teaching.lessons import Lesson, learning_progress, lessons, next_to_learn
from lightsout_qt.core.teaching.lessons.run import LessonRun
from lightsout_qt.screens.learn.lesson_screen import open_lesson, saved_run, step_in_words
from lightsout_qt.screens.screen import PageScreen, ScreenContext
from lightsout_qt.widgets.basics import Button, button, label, scrolling
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.icons import draw_tick
from lightsout_qt.widgets.window_style import WindowStyle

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


# In text heights.
_WIDEST = 44
_TICK = 2.4
_INSET = 0.35


class LessonRow(Button):
    """A lesson's picture, its name, and a tick once it is finished."""

    def __init__(self, window_style: WindowStyle, lesson: Lesson) -> None:
        super().__init__("")
        self._window_style = window_style
        self.lesson = lesson
        self._finished = self._is_next = False
        number = lessons().index(lesson) + 1
        title = say(lesson.title)
        self.setAccessibleName(tr("Lesson {number}: {title}", number=number, title=title))
        self._title = label(f"{number}. {title}", "strong", centred=False)
        self._summary = label(style="muted", centred=False)
        self._words = QVBoxLayout(self)
        self._words.setSpacing(0)
        self._words.addStretch()
        for each in (self._title, self._summary):
            each.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._words.addWidget(each)
        self._words.addStretch()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        window_style.changed.connect(self._restyle)
        self._restyle()

    def show_state(self, run: LessonRun | None, *, finished: bool, is_next: bool) -> None:
        self._finished = finished
        self._is_next = is_next
        summary = step_in_words(run) if run and not run.finished else say(self.lesson.summary)
        self._summary.setText(summary)
        self.setAccessibleDescription(f"{tr('finished')}. {summary}" if finished else summary)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        em = self._window_style.em
        theme = self._window_style.theme
        side = self._picture_side
        lit, rings = _PICTURES[self.lesson.key]
        board = Board(CLASSIC, tuple(int(cell in lit) for cell in range(CLASSIC.size)))
        picture = board_picture(board, theme, side, self.devicePixelRatioF(), rings)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(em(_INSET), (self.height() - side) // 2, picture)
            sign = QPointF(self.width() - em(_TICK / 2), self.height() / 2)
            if self._finished:
                draw_tick(painter, sign, self._window_style)
            else:
                painter.translate(sign)
                painter.scale(em(1) / 20, em(1) / 20)
                painter.setPen(pen(QColor(theme.link if self._is_next else theme.muted), 3))
                painter.drawPolyline([QPointF(-3, -7), QPointF(4, 0), QPointF(-3, 7)])

    @property
    def _picture_side(self) -> int:
        return self._window_style.em(3.7 if self._window_style.wide else 3.1)

    def _restyle(self) -> None:
        em = self._window_style.em
        self._words.setContentsMargins(self._picture_side + em(1), 3, em(_TICK), 3)
        self.setMinimumHeight(self._picture_side + 2 * em(_INSET))


class LearnScreen(PageScreen):
    """The list scrolls where the window is too low for it."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context, _WIDEST)
        self._store = context.session.store
        self._progress = label(style="muted", wrap=False)
        self.rows = [LessonRow(self.window_style, lesson) for lesson in lessons()]
        self._list = QVBoxLayout(page := QWidget())
        self._list.setContentsMargins(0, 0, 0, 0)
        for row in self.rows:
            row.clicked.connect(partial(open_lesson, context, row.lesson))
            self._list.addWidget(row)
        self.go_on = button("", self._go_on, "primary")
        column = self.column
        column.addLayout(heading := QHBoxLayout())
        heading.addWidget(label(tr("Learn"), "headline", centred=False, wrap=False), 1)
        heading.addWidget(self._progress)
        column.addWidget(scrolling(page), 1)
        column.addWidget(self.go_on)
        self._store.refresh()
        self._store.progress_changed.connect(self._refresh)
        self._refresh()

    def take_focus(self) -> None:
        self.go_on.setFocus()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._store.refresh()  # Another window may have finished a lesson.
            self._store.progress_changed.emit()
        return super().event(event)

    def _go_on(self) -> None:
        if lesson := next_to_learn(self._store.finished_lessons()):
            open_lesson(self.context, lesson)
        else:
            self.context.follow(Link(Message("Play"), Place.PLAY))

    def _refresh(self) -> None:
        finished = self._store.finished_lessons()
        following = next_to_learn(finished)
        self._progress.setText(say(learning_progress(finished)))
        for row in self.rows:
            lesson = row.lesson
            run = saved_run(self._store, row.lesson)
            row.show_state(run, finished=lesson.key in finished, is_next=lesson == following)
        if not following:
            self.go_on.setText(tr("Play"))
        elif finished or saved_run(self._store, following):
            self.go_on.setText(tr("Continue"))
        else:
            self.go_on.setText(tr("Start the first lesson"))
        self.go_on.setAccessibleDescription(say(following.title) if following else "")
