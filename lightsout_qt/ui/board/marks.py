"""What is drawn over the lamps: rings to press, diamonds to look at, a row to work on."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple


class Marks(NamedTuple):
    rings: Sequence[int] = ()
    """A cell that is listed twice is marked with a 2. So is a diamond."""
    diamonds: Sequence[int] = ()
    hint: int | None = None
    """A ring that pulses."""
    row: int | None = None
    dots: Collection[int] = ()
    """The cells pressed an odd number of times."""
    pencil: Collection[int] = ()
    """The player's own marks."""

    def ring_counts(self) -> Counter[int]:
        return Counter([*self.rings, *([] if self.hint is None else [self.hint])])
