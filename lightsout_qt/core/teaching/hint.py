"""Which press of a solution a hint points at, and why that press makes sense."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.board import Board, Move
from lightsout_qt.core.puzzle.rules import Shape

_LAMPS_OF_A_PLUS = 5


class Hint(NamedTuple):
    """One press of a solution."""

    move: Move
    reason: Message | None = None


def choose_hint(board: Board, made: Sequence[Move], solution: Sequence[Move]) -> Hint:
    """The press of `solution` that is easiest to explain, after the presses `made`."""
    rules = board.rules
    if not rules.plain_presses:
        return Hint(solution[0])
    pressed = Counter(made)
    wanted = Counter(solution)
    for cell in reversed(made):
        if pressed[cell] % rules.states == 1 and wanted[cell] == rules.states - 1:
            return Hint(cell, Message("You pressed this once too often."))
    clearing = [cell for cell in wanted if _puts_right_all_it_changes(board, cell)]
    if not clearing:
        return Hint(solution[0])
    cell = max(clearing, key=lambda each: len(rules.steps(each)))
    if _clears_a_plus(board, cell):
        return Hint(cell, Message("This clears the plus."))
    return Hint(cell, Message("Every light that it changes will match the goal."))


def _puts_right_all_it_changes(board: Board, cell: int) -> bool:
    rules = board.rules
    return not rules.equal and all(
        (board.cells[lamp] + steps) % rules.states == rules.goal[lamp]
        for lamp, steps in rules.steps(cell).items()
    )


def _clears_a_plus(board: Board, cell: int) -> bool:
    """Whether the lamps that it puts right look like a plus, and go dark."""
    rules = board.rules
    if not rules.full_grid or rules.matrix or rules.wrap or rules.shape is not Shape.PLUS:
        return False
    lamps = rules.changed_by(cell)
    return len(lamps) == _LAMPS_OF_A_PLUS and not any(rules.goal[lamp] for lamp in lamps)
