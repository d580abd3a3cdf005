"""Lists in brackets, as JSON, Python and other programs write them."""

import ast
import json
import re
from contextlib import suppress
from typing import Any

from lightsout_qt.core.formats.errors import check_length, nested_too_deeply
from lightsout_qt.core.formats.keys import given_twice
from lightsout_qt.core.formats.symbols import NULL
from lightsout_qt.core.formats.text import printable, to_text
from lightsout_qt.core.messages import InputError

_DEEPEST = 8
_BRACKET_OR_STRING = r"""[\[\](){}]|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'"""


def end_of_list(text: str, start: int) -> int:
    """The place after the bracket that closes the one at `start`."""
    depth = 0
    for token in re.compile(_BRACKET_OR_STRING).finditer(text, start):
        if token[0] in "[({":
            depth += 1
        elif token[0] in "])}":
            depth -= 1
        if depth == 0:
            return token.end()
        if depth > _DEEPEST:
            raise nested_too_deeply()
    raise InputError(
        "The list that begins in line {line} is not closed, so part of it may be missing.",
        line=text.count("\n", 0, start) + 1,
    )


def parse(source: str) -> Any:
    """The value of one whole list or object: JSON, a Python literal, or a printed array."""
    with suppress(json.JSONDecodeError):
        return json.loads(source, object_pairs_hook=_without_repeats, parse_int=str)
    check_length(source)
    if not re.search("""["':]""", source):
        return _printed_array(source)
    if "\\" not in source:  # Python would print a warning for a bad escape.
        with suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
            return ast.literal_eval(source)
    raise InputError("The text in brackets is neither JSON nor a Python literal.")


def is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def holds_boards(value: Any) -> bool:
    """Whether the items of a list are boards, and not rows or cells."""
    return is_list(value) and bool(value) and all(map(_is_board, value))


def as_boards(value: Any) -> str:
    """One board or several as they would be typed, with an empty line between them."""
    return "\n\n".join(map(as_text, value if holds_boards(value) else [value]))


def as_text(value: Any) -> str:
    """A cell, a row or a board as it would be typed, with a slash after each row of a board."""
    if not is_list(value):
        # Escapes in JSON can bring back the control characters that the text itself has lost.
        return NULL if value is None else to_text(str(value))
    if any(is_list(item) or _is_row(item) for item in value):
        return "".join(as_text(row) + "/" for row in value)
    return ",".join(map(as_text, value))


def _is_board(item: Any) -> bool:
    if is_list(item):
        return all(is_list(part) or _is_row(part) for part in item)
    return isinstance(item, str) and bool(re.search(r"[/\n].", item))


def _is_row(item: object) -> bool:
    """Whether it is a string of several cells, and not one cell such as `true` or `1.0`."""
    if not isinstance(item, str) or len(item) < 2:
        return False
    return not re.fullmatch(r"(?i:(?![xo]+$)[a-z][a-z ]+)(?<![A-Z])|TRUE|FALSE|\d\.\d*", item)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = {}
    for key, value in pairs:
        if key in found:
            raise given_twice(printable(key))
        found[key] = value
    return found


def _printed_array(source: str) -> Any:
    """Cells with no quotes, in any brackets. In the innermost, `;` or a new line ends a row."""
    if re.match(r"[\[{]\s*(?:\(\d+, ?\d+\),?\s*)+[\]}]", source):
        raise InputError("This lists positions. Write a state for each light instead.")
    lists: list[list[Any]] = [[]]
    for token in re.findall(r"[\[\](){}]|[^\[\](){}]+", source):
        if token in "[({":
            lists.append([])
        elif token in "])}":
            closed = lists.pop()
            lists[-1].append(closed)
        else:
            whole = re.sub(r"(?<=\d)\.(?!\d)", "", token)  # numpy prints 1.0 as “1.”.
            rows = [row.replace(",", " ").split() for row in re.split("[;\n]", whole)]
            rows = [row for row in rows if row]
            lists[-1].extend(rows[0] if len(rows) == 1 else rows)
    return lists[0][0]
