"""The shortest solution where states wrap and a press can also be made in reverse.

The solutions are those of the linear system. Only their length differs: a switch that has to go
more than half a turn forward is pressed back instead.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from math import prod

from lightsout_qt.core.puzzle.board import Board, cell_of
from lightsout_qt.core.puzzle.rules import Goal
from lightsout_qt.core.solver.budget import Budget, TimedOut
from lightsout_qt.core.solver.equations import needed_change, system_for
from lightsout_qt.core.solver.information_sets import guesses
from lightsout_qt.core.solver.lanes import combinations
from lightsout_qt.core.solver.ordered import can_search_all, goals
from lightsout_qt.core.solver.parts import Part
from lightsout_qt.core.solver.solution import Solution, moves_for
from lightsout_qt.core.solver.vectors import Space

_MOST_LISTED = 2**13
_MOST_IN_A_BLOCK = 2**23
_FIRST_GUESSES = 8
_WEIGHED_A_SECOND = 10**9
_QUICK_SECONDS = 0.2


def solve_either_way(board: Board, solutions: int, budget: Budget) -> Solution:
    """The answer for a board that has this many solutions, order aside."""
    rules = board.rules
    if board.solved:
        return Solution((), True, solutions)
    # With the goal "equal", moving all lamps alike would join small parts into a large one.
    plain = rules.with_goal(Goal.OFF) if rules.equal else rules
    system = system_for(plain, budget)
    change = needed_change(board)
    ends = range(rules.states if rules.equal else 1)
    changes = ([(steps + state) % rules.states for steps in change] for state in ends)
    starts = [start for start in map(system.any_solution, changes) if start is not None]
    many_switches = not all(_can_weigh(part, _QUICK_SECONDS) for part in system.parts)
    if many_switches and can_search_all(rules):
        from lightsout_qt.core.solver.ordered.breadth_first import shortest_path  # Loads numpy.

        with suppress(TimedOut):
            path = shortest_path(board, goals(rules), budget) or ()
            return Solution.of(sorted(path, key=cell_of), True, solutions)
    found = []
    proven = True
    for number, start in enumerate(starts):
        for index, part in enumerate(system.parts):
            budget.begin_stage(number * len(system.parts) + index, len(starts) * len(system.parts))
            own, finished = _shortest_in(part, start & part.mask, budget)
            start = start & ~part.mask | own
            proven = proven and finished
        found.append(start)
    counts = system.space.unpack(min(found, key=_effort(system.space)))
    turns = zip(rules.wiring.pressable, counts, strict=True)
    moves = [move for cell, times in turns for move in moves_for(cell, times, rules)]
    return Solution.of(moves, proven, solutions)


def _effort(space: Space) -> Callable[[int], tuple[int, int]]:
    """What gives a solution's number of presses, and then its number of switches."""
    presses = _presses(space.states)

    def weigh(solution: int) -> tuple[int, int]:
        counts = space.unpack(solution)
        return sum(counts.translate(presses)), len(counts) - counts.count(0)

    return weigh


def _can_weigh(part: Part, seconds: float) -> bool:
    return part.candidates * len(part.presses) <= min(seconds, 10**6) * _WEIGHED_A_SECOND


@cache
def _presses(states: int) -> bytes:
    return bytes(min(count, states - count) for count in range(states)).ljust(256)


def _shortest_in(part: Part, start: int, budget: Budget) -> tuple[int, bool]:
    weigh = _effort(part.space)
    budget.checkpoint(timed=False)()
    if not start:
        return start, True
    if part.candidates <= _MOST_LISTED:
        return min(part.space.span(part.basis, start), key=weigh), True
    best = start
    for guess in _guesses(part, start, budget, _FIRST_GUESSES):
        best = min(best, guess, key=weigh)
    if not best:
        return best, True
    if _can_weigh(part, 16 * budget.seconds_left):
        return _weigh_all(part, best, budget)
    for guess in _guesses(part, best, budget, None):
        best = min(best, guess, key=weigh)
    return best, False


def _guesses(part: Part, start: int, budget: Budget, count: int | None) -> Iterator[int]:
    """Solutions with few presses forward, and with few back, while there is time."""
    negate = part.space.negate
    checkpoint = budget.checkpoint(timed=True)
    pairs = zip(
        guesses(part, start, checkpoint), guesses(part, negate(start), checkpoint), strict=True
    )
    try:
        for forward, back in islice(pairs, count):
            yield from (forward, negate(back))
            checkpoint()
    except TimedOut:
        return


def _weigh_all(part: Part, start: int, budget: Budget) -> tuple[int, bool]:
    """The first patterns span a block, which is weighed at once. The others are looped over."""
    import numpy as np  # Loading it takes far longer than solving an ordinary board.

    space = part.space
    states = part.space.states
    presses = np.array(part.presses)
    inner = 1
    while inner < len(part.basis) and (
        prod(part.orders[: inner + 1]) * presses.size * states <= _MOST_IN_A_BLOCK
    ):
        inner += 1
    counts = np.zeros((presses.size, 1), np.uint8)
    for pattern, order in zip(part.basis[:inner], part.orders, strict=False):
        digits = np.frombuffer(space.unpack(pattern), np.uint8)[presses, None]
        counts = np.hstack([(counts + digits * times) % states for times in range(order)])
    # A press outweighs all the switches together.
    own = [_presses(states)[count] * (presses.size + 1) + (count > 0) for count in range(states)]
    cost = np.array(own * 2, np.min_scalar_type(max(own) * presses.size))
    costs = np.stack([cost[counts + shift] for shift in range(states)], axis=1)
    best = start
    least = sum(own[count] for count in space.unpack(start))
    outer = list(zip(part.basis, part.orders, strict=True))[inner:]
    for done, shifted in enumerate(combinations(space, start, outer)):
        if done and not budget.allows_more(done * counts.shape[1] / part.candidates):
            return best, False
        shifts = np.frombuffer(space.unpack(shifted), np.uint8)
        totals = costs[np.arange(presses.size), shifts[presses]].sum(axis=0, dtype=cost.dtype)
        if totals.min() < least:
            least = totals.min()
            column = np.zeros_like(shifts)
            column[presses] = counts[:, totals.argmin()]
            best = space.add(shifted, space.pack(column.tobytes()))
    return best, True
