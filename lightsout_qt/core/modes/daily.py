"""The daily puzzle and its streak. Both follow from dates alone, so no clock can spoil them."""

from collections.abc import Collection
from datetime import date

from lightsout_qt.core.dealing.dealer import deal
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.seeded import SeededRandom

_MINIMUM_FROM_MONDAY = (4, 5, 7, 8, 10, 11, 13)


def daily_minimum(day: date) -> int:
    return _MINIMUM_FROM_MONDAY[day.weekday()]


def daily_board(day: date) -> Board:
    return deal(CLASSIC, daily_minimum(day), SeededRandom(day.toordinal())).board


def streak(days_won: Collection[date], today: date) -> int:
    """The longest run of days that is still alive: it reaches yesterday or later.

    Days after today count, since a clock set back or a flight west must not end a streak.
    """
    won = {day.toordinal() for day in days_won}
    longest = run = 0
    for day in sorted(won):
        run = run + 1 if day - 1 in won else 1
        if day >= today.toordinal() - 1:
            longest = max(longest, run)
    return longest
