"""Typed text as numbered lines, with what holds for all of them."""

import re
from collections import Counter

from lightsout_qt.core.formats.errors import too_many_cells
from lightsout_qt.core.formats.grid.cells import split_cells
from lightsout_qt.core.formats.grid.labels import counts_off_columns
from lightsout_qt.core.formats.grid.lines import SIZE_LINE, Line, Role, is_prose
from lightsout_qt.core.formats.sketch import Ledger
from lightsout_qt.core.formats.symbols import BLANK, DIGITS, HOLE, is_dark, is_known
from lightsout_qt.core.messages import Message

_MOST_LINES = 10_000
_CAPTION = re.compile(
    r"""[\s,;"]*+(
        (?![xXoO]+\b)[^\W\d_]{2}[\w\ \#'-]{0,40}(?=:)
        | [^\W\d_]{3}[\w #]{0,30}(?==) | [^\W\d]\w{0,20}[ ]?(?==) | \d+[x×]\d+
        | \w{1,2}(?=[:.)][ ]+\S\S+/\S\S)  # The number of a board that is all on its line.
    )(?:[:=]|[.)](?=[ ]))""",
    re.VERBOSE,
)
# Words in the first column of a table, or `Row 1` before cells that only spaces part.
_HEADING = re.compile(
    r"""[ |,;\t]*+"?([^\W\d_][\w #.-]{1,30}?)"?[ ]*+[|,;\t]
    | \s*+((?i:row|line)[ ]\d\d?)[.)]?[ ]""",
    re.VERBOSE,
)
# What every line looks like, and the part to remove: decimal commas, and the bullets of a list.
_DECORATED_ROWS = (
    (re.compile(r"[0-9],0+(?:[;\t][0-9],0+)+"), re.compile(",0+")),
    (re.compile(r"\s*[-*•] [01][01, ]+"), re.compile("[-*•]")),
)


class Sheet:
    def __init__(self, text: str, ledger: Ledger) -> None:
        self.ledger = ledger
        self.folds = True
        """Whether a single run of cells may become a square."""
        typed = {n: line for n, line in enumerate(text.split("\n"), 1) if line.strip(" ")}
        if len(typed) > _MOST_LINES:
            raise too_many_cells()
        barred = [line.strip() for line in typed.values() if "|" in line]
        self._framed = len(barred) < 2 or all(
            line.startswith("|") or is_prose(line) for line in barred
        )
        typed = self._undecorated(typed)
        self.lines = [self._captioned(number, line) for number, line in typed.items()]
        self._split_off_headings()
        self.digits = self._digits_in_use()
        """The digits that can be lights here. Any others count something."""

    @property
    def rows(self) -> list[Line]:
        return [line for line in self.lines if line.role is Role.ROW]

    def is_prose(self, line: Line) -> bool:
        return is_prose(line.text, self.ledger.hints.states)

    def is_column_labels(self, line: Line) -> bool:
        """Whether the line counts off the columns, in a way that no row of lights could."""
        return counts_off_columns(line) and not self.could_be_lights(line)

    def could_be_lights(self, line: Line) -> bool:
        return self.digits.issuperset(line.cells) or (
            line.text.strip().replace(" ", "").isalpha()
            and (self.ledger.hints.states or 2) > 2
            and len(line.cells) <= (self.ledger.hints.states or 2)
            and not any(cell in DIGITS for other in self.lines[:9] for cell in other.cells)
        )

    def marks_only(self, rows: list[list[str]]) -> bool:
        """Whether only the lit cells are marked, as they often are in a spreadsheet."""
        hole = self.ledger.hints.hole
        marks = {field.lower() for row in rows for field in row} - {BLANK, HOLE, hole}
        if (self.ledger.hints.states or 2) > 2 and marks and marks <= set(DIGITS[1:]):
            marks = {"1"}
        one_mark = len(marks) == 1 and len(split_cells([*marks])) == 1 and not is_dark(*marks)
        return one_mark and any(BLANK in row for row in rows)

    def _undecorated(self, typed: dict[int, str]) -> dict[int, str]:
        for pattern, decoration in _DECORATED_ROWS if len(typed) > 1 else ():
            if all(pattern.fullmatch(line) for line in typed.values()):
                self.ledger.account(Message("Bullets and decimal places were skipped."))
                return {number: decoration.sub("", line) for number, line in typed.items()}
        return typed

    def _captioned(self, number: int, text: str) -> Line:
        caption = None if SIZE_LINE.fullmatch(text) else _CAPTION.match(text)
        if caption is None:
            return Line(number, text, framed=self._framed)
        rest = text[caption.end() :].removeprefix('"')
        # In a table, the caption has a cell to itself.
        rest = rest[1:] if rest[:1] in (",", ";", "\t") else rest.strip(" ")
        line = Line(number, rest, caption[1].strip(), framed=self._framed)
        line.typed = text
        return line

    def _split_off_headings(self) -> None:
        """Words before the cells are captions too, if every row has them."""
        headed: dict[int, Line] = {}
        for index, line in enumerate(self.lines):
            match = None if line.caption else _HEADING.match(line.text)
            words = match and (match[1] or match[2])
            if match and words and _is_heading(words):
                rest = line.text[match.end() :]
                rest = "|" + rest if self._framed and match[0].endswith("|") else rest
                headed[index] = Line(line.number, rest, words, framed=self._framed)
                headed[index].typed = line.text
        rows = [line for line in headed.values() if line.filled and not self.is_prose(line)]
        bare = [
            line
            for index, line in enumerate(self.lines)
            if index not in headed and not line.caption and not counts_off_columns(line)
            if any(is_known(cell) and cell not in "-+" for cell in line.cells)
            if not (line.numbers or self.is_prose(line))
        ]
        if rows and len(headed) > 1 and not bare:
            for index, line in headed.items():
                self.lines[index] = line

    def _digits_in_use(self) -> frozenset[str]:
        seen = Counter(
            cell
            for line in self.lines
            if not (line.caption or line.numbers or counts_off_columns(line) or self.is_prose(line))
            for cell in split_cells(line.filled[len(line.filled) > 1 :])
            if cell in DIGITS and not line.text.lstrip().startswith("#")
        )
        states = self.ledger.hints.states or 2
        from_one = states > 3 and not any("0" in line.cells for line in self.lines)
        highest = max([2, states - 1 + from_one, *(int(d) for d in seen if seen[d] > 1)])
        return frozenset(DIGITS[: highest + 1])


def _is_heading(words: str) -> bool:
    return not is_known(words) and (
        is_prose(words) or re.fullmatch(r"\D{2,} \d+", words) is not None
    )
