"""Boards in JSON or Python: lists of rows, and objects with the keys of a puzzle file."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import TypeGuard

from lightsout_qt.core.formats.assembly import assemble
from lightsout_qt.core.formats.cells import Table, find_boards, rectangle
from lightsout_qt.core.formats.context import RawBoard, TextContext, cut_into_rows, listed
from lightsout_qt.core.formats.errors import (
    MAX_BOARDS,
    blaming,
    for_each_board,
    nested_too_deeply,
    no_board,
    only,
    too_many_cells,
    too_much_text,
)
from lightsout_qt.core.formats.keys import (
    MISTYPED_KEYS,
    RULE_KEYS,
    Keys,
    key_of,
    unknown_key,
    unnamed_switches,
)
from lightsout_qt.core.formats.legend import known_words
from lightsout_qt.core.formats.lines import Words, cells_of, counts_up
from lightsout_qt.core.formats.literals import parse_values
from lightsout_qt.core.formats.puzzle_file import adopt_keys
from lightsout_qt.core.formats.remarks import ask_to_skip, check_remark, names_a_rule, take_legend
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.formats.symbols import NULL, STATE_WORDS
from lightsout_qt.core.formats.text import plain
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import MAX_SIDE, Form

_Object = dict[str, object]
_Size = dict[int, int]
"""The number of rows under 0, and of columns under 1, as far as they are given."""

_MOST_KEYS = 6000
_BOARD_KEYS = ("lamps", "board", "grid", "cells", "lights", "rows", "start", "state", "puzzle")
_WIRING_KEYS = ("press", "presses", "switches", "buttons", "wiring")
_ANSWER_KEYS = re.compile(r"presses|switches|directions|obstruction|.*(?:solution|move|hint).*")
_GROUPING_KEYS = ("rules", "options", "settings", "config")
_POSITION_KEYS = re.compile(r"lit|on|.*(?:coord|position|point).*|lit_?\w+|\w+_on")
_SIDE = r"\d{1,4}"
_PAIR = rf"\[?{_SIDE}[\s,x×]+{_SIDE}\]?"
# The sides that each key gives, and how it writes them.
_SIZE_KEYS = {
    **dict.fromkeys(["rows", "height"], ((0,), _SIDE)),
    **dict.fromkeys(["columns", "cols", "width"], ((1,), _SIDE)),
    "size": ((0, 1), f"{_SIDE}|{_PAIR}"),
    "shape": ((0, 1), _PAIR),
}
_NUMBER_LISTS = re.compile(r"[\[{]\s*\d")
_LISTED_EFFECTS = re.compile(r"switches: \[\[|\w+: \[\{[^}]*\[")


def read_data(text: str, context: TextContext) -> list[Reading]:
    """The boards, or none if the text is not data."""
    try:
        values = parse_values(plain(text), context)
        if not values or (len(values) > 1 and not any(map(_is_whole_board, values))):
            return []  # With a row to a line, the lines and gaps between them matter.
        return _read(values if len(values) > 1 else values[0], {}, context)
    except RecursionError:
        raise nested_too_deeply() from None


def _read(value: object, shared: _Object, context: TextContext) -> list[Reading]:
    """An object, a list of them, or a bare board. `shared` has the rules of an outer object."""
    items = value if isinstance(value, list) and _has_objects(value) else [value]
    objects = [shared | (item if isinstance(item, dict) else {"board": item}) for item in items]
    return for_each_board(objects, lambda each: _read_object(_flattened(each), context.branch()))


def _read_object(fields: _Object, context: TextContext) -> list[Reading]:
    """Each key is taken out in turn: rules, a size, boards. What is left is skipped."""
    if len(fields) > _MOST_KEYS:
        raise too_much_text()
    keys = Keys(lamps=any(key.lower() == "lamps" for key in fields))
    size = _take_size(fields)
    rules = _take_rules(fields, keys)
    boards = [(key, fields.pop(key)) for key in _board_keys(fields)]
    for key, value in fields.items():
        _refuse_lost_rule(key, value, keys)
    if skipped := [key[:40] for key, value in fields.items() if _is_skipped(key, value, context)]:
        context.account(Message("These keys were skipped: {keys}.", keys=listed(skipped)))
    if len(boards) == 1:
        boards = [(keys.given.get("name", ""), boards[0][1])]
    if any(_has_objects(value) for _, value in boards):
        return [
            replace(reading, name=reading.name or name * (len(boards) > 1))
            for name, value in boards
            for reading in _read(value, rules, context)
        ]
    if _is_list(goal := rules.get("goal")):
        del keys.given["goal"]
    adopt_keys(keys, context)
    if _is_list(goal):
        with blaming(Message("The goal")):
            keys.goal = _board(goal, {}, context.branch(), folds=False)

    def read(named: tuple[str, object]) -> list[RawBoard]:
        return [replace(_board(named[1], size, context.branch(), folds=keys.folds), name=named[0])]

    single = [(name, board) for name, value in boards for board in _listed_boards(value)]
    return assemble(for_each_board(single, read), keys)


def _take_size(fields: _Object) -> _Size:
    size: _Size = {}
    for key, value in list(fields.items()):
        sides, pattern = _SIZE_KEYS.get(key.lower(), ((), ""))
        if sides and re.fullmatch(pattern, text := _as_text(value)):
            numbers = list(map(int, re.findall(r"\d+", text)))
            size |= {side: numbers[-side] for side in sides}
            del fields[key]
    return size


def _take_rules(fields: _Object, keys: Keys) -> _Object:
    """Other programs use the same words for lists of colours, or for presses to beat."""
    rules: _Object = {}
    for word, value in list(fields.items()):
        key = key_of(word)
        if key == "name":
            keys.given[key] = _as_text(fields.pop(word))  # It may have a title as well.
            continue
        if (
            key is None
            or key == "lamps"
            or (key in RULE_KEYS and key != "goal" and _is_list(value))
        ):
            continue
        if key != "goal" or keys.lamps or not re.fullmatch(r"[3-9]|[1-9][0-9]", _as_text(value)):
            keys.take(key, _as_text(value))
            rules[key] = fields.pop(word)
    return rules


def _board_keys(fields: _Object) -> list[str]:
    """A usual key, or else every one that holds a board."""
    drawn = [key for key, value in fields.items() if _could_be_drawing(value)]
    if usual := [key for word in _BOARD_KEYS for key in drawn if key.lower() == word]:
        return usual[:1]
    others = [k for k in drawn if _has_lists(fields[k]) and not _ANSWER_KEYS.fullmatch(k.lower())]
    others = [key for key in others if not names_a_rule(key, "")] or others
    if not others:
        raise no_board()
    if any(_lists_positions(key.lower(), fields[key]) for key in others):
        raise _positions()
    return [key for key in others if _is_whole_board(fields[key])] or others


def _listed_boards(value: object) -> Sequence[object]:
    """A board, a list of boards, or several such lists."""
    if not (_is_list(value) and any(map(_is_board, value))):
        return [value]
    if any(_is_list(item) and any(map(_is_board, item[:1])) for item in value[:MAX_BOARDS]):
        return [board for item in value for board in _listed_boards(item)]
    return value


def _board(value: object, size: _Size, context: TextContext, *, folds: bool) -> RawBoard:
    """From a list of rows, a flat list of cells, or text."""
    ragged = context.hints.layout in (Form.HEX, Form.CUBE)
    words = known_words(context) | STATE_WORDS
    if not _is_list(value):
        board = only(find_boards(str(value), context, folds=folds and not size))
    elif len(value) > MAX_SIDE**2:
        raise too_many_cells()
    elif all(isinstance(row, str) for row in value) and any(map(_is_drawn, value)):
        board = only(find_boards("\n".join(map(str, value)), context, folds=False))
        board.is_run = False
    elif all(isinstance(row, tuple) for row in value) and _lists_positions("", value):
        raise _positions()
    elif any(_is_list(row) or len(_cells(row, words)) > 1 for row in value):
        rows = _without_heading([_cells(row, words) for row in value], context)
        board = RawBoard(rows if ragged else rectangle(rows), context)
    else:
        board = RawBoard([list(map(_symbol, value))], context, is_run=True)
    if not any(board.rows):
        raise no_board()
    return _sized(board, size) if size and not ragged else board


def _refuse_lost_rule(key: str, value: object, keys: Keys) -> None:
    word = key.lower()
    is_wiring = word in _WIRING_KEYS and (keys.lamps or not _ANSWER_KEYS.fullmatch(word))
    if is_wiring and isinstance(value, list):
        raise unnamed_switches(key)
    near_misses = set(MISTYPED_KEYS) - {key_of(key)}
    if len(_as_text(value)) < 12 and get_close_matches(word[:20], near_misses, cutoff=0.85):
        raise unknown_key(key)


def _is_skipped(key: str, value: object, context: TextContext) -> bool:
    """False for a legend. The person is asked about whatever else could change the puzzle."""
    text = _as_text(value)
    if not take_legend(f"{key}: {text}", context):
        return False
    rule = key_of(key)
    if isinstance(value, dict) and not names_a_rule(key, text):
        for inner, item in value.items():
            _is_skipped(inner, item, context)
        return True
    if rule == "states" and _is_list(value):
        unclear = len(value) > (context.hints.states or 2)
    elif _ANSWER_KEYS.fullmatch(key.lower()) and _is_list(value):
        unclear = bool(_LISTED_EFFECTS.match(f"{key.lower()}: {text}"))
    elif rule in RULE_KEYS:
        unclear = not (rule == "goal" and text.isdecimal())  # That is a number of presses to beat.
    else:
        unclear = names_a_rule(key, text) or bool(_NUMBER_LISTS.search(text))
    if isinstance(value, str) and " " in value and take_legend(value, context):
        check_remark(value, context)
    if unclear:
        ask_to_skip(key, context)
    return True


def _flattened(fields: _Object) -> _Object:
    """With `press: {A: …}` as `press A`, and rules that were kept in an object of their own."""
    flat: _Object = {}
    for key, value in fields.items():
        if isinstance(value, dict) and key.lower() in _WIRING_KEYS:
            flat |= {f"press {name}": lamps for name, lamps in value.items()}
        elif isinstance(value, dict) and key.lower() in _GROUPING_KEYS:
            flat |= value
        else:
            flat[key] = value
    return {key.strip(): value for key, value in flat.items() if value is not None}


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(value, default=str, ensure_ascii=False).replace('"', "")


def _is_list(value: object) -> TypeGuard[Sequence[object]]:
    return isinstance(value, list | tuple)


def _has_objects(value: object) -> bool:
    return any(isinstance(item, dict) for item in (value if _is_list(value) else [value]))


def _has_lists(value: object) -> bool:
    if isinstance(value, dict):
        return any(_has_lists(item) or key.lower() in _BOARD_KEYS for key, item in value.items())
    return _is_list(value)


def _could_be_drawing(value: object) -> bool:
    if isinstance(value, str):
        return not (value.isdecimal() and len(value) < 3)
    return isinstance(value, list | tuple | dict) and bool(value)


def _is_whole_board(value: object) -> bool:
    """Whether it is more than one row of cells."""
    if not _is_list(value):
        return isinstance(value, dict)
    return any(len(row) > 1 if isinstance(row, str) else _could_be_drawing(row) for row in value)


def _is_board(value: object) -> bool:
    """Whether an item of a list is deeper than a row can be."""
    if not _is_list(value):
        return isinstance(value, str) and "/" in value.strip("/")
    return any(map(_is_list, value)) or (
        len(value) > 1
        and all(isinstance(row, str) and len(_cells(row, STATE_WORDS)) > 1 for row in value)
        and not counts_up([str(row) for row in value])
    )


def _is_drawn(row: object) -> bool:
    """Whether it has spaces among its cells, which must line up with those of the other rows."""
    return " " in str(row) and len(str(row)) > 1


def _lists_positions(key: str, value: object) -> bool:
    rows = value if _is_list(value) else []
    if _POSITION_KEYS.fullmatch(key):
        return not any(isinstance(row, list | str) and len(row) > 2 for row in rows)
    pairs = [_as_text(row) for row in rows if _is_list(row) and len(row) == 2]
    return len(set(pairs)) == len(rows) > 2 and all(re.fullmatch(r"\[\d+, \d+\]", p) for p in pairs)


def _positions() -> InputError:
    return InputError("This lists positions, not a grid. Write the rows.")


def _symbol(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return NULL if value is None else str(value).strip()


def _cells(row: object, words: Words) -> list[str]:
    if not _is_list(row):
        return cells_of(_symbol(row), words)
    return _cells(row[0], words) if len(row) == 1 and _symbol(row[0]) else list(map(_symbol, row))


def _without_heading(rows: Table, context: TextContext) -> Table:
    below = {cell for row in rows[1:] for cell in row}
    if counts_up(rows[0]) and rows[0][0][0].isalpha() and below and below.isdisjoint(rows[0]):
        context.account(Message("The labels of rows or columns were skipped."))
        return rows[1:]
    return rows


def _sized(board: RawBoard, size: _Size) -> RawBoard:
    count = sum(map(len, board.rows))
    height = size.get(0) or count // (size.get(1) or 1)
    width = size.get(1) or count // (height or 1)
    if height * width == count and len(board.rows) == 1:
        board.rows = cut_into_rows(board.rows[0], width)
    found, board.is_run = (len(board.rows), len(board.rows[0])), False
    if found not in ((height, width), (width, height)) and not height == width == count:
        raise InputError(
            "The size is given as {size}, but the rows make a board of {rows}×{columns}.",
            size=f"{height}×{width}",
            rows=found[0],
            columns=found[1],
        )
    return board
