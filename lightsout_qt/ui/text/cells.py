"""What the player reads and hears for a cell and its state."""

from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.ui.text.i18n import say, tr


def cell_name(rules: Rules, cell: int) -> str:
    return say(rules.layout.name(cell))


def cell_in_sentence(rules: Rules, cell: int) -> str:
    """Each language starts a cell's name with a common noun, and never with a switch's own name."""
    name = cell_name(rules, cell)
    return name[0].lower() + name[1:]


def numbered(states: int) -> bool:
    """Whether lamps show their state as a number, since so many bars would be hard to count."""
    return states > 4


def state_name(state: int, states: int) -> str:
    if not state:
        return tr("off")
    if states == 2:
        return tr("on")
    if not numbered(states):
        return (tr("yellow, one bar"), tr("pink, two bars"), tr("green, three bars"))[state - 1]
    colours = (
        *(tr("yellow"), tr("pink"), tr("green"), tr("violet")),
        *(tr("orange"), tr("sky blue"), tr("white"), tr("brown")),
    )
    return f"{state}, {colours[state - 1]}"
