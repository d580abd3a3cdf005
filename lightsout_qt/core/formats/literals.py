"""JSON and Python literals, parsed by the standard library into plain data."""

import ast
import json
import re
import warnings
from collections import Counter
from collections.abc import Iterable
from textwrap import dedent

from lightsout_qt.core.formats.context import TextContext
from lightsout_qt.core.formats.errors import MAX_BOARDS, too_many_boards
from lightsout_qt.core.formats.keys import given_twice, key_of
from lightsout_qt.core.formats.lines import is_prose
from lightsout_qt.core.formats.remarks import check_skipped
from lightsout_qt.core.messages import InputError, Message

_MOST_VALUES = 10 * MAX_BOARDS
_MOST_PYTHON = 200_000
_BETWEEN_VALUES = re.compile(r"[\s,]*")
_TEXT_LINE = re.compile(r"[^\[\]{}\n]{1,300}+$", re.MULTILINE)
_FENCE = re.compile(r"^[ \t]*+```.*", re.MULTILINE)
_CELL = r"""(?:\d|[Tt]rue|[Ff]alse|null|["'].["'])"""
_LINE_OF_CELLS = re.compile(rf"{_CELL}(?:, *{_CELL})++")
_WRAPPED_LIST = re.compile(
    rf"\[(?:\s*+{_LINE_OF_CELLS.pattern},?+ *+(?:# .*+)?+(?:\n|(?=\]))){{2,}}+\s*+\]"
)
_JSON_OBJECT = re.compile(r"""[\s\[]*+\{\s*+["'][^"'\n]+["']\s*:""")
_WRAPPERS = ("array", "asarray", "matrix", "tensor", "dataframe", "list", "tuple")


class _NotData(Exception):
    """Code that does more than list values."""


def parse_values(text: str, context: TextContext) -> list[object]:
    """The values that the text lists. None of them if it is neither JSON nor Python."""
    text = _WRAPPED_LIST.sub(_as_rows, _FENCE.sub("", text))
    try:
        return _json_values(text, context)
    except json.JSONDecodeError as error:
        if values := _python_values(text, context) or _embedded_object(text, context):
            return values
        if _JSON_OBJECT.match(text):
            raise InputError(
                "This JSON is broken at line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            ) from None
    return []


def _as_rows(flat: re.Match[str]) -> str:
    """A flat list that has a row on each line, as a list of those rows."""
    is_even = len({row.count(",") for row in _LINE_OF_CELLS.findall(flat[0])}) == 1
    return _LINE_OF_CELLS.sub(r"[\g<0>]", flat[0]) if is_even else flat[0]


def _json_values(text: str, context: TextContext) -> list[object]:
    """Lists and objects, one after another, with any lines of plain text between them."""
    # Numbers stay as they were written, since 110 is a row and a huge one cannot be an int.
    decoder = json.JSONDecoder(object_pairs_hook=_unique, parse_int=str, parse_constant=str)
    values: list[object] = []
    skipped: dict[int, str] = {}
    end = 0
    while (gap := _BETWEEN_VALUES.match(text, end)) and (start := gap.end()) < len(text):
        if text[start] in "[{":
            value, end = decoder.raw_decode(text, start)
            values.append(value)
        elif (line := _TEXT_LINE.match(text, start)) and _is_remark(line[0]):
            skipped[text.count("\n", 0, start) + 1] = line[0]
            end = line.end()
        else:
            raise json.JSONDecodeError("", text, start)
        if len(values) + len(skipped) > _MOST_VALUES:
            raise too_many_boards()
    if values:
        check_skipped(skipped.values(), context)
        context.skip_text(list(skipped))
    return values


def _is_remark(line: str) -> bool:
    return not _gives_a_rule(line) and (is_prose(line) or bool(re.fullmatch(r"#\d+", line)))


def _gives_a_rule(line: str) -> bool:
    """Then the text is read line by line, where keys count."""
    return key_of(re.split("[:=]", line)[0]) not in (None, "name")


def _unique(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    pairs = list(pairs)
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise given_twice(key)
    return dict(pairs)


def _embedded_object(text: str, context: TextContext) -> list[object]:
    """An object among other text, as in JavaScript's `const level = {board: [...]};`."""
    start, stop = text.find("{"), text.rfind("}") + 1
    values = _python_values(text[start:stop], context) if 0 <= start < stop else []
    if values and isinstance(values[0], dict) and "[" not in text[:start] + text[stop:]:
        check_skipped(f"{text[:start]}\n{text[stop:]}".split("\n"), context)
        context.account(Message("The text around the brackets was skipped."))
        return values
    return []


def _python_values(text: str, context: TextContext) -> list[object]:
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
    lines = text.split("\n")
    remarks = [lines[number - 1] for number in skipped]
    if any(map(_gives_a_rule, remarks)) and not any(isinstance(value, dict) for value in loose):
        return []
    check_skipped([*remarks, *re.findall(r"(?<!\S)#.*", text)], context)
    context.skip_text(skipped)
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
