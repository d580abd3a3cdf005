"""A drawn board, the plan that solves it, and how far the player has followed that plan."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.solver import Plan, Solution


class Step(NamedTuple):
    cell: int
    times: int
    """The presses that are left, or all of them once the step is done."""
    done: bool


@dataclass(frozen=True)
class SolutionProgress:
    start: Board
    earlier: tuple[int, ...] = ()
    """The presses up to the last one that was off the plan."""
    ticked: tuple[int, ...] = ()
    """The presses of the plan that have been made."""
    plan: Plan | None = None
    """It solves `base`."""
    obstruction: tuple[int, ...] = ()
    """Why there is no plan. No press changes that."""
    solution: Solution | None = None
    """That of `start`, if it has been searched for."""

    @cached_property
    def base(self) -> Board:
        return self.start.press_all(self.earlier)

    @cached_property
    def position(self) -> Board:
        """The board as it should look now."""
        return self.base.press_all(self.ticked)

    @cached_property
    def left(self) -> Counter[int]:
        if not self.plan or self.position.solved:
            return Counter()
        return Counter(self.plan.moves) - Counter(self.ticked)

    @cached_property
    def steps(self) -> list[Step]:
        made, left = Counter(self.ticked), self.left
        cells = sorted({*made, *left}) if self.plan else ()
        return [Step(cell, left[cell] or made[cell], not left[cell]) for cell in cells]

    @property
    def begun(self) -> bool:
        return bool(self.earlier or self.ticked)

    @property
    def needs_search(self) -> bool:
        return not self.obstruction and not (self.plan and self.plan.settled)

    def answered(self, solution: Solution) -> Self:
        """With the result of a search on `base`."""
        known = self if self.earlier else replace(self, solution=solution)
        if not solution.solvable:
            return replace(known, obstruction=solution.obstruction)
        if Counter(self.ticked) <= Counter(solution.presses):
            plan = self.plan.improved_by(solution) if self.plan else Plan.of(solution)
            return replace(known, plan=plan)
        # The ticks are from an earlier run, whose search ended on another solution.
        return replace(known, earlier=self.earlier + self.ticked, ticked=())

    def press_step(self, cell: int) -> Self:
        """All of the cell's step. If it has none left, this is one press off the plan."""
        return self._pressed(cell, self.left[cell] or 1)

    def press_once(self, cell: int) -> Self:
        return self._pressed(cell, 1)

    def toggle_step(self, cell: int) -> Self:
        if self.left[cell]:
            return self.press_step(cell)
        return replace(self, ticked=tuple(each for each in self.ticked if each != cell))

    def restarted(self) -> Self:
        return type(self)(self.start) if self.earlier else replace(self, ticked=())

    def _pressed(self, cell: int, times: int) -> Self:
        plan = self.plan
        if plan and self.left[cell]:
            # Once the player acts on a plan, no search may swap it for another.
            ticked = self.ticked + (cell,) * times
            return replace(self, ticked=ticked, plan=plan._replace(settled=True))
        if plan:
            rest = plan._replace(moves=tuple(self.left.elements()))
            plan = rest.after(cell, self.position.press(cell))
        return replace(self, earlier=(*self.earlier, *self.ticked, cell), ticked=(), plan=plan)
