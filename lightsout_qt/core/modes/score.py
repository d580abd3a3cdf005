"""The result of a win. It carries its own minimum, so retuning a level cannot spoil it."""

from math import inf
from typing import NamedTuple

from lightsout_qt.core.messages import Message


class Stars(NamedTuple):
    """Which of the three stars a win has earned."""

    solved: bool
    unaided: bool
    shortest: bool


class Score(NamedTuple):
    """How one puzzle was won."""

    presses: int
    minimum: int | None
    """None if it is not known for certain."""
    helped: bool = False
    seconds: int | None = None

    @property
    def stars(self) -> Stars:
        return Stars(True, not self.helped, self.presses == self.minimum)

    @property
    def perfect(self) -> bool:
        return all(self.stars)

    def or_better(self, other: "Score | None") -> "Score":
        """The better of the two scores. A tie keeps `other`."""
        if other is None or self._rank() < other._rank():
            return self
        return other

    def news(self, best: "Score | None", new_best: Message) -> Message | None:
        """What to say if this beats `best`. The first score, or the first time, beats nothing."""
        if best is None:
            return None
        if best.helped and not self.helped:
            return Message("Your first win without help.")
        rival = self._replace(seconds=None) if best.seconds is None else self
        return new_best if rival._rank() < best._rank() else None

    def in_words(self) -> Message:
        if self.helped:
            return Message("{presses} with help", presses=self.presses)
        if self.seconds is None:
            return Message("{presses}", presses=self.presses)
        return Message("{presses} in {time}", presses=self.presses, time=clock_face(self.seconds))

    def _rank(self) -> tuple[bool, int, float]:
        """The key to sort by: unaided first, then fewer presses, then less time."""
        return self.helped, self.presses, inf if self.seconds is None else self.seconds


def clock_face(seconds: int) -> str:
    """A time as 0:48 or 1:01:01."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
