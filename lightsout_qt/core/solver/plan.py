"""A solution that follows the player, so that its marks stay put and searches are rare."""

from collections import Counter
from typing import NamedTuple, Self

from lightsout_qt.core.solver import Solution


class Plan(NamedTuple):
    presses: tuple[int, ...]
    """Always a solution of the current position."""
    unique: bool
    proven: bool
    settled: bool = True
    """False after a press off the plan, when a search might find a shorter one."""

    @classmethod
    def of(cls, solution: Solution) -> Self:
        return cls(tuple(solution.presses), solution.solutions == 1, solution.shortest)

    def after(self, cell: int, times: int, states: int) -> "Plan":
        counts = Counter(self.presses)
        holds = self.unique or counts[cell] >= times
        counts[cell] = (counts[cell] - times) % states
        presses = tuple(sorted(counts.elements()))
        return Plan(presses, self.unique, self.proven and holds, self.settled and holds)

    def improved_by(self, solution: Solution) -> "Plan":
        if len(solution.presses) < len(self.presses):
            return Plan.of(solution)
        return Plan(self.presses, self.unique, solution.shortest)
