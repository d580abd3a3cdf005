"""Typed text as numbered lines, without captions and bullets."""

import re
from dataclasses import dataclass, field

from lightsout_qt.core.formats.cells import split_cells, split_fields
from lightsout_qt.core.formats.errors import too_many_cells

_MOST_LINES = 1000
_CAPTION = re.compile(r"\s*(?:[^\W\d_]{3}[\w #]{0,30}|[^\W\d]\w{0,20} ?(?==)|\d+[x×]\d+)[:=]")
_NUMBERS = re.compile(r"[\s,;\"]*([0-9]{1,4})(?:[\s,;\"]+([0-9]{1,4}))?[\s,;\"]*")
SIZE_LINE = re.compile(r"[\s,;\"]*([1-9][0-9]{0,3}) ?(?:[xX×*]|by) ?([1-9][0-9]{0,3})[\s,;:\"]*")
# What every line looks like, and the part to remove: decimal commas, and the bullets of a list.
_DECORATED_ROWS = (
    (re.compile(r"[012],0+(?:[;\t][012],0+)+"), re.compile(",0+")),
    (re.compile(r"\s*[-*•] [01][01, ]+"), re.compile("[-*•]")),
)


@dataclass(eq=False)
class Line:
    number: int
    text: str
    captioned: bool = False
    """It began with words such as `Row 1:`, so it may be a remark and not a row."""
    fields: list[str] = field(init=False)

    def __post_init__(self) -> None:
        self.fields = split_fields(self.text)

    @property
    def filled(self) -> list[str]:
        return [field for field in self.fields if field]

    @property
    def cells(self) -> list[str]:
        return split_cells(self.filled)


def split_lines(text: str) -> list[Line]:
    numbered = [(n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip(" ")]
    if len(numbered) > _MOST_LINES:
        raise too_many_cells()
    if len(numbered) > 1:
        for pattern, decoration in _DECORATED_ROWS:
            if all(pattern.fullmatch(line) for _, line in numbered):
                numbered = [(number, decoration.sub("", line)) for number, line in numbered]
    lines = []
    for number, line in numbered:
        caption = _CAPTION.match(line)
        if caption and not SIZE_LINE.fullmatch(line):
            line = line[caption.end() :].strip(" \t")
            if line:
                lines.append(Line(number, line, captioned=True))
        else:
            lines.append(Line(number, line))
    return lines


def numbers_in(line: Line) -> tuple[int, ...]:
    """The one or two numbers of a line that could be a count or a size."""
    match = SIZE_LINE.fullmatch(line.text) or _NUMBERS.fullmatch(line.text)
    found = [number for number in match.groups() if number] if match else []
    return () if any(number[0] == "0" for number in found) else tuple(map(int, found))
