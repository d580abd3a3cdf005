"""Recognising the numbers and letters that label rows and columns."""

from collections.abc import Set as AbstractSet
from string import ascii_lowercase

from lightsout_qt.core.formats.grid.cells import split_cells
from lightsout_qt.core.formats.grid.lines import Line, label_value


def counts_up(labels: list[str]) -> bool:
    if not labels or label_value(labels[0]) not in (0, 1):
        return False
    values = [label_value(label) for label in labels]
    return any(values == list(range(first, first + len(labels))) for first in (0, 1))


def counts_off_columns(line: Line) -> bool:
    labels = line.filled if len(line.filled) > 1 else line.cells
    if len(labels) > 9 and len(line.filled) == 1:
        return "".join(labels) in "0123456789" * 8 or "".join(labels).lower() in ascii_lowercase
    counted = counts_up(labels) or (len(labels) > 3 and counts_up(labels[1:]))
    return counted and len(labels) > (2 if len(line.filled) == 1 else 1)


def has_row_labels(lines: list[Line], columns: int | None, digits: AbstractSet[str]) -> bool:
    if len(lines) < 2 or any(len(line.filled) < 1 or len(line.fields) < 2 for line in lines):
        return False
    labels = [line.filled[0] for line in lines]
    if not counts_up(labels) and not counts_up(labels[::-1]):
        return False
    # 0, 1, 2 down the side could be lights as well, so then it takes a second sign.
    after = [line.fields[line.fields.index(line.filled[0]) + 1 :] for line in lines]
    symbols = {field for fields in after for field in fields}
    return (
        not digits >= set(labels)
        or ("2" in labels and "" in symbols and symbols <= {"", "1"})
        or all(len(split_cells(fields)) == columns for fields in after)
        or not symbols <= {*digits, "", "_"}
        or symbols == {"_"}
    )


def continues_labels(line: Line, others: list[Line]) -> bool:
    """Whether the line starts with the row label next to another line's, and is as long."""
    label = label_value(line.filled[0])
    return label is not None and any(
        (len(other.cells) == len(line.cells) > 1 or len(other.fields) == len(line.fields) > 1)
        and label_value(other.filled[0]) in (label - 1, label + 1)
        for other in others
        if other.filled
    )
