"""What a win earns, and how time counts."""

from datetime import date

from lightsout_qt.board.board_model import Aid
from lightsout_qt.core.modes.daily import daily_result
from lightsout_qt.core.modes.journey import JourneyMode
from lightsout_qt.core.modes.records import Tally
from lightsout_qt.core.modes.score import Score
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.solver import solve
from lightsout_qt.session.session import Session
from lightsout_qt.storage.store import Store
from tests.waiting import flush_delays

NEW_BEST = "A new best for Medium."


def test_a_best_is_new_only_when_an_earlier_one_is_beaten(session):
    for seconds, is_new in ((48, False), (48, False), (50, False), (47, True)):
        session.win(after=seconds)
        assert (NEW_BEST in session.told) == is_new
        session.new_game()
    assert session.record()[0] == Score(6, 6, False, 47)


def test_time_counts_through_restart_and_relaunch_but_only_in_view(open_session, session):
    session.seconds += 10
    session.press(0)
    session.restart()
    session.seconds += 5
    session.resume_or_deal(CLASSIC)
    session.watch(in_view=False)
    session.seconds += 1000
    session.watch(in_view=True)
    session.seconds += 2
    session.quit()
    again = open_session()
    again.win(after=3)
    assert again.record()[0].seconds == 20


def test_looking_at_a_board_counts_even_before_the_first_press(open_session, session):
    session.seconds += 30
    session.quit()
    again = open_session()
    assert again.game.start == session.game.start
    again.win(after=1)
    assert again.record()[0].seconds == 31


def test_a_helped_minimum_is_not_perfect_and_sets_no_time(session):
    session.model.show_aid(Aid.HINT)
    assert session.win(after=9).stars == (True, False, True)
    best, tally = session.record()
    assert (best, tally.perfect, session.told[0]) == (Score(6, 6, True), 0, "Solved with help")


def test_a_replay_improves_the_best_but_counts_once_and_sets_no_time(open_session, session):
    session.press(0, 0)
    session.win(after=30)
    session.restart()
    session.press(1)
    session.quit()
    again = open_session()
    again.undo()
    again.win(after=1)
    best, tally = again.record()
    assert (best, tally[:5], NEW_BEST in again.told) == (Score(6, 6), (1, 1, 0, 1, 1), True)


def test_a_deal_counts_by_its_best_try_which_mends_the_run(session):
    session.win()
    session.new_game()
    for wasted, counted in ((4, (2, 1, 4, 0, 1)), (2, (2, 1, 2, 0, 1)), (0, (2, 2, 0, 2, 2))):
        for extra in (wasted, 6):
            session.press(*[0] * extra)
            session.win()
            session.restart()
            assert session.record()[1][:5] == counted


def test_neither_best_ever_rises(session):
    tries = (4, True), (8, False), (6, True), (2, True), (10, False), (2, False)
    shown = []
    for wasted, helped in tries:
        session.press(*[0] * wasted)
        session.model.show_aid(Aid.HINT if helped else Aid.NONE)
        session.win()
        session.new_game()
        beside = session.store.records.lower_with_help("classic", "medium")
        shown.append((session.record()[0].presses, beside and beside.presses))
    assert shown == [(10, None), (14, 10), (14, 10), (14, 8), (14, 8), (8, None)]


def test_the_run_of_perfect_games(session):
    for wasted in (0, 0, 0, 2, 0):
        session.press(*[0] * wasted)
        session.win()
        session.new_game()
    tally = session.record()[1]
    assert (tally.run, tally.longest_run) == (1, 3)
    assert [each.extra_presses for each in tally.recent] == [0, 0, 0, 2, 0]


def test_a_game_that_the_solver_finishes_earns_nothing(session):
    journey = JourneyMode(session.context.journey().puzzles[0].code)
    for begin in (lambda: None, session.daily, lambda: session.play(journey)):
        begin()
        session.press(*solve(session.game.board).presses[1:])
        session.model.play_out()
        flush_delays()
        assert session.ending
        assert (sum(session.game.stars), session.game.mode.best(session.store.records)) == (0, None)
    assert (session.record(), session.store.records.streak(session.today)) == ((None, Tally()), 0)


def test_a_daily_begun_on_its_day_can_be_finished_later_and_a_late_one_mends_nothing(open_session):
    first = open_session(today=date(2026, 12, 24))
    first.daily()
    first.press(3)
    first.resume_or_deal(CLASSIC)
    first.quit()
    later = open_session()
    later.daily(date(2026, 12, 24))
    assert later.game.presses == (3,)
    later.win()
    later.daily(date(2026, 12, 23))
    later.win()
    assert later.store.records.days[date(2026, 12, 23)].best.perfect
    assert later.store.records.streak(later.today) == 1


def test_the_shared_result_is_the_first_wins(session):
    session.daily()
    nearer = {cell for cell in range(25) if solve(session.game.board.press(cell)).minimum < 10}
    wrong = min(set(range(25)) - nearer)
    session.press(wrong, wrong)
    session.win()
    session.restart()
    assert session.win().perfect
    lines = [*map(str, daily_result(session.today, session.context).lines)]
    assert lines[:4] == ["Lights Out 2026-12-25 ★★☆", "🟦" + "🟨" * 9, "🟨🟨", "Presses: 12"]
    assert session.store.records.days[session.today].best.perfect


def test_a_game_that_was_played_out_brings_no_invitation(session):
    session.model.play_out()
    flush_delays()
    assert session.game.won
    assert session.guidance.invitation is None


def test_each_invitation_is_made_once_and_only_to_what_is_untried(open_session, session):
    session.daily()
    session.win()
    assert session.guidance.invitation is None
    session.resume_or_deal(CLASSIC)
    lines = []
    for _ in range(7):
        session.win()
        lines += (
            [str(session.guidance.invitation.sentences[0])] if session.guidance.invitation else []
        )
        session.new_game()
    assert len(lines) == len(set(lines)) == 4
    assert not any("every day" in line for line in lines)


def test_a_player_who_has_learnt_to_chase_is_nudged_only_far_past_the_minimum(open_session):
    session = open_session("easy", seed=1)
    guidance = session.guidance
    session.press(*[0] * 20)
    assert (guidance.nudges(session.game), guidance.offers_way_out(session.game)) == (True, False)
    session.store.finish_lesson("chasing")
    session.press(*[0] * 25)
    assert (guidance.nudges(session.game), guidance.offers_way_out(session.game)) == (False, True)


def test_net_presses_become_lasting_notes_and_are_no_help(open_session, session):
    shortest = set(solve(session.game.board).presses)
    session.press(0, 0)
    session.win()
    session.restart_with_net_presses_as_notes()
    session.restart()
    session.quit()
    again = open_session()
    assert again.game.notes == shortest
    again.press(*again.game.notes)
    assert again.game.perfect


def test_a_late_replay_takes_no_day_out_of_the_streak(open_session, session):
    session.daily()
    session.win()
    later = open_session(today=date(2026, 12, 26))
    later.daily(session.today)
    later.win()
    assert later.store.records.streak(later.today) == 1


def test_a_worse_try_at_a_journey_puzzle_costs_no_star(session):
    puzzle = JourneyMode(session.context.journey().puzzles[5].code)
    for wasted in (0, 2):
        session.play(puzzle)
        session.press(*[0] * wasted)
        session.win()
    assert puzzle.best(session.store.records).perfect


def test_the_clock_stops_at_the_win(session):
    session.win(after=7)
    session.seconds += 60
    assert session.clock.seconds_shown == 7


def test_the_statistics_keep_the_last_thirty_wins(open_session):
    session = open_session("easy", seed=1)
    for wasted in range(33):
        session.press(*[0, 0] * wasted)
        session.win()
        session.new_game()
    recent = open_session().record("easy")[1].recent
    assert [each.extra_presses for each in recent] == list(range(6, 66, 2))


def test_a_session_goes_by_the_local_date(qapp, settings):
    before = date.today()
    today = Session(Store(settings)).context.today()
    assert before <= today <= date.today()
