"""Nothing that was entered is lost: not to a kill, another language or a failed save."""

import shutil

import pytest
from PySide6.QtWidgets import QLineEdit, QMenu

from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.storage.drawing import StoredDrawing
from lightsout_qt.storage.recent_files import recent_files
from lightsout_qt.storage.store import Store
from tests.player import Player, settle, wait_until
from tests.reading import read_board
from tests.ui.solving import click_entry, paste_puzzle


def half_wire(solver):
    solver.click("Switches and lamps", "All on")
    solver.press(1)
    solver.click("Wire", "Add a switch", "Record")
    solver.press(0, 1)


def half_follow(solver):
    paste_puzzle(solver, "arrows")
    solver.click("Follow")
    solver.press(0, 0)
    click_entry(solver, 2)


@pytest.mark.parametrize("work", [half_wire, half_follow])
def test_work_survives_a_kill(solver, settings, work, qtbot):
    work(solver)
    solver.wait()
    seen = solver.view.board, solver.view.marks, solver.status
    qtbot.wait(50)
    copy = shutil.copytree(
        settings.parent, settings.parent / "killed", ignore=lambda *_: ["killed"]
    )
    again = Player.launch(copy / settings.name)
    again.key("Ctrl+5")
    again.wait()
    assert (again.view.board, again.view.marks, again.status) == seen
    assert again.screen.bench.desk.before == solver.screen.bench.desk.before
    again.quit()


def test_work_and_undo_survive_another_language(solver):
    half_wire(solver)
    seen = solver.view.board, solver.view.marks
    solver.choose("language_uk")
    assert (solver.view.board, solver.view.marks) == seen
    solver.key("Ctrl+Z")
    assert solver.lamps == (1, 1, 0, 0, 0)


def test_a_drawing_of_format_1_opens(launch, settings):
    board = Board(PRESETS["merlin"], (1, 0, 0, 0, 1, 0, 0, 0, 0))
    settings.write_text(f"[General]\nformat=1\n\n[session]\ndrawing={encode(board)}\n")
    player = launch()
    player.key("Ctrl+5")
    assert (player.view.board, player.messages) == (board, [])


def test_a_saved_puzzle_is_opened_again_from_the_recent_list(launch, solver, tmp_path):
    paste_puzzle(solver, "turnstiles")
    board = solver.view.board
    solver.click("Save…")
    solver.dialog.findChild(QLineEdit).setText(str(tmp_path / "Дві  Брами & #1"))
    solver.click("Save")
    assert read_board((tmp_path / "Дві  Брами & #1.lightsout").read_bytes()).board == board
    solver.click("Grid")
    solver.quit()

    again = launch()
    again.resize(320, 480)
    again.key("Ctrl+5")
    again.click_widget(again.button("Open or save"))
    recent = again.screen.findChild(QMenu).actions()[-1]
    assert recent.text() == "Дві  Брами && #1.lightsout"
    recent.trigger()
    assert again.view.board == board


def test_a_save_that_fails_names_the_file_and_the_cause(solver, tmp_path):
    solver.key("Ctrl+S")
    solver.dialog.fileSelected.emit(name := str(tmp_path / "gone" / "a.lightsout"))
    settle()
    (message,) = solver.messages
    assert message.startswith(f"“{name}” could not be saved: ") and not message.endswith(": ")
    assert recent_files(solver.store) == []


@pytest.mark.parametrize("quits", [False, True])
def test_a_large_wiring_is_saved_after_the_click_or_at_quitting(solver, settings, quits):
    solver.paste("\n".join(["0" * 12] * 12))
    solver.click("Wire")
    solver.press(0, 50)
    board = solver.view.board
    assert 50 in board.rules.matrix[0]
    if quits:
        solver.quit()
    wait_until(lambda: StoredDrawing(Store(settings)).load().board == board)
