"""One line of typed text, and the role that it is given."""

import re
from enum import Enum, auto
from math import isqrt
from string import ascii_lowercase

from lightsout_qt.core.formats.errors import too_many_cells
from lightsout_qt.core.formats.grid.cells import cells_of, delimiter_of, split_cells, split_fields
from lightsout_qt.core.formats.symbols import HOLE, letter_orders
from lightsout_qt.core.puzzle.rules import MAX_SIDE

SIZE_LINE = re.compile(r"[\s,;\"]*+([1-9][0-9]{0,3}) ?(?:[xX×*]|by) ?([1-9][0-9]{0,3})[\s,;:\"]*")
_NUMBERS = re.compile(r"[\s,;\"]*+([0-9]{1,4})(?:[\s,;\"]++([0-9]{1,4}))?[\s,;\"]*")
_RULE = re.compile(r"[\s|+:=-]*")
_DELIMITER = re.compile(r" *[|,;\t]")
_LABEL = re.compile(r"(?:r|c|v|row|col|column)?_?([1-9]?[0-9])|([a-z])")


class Role(Enum):
    ROW = auto()
    """Cells, or the sizes and labels that are told from cells once the board is known."""
    TEXT = auto()
    BORDER = auto()
    MARGIN = auto()
    """An empty row of a table in which off has a symbol of its own."""


class Line:
    def __init__(self, number: int, text: str, *, framed: bool = True) -> None:
        self.number, self.typed, self._framed = number, text, framed
        self.role = Role.ROW
        self.caption = ""
        """The words before the cells, such as `Row 1` or `Level`."""
        self.labelled = False
        """Whether the caption is known to be the label of a row."""
        self.label_number: int | None = None
        self._take(text)

    def split_off(self, caption: str, end: int) -> None:
        """Take `caption`, which reaches as far as `end`, out of the cells."""
        rest = self.typed[end:].removeprefix('"')
        if _DELIMITER.match(rest) and not (self._framed and "|" in rest):
            rest = rest.lstrip(" ")[1:]  # In a table, the caption has a cell to itself.
        self.caption = caption
        self._take(rest.strip(" "))

    def _take(self, text: str) -> None:
        self.text = text
        self.fields = split_fields(text, framed=self._framed)
        if len(cells := split_cells(self.fields)) == len(self.fields):
            self.fields = cells  # Without decimal places, `0.` and `1.` are no row labels.
        self.filled = [field for field in self.fields if field]
        self.cells = split_cells(self.filled)
        self.numbers = () if self.caption else _numbers_in(text)
        """The one or two numbers of a line that could be a count or a size."""
        self.is_whole_board = "/" in text and sum(len(cells_of(r)) > 1 for r in text.split("/")) > 1
        """Whether slashes part it into rows."""

    @property
    def is_captioned(self) -> bool:
        """Whether it has a caption that may make it a title."""
        return bool(self.caption) and not self.labelled

    @property
    def is_rule(self) -> bool:
        """Whether it has just what the lines of a table are drawn with. Lights can look so too."""
        return bool(self.filled) and not self.caption and bool(_RULE.fullmatch(self.text))

    @property
    def is_square_run(self) -> bool:
        """Whether it has as many cells as a square board of 3×3 or more."""
        count = len(self.cells)
        return count > 8 and isqrt(count) ** 2 == count and all(self.fields[:-1])

    @property
    def is_headings(self) -> bool:
        """Whether it is a row of a table that has something in each of several columns."""
        delimiter = delimiter_of(self.typed)
        return (
            bool(delimiter)
            and ", " not in self.typed
            and all(field.strip(' "') for field in self.typed.strip("| ").split(delimiter)[1:])
        )

    @property
    def indent(self) -> int:
        return len(self.typed.rstrip()) - len(self.text.strip())

    def is_as_wide_as(self, other: "Line") -> bool:
        return len(self.cells) == len(other.cells) or len(self.fields) == len(other.fields) > 1


def rows_on_one_line(line: Line) -> list[Line]:
    """The rows of a board on one line. There are none if it is a run of cells with no row ends."""
    if "/" in line.text or not re.search(r"[\[(]", line.text):
        for separator in ("/", "\\", ";", "|", ",", None):
            pieces = [
                p
                for p in line.text.split(separator)
                if cells_of(p) or (separator == "/" and "," in p)
            ]
            several = len(pieces) > 1 and max(len(cells_of(piece)) for piece in pieces) > 1
            decimal = len(line.cells) == len(pieces)
            if (several and not decimal) or (separator == "/" and separator in line.text):
                if len(pieces) > MAX_SIDE:
                    raise too_many_cells()
                return [Line(line.number, piece) for piece in pieces]
    return []


def _numbers_in(text: str) -> tuple[int, ...]:
    match = SIZE_LINE.fullmatch(text) or _NUMBERS.fullmatch(text)
    found = [number for number in match.groups() if number] if match else []
    return () if any(number[0] == "0" for number in found) else tuple(map(int, found))


def label_value(text: str) -> int | None:
    match = _LABEL.fullmatch(text.lower().rstrip(":.)"))
    if match is None:
        return None
    return int(match[1]) if match[1] else ascii_lowercase.index(match[2]) + 1


def is_prose(text: str, states: int | None = None) -> bool:
    """Whether it has more different letters than lights would."""
    fields = [field for field in split_fields(text) if field]
    typed = set("".join(fields).lower()) - {HOLE}
    if any(typed <= set(order) for order in letter_orders(states or 2)):
        return False
    if fields and label_value(fields[0]) is not None:
        fields = fields[1:]
    letters = {cell.lower() for cell in split_cells(fields) if len(cell) == 1 and cell.isalpha()}
    return len(letters) > 2 and len(letters - {"x", "o"}) > 1
