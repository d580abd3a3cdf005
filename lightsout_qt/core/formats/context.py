"""What the reader's steps pass along: the cells found so far, and the account of the text."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace

from lightsout_qt.core.formats.errors import Choice, UnclearReading
from lightsout_qt.core.formats.results import Answer, Hints
from lightsout_qt.core.messages import Message

Rows = Sequence[Sequence[str]]
"""A symbol for each cell."""

_MOST_LISTED = 6


class TextContext:
    """What is known about a text. Any step that assumes, drops or joins says so here, or asks."""

    def __init__(self, hints: Hints, cancelled: Callable[[], bool] = bool) -> None:
        self.hints, self._cancelled = hints, cancelled
        self.legend: dict[str, int] = {}
        """The states that the text itself gives to symbols, as in `0 = on`."""
        self.notes: list[Message] = []
        self.reshaped = False
        """Whether something was dropped or joined, so that the resulting size must be told."""

    def branch(self, hints: Hints | None = None) -> "TextContext":
        """A copy, for one of several boards. Reading that has been cancelled stops here."""
        if self._cancelled():
            raise InterruptedError
        other = copy(self)
        other.hints, other.notes = hints or self.hints, list(self.notes)
        other.legend = dict(self.legend)
        return other

    def note(self, message: Message) -> None:
        """Tell of an assumption."""
        if str(message) not in map(str, self.notes):
            self.notes.append(message)

    def account(self, message: Message) -> None:
        """Tell of something that was dropped or joined."""
        self.note(message)
        self.reshaped = True

    def skip_text(self, lines: Sequence[int]) -> None:
        """Tell of the lines with these numbers, which are no part of the puzzle."""
        if len(lines) == 1:
            self.account(Message("Line {line} was skipped as text.", line=lines[0]))
        elif lines:
            self.account(Message("Lines {lines} were skipped as text.", lines=listed(lines)))

    def ask(self, question: Message, options: Mapping[Answer, Message]) -> Answer:
        """The option that the person has chosen. Raises `UnclearReading` until there is one."""
        for answer in options:
            if answer in self.hints.answers:
                return answer
        raise UnclearReading(
            question,
            (
                Choice(label, replace(self.hints, answers=self.hints.answers | {answer}))
                for answer, label in options.items()
            ),
        )


@dataclass
class RawBoard:
    """A board whose cells have been found, but whose symbols have no meaning yet."""

    rows: Rows
    context: TextContext
    is_run: bool = False
    """Whether the cells came on one line with no row ends, so that their layout is open."""
    indents: Sequence[float] = ()
    """How many cells' widths each row was indented by, if that is known and matters."""
    name: str = ""
    first_line: int = 1

    @property
    def symbols(self) -> set[str]:
        return {cell for row in self.rows for cell in row}


def listed(items: Sequence[object]) -> str:
    """The first few, with commas between them."""
    return ", ".join(map(str, items[:_MOST_LISTED])) + ("…" if items[_MOST_LISTED:] else "")


def cut_into_rows(cells: Sequence[str], width: int) -> list[list[str]]:
    """A run of cells as rows of that width."""
    return [list(cells[start : start + width]) for start in range(0, len(cells), width)]
