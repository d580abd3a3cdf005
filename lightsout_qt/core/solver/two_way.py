"""The search for a light solution where states wrap and a press can also be made in reverse.

The solutions are those of the linear system. Only their length differs: a switch that has to go
more than half a turn forward is pressed back instead.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from math import prod

from lightsout_qt.core.solver.budget import Budget, TimedOut
from lightsout_qt.core.solver.information_sets import guesses
from lightsout_qt.core.solver.lanes import combinations
from lightsout_qt.core.solver.parts import Part
from lightsout_qt.core.solver.vectors import Space

_MOST_IN_A_BLOCK = 2**23
"""The entries in the table of costs, which then takes some tens of megabytes."""
_FIRST_GUESSES = 8
"""Enough to leave a fair answer if the weighing is cut short."""
_WEIGHED_A_SECOND = 10**9
_LONGEST_WEIGHING = 10**6
"""In seconds. A longer one is not begun even when there is no time limit."""


def effort(space: Space) -> Callable[[int], tuple[int, int]]:
    """The key that orders solutions by their presses, and then by how many switches they use."""
    presses = _presses(space.states)

    def weigh(solution: int) -> tuple[int, int]:
        counts = space.unpack(solution)
        return sum(counts.translate(presses)), len(counts) - counts.count(0)

    return weigh


def can_weigh(part: Part, seconds: float) -> bool:
    """Whether all of a part's solutions can be weighed in about this time."""
    return (
        part.candidates * len(part.presses) <= min(seconds, _LONGEST_WEIGHING) * _WEIGHED_A_SECOND
    )


@cache
def _presses(states: int) -> bytes:
    """A table for `bytes.translate`, from a count forward to its presses the shorter way."""
    return bytes(min(count, states - count) for count in range(states)).ljust(256)


def lightest_either_way(part: Part, start: int, budget: Budget) -> tuple[int, bool]:
    """The least effort found for `start` plus a quiet pattern, and whether it is proven."""
    weigh = effort(part.space)
    best = start
    for guess in _guesses(part, start, budget, _FIRST_GUESSES):
        best = min(best, guess, key=weigh)
    if not best:
        return best, True
    if can_weigh(part, budget.seconds_worth_weighing):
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
    """Weigh every solution: at once for a block of the first patterns, in a loop for the rest."""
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
    press_cost = presses.size + 1
    own = [0] + [_presses(states)[count] * press_cost + 1 for count in range(1, states)]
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
