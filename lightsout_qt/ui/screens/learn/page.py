"""Learn: the seven lessons, how many are finished, and one button to go on."""

from functools import partial

from PySide6.QtCore import QEvent, QRect, Qt

from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Link, Place
from lightsout_qt.core.teaching.lessons import Lesson, learning_progress, lessons, next_to_learn
from lightsout_qt.ui.parts.rows import calls_for_arranging
from lightsout_qt.ui.parts.widgets import button, label
from lightsout_qt.ui.screens import routes
from lightsout_qt.ui.screens.learn.row import LessonRow
from lightsout_qt.ui.screens.screen import Host, Screen
from lightsout_qt.ui.text.i18n import say, tr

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
        self._store.file.catch_up()
        self._store.progress_changed.connect(self._refresh)
        self.look.changed.connect(self._arrange)
        self._refresh()

    def take_focus(self) -> None:
        self.go_on.setFocus()

    def event(self, event: QEvent) -> bool:
        if calls_for_arranging(event):
            self._arrange()
        elif event.type() == QEvent.Type.WindowActivate:
            self._store.file.catch_up()  # Another window may have finished a lesson.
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
