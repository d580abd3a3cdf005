"""The daily puzzles as a calendar: where each day stands, and moving between days."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from lightsout_qt.core.messages import Counted, Message
from lightsout_qt.core.modes.daily import LATE_DAYS, DailyMode, daily_minimum
from lightsout_qt.core.modes.mode import Context, Mode
from lightsout_qt.core.modes.records import DayRecord


class Day(NamedTuple):
    """One day of the calendar, and how far the player has got with it."""

    mode: DailyMode
    today: date
    record: DayRecord | None
    half_played: bool

    @property
    def is_today(self) -> bool:
        return self.mode.day == self.today

    @property
    def playable(self) -> bool:
        return self.mode.day <= self.today

    @property
    def stars(self) -> int:
        return sum(self.record.best.stars) if self.record else 0

    @property
    def in_a_streak(self) -> bool:
        return self.record is not None and self.record.on_time

    def progress_text(self) -> list[Message]:
        if not self.playable:
            return [Message("Still to come")]
        if not self.record:
            return [Message("Half played") if self.half_played else Message("Not solved yet")]
        words = [Message("Solved") if self.record.on_time else Message("Solved late")]
        if self.half_played:
            words.append(Message("You have begun another try"))
        return words

    def minimum(self) -> Message:
        return Counted("%n press", "%n presses", daily_minimum(self.mode.day))

    def warning(self) -> Message | None:
        """The warning that a past day does not count for the streak, where that is certain."""
        # A half-played day may have been begun on time.
        is_late = not (self.mode.on_time or self.in_a_streak or self.half_played)
        return LATE_DAYS if is_late else None


def look_up(day: date, context: Context, is_half_played: Callable[[Mode], bool]) -> Day:
    """A day as it stands now."""
    today = context.today()
    mode = DailyMode.opened(day, today)
    return Day(mode, today, context.records.days.get(day), is_half_played(mode))


def call_to_play(day: Day) -> Message:
    """The label of the button that plays the selected day."""
    if not day.is_today:
        return Message("Play the puzzle of {day}", day=day.mode.day)
    if day.half_played:
        return Message("Resume today’s puzzle")
    return Message("Play today’s puzzle again") if day.record else Message("Play today’s puzzle")


def day_to_open_at(in_play: Mode, today: date) -> date:
    """The day to select: today, or the past day that the player is catching up on."""
    if isinstance(in_play, DailyMode) and not in_play.on_time:
        return min(in_play.day, today)
    return today


def days_of_month(day: date) -> list[date]:
    _, length = monthrange(day.year, day.month)
    return [day.replace(day=number) for number in range(1, length + 1)]


def days_on(day: date, count: int) -> date:
    """The day so many days later, or earlier if `count` is negative."""
    return date.fromordinal(max(1, day.toordinal() + count))


def months_on(day: date, count: int) -> date:
    """The same day of another month, or that month's last."""
    months = 12 * day.year + day.month - 1 + count
    year, month = divmod(max(12, months), 12)  # The calendar begins with the year 1.
    _, length = monthrange(year, month + 1)
    return date(year, month + 1, min(day.day, length))
