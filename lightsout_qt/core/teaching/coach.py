"""Light chasing, one press at a time, for a player who may not follow it."""

from itertools import takewhile
from typing import NamedTuple, Self

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.teaching.chasing import (
    Case,
    ChaseStep,
    Columns,
    Phase,
    Steps,
    card_for,
    cures,
    first_chase,
    second_chase,
)


class Coach(NamedTuple):
    """A chase under way. It keeps its plan, since amid the top row the board would mislead."""

    board: Board
    steps: Steps
    """What is left to do. There is nothing on a board that cannot be solved."""
    last_row: int
    """The bits of the lamps that the first chase leaves wrong."""
    top_row: Columns
    """The columns to press in the top row once the first chase is over, as the card has them."""
    made: Steps = ()
    strayed: bool = False

    @classmethod
    def for_board(cls, board: Board) -> Self:
        first, last_row = first_chase(board)
        top = card_for(board.rules).top_row_for(last_row)
        if not cures(board.rules, top, last_row):
            return cls(board, (), last_row, ())
        return cls(board, first + second_chase(board.rules, top), last_row, top)

    @property
    def phase(self) -> Phase:
        return self.steps[0].phase

    @property
    def cell(self) -> int:
        return self.steps[0].cell

    @property
    def choices(self) -> tuple[int, ...]:
        """The presses that are left in this row. Any order will do."""
        return tuple(step.cell for step in takewhile(self._is_current, self.steps))

    @property
    def row(self) -> int:
        """The row to look at: the one being cleared, or the last one while it is being read."""
        rules = self.board.rules
        return rules.rows - 1 if self.phase is Phase.TOP_ROW else self.cell // rules.columns - 1

    @property
    def cases(self) -> tuple[Case, ...]:
        """The cases of the card that apply, from the moment that the first chase ends."""
        if not self.steps or self.phase is Phase.FIRST_CHASE:
            return ()
        return card_for(self.board.rules).cases_for(self.last_row)

    def after(self, cell: int) -> Self:
        """The coach after a press. One that is not in the plan makes a new plan."""
        board = self.board.press(cell)
        steps = self.steps
        if cell not in self.choices:
            return self.for_board(board)._replace(strayed=True)
        at = self.choices.index(cell)
        left = steps[:at] + steps[at + 1 :]
        made = (*self.made, steps[at])
        return self._replace(board=board, steps=left, made=made, strayed=False)

    def before(self, cell: int) -> Self:
        """The coach with the last press, which was on `cell`, taken back."""
        board = self.board.take_back(cell)
        if not self.made:
            return self.for_board(board)
        return self._replace(board=board, steps=self.made[-1:] + self.steps, made=self.made[:-1])

    def _is_current(self, step: ChaseStep) -> bool:
        columns = self.board.rules.columns
        return step.phase is self.phase and step.cell // columns == self.cell // columns
