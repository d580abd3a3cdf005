"""The player's place in Climb, and the rule by which it moves."""

from enum import StrEnum, auto
from typing import NamedTuple


class Event(StrEnum):
    """What can happen to a try. The values are stored."""

    NONE = auto()
    BEGUN = auto()
    WON = auto()
    MISSED = auto()
    UNDONE = auto()
    RESTARTED = auto()
    HELPED = auto()
    GIVEN_UP = auto()


class Ladder(NamedTuple):
    """The rung, and which board is to be played on it."""

    rung: int = 1
    highest: int = 1
    tries: int = 0
    """How many tries have counted. It numbers the next board, so that none can count twice."""
    latest: Event = Event.NONE

    def after(self, event: Event) -> "Ladder":
        """The ladder once `event` has happened to the open try."""
        if event is Event.NONE:
            return self
        if event is Event.BEGUN:
            return self._replace(latest=event)
        rung = self.rung + 1 if event is Event.WON else max(1, self.rung - 1)
        return Ladder(rung, max(rung, self.highest), self.tries + 1, event)
