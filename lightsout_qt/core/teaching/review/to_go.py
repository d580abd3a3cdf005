"""The minimum of every position of a won game."""

from collections import Counter
from collections.abc import Sequence
from time import monotonic
from typing import NamedTuple

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.wiring import without_full_turns
from lightsout_qt.core.solver import CancelCheck, solve
from lightsout_qt.core.solver.budget import Budget, TimedOut, stop_if
from lightsout_qt.core.solver.equations import system_for
from lightsout_qt.core.solver.system import System
from lightsout_qt.core.teaching.waste import Presses

_MOST_SOLUTIONS_FOLLOWED = 256
# All positions after the first share this time, since a large game has thousands.
_SECONDS = 4.0


class ToGo(NamedTuple):
    counts: tuple[int, ...]
    proven: bool
    """False if some of the counts are only upper limits."""
    shortest: Presses
    is_shortest: bool


class _Solution:
    """How often each cell is still to be pressed, kept up to date in constant time."""

    def __init__(self, presses: Sequence[int], states: int) -> None:
        self.counts, self.length, self._states = Counter(presses), len(presses), states

    def add(self, cell: int, times: int) -> int:
        """Returns the new length."""
        before = self.counts[cell]
        self.counts[cell] = after = (before + times) % self._states
        self.length += after - before
        return self.length

    def lengths_during(self, presses: Sequence[int]) -> list[int]:
        return [self.length, *(self.add(cell, -1) for cell in presses)]


def presses_to_go(start: Board, presses: Presses, cancelled: CancelCheck) -> ToGo:
    system = system_for(start.rules, Budget(cancelled=cancelled))
    if system.solution_count <= _MOST_SOLUTIONS_FOLLOWED:
        return _following_every_solution(start, presses, system, cancelled)
    return _searching(start, presses, cancelled)


def _following_every_solution(
    start: Board, presses: Presses, system: System, cancelled: CancelCheck
) -> ToGo:
    states, cells = start.rules.states, start.rules.wiring.pressable
    shortest = net = without_full_turns(presses, states)
    counts = _Solution(net, states).lengths_during(presses)
    for pattern in system.space.span(system.quiet):
        stop_if(cancelled)
        other = without_full_turns(
            [*net, *(cells[at] for at in system.space.places(pattern))], states
        )
        shortest = min(shortest, other, key=len)
        counts = list(map(min, counts, _Solution(other, states).lengths_during(presses)))
    return ToGo(tuple(counts), True, shortest, True)


def _searching(start: Board, presses: Presses, cancelled: CancelCheck) -> ToGo:
    """Works back from the win, so that no estimate is worse than what the player did."""
    states, first = start.rules.states, solve(start, cancelled=cancelled)
    board = start.press_all(without_full_turns(presses, states))
    plan, deadline = _Solution((), states), monotonic() + _SECONDS
    counts, proven = [0], True
    for done, cell in enumerate(reversed(presses)):
        stop_if(cancelled)
        # No press can shorten a solution by more than this, so the plan is still a shortest one.
        is_settled = plan.length - plan.add(cell, 1) == states - 1
        if (seconds := deadline - monotonic()) > 0:
            board = board.take_back(cell)
            if not is_settled:
                share = seconds / (len(presses) - done)
                plan, is_settled = _improved(plan, board, share, cancelled)
        proven = proven and is_settled
        counts.append(plan.length)
    forwards = _Solution(first.presses, states).lengths_during(presses)
    shortest = min(first.presses, tuple(sorted(plan.counts.elements())), key=len)
    lowest = tuple(map(min, reversed(counts), forwards))
    return ToGo(lowest, proven, shortest, first.shortest or proven)


def _improved(
    plan: _Solution, board: Board, seconds: float, cancelled: CancelCheck
) -> tuple[_Solution, bool]:
    try:
        found = solve(board, time_limit=seconds, cancelled=cancelled)
    except TimedOut:
        return plan, False
    if len(found.presses) < plan.length:
        plan = _Solution(found.presses, board.rules.states)
    return plan, found.shortest
