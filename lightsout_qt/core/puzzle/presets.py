"""The games that have levels and scores, preset or custom, and the keys they are stored under."""

import re
from dataclasses import replace
from functools import lru_cache

from lightsout_qt.core.puzzle.rules import Form, Goal, Only, Rules, Shape

CLASSIC = Rules(5, 5)

PRESETS: dict[str, Rules] = {
    "classic": CLASSIC,
    "mini": Rules(4, 4, wrap=True),
    "deluxe": Rules(6, 6),
    "deluxe-x": Rules(6, 6, Shape.X),
    "three-states": Rules(5, 5, states=3),
    "knight": Rules(5, 5, Shape.KNIGHT, goal=(1,) * 25),
    "merlin": Rules(3, 3, Shape.MERLIN, goal=(1, 1, 1, 1, 0, 1, 1, 1, 1)),
    "hexagon": Rules.hexagon(4),
    "cube": Rules.cube(3),
    "four-colours": Rules(4, 4, states=4),
    "lit-only": Rules(5, 5, only=Only.LIT),
}
"""The well-known games, by key. A key is stored, so it cannot change."""

CUSTOM_SIDES = range(2, 26)
CUSTOM_SIZES = {
    Form.GRID: CUSTOM_SIDES,
    Form.ROW: range(3, 26),
    Form.RING: range(3, 26),
    Form.HEX: range(2, 14),
    Form.CUBE: range(1, 7),
}
"""The lamps along a side, or in the whole of a row or a ring."""
CUSTOM_SHAPES = (Shape.PLUS, Shape.X, Shape.SQUARE, Shape.KNIGHT, Shape.ROW_COLUMN)
"""For a grid. The other forms have only the plus, and no wrapping."""

MAKERS = {
    Form.ROW: Rules.row,
    Form.RING: Rules.ring,
    Form.HEX: Rules.hexagon,
    Form.CUBE: Rules.cube,
}
"""What makes each form of board from its one size."""

_CUSTOM_KEY = (
    r"(?:(?P<rows>\d+)x(?P<columns>\d+)-(?P<shape>plus|x|square|knight|row-column)"
    r"-(?P<edges>flat|wrap)|(?P<form>row|ring|hex|cube)-(?P<side>\d+))"
    r"-(?P<states>[2-9])(?P<others>-noself)?(?:-(?P<goal>on|equal))?"
)


def game_key(rules: Rules) -> str:
    """A preset's name, or a description such as `7x9-plus-wrap-2` or `ring-8-3-noself-on`."""
    for name, preset in PRESETS.items():
        if preset == rules:
            return name
    if rules.form is Form.GRID:
        key = f"{rules.rows}x{rules.columns}-{rules.shape}-{'wrap' if rules.wrap else 'flat'}"
    else:
        key = f"{rules.form}-{side_of(rules)}"
    key += f"-{rules.states}" if rules.itself else f"-{rules.states}-noself"
    return key if rules.named_goal in (Goal.OFF, None) else f"{key}-{rules.named_goal}"


@lru_cache(maxsize=64)
def rules_for(key: str) -> Rules:
    """The rules that `game_key` gives this key. Raises `ValueError` if there are none."""
    if key in PRESETS:
        return PRESETS[key]
    match = re.fullmatch(_CUSTOM_KEY, key)
    if match and (board := _custom_board(match)):
        rules = replace(board, states=int(match["states"]), itself=not match["others"])
        rules = rules.with_goal(match["goal"] or Goal.OFF)
        if _has_puzzles(rules):
            return rules
    raise ValueError(f"No such game: {key}")


def in_catalog(rules: Rules) -> bool:
    """Whether the rules are a preset or a custom game, and so have levels and scores."""
    try:
        return rules_for(game_key(rules)) == rules
    except ValueError:
        return False


def side_of(rules: Rules) -> int:
    """The size that `Rules.row`, `ring`, `hexagon` or `cube` takes to make this form of board."""
    if rules.form is Form.HEX:
        return (rules.rows + 1) // 2
    return rules.frame.face_side if rules.form is Form.CUBE else rules.columns


def _custom_board(match: re.Match[str]) -> Rules | None:
    if match["form"]:
        form = Form(match["form"])
        side = int(match["side"])
        return MAKERS[form](side) if side in CUSTOM_SIZES[form] else None
    rows = int(match["rows"])
    columns = int(match["columns"])
    if rows not in CUSTOM_SIDES or columns not in CUSTOM_SIDES:
        return None
    return Rules(rows, columns, Shape(match["shape"]), match["edges"] == "wrap")


def _has_puzzles(rules: Rules) -> bool:
    """Whether some press leads away from the goal."""
    if rules.itself and not rules.equal:
        return True
    harmless = (0, rules.size) if rules.equal else (0,)
    return any(len(lamps) not in harmless for lamps in rules.wiring.effects)
