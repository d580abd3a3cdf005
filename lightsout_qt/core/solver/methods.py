"""From any one solution to the shortest, with the method that suits each part."""

from itertools import islice

from lightsout_qt.core.solver.budget import Budget
from lightsout_qt.core.solver.parts import Part
from lightsout_qt.core.solver.system import System

# Rough speeds, in candidates a second. They choose the method and never affect a proof.
_TRANSFORM_SPEED = {2: 4 * 10**8, 3: 5 * 10**7}
_PROOF_SPEED = {2: 4 * 10**6, 3: 10**6}
_GUESSES_A_ROUND = 24


def shortest(system: System, solution: int, budget: Budget) -> tuple[int, bool]:
    """The shortest solution found, and whether it is proven to be the shortest."""
    for part in system.parts:
        if part.quick:
            solution = solution & ~part.mask | lightest(part, solution & part.mask)
    slow = [part for part in system.parts if not part.quick]
    proven = True
    for stage, part in enumerate(slow):
        budget.begin_stage(stage, len(slow))
        best, part_proven = _search_slow_part(part, system.columns, solution & part.mask, budget)
        solution = solution & ~part.mask | best
        proven &= part_proven
    return solution, proven


def lightest(part: Part, start: int) -> int:
    """The lightest of `start` plus a quiet pattern, for a quick part."""
    if part.listable:
        return min(part.space.span(part.basis, start), key=part.space.weight)
    return _transform(part, start, Budget())[0]


def _transform(part: Part, start: int, budget: Budget) -> tuple[int, bool]:
    # Imported late: loading numpy takes far longer than solving an ordinary board.
    from lightsout_qt.core.solver.transform import lightest_by_transform

    return lightest_by_transform(part, start, budget)


def _search_slow_part(part: Part, columns: int, start: int, budget: Budget) -> tuple[int, bool]:
    from lightsout_qt.core.solver.information_sets import guesses, lower_bound, prove

    weight, states = part.space.weight, part.space.states
    bound, stream, best = lower_bound(part, start), guesses(part, start), start
    transform_seconds = min(part.candidates, 2**100) / _TRANSFORM_SPEED[states]
    tried_to_prove = None
    while True:
        for best in islice(stream, _GUESSES_A_ROUND):
            if weight(best) == bound:
                return best, True
            if not budget.allows_more():
                return best, False
        if states == 2 and tried_to_prove is None:
            from lightsout_qt.core.solver.quarters import find_pairs, lightest_by_quarters

            if pairs := find_pairs(part, columns):
                return lightest_by_quarters(part, pairs, best, budget)
        if weight(best) != tried_to_prove:
            tried_to_prove = weight(best)
            seconds = min(budget.seconds_left, transform_seconds)
            best, proven = prove(part, best, budget, seconds * _PROOF_SPEED[states])
            if proven:
                return best, True
        # Even cut short, the transform sees enough of the solutions to beat more guessing.
        if transform_seconds < 16 * budget.seconds_left and len(part.basis) < 64:
            weighed, complete = _transform(part, best, budget)
            return min(best, weighed, key=weight), complete
