"""Exact solutions for every game in the family. `docs/solver.md` explains the method."""

from dataclasses import dataclass

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver.budget import Budget, CancelCheck, Cancelled, Progress, stop_if
from lightsout_qt.core.solver.methods import shortest
from lightsout_qt.core.solver.system import System, system_for

__all__ = [
    "DEFAULT_TIME_LIMIT",
    "CancelCheck",
    "Cancelled",
    "Progress",
    "Solution",
    "needed_change",
    "quiet_patterns",
    "solve",
]

DEFAULT_TIME_LIMIT = 2.0


@dataclass(frozen=True)
class Solution:
    presses: tuple[int, ...]
    """Cells in rising order. A cell that is pressed twice is listed twice."""
    shortest: bool
    """Whether it is proven that no solution is shorter."""
    solutions: int
    """How many solutions the board has, order aside."""
    obstruction: tuple[int, ...] = ()
    """For an unsolvable board, a weight for each cell. No press changes the weighted sum of the
    cells, modulo the number of states, and the board's sum is not the goal's."""

    @property
    def solvable(self) -> bool:
        return self.solutions > 0

    @property
    def minimum(self) -> int | None:
        """The number of presses, which is only an upper bound unless `shortest` is set."""
        return len(self.presses) if self.solvable else None


def solve(
    board: Board,
    *,
    time_limit: float = DEFAULT_TIME_LIMIT,
    progress: Progress | None = None,
    cancelled: CancelCheck | None = None,
) -> Solution:
    """The shortest solution, or after `time_limit` seconds the best one found.

    A long search calls `progress` with a rising fraction of 1, and raises `Cancelled` once
    `cancelled` returns true.
    """
    budget = Budget(time_limit, progress, cancelled)
    stop_if(cancelled)
    system, change = system_for(board.rules), needed_change(board)
    presses = system.any_solution(change)
    if presses is None:
        return Solution((), False, 0, _obstruction(system, change))
    presses, proven = shortest(system, presses, budget)
    return Solution(tuple(system.space.places(presses)), proven, system.solution_count)


def needed_change(board: Board) -> list[int]:
    """How many states each cell has to move on to reach the goal."""
    states = board.rules.states
    return [(end - now) % states for now, end in zip(board.cells, board.rules.goal, strict=True)]


def quiet_patterns(rules: Rules) -> tuple[tuple[int, ...], ...]:
    """A basis of the sets of presses that change nothing, each as a count for every cell."""
    system = system_for(rules)
    return tuple(tuple(system.space.unpack(pattern)) for pattern in system.quiet)


def _obstruction(system: System, change: list[int]) -> tuple[int, ...]:
    space = system.space
    wanted = space.pack(change)
    broken = (
        pattern
        for part in system.invariants
        for pattern in (space.span(part.basis) if part.listable else part.basis)
        if space.dot(pattern, wanted)
    )
    lightest = min(broken, key=lambda pattern: (pattern.bit_count(), space.weight(pattern)))
    return tuple(space.unpack(lightest))
