"""From the lines of one board to a rectangle of cells, past its labels and margins."""

import re
from itertools import pairwise

from lightsout_qt.core.formats.errors import all_empty, too_many_cells
from lightsout_qt.core.formats.grid import margins
from lightsout_qt.core.formats.grid.block import Block
from lightsout_qt.core.formats.grid.cells import cells_of
from lightsout_qt.core.formats.grid.drawings import check_alignment
from lightsout_qt.core.formats.grid.headers import check_header
from lightsout_qt.core.formats.grid.labels import counts_up, has_row_labels
from lightsout_qt.core.formats.grid.lines import Line, Role, rows_on_one_line
from lightsout_qt.core.formats.grid.questions import meaning_of_groups
from lightsout_qt.core.formats.grid.rectangle import (
    Table,
    fold,
    might_be_boards,
    rectangle,
    split_rows,
    without_margins,
)
from lightsout_qt.core.formats.grid.sheet import NEAR, Sheet
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.formats.sketch import Ledger, Sketch
from lightsout_qt.core.messages import InputError, Message

_GROUP_SEPARATORS = (r"\|", ";", r"\t|\s{2,}", ",", " ")


def sketch_block(block: Block, sheet: Sheet) -> list[Sketch]:
    """Its board, or its boards if they stand side by side."""
    ledger = sheet.ledger.branch()
    _account_for_surroundings(block, ledger)
    sketches = []
    for lines in _ungrouped(block.rows, ledger):
        own = ledger.branch()
        sketch = Sketch(_Table(block, sheet, own).cells(lines), own)
        for header in block.headers:
            check_header(header, sketch.rows, block.number, own)
        sketch.name, sketch.first_line = block.name, block.rows[0].number
        sketches.append(sketch)
    return sketches


def _account_for_surroundings(block: Block, ledger: Ledger) -> None:
    ledger.skip_text([line.number for line in block.texts])
    roles = {line.role for line in block.around}
    if Role.BORDER in roles:
        ledger.account(Message("Borders were skipped."))
    if Role.MARGIN in roles:
        ledger.account(Message("Empty cells around the board were skipped."))
    borders = {line.number for line in block.around if line.role is Role.BORDER}
    gaps = (range(above.number + 1, below.number) for above, below in pairwise(block.rows))
    if not all(map(borders.issuperset, gaps)):
        ledger.account(Message("Rows with gaps between them were joined."))
    if any(line.caption for line in block.rows):
        ledger.account(Message("The words before the cells were skipped."))


def _ungrouped(lines: list[Line], ledger: Ledger) -> list[list[Line]]:
    """Cells that come in the same groups on every line may be more than one board."""
    for separator in _GROUP_SEPARATORS if len(lines) > 1 else ():
        groups = [[g for g in re.split(separator, line.text) if g.strip()] for line in lines]
        if not _are_even_groups(groups, len(lines[0].cells)):
            continue
        answer = meaning_of_groups(ledger)
        if answer is Answer.ONE:
            break
        table = [
            [Line(line.number, g) for g in row] for line, row in zip(lines, groups, strict=True)
        ]
        return table if answer is Answer.SEVERAL else list(map(list, zip(*table, strict=True)))
    return [lines]


def _are_even_groups(groups: list[list[str]], cells: int) -> bool:
    if len(groups[0]) < 2 or counts_up([row[0].strip() for row in groups if row]):
        return False
    widths, *others = {tuple(len(cells_of(group)) for group in row) for row in groups}
    return not others and min(widths) > 1 and sum(widths) == cells


class _Table:
    def __init__(self, block: Block, sheet: Sheet, ledger: Ledger) -> None:
        self._block, self._sheet, self._ledger = block, sheet, ledger
        self._size = block.headers[-1].numbers if block.headers else ()
        self._columns = self._size[1] if len(self._size) == 2 else None

    def cells(self, lines: list[Line]) -> Table:
        first = lines[0]
        if len(lines) == 1 and (pieces := rows_on_one_line(first)):
            return self._rectangle([piece.fields for piece in pieces])
        if len(lines) == 1:
            run = self._rectangle([first.fields])[0]
            return fold(run, self._size, self._ledger, self._sheet.folds)
        if sum(bool(line.filled) for line in lines) > NEAR:
            raise too_many_cells()
        rows = self._rectangle(self._without_labels(lines))
        if self._sheet.folds and might_be_boards(rows):
            self._ledger.account(
                Message(
                    "Each line was read as a row. If each is a board, put / after each of its rows."
                )
            )
        return rows

    def _without_labels(self, lines: list[Line]) -> Table:
        filled = [line for line in lines if line.filled]
        top, bottom = (
            line if line in self._sheet.column_labels else None
            for line in (filled[0] if filled else None, filled[-1] if filled[1:] else None)
        )
        lines = lines[lines.index(top) + 1 if top else 0 : lines.index(bottom) if bottom else None]
        filled = [line for line in lines if line.filled]
        columns = len(top.filled) if top else None
        if top:
            self._columns = len(top.filled) if len(top.fields) > 1 else len(top.cells)
        worded = any(line.labelled for line in lines)
        labelled = not worded and has_row_labels(filled, columns, self._sheet.digits)
        if labelled or top or bottom:
            self._ledger.account(Message("The labels of rows or columns were skipped."))
        if labelled:
            return [line.fields[line.fields.index(line.filled[0]) + 1 :] for line in filled]
        _refuse_skipped_numbers(lines)
        check_alignment(filled, self._ledger)
        rows = [
            line.fields
            for line in margins.without_gaps(lines, self._block, self._sheet, self._ledger)
        ]
        if top:
            return margins.under_labels(rows, top.fields)
        sparse = self._sheet.marks_only(rows)
        return margins.under_title(rows, self._block, self._ledger) if sparse else rows

    def _rectangle(self, fields: Table) -> Table:
        if not any(map(any, fields)):
            raise all_empty()
        rows, sparse = split_rows(fields), self._sheet.marks_only(fields)
        columns = len(rows[0]) if self._block.is_framed else self._columns
        if not sparse or margins.delimiter_ends_rows(rows, columns, self._ledger):
            rows = without_margins(rows, self._ledger)
        return rectangle(rows)


def _refuse_skipped_numbers(lines: list[Line]) -> None:
    for above, below in pairwise(lines):
        numbers = above.label_number, below.label_number
        if numbers[0] is not None and numbers[1] is not None and abs(numbers[0] - numbers[1]) != 1:
            raise InputError(
                "“{second}” follows “{first}”, so a row is missing or out of place.",
                first=above.caption,
                second=below.caption,
            )
