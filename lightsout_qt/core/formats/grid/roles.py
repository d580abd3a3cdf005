"""Telling the rows from what is drawn or written around them: borders, titles and remarks."""

import re
from collections import Counter
from itertools import pairwise

from lightsout_qt.core.formats.errors import no_board
from lightsout_qt.core.formats.grid.captions import settle_captions
from lightsout_qt.core.formats.grid.labels import continues_labels
from lightsout_qt.core.formats.grid.lines import SIZE_LINE, Line, Role
from lightsout_qt.core.formats.grid.sheet import Sheet
from lightsout_qt.core.formats.symbols import BLANK, DIGITS
from lightsout_qt.core.messages import InputError

_BOX_DRAWING = re.compile(r"[\s|]*+[─-╿][\s|─-╿]*")
_TABLE_RULE = re.compile(r"[\s|+:=-]*")
_NUMBERING = re.compile(r"\s*(?:#\s?\d+|\d+[.):]|\(\d+\))[\s,;]*")
_NEAR = 70
"""More lines than a board has rows. Looking no further keeps a long file quick to read."""


def assign_roles(sheet: Sheet) -> None:
    for line in sheet.lines:
        if line.text.strip() and _BOX_DRAWING.fullmatch(line.text):
            line.role = Role.BORDER
        elif sheet.is_prose(line) and not sheet.is_column_labels(line):
            line.role = Role.TEXT
    _mark_borders(sheet)
    settle_captions(sheet)
    _mark_remarks(sheet)
    if not any(line.filled for line in sheet.rows):
        raise no_board()
    _refuse_damaged_rows(sheet)
    cells = [line.fields for line in sheet.rows if not _is_heading(line, sheet)]
    if not sheet.marks_only(cells):
        for line in sheet.rows:
            if not line.filled and not line.caption:
                line.role = Role.MARGIN


def _is_heading(line: Line, sheet: Sheet) -> bool:
    is_size = (
        bool(line.numbers) and not set(line.cells) <= {"1"} and not sheet.could_be_lights(line)
    )
    return is_size or sheet.is_column_labels(line)


def _mark_borders(sheet: Sheet) -> None:
    lines = sheet.rows
    ruled = {line for line in lines if line.filled and _TABLE_RULE.fullmatch(line.text)}
    others = [
        line
        for index, line in enumerate(lines)
        if line not in ruled
        and not (index < 2 and line.numbers)
        and not sheet.is_column_labels(line)
    ]
    if not ruled or not any(line.filled for line in others):
        return
    # Dashes can be lights too, so a line of them stays if it fits among the other rows.
    symbols = {cell for line in others for cell in line.cells}
    widths = {len(line.cells) for line in others}
    barred = any("|" in line.text for line in others)
    has_blanks = any(BLANK in line.fields for line in others)

    def is_border(line: Line) -> bool:
        if len(symbols | set(line.cells)) > 2 and not symbols.issuperset(line.cells):
            return True
        if "|" in line.text and has_blanks:
            return True
        return len(line.cells) not in widths and (barred or symbols.isdisjoint(line.cells))

    for line in filter(is_border, ruled):
        line.role = Role.BORDER
    for above, line, below in zip(lines, lines[1:], lines[3:] + lines[-1:], strict=False):
        # A Markdown table must have a heading, even an empty one.
        opens_table = above is lines[0] or above.number - 1 > lines[lines.index(above) - 1].number
        if line in ruled and not above.filled and opens_table and below.role is Role.ROW:
            above.role = line.role if above.text.lstrip().startswith("|") else above.role


def _mark_remarks(sheet: Sheet) -> None:
    """Lines with few letters, such as `Go` or `#2`, that are still no part of any board."""
    rows = [line for line in sheet.rows if line.filled]
    alike = [pair for pair in pairwise(rows) if len(pair[0].cells) == len(pair[1].cells)]
    paired = {line for pair in alike for line in pair}
    symbols = Counter(cell.lower() for line in paired for cell in line.cells)
    for index, line in enumerate(rows):
        if line in paired or line.caption or not symbols or _is_heading(line, sheet):
            continue
        near = rows[max(0, index - 1) : index] + rows[index + 1 : index + 2]
        numbering = _NUMBERING.fullmatch(line.text) and not symbols.keys() >= set(line.cells)
        if numbering or (not line.is_whole_board and _is_remark(line, near, set(symbols), sheet)):
            line.role = Role.TEXT
    rows = [line for line in sheet.rows if line.filled]
    for end in (0, -1):
        while len(rows) > 1 and not rows[end].caption:
            others = rows[1:_NEAR] if end == 0 else rows[-_NEAR:-1]
            seen = {cell.lower() for other in others for cell in other.cells}
            if not _is_remark(rows[end], others, seen, sheet):
                break
            rows.pop(end).role = Role.TEXT


def _is_remark(line: Line, others: list[Line], symbols: set[str], sheet: Sheet) -> bool:
    cells = line.cells
    if SIZE_LINE.fullmatch(line.text) or sheet.is_column_labels(line) or line.numbers:
        return False
    if all(other.numbers for other in others) and all(len(cells) > len(o.cells) for o in others):
        return False
    if continues_labels(line, others) or set(cells) <= set(DIGITS):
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


def _refuse_damaged_rows(sheet: Sheet) -> None:
    """A line of text may be so like a row that skipping it could lose part of the board."""
    filled = [line for line in sheet.rows if line.filled and not sheet.is_column_labels(line)]
    body = [line for line in filled if not line.numbers] or filled
    if not body:
        return
    symbols = {cell for line in body for cell in line.cells}
    row = max(body[:_NEAR], key=lambda line: len(line.cells))
    width = len(row.cells)
    sparse = sheet.marks_only([line.fields for line in body])
    for line in sheet.lines:
        if line.role is not Role.TEXT or (line.caption and not sheet.is_prose(line)):
            continue
        pieces = line.filled if len(row.fields) > 1 else line.cells
        lights = sum(piece in symbols for piece in pieces)
        if sparse:
            damaged = (
                lights > 0 and len(line.fields) >= len(row.fields) and len(pieces) - lights < 2
            )
        else:
            runs_on = width > 2 and symbols.issuperset(line.cells[:width]) and line.cells[width:]
            damaged = bool(runs_on) or (lights >= max(2, width - 1) and 2 * lights >= len(pieces))
        if damaged:
            raise InputError("Line {line} has text among its lights.", line=line.number)
