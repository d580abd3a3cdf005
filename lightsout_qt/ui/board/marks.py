"""What is drawn over the lamps: rings to press, diamonds to look at, a row to work on."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple


class Marks(NamedTuple):
    rings: Sequence[int] = ()
    """A cell that is listed several times shows how many. So do `diamonds` and `wired`."""
    diamonds: Sequence[int] = ()
    hint: int | None = None
    """A ring that pulses."""
    row: int | None = None
    dots: Collection[int] = ()
    """The cells pressed an odd number of times."""
    pencil: Collection[int] = ()
    """The player's own marks."""
    counted: bool = False
    """Whether even a single ring shows its count."""
    chosen: int | None = None
    """The switch that is being wired."""
    wired: Sequence[int] = ()
    """The lamps that the chosen switch changes."""
    unwired: Collection[int] = ()
    suspects: Collection[int] = ()
    """The lamps of which one may have been copied wrongly."""
    made: bool = False
    """Whether the rings count presses that were made, and not presses to make."""

    def ring_counts(self) -> Counter[int]:
        return Counter([*self.rings, *([] if self.hint is None else [self.hint])])
