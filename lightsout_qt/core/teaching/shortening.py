"""From the presses that were made to a shortest solution: drop repeats, add a quiet pattern."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.puzzle.wiring import without_full_turns
from lightsout_qt.core.solver import quiet_patterns

Presses = tuple[int, ...]
"""A cell that is pressed several times is listed as often."""

# On a larger board, the picture of a pattern cannot be read.
_MOST_CELLS_PICTURED = 400


class Waste(NamedTuple):
    """Where the presses of a won game went beyond a shortest solution."""

    repeats: Presses
    """Every press of the cells that were pressed through all their states."""
    pattern: Presses
    """The quiet pattern that turns the presses that did not cancel out into `shortest`."""
    shortest: Presses

    @classmethod
    def of(cls, presses: Sequence[int], shortest: Presses, states: int) -> Self:
        counts = Counter(presses)
        net = without_full_turns(presses, states)
        repeats = tuple(sorted(cell for cell in presses if counts[cell] >= states))
        if len(shortest) >= len(net):
            shortest = net
        pattern = without_full_turns(shortest + net * (states - 1), states)
        return cls(repeats, pattern, shortest)


@lru_cache(maxsize=4)
def offered_patterns(rules: Rules) -> tuple[Presses, ...]:
    """Every quiet pattern, the largest last. None where they are too many to try by hand."""
    if rules.states != 2 or not rules.plain_presses or rules.cell_count > _MOST_CELLS_PICTURED:
        return ()
    basis = quiet_patterns(rules)
    if len(basis) > 2:
        return ()
    patterns = [tuple(cell for cell, pressed in enumerate(each) if pressed) for each in basis]
    if len(patterns) == 2:
        patterns.append(without_full_turns(patterns[0] + patterns[1], 2))
    return tuple(sorted(patterns, key=len))


class Overlay(NamedTuple):
    """The player's marks, with one quiet pattern at a time laid over them."""

    own: frozenset[int]
    patterns: tuple[Presses, ...]
    choices: tuple[int, ...] = ()
    """The numbers of the patterns laid so far, from 1. A 0 lifts the pattern off again."""

    @property
    def chosen(self) -> int:
        return self.choices[-1] if self.choices else 0

    @property
    def pattern(self) -> Presses:
        """The cells of the pattern that is laid."""
        return self.cells_of(self.chosen)

    @property
    def marks(self) -> frozenset[int]:
        """The marks under the pattern. A cell in both would be pressed twice, so it drops out."""
        return self.own.symmetric_difference(self.pattern)

    @property
    def counts(self) -> tuple[int | None, ...]:
        """The number of marks with no pattern and with each, or None for one not tried yet."""
        return tuple(
            len(self.lay(number).marks) if number in (0, *self.choices) else None
            for number in range(len(self.patterns) + 1)
        )

    @property
    def best(self) -> int:
        """The number of the pattern that leaves the fewest marks."""
        return min(range(len(self.patterns) + 1), key=lambda number: len(self.lay(number).marks))

    def cells_of(self, number: int) -> Presses:
        return self.patterns[number - 1] if number else ()

    def lay(self, number: int) -> Self:
        return self._replace(choices=(*self.choices, number))
