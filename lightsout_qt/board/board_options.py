"""BoardOptions: how a `BoardView` looks and responds, whatever position it shows."""

from typing import NamedTuple

from lightsout_qt.board.placement import Screenshot
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance


class BoardOptions(NamedTuple):
    """Everything about a `BoardView` that outlasts a press."""

    appearance: Appearance = PLAIN
    """How the lamps look. It is fitted to each board that is shown."""
    screenshot: Screenshot | None = None
    """Shown in place of the lamps, as long as the board has as many as it has."""
    covered: bool = False
    """Whether the position is kept from eyes and screen readers, and takes no presses."""
    takes_notes: bool = False
    """Whether M, and any right click or long press that has no other use, ask for a note."""
    single_lamps: bool = False
    """Whether cells are edited one at a time, so that even a lamp with no switch responds."""
    shows_holes: bool = False
    """Whether the places of missing cells are drawn, and can be pressed."""
    sets_pins: bool = False
    """Whether a click on a plate's hole, or Left and Right, choose where its pin is."""
    leaves_click_keys: bool = False
    """Whether Space and Enter press nothing, and go on to the view's parent."""
