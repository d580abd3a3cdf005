"""Makes boards with an exact, proven minimum."""

from dataclasses import dataclass

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.solver import Solution

# For one search or walk. It leaves room for a slow or busy machine to deal what a quick one does.
MOST_SECONDS = 5.0


@dataclass(frozen=True)
class Deal:
    """A board, and a solution that is proven to be its shortest."""

    board: Board
    solution: Solution

    @property
    def minimum(self) -> int:
        return len(self.solution.presses)
