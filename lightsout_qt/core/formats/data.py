"""Boards in JSON or Python: lists of rows, and objects with the keys of a puzzle file."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace

from lightsout_qt.core.formats.assembly import assemble, with_keys
from lightsout_qt.core.formats.decoding import plain
from lightsout_qt.core.formats.errors import blaming, board_among, no_board
from lightsout_qt.core.formats.grid.lists import is_list_of_boards, sketch_lists
from lightsout_qt.core.formats.keys import NAME_KEYS, PRESS_KEY, RULE_KEYS, Keys, given_twice
from lightsout_qt.core.formats.puzzle_file import goal_sketch
from lightsout_qt.core.formats.reading import Hints, Reading
from lightsout_qt.core.formats.sketch import Ledger, Sketch, listed
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import Goal

_BOARD_KEYS = ("lamps", "board", "grid", "cells", "lights", "rows", "start", "state", "puzzle")
_WIRING_KEYS = ("press", "presses", "switches", "buttons", "wiring")
_ANSWER_KEYS = ("presses", "switches", "solution", "moves", "obstruction", "size")
_POSITION_KEYS = re.compile(r"lit|on|.*(?:coord|position|point).*|lit_?\w+|\w+_on")
_SIZE_KEYS = {"rows": 0, "height": 0, "columns": 1, "cols": 1, "width": 1}
_PUZZLE_FILE = re.compile(r"^[ \t]*+lamps[ \t]*:", re.IGNORECASE | re.MULTILINE)


def read_data(text: str, hints: Hints) -> list[Reading]:
    """The boards, or none if the text is not data."""
    if not re.search(r"[\[{(]", text) or (_PUZZLE_FILE.search(text) and "{" not in text):
        return []
    from lightsout_qt.core.formats.syntax import parse_values

    ledger = Ledger(hints)
    values = parse_values(plain(text), ledger)
    if len(values) > 1 and not any(map(_is_whole_board, values)):
        return []  # A row to a line: the lines and gaps between them matter.
    return _Document(text).read(values, ledger) if values else []


def _is_whole_board(value: object) -> bool:
    if isinstance(value, list | tuple):
        return any(isinstance(row, list | tuple | dict) or _is_row_of_text(row) for row in value)
    return isinstance(value, dict)


def _is_row_of_text(value: object) -> bool:
    return isinstance(value, str) and len(value) > 1


class _Document:
    def __init__(self, text: str) -> None:
        self._text = text

    def read(self, values: list[object], ledger: Ledger) -> list[Reading]:
        if len(values) == 1 and isinstance(values[0], list) and _has_objects(values[0]):
            values = values[0]
        if not _has_objects(values):
            boards = [("", value) for value in values]
            return assemble(self._sketches(boards, ledger, Keys(), {}), Keys())
        readings = []
        for number, value in enumerate(values, 1):
            with blaming(board_among(number, len(values))):
                fields = value if isinstance(value, dict) else {"board": value}
                readings += self._read_object(fields, ledger.branch())
        return readings

    def _read_object(self, given: Mapping[str, object], ledger: Ledger) -> list[Reading]:
        fields = _flattened(given)
        keys = Keys(lamps=any(key.lower() == "lamps" for key in fields))
        rest, goal, name = _take_rules(fields, keys)
        ledger.hints = with_keys(ledger.hints, keys)
        boards = _boards_among(rest)
        size = _take_size(rest)
        if rest:
            ledger.account(Message("These keys were skipped: {keys}.", keys=listed(list(rest))))
        if any(_has_objects(v) if isinstance(v, list) else isinstance(v, dict) for _, v in boards):
            shared = {key: value for key, value in fields.items() if key.lower() in RULE_KEYS}
            return self._read_nested(boards, shared, ledger)
        if goal is not None:
            keys.goal = self._goal(goal, ledger.hints)
        if len(boards) == 1:
            boards = [(name, boards[0][1])]
        return assemble(self._sketches(boards, ledger, keys, size), keys)

    def _read_nested(
        self, boards: list[tuple[str, object]], shared: dict[str, object], ledger: Ledger
    ) -> list[Reading]:
        readings = []
        for name, value in boards:
            items = value if isinstance(value, list) and _has_objects(value) else [value]
            objects: list[object] = [
                shared | (item if isinstance(item, dict) else {"board": item}) for item in items
            ]
            for reading in self.read(objects, ledger):
                known_as = reading.name or (name if len(boards) > 1 else "")
                readings.append(replace(reading, name=known_as))
        return readings

    def _sketches(
        self, boards: list[tuple[str, object]], ledger: Ledger, keys: Keys, size: dict[int, int]
    ) -> list[Sketch]:
        single = [
            (name, board)
            for name, value in boards
            for board in (value if is_list_of_boards(value) else [value])
        ]
        sketches = []
        for number, (name, value) in enumerate(single, 1):
            with blaming(board_among(number, len(single))):
                folds = not (keys.lamps or keys.presses)
                sketches.append(sketch_lists(value, self._text, ledger.branch(), size, folds=folds))
                sketches[-1].name = name
        return sketches

    def _goal(self, value: object, hints: Hints) -> Goal | Sketch:
        if not isinstance(value, list | tuple):
            return goal_sketch(_as_text(value), hints)
        with blaming(Message("The goal")):
            return sketch_lists(value, "", Ledger(hints), {}, folds=False)


def _has_objects(values: list[object]) -> bool:
    return any(isinstance(value, dict) for value in values)


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=str)


def _flattened(fields: Mapping[str, object]) -> dict[str, object]:
    """With `press: {A: …}` as `press A`, and rules that were kept in an object of their own."""
    flat: list[tuple[str, object]] = []
    for key, value in fields.items():
        word = key.lower()
        if isinstance(value, dict) and word in _WIRING_KEYS:
            flat += [(f"press {name}", lamps) for name, lamps in value.items()]
        elif isinstance(value, list) and word in _WIRING_KEYS and word not in _ANSWER_KEYS:
            raise InputError("“{key}” must give each switch a name, as in “press A”.", key=key)
        elif isinstance(value, dict) and word in ("rules", "options", "settings", "config"):
            flat += value.items()
        else:
            flat.append((key, value))
    return {key.strip(): value for key, value in flat if value is not None}


def _take_rules(fields: dict[str, object], keys: Keys) -> tuple[dict[str, object], object, str]:
    """Fill in `keys`. Returns the other fields, the goal and the name."""
    rest: dict[str, object] = {}
    seen: dict[str, object] = {}
    for key, value in fields.items():
        rule = RULE_KEYS.get(key.lower(), "name" if key.lower() in NAME_KEYS else "")
        if press := PRESS_KEY.fullmatch(key):
            keys.add_press(press[1], _as_text(value))
        elif not rule or (rule != "goal" and isinstance(value, list | tuple)):
            rest["size" if rule == "shape" else key] = value  # As numpy has it.
        elif rule in seen:
            raise given_twice(rule)
        else:
            seen[rule] = value
            if rule not in ("goal", "name"):
                keys.set(rule, _as_text(value))
    return rest, seen.get("goal"), _as_text(seen.get("name", ""))


def _boards_among(fields: dict[str, object]) -> list[tuple[str, object]]:
    """Take the value under a usual key, or else every list and object."""
    drawn = [key for key, value in fields.items() if _is_drawing(value)]
    usual = [key for word in _BOARD_KEYS for key in drawn if key.lower() == word][:1]
    others = [
        key for key in drawn if key.lower() not in _ANSWER_KEYS and not isinstance(fields[key], str)
    ]
    for key in others if not usual else ():
        if _POSITION_KEYS.fullmatch(key.lower()) and not _has_wide_rows(fields[key]):
            raise InputError("“{key}” lists positions, not a grid. Write the rows.", key=key[:40])
    for key in fields if usual == ["lamps"] else ():
        if key.lower() in _WIRING_KEYS:
            raise InputError("“{key}” must give each switch a name, as in “press A”.", key=key)
    chosen = usual or [key for key in others if _is_whole_board(fields[key])] or others
    if not chosen:
        raise no_board()
    return [(key, fields.pop(key)) for key in chosen]


def _is_drawing(value: object) -> bool:
    if isinstance(value, str):
        return not (value.isdecimal() and len(value) < 3)
    return isinstance(value, list | tuple | dict) and bool(value)


def _has_wide_rows(value: object) -> bool:
    rows = value if isinstance(value, list) else []
    return any(isinstance(row, list | str) and len(row) > 2 for row in rows)


def _take_size(fields: dict[str, object]) -> dict[int, int]:
    """The number of rows under 0, and of columns under 1, as far as the fields give them."""
    size = {}
    for key in list(fields):
        numbers = [
            int(n) for n in re.findall(r"\b[0-9]{1,4}\b", _as_text(fields[key]).replace("x", " "))
        ]
        if key.lower() in _SIZE_KEYS and len(numbers) == 1:
            size[_SIZE_KEYS[key.lower()]] = numbers[0]
        elif key.lower() == "size" and len(numbers) in (1, 2):
            size |= {0: numbers[0], 1: numbers[-1]}
        else:
            continue
        del fields[key]
    return size
