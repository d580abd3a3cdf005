"""Weigh every solution within a part, with four or more states, and without numpy.

One long integer holds a lane for each combination of the first few quiet patterns. Adding up one
such integer for each press weighs thousands of solutions at once. The other patterns are looped
over.
"""

import struct
from collections.abc import Iterator, Sequence
from math import prod
from weakref import WeakKeyDictionary

from lightsout_qt.core.solver.budget import Budget
from lightsout_qt.core.solver.parts import Part
from lightsout_qt.core.solver.vectors import Space

_MOST_LANES = 2**12
_MOST_LANES_KEPT = 2**21
"""Over all presses and states, since a part keeps its block for the next board."""
_STRUCT_CODES = {1: "B", 2: "H", 4: "I"}
"""By the bytes in a lane."""
_PADDING = b"\xff"

_blocks: WeakKeyDictionary[Part, "_Block"] = WeakKeyDictionary()


def lightest_by_lanes(part: Part, start: int, budget: Budget) -> tuple[int, bool]:
    """The lightest of `start` plus a quiet pattern, and whether all of them were weighed."""
    space = part.space
    block = _blocks.get(part) or _blocks.setdefault(part, _Block(part))
    best = start
    least = space.weight(start)
    outer = list(zip(part.basis, part.orders, strict=True))[len(block.inner) :]
    for done, shifted in enumerate(combinations(space, start, outer)):
        if done and not budget.allows_more(done * block.lanes / part.candidates):
            return best, False
        if (lighter := block.lightest_below(least, shifted)) is not None:
            best = lighter
            least = space.weight(lighter)
    return best, True


def combinations(space: Space, start: int, patterns: Sequence[tuple[int, int]]) -> Iterator[int]:
    """`start` plus each combination of the patterns, which are given with their orders."""
    if not patterns:
        yield start
        return
    pattern, order = patterns[0]
    for _ in range(order):
        yield from combinations(space, start, patterns[1:])
        start = space.add(start, pattern)


class _Block:
    """Weighs all solutions that differ only by the inner patterns."""

    def __init__(self, part: Part) -> None:
        space = self._space = part.space
        most = min(_MOST_LANES, _MOST_LANES_KEPT // (space.length * space.states))
        count = 1
        while count < len(part.orders) and prod(part.orders[: count + 1]) <= most:
            count += 1
        self.inner = list(zip(part.basis[:count], part.orders, strict=False))
        self.lanes = prod(part.orders[:count])

        # A lane has a spare top bit, which a subtraction borrows if the lane is the smaller.
        heaviest = len(part.presses) * (space.states - 1)
        self._width = next(width for width in _STRUCT_CODES if heaviest < 1 << 8 * width - 1)
        self._format = f"<{self.lanes}{_STRUCT_CODES[self._width]}"
        self._ones = int.from_bytes((1).to_bytes(self._width) * self.lanes)
        self._tops = self._ones << 8 * self._width - 1

        twice = bytes(range(space.states)) * 2
        self._shifts = [twice[by:].ljust(255, b"\0") + _PADDING for by in range(space.states)]
        patterns = [space.unpack(pattern) for pattern, _ in self.inner]
        columns = {press: [digits[press] for digits in patterns] for press in part.presses}
        self._counts = {p: self._lane_counts(own) for p, own in columns.items() if any(own)}
        self._costs: dict[tuple[int, int], int] = {}
        self._untouched = part.mask & ~sum(space.support(space.unit(p)) for p in self._counts)

    def lightest_below(self, limit: int, start: int) -> int | None:
        """The lightest of `start` plus the inner patterns, if it weighs less than `limit`."""
        space = self._space
        limit -= space.weight(start & self._untouched)
        if limit <= 0:
            return None
        digits = space.unpack(start)
        costs = self._costs
        weights = 0
        for press in self._counts:
            key = press, digits[press]
            weights += costs.get(key) or self._cost(*key)
        if ((weights | self._tops) - limit * self._ones) & self._tops == self._tops:
            return None
        each = struct.unpack(self._format, weights.to_bytes(self.lanes * self._width, "little"))
        lane = each.index(min(each))
        for pattern, order in self.inner:
            lane, factor = divmod(lane, order)
            start = space.add(start, space.times(pattern, factor))
        return start

    def _lane_counts(self, digits: Sequence[int]) -> bytes:
        """How often each lane makes a press that has these digits in the inner patterns."""
        counts = b"\0".ljust(self._width, _PADDING)
        for digit, (_, order) in zip(digits, self.inner, strict=True):
            shifts = (self._shifts[digit * factor % self._space.states] for factor in range(order))
            counts = b"".join(map(counts.translate, shifts))
        return counts

    def _cost(self, press: int, shift: int) -> int:
        counts = self._counts[press].translate(self._shifts[shift][:-1] + b"\0")
        cost = self._costs[press, shift] = int.from_bytes(counts, "little")
        return cost
