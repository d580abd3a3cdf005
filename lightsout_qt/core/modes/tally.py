"""The statistics of one level."""

from typing import NamedTuple, Self

from lightsout_qt.core.modes.game import Game
from lightsout_qt.core.modes.tables import either, number, require

_RECENT_GAMES = 30


class RecentGame(NamedTuple):
    deal: str
    extra_presses: int
    helped: bool

    @classmethod
    def parse(cls, text: str) -> Self:
        deal, extra, help_ = text.split(":")
        return cls(deal, number(extra), either(help_, "helped", "unaided"))

    def __str__(self) -> str:
        return f"{self.deal}:{self.extra_presses}:{'helped' if self.helped else 'unaided'}"


class Tally(NamedTuple):
    won: int = 0
    perfect: int = 0
    extra_presses: int = 0
    """Presses over the minimum, summed over the games won."""
    run: int = 0
    """Perfect games in a row, up to the last win."""
    longest_run: int = 0
    recent: tuple[RecentGame, ...] = ()
    """Oldest first."""

    @classmethod
    def parse(cls, text: str) -> Self:
        words = text.split()
        won, perfect, extra, run, longest = map(number, words[:5])
        require(won > 0 and run <= longest <= perfect <= won)
        return cls(won, perfect, extra, run, longest, tuple(map(RecentGame.parse, words[5:])))

    def __str__(self) -> str:
        return " ".join(map(str, (*self[:5], *self.recent)))

    def has_counted(self, deal: str) -> bool:
        return any(each.deal == deal for each in self.recent)

    def plus(self, game: Game, deal: str) -> "Tally":
        if self.has_counted(deal):
            return self
        extra = max(0, len(game.presses) - game.minimum)
        run = self.run + 1 if game.perfect else 0
        return Tally(
            self.won + 1,
            self.perfect + game.perfect,
            self.extra_presses + extra,
            run,
            max(run, self.longest_run),
            (*self.recent, RecentGame(deal, extra, game.helped))[-_RECENT_GAMES:],
        )
