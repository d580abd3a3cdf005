"""Empty rows and columns at the edges of a table that marks only its lit cells."""

import re
from itertools import takewhile

from lightsout_qt.core.formats.grid.block import Block
from lightsout_qt.core.formats.grid.lines import Line, Role
from lightsout_qt.core.formats.grid.questions import (
    first_column_is_gap,
    last_column_is_gap,
    rows_that_are_gaps,
)
from lightsout_qt.core.formats.grid.rectangle import Table
from lightsout_qt.core.formats.grid.sheet import Sheet
from lightsout_qt.core.formats.sketch import Ledger
from lightsout_qt.core.formats.symbols import BLANK


def restore_trimmed_rows(sheet: Sheet) -> None:
    """Where nothing else shows a dark row, an empty line may be one that lost its delimiters."""
    rows = [row for row in sheet.rows if row not in sheet.column_labels]
    width = len(rows[0].fields)
    if any(not row.filled or len(row.fields) != width for row in rows):
        return
    span = range(rows[0].number, rows[-1].number + 1)
    numbers = [number for number in span if number not in sheet.line_at]
    if not numbers or len(numbers) + len(rows) < len(span):
        return
    lone = any({row.number - 1, row.number + 1}.isdisjoint(sheet.line_at) for row in rows)
    empty = [Line(number, "," * (width - 1)) for number in numbers]
    if (lone or len(span) == width) and not rows_that_are_gaps(empty[:1], sheet.ledger):
        sheet.lines = sorted([*sheet.lines, *empty], key=lambda line: line.number)


def without_gaps(lines: list[Line], block: Block, sheet: Sheet, ledger: Ledger) -> list[Line]:
    """An empty row beside a title or a remark is either dark lights or only a gap."""
    sized = any(header.numbers[0] == len(lines) for header in block.headers)
    if sized or block.is_framed:
        return lines
    for step in (1, -1):
        ordered = lines[::step]
        empty = list(takewhile(lambda line: not (line.filled or line.labelled), ordered))
        beside = sheet.line_at.get(empty[0].number - step) if empty else None
        if beside and beside.role is Role.TEXT and not (step == 1 and beside.is_headings):
            lines = ordered[rows_that_are_gaps(empty, ledger) :][::step]
    return lines


def under_labels(rows: Table, labels: list[str]) -> Table:
    """Without the empty columns that have no label."""
    if any(len(row) != len(labels) for row in rows):
        return rows
    kept = [column for column, label in enumerate(labels) if label or any(r[column] for r in rows)]
    return [[row[column] for column in kept] for row in rows]


def under_title(rows: Table, block: Block, ledger: Ledger) -> Table:
    """A title that is set in from the edge may show where the board begins."""
    above = [
        re.split("[,;\t]", line.typed) for line in block.texts if line.number < block.rows[0].number
    ]
    if not above:
        return rows
    margin = min(len(list(takewhile(BLANK.__eq__, row))) for row in [above[-1], *rows])
    return [row[margin:] for row in rows] if margin and first_column_is_gap(ledger) else rows


def delimiter_ends_rows(rows: Table, columns: int | None, ledger: Ledger) -> bool:
    """Whether the empty cells are just what a delimiter after the last cell of each row leaves."""
    if any(BLANK in row[:-1] for row in rows):
        return False
    if len(set(map(len, rows))) > 1:
        return True
    if columns is not None:
        return columns == len(rows[0]) - 1
    if len(rows) == len(rows[0]) or any(row[-1] for row in rows):
        return False
    return last_column_is_gap(ledger)
