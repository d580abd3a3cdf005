"""One line of a text: its cells if it has any, and whether it may be a title."""

import csv
import re
import unicodedata
from dataclasses import dataclass, field
from enum import Enum, auto

from lightsout_qt.core.formats.context import Context, Table
from lightsout_qt.core.formats.keys import KEY_WORDS
from lightsout_qt.core.formats.symbols import (
    BLANK,
    BRIGHTNESS,
    NULL,
    symbols_of,
    usual_orders,
)
from lightsout_qt.core.formats.text import printable

DELIMITERS = "/\t;|,"
"""What may part cells or rows, besides spaces. Each binds more loosely than the next."""
FILLING = ' \t,;"'
"""What a spreadsheet puts around text."""

_MOST_TITLE_WORDS = 4
_MOST_TITLE_COLUMNS = 30

_LETTER = r"[^\W\d_]"
_BOXES = r"(?:\s*[\[(][^\[\]()][\])])+\s*"
_DECIMAL = r"\d(?:\.0+|(?:\.0+)?[eE]\+0+)"
_COMMENT = (
    r"(?:^|\s)(?:#{1,6}|//) (?=[^#]{0,80}?(?![xXoO]{2})[^\W\d_]{2}).*"
    r"|^#(?![xXoO]{2})[^\W\d_]{2}[^#,;\t]*$"
)


class Kind(Enum):
    """What a line is."""

    ROW = auto()
    GAP = auto()
    """An empty line, or a rule across the page. It parts boards."""
    BORDER = auto()
    """A part of a table's frame."""
    SIZE = auto()
    """A size, or a count of boards."""
    NAME = auto()
    """The value of a `name` key."""
    TITLE = auto()
    """Text that is known to be a title, whatever its form."""
    TEXT = auto()


@dataclass
class Line:
    """A line of the text, or a whole list in brackets."""

    number: int
    text: str
    kind: Kind = Kind.TEXT
    label: str = ""
    """What stood before the cells, such as `Row 1` or `easy`."""
    groups: Table = field(default_factory=list)
    """The cells of each field."""

    @property
    def cells(self) -> list[str]:
        return [cell for group in self.groups for cell in group]

    @property
    def marks(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    @property
    def is_empty_row(self) -> bool:
        return self.kind is Kind.ROW and not self.marks and not self.label

    @property
    def is_board(self) -> bool:
        """Whether slashes part several rows in it."""
        return self.kind is Kind.ROW and "/" in self.text.rstrip("/ ")

    @property
    def quoted(self) -> str:
        return printable(self.text.strip(FILLING))


class Alphabet:
    """The letters and words that are known to be cells. All others make a line text."""

    def __init__(self, context: Context) -> None:
        hints = context.hints
        usual = [symbol for order in usual_orders(hints.states or 2) for symbol in order]
        looks = symbols_of(hints.appearance, hints.states)
        told = [*usual, *looks, *hints.order, *context.legend, hints.lit or "", hints.hole or ""]
        self.letters = {symbol.lower() for symbol in [*told, *"xov"] if len(symbol) == 1}
        self._words = {symbol.lower() for symbol in [*told, *BRIGHTNESS, NULL]}
        self._spaced_names = [name for name in hints.appearance.names if " " in name]

    def widen(self, texts: list[str]) -> None:
        """Take runs such as `RGB` for cells, in a text with no others."""
        for text in texts:
            letters = set(re.findall(_LETTER, text.lower()))
            if text.isascii() and (text.isupper() or len(letters) <= 2):
                self.letters |= letters

    def is_word(self, cell: str) -> bool:
        """Whether a cell is really a piece of text."""
        if cell.lower() in self._words or cell.lower() in self.letters:
            return False
        return len(cell) > 1 or (cell.isalpha() and not cell.isascii())

    def groups(self, text: str) -> Table:
        """The cells of each field of a line. A word stays whole."""
        if text.rstrip().endswith(("]", ")")) and re.fullmatch(_BOXES, text):
            return [[box.strip()] for box in re.findall(r"[\[(](.)[\])]", text)]
        for name in self._spaced_names:
            text = re.sub(re.escape(name), name.replace(" ", "-"), text, flags=re.IGNORECASE)
        return [self._cells(part) for part in fields_of(text)]

    def _cells(self, text: str) -> list[str]:
        text = text.strip()
        if not text:
            return [BLANK]
        if re.search(rf"[\s{DELIMITERS}]", text):
            return [cell for part in fields_of(text) for cell in self._cells(part)]
        if re.fullmatch(_DECIMAL, text):
            return [text[0]]
        letters = re.findall(_LETTER, text.lower())
        has_word = len(letters) > 1 and not self.letters.issuperset(letters)
        return [text] if has_word or text.lower() in self._words else list(text)


def fields_of(text: str) -> list[str]:
    """A line cut at its loosest delimiter, or else at its spaces."""
    delimiter = next((mark for mark in DELIMITERS if mark in text), None)
    if delimiter is None:
        return [part.strip('"') for part in text.split()]
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))


def without_comment(text: str) -> str:
    """A line up to its comment. A `#` with no word after it is a cell."""
    return re.sub(_COMMENT, "", text) if "#" in text or "//" in text else text


def is_title(text: str) -> bool:
    """Whether text is too short and too plain to be a sentence or a setting."""
    text = text.removesuffix(":")
    columns = sum(2 if unicodedata.east_asian_width(sign) in "WF" else 1 for sign in text)
    if len(text.split()) > _MOST_TITLE_WORDS or columns > _MOST_TITLE_COLUMNS:
        return False
    if re.search(r"[,;:=!?。、]|\.(?!\d)", text):
        return False
    return KEY_WORDS.isdisjoint(re.findall(r"\w+", text.lower()))
