"""Light chasing, one press at a time, for a player who may not follow it."""

from typing import NamedTuple, Self

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.teaching.chasing import ChaseStep, Phase, chase, chasing_table


class Coach(NamedTuple):
    """The plan is kept, since between two top-row presses the board alone would mislead."""

    board: Board
    steps: tuple[ChaseStep, ...]
    top_row: tuple[int, ...]
    """The columns to press in the top row once the first chase is over."""
    strayed: bool = False

    @classmethod
    def for_board(cls, board: Board) -> Self:
        steps = chase(board)
        return cls(board, steps, tuple(s.cell for s in steps if s.phase is Phase.TOP_ROW))

    @property
    def phase(self) -> Phase:
        return self.steps[0].phase

    @property
    def cell(self) -> int:
        return self.steps[0].cell

    @property
    def choices(self) -> tuple[int, ...]:
        """The presses that are left in this row. Any order will do."""
        return tuple(step.cell for step in self.steps if self._is_current(step))

    @property
    def row(self) -> int:
        """The row to look at: the one being cleared, or the last one while it is being read."""
        rules = self.board.rules
        return rules.rows - 1 if self.phase is Phase.TOP_ROW else self.cell // rules.columns - 1

    @property
    def case(self) -> tuple[int, ...] | None:
        """The lit columns of the last row, from the moment that the first chase ends."""
        if not self.steps or self.phase is Phase.FIRST_CHASE:
            return None
        table = chasing_table(self.board.rules)
        return next((lit for lit, presses in table.items() if presses == self.top_row), None)

    def after(self, cell: int) -> Self:
        board = self.board.press(cell)
        if cell not in self.choices:
            return self.for_board(board)._replace(strayed=True)
        steps = tuple(s for s in self.steps if not (s.cell == cell and self._is_current(s)))
        return self._replace(board=board, steps=steps, strayed=False)

    def _is_current(self, step: ChaseStep) -> bool:
        columns = self.board.rules.columns
        return step.phase is self.phase and step.cell // columns == self.cell // columns
