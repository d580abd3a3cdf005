"""What the player reads and hears for a cell and its state."""

from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.ui.text.i18n import in_sentence, say, tr


def cell_name(rules: Rules, cell: int, appearance: Appearance = PLAIN) -> str:
    """Such as "Row 2, column 3", "Plate 4" or "Switch A"."""
    return say(appearance.fitted(rules).layout(rules).name(cell))


def cell_in_sentence(rules: Rules, cell: int, appearance: Appearance = PLAIN) -> str:
    """Each language starts a cell's name with a common noun, and never with a switch's own name."""
    return in_sentence(cell_name(rules, cell, appearance))


def state_name(state: int, states: int, appearance: Appearance = PLAIN) -> str:
    """Such as "on", "red" or "hole 4"."""
    return say(appearance.with_states(states).state_name(state, states))


def backward_tip() -> str:
    """How to make a press in reverse."""
    return tr("To press back, right-click, touch and hold, or use Shift+Space.")
