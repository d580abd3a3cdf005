"""Boards pasted from programs: nested lists, braces, printed arrays and string literals."""

import re

from lightsout_qt.core.formats.cells import cells_of, is_boxed_row
from lightsout_qt.core.formats.errors import several_boards
from lightsout_qt.core.formats.symbols import is_known
from lightsout_qt.core.messages import InputError

_MOST_NESTING = 12
_BRACKET = re.compile(r"[\[\](){}]")
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*+)[\])}]")
# What may stand between two rows: punctuation, a row label, and a constructor such as `vec!`.
_BETWEEN_ROWS = re.compile(r"[\s,;]*+(?:(?:[A-Za-z]+ )?\d+[:.]? *+)?[A-Za-z_.!& ]*+=? *")
_STRING = re.compile(r"""["']([^"'\n]*)["']""")
# A comment follows a bracket or has a word in it, which keeps rows drawn with # out.
_COMMENT = re.compile(
    r"(?<=[\s,;])(?://|#|%|--) ?(?![xXoO]+\b)[^\W\d_]{3}.*|(?<=[\])}]),? *+(?://|#|%).*"
)
_NOISE = re.compile(
    r"""^[ \t]*+(?:```|~~~[a-z]).*     # a Markdown fence
    | /\*[ ]?[^\W\d_][^*]{0,200}\*/    # a C comment
    | (?<=\w)(?:\[\w{0,20}\]){1,3}(?=[ ]?[={]|[ ][A-Za-z_]{2})  # the sizes in a declaration
    | \\(?:begin|end)\{\w{1,20}\}      # LaTeX
    | ^(?:>[ ]?){1,3}+                 # a quoted message, or a prompt
    | \"{3} | '{3}""",
    re.MULTILINE | re.VERBOSE,
)
_R_LABEL = re.compile(r"\[,(\d+)\]|\[(\d+),\](?= +\w)")


def without_syntax(text: str) -> str:
    """`text` with a board in source code rewritten as plain lines. Other text passes through."""
    _refuse_deep_nesting(text)
    text = _COMMENT.sub("", _NOISE.sub("", text))
    if "[,1]" in text:
        text = _R_LABEL.sub(r"\1\2", text)
    if sum(map(is_boxed_row, text.splitlines())) > text.count("="):
        return text
    runs = sorted(_runs_of_lists(text), key=_count_cells, reverse=True)
    outside = _count_cells(_INNERMOST.sub(" ", text).split())
    if runs and _count_cells(runs[0]) > outside:
        if len(runs) > 1 and _is_rival(runs[1], runs[0]):
            raise several_boards()
        if len(runs[0]) > 1:
            return "\n".join(" ".join(row.split()) for row in runs[0])
        return _rows_of_one_list(runs[0][0], nested=bool(re.search(r"[\[{]\s*[\[{]", text)))
    return text.replace("\\n", "\n")


def _refuse_deep_nesting(text: str) -> None:
    depth = 0
    for bracket in _BRACKET.finditer(text):
        depth = depth + 1 if bracket[0] in "[({" else max(0, depth - 1)
        if depth > _MOST_NESTING:
            raise InputError("The brackets are nested too deeply for a board.")


def _runs_of_lists(text: str) -> list[list[str]]:
    """The contents of the innermost brackets, grouped where they follow one another."""
    runs: list[list[str]] = []
    end = 0
    for match in _INNERMOST.finditer(text):
        if not runs or not _BETWEEN_ROWS.fullmatch(text[end : match.start()][:200]):
            runs.append([])
        runs[-1].append(match[1])
        end = match.end()
    return runs


def _is_rival(other: list[str], board: list[str]) -> bool:
    """Whether the next largest run of lists looks like a board too, or like more of its rows."""
    width = _count_cells(board[:1])
    same_width = width > 2 and _count_cells(other[:1]) == width
    return same_width or _count_cells(other) >= max(4, _count_cells(board))


def _count_cells(pieces: list[str]) -> int:
    """How many cells the words hold, leaving out those that are plainly something else."""
    words = (cells_of(word) for piece in pieces for word in re.split(r"[\s,;]+", piece))
    return sum(len(cells) for cells in words if all(map(is_known, cells)) or _is_two_letters(cells))


def _is_two_letters(cells: list[str]) -> bool:
    return len(set(cells)) <= 2 and all(map(str.isalpha, cells))


def _rows_of_one_list(content: str, *, nested: bool) -> str:
    strings = _STRING.findall(content)
    if any(len(cells_of(string)) > 1 for string in strings):
        rows = "\n".join(strings).replace("\\n", "\n")
        return rows + "/" * (len(strings) == 1 and "\n" not in rows)
    if nested and ";" not in content:
        return " ".join(content.split()) + "/"  # A list of lists with a single row.
    return content
