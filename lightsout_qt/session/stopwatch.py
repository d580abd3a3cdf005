"""The time spent on a game. It needs no ticks, so an idle window uses no processor."""

from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal


class Stopwatch(QObject):
    """A clock that counts up, or down to a limit."""

    ran_out = Signal()
    running_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.now = monotonic
        self._banked = 0.0
        self._since: float | None = None
        self._limit: int | None = None
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self.ran_out)

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def milliseconds(self) -> int:
        return round(1000 * self._seconds())

    @property
    def seconds_shown(self) -> int:
        """The time played, or with a limit the time left."""
        played = int(self._seconds())
        return played if self._limit is None else max(0, self._limit - played)

    def reset(self, milliseconds: int, limit_in_seconds: int | None) -> None:
        self._banked = milliseconds / 1000
        self._limit = limit_in_seconds
        self._since = self.now() if self.running else None
        self._set_alarm()

    def run(self, running: bool) -> None:
        if running != self.running:
            self._banked = self._seconds()
            self._since = self.now() if running else None
            self._set_alarm()
            self.running_changed.emit()

    def _seconds(self) -> float:
        if self._since is None:
            return self._banked
        return self._banked + self.now() - self._since

    def _set_alarm(self) -> None:
        self._alarm.stop()
        if self.running and self._limit is not None:
            self._alarm.start(max(0, 1000 * self._limit - self.milliseconds + 1))
