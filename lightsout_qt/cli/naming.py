"""Cells in words, as suits the layout."""

from collections import Counter
from collections.abc import Sequence

from lightsout_qt.cli.drawing import is_drawn_round
from lightsout_qt.core.puzzle.cube import face_of
from lightsout_qt.core.puzzle.rules import Form, Rules


def how_named(rules: Rules) -> str:
    """What to say, after a word such as "Press", about the names that follow."""
    return "" if len(rules.fixed) == rules.size else lamp_key(rules)


def lamp_key(rules: Rules) -> str:
    if is_drawn_round(rules):
        return " (lamps count clockwise from the top)"
    return {
        Form.GRID: " (row, column)",
        Form.HEX: " (row, lamp in the row)",
        Form.CUBE: " (face, row, column)",
    }.get(rules.form, " (lamps count from the left)")


def named_cells(rules: Rules, cells: Sequence[int]) -> str:
    """Up to three states, a cell that is pressed twice is listed twice."""
    counted = Counter(cells).items() if rules.states > 3 else [(cell, 1) for cell in cells]
    names = [_name(rules, cell) + f" ×{count}" * (count > 1) for cell, count in counted]
    return (", " if any(" " in name for name in names) else " ").join(names)


def _name(rules: Rules, cell: int) -> str:
    if cell >= rules.size or rules.form in (Form.ROW, Form.RING):
        return rules.switch_name(cell)
    if rules.form is Form.CUBE:
        (row, column), side = rules.frame.lamps[cell], rules.frame.face_side
        face = face_of((row, column), side).name.lower()
        return f"({face},{row % side + 1},{column % side + 1})"
    return "({},{})".format(*rules.position(cell))
