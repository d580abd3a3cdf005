"""What a press, a win, a new game and the launch cost with a long past, against a new player's.

.venv/bin/python -m benchmarks.history
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks import histories
from benchmarks.measure import processor_seconds, running
from dev import install_system_packages
from lightsout_qt.app.main_window import MainWindow
from lightsout_qt.board.board_view import BoardView
from lightsout_qt.core.modes.daily import DailyMode
from lightsout_qt.core.solver import solve
from lightsout_qt.session.session import Session
from lightsout_qt.storage.store import Store

sys.path.append(str(Path(__file__).resolve().parents[1] / "packaging"))

from displays import x11_display

ROUNDS = 11
LAUNCHES_PER_ROUND = 2
GAMES_PER_ROUND = 3
SETTLE_MS = 40

Figures = dict[str, list[float]]


def processor_ms(action: Callable[[], object]) -> float:
    """Of the action and all that follows from it: the frame, and then the save."""
    loop = QEventLoop()
    start = time.process_time()
    action()
    QTimer.singleShot(SETTLE_MS, loop.quit)
    loop.exec()
    return 1000 * (time.process_time() - start)


def play(settings: Path) -> Figures:
    """Win some classic games and today's daily with the mouse, and quit."""
    application = QApplication(["history", "-style", "Fusion"])
    store = Store(settings)
    assert not store.troubles, "The history must open whole."
    window = MainWindow(Session(store))
    window.show()
    window.activateWindow()
    QTest.qWait(300)
    model = window.session.model
    view = window.navigator.current.findChild(BoardView)
    figures: Figures = defaultdict(list)

    def click(cell: int) -> None:
        assert view
        point = view.viewport().mapTo(window, view.lamps.cell_rect(cell).center().toPoint())
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point, delay=0)

    def win(game: str) -> None:
        *presses, last = solve(model.game.board).presses
        figures[f"Press in {game}, ms"] += [processor_ms(partial(click, c)) for c in presses]
        figures[f"Winning press in {game}, ms"].append(processor_ms(partial(click, last)))
        assert model.game.won

    new_game = partial(QTest.keyClick, window, Qt.Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    for _ in range(GAMES_PER_ROUND):
        win("Classic")
        figures["New game, ms"].append(processor_ms(new_game))
        assert not model.game.won
    window.session.play(DailyMode(date.today(), on_time=True))
    QTest.qWait(100)
    win("the daily")
    window.close()
    application.quit()
    peak_kb = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
    return figures | {"Peak memory, MB": [int(peak_kb) / 1024]}


def launch(settings: Path) -> tuple[float, float]:
    """Milliseconds until the window shows: by the clock, and of the processor."""
    with running([sys.executable, "-m", "lightsout_qt", "--settings", settings]) as (pid, seconds):
        return 1000 * seconds, 1000 * processor_seconds(pid)


def one_round(original: Path) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(original.parent, folder, dirs_exist_ok=True)
        settings = Path(folder, original.name)
        clock, processor = zip(*(launch(settings) for _ in range(LAUNCHES_PER_ROUND)), strict=True)
        played = subprocess.check_output([sys.executable, "-m", "benchmarks.history", settings])
    return {"Launch, ms": clock, "Launch, processor ms": processor, **json.loads(played)}


def compare(files: dict[str, Path]) -> None:
    print("The one launch that migrates, ms")
    for name, path in files.items():
        print(f"  {name}: {launch(path)[0]:.0f}")
    # They take turns, so that other load falls on all alike.
    rounds = [{name: one_round(path) for name, path in files.items()} for _ in range(ROUNDS)]
    for figure in next(iter(rounds[0].values())):
        medians = {
            name: statistics.median(value for each in rounds for value in each[name][figure])
            for name in files
        }
        base = next(iter(medians.values()))
        print(figure)
        for name, median in medians.items():
            print(f"  {name}: {median:.1f}, {median / base:.2f}×")


def main() -> None:
    install_system_packages(["x11-utils", "xvfb"])
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    years = histories.ten_years()
    huge = histories.huge_board()
    pasts = {"New player": {}, "Ten years": years, "Huge board": huge, "Both": years | huge}
    with x11_display() as display, tempfile.TemporaryDirectory() as folder:
        os.environ["DISPLAY"] = display
        files = {name: Path(folder, name, "settings.ini") for name in pasts}
        for name, past in pasts.items():
            files[name].parent.mkdir()
            histories.write(files[name], histories.NEW_PLAYER | past)
        compare(files)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(json.dumps(play(Path(sys.argv[1]))))
    else:
        main()
