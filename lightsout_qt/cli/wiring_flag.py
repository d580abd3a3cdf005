"""The presses that `--wiring` lists, as in "A: 1 2 5-8 back 3; B: 4"."""

import re
from collections import Counter
from collections.abc import Sequence

from lightsout_qt.core.formats.keys import listed_lamps
from lightsout_qt.core.formats.text import printable
from lightsout_qt.core.messages import InputError

Presses = dict[int | str, dict[int, int]]
"""How far each switch moves each lamp, as `Rules.with_steps` takes it."""


def add_wiring(known: Presses, flags: Sequence[str], size: int) -> Presses:
    """The known presses and those of the flags, for a board with so many lamps."""
    presses = dict(known)
    for entry in re.split("[;\n]", ";".join(flags)):
        if not entry.strip():
            continue
        name, colon, lamps = printable(entry).partition(":")
        if not colon:
            raise InputError("--wiring takes a switch, a colon and its lights, as in “1: 1 2”.")
        name = name.strip().removeprefix("press ").strip()
        switch = _index(int(name[:9]), size) if name.isdecimal() else name
        if switch in presses:
            raise InputError("“{key}” is given twice.", key=name)
        presses[switch] = _steps(lamps, size)
    return presses


def _steps(text: str, size: int) -> dict[int, int]:
    forward, back = listed_lamps(text)
    steps = Counter(forward)
    steps.subtract(back)
    moved = {_index(lamp, size): amount for lamp, amount in steps.items()}
    return {lamp: amount for lamp, amount in moved.items() if amount}


def _index(lamp: int, size: int) -> int:
    if not 1 <= lamp <= size:
        raise InputError(f"--wiring names light {lamp}, but the lights are numbered 1 to {size}.")
    return lamp - 1
