"""Lists in languages that the standard library cannot parse: C, MATLAB, R, YAML, printouts."""

import re

from lightsout_qt.core.formats.context import TextContext
from lightsout_qt.core.formats.errors import nested_too_deeply
from lightsout_qt.core.formats.lines import BOXED_ROW, cells_of, is_prose
from lightsout_qt.core.formats.symbols import DIGITS, is_known
from lightsout_qt.core.messages import InputError, Message

_MOST_NESTING = 12
_BRACKET = re.compile(r"[\[\](){}]")
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*+)[\])}]")
# What may stand between two rows: punctuation, a row label, and a constructor such as `vec!`.
_BETWEEN_ROWS = re.compile(r"[\s,;]*+(?:(?:[A-Za-z]+ )?\d+[:.]? *+)?[A-Za-z_.!& ]*+=? *")
_STRING = re.compile(r"""["']([^"'\n]*)["']""")
# A comment follows a bracket or has a word in it, which keeps out rows drawn with #.
# Nor is it a spreadsheet's error, such as #REF!.
_COMMENT = re.compile(
    r"(?<=[\s,;])(?!#[A-Z/0]{3,6}[!?])(?://|#|%|--) ?(?![xXoO]+\b)[^\W\d_]{3}.*|(?<=[\])}]),? *+(?://|#|%).*"
)
_NOISE = re.compile(
    r"""^[ \t]*+(?:```|~~~[a-z]).*     # a Markdown fence
    | /\*[ ]?[^\W\d_][^*]{0,200}\*/    # a C comment
    | (?<=\w)(?:\[\w{0,20}\]){1,3}(?=[ ]?[={]|[ ][A-Za-z_]{2})  # the sizes in a declaration
    | \\(?:begin|end)\{\w{1,20}\}      # LaTeX
    | (?<=\w:)[ ]+(?:\|-?|>-?)[ ]*$     # the start of a block in YAML
    | \"{3} | '{3}""",
    re.MULTILINE | re.VERBOSE,
)
_QUOTATION = re.compile(r"^(?:>[ ]?){1,3}+", re.MULTILINE)
_ARROWS = re.compile(r"^[> \t,;/_]*+[<^v][<>^v \t,;/_]*+$|\A[>\s,;/_]*+\Z", re.MULTILINE)
_EMPTY_LINE = re.compile(r"\n[ \t]*\n")
_GOAL_LIST = re.compile(r"\b(?:goal|target)\b", re.IGNORECASE)
_R_LABEL = re.compile(r"\[,(\d+)\]|\[(\d+),\](?= +\w)")
_DECIMAL_COMMAS = re.compile(r"[0-9],0+(?:[;\t][0-9],0+)+")
# An item of a list, unlike a row that starts with such a light, is digits, quoted or one word.
# After a dash, it may also have dots for the lights that are off.
_ITEM = re.compile(
    r"""( *+)[-*•] +([0-9][0-9, ]++|["'\[].*+|[^\s,;|]{3,}+ *+|(?<=- )[^-]*\.[^-]*)"""
)
_NESTED_ITEMS = re.compile(r"^( *+)-(?: |\n\1  )- \S+ *+\n\1  - \S+ *+$", re.MULTILINE)


def without_syntax(text: str, context: TextContext) -> str:
    """`text` with boards in source code rewritten as plain lines. Other text passes through."""
    _refuse_deep_nesting(text)
    bare = text if _ARROWS.search(text) else _QUOTATION.sub("", text)
    bare = _without_decoration(_COMMENT.sub("", _NOISE.sub("", bare)))
    if bare != text:
        context.account(Message("Comments and markup were skipped."))
    text = _R_LABEL.sub(r"\1\2", bare) if "[,1]" in bare else bare
    if sum(bool(BOXED_ROW.fullmatch(line)) for line in text.splitlines()) > text.count("="):
        return text
    return _lists_as_rows(text, context) or text.replace("\\n", "\n")


def _lists_as_rows(text: str, context: TextContext) -> str:
    """The rows that stand in brackets. Nothing, if there are more cells outside them."""
    runs, outside = _runs_of_lists(text), _INNERMOST.sub(" ", text)
    most = max(map(_count_cells, runs), default=0)
    if not most or most <= _count_cells([x for x in outside.split("\n") if not is_prose(x)]):
        return ""
    boards = [run for run in runs if _count_cells(run) >= min(most, 3)]
    if any(map(str.isalnum, outside)) or len(boards) < len(runs):
        context.account(Message("The text around the brackets was skipped."))
    if len({len(run) > 1 for run in boards}) > 1:
        raise InputError("Some rows stand apart from the others. Give the rows in one list.")
    nested = bool(re.search(r"[\[{]\s*[\[{]", text))
    rows = [_rows_of(run, nested=nested) for run in boards]
    if len(boards) == 1:
        return rows[0]
    if goal := _GOAL_LIST.search(outside):
        raise InputError("Write “{key}” as a line “goal:” with its rows below it.", key=goal[0])
    # Numbered, so that two boards are never taken for one with a gap in it.
    return "\n".join(f"Board {number}:\n{own}" for number, own in enumerate(rows, 1))


def _without_decoration(text: str) -> str:
    """Without decimal commas or the bullets of a list, if every row has them."""
    if _NESTED_ITEMS.search(text):
        raise InputError("This YAML has a cell on each line. Write a row on each line.")
    lines = text.split("\n")
    rows = [line for line in lines if line.strip(" -.") and not (":" in line or is_prose(line))]
    if len(rows) > 1 and all(map(_DECIMAL_COMMAS.fullmatch, rows)):
        bare = {row: re.sub(",0+", "", row) for row in rows}
    elif rows and all(items := [_ITEM.fullmatch(row) for row in rows]):
        # YAML may begin with dashes and end with dots.
        bare = {"---": "", "...": ""} | {item[0]: item[1] + item[2] for item in items if item}
    else:
        return text
    return "\n".join(bare.get(line, line) for line in lines)


def _refuse_deep_nesting(text: str) -> None:
    depth = 0
    for bracket in _BRACKET.finditer(text):
        depth = depth + 1 if bracket[0] in "[({" else max(0, depth - 1)
        if depth > _MOST_NESTING:
            raise nested_too_deeply()


def _runs_of_lists(text: str) -> list[list[str]]:
    """The contents of the innermost brackets, grouped where they follow one another."""
    runs: list[list[str]] = []
    end = 0
    for match in _INNERMOST.finditer(text):
        between = text[end : match.start()][:200]
        if not runs or not _BETWEEN_ROWS.fullmatch(between) or _parts_boards(between, runs[-1]):
            runs.append([])
        runs[-1].append(match[1])
        end = match.end()
    return runs


def _parts_boards(between: str, run: list[str]) -> bool:
    """Whether the last list held a whole board, or an empty line follows several rows."""
    whole = ";" in run[-1].strip().rstrip(";") or len(_quoted_rows(run[-1])) > 1
    return whole or (len(run) > 1 and _EMPTY_LINE.search(between) is not None)


def _quoted_rows(content: str) -> list[str]:
    strings = _STRING.findall(content)
    return strings if any(len(cells_of(string)) > 1 for string in strings) else []


def _count_cells(pieces: list[str]) -> int:
    """How many cells the words hold, leaving out those that are plainly something else."""
    words = (cells_of(word) for piece in pieces for word in re.split(r"[\s,;]+", piece))
    return sum(
        len(cells)
        for cells in words
        if all(is_known(c) or c in DIGITS for c in cells) or _is_two_letters(cells)
    )


def _is_two_letters(cells: list[str]) -> bool:
    return len(set(cells)) <= 2 and all(map(str.isalpha, cells))


def _rows_of(run: list[str], *, nested: bool) -> str:
    if len(run) > 1:
        lists = [row.strip()[0] if re.fullmatch(r"\s*\d\.0*\s*", row) else row for row in run]
        # With its end marked, a row such as `2 2` cannot pass for a size.
        return "\n".join(" ".join(row.split()).rstrip(",") + "/" for row in lists)
    content = run[0]
    if strings := _quoted_rows(content):
        rows = "\n".join(strings).replace("\\n", "\n")
        return rows + "/" * (len(strings) == 1 and "\n" not in rows)
    if nested and ";" not in content:
        return " ".join(content.split()) + "/"  # A list of lists with a single row.
    return content
