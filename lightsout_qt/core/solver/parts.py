"""Quiet patterns fall into parts that share no cell, and each part can be searched alone."""

from array import array
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import prod

from lightsout_qt.core.solver.vectors import Space

# The sizes that decide how a part is searched. Seeded deals depend on them.
_MOST_LISTED = {2: 2**12, 3: 3**7}
_MOST_LISTED_RESIDUES = 2**7
_MOST_QUICK = 2**21
_LEAST_HUGE = 300
_RESIDUE_COST = 8
"""How much slower a pattern is to work with where there are over three states."""


class Part:
    """Some presses, and a basis of the quiet patterns that lie among them."""

    def __init__(
        self, space: Space, quiet: Mapping[int, int], sources: Sequence[Sequence[int]], columns: int
    ) -> None:
        self.space = space
        self.basis = list(quiet)
        self.orders = list(quiet.values())
        """Taking each pattern fewer times than its order gives every combination exactly once."""
        self.sources = sources
        """The equations of the whole system."""
        self.columns = columns
        """The width of the board, from which a search can tell its quarters."""
        self.mask = 0
        for pattern in self.basis:
            self.mask |= space.support(pattern)
        self.candidates = prod(self.orders)
        self.work = self.candidates
        """How much it takes to weigh them all. With over three states, each press adds to it."""
        if space.states > 3:
            self.work *= self.mask.bit_count() // space.bits // 4 + 1
        self.listable = self.candidates <= _MOST_LISTED.get(space.states, _MOST_LISTED_RESIDUES)
        """Few enough candidates to go through one by one."""
        self.quick = self.work <= _MOST_QUICK
        """Few enough candidates to weigh them all in some milliseconds."""
        pattern_cost = _RESIDUE_COST if space.states > 3 else 1
        self.huge = len(self.basis) * pattern_cost >= _LEAST_HUGE
        """So many patterns that the time limit must be able to stop even the first guess."""

    @cached_property
    def presses(self) -> list[int]:
        return [press for press, digit in enumerate(self.space.unpack(self.mask)) if digit]

    @cached_property
    def checks(self) -> list[Sequence[int]]:
        """Groups of presses whose total, modulo the states, is the same in every solution.

        A press is listed once for every time that it counts.
        """
        own = set(self.presses)
        return [
            sources if own.issuperset(sources) else array("H", filter(own.__contains__, sources))
            for sources in self.sources
            if not own.isdisjoint(sources)
        ]

    @cached_property
    def separate_checks(self) -> list[Sequence[int]]:
        """Checks that share no press. Their totals add up to a lower bound on any solution."""
        taken: set[int] = set()
        separate = []
        for check in sorted(self.checks, key=len):
            if taken.isdisjoint(check) and len(set(check)) == len(check):
                taken.update(check)
                separate.append(check)
        return separate


def split_into_parts(
    space: Space, quiet: Mapping[int, int], sources: Sequence[Sequence[int]], columns: int
) -> list[Part]:
    """The finest split, smallest part first, given that each pattern has a press of its own."""
    groups: dict[int, list[int]] = {}
    covered = 0
    for pattern in quiet:
        mask = space.support(pattern)
        basis = [pattern]
        if covered & mask:
            for touching in [other for other in groups if other & mask]:
                mask |= touching
                basis = groups.pop(touching) + basis
        groups[mask] = basis
        covered |= mask
    bases = sorted(groups.values(), key=len)
    return [Part(space, {own: quiet[own] for own in basis}, sources, columns) for basis in bases]
