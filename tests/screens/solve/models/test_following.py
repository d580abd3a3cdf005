import re

import pytest

from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.formats.writer import as_text
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.solver import solve

LOCK = """states: 1-7
goal: 4
lamps: 2 1 7 7
backward: yes
ends: stop
press 1: 1 back 2 3
press 2: 2
press 3: 2 3
press 4: 1 4 back 2 3
"""


def test_a_lock_is_followed_step_by_step_by_its_words(solver):
    solver.paste(LOCK)
    game, presses = solver.board, 0
    solver.click("Follow it")
    while solver.status != "Solved!":
        plate, way, times = re.fullmatch(r"Plate (.): pin (\w+)(?: ×(.))?", solver.status).groups()
        plate, way, times = int(plate) - 1, {"left": -1, "right": 1}[way], int(times or 1)
        marks = solver.marks
        assert (marks.rings, marks.directions) == ([plate] * times, {plate: way})
        for _ in range(times):
            game, presses = game.press(plate, way), presses + 1
        assert f"in hole {game.cells[plate] + 1}." in solver.detail
        solver.click("Next step")
        assert solver.board == game
    assert (game.solved, presses) == (True, 15)


def test_a_press_out_of_order_plans_again_and_a_refused_one_changes_nothing(solver):
    solver.paste("only: lit\nlamps:\n110\n100\n001")
    solver.click("Follow")
    start, (due,) = solver.board, solver.marks.rings
    solver.press(4)
    assert solver.board == start
    solver.press(other := next(cell for cell in (0, 1, 3, 8) if cell != due))
    assert solver.board == start.press(other)
    assert f"{solve(start.press(other)).minimum} presses to go" in solver.detail


def test_a_press_that_goes_both_ways_is_named_and_made_in_reverse(solver):
    solver.paste("states: 5\nbackward: yes\nlamps: 2 4\npress 1: 1\npress 2: 2")
    assert solver.listed == ["Light 1: back ×2", "Light 2: forward"]
    solver.click("Follow")
    solver.right_click(0)
    solver.right_click(1)
    assert (solver.board.cells, solver.status) == ((1, 3), "3 presses to go")


def test_a_puzzle_that_only_its_rule_makes_unsolvable_says_so(solver):
    solver.paste("only: lit\ngoal: on\nlamps: 0 0 0")
    assert solver.status == "Unsolvable"
    assert solver.detail == "It could be solved if lights that are off could be pressed."


def test_a_press_off_the_plan_gives_a_new_shortest_plan(solver):
    solver.click("Set lights", "Fill", "Follow")
    start, first = solver.board, set(solver.marks.rings)
    solver.press(next(cell for cell in range(25) if cell not in first))
    # Each cell is in one of the four solutions of this board.
    assert solver.status == "14 presses to go" and solver.detail.startswith(
        "The steps have changed."
    )
    solver.press(*solver.marks.rings)
    assert (solver.status, solver.board.cells) == ("Solved!", (0,) * 25)
    solver.click("Restart")
    assert (solver.board, solver.status) == (start, "15 presses to go")


def test_a_lamp_is_corrected_on_the_board_as_it_is_now(solver):
    solver.click("Set lights", "Fill", "Follow")
    solver.press(solver.marks.rings[0])
    now = solver.board.cells
    solver.click("Set lights")
    solver.press(24)
    assert solver.board.cells == (*now[:24], 1 - now[24])


def test_a_drawing_whose_presses_were_never_shown_is_played_unaided(solver):
    solver.toggle_marks()
    solver.press(0, 1, 5)
    solver.play()
    solver.session.press(0)
    assert "Perfect game!" in solver.session.told
    assert list(solver.store.records.bests) == []


@pytest.mark.parametrize("game", ["classic", "daily", "hexagon"])
@pytest.mark.parametrize("copy", ["code", "text"])
@pytest.mark.parametrize("marking", [True, False])
def test_a_game_that_was_solved_here_is_not_perfect_and_says_so_first(solver, game, copy, marking):
    session = solver.session
    if game == "daily":
        session.daily()
    else:
        session.resume_or_deal(PRESETS[game])
    solver.new_puzzle()
    session.press(solve(session.game.board).presses[0])
    if copy == "code":
        solver.paste(encode(session.game.start))
    else:
        session.note_copied()
        solver.paste(as_text(session.game.board))
    if not marking:
        solver.toggle_marks()
    solver.click("Follow")
    assert not (session.game.helped or solver.marks.rings or solver.listed)
    assert "costs a star" in solver.detail
    solver.click("Show the steps")
    assert solver.marks.rings
    solver.leave()
    session.win()
    assert session.game.won and session.game.helped
    assert "Perfect game!" not in session.told


def test_a_position_with_a_new_plan_is_on_record_but_not_each_step(solver):
    def on_record():
        return len(solver.store.help_shown.solved)

    solver.click("Set lights", "Fill", "Follow")
    solver.press(*solver.marks.rings[:3])
    assert on_record() == 1
    solver.press(next(cell for cell in range(25) if cell not in solver.marks.rings))
    assert on_record() == 2
