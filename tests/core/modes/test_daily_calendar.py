from datetime import date

import pytest

from lightsout_qt.core.modes.daily_calendar import days_on, months_on


@pytest.mark.parametrize(
    ("day", "months", "reached"),
    [
        ("2027-01-15", -1, "2026-12-15"),
        ("2026-12-15", 1, "2027-01-15"),
        ("2027-03-31", -1, "2027-02-28"),
        ("2028-03-31", -1, "2028-02-29"),
        ("2028-02-29", -12, "2027-02-28"),
        ("0001-03-02", -12, "0001-01-02"),
    ],
)
def test_a_step_of_months_keeps_the_day_where_it_can(day, months, reached):
    assert months_on(date.fromisoformat(day), months).isoformat() == reached


def test_steps_stop_at_the_first_date_there_is():
    assert days_on(date(1, 1, 3), -7) == date.min
