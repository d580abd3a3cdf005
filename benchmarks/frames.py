"""Click to painted frame, the cost of an animation frame, and memory over many new games.

xvfb-run -a -s "-screen 0 1600x1200x24" .venv/bin/python -m benchmarks.frames
"""

import random
import statistics
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.measure import resident_megabytes
from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.play.model import Aid
from lightsout_qt.play.session import Session
from lightsout_qt.storage.store import Store
from lightsout_qt.ui.board.view import BoardView
from lightsout_qt.ui.shell.window import Window


class PaintWatch(QObject):
    painted = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.painted = self.painted or event.type() == QEvent.Type.Paint
        return False

    def milliseconds_until_painted(self, start: float) -> float:
        while not self.painted:
            QApplication.processEvents()
        return 1000 * (time.perf_counter() - start)

    def start(self) -> float:
        self.painted = False
        return time.perf_counter()


def _view(window: Window) -> BoardView:
    view = window.navigator.current.findChild(BoardView)
    assert view
    return view


def report(name: str, times: list[float]) -> None:
    high = statistics.quantiles(times, n=20)[-1]
    print(f"{name}: median {statistics.median(times):.1f} ms, 95th percentile {high:.1f} ms")


def deal(window: Window, rules: Rules, level: Level) -> None:
    window.session.deal(rules, level)
    while window.session.search.busy:
        time.sleep(0.002)
        QApplication.processEvents()
    QTest.qWait(5)


def clicks(window: Window, watch: PaintWatch) -> list[float]:
    """From the mouse event to the end of the paint. The save to disk follows the frame."""
    view, chance, times = _view(window), random.Random(1), []
    for _ in range(100):
        QTest.qWait(200)
        centre = view.lamps.cell_rect(chance.randrange(view.lamps.rules.size)).center()
        point = view.viewport().mapTo(window, centre.toPoint())
        start = watch.start()
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point, delay=0)
        times.append(watch.milliseconds_until_painted(start))
    return times


def fade_frames(window: Window, watch: PaintWatch, rules: Rules) -> list[float]:
    """The heaviest animation: a new game, in which half of all the lamps fade at once."""
    times = []
    for _ in range(15):
        deal(window, rules, Level.RANDOM)
        animations = _view(window).lamps.findChildren(QVariantAnimation)
        for fade in (each for each in animations if each.state() == each.State.Running):
            fade.pause()
            for moment in range(10, fade.duration() - 10, 16):
                start = watch.start()
                fade.setCurrentTime(moment)
                times.append(watch.milliseconds_until_painted(start))
            fade.resume()
        QTest.qWait(50)
    return times


def main() -> None:
    application = QApplication()
    application.setStyle("Fusion")
    with tempfile.TemporaryDirectory() as folder:
        window, watch = Window(Session(Store(Path(folder, "settings.ini")), seed=1)), PaintWatch()
        window.resize(900, 900)
        window.show()
        _view(window).viewport().installEventFilter(watch)
        for name, rules in (("5×5", CLASSIC), ("25×25", Rules(25, 25))):
            deal(window, rules, Level.RANDOM)
            report(f"{name} click to frame", clicks(window, watch))
            window.session.model.show_aid(Aid.SOLUTION)
            report(f"{name} click to frame, solution shown", clicks(window, watch))
            report(f"{name} animation frame", fade_frames(window, watch, rules))
        chance = random.Random(1)
        for game in range(1, 1001):
            deal(window, Rules(chance.randint(2, 25), chance.randint(2, 25)), Level.MEDIUM)
            if game % 200 == 0:
                print(f"After {game} new games of changing size: {resident_megabytes():.1f} MB")
        window.close()


if __name__ == "__main__":
    main()
