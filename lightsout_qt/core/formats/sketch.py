"""A board on its way through the reader, with the account of what was done to its text."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from lightsout_qt.core.formats.errors import Choice, UnclearReading
from lightsout_qt.core.formats.results import Answer, Hints
from lightsout_qt.core.messages import Message

Rows = Sequence[Sequence[str]]
"""A symbol for each cell."""

_MOST_LISTED = 6


class Ledger:
    """Every step that assumes, drops or joins anything says so here, or else asks."""

    def __init__(self, hints: Hints) -> None:
        self.hints = hints
        self.notes: list[Message] = []
        self.reshaped = False
        """Whether something was dropped or joined, so that the resulting size must be told."""
        self.one_line = False
        self.counts_from = 0

    def branch(self) -> "Ledger":
        """A copy, for one of several boards."""
        copy = Ledger(self.hints)
        copy.notes, copy.reshaped = list(self.notes), self.reshaped
        return copy

    def note(self, message: Message) -> None:
        if str(message) not in map(str, self.notes):
            self.notes.append(message)

    def account(self, message: Message) -> None:
        self.note(message)
        self.reshaped = True

    def skip_text(self, lines: Sequence[int]) -> None:
        if len(lines) == 1:
            self.account(Message("Line {line} was skipped as text.", line=lines[0]))
        elif lines:
            self.account(Message("Lines {lines} were skipped as text.", lines=listed(lines)))

    def decide(self, question: Message, options: Mapping[Answer, Message]) -> Answer:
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


class Sketch:
    """A board whose cells have been found, but whose symbols have no meaning yet."""

    def __init__(self, rows: Rows, ledger: Ledger, indents: Sequence[float] = ()) -> None:
        self.rows, self.ledger = rows, ledger
        self.indents = indents
        """How many cells' widths each row was indented by, if that is known and matters."""
        self.name = ""
        self.first_line = 1

    @property
    def symbols(self) -> set[str]:
        return {cell for row in self.rows for cell in row}


def listed(items: Sequence[object]) -> str:
    return ", ".join(map(str, items[:_MOST_LISTED])) + ("…" if items[_MOST_LISTED:] else "")
