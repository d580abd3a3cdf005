"""Words at the start of a line, before its cells: labels of rows, and captions."""

import re
from itertools import pairwise

from lightsout_qt.core.formats.grid.cells import cells_of
from lightsout_qt.core.formats.grid.labels import counts_off_columns
from lightsout_qt.core.formats.grid.lines import Line, is_prose
from lightsout_qt.core.formats.symbols import is_known

ROW_WORDS = ("row", "line", "linha", "ряд", "рядок")

_NUMBERED = re.compile(r"""[\s|,;"*]*+(([^\W\d_]{2,20})[ _#]{0,2}(\d\d?))\b[:=.)*]{0,3}""")
_NAMED = re.compile(r"""[ |,;\t]*+"?([^\W\d_][\w #.-]{1,30}+)(?="? *[|,;\t])""")
_CAPTION = re.compile(
    r"""[\s,;"]*+(
        (?![xXoO]+\b)[^\W\d_]{2}[\w\ \#'-]{0,40}(?=:)
        | [^\W\d_]{3}[\w\ \#]{0,30}(?==) | [^\W\d]\w{0,20}[ ]?(?==) | \d+[x×]\d+
        | \w{1,2}(?=[:.)][ ]+\S{2,64}/\S\S)  # The number of a board that is all on its line.
    )(?:[:=]|[.)](?=[ ]))""",
    re.VERBOSE,
)


def split_off_numbered_labels(lines: list[Line]) -> None:
    """A word and a number label a row if the word is `Row`, or a neighbour counts on from it."""
    matches = {line: _numbered(line) for line in lines if not line.is_rule}
    words = set(ROW_WORDS)
    for ours, theirs in pairwise(matches.values()):
        if ours and theirs and ours[2] == theirs[2] and abs(int(ours[3]) - int(theirs[3])) == 1:
            words.add(ours[2].lower())
    for line, match in matches.items():
        if match and match[2].lower() in words:
            line.split_off(match[1], match.end())
            line.labelled, line.label_number = True, int(match[3])


def split_off_captions(lines: list[Line]) -> None:
    for line in lines:
        if not (line.labelled or line.numbers) and (caption := _CAPTION.match(line.text)):
            line.split_off(caption[1].strip(), caption.end())


def split_off_names(lines: list[Line]) -> list[Line]:
    """Words in the first column of a table are labels, if every row has them.

    Returns the lines that have such words. One with no marks, at either end, may be a title.
    """
    named = {line: match for line in lines if (match := _named(line))}
    marked = [line.number for line, match in named.items() if cells_of(line.text[match.end() :])]
    if len(named) < 2 or not marked or any(_is_row(line) for line in lines if line not in named):
        return []
    for line, match in named.items():
        line.split_off(match[1], match.end())
        line.labelled = marked[0] <= line.number <= marked[-1]
    return list(named)


def _numbered(line: Line) -> re.Match[str] | None:
    match = _NUMBERED.match(line.text)
    if match is None or is_known(match[2]):
        return None
    rest = line.text[match.end() :]
    return match if rest.strip(' "') and not is_prose(rest) else None


def _named(line: Line) -> re.Match[str] | None:
    match = None if line.caption else _NAMED.match(line.text)
    return (
        match if match and is_prose(match[1]) and not is_prose(line.text[match.end() :]) else None
    )


def _is_row(line: Line) -> bool:
    if line.is_captioned or line.is_rule or line.numbers or counts_off_columns(line):
        return False
    return any(map(is_known, line.cells)) and not is_prose(line.text)
