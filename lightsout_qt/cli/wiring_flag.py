"""The presses that `--wiring` lists, as in "A: 1 2 5-8 back 3; B: 4"."""

import re
from collections import Counter
from collections.abc import Sequence

from lightsout_qt.core.formats.text import printable
from lightsout_qt.core.messages import InputError

Presses = dict[int | str, dict[int, int]]
"""How far each switch moves each lamp, as `Rules.with_steps` takes it."""

_DIRECTIONS = {"forward": 1, "back": -1}
_LAMPS = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")


def add_wiring(known: Presses, flags: Sequence[str], size: int) -> Presses:
    """The known presses and those of the flags, for a board with so many lamps."""
    presses = dict(known)
    for entry in re.split("[;\n]", ";".join(flags)):
        if not entry.strip():
            continue
        name, colon, lamps = printable(entry).partition(":")
        if not colon:
            raise InputError("--wiring takes a switch, a colon and its lamps, as in “1: 1 2”.")
        name = name.strip().removeprefix("press ").strip()
        switch = _lamps(name, size)[0] if name.isdecimal() else name
        if switch in presses:
            raise InputError("“{key}” is given twice.", key=name)
        presses[switch] = _steps(lamps, size)
    return presses


def _steps(text: str, size: int) -> dict[int, int]:
    steps = Counter[int]()
    direction = 1
    for word in text.lower().replace(",", " ").split():
        if word in _DIRECTIONS:
            direction = _DIRECTIONS[word]
        else:
            steps.update(dict.fromkeys(_lamps(word, size), direction))
    return {lamp: amount for lamp, amount in steps.items() if amount}


def _lamps(word: str, size: int) -> range:
    """The lamps, from 0, that a number or a range such as 5-8 names."""
    if not (match := _LAMPS.fullmatch(word)):
        raise InputError("“{text}” is not the number of a lamp.", text=word[:40])
    first, last = sorted(map(int, match.groups(default=match[1])))
    if first < 1 or last > size:
        raise InputError(f"--wiring names lamp {word}, but the lamps are numbered 1 to {size}.")
    return range(first - 1, last)
