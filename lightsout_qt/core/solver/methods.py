"""From any one solution to the shortest, with the method that suits each part."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from lightsout_qt.core.solver.budget import UNLIMITED, Budget, TimedOut
from lightsout_qt.core.solver.halves import lightest_by_halves
from lightsout_qt.core.solver.information_sets import guesses, lower_bound, prove
from lightsout_qt.core.solver.lanes import lightest_by_lanes
from lightsout_qt.core.solver.parts import Part
from lightsout_qt.core.solver.system import System
from lightsout_qt.core.solver.two_way import effort, lightest_either_way

# Rough speeds, in candidates a second. They choose the method and never affect a proof.
_WEIGHING_SPEED = {2: 4 * 10**8, 3: 5 * 10**7}
_PROOF_SPEED = {2: 4 * 10**6, 3: 10**6}
_RESIDUE_WEIGHING_SPEED = 3 * 10**8
_RESIDUE_PROOF_SPEED = 5 * 10**5

_GUESSES_A_ROUND = 24
"""So many guesses usually reach the shortest solution, and a proof is cheapest from there."""
_MOST_LISTED_TWO_WAY = 2**13
"""Listing so many takes less time than loading numpy, which weighing both ways needs."""
_ENDLESS_WORK = 2**100
"""More than any time limit allows, yet small enough to become a float."""
_MOST_PATTERNS_WEIGHED = 63
"""With more, weighing would never get far enough to vary most of them."""


class _Method(NamedTuple):
    """A way to find the lightest solution within one part."""

    search: Callable[[Part, int, Budget], tuple[int, bool]]
    """From any solution, it gives the lightest that it found, and whether that is proven."""
    slow: bool
    """Whether it needs a share of the time limit. The others always run to their end."""


def _choose(part: Part, *, two_way: bool) -> _Method:
    """The method for a part.

    Each breaks ties in its own way, so moving a threshold changes the boards that seeds deal.
    """
    if two_way and part.candidates <= _MOST_LISTED_TWO_WAY:
        return _Method(_list_either_way, slow=False)
    if two_way:
        return _Method(lightest_either_way, slow=True)
    if part.listable:
        return _Method(_list_all, slow=False)
    if part.quick:
        return _Method(_weigh_all, slow=False)
    return _Method(_guess_and_prove, slow=True)


def shortest(system: System, solution: int, budget: Budget) -> tuple[int, bool]:
    """The shortest solution found, and whether it is proven to be the shortest."""
    return shortest_of(system, [solution], budget, two_way=False)


def shortest_of(
    system: System, solutions: Sequence[int], budget: Budget, *, two_way: bool
) -> tuple[int, bool]:
    """The shortest that quiet patterns make of any of the solutions, and whether it is proven."""
    stop_if_cancelled = budget.checkpoint(timed=False)
    found = list(solutions)
    slow = []
    for number, solution in enumerate(solutions):
        for part in system.parts:
            if not (start := solution & part.mask):
                continue
            stop_if_cancelled()
            method = _choose(part, two_way=two_way)
            if method.slow:
                slow.append((number, part, method))
            else:
                best, _ = method.search(part, start, UNLIMITED)
                found[number] = found[number] & ~part.mask | best
    proven = True
    for stage, (number, part, method) in enumerate(slow):
        budget.begin_stage(stage, len(slow))
        best, finished = method.search(part, found[number] & part.mask, budget)
        found[number] = found[number] & ~part.mask | best
        proven = proven and finished
    return min(found, key=effort(system.space) if two_way else system.space.weight), proven


def lightest(part: Part, start: int) -> int:
    """The lightest of `start` plus a quiet pattern, for a quick part."""
    best, _ = _choose(part, two_way=False).search(part, start, UNLIMITED)
    return best


def _list_all(part: Part, start: int, _: Budget) -> tuple[int, bool]:
    return min(part.space.span(part.basis, start), key=part.space.weight), True


def _list_either_way(part: Part, start: int, _: Budget) -> tuple[int, bool]:
    return min(part.space.span(part.basis, start), key=effort(part.space)), True


def _weigh_all(part: Part, start: int, budget: Budget) -> tuple[int, bool]:
    if part.space.states > 3:
        return lightest_by_lanes(part, start, budget)
    # Imported late: loading numpy takes far longer than solving an ordinary board.
    from lightsout_qt.core.solver.transform import lightest_by_transform

    return lightest_by_transform(part, start, budget)


def _guess_and_prove(part: Part, start: int, budget: Budget) -> tuple[int, bool]:
    search = _SlowSearch(part, start, budget)
    try:
        proven = search.run()
    except TimedOut:
        proven = False
    return search.best, proven


class _SlowSearch:
    """A search that takes turns to guess a light solution of a part, and to try to prove it."""

    def __init__(self, part: Part, start: int, budget: Budget) -> None:
        self.best = start
        self._part = part
        self._budget = budget
        speed = _WEIGHING_SPEED.get(part.space.states, _RESIDUE_WEIGHING_SPEED)
        self._weighing_seconds = min(part.work, _ENDLESS_WORK) / speed

    def run(self) -> bool:
        """Improve `best` while time allows, and say whether it is proven to be the lightest."""
        part = self._part
        budget = self._budget
        weight = part.space.weight
        bound = lower_bound(part, self.best)
        stream = guesses(part, self.best, budget.checkpoint(timed=part.huge))
        tried_to_prove = None
        while True:
            for guess in islice(stream, 1 if part.huge else _GUESSES_A_ROUND):
                self.best = min(guess, self.best, key=weight)
                if weight(self.best) == bound:
                    return True
                if not budget.allows_more():
                    return False
            if part.space.states == 2 and not part.huge and tried_to_prove is None:
                # This loads numpy too.
                from lightsout_qt.core.solver.quarters import find_pairs, lightest_by_quarters

                if pairs := find_pairs(part, part.columns):
                    return self._adopt(*lightest_by_quarters(part, pairs, self.best, budget))
            if weight(self.best) != tried_to_prove:
                tried_to_prove = weight(self.best)
                if self._prove():
                    return True
            few_patterns = len(part.basis) <= _MOST_PATTERNS_WEIGHED
            if self._weighing_seconds < budget.seconds_worth_weighing and few_patterns:
                return self._adopt(*_weigh_all(part, self.best, budget))

    def _prove(self) -> bool:
        part = self._part
        budget = self._budget
        speed = _PROOF_SPEED.get(part.space.states, _RESIDUE_PROOF_SPEED)
        tries = min(budget.seconds_left, self._weighing_seconds) * speed
        many_switches = part.space.length > len(part.sources)
        if many_switches and self._adopt(*lightest_by_halves(part, self.best, budget, tries)):
            return True
        return self._adopt(*prove(part, self.best, budget, tries))

    def _adopt(self, found: int, proven: bool) -> bool:
        self.best = min(self.best, found, key=self._part.space.weight)
        return proven
