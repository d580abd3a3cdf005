"""Puts lamps that were read from a text or a picture under rules that are already known."""

from dataclasses import replace
from enum import Enum, auto

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Form, Rules


class Holes(Enum):
    """Whose missing cells count, where the lamps and the rules differ in them."""

    SAME = auto()
    """They may not differ."""
    OF_LAMPS = auto()
    """The rules, which have none of their own, take those of the lamps."""
    OF_RULES = auto()
    """A lamp that was read where the rules have a hole is left out."""


def fit_lamps(lamps: Board, rules: Rules, holes: Holes = Holes.SAME) -> Board:
    """The lamps under these rules. Raises `InputError` if they are not in the same places."""
    read = lamps.rules
    if read.frame.places != rules.frame.places:
        raise InputError(
            "The board is {found}, but the rules are for {wanted}.",
            found=size_in_words(read),
            wanted=size_in_words(rules),
        )
    if holes is Holes.OF_LAMPS:
        goal = tuple(rules.goal[rules.frame.lamp_at[place]] for place in read.frame.lamps)
        rules = replace(rules, holes=read.holes, goal=goal)
    if holes is Holes.SAME and read.holes != rules.holes:
        raise InputError("The board does not have its lights where the rules have them.")
    if not set(read.holes) <= set(rules.holes):
        raise InputError("This game has no gap there.")
    states = dict(zip(read.frame.lamps, lamps.cells, strict=True))
    return Board(rules, tuple(states[place] for place in rules.frame.lamps))


def size_in_words(rules: Rules) -> str:
    """The size for an English message, such as "5×5" or "a ring of 8"."""
    if rules.form is Form.GRID:
        return f"{rules.rows}×{rules.columns}"
    kind = "hexagon board" if rules.form is Form.HEX else rules.form
    return f"a {kind} of {len(rules.frame.places)}"
