"""From the presses that were made to a shortest solution: drop repeats, add a quiet pattern."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Self

from lightsout_qt.core.puzzle.wiring import without_full_turns

Presses = tuple[int, ...]
"""A cell that is pressed several times is listed as often."""


class Waste(NamedTuple):
    repeats: Presses
    """Every press of the cells that were pressed through all their states."""
    net: Presses
    """What is left when those rounds are dropped. It wins too."""
    pattern: Presses
    """The quiet pattern that turns `net` into `shortest`."""
    shortest: Presses
    in_repeats: int

    @classmethod
    def of(cls, presses: Sequence[int], shortest: Presses, states: int) -> Self:
        counts, net = Counter(presses), without_full_turns(presses, states)
        repeats = tuple(sorted(cell for cell in presses if counts[cell] >= states))
        if len(shortest) >= len(net):
            shortest = net
        pattern = without_full_turns(shortest + net * (states - 1), states)
        return cls(repeats, net, pattern, shortest, len(presses) - len(net))

    @property
    def in_pattern(self) -> int:
        return len(self.net) - len(self.shortest)

    @property
    def total(self) -> int:
        return self.in_repeats + self.in_pattern
