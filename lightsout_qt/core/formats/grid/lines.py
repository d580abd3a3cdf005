"""One line of typed text, and the role that it is given."""

import re
from enum import Enum, auto
from string import ascii_lowercase

from lightsout_qt.core.formats.grid.cells import cells_of, split_cells, split_fields

SIZE_LINE = re.compile(r"[\s,;\"]*+([1-9][0-9]{0,3}) ?(?:[xX×*]|by) ?([1-9][0-9]{0,3})[\s,;:\"]*")
_NUMBERS = re.compile(r"[\s,;\"]*+([0-9]{1,4})(?:[\s,;\"]++([0-9]{1,4}))?[\s,;\"]*")
_LABEL = re.compile(r"(?:r|c|v|row|col|column)?_?([1-9]?[0-9])|([a-z])")


class Role(Enum):
    ROW = auto()
    """Cells, or the sizes and labels that are told from cells once the board is known."""
    TEXT = auto()
    BORDER = auto()
    MARGIN = auto()
    """An empty row of a table in which off has a symbol of its own."""


class Line:
    def __init__(self, number: int, text: str, caption: str = "", *, framed: bool = True) -> None:
        self.number, self.text = number, text
        self.caption = caption
        """The words before the cells, such as `Row 1` or `Level`."""
        self.typed = text
        """The line with its caption."""
        self.role = Role.ROW
        self.fields = split_fields(text, framed=framed)
        if len(cells := split_cells(self.fields)) == len(self.fields):
            self.fields = cells  # Without decimal places, `0.` and `1.` are no row labels.
        self.filled = [field for field in self.fields if field]
        self.cells = split_cells(self.filled)

    @property
    def numbers(self) -> tuple[int, ...]:
        """The one or two numbers of a line that could be a count or a size."""
        match = SIZE_LINE.fullmatch(self.text) or _NUMBERS.fullmatch(self.text)
        found = [number for number in match.groups() if number] if match else []
        return () if any(number[0] == "0" for number in found) else tuple(map(int, found))

    @property
    def is_whole_board(self) -> bool:
        """Whether slashes part it into rows."""
        return "/" in self.text and sum(len(cells_of(row)) > 1 for row in self.text.split("/")) > 1


def label_value(text: str) -> int | None:
    match = _LABEL.fullmatch(text.lower().rstrip(":.)"))
    if match is None:
        return None
    return int(match[1]) if match[1] else ascii_lowercase.index(match[2]) + 1


def is_prose(text: str, states: int | None = None) -> bool:
    """Whether it has more different letters than lights would."""
    fields = [field for field in split_fields(text) if field]
    lettered = (states or 2) > 2 and (ascii_lowercase[:states], "nesw", "urdl")
    if lettered and any(set("".join(fields).lower()) <= {*order, "_"} for order in lettered):
        return False
    if fields and label_value(fields[0]) is not None:
        fields = fields[1:]
    letters = {cell.lower() for cell in split_cells(fields) if len(cell) == 1 and cell.isalpha()}
    return len(letters) > 2 and len(letters - {"x", "o"}) > 1
