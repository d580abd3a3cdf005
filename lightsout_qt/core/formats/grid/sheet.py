"""Typed text as numbered lines, with what holds for all of them."""

import re
from collections import Counter

from lightsout_qt.core.formats.errors import too_much_text
from lightsout_qt.core.formats.grid.cells import split_cells
from lightsout_qt.core.formats.grid.labels import counts_off_columns, counts_up, has_row_labels
from lightsout_qt.core.formats.grid.leading_words import (
    split_off_captions,
    split_off_names,
    split_off_numbered_labels,
)
from lightsout_qt.core.formats.grid.lines import Line, Role, is_prose
from lightsout_qt.core.formats.grid.questions import is_row_not_title
from lightsout_qt.core.formats.sketch import Ledger
from lightsout_qt.core.formats.symbols import BLANK, DIGITS, HOLE, is_dark
from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.rules import MAX_SIDE

NEAR = MAX_SIDE + 6
"""More lines than one board has. Looking no further keeps a long file quick to read."""

_MOST_LINES = 12_000
_NUMBERED_COLUMN = re.compile(r"(?<![^\s|,;\"])[^\W\d_]{2,20}[ _]?(\d\d?)(?![^\s|,;\"])")
# What every line looks like, and the part to remove: decimal commas, and the bullets of a list.
_DECORATED_ROWS = (
    (re.compile(r"[0-9],0+(?:[;\t][0-9],0+)+"), re.compile(",0+")),
    (re.compile(r"\s*[-*•] [01][01, ]+"), re.compile("[-*•]")),
)


class Sheet:
    def __init__(self, text: str, ledger: Ledger, *, folds: bool) -> None:
        self.ledger = ledger
        self.folds = folds
        """Whether a single run of cells may become a square."""
        self.states = ledger.hints.states or 2
        self.lines = _split_lines(text, ledger)
        self.line_at = {line.number: line for line in self.lines}
        split_off_numbered_labels(self.lines)
        split_off_captions(self.lines)
        named = split_off_names(self.lines)
        if self.marks_only([line.fields for line in named if line.filled]):
            for line in named:
                line.labelled = line.labelled or is_row_not_title(line, ledger)
        self.prose = {line for line in self.lines if is_prose(line.text, self.states)}
        self.digits = self._digits_in_use()
        """The digits that can be lights here. Any others count something."""
        self.column_labels = {
            line for index, line in enumerate(self.lines) if self._labels_columns(index)
        }

    @property
    def rows(self) -> list[Line]:
        return [line for line in self.lines if line.role is Role.ROW]

    def marks_only(self, rows: list[list[str]]) -> bool:
        """Whether only the lit cells are marked, as they often are in a spreadsheet."""
        marks = {field.lower() for row in rows for field in row}
        marks -= {BLANK, HOLE, self.ledger.hints.hole}
        counted = self.states > 2 and bool(marks) and marks <= set(DIGITS[1:])
        one_mark = len(marks) == 1 and len(split_cells([*marks])) == 1 and not is_dark(*marks)
        return (counted or one_mark) and any(BLANK in row for row in rows)

    def _labels_columns(self, index: int) -> bool:
        """Whether a line counts off the columns, in a way that no row of lights could."""
        line = self.lines[index]
        if line.caption or not counts_off_columns(line):
            return False
        near = self.lines[index + 1 : index + 4]
        if not self._could_be_lights(line, near):
            return True
        above = self.line_at.get(line.number - 1)
        if (
            above
            and line.fields[0]
            and (len(above.cells), above.indent) == (len(line.cells), line.indent)
        ):
            return False
        below = [other for other in near if other.labelled or (other.filled and not other.is_rule)]
        if below and below[0].labelled:
            return len(line.filled) == max(len(below[0].fields), len(below[0].cells))
        # Above a column of labels, it leaves the corner empty.
        columns = len(line.filled)
        labelled = has_row_labels(below[:2], columns, self.digits)
        return labelled and columns == len(split_cells(below[0].fields[1:]))

    def _could_be_lights(self, line: Line, near: list[Line]) -> bool:
        letters_near = all(cell.isalpha() for other in [line, *near] for cell in other.cells)
        lettered_states = letters_near and 2 < self.states >= len(line.cells)
        return lettered_states or self.digits.issuperset(line.cells)

    def _digits_in_use(self) -> frozenset[str]:
        """A digit with no like or neighbour may be a slip, and a first field may be a label."""
        seen = Counter(
            cell
            for line in self.lines
            if not (line.is_captioned or line in self.prose)
            if not line.numbers or (len(line.numbers) == 1 and len(line.cells) > 2)
            if not counts_off_columns(line) and not line.text.lstrip().startswith("#")
            for cell in split_cells(line.filled[len(line.filled) > 1 :])
            if cell in DIGITS
        )
        from_one = self.states > 3 and not any("0" in line.cells for line in self.lines)
        used = [int(digit) for digit in seen if seen[digit] > 1 or seen[str(int(digit) - 1)]]
        highest = max([2, self.states - 1 + from_one, *used])
        return frozenset(DIGITS[: highest + 1])


def _split_lines(text: str, ledger: Ledger) -> list[Line]:
    typed = {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip(" ")}
    if len(typed) > _MOST_LINES:
        raise too_much_text()
    for pattern, decoration in _DECORATED_ROWS if len(typed) > 1 else ():
        if all(pattern.fullmatch(line) for line in typed.values()):
            ledger.account(Message("Bullets and decimal places were skipped."))
            typed = {number: decoration.sub("", line) for number, line in typed.items()}
    barred = [line.strip() for line in typed.values() if "|" in line]
    framed = len(barred) < 2 or all(line.startswith("|") or is_prose(line) for line in barred)
    return [Line(n, _with_short_headings(line), framed=framed) for n, line in typed.items()]


def _with_short_headings(text: str) -> str:
    """`Column 1, Column 2` as `c1, c2`, so that each heading is one field."""
    numbers = _NUMBERED_COLUMN.findall(text)
    return _NUMBERED_COLUMN.sub(r"c\1", text) if len(numbers) > 1 and counts_up(numbers) else text
