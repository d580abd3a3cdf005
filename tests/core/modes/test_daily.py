from datetime import date, timedelta

import pytest

from lightsout_qt.core.modes.daily import DailyMode
from lightsout_qt.core.modes.records import DayRecord, Records
from lightsout_qt.core.modes.score import Score
from lightsout_qt.core.solver import solve

MONDAY = date(2026, 12, 21)


def days(on_time, late=()):
    score = Score(20, 4)
    won = (*on_time, *late)
    return Records(days={MONDAY + timedelta(n): DayRecord(score, score, n in on_time) for n in won})


def board(day):
    return DailyMode(day, on_time=True).deal().board


def test_the_week_gets_harder():
    week = [solve(board(MONDAY + timedelta(day))).minimum for day in range(7)]
    assert week == [4, 5, 7, 8, 10, 11, 13]


def test_a_date_means_the_same_board_in_every_release():
    assert board(date(2026, 12, 25)).rows() == ["01100", "01011", "00110", "10011", "01101"]


@pytest.mark.parametrize(
    ("days_won", "length", "longest"),
    [
        ([], 0, 0),
        ([-2, -1, 0], 3, 3),
        ([-2, -1], 2, 2),  # Today's puzzle is still to come.
        ([-3, -2], 0, 2),
        ([-5, -4, -3, -1, 0], 2, 3),
        ([-1, 0, 1], 3, 3),  # Flown west, after winning tomorrow's.
        (range(-2, 31), 33, 33),  # The clock was set back by a month.
        ([-1, 0, 400], 2, 2),  # The clock was once a year ahead.
        ([-9, -8, 1200], 0, 2),
    ],
)
def test_streaks(days_won, length, longest):
    records = days(days_won)
    assert (records.streak(MONDAY), records.longest_streak) == (length, longest)


def test_a_day_begun_late_mends_no_streak():
    records = days([-3, -2, 0], late=[-1])
    assert (records.streak(MONDAY), records.longest_streak) == (1, 2)
