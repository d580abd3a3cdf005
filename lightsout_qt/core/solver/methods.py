"""From any one solution to the shortest, with the method that suits each part."""

from itertools import islice

from lightsout_qt.core.solver.budget import UNLIMITED, Budget, TimedOut
from lightsout_qt.core.solver.halves import lightest_by_halves
from lightsout_qt.core.solver.information_sets import guesses, lower_bound, prove
from lightsout_qt.core.solver.lanes import lightest_by_lanes
from lightsout_qt.core.solver.parts import Part
from lightsout_qt.core.solver.system import System

# Rough speeds, in candidates a second. They choose the method and never affect a proof.
_WEIGHING_SPEED = {2: 4 * 10**8, 3: 5 * 10**7}
_PROOF_SPEED = {2: 4 * 10**6, 3: 10**6}
_RESIDUE_WEIGHING_SPEED = 3 * 10**8
_RESIDUE_PROOF_SPEED = 5 * 10**5
_GUESSES_A_ROUND = 24


def shortest(system: System, solution: int, budget: Budget) -> tuple[int, bool]:
    """The shortest solution found, and whether it is proven to be the shortest."""
    checkpoint = budget.checkpoint(timed=False)
    for part in system.parts:
        if part.quick:
            checkpoint()
            solution = solution & ~part.mask | lightest(part, solution & part.mask)
    slow = [part for part in system.parts if not part.quick]
    proven = True
    for stage, part in enumerate(slow):
        budget.begin_stage(stage, len(slow))
        search = _Search(system, part, solution & part.mask, budget)
        proven &= search.run()
        solution = solution & ~part.mask | search.best
    return solution, proven


def lightest(part: Part, start: int) -> int:
    """The lightest of `start` plus a quiet pattern, for a quick part."""
    if part.listable:
        return min(part.space.span(part.basis, start), key=part.space.weight)
    return _weigh_all(part, start, UNLIMITED)[0]


def _weigh_all(part: Part, start: int, budget: Budget) -> tuple[int, bool]:
    if part.space.states > 3:
        return lightest_by_lanes(part, start, budget)
    # Imported late: loading numpy takes far longer than solving an ordinary board.
    from lightsout_qt.core.solver.transform import lightest_by_transform

    return lightest_by_transform(part, start, budget)


class _Search:
    """For the lightest solution within a part that is not quick."""

    def __init__(self, system: System, part: Part, start: int, budget: Budget) -> None:
        self.best = start
        self._system = system
        self._part = part
        self._budget = budget
        speed = _WEIGHING_SPEED.get(part.space.states, _RESIDUE_WEIGHING_SPEED)
        self._weighing_seconds = min(part.work, 2**100) / speed

    def run(self) -> bool:
        """Improve `best` while time allows, and say whether it is proven to be the lightest."""
        try:
            return not self.best or self._guess_and_prove()
        except TimedOut:
            return False

    def _guess_and_prove(self) -> bool:
        part = self._part
        budget = self._budget
        weight = self._part.space.weight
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

                if pairs := find_pairs(part, self._system.columns):
                    return self._adopt(*lightest_by_quarters(part, pairs, self.best, budget))
            if weight(self.best) != tried_to_prove:
                tried_to_prove = weight(self.best)
                if self._prove():
                    return True
            # Even cut short, weighing sees enough of the solutions to beat more guessing.
            if self._weighing_seconds < 16 * budget.seconds_left and len(part.basis) < 64:
                return self._adopt(*_weigh_all(part, self.best, budget))

    def _prove(self) -> bool:
        part = self._part
        budget = self._budget
        space = self._part.space
        speed = _PROOF_SPEED.get(space.states, _RESIDUE_PROOF_SPEED)
        tries = min(budget.seconds_left, self._weighing_seconds) * speed
        many_switches = space.length > len(self._system.sources)
        if many_switches and self._adopt(*lightest_by_halves(part, self.best, budget, tries)):
            return True
        return self._adopt(*prove(part, self.best, budget, tries))

    def _adopt(self, found: int, proven: bool) -> bool:
        self.best = min(self.best, found, key=self._part.space.weight)
        return proven
