"""A board from outside: pasted, opened or drawn. It sets no score."""

from dataclasses import dataclass, field

from lightsout_qt.core.dealing.dealer import Deal
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Figure, Place
from lightsout_qt.core.modes.mode import (
    Context,
    Game,
    Header,
    Link,
    Mode,
    Remark,
)
from lightsout_qt.core.modes.records import Records
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import CancelCheck, Solution, TimedOut, solve

_LONGEST_TITLE = 60
"""A longer title is cut short, since it would take the board's room."""


@dataclass(frozen=True)
class SharedMode(Mode):
    """The mode of one given board."""

    board: Board
    drawn: bool = False
    """Whether it came from Solve, and so leads back there."""
    solution: Solution | None = field(default=None, compare=False)
    """A solution that is known already, to spare a search."""
    notes: tuple[Message, ...] = field(default=(), compare=False)
    """What the reader assumed."""
    own_appearance: Appearance = field(default=PLAIN, compare=False)
    """The appearance that its file or its drawing gave it."""
    title: str = field(default="", compare=False)

    kind = "shared"
    resumes = False

    @property
    def slot(self) -> str:
        return "shared"

    @property
    def place(self) -> Place:
        return Place.SOLVE if self.drawn else Place.PLAY

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def appearance(self) -> Appearance:
        own = self.own_appearance
        return super().appearance if own == PLAIN else own.fitted(self.rules)

    @property
    def shows_goal(self) -> bool:
        # A title may speak of another goal, in words that the reader does not interpret.
        return bool(self.title) or super().shows_goal

    def deal(self, cancelled: CancelCheck | None = None) -> Deal:
        try:
            return Deal(self.board, self.solution or solve(self.board, cancelled=cancelled))
        except TimedOut:  # With no solution to measure a game by, the board goes to Solve.
            return Deal(self.board, Solution((), shortest=False, solutions=0))

    def header(self, context: Context) -> Header:
        title = Message("Your board") if self.rules == CLASSIC else None
        if self.title:
            ellipsis = "…" if len(self.title) > _LONGEST_TITLE else ""
            title = Message("{text}", text=self.title[:_LONGEST_TITLE] + ellipsis)
        if self.drawn:
            return Header(title, Link(Message("Back"), Place.SOLVE))
        return Header(title, Link(Message("Classic"), CLASSIC))

    def figures(self, game: Game, records: Records) -> tuple[Figure, ...]:
        return game.figures

    def remark(self, game: Game, context: Context) -> Remark | None:
        return Remark(self.notes) if self.notes and not game.touched else None

    def after_win(self, context: Context) -> Link:
        if self.drawn:
            return Link(Message("Back to Solve"), Place.SOLVE)
        return self.next_link(context)
