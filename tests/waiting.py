"""Time and background tasks, run by the tests so that no result depends on the machine's speed.

After `take_over_time`, no timer fires and no animation or stopwatch moves by itself, and a task
gets no thread. `settle` does all that would happen within a frame or two, and `flush_delays` lets
the longer delays run out.
"""

import time
from contextlib import contextmanager
from weakref import WeakKeyDictionary, WeakSet

from PySide6.QtCore import QAbstractEventDispatcher, QEvent, QEventLoop, QTimer, QVariantAnimation
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from lightsout_qt import worker
from lightsout_qt.session import stopwatch

SHORT_MS = 30
"""A delay up to this long only lets a frame be drawn first."""
STEP_MS = 50
NEVER_MS = 2**31 - 1
MOST_TURNS = 10_000


class _World:
    """The time, and all that waits for it."""

    def __init__(self):
        self.now_ms = 0
        self.due_ms = WeakKeyDictionary()
        self.animations = WeakSet()
        self.tasks = []
        self.tasks_are_held = False


world = _World()


def take_over_time():
    start_timer, start_animation = QTimer.start, QVariantAnimation.start

    def start_without_firing(timer, milliseconds=None):
        if milliseconds is None:
            milliseconds = getattr(timer, "delay_ms", timer.interval())
        timer.delay_ms = milliseconds
        world.due_ms[timer] = world.now_ms + milliseconds
        start_timer(timer, NEVER_MS)

    def start_paused(animation):
        start_animation(animation)
        animation.pause()
        world.animations.add(animation)

    QTimer.start = start_without_firing
    QVariantAnimation.start = start_paused
    stopwatch.monotonic = lambda: world.now_ms / 1000
    worker.start_thread = world.tasks.append


def settle():
    """The one wait. It ends when no event, task or short delay is pending."""
    dispatcher = QAbstractEventDispatcher.instance()
    for _ in range(MOST_TURNS):
        had_events = dispatcher.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if not (had_events or _run_tasks() | _fire_short_delays()):
            return
    raise AssertionError("The program never comes to rest.")


def flush_delays(seconds=5):
    """Let so much time pass, without waiting for it."""
    for _ in range(round(1000 * seconds / STEP_MS)):
        settle()
        world.now_ms += STEP_MS
        for animation in filter(isValid, list(world.animations)):
            if animation.state() == QVariantAnimation.State.Paused:
                animation.setCurrentTime(animation.currentTime() + STEP_MS)
        for timer in _active_timers():
            if world.due_ms[timer] <= world.now_ms:
                _fire(timer)
    settle()


def wait_for_thread(condition):
    """For a test of threading: lets real threads work until the condition holds."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.005)
        settle()


@contextmanager
def tasks_held():
    """Background tasks stay unfinished within this block, as slow ones would."""
    world.tasks_are_held = True
    try:
        yield
    finally:
        world.tasks_are_held = False
    settle()


def _run_tasks():
    if world.tasks_are_held or not world.tasks:
        return False
    while world.tasks:
        world.tasks.pop(0)()
    return True


def _fire_short_delays():
    """Returns whether a single shot was among them. A timer that repeats is only polling."""
    had_single_shot = False
    for timer in _active_timers():
        if timer.delay_ms <= SHORT_MS:
            had_single_shot |= timer.isSingleShot()
            _fire(timer)
    return had_single_shot


def _active_timers():
    """Each is checked when its turn comes, since the one before may have stopped it."""
    for timer in sorted(world.due_ms, key=world.due_ms.get):
        if isValid(timer) and timer.isActive():
            yield timer
        else:
            del world.due_ms[timer]


def _fire(timer):
    if timer.isSingleShot():
        timer.stop()
    else:
        timer.start()
    timer.timeout.emit()
