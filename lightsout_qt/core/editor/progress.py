"""A drawn board, the plan that solves it, and how far the player has followed that plan."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from lightsout_qt.core.puzzle.board import Board, Move, runs
from lightsout_qt.core.solver import Plan, Solution, TimedOut, solve

# The window waits for this search. If it takes longer, the player is asked what happened.
_SECONDS_TO_CATCH_UP = 0.2


class Step(NamedTuple):
    """One move of the plan, with its repeats."""

    move: Move
    times: int
    left: int


@dataclass(frozen=True)
class SolutionProgress:
    """A board, its plan and the presses that the player has made since.

    Every press is checked against the rules, so `position` can always be reached.
    """

    start: Board
    earlier: tuple[Move, ...] = ()
    """The presses up to the last one that was off the plan."""
    ticked: tuple[Move, ...] = ()
    """The presses of the plan that have been made."""
    plan: Plan | None = None
    """It solves `base`."""
    solution: Solution | None = None
    """What the last search on `base` found."""

    @cached_property
    def base(self) -> Board:
        """The board that the plan starts from."""
        return self.start.press_all(self.earlier)

    @cached_property
    def position(self) -> Board:
        """The board as it should look now."""
        return self.base.press_all(self.ticked)

    @cached_property
    def steps(self) -> list[Step]:
        """The whole plan, done or not."""
        made = Counter(self.ticked)
        steps = []
        for run in runs(self.plan.moves) if self.plan else ():
            done = min(run.times, made[run.move])
            made[run.move] -= done
            steps.append(Step(run.move, run.times, run.times - done))
        return steps

    @cached_property
    def left(self) -> tuple[Move, ...]:
        """The presses still to make, in order."""
        steps = () if self.position.solved else self.steps
        return tuple(step.move for step in steps for _ in range(step.left))

    @cached_property
    def current(self) -> int | None:
        """The index of the first step that is not done."""
        if not self.left:
            return None
        return next(index for index, step in enumerate(self.steps) if step.left)

    @property
    def made(self) -> tuple[Move, ...]:
        """Every press since the start."""
        return self.earlier + self.ticked

    @property
    def unsolvable(self) -> bool:
        return self.solution is not None and not self.solution.solvable

    @property
    def obstruction(self) -> tuple[int, ...]:
        """The weights of a sum that rules out the goal, if there is one."""
        return self.solution.obstruction if self.solution else ()

    @property
    def needs_search(self) -> bool:
        return not self.unsolvable and not (self.plan and self.plan.settled)

    def answered(self, solution: Solution) -> Self:
        """With the result of a search on `base`."""
        if not solution.solvable:
            return replace(self, solution=solution)
        if self.plan and self.plan.settled:
            return self
        if self._are_among(self.ticked, solution.moves):
            plan = self.plan.improved_by(solution) if self.plan else Plan.of(solution)
            return replace(self, solution=solution, plan=plan)
        # The ticks are from an earlier run, whose search ended on another solution.
        return type(self)(self.start, self.made)

    def pressed(self, move: Move) -> Self:
        """After one press, on the plan or off it. Raises `InputError` if the rules refuse it."""
        if self._is_due(move):
            return self._ticking((*self.ticked, move))
        if self.ticked[-1:] == (~move,):
            return self._ticking(self.ticked[:-1])
        board = self.position.press_all((move,))
        plan = self.plan._replace(moves=self.left).after(move, board) if self.plan else None
        # No press changes an obstruction.
        solution = self.solution if self.obstruction else None
        return type(self)(self.start, (*self.made, move), plan=plan, solution=solution)

    def picked(self, index: int) -> Self:
        """A click in the list: one press of a step, or back to before a step that is done."""
        move, _, left = self.steps[index]
        if self.start.rules.ordered and index != self.current:
            assert self.plan
            presses_before = sum(step.times for step in self.steps[:index])
            return self._ticking(self.plan.moves[:presses_before])
        if left:
            return self._ticking((*self.ticked, move))
        return self._ticking(tuple(each for each in self.ticked if each != move))

    def after_step(self) -> Self:
        """With all that is left of the current step ticked off."""
        if self.current is None:
            return self
        move, _, left = self.steps[self.current]
        return self._ticking(self.ticked + (move,) * left)

    def before_step(self) -> Self:
        """With the step that was last worked on taken back."""
        if not self.ticked:
            return self
        last = runs(self.ticked)[-1]
        return self._ticking(self.ticked[: -last.times])

    def caught_up(self, seen: tuple[int, ...]) -> Self | None:
        """With the steps ticked off that leave the lamps like this, or None if none do."""
        if seen == self.position.cells:
            return self
        moves = self._presses_to(seen)
        if moves is not None and self.plan and self._are_among(moves, self.plan.moves):
            return self._ticking(moves)
        return None

    def _presses_to(self, seen: tuple[int, ...]) -> tuple[Move, ...] | None:
        """The fewest presses from `base`. Where order matters, only the plan's own are tried."""
        rules = self.start.rules
        if rules.ordered:
            plan = self.plan.moves if self.plan else ()
            beginnings = (plan[:count] for count in range(len(plan) + 1))
            return next((way for way in beginnings if self.base.press_all(way).cells == seen), None)
        with suppress(TimedOut):
            board = Board(rules.with_goal(seen), self.base.cells)
            found = solve(board, time_limit=_SECONDS_TO_CATCH_UP)
            return found.moves if found.solvable else None
        return None

    def restarted(self) -> Self:
        """Back at the start. The plan is kept if it was made from there."""
        return type(self)(self.start) if self.earlier else replace(self, ticked=())

    def _is_due(self, move: Move) -> bool:
        return move in (self.left[:1] if self.start.rules.ordered else self.left)

    def _are_among(self, made: tuple[Move, ...], moves: tuple[Move, ...]) -> bool:
        if self.start.rules.ordered:
            return moves[: len(made)] == made
        return Counter(made) <= Counter(moves)

    def _ticking(self, ticked: tuple[Move, ...]) -> Self:
        # Once the player acts on a plan, no search may swap it for another.
        plan = self.plan._replace(settled=True) if self.plan else None
        return replace(self, ticked=ticked, plan=plan)
