from datetime import date, timedelta

import pytest

from lightsout_qt.core.modes.daily import daily_board, streak
from lightsout_qt.core.solver import solve

MONDAY = date(2026, 12, 21)


def test_the_week_gets_harder():
    week = [solve(daily_board(MONDAY + timedelta(day))).minimum for day in range(7)]
    assert week == [4, 5, 7, 8, 10, 11, 13]


def test_a_date_means_the_same_board_in_every_release():
    assert daily_board(date(2026, 12, 25)).rows() == ["01100", "01011", "00110", "10011", "01101"]


@pytest.mark.parametrize(
    ("days_won", "length"),
    [
        ([], 0),
        ([-2, -1, 0], 3),
        ([-2, -1], 2),  # Today's puzzle is still to come.
        ([-3, -2], 0),
        ([-5, -4, -3, -1, 0], 2),
        ([-1, 0, 1], 3),  # Flown west, after winning tomorrow's.
        ([28, 29, 30], 3),  # The clock was set back by a month.
        ([-1, 0, 400], 2),  # The clock was once a year ahead.
    ],
)
def test_streaks(days_won, length):
    assert streak({MONDAY + timedelta(day) for day in days_won}, MONDAY) == length
