"""What every mode decides. A mode's value also says which puzzle is being played."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from lightsout_qt.core.dealing.dealer import Deal
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import (
    Ending,
    Figure,
    Header,
    Link,
    Place,
    Remark,
    Summary,
    best_figure,
    minimum_figure,
    presses_figure,
    win_ending,
)
from lightsout_qt.core.modes.game import Game
from lightsout_qt.core.modes.score import Score
from lightsout_qt.core.modes.tables import Changes, Records, Table
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import CancelCheck

if TYPE_CHECKING:
    from lightsout_qt.core.modes.chapters import Journey


class Context(NamedTuple):
    """All that a mode may know of the world."""

    records: Records
    today: Callable[[], date]
    journey: Callable[[], "Journey"]


class EarlierHelp(Enum):
    """What help given before now means for a new try at a puzzle."""

    FORGIVEN = auto()
    COUNTS = auto()
    """The try is helped if the record of help lists the puzzle."""
    CERTAIN = auto()
    """The try is helped, even if the record has since dropped the puzzle."""


class Entry(NamedTuple):
    """A mode's line in the game chooser and the Play menu."""

    title: Message
    explanation: Message
    keys: str
    start: Callable[[int], "Mode"]
    """Takes a seed."""


class Mode(ABC):
    kind: ClassVar[str]
    """Its name in saved games."""
    tables: ClassVar[tuple[Table[Any], ...]] = ()
    entry: ClassVar[Entry | None] = None
    allows_help: ClassVar[bool] = True
    resumes: ClassVar[bool] = True
    """Whether opening the puzzle takes up its half-played game."""
    saves_untouched: ClassVar[bool] = False
    deals_at_once: ClassVar[bool] = False
    """Whether its puzzles are known to need no search, whatever their rules."""

    @classmethod
    def parse(cls, detail: str, start: Board) -> "Mode":
        """The mode of a saved game. Raises ValueError if it cannot have been saved so."""
        raise ValueError(f"A {cls.kind} is never saved.")

    @classmethod
    def invitation(cls, records: Records) -> Remark | None:
        """A line for a player who has not tried this mode."""
        return None

    @classmethod
    def summary(cls, context: Context) -> Summary | None:
        """Its figures in the statistics, three at most."""
        return None

    @property
    def detail(self) -> str:
        """One word from which `parse` can make this value again."""
        return "-"

    @property
    def slot(self) -> str | None:
        """Where its half-played game is kept, if anywhere."""
        return None

    @property
    def place(self) -> Place:
        return Place.PLAY

    @property
    def seconds_allowed(self) -> int | None:
        return None

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @abstractmethod
    def deal(self, cancelled: CancelCheck | None = None) -> Deal: ...

    @abstractmethod
    def header(self, context: Context) -> Header: ...

    def earlier_help(self, records: Records) -> EarlierHelp:
        return EarlierHelp.COUNTS

    def bookmark(self) -> Changes:
        """What to remember of having been played, for the next launch."""
        return {}

    def best(self, records: Records) -> Score | None:
        return None

    def record(self, game: Game, context: Context) -> Changes:
        """What a win earns."""
        return {}

    def news(self, game: Game, context: Context) -> tuple[Message, ...]:
        """What is worth saying of a win. It is asked before the win is recorded."""
        return ()

    def auto_next(self, game: Game, context: Context) -> "Mode | None":
        """The puzzle that takes the place of a won one at once, with the clock still running."""
        return None

    def ending(self, game: Game, news: tuple[Message, ...], records: Records) -> Ending:
        return win_ending(game, news)

    def figures(self, game: Game, records: Records) -> tuple[Figure, ...]:
        return presses_figure(game), minimum_figure(game), best_figure(self.best(records))

    def remark(self, game: Game, context: Context) -> Remark | None:
        """What the status line says when nothing more pressing needs it."""
        return None

    def progress_text(self, records: Records) -> Message | None:
        """A line on how the player has been doing."""
        return None

    def next_link(self, context: Context) -> Link:
        """The way on from this puzzle, won or not."""
        return Link(Message("Play Classic"), CLASSIC)

    def share(self, context: Context) -> Link | None:
        """A result to copy and send to someone."""
        return None

    def after_win(self, context: Context) -> Link:
        return self.share(context) or self.next_link(context)
