"""Exact solutions for every game in the family. `docs/solver.md` explains the method."""

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Goal, Rules
from lightsout_qt.core.solver.budget import (
    Budget,
    CancelCheck,
    Cancelled,
    Progress,
    TimedOut,
    TooLarge,
    stop_if,
)
from lightsout_qt.core.solver.equations import invariants_for, needed_change, system_for, totals
from lightsout_qt.core.solver.methods import shortest
from lightsout_qt.core.solver.solution import Plan, Reason, Solution, lightest_obstruction
from lightsout_qt.core.solver.system import System

__all__ = [
    "DEFAULT_TIME_LIMIT",
    "CancelCheck",
    "Cancelled",
    "Plan",
    "Progress",
    "Reason",
    "Solution",
    "TimedOut",
    "TooLarge",
    "needed_change",
    "quiet_patterns",
    "solve",
]

DEFAULT_TIME_LIMIT = 2.0


def solve(
    board: Board,
    *,
    time_limit: float | None = None,
    progress: Progress | None = None,
    cancelled: CancelCheck | None = None,
) -> Solution:
    """The shortest solution, or after `time_limit` seconds the best one found.

    If that time passes while a very large wiring is still being set up, `TimedOut` is raised.
    Without a `time_limit`, set-up runs to its end and the search has `DEFAULT_TIME_LIMIT`.
    Where order matters, a search that ends with no solution and no proof raises `TimedOut` too.

    Long work calls `progress` with a rising fraction of 1, and raises `Cancelled` once
    `cancelled` returns true.
    """
    stop_if(cancelled)
    rules = board.rules
    seconds = DEFAULT_TIME_LIMIT if time_limit is None else time_limit
    budget = Budget(seconds, progress, cancelled)
    if rules.ordered:
        from lightsout_qt.core.solver.ordered import solve_in_order  # Kept out of the launch.

        if solution := solve_in_order(board, budget):
            return solution
    set_up = Budget(cancelled=cancelled) if time_limit is None else budget
    system = system_for(rules, set_up)
    change = needed_change(board)
    presses = system.any_solution(totals(rules.wiring, change), set_up)
    if presses is None:
        obstruction = lightest_obstruction(invariants_for(rules, set_up), change)
        return Solution((), False, 0, obstruction, ordered=rules.ordered)
    if rules.ordered:  # The sums are right, so it is the rule that leaves no solution.
        return Solution((), False, 0, ordered=True)
    if time_limit is None:
        budget = Budget(seconds, progress, cancelled)
    if rules.two_way:
        from lightsout_qt.core.solver.two_way import solve_either_way  # Kept out of the launch.

        return solve_either_way(board, system.solution_count, budget)
    plain = _quicker_plain_system(rules, system, cancelled)
    presses, proven = (
        _state_by_state(plain, change, budget) if plain else shortest(system, presses, budget)
    )
    cells = map(rules.wiring.pressable.__getitem__, system.space.places(presses))
    return Solution(tuple(cells), proven, system.solution_count)


def quiet_patterns(rules: Rules) -> tuple[tuple[int, ...], ...]:
    """A basis of the sets of presses that change nothing, each as a count for every cell.

    Where presses may be refused, a set changes nothing whenever it can be played.
    """
    system = system_for(rules.with_goal(Goal.OFF) if rules.equal else rules)
    patterns = []
    for pattern in system.quiet:
        counts = dict(zip(rules.wiring.pressable, system.space.unpack(pattern), strict=True))
        patterns.append(tuple(counts.get(cell, 0) for cell in range(rules.cell_count)))
    return tuple(patterns)


def _quicker_plain_system(
    rules: Rules, system: System, cancelled: CancelCheck | None
) -> System | None:
    """With the goal "equal", moving all lamps alike can join quick parts into a slow one."""
    if not rules.equal or rules.wiring.large or system.quick:
        return None
    plain = system_for(rules.with_goal(Goal.OFF), Budget(cancelled=cancelled))
    return plain if plain.quick else None


def _state_by_state(plain: System, change: list[int], budget: Budget) -> tuple[int, bool]:
    states = plain.space.states
    changes = ([(steps + state) % states for steps in change] for state in range(states))
    starts = (start for start in map(plain.any_solution, changes) if start is not None)
    found = (shortest(plain, start, budget) for start in starts)
    return min(found, key=lambda result: plain.space.weight(result[0]))
