"""Boards in JSON or Python: lists of rows, and objects with the keys of a puzzle file."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import TypeGuard

from lightsout_qt.core.formats.assembly import assemble
from lightsout_qt.core.formats.cells import Table, find_boards, rectangle
from lightsout_qt.core.formats.context import Context, RawBoard, cut_into_rows, listed
from lightsout_qt.core.formats.errors import (
    MAX_BOARDS,
    blaming,
    board_among,
    nested_too_deeply,
    no_board,
    several_boards,
    too_many_boards,
    too_many_cells,
    too_much_text,
)
from lightsout_qt.core.formats.keys import (
    MISTYPED_KEYS,
    PRESS_KEY,
    RULE_KEYS,
    Keys,
    given_twice,
    key_of,
    unknown_key,
    unnamed_switches,
)
from lightsout_qt.core.formats.legend import known_words
from lightsout_qt.core.formats.lines import Words, cells_of, counts_up
from lightsout_qt.core.formats.literals import parse_values
from lightsout_qt.core.formats.puzzle_file import read_goal
from lightsout_qt.core.formats.remarks import ask_to_skip, check_remark, names_a_rule, take_legend
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.formats.symbols import NULL, STATE_WORDS
from lightsout_qt.core.formats.text import plain
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import MAX_SIDE, Form

_Size = Mapping[int, int]
"""The number of rows under 0, and of columns under 1, as far as they are given."""

_MOST_KEYS = 6000
_BOARD_KEYS = ("lamps", "board", "grid", "cells", "lights", "rows", "start", "state", "puzzle")
_WIRING_KEYS = ("press", "presses", "switches", "buttons", "wiring")
_ANSWER_KEYS = re.compile(r"presses|switches|directions|obstruction|.*(?:solution|move|hint).*")
_GROUPING_KEYS = ("rules", "options", "settings", "config")
_POSITION_KEYS = re.compile(r"lit|on|.*(?:coord|position|point).*|lit_?\w+|\w+_on")
_SIZE_KEYS = {"rows": 0, "height": 0, "columns": 1, "cols": 1, "width": 1}
_FLAT_LIST = re.compile(r"[\[(]([^\[\]()]*+)[\])]")


def read_data(text: str, context: Context) -> list[Reading]:
    """The boards, or none if the text is not data."""
    values = parse_values(plain(text), context)
    if len(values) > 1 and not any(map(_is_whole_board, values)):
        return []  # A row to a line: the lines and gaps between them matter.
    try:
        return _Document(text).read(values, context) if values else []
    except RecursionError:
        raise nested_too_deeply() from None


class _Document:
    def __init__(self, text: str) -> None:
        self._sizes = _sizes_of_flat_lists(text)

    def read(self, values: list[object], context: Context) -> list[Reading]:
        if len(values) == 1 and isinstance(values[0], list) and _has_objects(values[0]):
            values = values[0]
        if not _has_objects(values):
            return assemble(self._boards([("", v) for v in values], context, Keys(), {}), Keys())
        if len(values) > MAX_BOARDS:
            raise too_many_boards()
        readings = []
        for number, value in enumerate(values, 1):
            with blaming(board_among(number, len(values))):
                fields = _Fields(value if isinstance(value, dict) else {"board": value})
                readings += self._read_object(fields, context.branch())
        return readings

    def _read_object(self, fields: "_Fields", context: Context) -> list[Reading]:
        keys, boards = fields.keys, fields.boards
        if skipped := [k[:40] for k, v in fields.rest.items() if _is_skipped(k, v, context)]:
            context.account(Message("These keys were skipped: {keys}.", keys=listed(skipped)))
        if any(_has_objects(value if isinstance(value, list) else [value]) for _, value in boards):
            return self._read_nested(boards, fields.rules, context)
        context.hints = keys.added_to(context.hints)
        if _is_list(goal := fields.rules.get("goal")):
            with blaming(Message("The goal")):
                keys.goal = self._board(goal, context.branch(), {}, folds=False)
        elif goal is not None:
            keys.goal = read_goal(_as_text(goal), context)
        named = boards if len(boards) > 1 else [(fields.name, boards[0][1])]
        return assemble(self._boards(named, context, keys, fields.size), keys)

    def _read_nested(
        self, boards: list[tuple[str, object]], shared: dict[str, object], context: Context
    ) -> list[Reading]:
        readings = []
        for name, value in boards:
            items = value if isinstance(value, list) and _has_objects(value) else [value]
            objects: list[object] = [
                shared | (item if isinstance(item, dict) else {"board": item}) for item in items
            ]
            for reading in self.read(objects, context):
                known_as = reading.name or (name if len(boards) > 1 else "")
                readings.append(replace(reading, name=known_as))
        return readings

    def _boards(
        self, values: list[tuple[str, object]], context: Context, keys: Keys, size: _Size
    ) -> list[RawBoard]:
        single = [
            (name, board)
            for name, value in values
            for board in (value if _is_list(value) and any(map(_is_board, value)) else [value])
        ]
        if len(single) > MAX_BOARDS:
            raise too_many_boards()
        boards = []
        for number, (name, value) in enumerate(single, 1):
            with blaming(board_among(number, len(single))):
                boards.append(self._board(value, context.branch(), size, folds=keys.folds))
                boards[-1].name = name
        return boards

    def _board(self, value: object, context: Context, size: _Size, *, folds: bool) -> RawBoard:
        """From a list of rows, a flat list of cells, or text."""
        ragged = context.hints.layout in (Form.HEX, Form.CUBE)
        words = known_words(context) | STATE_WORDS
        if not _is_list(value):
            board = _typed_board(str(value), context, folds=folds and not size)
        elif len(value) > MAX_SIDE**2:
            raise too_many_cells()
        elif all(isinstance(row, str) for row in value) and any(map(_is_drawn, value)):
            board = _typed_board("\n".join(map(str, value)), context, folds=False)
            board.is_run = False
        elif any(_is_list(row) or len(_cells(row, words)) > 1 for row in value):
            rows = _rows(value, words, context)
            board = RawBoard(rows if ragged else rectangle(rows), context)
        else:
            board = RawBoard([list(map(_symbol, value))], context, is_run=True)
            size = size or self._sizes.get(len(value), {})
        if not any(board.rows):
            raise no_board()
        return _sized(board, size) if size and not ragged else board


class _Fields:
    """What each key of an object is for: a rule, a size, a name, a board, or nothing known."""

    def __init__(self, given: Mapping[str, object]) -> None:
        self.rest = _flattened(given)
        """What is left once the others have been taken out."""
        if len(self.rest) > _MOST_KEYS:
            raise too_much_text()
        self.keys = Keys(lamps=any(key.lower() == "lamps" for key in self.rest))
        self.rules: dict[str, object] = {}
        self.size: dict[int, int] = {}
        self.name = ""
        for key, value in list(self.rest.items()):
            if self._take_size(key.lower(), value) or self._take_rule(key, value):
                del self.rest[key]
        self.boards = [(key, self.rest.pop(key)) for key in self._board_keys()]
        for key, value in self.rest.items():
            self._refuse_lost_rule(key, value)

    def _take_size(self, key: str, value: object) -> bool:
        is_pair = key == "size" or (key == "shape" and _is_list(value))
        if not (is_pair or key in _SIZE_KEYS):
            return False
        words = re.findall(r"[^\s,\[\]x×]+", _as_text(value))
        are_numbers = all(word.isdecimal() and len(word) < 5 for word in words)
        if not are_numbers or not 0 < len(words) <= 1 + is_pair:
            return False
        first, last = int(words[0]), int(words[-1])
        self.size |= {0: first, 1: last} if is_pair else {_SIZE_KEYS[key]: first}
        return True

    def _take_rule(self, key: str, value: object) -> bool:
        rule = key_of(key)
        if rule == "name":
            self.name = _as_text(value)
        elif press := PRESS_KEY.fullmatch(key):
            self.keys.add_press(press[1], _as_text(value))
            self.rules[key] = value
        elif rule is None or rule == "lamps" or not self._suits(rule, value):
            return False
        elif rule in self.rules:
            raise given_twice(rule)
        else:
            self.rules[rule] = value
            if rule != "goal":
                self.keys.set(rule, _as_text(value))
        return True

    def _suits(self, rule: str, value: object) -> bool:
        """Other programs use the same words for lists of colours, or for presses to beat."""
        if rule != "goal":
            return not _is_list(value)
        return self.keys.lamps or not re.fullmatch(r"[3-9]|[1-9][0-9]", _as_text(value))

    def _board_keys(self) -> list[str]:
        """A usual key, or else every one that holds a board."""
        drawn = [key for key, value in self.rest.items() if _could_be_drawing(value)]
        if usual := [key for word in _BOARD_KEYS for key in drawn if key.lower() == word]:
            return usual[:1]
        others = [
            key
            for key in drawn
            if not _ANSWER_KEYS.fullmatch(key.lower()) and key.lower() != "size"
            if _has_lists(self.rest[key])
        ]
        others = [key for key in others if not names_a_rule(key, "")] or others
        for key in others:
            if _lists_positions(key.lower(), self.rest[key]):
                raise InputError(
                    "“{key}” lists positions, not a grid. Write the rows.", key=key[:40]
                )
        if not others:
            raise no_board()
        return [key for key in others if _is_whole_board(self.rest[key])] or others

    def _refuse_lost_rule(self, key: str, value: object) -> None:
        word = key.lower()
        is_wiring = word in _WIRING_KEYS and (self.keys.lamps or not _ANSWER_KEYS.fullmatch(word))
        if is_wiring and isinstance(value, list):
            raise unnamed_switches(key)
        near_misses = set(MISTYPED_KEYS) - {key_of(key)}
        if len(_as_text(value)) < 12 and get_close_matches(word[:20], near_misses, cutoff=0.85):
            raise unknown_key(key)


def _is_skipped(key: str, value: object, context: Context) -> bool:
    """False for a legend. The person is asked about whatever else could change the puzzle."""
    text = _as_text(value)
    if not take_legend(f"{key}: {text}", context):
        return False
    if isinstance(value, dict) and not names_a_rule(key, text):
        for inner, item in value.items():
            _is_skipped(inner, item, context)
    elif key_of(key) == "states" and _is_list(value):
        if len(value) > (context.hints.states or 2):
            ask_to_skip(key, context)
    elif key_of(key) == "goal" and text.isdecimal():
        pass  # It is a number of presses to beat.
    elif _ANSWER_KEYS.fullmatch(key.lower()) and not _lists_effects(key.lower(), text):
        pass
    elif names_a_rule(key, text) or key_of(key) in RULE_KEYS or re.search(r"[\[{]\s*\d", text):
        ask_to_skip(key, context)
    elif isinstance(value, str) and " " in value and take_legend(value, context):
        check_remark(value, context)
    return True


def _lists_effects(key: str, text: str) -> bool:
    """Whether a key that may hold an answer holds what each move changes instead."""
    return (key == "switches" and "[[" in text) or bool(re.match(r"\[\{[^}]*\[", text))


def _flattened(fields: Mapping[str, object]) -> dict[str, object]:
    """With `press: {A: …}` as `press A`, and rules that were kept in an object of their own."""
    flat: dict[str, object] = {}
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


def _has_objects(values: list[object]) -> bool:
    return any(isinstance(value, dict) for value in values)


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
    rows = value if isinstance(value, list) else []
    if _POSITION_KEYS.fullmatch(key):
        return not any(isinstance(row, list | str) and len(row) > 2 for row in rows)
    pairs = [_as_text(row) for row in rows if isinstance(row, list) and len(row) == 2]
    return len(set(pairs)) == len(rows) > 2 and all(re.fullmatch(r"\[\d+, \d+\]", p) for p in pairs)


def _typed_board(text: str, context: Context, *, folds: bool) -> RawBoard:
    boards = find_boards(text, context, folds=folds)
    if len(boards) > 1:
        raise several_boards()
    return boards[0]


def _symbol(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return NULL if value is None else str(value).strip()


def _cells(row: object, words: Words) -> list[str]:
    if not _is_list(row):
        return cells_of(_symbol(row), words)
    return _cells(row[0], words) if len(row) == 1 and _symbol(row[0]) else list(map(_symbol, row))


def _rows(value: Sequence[object], words: Words, context: Context) -> Table:
    are_pairs = all(isinstance(row, tuple) for row in value)
    if are_pairs and len(set(map(str, value))) == len(value) > 2:
        raise InputError("This lists positions, not a grid. Write the rows.")
    rows = [_cells(row, words) for row in value]
    heading = rows[0] if counts_up(rows[0]) and not any(map(str.isdecimal, rows[0])) else []
    if heading and rows[1:] and not any(cell in heading for row in rows[1:] for cell in row):
        context.account(Message("The labels of rows or columns were skipped."))
        return rows[1:]
    return rows


def _sizes_of_flat_lists(text: str) -> dict[int, _Size]:
    """By the number of cells, the size of each flat list that has a row on each line."""
    sizes: dict[int, _Size] = {}
    for content in _FLAT_LIST.findall(text):
        if content.count("\n") in range(1, 2 * MAX_SIDE):
            lines = re.sub(r"(?:#|//) .*", "", content).split("\n")
            widths = [row.count(",") + 1 for line in lines if (row := line.strip(" \t\r,"))]
            if len(set(widths)) == 1 and min(len(widths), widths[0]) > 1:
                sizes.setdefault(sum(widths), {0: len(widths), 1: widths[0]})
    return sizes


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
