"""Finding the grid in typed text: past titles, borders, size lines and labels."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from math import isqrt
from string import ascii_lowercase

from lightsout_qt.core.formats.cells import BLANK, cells_of, split_cells, split_fields
from lightsout_qt.core.formats.errors import no_board, several_boards, too_many_cells
from lightsout_qt.core.formats.symbols import DIGITS, is_dark, is_known
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.rules import MAX_SIDE

_MOST_LINES = 1000
_CAPTION = re.compile(r"\s*(?:[^\W\d_]{3}[\w #]{0,30}|[^\W\d]\w{0,20} ?(?==)|\d+[x×]\d+)[:=]")
_NUMBERS = re.compile(r"[\s,;\"]*([0-9]{1,4})(?:[\s,;\"]+([0-9]{1,4}))?[\s,;\"]*")
_SIZE = re.compile(r"[\s,;\"]*([1-9][0-9]{0,3}) ?(?:[xX×*]|by) ?([1-9][0-9]{0,3})[\s,;:\"]*")
_BOX_DRAWING = re.compile(r"[\s|]*+[─-╿][\s|─-╿]*")
_TABLE_RULE = re.compile(r"[\s|+:=-]*")
# What every line looks like, and the part to remove: decimal commas, and the bullets of a list.
_DECORATED_ROWS = (
    (re.compile(r"[012],0+(?:[;\t][012],0+)+"), re.compile(",0+")),
    (re.compile(r"\s*[-*•] [01][01, ]+"), re.compile("[-*•]")),
)
_LABEL = re.compile(r"(?:r|c|v|row|col|column)?_?([0-9]{1,2})|([a-z])")


@dataclass(eq=False)
class _Line:
    number: int
    text: str
    captioned: bool = False
    """It began with words such as `Row 1:`, so it may be a remark and not a row."""
    fields: list[str] = field(init=False)

    def __post_init__(self) -> None:
        self.fields = split_fields(self.text)

    @property
    def filled(self) -> list[str]:
        return [field for field in self.fields if field]

    @property
    def cells(self) -> list[str]:
        return split_cells(self.filled)


def find_grid(text: str, states: int | None) -> tuple[list[list[str]], list[Message]]:
    """Rows of equal length with a symbol for each cell, and notes on what was assumed."""
    notes: list[Message] = []
    lines = _without_prose(_without_borders(_lines(text)), notes)
    headers, lines = _split_off_numbers(lines, states)
    lines, one_run = _rows_of_single_line(lines[0]) if len(lines) == 1 else (lines, False)
    _refuse_gaps(lines)
    grid = _rectangle(_without_labels(lines))
    if one_run:
        grid = _fold(grid[0], headers, notes)
    for header in headers:
        _check_header(header, grid, notes)
    return grid, notes


def _lines(text: str) -> list[_Line]:
    numbered = [(n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip(" ")]
    if len(numbered) > _MOST_LINES:
        raise too_many_cells()
    if len(numbered) > 1:
        for pattern, decoration in _DECORATED_ROWS:
            if all(pattern.fullmatch(line) for _, line in numbered):
                numbered = [(number, decoration.sub("", line)) for number, line in numbered]
    lines = []
    for number, line in numbered:
        caption = _CAPTION.match(line)
        if caption and not _SIZE.fullmatch(line) and not line[caption.end() :][:3].count("_"):
            line = line[caption.end() :].strip(" \t")
            if line:
                lines.append(_Line(number, line, captioned=True))
        else:
            lines.append(_Line(number, line))
    return lines


def _without_borders(lines: list[_Line]) -> list[_Line]:
    lines = [line for line in lines if not _BOX_DRAWING.fullmatch(line.text)]
    rules = [line for line in lines if line.filled and _TABLE_RULE.fullmatch(line.text)]
    others = [line for line in lines if line not in rules and not _is_prose(line)]
    if not rules or not any(line.filled for line in others):
        return lines
    # Dashes can be lights too, so a line of them stays if it fits among the other rows.
    symbols = {cell for line in others for cell in line.cells}
    widths = {len(line.cells) for line in others}
    barred = any("|" in line.text for line in others)

    def is_border(line: _Line) -> bool:
        if len(symbols | set(line.cells)) > 2 and not symbols.issuperset(line.cells):
            return True
        if "|" in line.text and any(BLANK in other.fields for other in others):
            return True
        return len(line.cells) not in widths and (barred or symbols.isdisjoint(line.cells))

    borders = [line for line in rules if is_border(line)]
    if len(borders) == 1 and borders[0] is lines[1] and not lines[0].filled:
        borders.append(lines[0])  # A Markdown table must have a heading, even an empty one.
    return [line for line in lines if line not in borders]


def _is_prose(line: _Line) -> bool:
    fields = line.filled
    if fields and _label_value(fields[0]) is not None:
        fields = fields[1:]
    letters = {cell.lower() for cell in split_cells(fields) if len(cell) == 1 and cell.isalpha()}
    return len(letters) > 2 and len(letters - {"x", "o"}) > 1


def _without_prose(lines: list[_Line], notes: list[Message]) -> list[_Line]:
    """Drop titles and remarks before and after the board."""
    rows = [line for line in lines if not _is_prose(line)]
    for end in (0, -1):
        while len(rows) > 1 and _is_remark(rows[end], [r for r in rows if r is not rows[end]]):
            rows.pop(end)
    filled = [line for line in rows if line.filled]
    if not filled:
        raise no_board()
    body = [line for line in filled if not _numbers(line)] or filled
    symbols = {cell for line in body for cell in line.cells}
    skipped = [line for line in lines if line not in rows and not _is_column_labels(line)]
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


def _is_damaged_row(line: _Line, row: _Line, symbols: set[str]) -> bool:
    """Whether a line of text is so like `row` that skipping it could lose part of the board."""
    width = len(row.cells)
    if width > 2 and symbols.issuperset(line.cells[:width]) and len(line.cells) > width:
        return True
    pieces = line.filled if len(row.filled) > 1 else line.cells
    lights = sum(piece in symbols for piece in pieces)
    return lights >= max(2, width - 1) and 2 * lights >= len(pieces)


def _is_remark(line: _Line, others: list[_Line]) -> bool:
    """Whether a first or last line that has few letters is still no row of the board."""
    cells, rows = line.cells, [other.cells for other in others if other.filled]
    if not cells or not rows or _SIZE.fullmatch(line.text) or _is_column_labels(line):
        return False
    if all(_numbers(other) for other in others) and len(cells) > len(max(rows, key=len)):
        return False
    fits = any(len(row) == len(cells) for row in rows)
    if line.captioned and not fits and (len(cells) < 3 or not all(o.captioned for o in others)):
        return len(cells) < max(map(len, rows)) - 1 or not all(map(is_known, cells))
    symbols = {cell.lower() for row in rows for cell in row}
    foreign = [cell for cell in cells if cell.lower() not in symbols]
    if len(foreign) * 2 <= len(cells) or _numbers(line) or set(cells) <= set(DIGITS):
        return False
    return not fits or (len(symbols) > 1 and len(set(foreign)) > 1)


def _numbers(line: _Line) -> tuple[int, ...]:
    """The one or two numbers of a line that could be a count or a size."""
    match = _SIZE.fullmatch(line.text) or _NUMBERS.fullmatch(line.text)
    found = [number for number in match.groups() if number] if match else []
    return () if any(number[0] == "0" for number in found) else tuple(map(int, found))


def _split_off_numbers(lines: list[_Line], states: int | None) -> tuple[list[_Line], list[_Line]]:
    """Separate a count of cases and a size from the rows that follow them."""
    headers: list[_Line] = []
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


def _is_header(line: _Line, rest: list[_Line], states: int | None) -> bool:
    numbers = _numbers(line)
    if not numbers or _is_column_labels(line) or _has_row_labels([line, *rest], None):
        return False
    if _blanks_are_off([other.fields for other in [line, *rest]]):
        return False
    if not set(line.cells) <= set(DIGITS):
        return True
    # From here on, the line could also be a row: `1`, `10`, `11`, `2 2`.
    width = len(rest[-1].cells)
    if numbers == (len(rest), width) and states != 3 and max(numbers) > 1:
        return True
    if len(line.cells) == width and set(rest[-1].cells) <= set(DIGITS):
        return False
    if len(numbers) == 2:
        return numbers[0] * numbers[1] == sum(len(row.cells) for row in rest)
    return numbers[0] in (1, 2, len(rest), isqrt(width) if len(rest) == 1 else width)


def _check_header(header: _Line, grid: list[list[str]], notes: list[Message]) -> None:
    numbers, rows, columns = _numbers(header), len(grid), len(grid[0])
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


def _rows_of_single_line(line: _Line) -> tuple[list[_Line], bool]:
    """The rows of a board on one line, and whether it is a run of cells with no row ends."""
    if "/" in line.text or not re.search(r"[\[(]", line.text):
        for separator in ("/", "\\", ";", "|", ",", None):
            pieces = [piece for piece in line.text.split(separator) if cells_of(piece)]
            several = len(pieces) > 1 and max(len(cells_of(piece)) for piece in pieces) > 1
            decimal = len(line.cells) == len(pieces)
            if (several and not decimal) or (separator == "/" and separator in line.text):
                if len(pieces) > MAX_SIDE:
                    raise too_many_cells()
                return [_Line(line.number, piece) for piece in pieces], False
    return [line], True


def _fold(cells: list[str], headers: list[_Line], notes: list[Message]) -> list[list[str]]:
    """Cut a run of cells into rows: as its size line says, or else into a square."""
    size = _numbers(headers[-1]) if headers else ()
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


def _refuse_gaps(lines: list[_Line]) -> None:
    """Rows may be double-spaced or ruled off, but two blocks of rows are two boards."""
    steps = [after.number - before.number for before, after in pairwise(lines)]
    if any(min(steps) < step for step in steps[1:-1]):
        raise several_boards()


def _label_value(text: str) -> int | None:
    match = _LABEL.fullmatch(text.lower().rstrip(":.)"))
    if match is None:
        return None
    return int(match[1]) if match[1] else ascii_lowercase.index(match[2]) + 1


def _counts_off(labels: list[str]) -> bool:
    values = [_label_value(label) for label in labels]
    runs = (list(range(first, first + len(labels))) for first in (0, 1))
    return any(values in (run, run[::-1]) for run in runs)


def _is_column_labels(line: _Line) -> bool:
    """Whether the line counts off the columns, in a way that no row of lights could."""
    labels = line.filled if len(line.filled) > 1 else line.cells
    if len(labels) > 9 and len(line.filled) == 1:
        return "".join(labels) in "0123456789" * 8 or "".join(labels).lower() in ascii_lowercase
    counted = _counts_off(labels) or (len(labels) > 3 and _counts_off(labels[1:]))
    lights = set(labels) <= set(DIGITS) or (len(line.filled) == 1 and len(labels) < 3)
    return len(labels) > 1 and counted and not lights


def _has_row_labels(lines: list[_Line], columns: int | None) -> bool:
    if len(lines) < 2 or any(len(line.filled) < 1 or len(line.fields) < 2 for line in lines):
        return False
    labels = [line.filled[0] for line in lines]
    if not _counts_off(labels):
        return False
    # 0, 1, 2 down the side could be lights as well, so then it takes a second sign.
    after = [line.filled[1:] for line in lines]
    return (
        not set(labels) <= set(DIGITS)
        or all(len(split_cells(fields)) == columns for fields in after)
        or not all(field in DIGITS for fields in after for field in fields)
    )


def _without_labels(lines: list[_Line]) -> list[list[str]]:
    filled = [line for line in lines if line.filled]
    if not filled:
        raise no_board()
    top, columns = filled[0], None
    over_labelled_rows = _counts_off(top.filled) and (
        _has_row_labels(filled[1:], len(top.filled)) and len(top.cells) < len(filled[1].cells)
    )
    if len(filled) > 1 and (_is_column_labels(top) or over_labelled_rows):
        columns = len(top.filled)
        lines, filled = lines[lines.index(top) + 1 :], filled[1:]
    if len(filled) > 1 and _is_column_labels(filled[-1]):
        lines, filled = lines[: lines.index(filled[-1])], filled[:-1]
    if _has_row_labels(filled, columns):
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


def _refuse_spaces_as_lights(lines: list[_Line]) -> None:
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
