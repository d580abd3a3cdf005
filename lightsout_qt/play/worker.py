"""Runs the solver off the GUI thread, one search at a time."""

from collections.abc import Callable
from threading import Event, Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from lightsout_qt.core.solver import CancelCheck

Result = TypeVar("Result")


class _Job(Thread):
    def __init__(self, work: Callable[[CancelCheck], object]) -> None:
        # A daemon, so that closing the window never waits for a search to notice.
        super().__init__(daemon=True)
        self._work = work
        self.cancelled = Event()
        self.result: object = None
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            self.result = self._work(self.cancelled.is_set)
        except Exception as error:
            self.error = None if self.cancelled.is_set() else error


class Search(QObject):
    """Starting a search drops the one before. The worker never touches Qt: a timer collects."""

    busy_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: tuple[_Job, Callable[[Any], None]] | None = None
        self._timer = QTimer(self, interval=10)
        self._timer.timeout.connect(self._collect)

    @property
    def busy(self) -> bool:
        return self._running is not None

    def start(
        self,
        work: Callable[[CancelCheck], Result],
        done: Callable[[Result], None],
        *,
        instant: bool,
    ) -> None:
        self.cancel()
        if instant:
            done(work(lambda: False))
            return
        self._running = _Job(work), done
        self._running[0].start()
        self._timer.start()
        self.busy_changed.emit()

    def cancel(self) -> None:
        if self._running:
            self._running[0].cancelled.set()
            self._finish()

    def _collect(self) -> None:
        if self._running and not self._running[0].is_alive():
            job, done = self._running
            self._finish()
            if job.error:
                raise job.error
            done(job.result)

    def _finish(self) -> None:
        self._running = None
        self._timer.stop()
        self.busy_changed.emit()
