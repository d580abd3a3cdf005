"""What the player has achieved and where they left off, as values. `storage/` keeps them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.ladder import Ladder
from lightsout_qt.core.modes.score import Score
from lightsout_qt.core.puzzle.presets import game_key, rules_for
from lightsout_qt.core.puzzle.rules import Rules

_RECENT_GAMES = 30

GameLevel = tuple[str, Level]
"""A game's key, and one of its levels."""


class RecentGame(NamedTuple):
    """One of the last wins at a level. `deal` names its board, so that a replay counts once."""

    deal: str
    extra_presses: int
    helped: bool

    @property
    def is_flawless(self) -> bool:
        return not (self.helped or self.extra_presses)

    def beats(self, other: "RecentGame") -> bool:
        return (self.helped, self.extra_presses) < (other.helped, other.extra_presses)


class Tally(NamedTuple):
    """The statistics of one level."""

    won: int = 0
    perfect: int = 0
    extra_presses: int = 0
    """Presses over the minimum, summed over the games won."""
    run: int = 0
    """Perfect games in a row, up to the last win."""
    longest_run: int = 0
    recent: tuple[RecentGame, ...] = ()
    """Oldest first."""

    def has_counted(self, deal: str) -> bool:
        return any(each.deal == deal for each in self.recent)

    def plus(self, win: RecentGame, *, perfect: bool) -> "Tally":
        """The statistics after a win. A deal counts once, by its best try."""
        if self.has_counted(win.deal):
            return self._retried(win, perfect=perfect)
        run = self.run + 1 if perfect else 0
        return Tally(
            won=self.won + 1,
            perfect=self.perfect + int(perfect),
            extra_presses=self.extra_presses + win.extra_presses,
            run=run,
            longest_run=max(run, self.longest_run),
            recent=(*self.recent, win)[-_RECENT_GAMES:],
        )

    def _retried(self, win: RecentGame, *, perfect: bool) -> "Tally":
        """The statistics with `win` in the place of its deal's earlier try, if it is better."""
        index = [each.deal for each in self.recent].index(win.deal)
        earlier = self.recent[index]
        if not win.beats(earlier):
            return self
        before = self.recent[:index]
        after = self.recent[index + 1 :]
        extra_presses = max(0, self.extra_presses - earlier.extra_presses) + win.extra_presses
        tally = self._replace(extra_presses=extra_presses, recent=(*before, win, *after))
        if not perfect:
            return tally
        # The win joins the runs on either side. A win at an unproven minimum only looks perfect.
        run = min(_run(reversed(before)) + 1 + _run(after), self.perfect + 1)
        return tally._replace(
            perfect=self.perfect + 1,
            run=run if _run(after) == len(after) else self.run,
            longest_run=max(run, self.longest_run),
        )


def _run(games: Iterable[RecentGame]) -> int:
    """How many of the games are flawless, up to the first that is not."""
    return len(list(takewhile(lambda game: game.is_flawless, games)))


class DayRecord(NamedTuple):
    """What is kept of one day's puzzle."""

    best: Score
    first: Score
    on_time: bool
    """Whether a winning game was begun on the day itself. Only such days make a streak."""
    trail: tuple[bool, ...] = ()
    """For each press of the first win, whether it brought the end nearer."""

    def after(self, earlier: "DayRecord | None") -> "DayRecord":
        """The day's record, if this win came after `earlier`."""
        if earlier is None:
            return self
        best = self.best.or_better(earlier.best)
        return earlier._replace(best=best, on_time=self.on_time or earlier.on_time)


@dataclass(frozen=True)
class Records:
    """Every score. A win makes a new value from the stored one, so no window undoes another's."""

    bests: Mapping[GameLevel, Score] = field(default_factory=dict)
    """The best unaided win, or the best helped one until there is such a win."""
    tallies: Mapping[GameLevel, Tally] = field(default_factory=dict)
    journey: Mapping[str, Score] = field(default_factory=dict)
    """By the puzzle's code, so that the journey can be reordered."""
    days: Mapping[date, DayRecord] = field(default_factory=dict)
    best_sprint: int = 0
    ladder: Ladder = field(default_factory=Ladder)
    lessons: frozenset[str] = frozenset()
    """The keys of the lessons that are finished."""
    helped_bests: Mapping[GameLevel, Score] = field(default_factory=dict)
    """The best helped win, for the levels that have an unaided one too."""

    def level(self, game: str, level: Level) -> tuple[Score | None, Tally]:
        """The best and the statistics of a level of the game with this key."""
        return self.bests.get((game, level)), self.tallies.get((game, level), Tally())

    def lower_with_help(self, game: str, level: Level) -> Score | None:
        """The helped best of a level, while it has fewer presses than the unaided one."""
        best = self.bests.get((game, level))
        helped = self.helped_bests.get((game, level))
        return helped if best and helped and helped.presses < best.presses else None

    def with_score(self, name: GameLevel, score: Score) -> "Records":
        """The records with a level's two bests brought up to date."""
        earlier = self.bests.get(name)
        records = replace(self, bests={**self.bests, name: score.or_better(earlier)})
        if earlier is None or earlier.helped == score.helped:
            return records
        helped = score if score.helped else earlier
        helped = helped.or_better(self.helped_bests.get(name))
        return replace(records, helped_bests={**self.helped_bests, name: helped})

    @property
    def games_with_scores(self) -> list[str]:
        return sorted({game for game, _ in self.bests})

    def streak(self, today: date) -> int:
        """The run of days that touches today. A flight west can put its end at tomorrow."""
        near = today.toordinal()
        touching = (run for run in self._streaks if run[0] - 1 <= near <= run[-1] + 1)
        return max(map(len, touching), default=0)

    @property
    def longest_streak(self) -> int:
        return max(map(len, self._streaks), default=0)

    @cached_property
    def _streaks(self) -> tuple[range, ...]:
        """The unbroken runs of days won on time, as ordinals."""
        won = {day.toordinal() for day, record in self.days.items() if record.on_time}
        firsts = sorted(day for day in won if day - 1 not in won)
        ends = sorted(day + 1 for day in won if day + 1 not in won)
        return tuple(map(range, firsts, ends))


class Bookmarks(NamedTuple):
    """Where the player left off."""

    slot: str = ""
    """The slot of the game last on the board."""
    game: str = "classic"
    """The key of the last game with levels."""
    levels: Mapping[str, Level] = {}
    """The level last played, by game."""
    journey: str = ""
    """The code of the journey puzzle last opened."""

    @property
    def last_rules(self) -> Rules:
        return rules_for(self.game)

    def last_level(self, rules: Rules) -> Level:
        return self.levels.get(game_key(rules), Level.EASY)
