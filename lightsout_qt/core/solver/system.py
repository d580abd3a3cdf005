"""The linear system of a rule set: one solution of any board, and the quiet patterns.

Elimination here is light chasing made general. Going through the cells in order, each cell fixes
one press that changes it, and the other presses that it meets first become seeds. Only the seeds
(the top row, in the classic game) are left for Gaussian elimination.
"""

from array import array
from collections.abc import Sequence
from functools import cached_property, lru_cache, reduce

from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver.parts import Part, split_into_parts
from lightsout_qt.core.solver.vectors import Space

Table = Sequence[Sequence[int]]


class System:
    """Equations that say, for each cell, which presses (its sources) change it."""

    def __init__(self, sources: Table, states: int, columns: int, *, symmetric: bool) -> None:
        self.columns = columns
        self.sources = sources
        self.space = Space(states, len(sources))
        self._symmetric = symmetric
        self._seeds: list[int] = []
        self._steps: list[tuple[int, int, Sequence[int]]] = []
        self._unchased: list[int] = []
        self._plan_chase()
        self._seed_space = Space(states, len(self._seeds))
        # The upper half is an effect on the unchased cells, the lower the seeds that have it.
        self._tracked = Space(states, 2 * len(self._seeds))
        self._pivots: dict[int, int] = {}
        self.quiet = self._spread(self._eliminate())
        """A basis of the sets of presses that change nothing."""

    @cached_property
    def parts(self) -> list[Part]:
        return split_into_parts(self.space, self.quiet, self.sources)

    @cached_property
    def _transposed(self) -> "System":
        return System(_invert(self.sources), self.space.states, self.columns, symmetric=False)

    @property
    def invariants(self) -> list[Part]:
        """The patterns of cells whose weighted sum no press changes."""
        return (self if self._symmetric else self._transposed).parts

    @property
    def solution_count(self) -> int:
        count: int = self.space.states ** len(self.quiet)
        return count

    def any_solution(self, change: Sequence[int]) -> int | None:
        """Presses that move each cell on by `change`, if there are any."""
        states, count = self.space.states, len(self._seeds)
        presses = self._chase(bytes(count), change)
        excess = self._seed_space.pack(
            (sum(map(presses.__getitem__, self.sources[cell])) - change[cell]) % states
            for cell in self._unchased
        )
        seeds = self._reduce(excess << count * self.space.bits)
        if self._tracked.last_place(seeds) >= count:
            return None
        return self.space.pack(self._chase(self._seed_space.unpack(seeds), change))

    def _plan_chase(self) -> None:
        met: set[int] = set()
        for cell, sources in enumerate(self.sources):
            if new := [press for press in sources if press not in met]:
                met.update(new)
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
        presses, states = self._seeded(seeds), self.space.states
        for press, cell, sources in self._steps:
            missing = change[cell]
            for source in sources:
                missing -= presses[source]
            presses[press] = missing % states
        return presses

    def _chase_many(self, seeds: Sequence[int], space: Space) -> list[int]:
        """Chase a dark board once for each digit of the vectors in `seeds`, all in one pass."""
        presses, add, negate = self._seeded(seeds), space.add, space.negate
        for press, _, sources in self._steps:
            total = 0
            for source in sources:
                total = add(total, presses[source])
            presses[press] = negate(total)
        return presses

    def _eliminate(self) -> list[int]:
        """Fill in the pivots, and return the seed patterns that have no effect."""
        space = self._seed_space
        units = [space.unit(seed) for seed in range(space.length)]
        presses = self._chase_many(units, space)
        causes = [
            reduce(space.add, map(presses.__getitem__, self.sources[cell]), 0)
            for cell in self._unchased
        ]
        quiet = []
        for unit, effect in zip(units, space.transpose(causes), strict=True):
            row = self._reduce(effect << space.length * space.bits | unit)
            if (place := space.last_place(row)) < space.length:
                quiet.append(row)
            else:
                self._pivots[place] = row
        return quiet

    def _reduce(self, row: int) -> int:
        pivots, space = self._pivots, self._tracked
        if space.states == 2:  # Spelled out, as this is the inner loop on a dense matrix.
            while pivot := pivots.get(row.bit_length() - 1):
                row ^= pivot
            return row
        while pivot := pivots.get(place := space.last_place(row)):
            row = space.cancel(row, pivot, place)
        return row

    def _spread(self, seed_patterns: Sequence[int]) -> list[int]:
        """Chase each pattern of seeds out to the whole board."""
        if not seed_patterns:
            return []
        space = Space(self.space.states, len(seed_patterns))
        return space.transpose(self._chase_many(self._seed_space.transpose(seed_patterns), space))


def _invert(table: Table) -> Table:
    inverse = [array("H") for _ in table]  # A quarter of the size of lists, for a dense matrix.
    for row, columns in enumerate(table):
        for column in columns:
            inverse[column].append(row)
    return inverse


@lru_cache(maxsize=16)
def system_for(rules: Rules) -> System:
    table = rules.press_table()
    symmetric = rules.shape not in (Shape.MATRIX, Shape.MERLIN)
    sources = table if symmetric else _invert(table)
    return System(sources, rules.states, rules.columns, symmetric=symmetric)
