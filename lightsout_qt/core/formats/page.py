"""The lines of a typed text, the role of each, and what holds for all of them."""

import re
from collections import Counter
from enum import Enum, auto
from itertools import pairwise

from lightsout_qt.core.formats.context import TextContext
from lightsout_qt.core.formats.errors import too_much_text
from lightsout_qt.core.formats.lines import (
    Line,
    counts_up,
    label_value,
    named_rows,
    split_cells,
    split_off_captions,
    unexplained_words,
)
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.formats.symbols import BEARINGS, BLANK, DIGITS, HOLE, is_dark
from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.rules import MAX_SIDE, Form

NEAR = MAX_SIDE + 6
"""More lines than one board has. Looking no further keeps a long file quick to read."""

_MOST_LINES = 12_000
_NUMBERED_COLUMN = re.compile(r"(?<![^\s|,;\"])[^\W\d_]{2,20}[ _]?(\d\d?)(?![^\s|,;\"])")


class Role(Enum):
    """What a line is to the board."""

    ROW = auto()
    TEXT = auto()
    BORDER = auto()
    MARGIN = auto()
    """An empty row of a table that is no part of the board."""
    COLUMN_LABELS = auto()
    SIZE = auto()
    """The size of the board below, or the number of boards."""


class Page:
    """A typed text. Each line is a row until it is claimed for another role, which is final."""

    def __init__(self, text: str, context: TextContext, words: set[str], *, folds: bool) -> None:
        self.context, self.states = context, context.hints.states or 2
        self.folds = folds
        """Whether a single run of cells may become a square."""
        self.is_drawing = context.hints.layout in (Form.HEX, Form.CUBE)
        """Whether rows differ in length, and their indents matter."""
        typed = {n: line for n, line in enumerate(text.split("\n"), 1) if line.strip(" ")}
        if len(typed) > _MOST_LINES:
            raise too_much_text()
        self.words = words if context.hints.lit else words | unexplained_words(typed.values())
        self.line_at = {line.number: line for line in self._split(typed)}
        self.digits = self._digits_in_use()
        """The digits that can be lights here. Any others count something."""
        self.is_all_states = self._is_all_states()
        """Whether all but the prose is a rectangle of states, with no line that could be else."""
        self._roles: dict[Line, Role] = {}

    @property
    def lines(self) -> list[Line]:
        return list(self.line_at.values())

    @property
    def rows(self) -> list[Line]:
        """The lines that have no other role so far."""
        return [line for line in self.line_at.values() if line not in self._roles]

    def claim(self, line: Line, role: Role) -> None:
        """Give a line its role, unless it has one."""
        self._roles.setdefault(line, role)

    def role(self, line: Line) -> Role:
        return self._roles.get(line, Role.ROW)

    def role_at(self, number: int) -> Role | None:
        """None for an empty line."""
        return self.role(self.line_at[number]) if number in self.line_at else None

    def between(self, above: Line, below: Line, *roles: Role) -> list[Line]:
        """The lines with any of these roles that lie between two others."""
        gap = range(above.number + 1, below.number)
        return [self.line_at[number] for number in gap if self.role_at(number) in roles]

    def is_row_not_title(self, line: Line) -> bool:
        """Ask the person."""
        question = Message(
            "Is line {line}, “{text}”, a title or a row of the board?",
            line=line.number,
            text=line.typed.strip(" \t,;")[:60],
        )
        options = {Answer.TITLE: Message("A title"), Answer.ROW: Message("A row of the board")}
        return self.context.ask(question, options) is Answer.ROW

    def marks_only(self, rows: list[list[str]]) -> bool:
        """Whether only the lit cells are marked, as they often are in a spreadsheet."""
        marks = {field.lower() for row in rows for field in row}
        marks -= {BLANK, HOLE, self.context.hints.hole}
        counted = self.states > 2 and bool(marks) and marks <= set(DIGITS[1:])
        one_mark = len(marks) == 1 and len(split_cells([*marks])) == 1 and not is_dark(*marks)
        return (counted or one_mark) and any(BLANK in row for row in rows)

    def has_row_labels(self, lines: list[Line], columns: int | None = None) -> bool:
        """Whether the first field of each line counts the rows."""
        if len(lines) < 2 or any(not line.filled or len(line.fields) < 2 for line in lines):
            return False
        labels = [line.filled[0] for line in lines]
        if not counts_up(labels) and not counts_up(labels[::-1]):
            return False
        # 0, 1, 2 down the side could be lights as well, so then it takes a second sign.
        symbols = {field for line in lines for field in line.after_label}
        if {label.lower() for label in labels} <= self.words:
            return all(len(split_cells(line.after_label)) == columns for line in lines)
        return (
            not self.digits >= set(labels)
            or ("2" in labels and BLANK in symbols and symbols <= {BLANK, "1"})
            or all(len(split_cells(line.after_label)) == columns for line in lines)
            or not symbols <= {*self.digits, BLANK, HOLE}
            or symbols == {HOLE}
        )

    def runs(self) -> list[list[Line]]:
        """The rows, cut wherever one board might end and the next begin."""
        rows = self.rows
        if self.is_all_states:
            return [rows]
        pairs = list(pairwise(rows))
        alike = [(above, below) for above, below in pairs if above.is_as_wide_as(below)]
        # It is more than 1 where every row has an empty line or a border after it.
        spacing = min((below.number - above.number for above, below in alike or pairs), default=1)
        runs = [rows[:1]] if rows else []
        for index, (above, line) in enumerate(pairs, 2):
            gap = range(above.number + 1, line.number)
            blank = bool(gap) and self.line_at.keys().isdisjoint(gap)
            if (
                len(gap) >= spacing
                or self.between(above, line, Role.TEXT, Role.SIZE, Role.COLUMN_LABELS)
                or (blank and len(rows) < len(line.cells) and not line.is_fragment)
                or above.stands_alone
                or line.stands_alone
                or self._opens_board(line, runs[-1], rows[index : index + NEAR])
            ):
                runs.append([])
            runs[-1].append(line)
        return runs

    def _opens_board(self, line: Line, above: list[Line], below: list[Line]) -> bool:
        """Whether a row label that starts again, or a size, stands in the midst of the rows."""
        if len(above) < 2 or not below:
            return False
        if line.label_number is not None:
            return any(row.label_number == line.label_number for row in above[:4])
        numbers = line.numbers
        if not numbers or not above[0].numbers or continues_labels(line, above[-1:]):
            return False
        if self.role_at(above[0].number - 1) is Role.SIZE:
            return False  # The sizes are known, and this is none of them.
        if len(line.fields) == len(below[0].fields) > 1 + (max(line.cells) > "1"):
            return False
        sized = below[: numbers[0]]
        fits = len(sized) == numbers[0] and all(len(row.cells) == numbers[-1] for row in sized)
        no_lights = max(line.cells) > "1" and self.states == 2
        as_wide = len(line.cells) == len(below[0].cells)
        return (fits and no_lights) if as_wide else (fits or no_lights)

    def _split(self, typed: dict[int, str]) -> list[Line]:
        barred = [Line(0, text, text.strip()) for text in typed.values() if "|" in text]
        framed = len(barred) < 2 or all(line.text[0] == "|" or line.is_prose for line in barred)
        texts = {number: _with_short_headings(text) for number, text in typed.items()}
        lines = [Line(number, text, text, self.words, framed) for number, text in texts.items()]
        lines = split_off_captions(lines)
        named = named_rows(lines)
        if self.marks_only([line.fields for line in named.values() if line.filled]):
            for line in named.values():
                line.labelled = line.labelled or self.is_row_not_title(line)
        return [named.get(line, line) for line in lines]

    def _is_all_states(self) -> bool:
        rows = [line for line in self.lines if not line.is_prose]
        if not rows or rows[-1].number - rows[0].number >= len(rows):
            return False
        cells = {cell.lower() for row in rows for cell in row.cells} - {HOLE}
        from_one = bool(self.context.hints.states) and "0" not in cells
        notations = (BEARINGS, self.words, DIGITS[: self.states + from_one])
        outlines = {re.sub(r"[^\s,;]", "x", row.typed.rstrip()) for row in rows}
        evenly_cut = len(outlines) == 1 and all(rows[0].fields) and not rows[0].caption
        alone = any(row.stands_alone for row in rows)
        return evenly_cut and not (alone and rows[1:]) and any(map(cells.issubset, notations))

    def _digits_in_use(self) -> frozenset[str]:
        """A digit with no like or neighbour may be a slip, and a first field may be a label."""
        seen = Counter(
            cell
            for line in self.lines
            if not (line.is_captioned or line.is_prose or line.counts_off_columns)
            if not line.numbers or (len(line.numbers) == 1 and len(line.cells) > 2)
            if not line.text.lstrip().startswith("#")
            for cell in split_cells(line.filled[len(line.filled) > 1 :])
            if cell in DIGITS
        )
        rows = (line for line in self.lines if not (line.is_captioned or line.is_prose))
        from_one = self.states > 2 and not any("0" in line.cells for line in rows)
        used = [int(digit) for digit in seen if seen[digit] > 1 or seen[str(int(digit) - 1)]]
        return frozenset(DIGITS[: max([2, self.states - 1 + from_one, *used]) + 1])


def continues_labels(line: Line, others: list[Line]) -> bool:
    """Whether the line starts with the row label next to another line's, and is as long."""
    label = label_value(line.filled[0])
    return label is not None and any(
        (len(other.cells) == len(line.cells) > 1 or len(other.fields) == len(line.fields) > 1)
        and label_value(other.filled[0]) in (label - 1, label + 1)
        for other in others
        if other.filled
    )


def is_framed(rows: list[Line]) -> bool:
    """Whether bars close the rows, so that every cell between them belongs to the board."""
    last = rows[-1].typed.strip()
    return len(rows) > 1 and last.startswith("|") and last.endswith("|")


def width_of(rows: list[Line]) -> int:
    """The cells in the longest row."""
    return max(len(row.cells) for row in rows)


def _with_short_headings(text: str) -> str:
    """`Column 1, Column 2` as `c1, c2`, so that each heading is one field."""
    numbers = _NUMBERED_COLUMN.findall(text)
    return _NUMBERED_COLUMN.sub(r"c\1", text) if len(numbers) > 1 and counts_up(numbers) else text
