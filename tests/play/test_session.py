"""What a win earns, and how time counts."""

from datetime import date

from lightsout_qt.core.modes.daily import daily_result
from lightsout_qt.core.modes.journey import JourneyMode
from lightsout_qt.core.modes.records import Tally
from lightsout_qt.core.modes.score import Score
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.solver import solve
from lightsout_qt.play.model import Aid
from lightsout_qt.play.session import Session
from lightsout_qt.storage.store import Store
from tests.player import wait_until

NEW_BEST = "A new best for Medium."


def test_a_best_is_new_only_when_an_earlier_one_is_beaten(sitting):
    for seconds, is_new in ((48, False), (48, False), (50, False), (47, True)):
        sitting.win(after=seconds)
        assert (NEW_BEST in sitting.told) == is_new
        sitting.new_game()
    assert sitting.record()[0] == Score(6, 6, False, 47)


def test_time_counts_through_restart_and_relaunch_but_only_in_view(sit, sitting):
    sitting.seconds += 10
    sitting.press(0)
    sitting.restart()
    sitting.seconds += 5
    sitting.resume_or_deal(CLASSIC)
    sitting.watch(in_view=False)
    sitting.seconds += 1000
    sitting.watch(in_view=True)
    sitting.seconds += 2
    sitting.quit()
    again = sit()
    again.win(after=3)
    assert again.record()[0].seconds == 20


def test_looking_at_a_board_counts_even_before_the_first_press(sit, sitting):
    sitting.seconds += 30
    sitting.quit()
    again = sit()
    assert again.game.start == sitting.game.start
    again.win(after=1)
    assert again.record()[0].seconds == 31


def test_a_helped_minimum_is_not_perfect_and_sets_no_time(sitting):
    sitting.model.show_aid(Aid.HINT)
    assert sitting.win(after=9).stars == (True, False, True)
    best, tally = sitting.record()
    assert (best, tally.perfect, sitting.told[0]) == (Score(6, 6, True), 0, "Solved with hints")


def test_a_replay_improves_the_best_but_counts_once_and_sets_no_time(sit, sitting):
    sitting.press(0, 0)
    sitting.win(after=30)
    sitting.restart()
    sitting.press(1)
    sitting.quit()
    again = sit()
    again.undo()
    again.win(after=1)
    best, tally = again.record()
    assert (best, tally[:5], NEW_BEST in again.told) == (Score(6, 6), (1, 0, 2, 0, 0), True)


def test_the_run_of_perfect_games(sitting):
    for wasted in (0, 0, 0, 2, 0):
        sitting.press(*[0] * wasted)
        sitting.win()
        sitting.new_game()
    tally = sitting.record()[1]
    assert (tally.run, tally.longest_run) == (1, 3)
    assert [each.extra_presses for each in tally.recent] == [0, 0, 0, 2, 0]


def test_a_game_that_the_solver_finishes_earns_nothing(sitting):
    journey = JourneyMode(sitting.context.journey().puzzles[0].code)
    for begin in (lambda: None, sitting.daily, lambda: sitting.play(journey)):
        begin()
        sitting.press(*solve(sitting.game.board).presses[1:])
        sitting.model.play_out()
        wait_until(lambda: sitting.ending)
        assert (sum(sitting.game.stars), sitting.game.mode.best(sitting.store.records)) == (0, None)
    assert (sitting.record(), sitting.store.records.streak(sitting.today)) == ((None, Tally()), 0)


def test_a_daily_begun_on_its_day_can_be_finished_later_and_a_late_one_mends_nothing(sit):
    first = sit(today=date(2026, 12, 24))
    first.daily()
    first.press(3)
    first.resume_or_deal(CLASSIC)
    first.quit()
    later = sit()
    later.daily(date(2026, 12, 24))
    assert later.game.presses == (3,)
    later.win()
    later.daily(date(2026, 12, 23))
    later.win()
    assert later.store.records.days[date(2026, 12, 23)].best.perfect
    assert later.store.records.streak(later.today) == 1


def test_the_shared_result_is_the_first_wins(sitting):
    sitting.daily()
    nearer = {cell for cell in range(25) if solve(sitting.game.board.press(cell)).minimum < 10}
    wrong = min(set(range(25)) - nearer)
    sitting.press(wrong, wrong)
    sitting.win()
    sitting.restart()
    assert sitting.win().perfect
    lines = [*map(str, daily_result(sitting.today, sitting.context).lines)]
    assert lines[:4] == ["Lights Out 2026-12-25 ★★☆", "🟦" + "🟨" * 9, "🟨🟨", "Presses: 12"]
    assert sitting.store.records.days[sitting.today].best.perfect


def test_a_game_that_was_played_out_brings_no_invitation(qtbot, sitting):
    sitting.model.play_out()
    qtbot.waitUntil(lambda: sitting.game.won)
    assert sitting.guidance.invitation is None


def test_each_invitation_is_made_once_and_only_to_what_is_untried(sit, sitting):
    sitting.daily()
    sitting.win()
    assert sitting.guidance.invitation is None
    sitting.resume_or_deal(CLASSIC)
    lines = []
    for _ in range(7):
        sitting.win()
        lines += (
            [str(sitting.guidance.invitation.sentences[0])] if sitting.guidance.invitation else []
        )
        sitting.new_game()
    assert len(lines) == len(set(lines)) == 4
    assert not any("every day" in line for line in lines)


def test_a_player_who_has_learnt_to_chase_is_nudged_only_far_past_the_minimum(sit):
    sitting = sit("easy", seed=1)
    guidance = sitting.guidance
    sitting.press(*[0] * 20)
    assert (guidance.nudges(sitting.game), guidance.offers_way_out(sitting.game)) == (True, False)
    sitting.store.finish_lesson("chasing")
    sitting.press(*[0] * 25)
    assert (guidance.nudges(sitting.game), guidance.offers_way_out(sitting.game)) == (False, True)


def test_dots_become_marks_that_outlast_restart_and_relaunch_and_are_no_help(sit, sitting):
    shortest = set(solve(sitting.game.board).presses)
    sitting.press(0, 0)
    sitting.win()
    sitting.restart_with_dots_as_marks()
    sitting.restart()
    sitting.quit()
    again = sit()
    assert again.game.pencil == shortest
    again.press(*again.game.pencil)
    assert again.game.perfect


def test_a_late_replay_takes_no_day_out_of_the_streak(sit, sitting):
    sitting.daily()
    sitting.win()
    later = sit(today=date(2026, 12, 26))
    later.daily(sitting.today)
    later.win()
    assert later.store.records.streak(later.today) == 1


def test_a_worse_try_at_a_journey_puzzle_costs_no_star(sitting):
    puzzle = JourneyMode(sitting.context.journey().puzzles[5].code)
    for wasted in (0, 2):
        sitting.play(puzzle)
        sitting.press(*[0] * wasted)
        sitting.win()
    assert puzzle.best(sitting.store.records).perfect


def test_the_clock_stops_at_the_win(sitting):
    sitting.win(after=7)
    sitting.seconds += 60
    assert sitting.clock.seconds_shown == 7


def test_the_statistics_keep_the_last_thirty_wins(sit):
    sitting = sit("easy", seed=1)
    for wasted in range(33):
        sitting.press(*[0, 0] * wasted)
        sitting.win()
        sitting.new_game()
    recent = sit().record("easy")[1].recent
    assert [each.extra_presses for each in recent] == list(range(6, 66, 2))


def test_a_session_goes_by_the_local_date(qapp, settings):
    before = date.today()
    today = Session(Store(settings)).context.today()
    assert before <= today <= date.today()
