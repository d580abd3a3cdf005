"""From the lines of typed text to a rectangle of cells, past size lines and labels."""

import re
from collections import Counter
from itertools import pairwise
from math import isqrt

from lightsout_qt.core.formats.cells import BLANK, cells_of, split_cells
from lightsout_qt.core.formats.errors import no_board, several_boards, too_many_cells
from lightsout_qt.core.formats.labels import (
    continues_labels,
    counts_up,
    has_row_labels,
    is_column_labels,
)
from lightsout_qt.core.formats.lines import Line, numbers_in, split_lines
from lightsout_qt.core.formats.surroundings import without_borders, without_prose
from lightsout_qt.core.formats.symbols import DIGITS, is_dark
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import MAX_SIDE


def find_grid(text: str, states: int | None) -> tuple[list[list[str]], list[Message]]:
    """Rows of equal length with a symbol for each cell, and notes on what was assumed."""
    notes: list[Message] = []
    lines = without_prose(without_borders(split_lines(text)), notes)
    headers, lines = _split_off_numbers(lines, states)
    lines, one_run = _rows_of_single_line(lines[0]) if len(lines) == 1 else (lines, False)
    _refuse_gaps(lines)
    grid = _rectangle(_without_labels(lines))
    if one_run:
        grid = _fold(grid[0], headers, notes)
    for header in headers:
        _check_header(header, grid, notes)
    return grid, notes


def _split_off_numbers(lines: list[Line], states: int | None) -> tuple[list[Line], list[Line]]:
    """Separate a count of cases and a size from the rows that follow them."""
    headers: list[Line] = []
    while len(headers) < 2:
        filled = [line for line in lines if line.filled]
        if len(filled) < 2 or not _is_header(filled[0], filled[1:], states):
            break
        headers.append(filled[0])
        lines = lines[lines.index(filled[0]) + 1 :]
    if headers and len(lines) > 2 and lines[-1].filled in (["0"], ["0", "0"]):
        # Contests end their input this way.
        lines = lines[:-1] if len(lines[-1].cells) < len(lines[-2].cells) - 1 else lines
    if _blanks_are_off([line.fields for line in lines]):
        return headers, lines
    filled = [line for line in lines if line.filled]
    return headers, filled if len(filled) == 1 else lines


def _is_header(line: Line, rest: list[Line], states: int | None) -> bool:
    numbers = numbers_in(line)
    if not numbers or is_column_labels(line):
        return False
    if continues_labels(line, rest) and has_row_labels([line, *rest], None):
        return False
    if _blanks_are_off([other.fields for other in [line, *rest]]):
        return False
    if not set(line.cells) <= set(DIGITS):
        return True
    # From here on, the line could also be a row: `1`, `10`, `11`, `2 2`.
    width = len(rest[-1].cells)
    if numbers == (len(rest), width) and states != 3 and max(numbers) > 1:
        return True
    if len(line.cells) == width and any(cell in DIGITS for row in rest for cell in row.cells):
        return False
    if len(numbers) == 2:
        return numbers[0] * numbers[1] == sum(len(row.cells) for row in rest)
    return numbers[0] in (1, 2, len(rest), isqrt(width) if len(rest) == 1 else width)


def _check_header(header: Line, grid: list[list[str]], notes: list[Message]) -> None:
    numbers, rows, columns = numbers_in(header), len(grid), len(grid[0])
    if numbers == (1,):
        notes.append(Message("Line {line} was read as the number of boards.", line=header.number))
    elif numbers in ((rows,), (rows, columns), (columns, rows)):
        notes.append(Message("Line {line} was read as the size.", line=header.number))
    else:
        raise InputError(
            "Line {line} says “{text}”, but what follows is one board of {rows}×{columns}.",
            line=header.number,
            text=header.text.strip(),
            rows=rows,
            columns=columns,
        )


def _rows_of_single_line(line: Line) -> tuple[list[Line], bool]:
    """The rows of a board on one line, and whether it is a run of cells with no row ends."""
    if "/" in line.text or not re.search(r"[\[(]", line.text):
        for separator in ("/", "\\", ";", "|", ",", None):
            pieces = [piece for piece in line.text.split(separator) if cells_of(piece)]
            several = len(pieces) > 1 and max(len(cells_of(piece)) for piece in pieces) > 1
            decimal = len(line.cells) == len(pieces)
            if (several and not decimal) or (separator == "/" and separator in line.text):
                if len(pieces) > MAX_SIDE:
                    raise too_many_cells()
                return [Line(line.number, piece) for piece in pieces], False
    return [line], True


def _fold(cells: list[str], headers: list[Line], notes: list[Message]) -> list[list[str]]:
    """Cut a run of cells into rows: as its size line says, or else into a square."""
    size = numbers_in(headers[-1]) if headers else ()
    if len(size) == 2 and size[0] * size[1] == len(cells):
        width = size[1]
    else:
        side = isqrt(len(cells))
        width = side if side * side == len(cells) else len(cells)
        if len(cells) > 1:
            notes.append(
                Message(
                    "The single line was read as a board of {rows}×{columns}. "
                    "Put / after each row to choose another shape.",
                    rows=len(cells) // width,
                    columns=width,
                )
            )
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _refuse_gaps(lines: list[Line]) -> None:
    """Rows may be double-spaced or ruled off, but two blocks of rows are two boards."""
    steps = [after.number - before.number for before, after in pairwise(lines)]
    if any(min(steps) < step for step in steps[1:-1]):
        raise several_boards()


def _without_labels(lines: list[Line]) -> list[list[str]]:
    filled = [line for line in lines if line.filled]
    if not filled:
        raise no_board()
    top, columns = filled[0], None
    over_labelled_rows = counts_up(top.filled) and (
        has_row_labels(filled[1:], len(top.filled)) and len(top.cells) < len(filled[1].cells)
    )
    if len(filled) > 1 and (is_column_labels(top) or over_labelled_rows):
        columns = len(top.filled)
        lines, filled = lines[lines.index(top) + 1 :], filled[1:]
    if len(filled) > 1 and is_column_labels(filled[-1]):
        lines, filled = lines[: lines.index(filled[-1])], filled[:-1]
    if has_row_labels(filled, columns):
        return _split_rows([row.fields[row.fields.index(row.filled[0]) + 1 :] for row in filled])
    _refuse_spaces_as_lights(filled)
    return _split_rows([line.fields for line in lines])


def _split_rows(rows: list[list[str]]) -> list[list[str]]:
    """In a table, a field such as `NaN` stays one cell, so that the error can point to it."""
    split = [split_cells(fields) for fields in rows]
    pairs = list(zip(rows, split, strict=True))
    tabular = [len(fields) for fields, cells in pairs if len(fields) == len(cells) > 1]
    if 2 * len(tabular) <= len(rows):
        return split
    return [fields if len(fields) == tabular[0] != len(cells) else cells for fields, cells in pairs]


def _refuse_spaces_as_lights(lines: list[Line]) -> None:
    symbols = {cell for line in lines for cell in line.cells}
    if len(symbols) > 1 or symbols <= set(DIGITS) or any(BLANK in line.fields for line in lines):
        return
    drawings = {line.text.strip() for line in lines}
    if len(drawings) > 1 and any(" " in drawing for drawing in drawings):
        raise InputError("Spaces cannot stand for lights. Write a dot for each light that is off.")


def _blanks_are_off(rows: list[list[str]]) -> bool:
    """Whether only the lit cells are marked, as they often are in a spreadsheet."""
    marks = {field.lower() for row in rows for field in row if field}
    one_mark = len(marks) == 1 and len(split_cells([*marks])) == 1 and not is_dark(*marks)
    return one_mark and any(BLANK in row[:-1] for row in rows if any(row))


def _rectangle(rows: list[list[str]]) -> list[list[str]]:
    if not any(map(any, rows)):
        raise no_board()
    if not _blanks_are_off(rows):
        # Off has a symbol of its own, so blanks around the edges are only a spreadsheet's margin.
        rows = [row for row in rows if any(row)]
        margin = min(next(i for i, cell in enumerate(row) if cell) for row in rows)
        rows = [row[margin : max(i for i, cell in enumerate(row) if cell) + 1] for row in rows]
    if len(rows) > MAX_SIDE:
        raise too_many_cells()
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(
                "Row {row} is {length} wide, but the other rows are {width} wide.",
                row=number,
                length=len(row),
                width=width,
            )
    return rows
