"""Puzzles as JSON or Python objects, which take the keys of a puzzle file."""

import re
from typing import Any

from lightsout_qt.core.formats import lists
from lightsout_qt.core.formats.assembly import assemble
from lightsout_qt.core.formats.context import Context, Drawing
from lightsout_qt.core.formats.errors import (
    MAX_BOARDS,
    check_length,
    for_each_board,
    no_board,
    too_many_boards,
)
from lightsout_qt.core.formats.grids import check_size, find_drawings
from lightsout_qt.core.formats.keys import Keys, given_twice, key_of, unknown_key
from lightsout_qt.core.formats.lines import Line, without_comment
from lightsout_qt.core.formats.puzzle_file import read_goal, titles_among
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.formats.text import plain, printable
from lightsout_qt.core.messages import InputError

_BOARD_KEYS = ("lamps", "board", "grid")
_SIZE_KEYS = ("size", "rows", "columns")
_LONGEST_QUOTE = 60
_DATA = re.compile(
    r"""^[ \t]*+(?:\w+ ?= ?)?(?=\[?\s{0,40}\{\s{0,40}["'])"""  # An object, or a list of them
    r"""|\A(?=\[\s*\[\s*(?:\[|"[^"\n]{2}))""",  # A list of boards
    re.MULTILINE,
)


def read_data(text: str, context: Context) -> list[Reading]:
    """The puzzles of the objects in a text. Empty if it has none."""
    puzzles: list[Any] = []
    around = ""
    end = 0
    while opening := _DATA.search(text, end):
        around += text[end : opening.start()]
        end = lists.end_of_list(text, opening.end())
        value = lists.parse(text[opening.end() : end])
        is_several = lists.is_list(value) and (
            lists.holds_boards(value) or any(isinstance(item, dict) for item in value)
        )
        puzzles += value if is_several else [value]
        if len(puzzles) > MAX_BOARDS:
            raise too_many_boards()
    if not puzzles:
        return []
    around += text[end:]
    check_length(around)
    titles_among(_lines(around), context)
    return for_each_board(puzzles, lambda puzzle: _read_object(puzzle, context.branch()))


def _read_object(puzzle: Any, context: Context) -> list[Reading]:
    fields = puzzle if isinstance(puzzle, dict) else {"board": puzzle}
    keys = Keys()
    values: dict[str, Any] = {}
    for name, value in _with_presses_apart(fields):
        key = key_of(name) or name.lower()
        if key_of(name):
            keys.take(key, _value_text(key, value))
        elif key not in (*_BOARD_KEYS, *_SIZE_KEYS):
            context.doubt(printable(f"{name}: {lists.as_text(value)}")[:_LONGEST_QUOTE])
        values[key] = value
    boards = [key for key in _BOARD_KEYS if key in values]
    if len(boards) > 1:
        raise given_twice(boards[0])
    if not boards:
        unknown = [key for key in values if not key_of(key) and key not in _SIZE_KEYS]
        raise unknown_key(unknown[-1]) if unknown else no_board()
    context.hints = keys.added_to(context.hints)
    if "goal" in values:
        keys.goal = read_goal(_rows(values["goal"]), context)
    drawings = find_drawings(_rows(values[boards[0]]), context)
    for drawing in drawings:
        _check_sizes(drawing, values)
    return assemble(drawings, keys)


def _with_presses_apart(fields: dict[Any, Any]) -> list[tuple[str, Any]]:
    """The fields, with `"press": {"A": …}` written as `"press A": …`."""
    pairs = []
    for name, value in fields.items():
        if str(name).lower() != "press":
            pairs.append((str(name), value))
        elif isinstance(value, dict):
            pairs += [(f"press {switch}", lamps) for switch, lamps in value.items()]
        else:
            raise unknown_key("press")
    return [(printable(name), value) for name, value in pairs]


def _value_text(key: str, value: Any) -> str:
    text = printable(" ".join(map(str, value)) if lists.is_list(value) else str(value))
    return text if key == "name" else plain(text).strip()


def _rows(value: Any) -> list[Line]:
    text = lists.as_boards(value)
    check_length(text)
    return _lines(text)


def _lines(text: str) -> list[Line]:
    texts = plain(text).split("\n")
    return [Line(number, without_comment(line)) for number, line in enumerate(texts, 1)]


def _check_sizes(drawing: Drawing, values: dict[str, Any]) -> None:
    given = {}
    for key in values.keys() & _SIZE_KEYS:
        text = _value_text(key, values[key])
        if not re.fullmatch(r"[1-9][0-9]{0,3}(?:\D{1,3}[1-9][0-9]{0,3})?", text):
            raise InputError("“{text}” is not a size.", text=f"{key}: {text}"[:_LONGEST_QUOTE])
        given[key] = [int(number) for number in re.findall("[0-9]+", text)]
    if "size" in given:
        check_size(drawing, given["size"][0], given["size"][-1])
    cells = sum(map(len, drawing.rows))
    if "rows" in given:
        rows = given["rows"][0]
        check_size(drawing, rows, given.get("columns", [cells // rows])[0])
    elif "columns" in given:
        columns = given["columns"][0]
        check_size(drawing, cells // columns, columns)
