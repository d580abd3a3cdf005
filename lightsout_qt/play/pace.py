"""Which work is done at once, and which goes to a thread so that the window stays alive."""

from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver.equations import system_for


def fits_in_a_frame(rules: Rules) -> bool:
    """Whether solving and dealing take a few milliseconds at most."""
    if rules.size > 64 or (rules.shape is Shape.MATRIX and rules.size > 36):
        return False
    solutions = system_for(rules).solution_count
    # Other small games with several solutions can need a search for their hardest level.
    five_by_five = (rules.rows, rules.columns, rules.shape, rules.wrap) == (5, 5, Shape.PLUS, False)
    return solutions == 1 or five_by_five
