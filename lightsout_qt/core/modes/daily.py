"""The daily puzzle. Its board follows from the date alone, so it needs no network."""

from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise
from typing import Self

from lightsout_qt.core.dealing.dealer import Deal, deal
from lightsout_qt.core.messages import Counted, Message
from lightsout_qt.core.modes.display import Figure, Place, Share, Summary, Weekday
from lightsout_qt.core.modes.mode import (
    Context,
    EarlierHelp,
    Ending,
    Game,
    Header,
    Link,
    Mode,
    Remark,
)
from lightsout_qt.core.modes.records import DayRecord, Records
from lightsout_qt.core.modes.score import Score
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import CancelCheck, solve

_MINIMUM_FROM_MONDAY = (4, 5, 7, 8, 10, 11, 13)
# A shared result has one square for each press, in a block small enough for a chat message.
_TRAIL_LINE = 10
_LONGEST_TRAIL = 50

LATE_DAYS = Message("A past day earns stars, but does not count for the streak.")


def daily_minimum(day: date) -> int:
    """The fewest presses of a day's puzzle. It rises through the week."""
    return _MINIMUM_FROM_MONDAY[day.weekday()]


def daily_progress(context: Context) -> Message:
    """The line under the name of the place."""
    days = context.records.streak(context.today())
    if is_new_today(context):
        return Message("New today, streak {days}", days=days) if days else Message("New today")
    return Message("Solved, streak {days}", days=days)


def is_new_today(context: Context) -> bool:
    """Whether today's puzzle is still to be won."""
    return context.today() not in context.records.days


def daily_result(day: date, context: Context) -> Share | None:
    """The text to share: how the first win went, with nothing of the board or its solution."""
    record = context.records.days.get(day)
    if record is None:
        return None
    score = record.first
    stars = sum(record.first.stars)
    trail = "".join("🟨" if nearer else "🟦" for nearer in record.trail)
    if trail and len(trail) < score.presses:
        trail += "…"
    return Share(
        (
            Message("Lights Out {day} {stars}", day=str(day), stars=("★" * stars).ljust(3, "☆")),
            *(trail[start : start + _TRAIL_LINE] for start in range(0, len(trail), _TRAIL_LINE)),
            Message("Presses: {count}", count=score.in_words()),
            Message("Minimum: {count}", count=score.minimum),
            Message("Streak: {days}", days=context.records.streak(context.today())),
        )
    )


@dataclass(frozen=True)
class DailyMode(Mode):
    """The puzzle of one day."""

    day: date
    on_time: bool
    """Whether the game was begun on its own day."""

    kind = "daily"

    @classmethod
    def opened(cls, day: date, today: date) -> Self:
        return cls(day, on_time=day >= today)

    @classmethod
    def invitation(cls, records: Records) -> Remark | None:
        if records.days:
            return None
        line = Message("There is a new puzzle every day, the same for everyone.")
        return Remark((line,), Link(Message("Show me"), Place.DAILY))

    @classmethod
    def summary(cls, context: Context) -> Summary:
        records = context.records
        days = records.streak(context.today())
        longest = records.longest_streak
        solved = len(records.days)
        figures = (
            Figure(str(days), Message("Streak"), Message("Streak: {days}", days=days)),
            Figure(str(longest), Message("Longest"), Message("Longest: {days}", days=longest)),
            Figure(str(solved), Message("Days solved"), Message("Solved: {days}", days=solved)),
        )
        return Summary(Message("Daily puzzle"), figures)

    @property
    def slot(self) -> str:
        return f"daily-{self.day}"

    @property
    def place(self) -> Place:
        return Place.DAILY

    @property
    def rules(self) -> Rules:
        return CLASSIC

    def deal(self, cancelled: CancelCheck | None = None) -> Deal:
        return deal(CLASSIC, daily_minimum(self.day), SeededRandom(self.day.toordinal()))

    def header(self, context: Context) -> Header:
        title = Message("Daily puzzle, {day}", day=self.day)
        return Header(title, Link(Message("Calendar"), Place.DAILY))

    def earlier_help(self, records: Records) -> EarlierHelp:
        best = self.best(records)
        return EarlierHelp.CERTAIN if best and best.helped else EarlierHelp.COUNTS

    def help_question(self, records: Records) -> Message | None:
        if self.best(records):
            return None
        return Message(
            "Help costs a star, and you cannot win it back on this puzzle. Do you still want help?"
        )

    def best(self, records: Records) -> Score | None:
        record = records.days.get(self.day)
        return record.best if record else None

    def record(self, game: Game, records: Records) -> Records:
        win = DayRecord(game.score, game.score, self.on_time, _trail(game))
        day = win.after(records.days.get(self.day))
        return replace(records, days={**records.days, self.day: day})

    def with_news(self, ending: Ending, game: Game, context: Context, before: Records) -> Ending:
        week = []
        for offset in range(-6, 7):
            day = date.fromordinal(max(1, self.day.toordinal() + offset))
            record = context.records.days.get(day)
            week.append(Weekday(day, sum(record.best.stars) if record else 0, day == self.day))
        share = daily_result(self.day, context)
        return ending._replace(week=tuple(week), afterword=self._streak(context), share=share)

    def remark(self, game: Game, context: Context) -> Remark | None:
        if game.presses:
            return Remark(()) if game.won else None
        if self.best(context.records):
            solved = Message("You have solved this one.")
            return Remark((solved, self._streak(context)), self.share(context))
        return Remark((self._streak(context),))

    def share(self, context: Context) -> Link | None:
        result = daily_result(self.day, context)
        return Link(Message("Copy result"), result) if result else None

    def _streak(self, context: Context) -> Message:
        record = context.records.days.get(self.day)
        if not (self.on_time or (record and record.on_time)):
            return LATE_DAYS
        if days := context.records.streak(context.today()):
            return Counted("Streak: %n day.", "Streak: %n days.", days)
        return Message("Solve it to start a streak.")


def _trail(game: Game) -> tuple[bool, ...]:
    """For each of the first presses, whether it brought the end nearer."""
    boards = [game.start]
    for cell in game.presses[:_LONGEST_TRAIL]:
        boards.append(boards[-1].press(cell))
    to_go = [len(solve(board).presses) for board in boards]
    return tuple(after < before for before, after in pairwise(to_go))
