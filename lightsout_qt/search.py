"""Runs the solver off the GUI thread, one search at a time."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

Result = TypeVar("Result")
IsCancelled = Callable[[], bool]


class Search(QObject):
    """Starting a search drops the one before. The worker never touches Qt: a timer collects."""

    busy_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._stop = Event()
        self._running: tuple[Future[Any], Callable[[Any], None]] | None = None
        self._timer = QTimer(self, interval=10)
        self._timer.timeout.connect(self._collect)

    @property
    def busy(self) -> bool:
        return self._running is not None

    def start(
        self,
        work: Callable[[IsCancelled], Result],
        done: Callable[[Result], None],
        *,
        instant: bool,
    ) -> None:
        self.cancel()
        if instant:
            done(work(lambda: False))
            return
        self._stop = Event()
        self._running = self._worker.submit(work, self._stop.is_set), done
        self._timer.start()
        self.busy_changed.emit()

    def cancel(self) -> None:
        if self._running:
            self._stop.set()
            self._running[0].cancel()
            self._finish()

    def _collect(self) -> None:
        if self._running and self._running[0].done():
            future, done = self._running
            self._finish()
            done(future.result())

    def _finish(self) -> None:
        self._running = None
        self._timer.stop()
        self.busy_changed.emit()
