"""The questions that are put to the person where a typed grid can be read in several ways."""

from lightsout_qt.core.formats.grid.lines import Line
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.formats.sketch import Ledger
from lightsout_qt.core.messages import Message


def is_row_not_title(line: Line, ledger: Ledger) -> bool:
    question = Message(
        "Is line {line}, “{text}”, a title or a row of the board?",
        line=line.number,
        text=line.typed.strip(" \t,;")[:60],
    )
    options = {Answer.TITLE: Message("A title"), Answer.ROW: Message("A row of the board")}
    return ledger.decide(question, options) is Answer.ROW


def gap_parts_boards(line: Line, ledger: Ledger) -> bool:
    question = Message("Does the gap before line {line} begin another board?", line=line.number)
    return _are_several(question, ledger)


def lines_are_boards(ledger: Ledger) -> bool:
    return _are_several(Message("Is each line a row of one board, or a board of its own?"), ledger)


def meaning_of_groups(ledger: Ledger) -> Answer:
    options = {
        Answer.ONE: Message("One board"),
        Answer.SEVERAL: Message("A board on each line"),
        Answer.SIDE_BY_SIDE: Message("Boards side by side"),
    }
    return ledger.decide(Message("The cells come in groups. Is this one board?"), options)


def rows_that_are_gaps(empty: list[Line], ledger: Ledger) -> int:
    """How many of the empty rows beside a title, counted from it, are no part of the board."""
    question = Message(
        "Line {line} is an empty row. Is it a row of lights that are off, or only a gap?",
        line=empty[0].number,
    )
    options = {Answer.CELLS: Message("Lights that are off"), Answer.GAP: Message("Only a gap")}
    if len(empty) > 1:
        options[Answer.GAPS] = Message("A gap, like the empty rows next to it")
    return {Answer.GAP: 1, Answer.GAPS: len(empty)}.get(ledger.decide(question, options), 0)


def last_column_is_gap(ledger: Ledger) -> bool:
    question = Message("The last column is empty. Is it lights that are off, or only a gap?")
    return _column_is_gap(question, ledger)


def first_column_is_gap(ledger: Ledger) -> bool:
    question = Message("The first column is empty. Is it lights that are off, or only a gap?")
    return _column_is_gap(question, ledger)


def _column_is_gap(question: Message, ledger: Ledger) -> bool:
    options = {Answer.COLUMN: Message("Lights that are off"), Answer.MARGIN: Message("Only a gap")}
    return ledger.decide(question, options) is Answer.MARGIN


def _are_several(question: Message, ledger: Ledger) -> bool:
    options = {Answer.ONE: Message("One board"), Answer.SEVERAL: Message("Several boards")}
    return ledger.decide(question, options) is Answer.SEVERAL
