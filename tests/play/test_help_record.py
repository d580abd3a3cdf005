import random
from dataclasses import replace

import pytest

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.journey import JourneyMode
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.solver import solve
from lightsout_qt.play.model import Aid


@pytest.mark.parametrize("aid", [Aid.HINT, Aid.SOLUTION, Aid.COACH])
def test_a_games_own_help_sticks_in_a_relaunch_and_in_another_window(sit, sitting, aid):
    sitting.store.save()
    other = sit()
    sitting.model.show_aid(aid)
    sitting.quit()
    assert sit().game.helped
    assert not other.win().perfect


def test_honest_wins_at_merlin_keep_their_star_after_hints_in_earlier_games(sit):
    """Merlin has 512 positions, so a game often passes through the start of a hinted one."""
    sitting, chance, hinted, crossings = sit(seed=1), random.Random(1), set(), 0
    for _ in range(60):
        sitting.deal(PRESETS["merlin"], Level.EXPERT)
        hinted.add(sitting.game.start)
        sitting.model.show_aid(Aid.HINT)
        sitting.win()
    for _ in range(12):
        sitting.deal(PRESETS["merlin"], Level.EXPERT)
        for cell in chance.sample(range(9), 4):
            sitting.press(cell)
            crossings += sitting.game.board in hinted
        sitting.quit()
        sitting = sit()
        assert sitting.win().stars.unaided
    assert crossings > 0


def test_a_hint_says_nothing_about_another_modes_game_of_the_same_board(sitting):
    puzzle = JourneyMode(sitting.context.journey().puzzles[0].code)
    sitting.play(SharedMode(puzzle.board))
    sitting.model.show_aid(Aid.HINT)
    sitting.play(puzzle)
    assert sitting.win().perfect


def test_solving_a_copied_position_of_a_game_that_is_put_away_counts_against_it(sitting):
    sitting.daily()
    sitting.press(3, 4)
    position = sitting.game.board
    sitting.note_copied()
    sitting.resume_or_deal(CLASSIC)
    assert sitting.reveal_costs_star(position)
    sitting.reveal(position)
    assert not (sitting.game.helped or sitting.reveal_costs_star(position))
    sitting.daily()
    assert sitting.game.helped


def test_only_the_start_and_copied_positions_cost_the_star(sitting):
    sitting.press(3, 4)
    assert sitting.reveal_costs_star(sitting.game.start)
    assert not sitting.reveal_costs_star(sitting.game.board)
    sitting.reveal(sitting.game.board)
    assert sitting.win().stars.unaided


def test_a_copied_position_leads_back_to_its_puzzle_even_after_restart(sitting):
    sitting.press(3, 4)
    position = sitting.game.board
    sitting.note_copied()
    sitting.restart()
    sitting.reveal(position)
    assert not sitting.win().perfect


def test_a_solution_shown_in_another_window_counts(sit, sitting):
    other = sit("easy")
    other.reveal(sitting.game.start)
    other.quit()
    assert not sitting.win().perfect


def test_a_solution_seen_after_the_win_outlasts_a_relaunch(sit, sitting):
    sitting.daily()
    sitting.press(0, 0)
    sitting.reveal(sitting.win().start)
    assert not sitting.game.helped
    sitting.quit()
    again = sit()
    again.daily()
    assert not again.win().perfect


def test_a_helped_replay_of_an_unaided_daily_sticks(sitting):
    sitting.daily()
    sitting.press(0, 0)
    sitting.win()
    sitting.restart()
    sitting.model.show_aid(Aid.SOLUTION)
    sitting.win()
    sitting.daily()
    assert not sitting.win().perfect


def test_restart_does_not_clear_help(sitting):
    sitting.model.show_aid(Aid.HINT)
    assert sitting.game.restart().helped
    sitting.restart()
    assert not sitting.win().perfect


def test_a_fresh_deal_starts_unaided_though_the_board_was_hinted_before(sitting):
    first = sitting.game.mode
    sitting.model.show_aid(Aid.HINT)
    sitting.win()
    sitting.play(replace(first))
    assert sitting.win().perfect


def test_a_journey_puzzle_is_clean_again_only_once_it_is_won(sitting):
    puzzle = JourneyMode(sitting.context.journey().puzzles[5].code)
    sitting.reveal(puzzle.board)
    sitting.play(puzzle)
    assert not sitting.win().perfect
    sitting.play(puzzle)
    assert sitting.win().perfect


def test_passing_through_a_position_once_solved_elsewhere_is_no_help(sitting):
    presses = solve(sitting.game.board).presses
    sitting.reveal(Board(CLASSIC, CLASSIC.goal).press(presses[-1]))
    sitting.press(*presses)
    assert sitting.game.perfect


@pytest.mark.parametrize("to_go", [1, 2, 3])
def test_a_game_left_near_its_end_is_not_helped_by_an_old_hint_on_that_position(
    sit, sitting, to_go
):
    presses = solve(sitting.game.board).presses
    sitting.reveal(sitting.game.board.press_all(presses[:-to_go]))
    sitting.press(*presses[:-to_go])
    sitting.quit()
    assert sit().win().perfect


def test_the_record_is_bounded_and_a_helped_daily_outlasts_it(sitting):
    sitting.daily()
    sitting.model.show_aid(Aid.HINT)
    sitting.win()
    sitting.store.note_help(hinted=[], solved=[f"{number:08x}" for number in range(1990)])
    for number in range(20):
        sitting.reveal(Board(CLASSIC, tuple(map(int, f"{number:025b}"))))
    assert len(sitting.store.help_shown.solved) == 2000
    sitting.daily()
    assert sitting.game.helped


def test_the_same_lamps_under_other_rules_are_another_puzzle(sitting):
    sitting.reveal(Board(replace(CLASSIC, wrap=True), sitting.game.start.cells))
    assert sitting.win().perfect
