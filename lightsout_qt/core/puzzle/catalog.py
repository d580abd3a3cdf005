"""The games that have levels and scores, and the short names under which they are stored."""

import re

from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape

CUSTOM_SIDES = range(2, 26)
CUSTOM_SHAPES = (Shape.PLUS, Shape.X, Shape.SQUARE, Shape.KNIGHT)

_CUSTOM_KEY = re.compile(r"(\d+)x(\d+)-(plus|x|square|knight)-(flat|wrap)-([23])")


def game_key(rules: Rules) -> str:
    """A preset's name, or a description such as `7x9-plus-wrap-2`."""
    for name, preset in PRESETS.items():
        if preset == rules:
            return name
    edges = "wrap" if rules.wrap else "flat"
    return f"{rules.rows}x{rules.columns}-{rules.shape}-{edges}-{rules.states}"


def rules_for(key: str) -> Rules:
    if key in PRESETS:
        return PRESETS[key]
    match = _CUSTOM_KEY.fullmatch(key)
    if not match or int(match[1]) not in CUSTOM_SIDES or int(match[2]) not in CUSTOM_SIDES:
        raise ValueError(f"No such game: {key}")
    return Rules(int(match[1]), int(match[2]), Shape(match[3]), match[4] == "wrap", int(match[5]))


def in_catalog(rules: Rules) -> bool:
    try:
        return rules_for(game_key(rules)) == rules
    except ValueError:
        return False
