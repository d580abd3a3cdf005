import random
from dataclasses import replace

import pytest

from lightsout_qt.board.board_model import Aid
from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.journey import JourneyMode
from lightsout_qt.core.modes.level import LevelMode
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.solver import solve


@pytest.mark.parametrize("aid", [Aid.HINT, Aid.SOLUTION, Aid.COACH])
def test_a_games_own_help_sticks_in_a_relaunch_and_in_another_window(open_session, session, aid):
    session.store.save()
    other = open_session()
    session.model.show_aid(aid)
    session.quit()
    assert open_session().game.helped
    assert not other.win().perfect


def test_honest_wins_at_merlin_keep_their_star_after_hints_in_earlier_games(open_session):
    """Merlin has 512 positions, so a game often passes through the start of a hinted one."""
    session, chance, hinted, crossings = open_session(seed=1), random.Random(1), set(), 0
    for seed in range(60):
        session.play(LevelMode(PRESETS["merlin"], Level.EXPERT, seed))
        hinted.add(session.game.start)
        session.model.show_aid(Aid.HINT)
        session.win()
    for seed in range(60, 72):
        session.play(LevelMode(PRESETS["merlin"], Level.EXPERT, seed))
        for cell in chance.sample(range(9), 4):
            session.press(cell)
            crossings += session.game.board in hinted
        session.quit()
        session = open_session()
        assert session.win().stars.unaided
    assert crossings > 0


def test_a_hint_says_nothing_about_another_modes_game_of_the_same_board(session):
    puzzle = JourneyMode(session.context.journey().puzzles[0].code)
    session.play(SharedMode(puzzle.board))
    session.model.show_aid(Aid.HINT)
    session.play(puzzle)
    assert session.win().perfect


def test_solving_a_copied_position_of_a_game_that_is_put_away_counts_against_it(session):
    session.daily()
    session.press(3, 4)
    position = session.game.board
    session.note_copied()
    session.resume_or_deal(CLASSIC)
    assert session.reveal_price(position)
    session.reveal(position)
    assert not (session.game.helped or session.reveal_price(position))
    session.daily()
    assert session.game.helped


def test_only_the_start_and_copied_positions_cost_the_star(session):
    session.press(3, 4)
    assert session.reveal_price(session.game.start)
    assert not session.reveal_price(session.game.board)
    session.reveal(session.game.board)
    assert session.win().stars.unaided


def test_a_copied_position_leads_back_to_its_puzzle_even_after_restart(session):
    session.press(3, 4)
    position = session.game.board
    session.note_copied()
    session.restart()
    session.reveal(position)
    assert not session.win().perfect


def test_a_solution_shown_in_another_window_counts(open_session, session):
    other = open_session("easy")
    other.reveal(session.game.start)
    other.quit()
    assert not session.win().perfect


def test_a_solution_seen_after_the_win_outlasts_a_relaunch(open_session, session):
    session.daily()
    session.press(0, 0)
    session.reveal(session.win().start)
    assert not session.game.helped
    session.quit()
    again = open_session()
    again.daily()
    assert not again.win().perfect


def test_a_helped_replay_of_an_unaided_daily_sticks(session):
    session.daily()
    session.press(0, 0)
    session.win()
    session.restart()
    session.model.show_aid(Aid.SOLUTION)
    session.win()
    session.daily()
    assert not session.win().perfect


def test_restart_does_not_clear_help(session):
    session.model.show_aid(Aid.HINT)
    assert session.game.restart().helped
    session.restart()
    assert not session.win().perfect


def test_a_fresh_deal_starts_unaided_though_the_board_was_hinted_before(session):
    first = session.game.mode
    session.model.show_aid(Aid.HINT)
    session.win()
    session.play(replace(first))
    assert session.win().perfect


def test_a_journey_puzzle_is_clean_again_only_once_it_is_won(session):
    puzzle = JourneyMode(session.context.journey().puzzles[5].code)
    session.reveal(puzzle.board)
    session.play(puzzle)
    assert not session.win().perfect
    session.play(puzzle)
    assert session.win().perfect


def test_passing_through_a_position_once_solved_elsewhere_is_no_help(session):
    presses = solve(session.game.board).presses
    session.reveal(Board(CLASSIC, CLASSIC.goal).press(presses[-1]))
    session.press(*presses)
    assert session.game.perfect


@pytest.mark.parametrize("to_go", [1, 2, 3])
def test_a_game_left_near_its_end_is_not_helped_by_an_old_hint_on_that_position(
    open_session, session, to_go
):
    presses = solve(session.game.board).presses
    session.reveal(session.game.board.press_all(presses[:-to_go]))
    session.press(*presses[:-to_go])
    session.quit()
    assert open_session().win().perfect


def test_the_record_is_bounded_and_a_helped_daily_outlasts_it(session):
    session.daily()
    session.model.show_aid(Aid.HINT)
    session.win()
    session.store.note_help(hinted=[], solved=[f"{number:08x}" for number in range(1990)])
    for number in range(20):
        session.reveal(Board(CLASSIC, tuple(map(int, f"{number:025b}"))))
    assert len(session.store.help_shown.solved) == 2000
    session.daily()
    assert session.game.helped


def test_the_same_lamps_under_other_rules_are_another_puzzle(session):
    session.reveal(Board(replace(CLASSIC, wrap=True), session.game.start.cells))
    assert session.win().perfect
