"""Whether a stored value is one that the game could have written."""

from collections.abc import Callable

from lightsout_qt.core.formats.codes import decode
from lightsout_qt.core.modes.registry import MODES
from lightsout_qt.core.modes.tables import number, require
from lightsout_qt.core.puzzle.presets import rules_for
from lightsout_qt.storage.game_text import check_game
from lightsout_qt.storage.preferences import CHOICES

_LONGEST_TO_DECODE = 20_000
"""A longer drawing is checked when Solve opens, so that it cannot slow the launch."""
_CHECKS: dict[str, Callable[[str, str], object]] = {
    **{table.group: table.check for mode in MODES.values() for table in mode.tables},
    "format": lambda _, value: require(number(value) > 0),
    "games": lambda _, value: check_game(value),
    "preferences": lambda name, value: require(value in CHOICES.get(name, (value,))),
    "session/game": lambda _, value: rules_for(value),
    "session/custom": lambda _, value: rules_for(value),
    "session/drawing": lambda _, value: len(value) > _LONGEST_TO_DECODE or decode(value),
    "session/geometry": lambda _, value: bytes.fromhex(value),
}


def is_valid(key: str, value: str) -> bool:
    """Keys that this version does not know are left alone."""
    group, _, name = key.partition("/")
    check = _CHECKS.get(key) or _CHECKS.get(group)
    try:
        if check:
            check(name, value)
    except ValueError:
        return False
    return True
