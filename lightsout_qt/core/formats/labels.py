"""The labels left of rows and above columns. Labels count, and that is how they are known."""

import re
from collections.abc import Sequence
from itertools import pairwise

from lightsout_qt.core.formats.context import Context, Table
from lightsout_qt.core.formats.lines import Kind, Line, fields_of
from lightsout_qt.core.formats.symbols import DIGITS, is_known
from lightsout_qt.core.messages import InputError

_WORDED = (
    r'[\s|]*"?(?P<label>(?![xXoO]+\d)(?P<stem>[^\W\d_]{2,12} ?|[a-zA-Z]|\[|)(?P<number>\d{1,4})'
    r'(?P<mark>:|[.)](?= )|,\]|))"?(?:\s*[,;|]|\s)'
)


def cut_worded_labels(lines: list[Line]) -> None:
    """Take labels such as `Row 1`, `2:` or `[3,]` off lines that are numbered in turn."""
    if len(lines) < 2:
        return
    found = [_worded_label(line) for line in lines]
    labelled = set()
    for index, (above, below) in enumerate(pairwise(found)):
        if not above or not below or above["stem"] != below["stem"]:
            continue
        step = int(below["number"]) - int(above["number"])
        if abs(step) == 1:
            labelled |= {index, index + 1}
        elif step > 0 and index in labelled:
            raise InputError(
                "“{second}” follows “{first}”, so a row is missing or out of place.",
                first=above["label"],
                second=below["label"],
            )
    for index, (line, match) in enumerate(zip(lines, found, strict=True)):
        if match and index in labelled:
            line.label = match["label"].rstrip(":.)")
            frame = "|" if line.text.lstrip().startswith("|") else ""
            line.text = frame + line.text[match.end() :]


def _worded_label(line: Line) -> re.Match[str] | None:
    match = re.match(_WORDED, line.text) if line.kind is Kind.TEXT else None
    return match if match and (match["stem"] or match["mark"]) else None


def is_heading(text: str) -> bool:
    """Whether a line is column labels such as `Col 1,Col 2` or `[,1] [,2]`, which no row is."""
    names = _names_in(text)
    return counts(names) and not any(name.isdigit() or len(name) == 1 for name in names)


def _names_in(text: str) -> list[str]:
    fields = re.findall(r"\[,\d+\]", text) or [name.strip() for name in fields_of(text)]
    return [name for name in fields if name]


def counts(names: Sequence[str]) -> bool:
    """Whether names go like 1 2 3, a b c or c1 c2 c3."""
    if len(names) < 2:
        return False
    if all(len(name) == 1 and name.isalpha() for name in names):
        return names[0] in "aA" and _steps([ord(name) for name in names]) == {1}
    numbered = [re.fullmatch(r"(\D*)(0|[1-9]\d?)\]?", name) for name in names]
    numbers = [int(match[2]) for match in numbered if match]
    stems = {match[1] for match in numbered if match}
    if len(numbers) < len(names) or len(stems) > 1 or numbers[0] > 1:
        return False
    stem = stems.pop()
    is_label = stem in ("", "[,") or (stem.strip().isalpha() and stem.lower() not in "xo")
    return is_label and _steps(numbers) == {1}


def _steps(numbers: list[int]) -> set[int]:
    return {after - before for before, after in pairwise(numbers)}


def without_labels(lines: list[Line], context: Context) -> tuple[list[Table], int | None]:
    """The groups of each row, and the number of column labels if there are any."""
    rows = [line.groups for line in lines]
    has_words = any(line.label for line in lines)
    heading = lines[0]
    body = rows[1:]
    if body and (names := _column_names(heading)):
        inner = None if has_words else _without_first_column(body)
        if inner and (len(lines[1].marks) == len(names) + 1 or not heading.groups[0][0]):
            return inner, len(names)
        if has_words or is_heading(heading.text) or _stand_out(names, body, context):
            return body, len(names)
    inner = None if has_words else _without_first_column(rows)
    if inner and _stand_out(["".join(row[0]) for row in rows], inner, context):
        return inner, None
    return rows, None


def _column_names(line: Line) -> list[str]:
    if line.label:
        return []
    names = _names_in(line.text)
    if len(names) == 1 and line.text.startswith(" "):
        names = line.marks
    return names if counts(names) else []


def _without_first_column(rows: list[Table]) -> list[Table] | None:
    """The rest of the rows, if their first fields count."""
    if all(len(row) > 1 for row in rows) and counts(["".join(row[0]) for row in rows]):
        return [row[1:] for row in rows]
    return None


def _stand_out(names: list[str], body: list[Table], context: Context) -> bool:
    """Whether names that count cannot be states of the lamps beside them."""
    symbols = {cell for row in body for group in row for cell in group if cell}
    if not names[0].isdigit():
        return all(is_known(symbol) or symbol in DIGITS for symbol in symbols)
    if symbols.isdisjoint(DIGITS):
        return "2" in names
    return (context.hints.states or 2) == 2 and "3" in names and symbols.isdisjoint(DIGITS[2:])
