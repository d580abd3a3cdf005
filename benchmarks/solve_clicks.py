"""Click to painted frame at Solve, while setting lights, wiring and following.

xvfb-run -a -s "-screen 0 1920x1080x24" .venv/bin/python -m benchmarks.solve_clicks [BOARD ...]

It takes --busy, as `benchmarks.frames` does.
"""

import random
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.frames import BOARDS, PaintWatch, figures
from lightsout_qt.app.main_window import MainWindow
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.screens.routes import SOLVE
from lightsout_qt.screens.solve.solve_screen import SolveScreen
from lightsout_qt.session.session import Session
from lightsout_qt.storage.store import Store


def clicks(screen: SolveScreen, watch: PaintWatch, rules: Rules, tool: Tool) -> list[float]:
    chance = random.Random(1)
    editor = screen.editor
    view = screen.view
    window = screen.window()
    presses = chance.choices(rules.wiring.pressable, k=rules.size)
    editor.open_new(EditorState.of(Board(rules, rules.goal).press_all(presses)))
    editor.edit(lambda state: state.using(tool))
    if tool is Tool.WIRE:
        editor.click(presses[0])
    QTest.qWait(rules.cell_count)  # For the last of the cells' buttons to be made.
    while editor.answer.task.busy:
        QTest.qWait(10)
    times = []
    for _ in range(20):
        QTest.qWait(200)
        cell = chance.choice((view.marks.rings if editor.tool.presses else ()) or range(rules.size))
        point = view.viewport().mapTo(window, view.lamps.cell_rect(cell).center().toPoint())
        start = watch.start()
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point, delay=0)
        times.append(watch.milliseconds_until_painted(start))
    return times


def main() -> None:
    QApplication([]).setStyle("Fusion")
    sys.setswitchinterval(0.001)  # As the game does.
    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(Session(Store(Path(folder, "settings.ini")), seed=1))
        watch = PaintWatch()
        window.setGeometry(window.screen().availableGeometry())
        window.show()
        window.navigator.go(SOLVE)
        screen = window.navigator.current
        assert isinstance(screen, SolveScreen)
        screen.view.viewport().installEventFilter(watch)
        print("| Board | Set lights | Wire | Follow | (median, 95th percentile, in ms)")
        for name in [name for name in sys.argv[1:] if name != "--busy"] or BOARDS:
            tools = (Tool.LIGHTS, Tool.WIRE, Tool.FOLLOW)
            cells = (figures(clicks(screen, watch, BOARDS[name], tool)) for tool in tools)
            print(f"| {name} | {' | '.join(cells)} |", flush=True)
        window.close()


if __name__ == "__main__":
    main()
