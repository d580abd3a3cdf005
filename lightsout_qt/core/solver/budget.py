"""How long a search may run, and how it reports to whoever waits for it."""

from collections.abc import Callable
from math import inf
from time import monotonic
from typing import ClassVar

Progress = Callable[[float], None]
CancelCheck = Callable[[], bool]
Checkpoint = Callable[[], None]

_WEIGHING_OVERRUN = 16
"""A weighing that is cut short still beats more guessing, once it has seen one part in so many."""
_LEAST_PROGRESS = 0.005
"""The smallest step that is reported, so that a search does not flood the window with signals."""


class Cancelled(Exception):
    """The caller no longer wants the answer."""


class TimedOut(TimeoutError):
    """The time limit passed before it was known whether the board has a solution."""


class TooLarge(TimedOut):
    """More time would not help: the puzzle is past what can be searched."""


def stop_if(cancelled: CancelCheck | None) -> None:
    """Raise `Cancelled` if the caller has asked for that."""
    if cancelled is not None and cancelled():
        raise Cancelled


class Budget:
    """The time that a search has, and the means to cancel it and to report its progress."""

    clock: ClassVar[Callable[[], float]] = monotonic
    """Every time limit reads this clock, so that tests can put in one that ignores the load."""

    def __init__(
        self,
        seconds: float = inf,
        progress: Progress | None = None,
        cancelled: CancelCheck | None = None,
    ) -> None:
        self._start = Budget.clock()
        self._seconds = seconds
        self._progress = progress
        self.cancelled = cancelled
        self._stages = 1
        self._stage = 0
        self._stage_start = self._start
        self._stage_seconds = seconds
        self._reported = 0.0

    def begin_stage(self, stage: int, stages: int) -> None:
        """Give the next of several searches an equal share of the time that is left."""
        self._stage = stage
        self._stages = stages
        self._stage_start = Budget.clock()
        self._stage_seconds = (self._start + self._seconds - self._stage_start) / (stages - stage)

    def share(self, seconds: float) -> "Budget":
        """A budget for a first step, of at most this much of the time that is left."""
        return Budget(min(seconds, self.seconds_left), cancelled=self.cancelled)

    @property
    def seconds_left(self) -> float:
        return self._stage_start + self._stage_seconds - Budget.clock()

    @property
    def seconds_worth_weighing(self) -> float:
        """The longest weighing of all solutions that is still worth beginning."""
        return _WEIGHING_OVERRUN * self.seconds_left

    def checkpoint(self, *, timed: bool) -> Checkpoint:
        """A check for work that has no result until it ends. It raises to stop that work."""

        def check() -> None:
            stop_if(self.cancelled)
            if timed and not self.allows_more():
                raise TimedOut("The time limit passed before the puzzle could be set up.")

        return check

    def allows_more(self, done: float = 0.0) -> bool:
        """Whether to go on, given the fraction of this stage that is `done`."""
        stop_if(self.cancelled)
        left = self.seconds_left
        if left <= 0:
            return False
        if self._progress is not None:
            spent = (Budget.clock() - self._stage_start) / self._stage_seconds
            overall = min(1.0, (self._stage + max(done, spent)) / self._stages)
            if overall >= self._reported + _LEAST_PROGRESS:
                self._reported = overall
                self._progress(overall)
        return True


UNLIMITED = Budget()
