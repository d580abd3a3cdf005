"""The keys of a puzzle file, which JSON shares, and the values that each takes."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from lightsout_qt.core.formats.sketch import Sketch
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.rules import STATES, Form, Goal, Shape
from lightsout_qt.core.puzzle.wiring import check_steps

RULE_KEYS = {
    **{key: key for key in ("states", "goal", "layout", "shape", "wrap", "self")},
    **dict.fromkeys(["colors", "colours", "modulus", "mod"], "states"),
    **dict.fromkeys(["torus", "toroidal", "wraparound", "wrapping"], "wrap"),
    "target": "goal",
}
"""Each key under every name that it goes by."""
NAME_KEYS = ("name", "title")
PRESS_KEY = re.compile(r"(?:press|switch|button)(?:[\s_]+|(?=\d))(\S.*)", re.IGNORECASE)

_Value = TypeVar("_Value")
_YES_OR_NO = {"yes": True, "no": False}
_SAME_AS = {
    **dict.fromkeys(["true", "y", "1", "on"], "yes"),
    **dict.fromkeys(["false", "n", "0", "off"], "no"),
    **dict.fromkeys(["hexagon", "hexagonal"], "hex"),
    **dict.fromkeys(["rowcolumn", "row-and-column", "row-col"], "row-column"),
    **dict.fromkeys(["+", "classic"], "plus"),
    "line": "row",
    "circle": "ring",
}
_GOALS = {"lit": Goal.ON, "out": Goal.OFF, "dark": Goal.OFF, "same": Goal.EQUAL}
_FILLER = re.compile(r"\b(?:turn|make|get|all|the|every|lights?|lamps?|colou?r|state)\b")
_STATES = re.compile(r"(?:([01]) ?(?:-|\.\.|to) ?)?([0-9])(?:\.0+)?")
_WORD = re.compile(r"[^\s,;\[\](){}\"']+")
_SPAN = re.compile(r"([0-9]{1,4})(?:-|\.\.)([0-9]{1,4})")


@dataclass
class Keys:
    """The rules that a text gives. None stands for what it leaves unsaid."""

    lamps: bool = False
    """Whether there is a `lamps` key, which makes the text a puzzle file."""
    states: int | None = None
    first: int | None = None
    """The digit that stands for off."""
    goal: Goal | Sketch | None = None
    layout: Form | None = None
    shape: Shape | None = None
    wrap: bool | None = None
    itself: bool | None = None
    presses: dict[int | str, list[int]] = field(default_factory=dict)
    """As they were written, with lamps counted from 1."""
    _steps: int = 0

    def set(self, key: str, value: str) -> None:
        """Take any rule but a goal, which may run over several lines."""
        if key == "states":
            self._set_states(value)
        elif key == "layout":
            self.layout = _one_of({form.value: form for form in Form}, key, value)
        elif key == "shape":
            shapes = {shape.value: shape for shape in Shape if shape is not Shape.MATRIX}
            self.shape = _one_of(shapes, key, value)
        elif key == "wrap":
            self.wrap = _one_of(_YES_OR_NO, key, value)
        else:
            self.itself = _one_of(_YES_OR_NO, key, value)

    def add_press(self, name: str, value: str) -> None:
        switch = int(name) if name.isdecimal() and len(name) < 9 else name
        if switch in self.presses:
            raise given_twice(f"press {name}")
        words = _WORD.findall(value.removesuffix("."))
        check_steps(self._steps + len(words))
        lamps: list[int] = []
        for word in words:
            if word.isdecimal() and len(word) < 9:
                lamps.append(int(word))
            elif span := _SPAN.fullmatch(word):
                first, last = sorted((int(span[1]), int(span[2])))
                lamps += range(first, last + 1)
                check_steps(self._steps + len(lamps))
            elif word.lower() not in ("-", "none", "nothing", "and"):
                raise InputError("“{text}” is not the number of a lamp.", text=word[:40])
        self._steps += len(lamps)
        self.presses[switch] = lamps

    def _set_states(self, value: str) -> None:
        match = _STATES.fullmatch(value)
        states = int(match[2]) + (match[1] == "0") if match else 0
        if not match or states not in STATES:
            raise InputError("A light has 2 to 9 states, not {states}.", states=f"“{value[:40]}”")
        self.states, self.first = states, int(match[1]) if match[1] else None


def named_goal(text: str) -> Goal | None:
    """The goal that words such as `on` or `all the same` name."""
    word = _FILLER.sub("", text[:80].lower().replace("_", " ").replace("-", " ")).strip(" .!\"'")
    with suppress(ValueError):
        return Goal(word)
    return _GOALS.get(word)


def unknown_key(key: str) -> InputError:
    known = ", ".join(["lamps", "press NAME", *dict.fromkeys(RULE_KEYS.values())])
    return InputError("“{key}” is not a key. The keys are {keys}.", key=key[:40], keys=known)


def given_twice(key: str) -> InputError:
    return InputError("“{key}” is given twice.", key=key[:80])


def _one_of(values: Mapping[str, _Value], key: str, text: str) -> _Value:
    word = re.sub(r"[\s_-]+", "-", text.lower().strip(" .\"'"))
    word = _SAME_AS.get(word, word)
    if word not in values:
        raise InputError(
            "“{key}” takes one of {values}, not “{text}”.",
            key=key,
            values=", ".join(values),
            text=text[:40],
        )
    return values[word]
