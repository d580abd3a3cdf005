"""Nothing that was entered is lost: not to another language, a paste or a failed save."""

import pytest
from PySide6.QtWidgets import QLineEdit

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.storage.puzzles import PuzzleFiles
from lightsout_qt.storage.store import Store
from tests.reading import read_board
from tests.screens.solve.solving import from_menu, my_puzzles, set_up
from tests.waiting import flush_delays, settle


def half_wire(solver):
    solver.click("Switches and lights", "All on")
    solver.press(1)
    solver.click("Wire", "+ Switch")
    solver.press(0, 1)


def test_work_and_undo_survive_another_language(solver):
    half_wire(solver)
    seen = solver.view.board, solver.view.marks
    solver.choose("language_uk")
    assert (solver.view.board, solver.view.marks) == seen
    solver.key("Ctrl+Z")
    assert solver.lamps == (1, 1, 0, 0, 0)


def test_a_file_that_is_opened_and_saved_keeps_its_name_and_look(solver, tmp_path):
    opened = tmp_path / "gate.lightsout"
    opened.write_text("name: Дві Брами & 1\nlook: colours red, blue\nlamps: 1 1 0", "utf-8")
    solver.window.commands.importer.open_file(str(opened))
    settle()
    assert "Дві Брами & 1" in solver.texts
    from_menu(solver, "Save the puzzle…")
    box = solver.dialog.findChild(QLineEdit)
    assert box.text() == "Дві Брами & 1"
    box.setText(str(tmp_path / "again"))
    solver.click("Save")
    saved = read_board((tmp_path / "again.lightsout").read_bytes())
    first = read_board(opened.read_bytes())
    assert (saved.board, saved.name) == (first.board, first.name)
    assert saved.appearance == first.appearance


def test_a_paste_makes_a_new_puzzle_and_the_wiring_is_still_there(solver):
    half_wire(solver)
    seen = solver.view.board, solver.view.marks
    solver.visit("Play")
    solver.paste("10000/00000/00000/00000/00000")
    assert (solver.route, solver.status) == ("solve", "Unsolvable")
    assert my_puzzles(solver) == ["Classic", "Switches and lights, all on"]
    solver.key("Down", "Return")
    assert (solver.view.board, solver.view.marks) == seen


def test_a_new_puzzle_starts_clean_and_stays_in_solve(solver):
    solver.click("Gaps")
    solver.press(12)
    solver.click("Done")
    half_wire(solver)
    solver.key("Ctrl+N")
    assert solver.route == "solve" and solver.screen.start_page.search_box.hasFocus()
    solver.click("Set it up myself")
    assert solver.view.board == Board(CLASSIC, CLASSIC.goal)
    assert len(my_puzzles(solver)) == 1


def test_a_puzzle_is_renamed_and_deleted(solver):
    def answer(name):
        solver.dialog.findChild(QLineEdit).setText(name)
        solver.click("OK")

    solver.press(0)
    from_menu(solver, "Rename…")
    answer("<b>Gate")
    set_up(solver)
    solver.press(1)
    assert my_puzzles(solver) == ["Classic", "<b>Gate"]
    solver.key("F2")
    answer("Door")
    assert my_puzzles(solver) == ["Door", "<b>Gate"]
    mine = solver.screen.start_page.mine.list
    _, delete = mine.places(mine.item(0), mine.visualRect(mine.model().index(0))).signs
    solver.click_widget(mine.viewport(), delete.center())
    assert solver.messages == ["Delete “Door” for good?"]
    solver.click("Delete")
    solver.key("Esc")
    assert solver.screen.editor.at_start and my_puzzles(solver) == ["<b>Gate"]


def test_a_save_that_fails_names_the_file_and_the_cause(solver, tmp_path):
    solver.key("Ctrl+S")
    solver.dialog.fileSelected.emit(name := str(tmp_path / "gone" / "a.lightsout"))
    settle()
    (message,) = solver.messages
    assert message.startswith(f"“{name}” could not be saved: ") and not message.endswith(": ")


@pytest.mark.parametrize("quits", [False, True])
def test_a_large_wiring_is_saved_after_the_click_or_at_quitting(solver, settings, quits):
    solver.paste("\n".join(["0" * 12] * 12))
    solver.click("Wire")
    solver.press(0, 50)
    board = solver.view.board
    assert 50 in board.rules.matrix[0]
    if quits:
        solver.quit()
    else:
        flush_delays()
    saved = PuzzleFiles(Store(settings).files)
    assert board in [each.state.board for each in saved.all()]


def test_a_damaged_puzzle_is_reported_once(solver):
    solver.store.files.write("puzzles/bad", {"code": 1})
    solver.store.save()
    assert (my_puzzles(solver), len(solver.messages)) == ([], 1)


def test_each_look_can_be_chosen_and_the_last_opens_again(solver, launch):
    solver.click("Row", "States: 3")
    for look in ("Colours", "Numbers", "Arrows", "Pins"):
        solver.click(look)
        assert solver.view.options.appearance.style.name == look.upper()
    solver.store.save()
    again = launch()
    assert len(my_puzzles(again)) == 1
    again.key("Return")
    assert again.view.options.appearance == solver.view.options.appearance
