"""Background tasks, which keep slow work such as solving off the GUI thread."""

import threading
from collections.abc import Callable
from threading import Event, Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver import CancelCheck, Solution, TimedOut, solve
from lightsout_qt.core.solver.equations import system_for

Result = TypeVar("Result")

_THREAD_NAME = "search"
# The largest boards that are solved within a frame: by chasing, and by elimination alone.
_MOST_CELLS = 64
_MOST_CELLS_TO_ELIMINATE = 36
_POLL_MS = 10  # Under a frame, so that a result is never shown late.


def fits_in_a_frame(rules: Rules) -> bool:
    """Whether solving and dealing take a few milliseconds at most."""
    # Where order matters, most positions are quick, but only the search itself can tell which.
    if rules.cell_count > _MOST_CELLS or not rules.plain_presses:
        return False
    if rules in PRESETS.values():
        return True
    # Chasing leaves most presses of these shapes to elimination.
    dense = rules.shape in (Shape.MATRIX, Shape.ROW_COLUMN)
    if dense and rules.cell_count > _MOST_CELLS_TO_ELIMINATE:
        return False
    # Other small games with several solutions can need a search for their hardest level.
    five_by_five = (rules.rows, rules.columns, rules.shape, rules.wrap) == (5, 5, Shape.PLUS, False)
    like_classic = five_by_five and rules.full_grid and rules.itself and rules.states <= 3
    return like_classic or system_for(rules).solution_count == 1


def solve_in_time(board: Board, cancelled: CancelCheck) -> Solution | None:
    """The board's solution, or None if time runs out with neither an answer nor a proof."""
    try:
        return solve(board, cancelled=cancelled)
    except TimedOut:
        return None


def start_thread(run: Callable[[], None]) -> None:
    # A daemon, so that quitting never waits for work that cannot be cancelled.
    Thread(target=run, name=_THREAD_NAME, daemon=True).start()


def is_any_thread_working() -> bool:
    """Whether a search still runs, even one that was cancelled."""
    return any(thread.name == _THREAD_NAME for thread in threading.enumerate())


class _Job:
    """One piece of work on its thread, and its outcome."""

    def __init__(self, work: Callable[[CancelCheck], object]) -> None:
        self._work = work
        self.cancelled = Event()
        self.is_finished = False
        self.result: object = None
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            self.result = self._work(self.cancelled.is_set)
        except Exception as error:
            self.error = error
        self.is_finished = True


class BackgroundTask(QObject):
    """Runs one piece of work at a time on a thread, and hands its result to the GUI thread.

    The thread never touches Qt. A timer collects the result.
    """

    busy_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: tuple[_Job, Callable[[Any], None]] | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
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
        """Drop any earlier work, and give `done` the result. `instant` work needs no thread."""
        self.cancel()
        if instant:
            done(work(lambda: False))
            return
        job = _Job(work)
        self._running = job, done
        start_thread(job.run)
        self._timer.start()
        self.busy_changed.emit()

    def cancel(self) -> None:
        if self._running:
            job, _ = self._running
            job.cancelled.set()
            self._finish()

    def _collect(self) -> None:
        if self._running and self._running[0].is_finished:
            job, done = self._running
            self._finish()
            if job.error:
                raise job.error
            done(job.result)

    def _finish(self) -> None:
        self._running = None
        self._timer.stop()
        self.busy_changed.emit()
