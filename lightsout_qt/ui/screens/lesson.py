"""The lessons: one task at a time on a board of their own, so the game in play is untouched."""

from PySide6.QtWidgets import QWidget

from lightsout_qt.core.teaching.lessons import Attempt, Guide, lessons
from lightsout_qt.ui.board.cases import Cases
from lightsout_qt.ui.board.marks import Marks
from lightsout_qt.ui.board.view import BoardView
from lightsout_qt.ui.parts.header import Header
from lightsout_qt.ui.parts.rows import ButtonRow, Segments
from lightsout_qt.ui.parts.status import StatusLine
from lightsout_qt.ui.parts.widgets import button
from lightsout_qt.ui.screens.board_screen import BoardScreen
from lightsout_qt.ui.screens.screen import Host
from lightsout_qt.ui.text.advice import advice
from lightsout_qt.ui.text.i18n import say, tr


class LessonScreen(BoardScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        look, session, go_back = host.look, host.session, host.back
        self._store, self._go_back = session.store, go_back
        self.header = Header(tr("Back"), go_back)
        self.chooser = Segments([""] * len(lessons()))
        self.view, self.cases = BoardView(look, self), Cases(look)
        self.status = StatusLine(look, 4)
        self.status.sentence.setObjectName("instruction")
        self.retry_button = button(tr("Try again"), lambda: self._open(self.lesson, self.step))
        self.next_button = button("", self._go_on, "primary")
        self.top.addWidget(self.header)
        self.top.addWidget(self.chooser)
        self.body.addWidget(self.view)
        self.bottom.addWidget(self.cases)
        self.bottom.addWidget(self.status)
        self.bottom.addWidget(ButtonRow(self.retry_button, self.next_button))
        QWidget.setTabOrder(self.chooser.buttons[-1], self.view)
        self.chooser.chosen.connect(self._open)
        self.view.pressed.connect(self._press)
        finished = self._store.finished_lessons()
        self._open(next((i for i, each in enumerate(lessons()) if each.key not in finished), 0))

    def take_focus(self) -> None:
        self.view.take_focus()

    def _open(self, lesson: int, step: int = 0) -> None:
        self.lesson, self.step = lesson, step
        self.attempt = Attempt.at(lessons()[lesson].tasks[step])
        self._refresh()
        self.view.take_focus()

    def _press(self, cell: int) -> None:
        if not self.attempt.allows(cell):
            self.status.say(
                f"{self._sentence()} {tr('For now, press only where there is a ring.')}"
            )
            self.view.pulse()
            return
        self.attempt = self.attempt.press(cell)
        if self.attempt.done and self._is_last_step():
            self._store.finish_lesson(lessons()[self.lesson].key)
        self._refresh()
        if self.attempt.done or self.attempt.failed:
            (self.next_button if self.attempt.done else self.retry_button).setFocus()

    def _is_last_step(self) -> bool:
        return self.step + 1 == len(lessons()[self.lesson].tasks)

    def _go_on(self) -> None:
        if not self._is_last_step():
            self._open(self.lesson, self.step + 1)
        elif self.lesson + 1 < len(lessons()):
            self._open(self.lesson + 1)
        else:
            self._go_back()

    def _refresh(self) -> None:
        attempt, finished = self.attempt, self._store.finished_lessons()
        self.header.set_title(say(lessons()[self.lesson].title))
        for index, (lesson, segment) in enumerate(
            zip(lessons(), self.chooser.buttons, strict=True)
        ):
            done = lesson.key in finished
            name = tr("Lesson {number}: {title}", number=index + 1, title=say(lesson.title))
            segment.setText(f"{index + 1} ✓" if done else str(index + 1))
            segment.setToolTip(name)
            segment.setAccessibleName(name)
            segment.setAccessibleDescription(tr("finished") if done else "")
        self.chooser.show_choice(self.lesson)
        over = attempt.done or attempt.failed
        self.view.display(attempt.board, self._marks(), interactive=not over)
        self.cases.display(
            attempt.board.rules, attempt.coach.cases if attempt.task.guide is Guide.COACH else ()
        )
        self.cases.setVisible(attempt.task.shows_cases)
        self.status.say(self._sentence())
        self.retry_button.setEnabled(bool(attempt.presses))
        self.next_button.setEnabled(attempt.done)
        if not self._is_last_step():
            self.next_button.setText(tr("Continue"))
        else:
            is_last = self.lesson + 1 == len(lessons())
            self.next_button.setText(tr("Play") if is_last else tr("Next lesson"))

    def _marks(self) -> Marks:
        attempt, guide = self.attempt, self.attempt.task.guide
        if attempt.done or attempt.failed:
            return Marks()
        row = attempt.coach.row if guide in (Guide.COACH, Guide.ROW_ONLY) else None
        if guide in (Guide.COACH, Guide.NEXT_RING):
            return Marks(hint=attempt.rings[0], row=row)
        return Marks(rings=attempt.rings, diamonds=attempt.task.pattern, row=row)

    def _sentence(self) -> str:
        attempt = self.attempt
        if attempt.done:
            return say(attempt.task.moral)
        if attempt.failed:
            return tr("Not quite. Choose Try again to reset the board.")
        if attempt.task.guide is Guide.COACH and attempt.presses:
            return advice(attempt.coach)
        return say(attempt.task.instruction)
