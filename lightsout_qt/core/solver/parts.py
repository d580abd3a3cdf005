"""Quiet patterns fall into parts that share no cell, and each part can be searched alone."""

from array import array
from collections.abc import Sequence
from functools import cached_property

from lightsout_qt.core.solver.vectors import Space

_MOST_LISTED = {2: 2**12, 3: 3**7}
_MOST_QUICK = 2**21


class Part:
    """Some presses, and a basis of the quiet patterns that lie among them."""

    def __init__(self, space: Space, basis: Sequence[int], sources: Sequence[Sequence[int]]):
        self.space = space
        self.basis = basis
        self._sources = sources
        self.mask = 0
        for pattern in basis:
            self.mask |= space.support(pattern)
        self.candidates: int = space.states ** len(basis)
        self.listable = self.candidates <= _MOST_LISTED[space.states]
        """Few enough candidates to go through one by one, without numpy."""
        self.quick = self.candidates <= _MOST_QUICK
        """Few enough candidates to weigh them all in some milliseconds."""

    @cached_property
    def presses(self) -> list[int]:
        return [press for press, digit in enumerate(self.space.unpack(self.mask)) if digit]

    @cached_property
    def checks(self) -> list[Sequence[int]]:
        """Groups of presses whose total, modulo the states, is the same in every solution."""
        own = set(self.presses)
        return [
            sources if own.issuperset(sources) else array("H", filter(own.__contains__, sources))
            for sources in self._sources
            if not own.isdisjoint(sources)
        ]

    @cached_property
    def separate_checks(self) -> list[Sequence[int]]:
        """Checks that share no press. Their totals add up to a lower bound on any solution."""
        taken: set[int] = set()
        separate = []
        for check in sorted(self.checks, key=len):
            if taken.isdisjoint(check):
                taken.update(check)
                separate.append(check)
        return separate


def split_into_parts(
    space: Space, quiet: Sequence[int], sources: Sequence[Sequence[int]]
) -> list[Part]:
    """The finest split, smallest part first, given that each pattern has a press of its own."""
    groups: dict[int, list[int]] = {}
    for pattern in quiet:
        mask, basis = space.support(pattern), [pattern]
        for touching in [other for other in groups if other & mask]:
            mask |= touching
            basis = groups.pop(touching) + basis
        groups[mask] = basis
    return [Part(space, basis, sources) for basis in sorted(groups.values(), key=len)]
