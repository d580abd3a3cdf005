"""Key to painted frame in the review of a 10,000-press game, and the wait before it opens.

xvfb-run -a -s "-screen 0 1600x1200x24" .venv/bin/python -m benchmarks.review
"""

import random
import statistics
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.frames import PaintWatch
from lightsout_qt.app.main_window import MainWindow
from lightsout_qt.core.modes.mode import Game
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.screens import routes
from lightsout_qt.screens.review.review_screen import ReviewScreen
from lightsout_qt.session.session import Session
from lightsout_qt.storage.store import Store

_PRESSES = 10_000
_STEPS = 60
_GAMES = {"5×5": CLASSIC, "Cube": PRESETS["cube"], "25×25": Rules(25, 25), "64×64": Rules(64, 64)}


def long_game(rules: Rules) -> Game:
    presses = tuple(random.Random(1).choices(range(rules.size), k=_PRESSES))
    won = Board(rules, rules.goal)
    start = won.take_back(*presses)
    return Game(SharedMode(start), start, won, _PRESSES, proven=False, presses=presses)


def open_review(window: MainWindow, game: Game) -> ReviewScreen:
    window.navigator.go(routes.review(game))
    screen = window.navigator.current
    assert isinstance(screen, ReviewScreen)
    while screen.model.task.busy:
        time.sleep(0.002)
        QApplication.processEvents()
    return screen


def steps(window: MainWindow, watch: PaintWatch, key: Qt.Key, count: int) -> list[float]:
    times = []
    for _ in range(count):
        QTest.qWait(200)
        start = watch.start()
        QTest.keyClick(window.windowHandle(), key, delay=0)
        times.append(watch.milliseconds_until_painted(start))
    return times


def report(name: str, times: list[float]) -> None:
    print(f"{name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


def main() -> None:
    application = QApplication()
    application.setStyle("Fusion")
    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Session(Store(Path(folder, "settings.ini")), seed=1))
        watch = PaintWatch()
        window.resize(1500, 900)
        window.show()
        window.activateWindow()
        for name, rules in _GAMES.items():
            game = long_game(rules)
            start = time.perf_counter()
            screen = open_review(window, game)
            print(f"{name} analysis, off the window's thread: {time.perf_counter() - start:.2f} s")
            screen.status.sentence.installEventFilter(watch)
            screen.next_button.setFocus()
            screen.model.go_to(_PRESSES - _STEPS)
            QTest.qWait(3000)  # Until a large board has all its accessible buttons.
            report(f"{name} step to frame", steps(window, watch, Qt.Key.Key_Right, _STEPS))
            assert screen.model.step == _PRESSES
            report(f"{name} leap of 1,000 to frame", steps(window, watch, Qt.Key.Key_PageUp, 10))
            window.navigator.back()
        window.close()


if __name__ == "__main__":
    main()
