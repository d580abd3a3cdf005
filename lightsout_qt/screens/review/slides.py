"""The steps of a game or of a shortest solution, each worded when it is shown."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from lightsout_qt.board.marks import Marks, direction_in_words
from lightsout_qt.core.modes.mode import Game
from lightsout_qt.core.puzzle.board import Board, Move, cell_of, direction_of
from lightsout_qt.core.teaching.review import Review, board_at_step
from lightsout_qt.widgets.i18n import paragraph, tr, tr_count
from lightsout_qt.widgets.names import cell_in_sentence


class Slide(NamedTuple):
    """A board with its marks, and what is said about it."""

    board: Board
    marks: Marks
    text: str


class Slides(ABC):
    """Slides that follow a list of presses: slide n is the board after n of them."""

    def __init__(self, game: Game, review: Review) -> None:
        self.review = review
        self._game = game
        self._board = game.start
        self._step = 0

    @property
    @abstractmethod
    def presses(self) -> tuple[Move, ...]: ...

    def slide(self, step: int) -> Slide:
        self._board = board_at_step(self._board, self.presses, self._step, step)
        self._step = step
        return Slide(self._board, *self._explain(step))

    @abstractmethod
    def _explain(self, step: int) -> tuple[Marks, str]: ...

    def _press(self, step: int) -> tuple[Marks, str]:
        """The mark and the words for the press with this number, from 1."""
        rules = self._board.rules
        move = self.presses[step - 1]
        cell = cell_of(move)
        way = direction_of(move)
        appearance = self._game.mode.appearance
        name = cell_in_sentence(rules, cell, appearance)
        marks = Marks([cell])
        if rules.two_way:
            name = f"{name}, {direction_in_words(rules, cell, way, appearance)}"
            marks = marks._replace(directions={cell: way})
        return marks, tr("Press {step}: {cell}.", step=step, cell=name)


class OwnGame(Slides):
    """What was wasted, and then the player's presses one by one."""

    @property
    def presses(self) -> tuple[Move, ...]:
        return self._game.presses

    def _explain(self, step: int) -> tuple[Marks, str]:
        if not step:
            repeats = [self.presses[number - 1] for number in self.review.repeats]
            return Marks(repeats, made=True), self._summary()
        marks, text = self._press(step)
        if step in self.review.repeats:
            text += "\n" + tr("Pressing a light again only undoes the earlier press.")
        return marks, text

    def _summary(self) -> str:
        review = self.review
        text = [] if self._game.won else [tr("Time is up.")]
        if review.repeats:
            text.append(
                tr_count(
                    "%n press on the rings cancelled out.",
                    "%n presses on the rings cancelled out.",
                    len(review.repeats),
                )
            )
        if review.pattern:
            text.append(
                tr_count(
                    "A quiet pattern saves %n press.",
                    "A quiet pattern saves %n presses.",
                    review.detour,
                )
            )
        elif review.detour:
            text.append(
                tr_count(
                    "A shorter way saves %n press.",
                    "A shorter way saves %n presses.",
                    review.detour,
                )
            )
        if not review.is_shortest:
            text.append(tr("A shorter solution may exist."))
        return paragraph(text) or tr("You wasted no presses.")


class ShortestSolution(Slides):
    """The presses that are left, or only the next one where order or direction matters."""

    @property
    def presses(self) -> tuple[Move, ...]:
        return self.review.shortest

    def _explain(self, step: int) -> tuple[Marks, str]:
        count = len(self.presses)
        if self._board.rules.plain_presses:
            marks = Marks(self.presses[step:])
            text = [tr_count("%n press wins.", "%n presses win, in any order.", count)]
        else:
            marks = Marks()
            text = [tr_count("%n press wins.", "%n presses win, in this order.", count)]
            if step < count:
                marks, press = self._press(step + 1)
                text.append(press)
        if self.review.pattern and not step:
            marks = marks._replace(pattern=self.review.pattern)
            text.append(tr("Your game differs from these by the quiet pattern in the frames."))
        if not self.review.is_shortest:
            text.append(tr("A shorter solution may exist."))
        return marks, paragraph(text)
