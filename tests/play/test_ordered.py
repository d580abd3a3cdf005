"""Games whose presses have a direction, or can be refused."""

import random
from dataclasses import replace

import pytest

from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import TimedOut, solve
from lightsout_qt.play.model import Aid
from tests.player import wait_until

STOPPING = replace(Rules.row(3), states=5, ends="stop")
PLATES = replace(STOPPING, backward=True).wired({0: [0], 1: [1, 0], 2: [2]}, back={2: [1]})
LOCK = Board(PLATES.with_goal((2, 2, 2)), (0, 4, 1))
LIT_ONLY = Board(
    replace(CLASSIC, only="lit"), Board(CLASSIC, CLASSIC.goal).press_all((6, 7, 18)).cells
)
DIALS = Board(replace(Rules(3, 3), states=4, backward=True), (1, 1, 0, 1, 0, 0, 0, 0, 0))
BOARDS = pytest.mark.parametrize("board", [LOCK, LIT_ONLY, DIALS], ids=["lock", "lit", "dials"])


def play(sitting, board):
    sitting.play(SharedMode(board))
    wait_until(lambda: sitting.game.start == board)
    sitting.refusals = []
    sitting.model.refused.connect(lambda message: sitting.refusals.append(str(message)))


def show(sitting, aid):
    sitting.model.show_aid(aid)
    wait_until(lambda: not sitting.model.search.busy)


@pytest.mark.parametrize(("board", "move", "cause"), [(LOCK, ~0, "stop"), (LIT_ONLY, 0, "lit")])
def test_a_refused_press_is_told_and_not_counted(sitting, board, move, cause):
    play(sitting, board)
    sitting.press(move)
    assert (sitting.game.board, sitting.game.presses, sitting.game.touched) == (board, (), False)
    assert cause in sitting.refusals[0]
    assert sitting.win().perfect


@BOARDS
def test_presses_keep_their_direction_through_undo_and_a_relaunch(sit, sitting, board):
    play(sitting, board)
    chance = random.Random(2)
    for _ in range(6):
        moves = sitting.game.board.allowed_moves()
        sitting.press(chance.choice([m for m in moves if not sitting.game.board.press(m).solved]))
    played = sitting.game
    assert (min(played.presses) < 0) == board.rules.two_way
    sitting.model.undo(), sitting.model.undo()
    sitting.quit()
    again = sit()
    again.model.redo(), again.model.redo()
    assert again.game == played


@BOARDS
def test_hints_lead_to_the_end_by_a_shortest_way(sitting, board):
    play(sitting, board)
    sitting.press(board.allowed_moves()[-1])
    for _ in range(solve(sitting.game.board).minimum):
        show(sitting, Aid.HINT)
        (move,) = sitting.model.marked_moves
        sitting.press(move)
    assert (sitting.game.won, sitting.game.helped, sitting.refusals) == (True, True, [])


@BOARDS
def test_tools_that_take_presses_for_a_set_are_off(sitting, board):
    play(sitting, board)
    sitting.press(board.allowed_moves()[0])
    model = sitting.model
    assert not (model.has_notes or model.can_coach or model.can_chase or sitting.game.dots)


def test_where_order_matters_the_solution_marks_only_its_next_step(sitting):
    play(sitting, LOCK)
    show(sitting, Aid.SOLUTION)
    first = solve(LOCK).runs[0]
    assert sitting.model.marked_moves == (first.move,) * first.times != sitting.model.plan.moves


def test_a_hint_at_a_dead_end_says_so_and_costs_nothing(sitting):
    play(sitting, Board(STOPPING.with_goal((1, 1, 0)), (0, 0, 0)))
    sitting.press(2)
    show(sitting, Aid.HINT)
    assert sitting.refusals == ["There is no solution from here. Undo some presses, or restart."]
    sitting.undo()
    assert sitting.win().perfect


def test_a_search_that_runs_out_of_time_is_told(sitting, monkeypatch):
    def give_up(*_, **__):
        raise TimedOut

    play(sitting, LOCK)
    sitting.press(0, 0)
    sitting.quit()
    sitting.model.load(sitting.game)
    monkeypatch.setattr("lightsout_qt.play.model.solve", give_up)
    monkeypatch.setattr("lightsout_qt.core.modes.shared.solve", give_up)
    show(sitting, Aid.HINT)
    assert "in time" in sitting.refusals[0]
    unplayable = []
    sitting.unsolvable.connect(unplayable.append)
    sitting.play(SharedMode(LIT_ONLY))
    wait_until(lambda: unplayable == [LIT_ONLY])
