"""A lesson in progress, and how it is kept in the settings."""

import secrets

from PySide6.QtCore import QObject, Signal

from lightsout_qt.core.teaching.lessons import Lesson
from lightsout_qt.core.teaching.lessons.run import History, LessonRun
from lightsout_qt.core.teaching.lessons.task import Attempt
from lightsout_qt.storage.store import Store


class LessonModel(QObject):
    """One go through a lesson, from where it was left. It saves each move, and the finish."""

    changed = Signal()

    def __init__(self, store: Store, lesson: Lesson, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store = store
        self.run = saved_run(store, lesson) or LessonRun.of(lesson, secrets.randbits(32))

    @property
    def attempt(self) -> Attempt:
        return self.run.attempt

    def move(self, move: int) -> None:
        """Presses a lamp, or lays a quiet pattern where the task is to try those."""
        self._take(self.attempt.after(move))

    def undo(self) -> None:
        self._take(self.attempt.undo())

    def show_help(self) -> None:
        self._take(self.attempt.with_help())

    def retry(self) -> None:
        self._adopt(self.run.again())

    def go_on(self) -> None:
        """Goes to the next step, or to another board if this one did not pass."""
        self._adopt(self.run.onward())

    def _take(self, attempt: Attempt) -> None:
        self._adopt(self.run._replace(attempt=attempt))

    def _adopt(self, run: LessonRun) -> None:
        self.run = run
        _save(self._store, run.lesson, run.history if run.begun else [])
        if run.finished:
            self._store.finish_lesson(run.lesson.key)
        self.changed.emit()


def saved_run(store: Store, lesson: Lesson) -> LessonRun | None:
    """The lesson as it was left, if it was begun."""
    return LessonRun.resumed(lesson, store.remembered.lesson_runs.get(lesson.key, []))


def rewind_if_finished(store: Store, lesson: Lesson) -> None:
    """Makes a lesson that was taken to its end begin again. It still counts as finished."""
    run = saved_run(store, lesson)
    if run and run.finished:
        _save(store, lesson, [])


def _save(store: Store, lesson: Lesson, history: History) -> None:
    store.remember(lesson_runs={**store.remembered.lesson_runs, lesson.key: history})
