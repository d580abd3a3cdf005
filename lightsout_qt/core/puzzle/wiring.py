"""The mathematics of a puzzle: what each press advances, and what counts as solved."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from lightsout_qt.core.messages import InputError

MAX_SWITCHES = 1024
MAX_PRESSABLE = 4096
"""The most cells that can be pressed. With more, Python could not print the number of solutions."""
MAX_NAME = 60
"""The most characters in the name of a switch."""
MAX_STEPS = 1_000_000
"""The most steps that all presses together advance lamps by. A plain matrix may have more."""

# Past these, going through a wiring takes noticeable time, and its equations take megabytes.
_MOST_STEPS_SPARSE = 100_000
_MOST_FREE_CELLS_SMALL = 1024


@dataclass(frozen=True, eq=False)
class Wiring:
    """A puzzle as the solver sees it. Its cells are the lamps, then the separate switches."""

    lamps: int
    states: int
    effects: tuple[tuple[int, ...], ...] = field(repr=False)
    """For each cell, the lamps that a press advances, in order, each once for every step. It is
    modulo the states, so a step back counts as one step less than a full turn."""
    pressable: Sequence[int]
    goal: tuple[int, ...] | None
    """The state that each lamp must reach. None when any one state will do,
    as long as every lamp has it."""
    repeats: bool
    """Whether some press advances a lamp by more than one."""
    symmetric: bool
    """Whether it is known that a press on one lamp changes another as the other changes it."""
    stride: int
    """How far apart the numbers of lamps in one column are. Only a hint, for faster searches."""

    @cached_property
    def dense(self) -> bool:
        """Whether just going through all effects takes noticeable time."""
        return sum(map(len, self.effects)) > _MOST_STEPS_SPARSE

    @property
    def large(self) -> bool:
        """Whether what is worked out from this wiring can take many megabytes."""
        return self.dense or (not self.symmetric and len(self.effects) > _MOST_FREE_CELLS_SMALL)

    def reached_by(self, lamps: Sequence[int]) -> bool:
        """Whether lamps in these states are at the goal."""
        return len(set(lamps)) == 1 if self.goal is None else tuple(lamps) == self.goal


def without_full_turns(cells: Iterable[int], states: int) -> tuple[int, ...]:
    """The cells in order, less every `states` listings of one cell, which cancel out."""
    counts = sorted(Counter(cells).items())
    return tuple(cell for cell, count in counts for _ in range(count % states))


def check_steps(steps: int) -> None:
    """Refuse a wiring with too many steps."""
    if steps > MAX_STEPS:
        raise InputError(
            "The presses of a wiring may list at most {most} lights in all.", most=MAX_STEPS
        )


def check_switch_names(names: Sequence[str]) -> None:
    """Refuse names that a puzzle file could not hold."""
    if len(names) > MAX_SWITCHES:
        raise InputError("A puzzle has at most {most} separate switches.", most=MAX_SWITCHES)
    for name, count in Counter(names).items():
        if not 1 <= len(name) <= MAX_NAME:
            raise InputError("The name of a switch has 1 to {most} characters.", most=MAX_NAME)
        if name.isdecimal() or ":" in name or name != name.strip() or not name.isprintable():
            raise InputError(
                "“{name}” cannot name a switch. Use one line that has no colon and is not "
                "just a number.",
                name=name,
            )
        if count > 1:
            raise InputError("Two switches are named “{name}”.", name=name)
