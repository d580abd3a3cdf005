"""One puzzle of the journey. Its score is kept under its code, so the journey can be reordered."""

from dataclasses import dataclass
from functools import cached_property

from lightsout_qt.core.dealing.dealer import Deal
from lightsout_qt.core.formats.codes import decode, encode
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Header, Link, Place, Remark
from lightsout_qt.core.modes.game import Game
from lightsout_qt.core.modes.mode import Context, EarlierHelp, Mode
from lightsout_qt.core.modes.score import Score
from lightsout_qt.core.modes.tables import Changes, Records, Table
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import CancelCheck, solve

SCORES = Table("journey", Score.parse, decode)
_ALL_PUZZLES = Link(Message("All puzzles"), Place.JOURNEY)


def journey_progress(context: Context) -> Message:
    boards = context.journey()
    solved = sum(JourneyMode(board).best(context.records) is not None for board in boards)
    return Message("{done} of {total}", done=solved, total=len(boards))


@dataclass(frozen=True)
class JourneyMode(Mode):
    board: Board

    kind = "journey"
    tables = (SCORES,)

    @classmethod
    def parse(cls, detail: str, start: Board) -> Mode:
        return cls(start)

    @classmethod
    def invitation(cls, records: Records) -> Remark | None:
        if records.group(SCORES.group):
            return None
        line = Message("The journey has puzzles with new shapes and rules.")
        return Remark((line,), Link(Message("Show me"), Place.JOURNEY))

    @property
    def slot(self) -> str:
        return f"journey-{self._code}"

    @property
    def place(self) -> Place:
        return Place.JOURNEY

    @property
    def rules(self) -> Rules:
        return self.board.rules

    def deal(self, cancelled: CancelCheck | None = None) -> Deal:
        return Deal(self.board, solve(self.board, cancelled=cancelled))

    def header(self, context: Context) -> Header:
        number = self.number(context)
        title = Message("Puzzle {number}", number=number) if number else Message("Journey")
        return Header(title, _ALL_PUZZLES)

    def earlier_help(self, records: Records) -> EarlierHelp:
        return EarlierHelp.FORGIVEN if self.best(records) else EarlierHelp.COUNTS

    def best(self, records: Records) -> Score | None:
        return SCORES.get(records, self._code)

    def record(self, game: Game, context: Context) -> Changes:
        return SCORES.update(self._code, game.score.or_better)

    def news(self, game: Game, context: Context) -> tuple[Message, ...]:
        is_best = game.score.beats(self.best(context.records))
        return (Message("A new best for this puzzle."),) if is_best else ()

    def sequel(self, context: Context) -> Link:
        number, boards = self.number(context), context.journey()
        if not number or number == len(boards):
            return Link(Message("Choose a puzzle"), Place.JOURNEY)
        return Link(Message("Next puzzle"), lambda _: JourneyMode(boards[number]))

    def number(self, context: Context) -> int | None:
        """None for a saved puzzle that the journey no longer has."""
        boards = context.journey()
        return boards.index(self.board) + 1 if self.board in boards else None

    @cached_property
    def _code(self) -> str:
        return encode(self.board).lower()
