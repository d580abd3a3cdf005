"""JSON and Python literals, parsed by the standard library into plain data."""

import ast
import json
import re
import warnings
from collections import Counter
from collections.abc import Iterable
from textwrap import dedent

from lightsout_qt.core.formats.errors import MAX_BOARDS, nested_too_deeply, too_many_boards
from lightsout_qt.core.formats.grid.lines import is_prose
from lightsout_qt.core.formats.keys import PRESS_KEY, RULE_KEYS, given_twice
from lightsout_qt.core.formats.sketch import Ledger
from lightsout_qt.core.messages import InputError, Message

_MOST_VALUES = 10 * MAX_BOARDS
_MOST_PYTHON = 200_000
_BETWEEN_VALUES = re.compile(r"[\s,]*")
_TEXT_LINE = re.compile(r"[^\[\]{}\n]{1,300}+$", re.MULTILINE)
_FENCE = re.compile(r"^[ \t]*+```.*", re.MULTILINE)
_JSON_OBJECT = re.compile(r"""[\s\[]*+\{\s*+["'][^"'\n]+["']\s*:""")
_WRAPPERS = ("array", "asarray", "matrix", "tensor", "dataframe", "list", "tuple")


class _NotData(Exception):
    """Code that does more than list values."""


def parse_values(text: str, ledger: Ledger) -> list[object]:
    """The values that the text lists. None of them if it is neither JSON nor Python."""
    text = _FENCE.sub("", text)
    try:
        return _json_values(text, ledger)
    except RecursionError:
        raise nested_too_deeply() from None
    except json.JSONDecodeError as error:
        if values := _python_values(text, ledger) or _embedded_object(text, ledger):
            return values
        if _JSON_OBJECT.match(text):
            raise InputError(
                "This JSON is broken at line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            ) from None
    return []


def _json_values(text: str, ledger: Ledger) -> list[object]:
    """Lists and objects, one after another, with any lines of plain text between them."""
    # Numbers stay as they were written, since 110 is a row and a huge one cannot be an int.
    decoder = json.JSONDecoder(object_pairs_hook=_unique, parse_int=str, parse_constant=str)
    values: list[object] = []
    skipped: list[int] = []
    end = 0
    while (gap := _BETWEEN_VALUES.match(text, end)) and (start := gap.end()) < len(text):
        if text[start] in "[{":
            value, end = decoder.raw_decode(text, start)
            values.append(value)
        elif (line := _TEXT_LINE.match(text, start)) and _is_remark(line[0]):
            skipped.append(text.count("\n", 0, start) + 1)
            end = line.end()
        else:
            raise json.JSONDecodeError("", text, start)
        if len(values) + len(skipped) > _MOST_VALUES:
            raise too_many_boards()
    ledger.skip_text(skipped)
    return values


def _is_remark(line: str) -> bool:
    word = re.split(r"[\s:=]", line.lower())[0]
    is_key = word in (*RULE_KEYS, "lamps") or PRESS_KEY.match(line)
    return not is_key and (is_prose(line) or bool(re.fullmatch(r"#\d+", line)))


def _unique(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    pairs = list(pairs)
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise given_twice(key)
    return dict(pairs)


def _embedded_object(text: str, ledger: Ledger) -> list[object]:
    """An object among other text, as in JavaScript's `const level = {board: [...]};`."""
    start, stop = text.find("{"), text.rfind("}") + 1
    values = _python_values(text[start:stop], ledger) if 0 <= start < stop else []
    if values and isinstance(values[0], dict) and "[" not in text[:start] + text[stop:]:
        ledger.account(Message("The text around the brackets was skipped."))
        return values
    return []


def _python_values(text: str, ledger: Ledger) -> list[object]:
    """Assignments become the keys of one object."""
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(dedent(text)).body if len(text) < _MOST_PYTHON else []
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    loose: list[object] = []
    named: list[tuple[str, object]] = []
    skipped = []
    for statement in statements:
        try:
            match statement:
                case (
                    ast.Assign(targets=[ast.Name(id=name)], value=value)
                    | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value)
                ):
                    named.append((name, _literal(value)))
                case ast.Expr(value=ast.Call() | ast.List() | ast.Dict() as value):
                    loose.append(_literal(value))
                case ast.Expr() if not isinstance(statement.value, ast.Name):
                    return []  # Rows of digits and commas can be Python too.
                case _:
                    raise _NotData
        except (_NotData, RecursionError):
            _refuse_computed_board(statement)
            skipped.append(statement.lineno)
    if not any(isinstance(value, list | dict) for value in [*loose, *dict(named).values()]):
        return []
    ledger.skip_text(skipped)
    fields = _unique(named)
    if any(isinstance(value, list | dict) for value in fields.values()):
        return [*loose, fields]
    # Plain settings go with each of the boards.
    return [fields | (v if isinstance(v, dict) else {"board": v}) if fields else v for v in loose]


def _literal(node: ast.expr | None) -> object:
    match node:
        case ast.Constant(value=value) if node.lineno == node.end_lineno or "\n" in str(value):
            return value  # Otherwise Python has joined two rows that lack a comma.
        case ast.Name(id=name):
            return {"true": True, "false": False, "null": None}.get(name, name)
        case ast.List(elts=items):
            return list(map(_literal, items))
        case ast.Tuple(elts=items):
            # Pairs stay tuples, which is how positions are written.
            values = list(map(_literal, items))
            return tuple(values) if len(items) == 2 and isinstance(values[0], int) else values
        case ast.Dict(keys=keys, values=items):
            return _unique(
                (str(_literal(k)), _literal(v)) for k, v in zip(keys, items, strict=True)
            )
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[first, *_]):
            if name.lower() in _WRAPPERS:
                return _literal(first)
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=value)):
            return f"-{value!s}"
    raise _NotData


def _refuse_computed_board(statement: ast.stmt) -> None:
    """Its lists are not the board that the program would have."""
    for node in ast.walk(statement):
        match node:
            case (
                ast.BinOp(left=ast.List())
                | ast.BinOp(right=ast.List())
                | ast.ListComp(elt=ast.List())
                | ast.Subscript(ctx=ast.Store())
                | ast.Attribute(value=ast.Call(args=[ast.List(), *_]))
            ) if isinstance(statement, ast.Assign | ast.AugAssign | ast.Expr):
                raise InputError(
                    "Line {line} computes the board. Print the board, and give that.",
                    line=statement.lineno,
                )
