"""Removing what is drawn or written around a grid: borders, titles and remarks."""

import re

from lightsout_qt.core.formats.cells import BLANK, split_cells
from lightsout_qt.core.formats.errors import no_board
from lightsout_qt.core.formats.labels import (
    continues_labels,
    is_column_labels,
    label_value,
)
from lightsout_qt.core.formats.lines import SIZE_LINE, Line, numbers_in
from lightsout_qt.core.formats.symbols import DIGITS, is_known
from lightsout_qt.core.messages import InputError, Message

_BOX_DRAWING = re.compile(r"[\s|]*+[─-╿][\s|─-╿]*")
_TABLE_RULE = re.compile(r"[\s|+:=-]*")


def without_borders(lines: list[Line]) -> list[Line]:
    lines = [line for line in lines if not _BOX_DRAWING.fullmatch(line.text)]
    rules = [line for line in lines if line.filled and _TABLE_RULE.fullmatch(line.text)]
    others = [
        line
        for line in lines
        if line not in rules
        and not _is_prose(line)
        and not (line in lines[:2] and numbers_in(line))
    ]
    if not rules or not any(line.filled for line in others):
        return lines
    # Dashes can be lights too, so a line of them stays if it fits among the other rows.
    symbols = {cell for line in others for cell in line.cells}
    widths = {len(line.cells) for line in others}
    barred = any("|" in line.text for line in others)

    def is_border(line: Line) -> bool:
        if len(symbols | set(line.cells)) > 2 and not symbols.issuperset(line.cells):
            return True
        if "|" in line.text and any(BLANK in other.fields for other in others):
            return True
        return len(line.cells) not in widths and (barred or symbols.isdisjoint(line.cells))

    borders = [line for line in rules if is_border(line)]
    if len(borders) == 1 and borders[0] is lines[1] and not lines[0].filled:
        borders.append(lines[0])  # A Markdown table must have a heading, even an empty one.
    return [line for line in lines if line not in borders]


def without_prose(lines: list[Line], notes: list[Message]) -> list[Line]:
    """Drop titles and remarks before and after the board."""
    rows = [line for line in lines if not _is_prose(line)]
    for end in (0, -1):
        while len(rows) > 1 and _is_remark(rows[end], [r for r in rows if r is not rows[end]]):
            rows.pop(end)
    filled = [line for line in rows if line.filled]
    if not filled:
        raise no_board()
    body = [line for line in filled if not numbers_in(line)] or filled
    symbols = {cell for line in body for cell in line.cells}
    skipped = [line for line in lines if line not in rows and not is_column_labels(line)]
    for line in skipped:
        if body[0].number < line.number < body[-1].number:
            raise InputError(
                "Line {line} is not a row of lights. Give one board, with no text inside it.",
                line=line.number,
            )
        if _is_damaged_row(line, body[0], symbols):
            raise InputError("Line {line} has text among its lights.", line=line.number)
    notes += [Message("Line {line} was skipped as text.", line=s.number) for s in skipped[:3]]
    return rows


def _is_prose(line: Line) -> bool:
    fields = line.filled
    if fields and label_value(fields[0]) is not None:
        fields = fields[1:]
    letters = {cell.lower() for cell in split_cells(fields) if len(cell) == 1 and cell.isalpha()}
    return len(letters) > 2 and len(letters - {"x", "o"}) > 1


def _is_damaged_row(line: Line, row: Line, symbols: set[str]) -> bool:
    """Whether a line of text is so like `row` that skipping it could lose part of the board."""
    width = len(row.cells)
    if width > 2 and symbols.issuperset(line.cells[:width]) and len(line.cells) > width:
        return True
    pieces = line.filled if len(row.filled) > 1 else line.cells
    lights = sum(piece in symbols for piece in pieces)
    return lights >= max(2, width - 1) and 2 * lights >= len(pieces)


def _is_remark(line: Line, others: list[Line]) -> bool:
    """Whether a first or last line that has few letters is still no row of the board."""
    cells, rows = line.cells, [other.cells for other in others if other.filled]
    if not cells or not rows or SIZE_LINE.fullmatch(line.text) or is_column_labels(line):
        return False
    if all(numbers_in(other) for other in others) and len(cells) > len(max(rows, key=len)):
        return False
    if continues_labels(line, others):
        return False
    fits = any(len(row) == len(cells) for row in rows)
    if line.captioned and not fits and (len(cells) < 3 or not all(o.captioned for o in others)):
        return len(cells) < max(map(len, rows)) - 1 or not all(map(is_known, cells))
    symbols = {cell.lower() for row in rows for cell in row}
    foreign = [cell for cell in cells if cell.lower() not in symbols]
    if len(foreign) * 2 <= len(cells) or numbers_in(line) or set(cells) <= set(DIGITS):
        return False
    return not fits or (len(symbols) > 1 and len(set(foreign)) > 1)
