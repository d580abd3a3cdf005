"""Exact solutions for every game. `docs/contributing/solver.md` explains the method."""

from contextlib import suppress

from lightsout_qt.core.puzzle.board import Board, cell_of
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
from lightsout_qt.core.solver.methods import shortest_of
from lightsout_qt.core.solver.solution import (
    Plan,
    Reason,
    Solution,
    lightest_obstruction,
    moves_for,
)
from lightsout_qt.core.solver.system import System
from lightsout_qt.core.solver.two_way import can_weigh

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

_QUICK_SECONDS = 0.2
"""If weighing takes longer than this, a search through the positions is tried first."""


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
    solutions = system.solution_count
    if board.solved:
        return Solution((), True, solutions)
    starts = [presses]
    if plain := _plain_system(rules, system, set_up, cancelled):
        system = plain
        starts = _start_for_each_state(plain, change)
    if rules.two_way:
        return _solve_either_way(board, system, starts, solutions, budget)
    presses, proven = shortest_of(system, starts, budget, two_way=False)
    cells = map(rules.wiring.pressable.__getitem__, system.space.places(presses))
    return Solution(tuple(cells), proven, solutions)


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


def _plain_system(
    rules: Rules, system: System, set_up: Budget, cancelled: CancelCheck | None
) -> System | None:
    """The system of the goal "off", if it is better to aim at each state of "equal" in turn.

    Moving all lamps alike is a quiet pattern of "equal", and can make quick parts one slow one.
    """
    if not rules.equal:
        return None
    if rules.two_way:
        return system_for(rules.with_goal(Goal.OFF), set_up)
    if rules.wiring.large or system.quick:
        return None
    plain = system_for(rules.with_goal(Goal.OFF), Budget(cancelled=cancelled))
    return plain if plain.quick else None


def _start_for_each_state(plain: System, change: list[int]) -> list[int]:
    """Any one solution for each state that all the lamps can end in."""
    states = plain.space.states
    changes = ([(steps + state) % states for steps in change] for state in range(states))
    return [start for start in map(plain.any_solution, changes) if start is not None]


def _solve_either_way(
    board: Board, system: System, starts: list[int], solutions: int, budget: Budget
) -> Solution:
    """The answer where states wrap and a press can also be made in reverse."""
    from lightsout_qt.core.solver.ordered import can_search_all, goals  # Kept out of the launch.

    rules = board.rules
    many_switches = not all(can_weigh(part, _QUICK_SECONDS) for part in system.parts)
    if many_switches and can_search_all(rules):
        from lightsout_qt.core.solver.ordered.breadth_first import shortest_path  # Loads numpy.

        with suppress(TimedOut):
            path = shortest_path(board, goals(rules), budget) or ()
            return Solution.of(sorted(path, key=cell_of), True, solutions)
    presses, proven = shortest_of(system, starts, budget, two_way=True)
    turns = zip(rules.wiring.pressable, system.space.unpack(presses), strict=True)
    moves = [move for cell, times in turns for move in moves_for(cell, times, rules)]
    return Solution.of(moves, proven, solutions)
