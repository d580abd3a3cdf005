"""Games whose presses have a direction, or can be refused."""

import random
from dataclasses import replace

import pytest

from lightsout_qt.board.board_model import Aid
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import TimedOut, solve
from tests.waiting import settle

STOPPING = replace(Rules.row(3), states=5, ends="stop")
PLATES = replace(STOPPING, backward=True).wired({0: [0], 1: [1, 0], 2: [2]}, back={2: [1]})
LOCK = Board(PLATES.with_goal((2, 2, 2)), (0, 4, 1))
LIT_ONLY = Board(
    replace(CLASSIC, only="lit"), Board(CLASSIC, CLASSIC.goal).press_all((6, 7, 18)).cells
)
DIALS = Board(replace(Rules(3, 3), states=4, backward=True), (1, 1, 0, 1, 0, 0, 0, 0, 0))
BOARDS = pytest.mark.parametrize("board", [LOCK, LIT_ONLY, DIALS], ids=["lock", "lit", "dials"])


def play(session, board):
    session.play(SharedMode(board))
    settle()
    assert session.game.start == board
    session.refusals = []
    session.model.refused.connect(lambda message: session.refusals.append(str(message)))


def show(session, aid):
    session.model.show_aid(aid)
    settle()
    assert not session.model.search.busy


@pytest.mark.parametrize(
    ("board", "move", "cause"), [(LOCK, ~0, "past its limit"), (LIT_ONLY, 0, "a light that is on")]
)
def test_a_refused_press_is_told_and_not_counted(session, board, move, cause):
    play(session, board)
    session.press(move)
    assert (session.game.board, session.game.presses, session.game.touched) == (board, (), False)
    assert cause in session.refusals[0]
    assert session.win().perfect


@BOARDS
def test_presses_keep_their_direction_through_undo_and_a_relaunch(open_session, session, board):
    play(session, board)
    chance = random.Random(2)
    for _ in range(6):
        moves = session.game.board.allowed_moves()
        session.press(chance.choice([m for m in moves if not session.game.board.press(m).solved]))
    played = session.game
    assert (min(played.presses) < 0) == board.rules.two_way
    session.model.undo(), session.model.undo()
    session.quit()
    again = open_session()
    again.model.redo(), again.model.redo()
    assert again.game == played


@BOARDS
def test_hints_lead_to_the_end_by_a_shortest_way(session, board):
    play(session, board)
    session.press(board.allowed_moves()[-1])
    for _ in range(solve(session.game.board).minimum):
        show(session, Aid.HINT)
        (move,) = session.model.marked_moves
        session.press(move)
    assert (session.game.won, session.game.helped, session.refusals) == (True, True, [])


@BOARDS
def test_tools_that_take_presses_for_a_set_are_off(session, board):
    play(session, board)
    session.press(board.allowed_moves()[0])
    model = session.model
    assert not (model.has_notes or model.can_coach or model.can_chase or session.game.net_presses)


def test_where_order_matters_the_solution_marks_only_its_next_step(session):
    play(session, LOCK)
    show(session, Aid.SOLUTION)
    first = solve(LOCK).runs[0]
    assert session.model.marked_moves == (first.move,) * first.times != session.model.plan.moves


def test_a_hint_at_a_dead_end_says_so_and_costs_nothing(session):
    play(session, Board(STOPPING.with_goal((1, 1, 0)), (0, 0, 0)))
    session.press(2)
    show(session, Aid.HINT)
    assert session.refusals == ["There is no solution from here. Undo some presses, or restart."]
    session.undo()
    assert session.win().perfect


def test_a_search_that_runs_out_of_time_is_told(session, monkeypatch):
    def give_up(*_, **__):
        raise TimedOut

    play(session, LOCK)
    session.press(0, 0)
    session.quit()
    session.model.load(session.game)
    monkeypatch.setattr("lightsout_qt.worker.solve", give_up)
    monkeypatch.setattr("lightsout_qt.core.modes.shared.solve", give_up)
    show(session, Aid.HINT)
    assert "in time" in session.refusals[0]
    unplayable = []
    session.unsolvable.connect(unplayable.append)
    session.play(SharedMode(LIT_ONLY))
    settle()
    assert unplayable == [LIT_ONLY]
