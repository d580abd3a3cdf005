"""What each key of an object is for: a rule, a size, a name, a board, or nothing known."""

import json
import re
from collections.abc import Mapping
from difflib import get_close_matches

from lightsout_qt.core.formats.errors import no_board, too_much_text
from lightsout_qt.core.formats.keys import (
    NAME_KEYS,
    PRESS_KEY,
    RULE_KEYS,
    Keys,
    given_twice,
    unknown_key,
)
from lightsout_qt.core.messages import InputError

_BOARD_KEYS = ("lamps", "board", "grid", "cells", "lights", "rows", "start", "state", "puzzle")
_WIRING_KEYS = ("press", "presses", "switches", "buttons", "wiring")
_ANSWER_KEYS = ("presses", "switches", "solution", "moves", "obstruction")
_GROUPING_KEYS = ("rules", "options", "settings", "config")
_POSITION_KEYS = re.compile(r"lit|on|.*(?:coord|position|point).*|lit_?\w+|\w+_on")
_MOST_KEYS = 6000
_SIZE_KEYS = {"rows": 0, "height": 0, "columns": 1, "cols": 1, "width": 1}


class Fields:
    def __init__(self, given: Mapping[str, object]) -> None:
        self.rest = _flattened(given)
        """What is left once the others have been taken out."""
        if len(self.rest) > _MOST_KEYS:
            raise too_much_text()
        self.keys = Keys(lamps=any(key.lower() == "lamps" for key in self.rest))
        self.rules: dict[str, object] = {}
        self.name = ""
        self.size: dict[int, int] = {}
        """The number of rows under 0, and of columns under 1, as far as they are given."""
        for key, value in list(self.rest.items()):
            if self._take_size(key.lower(), value) or self._take_rule(key, value):
                del self.rest[key]
        self.boards = [(key, self.rest.pop(key)) for key in self._board_keys()]
        for key, value in self.rest.items():
            self._refuse_lost_rule(key, value)

    def _take_size(self, key: str, value: object) -> bool:
        is_pair = key == "size" or (key == "shape" and isinstance(value, list | tuple))
        if not (is_pair or key in _SIZE_KEYS):
            return False
        words = re.findall(r"[^\s,\[\]x×]+", as_text(value))
        if not 0 < len(words) <= 1 + is_pair or not all(
            w.isdecimal() and len(w) < 5 for w in words
        ):
            return False
        first, last = int(words[0]), int(words[-1])
        self.size |= {0: first, 1: last} if is_pair else {_SIZE_KEYS[key]: first}
        return True

    def _take_rule(self, key: str, value: object) -> bool:
        rule = RULE_KEYS.get(key.lower())
        if key.lower() in NAME_KEYS:
            self.name = as_text(value)
        elif press := PRESS_KEY.fullmatch(key):
            self.keys.add_press(press[1], as_text(value))
            self.rules[key] = value
        elif rule is None or not self._suits(rule, value):
            return False
        elif rule in self.rules:
            raise given_twice(rule)
        else:
            self.rules[rule] = value
            if rule != "goal":
                self.keys.set(rule, as_text(value))
        return True

    def _suits(self, rule: str, value: object) -> bool:
        """Other programs use the same words for lists of colours, or for presses to beat."""
        if rule != "goal":
            return not isinstance(value, list | tuple)
        return self.keys.lamps or not re.fullmatch(r"[3-9]|[1-9][0-9]", as_text(value))

    def _board_keys(self) -> list[str]:
        """A usual key, or else every one that holds a board."""
        drawn = [key for key, value in self.rest.items() if _could_be_drawing(value)]
        if usual := [key for word in _BOARD_KEYS for key in drawn if key.lower() == word]:
            return usual[:1]
        others = [
            key
            for key in drawn
            if key.lower() not in (*_ANSWER_KEYS, "size") and _has_lists(self.rest[key])
        ]
        for key in others:
            if _lists_positions(key.lower(), self.rest[key]):
                raise InputError(
                    "“{key}” lists positions, not a grid. Write the rows.", key=key[:40]
                )
        if not others:
            raise no_board()
        return [key for key in others if is_whole_board(self.rest[key])] or others

    def _refuse_lost_rule(self, key: str, value: object) -> None:
        word = key.lower()
        is_wiring = word in _WIRING_KEYS and (self.keys.lamps or word not in _ANSWER_KEYS)
        if is_wiring and isinstance(value, list):
            raise InputError("“{key}” must give each switch a name, as in “press A”.", key=key)
        near_misses = set(RULE_KEYS.values()) - {RULE_KEYS.get(word)}
        if len(as_text(value)) < 12 and get_close_matches(word[:20], near_misses, cutoff=0.85):
            raise unknown_key(key)


def is_whole_board(value: object) -> bool:
    """Whether it is more than one row of cells."""
    if not isinstance(value, list | tuple):
        return isinstance(value, dict)
    return any(
        isinstance(row, list | tuple | dict) or (isinstance(row, str) and len(row) > 1)
        for row in value
    )


def as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=str).replace('"', "")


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


def _could_be_drawing(value: object) -> bool:
    if isinstance(value, str):
        return not (value.isdecimal() and len(value) < 3)
    return isinstance(value, list | tuple | dict) and bool(value)


def _has_lists(value: object) -> bool:
    if isinstance(value, dict):
        return any(_has_lists(item) or key.lower() in _BOARD_KEYS for key, item in value.items())
    return isinstance(value, list | tuple)


def _lists_positions(key: str, value: object) -> bool:
    rows = value if isinstance(value, list) else []
    if _POSITION_KEYS.fullmatch(key):
        return not any(isinstance(row, list | str) and len(row) > 2 for row in rows)
    pairs = [as_text(row) for row in rows if isinstance(row, list) and len(row) == 2]
    return len(set(pairs)) == len(rows) > 2 and all(re.fullmatch(r"\[\d+, \d+\]", p) for p in pairs)
