"""One step of a lesson: a board, what to do on it, and how closely the player is led."""

from enum import Enum, auto
from typing import NamedTuple

from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.teaching.shortening import Presses


class Guide(Enum):
    NEXT_RING = auto()
    """One ring at a time, and no other press is taken."""
    ALL_RINGS = auto()
    """Every ring at once, and no other press is taken."""
    WORK_OUT = auto()
    """The presses follow from the marks, and no other is taken."""
    LIMITED = auto()
    """Any press is taken, but only as many as are wanted."""
    COACH = auto()
    ROW_ONLY = auto()
    """The coach's outline without its ring."""
    UNAIDED = auto()
    """A chase with no marks at all."""
    QUESTION = auto()
    """Nothing is pressed: the player looks at the marks, and says yes or no."""


CHASES = (Guide.COACH, Guide.ROW_ONLY, Guide.UNAIDED)


class Task(NamedTuple):
    instruction: Message
    moral: Message
    start: Board
    guide: Guide
    wanted: Presses = ()
    """The presses that finish it, unless it is a chase or a question."""
    rings: Presses = ()
    pattern: Presses = ()
    shows_cases: bool = False
    alone: bool = False
    """Whether a win with help leads to another board instead of the next step."""
    answer: bool = False
