"""Whether what follows a caption, as in `Level: 101` or `Board: 101`, is a row of the board."""

import re
from collections import Counter
from itertools import takewhile

from lightsout_qt.core.formats.grid.lines import Line, Role
from lightsout_qt.core.formats.grid.sheet import Sheet
from lightsout_qt.core.formats.reading import Answer
from lightsout_qt.core.formats.symbols import is_known
from lightsout_qt.core.messages import Message

_BEFORE_ROWS = re.compile(
    r"(?i).*(?:board|grid|row|light|state|start|input|matrix|cell|tabuleiro|linha|поле|ряд).*|.*\d"
)
_BEFORE_A_NUMBER = re.compile(
    r"(?i).*\b(?:level|stage|round|room|case|day|seed|id|no|number|score|best|par|time|moves?"
    r"|presses|steps|minimum|solutions?|nível|fase|рівень)\b\D*"
)
_SEARCHED = 70


def settle_captions(sheet: Sheet) -> None:
    rows = sheet.rows
    stems = Counter(_stem(line) for line in rows if line.caption and line.filled)
    for index, line in enumerate(rows):
        if not line.caption:
            continue
        above = _touching(line, rows[max(0, index - _SEARCHED) : index][::-1])
        below = _touching(line, rows[index + 1 : index + _SEARCHED])
        if not _is_row(line, above, below, stems, sheet):
            line.role = Role.TEXT


def _stem(line: Line) -> str:
    """What the captions of numbered rows have in common."""
    return line.caption.rstrip("0123456789 ") if line.caption[-1:].isdecimal() else ""


def _touching(line: Line, others: list[Line]) -> list[Line]:
    """The rows that run on from a line, up to the first gap among them."""
    step = abs(others[1].number - others[0].number) if len(others) > 1 else 1
    steps = zip(others, [line, *others], strict=False)
    near = takewhile(
        lambda pair: abs(pair[0].number - pair[1].number) <= step + (pair[1] is line), steps
    )
    return [other for other, _ in near if other.role is Role.ROW]


def _is_row(
    line: Line, above: list[Line], below: list[Line], stems: Counter[str], sheet: Sheet
) -> bool:
    near = [other for other in above + below if other.filled]
    bare = [other for other in near if not other.caption and not sheet.is_column_labels(other)]
    if not line.filled:
        return len(line.fields) > 1 and not bare and _is_empty_row(line, above, below, stems, sheet)
    if line.is_whole_board or not near:
        return line.is_whole_board or len(sheet.rows) == 1 or not _counts_something(line)
    if not any(_is_as_wide(line, other) for other in near):
        widest = max(len(other.cells) for other in near)
        if len(line.cells) > widest and all(other.caption or other.numbers for other in near):
            return True
        # A row with a cell too few or too many is kept, for the error to point at.
        almost = len(line.cells) >= max(2, widest - 1) and all(map(is_known, line.cells))
        return almost and bool(_BEFORE_ROWS.fullmatch(line.caption))
    if _stem(line) and stems[_stem(line)] > 1 and not bare:
        return True
    if not bare:
        return not _counts_something(line) or all(map(_counts_something, near))
    return _leads_the_rows(line, above, below, sheet)


def _is_as_wide(line: Line, other: Line) -> bool:
    return len(line.cells) == len(other.cells) or len(line.fields) == len(other.fields) > 1


def _counts_something(line: Line) -> bool:
    return (
        bool(_BEFORE_A_NUMBER.fullmatch(line.caption))
        and len(line.filled) == 1
        and (line.filled[0].isdecimal() and len(line.cells) < 9)
    )


def _is_empty_row(
    line: Line, above: list[Line], below: list[Line], stems: Counter[str], sheet: Sheet
) -> bool:
    """In a table whose rows have names, a name and no marks could also be its title."""
    if not sheet.marks_only([other.fields for other in above + below if other.caption]):
        return False
    if stems[_stem(line)] and _stem(line):
        return True
    if any(stems.keys() - {""}):
        return False
    between = all(any(other.caption for other in side) for side in (above, below))
    return between or _ask(line, sheet)


def _leads_the_rows(line: Line, above: list[Line], below: list[Line], sheet: Sheet) -> bool:
    """The value is as wide as the rows beside it, which have no captions."""
    rows = list(takewhile(lambda other: not other.caption, below))
    after_rows = bool(above) and not above[0].caption and above[0].number + 1 == line.number
    if not rows:
        return after_rows and bool(re.match(r"(?i)row|line", line.caption))
    symbols = {cell for row in rows for cell in row.cells}
    value = "".join(line.cells)
    if not value.isdecimal():
        return all(map(is_known, line.cells)) or symbols.issuperset(line.cells)
    if not sheet.digits.issuperset(value) or not any(map(str.isdecimal, symbols)):
        return False
    if (len(line.filled) == 1) != (len(rows[0].filled) == 1):
        return False
    if len(line.typed) - len(line.text) == len(rows[0].text) - len(rows[0].text.lstrip()):
        return True  # The other rows are indented to stand under it.
    square = {len(value): False, len(value) - 1: True}.get(len(rows))
    if _BEFORE_A_NUMBER.fullmatch(line.caption):
        return _ask(line, sheet) if square else False
    if _BEFORE_ROWS.fullmatch(line.caption):
        return _ask(line, sheet) if square is False and line.numbers else True
    if len(line.filled) > 1 or value.startswith("0"):
        return _ask(line, sheet) if square is False else True
    return _ask(line, sheet)


def _ask(line: Line, sheet: Sheet) -> bool:
    question = Message(
        "Is line {line}, “{text}”, a title or a row of the board?",
        line=line.number,
        text=line.typed.strip()[:60],
    )
    options = {Answer.TITLE: Message("A title"), Answer.ROW: Message("A row of the board")}
    return sheet.ledger.decide(question, options) is Answer.ROW
