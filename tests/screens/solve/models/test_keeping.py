"""Nothing that was entered is lost: not to a kill, a second window or a damaged file."""

import pytest

from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS


def half_wire(solver):
    solver.click("Switches and lights", "All on")
    solver.press(1)
    solver.click("Wire", "+ Switch")
    solver.press(0, 1)


def half_follow(solver):
    solver.paste_puzzle("arrows")
    solver.click("Follow")
    solver.press(0, 0)
    solver.pick(2)


@pytest.mark.parametrize("work", [half_wire, half_follow])
def test_work_survives_a_kill(solver, work, open_solve):
    work(solver)
    seen = solver.board, solver.marks, solver.status
    again = open_solve()  # The first has not quit, and so had no last chance to save.
    assert len(again.my_puzzles) == 1
    again.open_saved(0)
    assert (again.board, again.marks, again.status) == seen
    assert again.state.before == solver.state.before


def test_a_drawing_of_format_1_opens(open_solve, settings):
    board = Board(PRESETS["merlin"], (1, 0, 0, 0, 1, 0, 0, 0, 0))
    settings.write_text(f"[General]\nformat=1\n\n[session]\ndrawing={encode(board)}\n")
    solver = open_solve()
    assert solver.my_puzzles == ["Merlin"]
    solver.open_saved(0)
    assert (solver.board, solver.store.troubles) == (board, [])


def test_two_windows_that_edit_one_puzzle_keep_both_versions(solver, open_solve):
    solver.press(0)
    solver.store.save()
    other = open_solve()
    other.open_saved(0)
    other.press(1)
    other.store.save()
    solver.press(2)
    lamps = [each.state.board.rows()[0] for each in solver.saved]
    assert sorted(lamps) == ["10100", "11000"]


@pytest.mark.parametrize(
    "damage",
    [
        {"lamps": [7]},
        {"ticked": [99]},
        {"tool": "saw"},
        {"look": 3},
        {"changed": 1e99},
        {"name": 1},
    ],
    ids=str,
)
def test_a_damaged_puzzle_is_set_aside_and_the_others_open(solver, damage):
    solver.press(0)
    code = encode(solver.board)
    solver.store.files.write("puzzles/bad", {"code": code, **damage})
    solver.store.save()
    assert solver.my_puzzles == ["Classic"]
    assert len(solver.store.troubles) == 1


@pytest.mark.parametrize("look", ["Colours", "Numbers", "Arrows", "Pins"])
def test_a_look_is_kept(solver, open_solve, look):
    solver.click("Row", "States: 3")
    solver.choose_look(look)
    solver.store.save()
    again = open_solve()
    assert len(again.my_puzzles) == 1
    again.open_saved(0)
    assert again.appearance == solver.appearance
