"""The two boards of a first launch: one of one press, then one of two. They set no best."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from lightsout_qt.core.dealing.dealer import Deal
from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Figure, Place
from lightsout_qt.core.modes.level import LevelMode
from lightsout_qt.core.modes.mode import (
    Context,
    EarlierHelp,
    Ending,
    Game,
    Header,
    Link,
    Mode,
    Remark,
    Step,
)
from lightsout_qt.core.modes.records import Records
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import CancelCheck, solve


class _Opening(NamedTuple):
    """A board's solution, and what is said before and after it."""

    presses: tuple[int, ...]
    before: Message
    after: Message


_BOARDS = (
    _Opening(
        (12,),
        Message("One press solves this board. Which one?"),
        Message("The next board takes two presses."),
    ),
    _Opening(
        (6, 19),
        Message("Two presses this time. At an edge, a light has fewer neighbours."),
        Message("That is the whole rule. Now on to Easy."),
    ),
)


@dataclass(frozen=True)
class IntroductionMode(Mode):
    """One of the two boards."""

    step: int = 0

    kind = "introduction"
    resumes = False
    is_practice = True

    @property
    def rules(self) -> Rules:
        return CLASSIC

    def deal(self, cancelled: CancelCheck | None = None) -> Deal:
        board = Board(CLASSIC, CLASSIC.goal).press_all(_BOARDS[self.step].presses)
        return Deal(board, solve(board))

    def header(self, context: Context) -> Header:
        return Header(has_levels=True)

    def earlier_help(self, records: Records) -> EarlierHelp:
        return EarlierHelp.FORGIVEN

    def figures(self, game: Game, records: Records) -> tuple[Figure, ...]:
        return game.figures

    def remark(self, game: Game, context: Context) -> Remark:
        if game.over:
            return Remark(())
        return Remark((_BOARDS[self.step].before,), Link(Message("Teach me"), Place.LEARN))

    def with_news(self, ending: Ending, game: Game, context: Context, before: Records) -> Ending:
        return ending._replace(lines=(*ending.lines, _BOARDS[self.step].after))

    def buttons(self, game: Game, context: Context) -> tuple[Step | Link, ...]:
        return (self.next_link(context),)

    def next_link(self, context: Context) -> Link:
        if self.step + 1 < len(_BOARDS):
            return Link(Message("Next puzzle"), lambda _: IntroductionMode(self.step + 1))
        return Link(Message("Next puzzle"), partial(LevelMode, CLASSIC, Level.EASY))
