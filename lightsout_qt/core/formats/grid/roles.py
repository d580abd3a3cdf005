"""Telling the rows from what is drawn or written around them: borders, titles and remarks."""

import re
from collections import defaultdict
from itertools import pairwise

from lightsout_qt.core.formats.errors import all_empty, no_board
from lightsout_qt.core.formats.grid.captions import settle_captions
from lightsout_qt.core.formats.grid.damage import refuse_damaged_rows
from lightsout_qt.core.formats.grid.labels import continues_labels
from lightsout_qt.core.formats.grid.lines import SIZE_LINE, Line, Role, rows_on_one_line
from lightsout_qt.core.formats.grid.margins import restore_trimmed_rows
from lightsout_qt.core.formats.grid.sheet import NEAR, Sheet
from lightsout_qt.core.formats.symbols import BLANK, DIGITS, is_known, state_symbols

_BOX_DRAWING = re.compile(r"[\s|]*+[─-╿][\s|─-╿]*")
_NUMBERING = re.compile(r"[\s\"]*+(?:(#)\s?\d+|\d+[.):]|\(\d+\))[\s,;\"]*")


def assign_roles(sheet: Sheet) -> None:
    for line in sheet.lines:
        if line.text.strip() and _BOX_DRAWING.fullmatch(line.text):
            line.role = Role.BORDER
        elif _is_plainly_text(line, sheet):
            line.role = Role.TEXT
    settle_captions(sheet)
    _mark_borders(sheet)
    _mark_remarks(sheet)
    refuse_damaged_rows(sheet)
    cells = [line.fields for line in sheet.rows if not _is_heading(line, sheet)]
    if len(cells) > 1 and len(cells[0]) > 1 and not any(map(any, cells)):
        raise all_empty()
    if not any(line.filled for line in sheet.rows):
        raise no_board()
    if sheet.marks_only(cells) and not any(line.labelled for line in sheet.rows):
        restore_trimmed_rows(sheet)
        return
    for line in sheet.rows:
        if not line.filled and not line.caption:
            line.role = Role.MARGIN


def _is_plainly_text(line: Line, sheet: Sheet) -> bool:
    numbering = _NUMBERING.fullmatch(line.typed)
    if numbering and numbering[1]:
        return sheet.ledger.hints.hole != "#"
    return line in sheet.prose and line not in sheet.column_labels


def _is_heading(line: Line, sheet: Sheet) -> bool:
    """Whether it is a count, a size or column labels, and cannot be a row."""
    if line in sheet.column_labels or not line.numbers:
        return line in sheet.column_labels
    return (
        len(line.cells) == 1 == len(line.fields)
        or max(line.cells) > "1"
        or len(line.cells) > len(line.filled) == 2
    )


def _is_among_dashes(line: Line, sheet: Sheet) -> bool:
    """A border is not drawn twice, so equal lines of dashes are rows that are off."""
    beside = (sheet.line_at.get(line.number + step) for step in (-1, 1))
    return set(line.text) <= set("- ") and any(o and o.text == line.text for o in beside)


def _mark_borders(sheet: Sheet) -> None:
    lines = sheet.rows
    ruled = {line for line in lines if line.is_rule and not _is_among_dashes(line, sheet)}
    others = [line for line in lines if line not in ruled and not _is_heading(line, sheet)]
    if not ruled or not any(line.filled or "|" in line.text for line in others):
        return
    symbols_at: dict[int, set[str]] = defaultdict(set)
    for line in others:
        symbols_at[len(line.cells)].update(line.cells)
    symbols = set().union(*symbols_at.values())
    barred = any("|" in line.text and not rows_on_one_line(line) for line in others)
    has_blanks = any(BLANK in line.fields for line in others)

    def is_border(line: Line) -> bool:
        """Dashes can be lights too, so a line of them stays if it fits among the other rows."""
        if "|" in line.text and has_blanks:
            return True
        beside = symbols_at.get(len(line.cells), symbols)
        if len(beside | set(line.cells)) > 2 and not beside.issuperset(line.cells):
            return True
        return len(line.cells) not in symbols_at and (barred or symbols.isdisjoint(line.cells))

    for line in filter(is_border, ruled):
        line.role = Role.BORDER
    table = {line.number: line for line in lines if line.text.lstrip().startswith("|")}
    for number, line in table.items():
        # A Markdown table must have a heading, even an empty one.
        under = table.get(number + 1)
        if under and under.role is Role.BORDER and number - 1 not in table and not line.filled:
            line.role = Role.BORDER


def _mark_remarks(sheet: Sheet) -> None:
    """Lines with few letters, such as `Go` or `2)`, that are still no part of any board."""
    rows = [line for line in sheet.rows if line.filled]
    alike = [pair for pair in pairwise(rows) if pair[0].is_as_wide_as(pair[1])]
    paired = {line for pair in alike for line in pair}
    symbols = {cell.lower() for line in paired for cell in line.cells}
    for index, line in enumerate(rows):
        if line in paired or line.caption or not symbols or _is_heading(line, sheet):
            continue
        near = rows[max(0, index - 1) : index] + rows[index + 1 : index + 2]
        numbering = _NUMBERING.fullmatch(line.text) and not symbols >= set(line.cells)
        if numbering or _is_remark(line, near, symbols, sheet):
            line.role = Role.TEXT
    rows = [line for line in sheet.rows if line.filled]
    for end in (0, -1):
        while len(rows) > 1 and not rows[end].caption:
            others = rows[1:NEAR] if end == 0 else rows[-NEAR:-1]
            seen = {cell.lower() for other in others for cell in other.cells}
            if not _is_remark(rows[end], others, seen, sheet):
                break
            rows.pop(end).role = Role.TEXT


def _is_remark(line: Line, others: list[Line], symbols: set[str], sheet: Sheet) -> bool:
    cells = line.cells
    if SIZE_LINE.fullmatch(line.text) or line in sheet.column_labels or line.numbers:
        return False
    longest = all(max(len(cells), len(line.fields)) > len(other.cells) for other in others)
    if longest and all(other.numbers for other in others):
        return False
    if continues_labels(line, others) or set(cells) <= {*DIGITS, *state_symbols(sheet.states)}:
        return False
    patterned = len(set(cells)) == 2 < len(cells) or len(rows_on_one_line(line)) > 1
    if line.is_whole_board or (patterned and all(map(is_known, cells))):
        return False
    foreign = [cell for cell in cells if cell.lower() not in symbols]
    if len(foreign) * 2 <= len(cells):
        return False
    fits = any(
        len(other.cells) == len(cells)
        or len(other.fields) == len(line.fields) > 1 == len(line.filled[0])
        for other in others
    )
    return not fits or (len(symbols) > 1 and len(set(foreign)) > 1)
