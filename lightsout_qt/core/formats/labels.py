"""Recognising the numbers and letters that label rows and columns."""

import re
from string import ascii_lowercase

from lightsout_qt.core.formats.cells import split_cells
from lightsout_qt.core.formats.lines import Line
from lightsout_qt.core.formats.symbols import DIGITS

_LABEL = re.compile(r"(?:r|c|v|row|col|column)?_?([1-9]?[0-9])|([a-z])")


def label_value(text: str) -> int | None:
    match = _LABEL.fullmatch(text.lower().rstrip(":.)"))
    if match is None:
        return None
    return int(match[1]) if match[1] else ascii_lowercase.index(match[2]) + 1


def counts_up(labels: list[str]) -> bool:
    values = [label_value(label) for label in labels]
    return any(values == list(range(first, first + len(labels))) for first in (0, 1))


def is_column_labels(line: Line) -> bool:
    """Whether the line counts off the columns, in a way that no row of lights could."""
    labels = line.filled if len(line.filled) > 1 else line.cells
    if len(labels) > 9 and len(line.filled) == 1:
        return "".join(labels) in "0123456789" * 8 or "".join(labels).lower() in ascii_lowercase
    counted = counts_up(labels) or (len(labels) > 3 and counts_up(labels[1:]))
    lights = set(labels) <= set(DIGITS) or (len(line.filled) == 1 and len(labels) < 3)
    return len(labels) > 1 and counted and not lights


def has_row_labels(lines: list[Line], columns: int | None) -> bool:
    if len(lines) < 2 or any(len(line.filled) < 1 or len(line.fields) < 2 for line in lines):
        return False
    labels = [line.filled[0] for line in lines]
    if not counts_up(labels) and not counts_up(labels[::-1]):
        return False
    # 0, 1, 2 down the side could be lights as well, so then it takes a second sign.
    after = [line.filled[1:] for line in lines]
    return (
        not set(labels) <= set(DIGITS)
        or all(len(split_cells(fields)) == columns for fields in after)
        or not all(field in DIGITS for fields in after for field in fields)
    )


def continues_labels(line: Line, others: list[Line]) -> bool:
    """Whether the line starts with the row label next to another line's, and is as long."""
    label = label_value(line.filled[0])
    return label is not None and any(
        len(other.cells) == len(line.cells) > 1
        and label_value(other.filled[0]) in (label - 1, label + 1)
        for other in others
    )
