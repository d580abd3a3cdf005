"""Click to painted frame, the cost of an animation frame, and memory over many new games.

xvfb-run -a -s "-screen 0 1920x1080x24" .venv/bin/python -m benchmarks.frames [BOARD ...]

With --busy it counts the processor time of the window's thread, which other programs disturb less.
"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.measure import resident_megabytes
from lightsout_qt.app.main_window import MainWindow
from lightsout_qt.board.board_model import Aid
from lightsout_qt.board.board_view import BoardView
from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, in_catalog
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.session.session import Session
from lightsout_qt.storage.store import Store

_WIRING = random.Random(1)
BOARDS = {
    "classic": CLASSIC,
    # The largest of each layout in Custom.
    "grid-25": Rules(25, 25),
    "grid-25-nine-states": Rules(25, 25, states=9),
    "hexagon-13": Rules.hexagon(13),
    "cube-6": Rules.cube(6),
    # The largest of each layout that a file can hold.
    "row-256": Rules.row(256),
    "ring-256": Rules.ring(256),
    "grid-64": Rules(64, 64),
    "grid-64-row-column": Rules(64, 64, Shape.ROW_COLUMN),
    "hexagon-32": Rules.hexagon(32),
    "cube-16": Rules.cube(16),
    "switches-1024": Rules(32, 32).wired(
        {f"S{switch}": _WIRING.sample(range(1024), 5) for switch in range(1024)}
    ),
}
clock = time.thread_time if "--busy" in sys.argv else time.perf_counter


class PaintWatch(QObject):
    painted = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.painted = self.painted or event.type() == QEvent.Type.Paint
        return False

    def milliseconds_until_painted(self, start: float) -> float:
        while not self.painted:
            QApplication.processEvents()
        return 1000 * (clock() - start)

    def start(self) -> float:
        self.painted = False
        return clock()


def _view(window: MainWindow) -> BoardView:
    view = window.navigator.current.findChild(BoardView)
    assert view
    return view


def figures(times: list[float]) -> str:
    """The median and the 95th percentile."""
    if not times:
        return "none"
    return f"{statistics.median(times):.1f}, {statistics.quantiles(times, n=20)[-1]:.1f}"


def wait_for_searches(window: MainWindow) -> None:
    while window.session.search.busy or window.session.model.search.busy:
        time.sleep(0.002)
        QApplication.processEvents()


def deal(window: MainWindow, rules: Rules, level: Level) -> None:
    if in_catalog(rules):
        window.session.deal(rules, level)
    else:
        presses = random.choices(rules.wiring.pressable, k=rules.size)
        window.session.play(SharedMode(Board(rules, rules.goal).press_all(presses)))
    wait_for_searches(window)
    QTest.qWait(5)


def clicks(window: MainWindow, watch: PaintWatch) -> list[float]:
    """From a click on the hovered cell to the end of the paint. The save follows the frame."""
    view = _view(window)
    chance = random.Random(1)
    times = []
    QTest.qWait(view.lamps.rules.cell_count)  # For the last of the cells' buttons to be made.
    for _ in range(30):
        wait_for_searches(window)
        centre = view.lamps.cell_rect(chance.choice(view.lamps.rules.wiring.pressable)).center()
        point = view.viewport().mapTo(window, centre.toPoint())
        QTest.mouseMove(window.windowHandle(), point)
        QTest.qWait(200)
        start = watch.start()
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point, delay=0)
        times.append(watch.milliseconds_until_painted(start))
    return times


def animation_frames(view: BoardView, watch: PaintWatch) -> list[float]:
    """Steps through whichever animation is running, and repaints the whole board at each step."""
    times = []
    for animation in view.lamps.findChildren(QVariantAnimation):
        if animation.state() == animation.State.Running:
            animation.pause()
            for moment in range(10, animation.duration() - 30, 16):
                start = watch.start()
                animation.setCurrentTime(moment)
                view.viewport().update(view.lamps.placement.panel.toRect())
                times.append(watch.milliseconds_until_painted(start))
            animation.resume()
    return times


def measure(window: MainWindow, watch: PaintWatch, rules: Rules) -> list[list[float]]:
    deal(window, rules, Level.RANDOM)
    view = _view(window)
    plain = clicks(window, watch)
    window.session.model.show_aid(Aid.SOLUTION)
    with_solution = clicks(window, watch)
    fades = []
    for _ in range(3):
        deal(window, rules, Level.RANDOM)
        fades += animation_frames(view, watch)
    view.lamps.celebrate(0)
    return [plain, with_solution, fades, animation_frames(view, watch)]


def memory(window: MainWindow) -> None:
    chance = random.Random(1)
    for game in range(1, 1001):
        deal(window, Rules(chance.randint(2, 25), chance.randint(2, 25)), Level.MEDIUM)
        if game % 200 == 0:
            print(f"After {game} new games of changing size: {resident_megabytes():.1f} MB")


def main() -> None:
    application = QApplication([])
    chosen = [name for name in sys.argv[1:] if name != "--busy"]
    application.setStyle("Fusion")
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Session(Store(Path(folder, "settings.ini")), seed=1))
        watch = PaintWatch()
        # Maximising takes a window manager, which Xvfb lacks.
        window.setGeometry(window.screen().availableGeometry())
        window.show()
        _view(window).viewport().installEventFilter(watch)
        if not chosen:
            memory(window)
        print(f"In a window of {window.width()}×{window.height()}: median, 95th percentile, in ms")
        print("| Board | Click | Click, solution shown | Fade frame | Win frame |")
        for name in chosen or BOARDS:
            cells = map(figures, measure(window, watch, BOARDS[name]))
            print(f"| {name} | {' | '.join(cells)} |", flush=True)
        window.close()


if __name__ == "__main__":
    main()
