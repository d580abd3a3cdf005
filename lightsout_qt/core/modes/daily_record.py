"""What is kept of each day's puzzle, and the streaks that follow from it."""

from datetime import date
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, Self

from lightsout_qt.core.modes.game import Game
from lightsout_qt.core.modes.score import Score
from lightsout_qt.core.modes.tables import Records, Table, either, require
from lightsout_qt.core.solver import solve

NEARER, NOT_NEARER = "n", "x"
_LONGEST_TRAIL = 50


class DayRecord(NamedTuple):
    best: Score
    first: Score
    on_time: bool
    """Whether a winning game was begun on the day itself. Only such days make a streak."""
    trail: str = ""
    """For each press of the first win, whether it brought the end nearer."""

    @classmethod
    def of(cls, game: Game, *, on_time: bool) -> Self:
        return cls(game.score, game.score, on_time, _trail(game))

    @classmethod
    def parse(cls, text: str) -> Self:
        words = text.split()
        timing, trail = words[8:]
        require(trail == "-" or not trail.strip(NEARER + NOT_NEARER))
        best, first = Score.parse(" ".join(words[:4])), Score.parse(" ".join(words[4:8]))
        return cls(best, first, either(timing, "on-time", "late"), trail.strip("-"))

    def __str__(self) -> str:
        timing = "on-time" if self.on_time else "late"
        return f"{self.best} {self.first} {timing} {self.trail or '-'}"

    def after(self, earlier: "DayRecord | None") -> "DayRecord":
        if earlier is None:
            return self
        best = self.best.or_better(earlier.best)
        return earlier._replace(best=best, on_time=self.on_time or earlier.on_time)


def parse_day(text: str) -> date:
    day = date.fromisoformat(text)
    require(day.isoformat() == text)
    return day


DAYS = Table("daily", DayRecord.parse, parse_day)


def day_record(records: Records, day: date) -> DayRecord | None:
    return DAYS.get(records, day.isoformat())


def streak(records: Records, today: date) -> int:
    """The run of days that touches today. A flight west can put its end at tomorrow."""
    near = today.toordinal()
    touching = (run for run in _runs(records) if run[0] - 1 <= near <= run[-1] + 1)
    return max(map(len, touching), default=0)


def longest_streak(records: Records) -> int:
    return max(map(len, _runs(records)), default=0)


def _runs(records: Records) -> tuple[range, ...]:
    days = records.group(DAYS.group)
    return _runs_of(tuple(days), tuple(days.values()))


@lru_cache(maxsize=1)
def _runs_of(days: tuple[str, ...], texts: tuple[str, ...]) -> tuple[range, ...]:
    """The unbroken runs of days won on time, as ordinals."""
    # Years of records are read at every launch, so they are not parsed whole.
    on_time = (day for day, text in zip(days, texts, strict=True) if " on-time " in text)
    won = {day.toordinal() for day in map(date.fromisoformat, on_time)}
    firsts = sorted(day for day in won if day - 1 not in won)
    ends = sorted(day + 1 for day in won if day + 1 not in won)
    return tuple(map(range, firsts, ends))


def _trail(game: Game) -> str:
    boards = [game.start]
    for cell in game.presses[:_LONGEST_TRAIL]:
        boards.append(boards[-1].press(cell))
    to_go = [len(solve(board).presses) for board in boards]
    return "".join(NEARER if after < before else NOT_NEARER for before, after in pairwise(to_go))
