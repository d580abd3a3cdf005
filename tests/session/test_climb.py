from dataclasses import replace

import pytest

from lightsout_qt.board.board_model import Aid
from lightsout_qt.core.modes.climb import ClimbMode
from lightsout_qt.core.modes.ladder import Ladder
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.solver import solve


@pytest.fixture
def climber(session):
    session.store.record(lambda records: replace(records, ladder=Ladder(6, 6, 5)))
    session.play(ClimbMode())
    return session


def place(session):
    return session.store.records.ladder[:2]


def news(session):
    return " ".join(map(str, session.game.mode.header(session.context).news.sentences))


def step(session):
    session.press(solve(session.game.board).moves[0])


def test_a_win_in_the_minimum_goes_up_once(climber):
    climber.win()
    assert (place(climber), climber.told[0]) == ((7, 7), "Up to rung 7!")
    climber.restart()
    climber.win()
    assert (place(climber), climber.told[-1]) == ((7, 7), "This board no longer changes your rung.")
    climber.new_game()
    assert (place(climber), climber.game.mode) == ((7, 7), ClimbMode(7, 6))


@pytest.mark.parametrize(
    ("slip", "why"),
    [
        (lambda session: session.undo(), "You used Undo."),
        (lambda session: session.restart(), "You restarted."),
        (lambda session: session.model.show_aid(Aid.HINT), "You had help."),
        (lambda session: session.reveal(session.game.start), "You had help."),
        (lambda session: session.press(0, 0, 0), "You missed the minimum."),
    ],
)
def test_a_slip_costs_a_rung_at_once_and_the_board_costs_no_more(climber, slip, why):
    step(climber)
    assert place(climber) == (6, 6)
    slip(climber)
    assert (place(climber), news(climber)) == ((5, 6), f"{why} Back to rung 5.")
    climber.restart()
    climber.win()
    assert climber.told[-2:] == [why, "Back to rung 5."]
    climber.new_game()
    assert place(climber) == (5, 6)


def test_giving_up_costs_one_rung_even_with_a_double_click(climber):
    step(climber)
    climber.new_game()
    climber.new_game()
    assert (climber.game.mode, news(climber)) == (ClimbMode(5, 6), "You gave up. Back to rung 5.")
    assert not climber.can_undo
    climber.seconds += 5
    climber.new_game()
    assert place(climber) == (4, 6)


def test_undo_does_not_lead_back_from_the_next_board(climber):
    step(climber)
    climber.restart()
    climber.new_game()
    assert not climber.can_undo


def test_there_is_no_rung_below_the_first_and_no_clock(session):
    session.store.prefer("clock", True)
    session.play(ClimbMode())
    session.model.show_aid(Aid.HINT)
    assert (place(session), session.shows_clock) == ((1, 1), False)


def test_a_try_outlasts_another_game_and_a_relaunch(climber, open_session):
    step(climber)
    game = climber.game
    climber.resume_or_deal(CLASSIC)
    climber.play(ClimbMode())
    climber.quit()
    again = open_session()
    assert (again.game, place(again)) == (game, (6, 6))
    again.win()
    assert place(again) == (7, 7)


def test_a_look_in_solve_while_another_game_is_in_play_is_help(climber):
    board = climber.game.start
    climber.resume_or_deal(CLASSIC)
    climber.reveal(board)
    climber.play(ClimbMode())
    assert (climber.game.start, place(climber)) == (board, (5, 6))


@pytest.mark.parametrize(("presses", "result"), [((), (7, 7)), ((0, 0, 0, 0), (5, 6))])
def test_a_second_window_gives_no_second_try(climber, open_session, presses, result):
    climber.store.save()
    other = open_session()
    climber.press(*presses)
    climber.win()
    climber.store.save()
    other.win()
    assert place(other) == result
    other.new_game()
    assert other.game.mode == ClimbMode(result[0], 6)


@pytest.mark.parametrize("steps", [0, 1])
@pytest.mark.parametrize(("presses", "rung"), [((), 6), ((0,), 5)])
def test_practice_on_a_copy_of_the_board_is_help(climber, steps, presses, rung):
    for _ in range(steps):
        step(climber)
    climber.note_copied()
    climber.play(SharedMode(climber.game.board))
    climber.press(*presses)
    climber.play(ClimbMode())
    assert place(climber) == (rung, 6)
