"""The linear system of a rule set: one solution of any board, and the quiet patterns.

Elimination here is light chasing made general. Going through the cells in order, each cell fixes
one press that changes it, and the other presses that it meets first become seeds. Only the seeds
(the top row, in the classic game) are left for Gaussian elimination.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from math import prod

from lightsout_qt.core.puzzle.wiring import Wiring
from lightsout_qt.core.solver.budget import UNLIMITED, Budget, Checkpoint
from lightsout_qt.core.solver.parts import Part, split_into_parts
from lightsout_qt.core.solver.residues import space_for
from lightsout_qt.core.solver.vectors import Space

Sources = Sequence[Sequence[int]]
"""For each equation, the presses that count in it, each once for every step."""

_MOST_SEEDS_UNTIMED = 1024
"""Up to here, set-up is so short that even a time limit of 0 lets it finish."""


class System:
    """Equations that say which presses (its sources) change each cell, and by how many steps."""

    def __init__(self, sources: Sources, presses: int, wiring: Wiring, budget: Budget) -> None:
        self.columns = wiring.stride
        self.dense = wiring.dense
        self.sources = sources
        self.space = space_for(wiring.states, presses)
        self._seeds: list[int] = []
        self._steps: list[tuple[int, int, Sequence[int]]] = []
        self._unchased: list[int] = []
        self._plan_chase(repeats=wiring.repeats or wiring.goal is None)
        seeds = len(self._seeds)
        self._seed_space = space_for(wiring.states, seeds)
        # The upper digits are an effect on the unchased cells, the lower the seeds that have it.
        self._tracked = space_for(wiring.states, seeds + len(self._unchased))
        self._pivots: dict[int, int] = {}
        checkpoint = budget.checkpoint(timed=self.dense or seeds > _MOST_SEEDS_UNTIMED)
        eliminate = self._eliminate if wiring.states <= 3 else self._eliminate_residues
        patterns = eliminate(self._effects(checkpoint), checkpoint)
        self.quiet = self._spread(patterns, checkpoint)
        """A basis of the sets of presses that change nothing."""
        self._orders = [wiring.states // self._leading_digit(pattern) for pattern in patterns]
        self.solution_count = prod(self._orders)

    @cached_property
    def parts(self) -> list[Part]:
        """The groups of quiet patterns that can each be searched alone."""
        # A dense wiring's equations would take seconds to go through, and tell a search little.
        checks = () if self.dense else self.sources
        quiet = dict(zip(self.quiet, self._orders, strict=True))
        return split_into_parts(self.space, quiet, checks, self.columns)

    @property
    def quick(self) -> bool:
        """Whether any board is solved, with proof, in some milliseconds."""
        return all(part.quick for part in self.parts)

    def any_solution(self, change: Sequence[int], budget: Budget = UNLIMITED) -> int | None:
        """Presses that move each cell on by `change`, if there are any."""
        states = self.space.states
        count = len(self._seeds)
        presses = self._chase(bytes(count), change)
        checkpoint = budget.checkpoint(timed=False)
        excess = []
        for cell in self._unchased:
            if self.dense:
                checkpoint()
            made = sum(map(presses.__getitem__, self.sources[cell]))
            excess.append((made - change[cell]) % states)
        seeds = self._reduce(self._tracked.pack(excess) << count * self.space.bits)
        if self._tracked.last_place(seeds) >= count:
            return None
        return self.space.pack(self._chase(self._seed_space.unpack(seeds), change))

    def _plan_chase(self, *, repeats: bool) -> None:
        """Sort the presses into those that a cell fixes, and the seeds."""
        met: set[int] = set()
        for cell, sources in enumerate(self.sources):
            all_met = len(met) == self.space.length
            new = [] if all_met else [press for press in sources if press not in met]
            met.update(new)
            if repeats:  # A cell can fix only a press that moves it on by one.
                steps = Counter(new)
                new = [press for press in steps if steps[press] == 1]
                self._seeds += [press for press in steps if steps[press] > 1]
            if new:
                self._steps.append((new.pop(), cell, sources))
                self._seeds += new
            else:
                self._unchased.append(cell)
        if len(met) < self.space.length:
            self._seeds += [press for press in range(self.space.length) if press not in met]

    def _seeded(self, values: Sequence[int]) -> list[int]:
        presses = [0] * self.space.length
        for seed, value in zip(self._seeds, values, strict=True):
            presses[seed] = value
        return presses

    def _chase(self, seeds: Sequence[int], change: Sequence[int]) -> list[int]:
        presses = self._seeded(seeds)
        states = self.space.states
        for press, cell, sources in self._steps:
            missing = change[cell]
            for source in sources:
                missing -= presses[source]
            presses[press] = missing % states
        return presses

    def _chase_many(self, seeds: Sequence[int], space: Space, checkpoint: Checkpoint) -> list[int]:
        """Chase a dark board once for each digit of the vectors in `seeds`, all in one pass."""
        presses = self._seeded(seeds)
        add = space.add
        negate = space.negate
        for press, _, sources in self._steps:
            if self.dense:
                checkpoint()
            total = 0
            for source in sources:
                total = add(total, presses[source])
            presses[press] = negate(total)
        return presses

    def _effects(self, checkpoint: Checkpoint) -> Iterator[int]:
        """For each seed, what it does to the unchased cells, tracked."""
        space = self._seed_space
        units = [space.unit(seed) for seed in range(space.length)]
        presses = self._chase_many(units, space, checkpoint)
        causes = []
        for cell in self._unchased:
            checkpoint()
            causes.append(reduce(space.add, map(presses.__getitem__, self.sources[cell]), 0))
        for unit, effect in zip(units, space.transpose(causes), strict=True):
            yield effect << space.length * space.bits | unit

    def _eliminate(self, rows: Iterator[int], checkpoint: Checkpoint) -> list[int]:
        """Fill in the pivots, and return the seed patterns that have no effect."""
        space = self._seed_space
        quiet = []
        for row in map(self._reduce, rows):
            checkpoint()
            if (place := space.last_place(row)) < space.length:
                quiet.append(row)
            else:
                self._pivots[place] = row
        return quiet

    def _eliminate_residues(self, rows: Iterator[int], checkpoint: Checkpoint) -> list[int]:
        """`_eliminate` for any modulus, by way of the Howell normal form."""
        space = self._tracked
        pivots = self._pivots
        waiting = list(rows)[::-1]
        while waiting:
            checkpoint()
            if row := self._reduce(waiting.pop()):
                place = space.last_place(row)
                rivals = [row, pivots[place]] if place in pivots else [row]
                pivot = pivots[place] = space.pivot(rivals, place)
                # A multiple of the pivot may vanish at this place and yet not further down.
                waiting.append(space.times(pivot, space.states // space.digit(pivot, place)))
                if len(rivals) > 1:
                    waiting += rivals
        quiet = {at: pivots.pop(at) for at in sorted(pivots) if at < len(self._seeds)}
        # Cleared of each other as far as they can be, the patterns fall into the smallest parts.
        for place, pattern in quiet.items():
            checkpoint()
            lower = place
            while (lower := space.last_place(pattern & space.unit(lower) - 1)) >= 0:
                if lower in quiet:
                    pattern = space.cancel(pattern, quiet[lower], lower)
            quiet[place] = pattern
        return list(quiet.values())

    def _reduce(self, row: int) -> int:
        pivots = self._pivots
        space = self._tracked
        if space.states == 2:  # Spelled out, as this is the inner loop on a dense matrix.
            while pivot := pivots.get(row.bit_length() - 1):
                row ^= pivot
            return row
        while pivot := pivots.get(place := space.last_place(row)):
            row = space.cancel(row, pivot, place)
            if space.last_place(row) == place:
                break
        return row

    def _leading_digit(self, seeds: int) -> int:
        return self._seed_space.digit(seeds, self._seed_space.last_place(seeds))

    def _spread(self, patterns: Sequence[int], checkpoint: Checkpoint) -> list[int]:
        """Chase each pattern of seeds out to the whole board."""
        if not patterns:
            return []
        space = space_for(self.space.states, len(patterns))
        seeds = self._seed_space.transpose(patterns)
        return space.transpose(self._chase_many(seeds, space, checkpoint))
