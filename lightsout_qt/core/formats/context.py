"""What the reader's steps pass along: the account of the text, and the cells found in it."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace

from lightsout_qt.core.formats.errors import Choice, UnclearReading
from lightsout_qt.core.formats.results import Answer, Hints
from lightsout_qt.core.messages import Message

Table = list[list[str]]
"""Rows, with a symbol for each cell."""


class Context:
    """What is known about a text. Any step that assumes, drops or joins says so here, or asks."""

    def __init__(self, hints: Hints, cancelled: Callable[[], bool] = bool) -> None:
        self.hints = hints
        self._cancelled = cancelled
        self.legend: dict[str, int] = {}
        """The states that the text itself gives to symbols, as in `0 = on`."""
        self.notes: list[Message] = []
        self.unread: list[str] = []
        """The titles and other text around this board."""
        self.doubts: list[str] = []
        """The lines of the whole text that the person must agree to skip. Branches share it."""

    def branch(self) -> "Context":
        """A copy, for one of several boards. Reading that has been cancelled stops here."""
        if self._cancelled():
            raise InterruptedError
        other = copy(self)
        other.legend = dict(self.legend)
        other.notes = list(self.notes)
        other.unread = list(self.unread)
        return other

    def note(self, message: Message) -> None:
        """Tell of something that was assumed, dropped or joined."""
        if str(message) not in map(str, self.notes):
            self.notes.append(message)

    def doubt(self, text: str) -> None:
        """Leave out text that may give a rule, if the person agrees."""
        self.unread.append(text)
        self.doubts.append(text)

    def ask(self, question: Message, options: Mapping[Answer, Message]) -> Answer:
        """The option that the person has chosen. Raises `UnclearReading` until there is one."""
        for answer in options:
            if answer in self.hints.answers:
                return answer
        choices = [
            Choice(label, replace(self.hints, answers=self.hints.answers | {answer}))
            for answer, label in options.items()
        ]
        raise UnclearReading(question, choices)


@dataclass
class Drawing:
    """A board whose cells have been found, but whose symbols have no meaning yet."""

    rows: Table
    context: Context
    is_run: bool = False
    """Whether the cells came on one line with no row ends, so that their layout is open."""
    indents: Sequence[float] = ()
    """How many cells' widths each row was indented by, if that is known and matters."""
    name: str = ""
    first_line: int = 1

    @property
    def symbols(self) -> set[str]:
        return {cell for row in self.rows for cell in row}

    def fold(self, width: int) -> None:
        """Cut a run of cells into rows of that width."""
        cells = self.rows[0]
        self.rows = [cells[start : start + width] for start in range(0, len(cells), width)]
        self.is_run = False
