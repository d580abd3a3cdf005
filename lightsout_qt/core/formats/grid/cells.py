"""One line of text, cut into cells."""

import csv
import re

from lightsout_qt.core.formats.symbols import BLANK, is_word

_BOXED_CELL = re.compile(r"[\[(]\s?([^\s\[\]()]?)\s?[\])]")
_BOXED_ROW = re.compile(rf"(\w{{0,2}}[\s:]*)((?:{_BOXED_CELL.pattern} *+){{2,}}+)")
_DECIMAL = re.compile(r"[0-9](?:\.0{1,20}|(?:\.0{0,20})?[eE]\+?0{1,3})")
_BARE_DECIMALS = {f"{digit}." for digit in range(10)}
_CHAT_EMOJI = re.compile(r":[a-z][a-z_]{2,30}:")
_QUOTES = "\"'`"


def is_boxed_row(line: str) -> bool:
    """Whether each cell is drawn in its own brackets, as in `[ ][O][ ]`."""
    return _BOXED_ROW.fullmatch(line.strip()) is not None


def delimiter_of(line: str) -> str:
    """What parts the cells of a table, or nothing if the line is not from one."""
    unquoted = re.sub(r'"[^"]*"', "", line)
    return next((mark for mark in "|,;\t" if mark in unquoted.rstrip(";")), ";" * (";" in unquoted))


def split_fields(line: str, *, framed: bool = True) -> list[str]:
    """What stands between the separators: cells, runs of cells, labels, or blanks.

    With `framed`, a bar at either end is the table's edge and not the side of an empty cell.
    """
    if boxed := _BOXED_ROW.fullmatch(line.strip()):
        return boxed[1].split() + _BOXED_CELL.findall(boxed[2])
    line = _CHAT_EMOJI.sub(r" \g<0> ", line)
    if "|" in line and framed:
        line = line.strip().removeprefix("|").removesuffix("|")
        delimiter = "|" if "|" in line else delimiter_of(line)
    else:
        delimiter = delimiter_of(line)
    fields: list[str] = []
    for field in _delimited(line, delimiter):
        words = (word.strip(_QUOTES) for word in re.split(r"[\s,;/&\\]+", field))
        fields += [word for word in words if word] or [BLANK]
    if delimiter and len(fields) > line.count(delimiter) + 1:
        # Spaces part the cells, so the delimiter only indents the row or ends it.
        return [field for field in fields if field]
    return fields


def _delimited(line: str, delimiter: str) -> list[str]:
    if not delimiter:
        return [line]
    if '"' not in line or len(line) > csv.field_size_limit():
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter))


def split_cells(fields: list[str]) -> list[str]:
    """One symbol for each cell."""
    # `1.` could also be a lit cell beside a dark one, so it counts only if every field is like it.
    bare_decimals = _BARE_DECIMALS.issuperset(filter(None, fields))
    cells: list[str] = []
    for field in fields:
        if field and len(fields) > 1 and (bare_decimals or _DECIMAL.fullmatch(field)):
            cells.append(field[0])
        elif not field or is_word(field) or _CHAT_EMOJI.fullmatch(field):
            cells.append(field)
        else:
            cells += field
    return cells


def cells_of(line: str) -> list[str]:
    """The cells of a line, without blanks."""
    return [cell for cell in split_cells(split_fields(line)) if cell]
