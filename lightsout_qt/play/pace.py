"""Which work is done at once, and which goes to a thread so that the window stays alive."""

from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver.equations import system_for

_MOST_CELLS = 64
_MOST_CELLS_TO_ELIMINATE = 36


def fits_in_a_frame(rules: Rules) -> bool:
    """Whether solving and dealing take a few milliseconds at most."""
    if rules.cell_count > _MOST_CELLS:
        return False
    if rules in PRESETS.values():
        return True
    # Chasing leaves most presses of these shapes to elimination.
    dense = rules.shape in (Shape.MATRIX, Shape.ROW_COLUMN)
    if dense and rules.cell_count > _MOST_CELLS_TO_ELIMINATE:
        return False
    # Other small games with several solutions can need a search for their hardest level.
    five_by_five = (rules.rows, rules.columns, rules.shape, rules.wrap) == (5, 5, Shape.PLUS, False)
    like_classic = five_by_five and rules.full_grid and rules.itself and rules.states <= 3
    return like_classic or system_for(rules).solution_count == 1
