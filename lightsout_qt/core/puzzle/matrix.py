"""Free wiring: the steps that each press makes, where no shape describes them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping
from operator import lt

from lightsout_qt.core.messages import InputError

Steps = tuple[int, ...]
"""What one press does, sorted: `lamp` for each step forward, and `~lamp` for each step back."""


class Matrix(tuple[Steps | None, ...]):
    """The `Steps` of every cell, with None for a lamp that cannot be pressed.

    A plain tuple that is given to `Rules` only lists lamps. This type says that signs and
    repeats count.
    """


def signed(forward: Iterable[int], back: Iterable[int] = ()) -> Steps:
    """The steps of a press, from the lamps that it moves each way, listed once for every step."""
    forward = tuple(forward)
    back = tuple(back)
    if not back and is_simple(forward):
        return forward  # A large matrix is not held twice.
    if min(forward + back) < 0:
        raise bad_matrix()
    return tuple(sorted([*forward, *(~lamp for lamp in back)]))


def once_each(lamps: Iterable[int]) -> Steps:
    """The steps of a press that moves these lamps forward by one, however often each is listed."""
    lamps = tuple(lamps)
    return lamps if is_simple(lamps) else signed(set(lamps))


def is_simple(steps: Steps) -> bool:
    """Whether the steps are in order, and move each of their lamps forward by one."""
    return all(map(lt, (-1, *steps), steps))


def amounts_of(steps: Steps) -> dict[int, int]:
    """How far the steps move each lamp in all, in the order of the lamps. Back is negative."""
    amounts = Counter(step for step in steps if step >= 0)
    amounts.subtract(~step for step in steps if step < 0)
    return {lamp: amount for lamp, amount in sorted(amounts.items()) if amount}


def steps_of(amounts: Mapping[int, int]) -> Steps:
    """The reverse of `amounts_of`."""
    forward = (lamp for lamp, amount in amounts.items() for _ in range(amount))
    back = (lamp for lamp, amount in amounts.items() for _ in range(-amount))
    return signed(forward, back)


def listed(steps: Steps | None, direction: int) -> tuple[int, ...]:
    """The lamps that the steps move forward (1) or back (-1), each once for every step."""
    steps = steps or ()
    first_forward = bisect_left(steps, 0)
    if direction > 0:
        return steps[first_forward:]
    return tuple(~step for step in reversed(steps[:first_forward]))


def wrapped(steps: Steps, states: int) -> Steps:
    """The fewest steps forward that make the same change where states wrap."""
    if is_simple(steps):
        return steps
    return steps_of({lamp: amount % states for lamp, amount in amounts_of(steps).items()})


def clamped(steps: Steps, states: int) -> Steps:
    """The fewest steps that do the same between stops, which refuse a full turn or more alike."""
    if is_simple(steps):
        return steps
    amounts = amounts_of(steps).items()
    return steps_of({lamp: max(-states, min(amount, states)) for lamp, amount in amounts})


def bad_matrix() -> InputError:
    """The error for a wiring that does not match its board."""
    return InputError("The press matrix must list lights of the board for every press.")
