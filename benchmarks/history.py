"""What a press, a win, a new game and the launch cost with a long past, against a new player's.

.venv/bin/python -m benchmarks.history
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks import histories
from benchmarks.measure import running
from dev import install_system_packages
from lightsout_qt.core.solver import solve
from lightsout_qt.play.session import Session
from lightsout_qt.storage.store import Store
from lightsout_qt.ui.shell.window import Window

sys.path.append(str(Path(__file__).resolve().parents[1] / "packaging"))

from displays import x11_display

ROUNDS = 7
LAUNCHES_PER_ROUND = 3
GAMES_PER_ROUND = 5
SETTLE_MS = 40

Figures = dict[str, list[float]]


def processor_ms(action: Callable[[], object]) -> float:
    """Of the action and all that follows from it: the frame, and then the save."""
    loop, start = QEventLoop(), time.process_time()
    action()
    QTimer.singleShot(SETTLE_MS, loop.quit)
    loop.exec()
    return 1000 * (time.process_time() - start)


def play(settings: Path) -> Figures:
    """Win some classic games with the mouse, and quit."""
    application = QApplication(["history", "-style", "Fusion"])
    store = Store(settings)
    assert not store.file.troubles, "The history must open whole."
    window = Window(Session(store, seed=1))
    window.show()
    window.activateWindow()
    QTest.qWait(300)
    model, view = window.session.model, window.stage.play.view

    def click(cell: int) -> None:
        point = view.viewport().mapTo(window, view.lamps.cell_rect(cell).center().toPoint())
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point, delay=0)

    figures: Figures = {"Press, ms": [], "Winning press, ms": [], "New game, ms": []}
    new_game = partial(QTest.keyClick, window, Qt.Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    for _ in range(GAMES_PER_ROUND):
        *presses, last = solve(model.game.board).presses
        figures["Press, ms"] += [processor_ms(partial(click, cell)) for cell in presses]
        figures["Winning press, ms"].append(processor_ms(partial(click, last)))
        assert model.game.won
        figures["New game, ms"].append(processor_ms(new_game))
        assert not model.game.won
    click(0)
    window.close()
    application.quit()
    peak_kb = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
    return figures | {"Peak memory, MB": [int(peak_kb) / 1024]}


def launch_ms(settings: Path) -> float:
    with running([sys.executable, "-m", "lightsout_qt", "--settings", settings]) as (_, seconds):
        time.sleep(0.1)
        return 1000 * seconds


def one_round(settings: Path) -> Figures:
    launches = [launch_ms(settings) for _ in range(LAUNCHES_PER_ROUND)]
    played = subprocess.check_output([sys.executable, "-m", "benchmarks.history", settings])
    return {"Launch, ms": launches, **json.loads(played)}


def compare(files: dict[str, Path]) -> None:
    # They take turns, so that other load falls on all alike. The first round migrates.
    first, *rounds = (
        {name: one_round(path) for name, path in files.items()} for _ in range(ROUNDS + 1)
    )
    for figure in next(iter(first.values())):
        medians = {
            name: statistics.median(value for each in rounds for value in each[name][figure])
            for name in files
        }
        base = next(iter(medians.values()))
        print(figure)
        for name, median in medians.items():
            print(f"  {name}: {median:.1f}, {median / base:.2f}×")
    print("The one launch that migrates, ms")
    for name, figures in first.items():
        print(f"  {name}: {figures['Launch, ms'][0]:.0f}")


def main() -> None:
    install_system_packages(["x11-utils", "xvfb"])
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    years, huge = histories.ten_years(), histories.huge_board()
    pasts = {"New player": {}, "Ten years": years, "Huge board": huge, "Both": years | huge}
    with x11_display() as display, tempfile.TemporaryDirectory() as folder:
        os.environ["DISPLAY"] = display
        files = {name: Path(folder, f"{name}.ini") for name in pasts}
        for name, past in pasts.items():
            histories.write(files[name], histories.NEW_PLAYER | past)
        compare(files)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(json.dumps(play(Path(sys.argv[1]))))
    else:
        main()
